//! `export`.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io;
use std::path::Path;

use crate::run::{BISHOPS, Ran, SAMPLE, bishops, finish, in_english};

fn export(path: &Path, language: &str) -> Ran {
    finish(in_english(BISHOPS).args(["export", "--lang", language]).arg(path), "")
}

/// Exports a zip, and gives the text of each file in it.
fn zipped(language: &str) -> BTreeMap<String, String> {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("bishops.zip");
    let ran = export(&path, language);
    assert_eq!((ran.code, &*ran.out, &*ran.err), (0, "", ""));
    let mut zip = zip::ZipArchive::new(File::open(path).unwrap()).unwrap();
    let count = zip.len();
    let entry = |index| {
        let file = zip.by_index(index).unwrap();
        (file.name().unwrap().to_string(), io::read_to_string(file).unwrap())
    };
    (0..count).map(entry).collect()
}

#[test]
fn export_fills_an_empty_folder_and_refuses_any_other() {
    let folder = tempfile::tempdir().unwrap();
    let [package, lost] = ["bishops", "missing/bishops"]
        .map(|name| folder.path().join(name).to_str().unwrap().to_owned());
    bishops(&["export", &package], "").ok();
    let read = |name: &str| fs::read_to_string(format!("{package}/{name}")).unwrap();
    assert_eq!(
        (read("data/sample/001.in"), read("data/sample/001.ans")),
        (fs::read_to_string(SAMPLE).unwrap(), "7\n".into())
    );
    assert_eq!(bishops(&[], read("data/secret/700.in")).ok(), read("data/secret/700.ans"));
    assert_eq!(fs::read_dir(&package).unwrap().count(), 7);
    bishops(&["export", &package], "").fails("not empty");
    bishops(&["export", &lost], "").fails("cannot write");
}

#[test]
fn the_zip_holds_the_folders_files_at_its_top() {
    let (folder, files) = (tempfile::tempdir().unwrap(), zipped("en"));
    export(folder.path(), "en").ok();
    for (path, text) in &files {
        assert_eq!(&fs::read_to_string(folder.path().join(path)).unwrap(), text, "{path}");
    }
    let entries = walkdir::WalkDir::new(&folder).into_iter().map(Result::unwrap);
    assert_eq!(entries.filter(|entry| entry.file_type().is_file()).count(), files.len());
}

#[test]
fn the_limits_fit_the_tutorials_method_and_java() {
    let files = zipped("en");
    assert_eq!(files["domjudge-problem.ini"], "timelimit = 32\n");
    assert!(files["problem.yaml"].ends_with("\nlimits:\n  memory: 512\n"));
    let tutorial = fs::read_to_string("benches/peers/tutorial.py").unwrap();
    assert_eq!(files["submissions/accepted/tutorial.py"], tutorial);
}

#[test]
fn the_name_and_the_statement_are_in_the_chosen_language() {
    for (language, name, words) in
        [("en", "Bishops", "How many bishops fit"), ("ko", "비숍", "프로그램을 작성하시오")]
    {
        let files = zipped(language);
        assert!(files["problem.yaml"].starts_with(&format!("name: {name}\n")));
        let page = &files["problem.html"];
        for part in [words, "1 ≤ N ≤ 10", "charset=\"utf-8\"", &files["data/sample/001.in"]] {
            assert!(page.contains(part), "{part}");
        }
        let latex = &files[&format!("problem_statement/problem.{language}.tex")];
        assert!(latex.starts_with(&format!("\\problemname{{{name}}}\n")));
        assert!(latex.contains(words) && latex.contains(r"$1 \le N \le 10$"), "{latex}");
        assert!(files["problem_statement/problem.en.tex"].is_ascii());
        assert_eq!(files.contains_key("problem_statement/problem.ko.tex"), language == "ko");
    }
}

#[test]
fn a_file_is_never_replaced() {
    let folder = tempfile::tempdir().unwrap();
    for (name, cause) in [("mine.ZIP", "exists already"), ("mine", "cannot write")] {
        let path = folder.path().join(name);
        fs::write(&path, "mine").unwrap();
        export(&path, "en").fails(cause);
        assert_eq!(fs::read_to_string(path).unwrap(), "mine");
    }
    export(&folder.path().join("missing/a.zip"), "en").fails("cannot write");
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 2);
}

#[test]
fn an_empty_folder_is_filled_even_if_it_is_named_like_a_zip() {
    let folder = tempfile::Builder::new().suffix(".zip").tempdir().unwrap();
    export(folder.path(), "en").ok();
    assert!(folder.path().join("problem.yaml").is_file());
}

#[test]
fn a_name_that_the_judge_would_refuse_gets_a_note() {
    let folder = tempfile::tempdir().unwrap();
    for (name, judge) in [("비숍.zip", "DOMjudge"), ("My bishops", "Kattis")] {
        let ran = export(&folder.path().join(name), "en");
        assert!(ran.code == 0 && ran.err.contains(judge), "{ran:?}");
    }
}
