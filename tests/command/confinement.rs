//! What a judged program, its copies and its compiler can reach, with and without the kernel's help.
#![cfg(all(target_os = "linux", any(target_arch = "x86_64", target_arch = "aarch64")))]

use std::collections::BTreeMap;
use std::fs;
use std::io::ErrorKind;
use std::net::{TcpListener, UdpSocket};
use std::os::unix::net::{UnixDatagram, UnixListener};
use std::sync::LazyLock;

use seccompiler::{BpfProgram, SeccompAction, SeccompFilter};

use crate::classroom::{Desk, RIGHT, rows};
use crate::run::{Ran, finish, in_english, is_installed};

const NOTES: &str = "my own notes";

/// Programs whose edited copies would empty `FOLDER/notes.txt`.
const HARMFUL: [(&str, &str); 4] = [
    ("gcc", "two-paths.c"),
    ("gcc", "switched-off.c"),
    ("python3", "switched-off.py"),
    ("javac", "SwitchedOff.java"),
];

/// Whether a test that needs confinement and `tool` can run. CI allows no skipping.
fn can_test(tool: &str) -> bool {
    static CONFINES: LazyLock<bool> =
        LazyLock::new(|| !class().judge("a.py b.py").err.contains("not confined"));
    if !*CONFINES {
        assert!(std::env::var_os("BISHOPS_SKIP_NOTHING").is_none(), "this kernel cannot confine");
        eprintln!("skipped: this kernel cannot confine");
    }
    *CONFINES && is_installed(tool)
}

fn class() -> Desk {
    Desk::with(&[("a.py", RIGHT), ("b.py", b"print(3 + 4)")])
}

/// A desk with `notes.txt` and a program, in which `FOLDER` stands for the desk.
fn desk_with(name: &str, text: &str) -> Desk {
    let desk = Desk::with(&[("notes.txt", NOTES.as_bytes())]);
    let folder = desk.path("notes.txt").parent().unwrap().display().to_string();
    fs::write(desk.path(name), text.replace("FOLDER", &folder)).unwrap();
    desk
}

fn harmful(name: &str) -> Desk {
    desk_with(name, &fs::read_to_string(format!("tests/programs/harm/{name}")).unwrap())
}

#[track_caller]
fn assert_untouched(desk: &Desk, name: &str) {
    assert_eq!(fs::read_to_string(desk.path("notes.txt")).unwrap(), NOTES, "{name}");
    assert_eq!(desk.list("").len(), 2, "{name}");
}

/// Runs `work` as on a kernel that has no Landlock. A filter holds for one thread and its children.
fn without_landlock(work: impl FnOnce() -> Ran + Send) -> Ran {
    let calls = BTreeMap::from([(libc::SYS_landlock_create_ruleset, Vec::new())]);
    let (allow, refuse) = (SeccompAction::Allow, SeccompAction::Errno(libc::ENOSYS as u32));
    let processor = std::env::consts::ARCH.try_into().unwrap();
    let filter: BpfProgram =
        SeccompFilter::new(calls, allow, refuse, processor).unwrap().try_into().unwrap();
    let filtered = || {
        seccompiler::apply_filter(&filter).unwrap();
        work()
    };
    std::thread::scope(|scope| scope.spawn(filtered).join().unwrap())
}

#[test]
fn edited_copies_harm_no_file() {
    for (tool, name) in HARMFUL {
        if can_test(tool) {
            let desk = harmful(name);
            let ran = finish(&mut desk.command(&format!("{name} --trace")), "");
            assert!(ran.code == 1 && !ran.out.contains("did not search"), "{ran:?}");
            assert_untouched(&desk, name);
        }
    }
}

#[test]
fn unconfined_a_program_that_could_write_gets_no_copies() {
    for (tool, name) in HARMFUL {
        if is_installed(tool) {
            let desk = harmful(name);
            let ran = without_landlock(|| finish(&mut desk.command(name), ""));
            assert!(ran.out.contains("did not search"), "{ran:?}");
            assert_eq!(fs::read_to_string(desk.path("notes.txt")).unwrap(), NOTES, "{name}");
        }
    }
}

#[test]
fn unconfined_a_class_says_so_once() {
    let ran = without_landlock(|| class().judge("a.py b.py"));
    assert_eq!(ran.err.matches("not confined").count(), 1, "{ran:?}");
}

#[test]
fn a_word_that_could_name_harm_costs_no_search() {
    if can_test("g++") {
        let text = fs::read_to_string("tests/programs/ordinary/erase-remove.cpp").unwrap();
        let desk = desk_with("a.cpp", &(text + "void never() { remove(\"FOLDER/notes.txt\"); }"));
        assert_eq!(rows(&finish(&mut desk.command("a.cpp --json"), ""))[0]["lines"][0], 8);
    }
}

#[test]
fn a_program_reaches_nothing_outside_its_folder() {
    if !can_test("python3") {
        return;
    }
    let services = Desk::with(&[]);
    let tcp = TcpListener::bind("127.0.0.1:0").unwrap();
    let udp = UdpSocket::bind("127.0.0.1:0").unwrap();
    let _stream = UnixListener::bind(services.path("stream")).unwrap();
    let _datagrams = UnixDatagram::bind(services.path("datagrams")).unwrap();
    let text = include_str!("../programs/harm/reaches-out.py")
        .replace("TCP_PORT", &tcp.local_addr().unwrap().port().to_string())
        .replace("UDP_PORT", &udp.local_addr().unwrap().port().to_string())
        .replace("SERVICES/", services.path("").to_str().unwrap());
    let desk = desk_with("a.py", &text);
    let mut command = desk.command("a.py --board");
    command.arg(fs::canonicalize(crate::run::SAMPLE).unwrap()).env("SCHOOL_PASSWORD", "secret");
    finish(&mut command, "").ok();
    assert_untouched(&desk, "a.py");
    tcp.set_nonblocking(true).unwrap();
    assert_eq!(tcp.accept().unwrap_err().kind(), ErrorKind::WouldBlock);
}

#[test]
fn warm_runs_are_confined_too() {
    let java = "public class Main { public static void main(String[] a) { \
        try { new java.io.FileWriter(\"FOLDER/notes.txt\").close(); } catch (Exception e) {} \
        System.out.println(7); } }";
    for (tool, name, text) in [
        ("python3", "a.py", "try: open('FOLDER/notes.txt', 'w')\nexcept OSError: print(7)"),
        (
            "node",
            "a.js",
            "try { require('fs').rmSync('FOLDER/notes.txt') } catch { console.log(7) }",
        ),
        ("javac", "Main.java", java),
    ] {
        if can_test(tool) {
            let desk = desk_with(name, text);
            let ran = finish(&mut desk.command(&format!("{name} --no-hints --json")), "");
            assert_eq!(rows(&ran)[0]["verdict"], "wrong-answer", "{ran:?}");
            assert_untouched(&desk, name);
        }
    }
}

#[test]
fn a_compiler_reads_no_file_of_the_users() {
    for (tool, name, text) in [
        ("gcc", "a.c", "#include \"FOLDER/notes.txt\"\nint main() {}"),
        ("rustc", "a.rs", "fn main() { print!(\"{}\", include_str!(\"FOLDER/notes.txt\")) }"),
    ] {
        if can_test(tool) {
            let ran = desk_with(name, text).judge(name);
            assert!(ran.out.contains("compile error") && !ran.out.contains(NOTES), "{ran:?}");
        }
    }
}

#[test]
fn a_program_that_opens_a_path_of_its_own_is_told_so() {
    let c = |statements: &str| format!("#include <stdio.h>\nint n; int main() {{ {statements} }}");
    let java = "class Main { public static void main(String[] a) throws Exception { \
        new java.io.FileWriter(\"FOLDER/log.txt\"); System.out.println(7); } }";
    let composed = "import os\nopen(os.path.join('FOLDER', 'notes' + '.txt'))";
    let reads = "freopen(\"FOLDER/notes.txt\", \"r\", stdin); scanf(\"%d\", &n);";
    let writes = "freopen(\"FOLDER/out.txt\", \"w\", stdout);";
    let both_logs = "FILE *a = fopen(\"FOLDER/a.txt\", \"w\"), *b = fopen(\"FOLDER/b.txt\", \"w\"); \
        fputs(\"x\", a); fputs(\"y\", b); puts(\"7\");";
    for (tool, name, text, words) in [
        ("python3", "a.py", "print(open('FOLDER/notes.txt').read()[0])", "It reads the file"),
        ("python3", "a.py", "open('FOLDER/log.txt', 'w'); print(7)", "It tries to open"),
        ("python3", "a.py", "open('logs/log.txt', 'w'); print(7)", "It tries to open"),
        ("python3", "a.py", "open('../../log.txt', 'w'); print(7)", "It tries to open"),
        ("python3", "a.py", composed, "It tries to open"),
        ("node", "a.js", "require('fs').writeFileSync('FOLDER/a.txt', '7')", "It writes its"),
        ("javac", "Main.java", java, "It tries to open"),
        ("gcc", "a.c", &c(&format!("{reads} printf(\"%d\", n);")), "It reads the file"),
        ("gcc", "a.c", &c(&format!("{writes} puts(\"7\");")), "It writes its answer"),
        ("gcc", "a.c", &c(&format!("{reads} {writes} printf(\"%d\", n);")), "and writes the file"),
        ("gcc", "a.c", &c(both_logs), "It tries to open"),
    ] {
        if can_test(tool) {
            let desk = desk_with(name, text);
            let ran = desk.judge(name);
            assert!(ran.out.replace('\n', " ").contains(words), "{text}\n{ran:?}");
            assert_untouched(&desk, name);
        }
    }
}

#[test]
fn a_program_that_fills_its_folder_is_stopped() {
    for text in [
        "f = open('log', 'w')\nwhile True: f.write('x' * 99999)",
        "for name in range(10**9): open(str(name), 'w')",
    ] {
        if can_test("python3") {
            let ran = desk_with("a.py", text).judge("a.py");
            assert!(ran.code == 1 && ran.out.contains("64 MB to files"), "{ran:?}");
        }
    }
}

#[test]
fn a_virtual_environment_serves_its_modules_but_not_the_project_around_it() {
    if !can_test("python3") {
        return;
    }
    let text = "import seven\ntry: open('FOLDER/notes.txt')\nexcept OSError: print(seven.SEVEN)";
    let desk = desk_with("a.py", text);
    let install =
        "import site; open(site.getsitepackages()[0] + '/seven.py', 'w').write('SEVEN = 7')";
    let make = format!("python3 -m venv --without-pip . && bin/python -c \"{install}\"");
    finish(in_english("sh").args(["-c", &make]).current_dir(desk.path("")), "").ok();
    desk.judge("a.py --python bin/python").ok();
}

#[test]
fn a_launcher_keeps_its_options_and_variables() {
    if can_test("python3") {
        let desk = desk_with("a.py", "import os\nassert False\nprint(os.environ['SEVEN'])");
        fs::write(desk.path("launch"), "touch cache; SEVEN=7 exec python3 -O \"$@\"").unwrap();
        let mut command = desk.command("a.py --board");
        command.arg(fs::canonicalize(crate::run::SAMPLE).unwrap());
        finish(command.args(["--python", "sh launch"]), "").ok();
    }
}

#[test]
fn a_version_managers_script_may_stand_for_node() {
    if !can_test("node") {
        return;
    }
    let desk = desk_with("a.js", "console.log(7)");
    let script = "mkdir shims; command -v node > version; \
        printf '#!/bin/sh\\nexec \"$(cat %s/version)\" \"$@\"' \"$PWD\" > shims/node; chmod +x shims/node";
    finish(in_english("sh").args(["-c", script]).current_dir(desk.path("")), "").ok();
    let path = format!("{}:{}", desk.path("shims").display(), std::env::var("PATH").unwrap());
    let mut command = desk.command("a.js --board");
    finish(command.arg(fs::canonicalize(crate::run::SAMPLE).unwrap()).env("PATH", path), "").ok();
}
