//! The `console` blocks of the README and the docs are true.
//!
//! Each `$ ` line runs in `sh`, or in `cmd` on Windows, in a folder that holds `examples/`. What
//! follows it is what it must print, on both streams; `...` stands for any lines, or within a
//! line for any text.

use std::path::{Path, PathBuf};
use std::process::Stdio;
use std::{env, fs};

use crate::run::{BISHOPS, in_english, is_installed};

fn line_fits(expected: &str, printed: &str) -> bool {
    expected.split_once("...").map_or(printed == expected, |(start, end)| {
        printed.strip_prefix(start).is_some_and(|rest| rest.ends_with(end))
    })
}

fn fits(expected: &[&str], printed: &[&str]) -> bool {
    match expected {
        [] => printed.is_empty(),
        ["...", rest @ ..] => (0..=printed.len()).any(|skipped| fits(rest, &printed[skipped..])),
        [line, rest @ ..] => {
            printed.first().is_some_and(|it| line_fits(line, it)) && fits(rest, &printed[1..])
        }
    }
}

fn pages() -> Vec<PathBuf> {
    let files = [".", "docs"].into_iter().flat_map(|folder| fs::read_dir(folder).unwrap());
    files
        .map(|entry| entry.unwrap().path())
        .filter(|path| path.extension().is_some_and(|end| end == "md"))
        .collect()
}

#[test]
fn the_examples_print_what_they_show() {
    let mut folders = vec![Path::new(BISHOPS).parent().unwrap().to_owned()];
    folders.extend(env::split_paths(&env::var_os("PATH").unwrap()));
    let path = env::join_paths(folders).unwrap();
    let (shell, option) = if cfg!(windows) { ("cmd", "/c") } else { ("sh", "-c") };
    let mut examples = 0;
    for page in pages() {
        let folder = tempfile::tempdir().unwrap();
        fs::create_dir(folder.path().join("examples")).unwrap();
        for file in fs::read_dir("examples").unwrap().map(|entry| entry.unwrap().path()) {
            if file.is_file() {
                fs::copy(&file, folder.path().join(&file)).unwrap();
            }
        }
        let text = fs::read_to_string(&page).unwrap();
        let blocks =
            text.split("```console").skip(1).map(|rest| rest.split("\n```").next().unwrap());
        for example in blocks.flat_map(|block| block.split("\n$ ").skip(1)) {
            let lines: Vec<&str> = example.lines().collect();
            if lines[0].contains(".py") && !is_installed("python3") {
                continue;
            }
            let both = tempfile::NamedTempFile::new().unwrap();
            let stream = || both.as_file().try_clone().unwrap();
            let mut shell = in_english(shell);
            shell.args([option, lines[0]]).env("PATH", &path).current_dir(&folder);
            shell.stdin(Stdio::null()).stdout(stream()).stderr(stream()).status().unwrap();
            let printed = fs::read_to_string(&both).unwrap();
            assert!(
                fits(&lines[1..], &printed.lines().collect::<Vec<_>>()),
                "{}: {}\n{printed}",
                page.display(),
                lines[0]
            );
            examples += 1;
        }
    }
    assert!(examples > 0);
}

#[test]
fn links_between_pages_lead_somewhere() {
    for page in pages() {
        let text = fs::read_to_string(&page).unwrap();
        for link in text.split("](").skip(1).filter_map(|rest| rest.split([')', '#']).next()) {
            assert!(
                link.contains("://") || page.parent().unwrap().join(link).exists(),
                "{}: {link}",
                page.display()
            );
        }
    }
}
