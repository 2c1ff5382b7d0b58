//! `export`.

use std::fs;

use crate::run::{SAMPLE, bishops};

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
    assert_eq!(fs::read_dir(&package).unwrap().count(), 6);
    bishops(&["export", &package], "").fails("not empty");
    bishops(&["export", &lost], "").fails("cannot write");
}
