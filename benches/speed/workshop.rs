//! The files and the other programs that the benchmark needs, all kept under `target/`.

use std::fs::{self, File};
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::Command;

use bishops::Board;

use crate::families::{self, Specimen};

pub const BISHOPS: &str = env!("CARGO_BIN_EXE_bishops");

pub fn scratch(name: &str) -> PathBuf {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("speed");
    fs::create_dir_all(&folder).unwrap();
    folder.join(name)
}

/// A file of this project.
pub fn source(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

/// Writes a board over the one before, and waits until the disk is quiet again.
pub fn save(board: &Board) -> PathBuf {
    let path = scratch("board.txt");
    let mut file = File::create(&path).unwrap();
    write!(file, "{board}").and_then(|()| file.sync_all()).unwrap();
    path
}

/// A family's board as a file, and its answer, which the checker has accepted.
pub fn prepare(family: &str, side: usize) -> (PathBuf, usize) {
    let Specimen { board, answer } = families::make(family, side);
    let solution = bishops::solve(&board);
    bishops::verify(&board, solution.bishops(), solution.cover()).unwrap();
    assert_eq!(answer.unwrap_or(solution.answer()), solution.answer(), "{family}");
    (save(&board), solution.answer())
}

/// A Python of the benchmark's own, with the peers installed.
pub fn python() -> PathBuf {
    let python = scratch("python").join("bin/python");
    if !python.exists() {
        run(Command::new("python3").args(["-m", "venv"]).arg(scratch("python")));
    }
    let requirements = source("benches/peers/requirements.txt");
    run(Command::new(&python).args(["-m", "pip", "install", "--quiet", "-r"]).arg(requirements));
    python
}

/// Builds a Rust program of `benches/peers/`, as `bishops` is built.
pub fn build(name: &str) -> PathBuf {
    let options =
        ["-Copt-level=3", "-Clto", "-Cpanic=abort", "-Cstrip=symbols", "--edition=2024", "-o"];
    run(Command::new("rustc")
        .args(options)
        .arg(scratch(name))
        .arg(source(&format!("benches/peers/{name}.rs"))));
    scratch(name)
}

fn run(command: &mut Command) {
    assert!(command.status().expect("the program starts").success(), "{command:?} failed");
}
