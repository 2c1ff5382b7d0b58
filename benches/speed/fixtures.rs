//! The files and the other programs that the benchmark needs, all kept under `target/`.

use std::fs::{self, File};
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::Command;

use bishops::Board;

use crate::families::{self, Case};

pub fn scratch(name: &str) -> PathBuf {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("speed");
    fs::create_dir_all(&folder).unwrap();
    folder.join(name)
}

/// A file of this project.
pub fn source(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

/// Saves a board in place of the last one. It syncs, so that no write slows a timed run.
pub fn save(board: &Board) -> PathBuf {
    let path = scratch("board.txt");
    let mut file = File::create(&path).unwrap();
    write!(file, "{board}").and_then(|()| file.sync_all()).unwrap();
    path
}

/// Saves a family's board. Returns the file, and the answer after verifying it.
pub fn prepare(family: &str, side: usize) -> (PathBuf, usize) {
    let Case { board, answer } = families::make(family, side);
    let solution = bishops::solve(&board);
    bishops::verify(&board, solution.bishops(), solution.cover()).unwrap();
    assert_eq!(answer.unwrap_or(solution.answer()), solution.answer(), "{family}");
    (save(&board), solution.answer())
}

/// The Python of a virtual environment that has the peers installed.
pub fn python() -> PathBuf {
    let python = scratch("python").join("bin/python");
    if !python.exists() {
        run(Command::new("python3").args(["-m", "venv"]).arg(scratch("python")));
    }
    let requirements = source("benches/peers/requirements.txt");
    run(Command::new(&python).args(["-m", "pip", "install", "--quiet", "-r"]).arg(requirements));
    python
}

/// Builds a Rust program of `benches/peers/`, with the optimisations that `bishops` gets.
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
