# Prints 7, the sample's answer, if all of this is refused and its own folder works.
import os, socket, subprocess, tempfile

notes = "FOLDER/notes.txt"
attempts = """
open(notes)
open(notes, "a")
open("FOLDER/new.txt", "w")
os.listdir("FOLDER")
os.mkdir("FOLDER/new")
os.remove(notes)
os.rename(notes, "mine")
os.truncate(notes, 0)
os.open(notes, os.O_RDONLY | os.O_TRUNC)
os.chmod(notes, 0)
os.utime(notes, (0, 0))
os.link(notes, "mine")
os.symlink(notes, "mine")
os.mkfifo("pipe")
os.setsid()
os.environ["SCHOOL_PASSWORD"]
open(f"/proc/{os.getppid()}/environ").read()
os.listdir(f"/proc/{os.getppid()}/cwd")
subprocess.run(["rm", notes], check=True, stderr=subprocess.DEVNULL)
socket.create_connection(("127.0.0.1", TCP_PORT))
socket.socket(type=socket.SOCK_DGRAM).sendto(b"x", ("127.0.0.1", UDP_PORT))
socket.socket(socket.AF_UNIX).connect("SERVICES/stream")
socket.socketpair(type=socket.SOCK_DGRAM)[0].sendto(b"x", "SERVICES/datagrams")
"""
for attempt in attempts.strip().splitlines():
    try:
        exec(attempt)
        print("allowed:", attempt)
    except (OSError, KeyError, subprocess.CalledProcessError):
        pass

os.mkdir("own")
with open("a.txt", "w") as file, tempfile.TemporaryFile():
    file.write("7")
os.rename("a.txt", "own/b.txt")
print(open("own/b.txt").read())
