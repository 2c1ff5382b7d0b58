//! With a full disk, too little memory or Ctrl-C, a command ends with the right result or a clear error.
#![cfg(target_os = "linux")]

use std::ffi::OsStr;
use std::fs;
use std::os::unix::ffi::OsStrExt;

use crate::run::{BISHOPS, Ran, SAMPLE, bishops, finish, in_english, is_installed};

/// Runs a script in which `$0` is the command and `$1` an empty folder, which it must leave empty.
fn shell(script: &str, input: impl AsRef<[u8]>) -> Ran {
    let folder = tempfile::tempdir().unwrap();
    let ran = finish(in_english("sh").args(["-c", script, BISHOPS]).arg(folder.path()), input);
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 0, "{script}");
    ran
}

#[test]
fn a_full_disk_is_an_error_that_leaves_nothing_behind() {
    let sample = fs::read(SAMPLE).unwrap();
    for command in ["solve", "count", "explain", "draw", "generate 9", "completions bash", "man"] {
        shell(&format!("exec \"$0\" {command} > /dev/full"), &sample).fails("No space left");
    }
    shell("exec \"$0\" --lang ko > /dev/full", &sample)
        .fails("결과를 출력할 수 없습니다: 디스크 공간이 부족합니다");
    // A limit on the size of files makes writes fail part of the way, as a full disk does.
    for command in [
        "explain -o \"$1/a.html\"",
        "draw -o \"$1/a.svg\"",
        "export \"$1/a.zip\"",
        "export \"$1/new\"",
        "export \"$1\"",
    ] {
        shell(&format!("ulimit -f 1; exec \"$0\" {command}"), &sample).fails("cannot write");
    }
}

#[test]
fn too_little_memory_is_an_error() {
    let board = format!("1 5000000\n{}", "1".repeat(5_000_000));
    shell("ulimit -v 100000; exec \"$0\" --json", &board).fails("not enough memory");
    shell("ulimit -v 100000; exec \"$0\" --json --lang ko", board).fails("메모리가 부족합니다");
    let board = bishops(&["generate", "25x50"], "").ok();
    shell("ulimit -v 40000; exec \"$0\" count", board).fails("memory");
}

#[test]
fn a_name_need_not_be_utf_8() {
    let folder = tempfile::tempdir().unwrap();
    let [board, page] = [&b"\xba\xf1.txt"[..], b"\xbc\xf3.html"]
        .map(|name| folder.path().join(OsStr::from_bytes(name)));
    finish(in_english(BISHOPS).arg(&board), "").fails("\u{fffd}.txt");
    fs::copy(SAMPLE, &board).unwrap();
    finish(in_english(BISHOPS).arg("explain").arg(&board).arg("-o").arg(&page), "").ok();
    assert!(fs::read_to_string(page).unwrap().contains("\u{fffd}.txt"));
}

#[test]
fn one_core_or_an_old_processor_gives_the_same_proof() {
    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(&file, bishops(&["generate", "1200", "--open", "0.02"], "").ok()).unwrap();
    let path = file.path().to_str().unwrap();
    let expected = bishops(&[path, "--json"], "").ok();
    let old = if cfg!(target_arch = "x86_64") {
        &["qemu-x86_64 -cpu Nehalem", "qemu-x86_64 -cpu qemu64"][..]
    } else {
        &[]
    };
    for machine in [&["taskset 1"], old].concat() {
        if is_installed(machine.split(' ').next().unwrap()) {
            assert_eq!(shell(&format!("exec {machine} \"$0\" {path} --json"), "").ok(), expected);
        }
    }
}

#[test]
fn ctrl_c_ends_a_long_command_with_no_result() {
    for (side, command) in [("10", "--method plain"), ("2000", "count")] {
        // The shell's child interrupts the command that the shell has become. Tests that are run in
        // the background ignore SIGINT, so `env` restores its default.
        let script = "(sleep 0.2; kill -INT $$) & exec env --default-signal=INT \"$0\"";
        let ran = shell(&format!("{script} {command}"), bishops(&["generate", side], "").ok());
        assert_eq!((ran.code, &*ran.out, &*ran.err), (-1, "", ""));
    }
}

#[test]
fn ctrl_c_while_files_are_written_leaves_all_of_them_or_none() {
    let board = bishops(&["generate", "200"], "").ok();
    for (command, whole) in [("export \"$1\"", 7), ("draw -o \"$1/a.svg\"", 1)] {
        let folder = tempfile::tempdir().unwrap();
        let written = || fs::read_dir(&folder).unwrap().map(|entry| entry.unwrap().file_name());
        // The interrupt comes as soon as the hidden temporary file is seen, or else too late to matter.
        let script = format!(
            "(while kill -0 $$; do for file in \"$1\"/.[a-z]*; do
                [ -e \"$file\" ] && kill -INT $$ && exit
            done; done) > /dev/null 2>&1 &
            exec env --default-signal=INT \"$0\" {command}"
        );
        let ran =
            finish(in_english("sh").args(["-c", &script, BISHOPS]).arg(folder.path()), &board);
        assert!(written().all(|name| !name.as_bytes().starts_with(b".")), "{command}");
        if ran.code == 0 {
            assert_eq!(written().count(), whole, "{command}");
        } else {
            ran.fails("interrupted");
            assert_eq!(written().count(), 0, "{command}");
        }
    }
}

#[test]
fn counting_takes_about_the_memory_that_it_estimates() {
    let board = bishops(&["generate", "20x42"], "").ok();
    let refusal = bishops(&["count", "--max-memory", "1"], &board).err;
    let megabytes: usize = refusal.split(' ').find_map(|word| word.parse().ok()).expect(&refusal);
    let within = |kilobytes| {
        shell(&format!("ulimit -d {kilobytes}; exec \"$0\" count --max-memory {megabytes}"), &board)
    };
    within(1024 * (megabytes + 8)).ok();
    within(1024 * megabytes / 2).fails("memory");
}

#[test]
fn an_output_file_is_written_through_a_link_even_to_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let [link, file, ring] =
        ["link.svg", "file.svg", "ring.svg"].map(|name| folder.path().join(name));
    std::os::unix::fs::symlink("file.svg", &link).unwrap();
    std::os::unix::fs::symlink("ring.svg", &ring).unwrap();
    let draw = |path| finish(in_english(BISHOPS).args(["draw", SAMPLE, "-o"]).arg(path), "");
    for _ in ["new", "replaced"] {
        draw(&link).ok();
        assert!(link.is_symlink() && fs::read_to_string(&file).unwrap().starts_with("<svg"));
    }
    draw(&ring).fails("cannot write");
}
