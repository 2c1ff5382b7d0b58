//! The files of a Kattis problem package in the `legacy` format, with DOMjudge's additions.

use super::statement;
use crate::locale::Locale;
use crate::teach::judge::{Language, boards};

/// Both judges have one memory limit for all languages. DOMjudge takes 128 MB of it for the JVM and
/// its stack, and the rest must still hold the 272 MB that the contest gives Java.
const MEGABYTES: u32 = 512;

const PROGRAMS: [(&str, &str); 3] = [
    ("input_validators/validate.py", include_str!("validate.py")),
    ("submissions/accepted/matching.py", include_str!("matching.py")),
    // The format cannot state a time limit: Kattis gives five times what the slowest accepted
    // solution takes on its own machine. So this one makes the limit fit the tutorial's method.
    ("submissions/accepted/tutorial.py", include_str!("../../../../benches/peers/tutorial.py")),
];

/// Each file's path, with `/` between its folders, and its text.
pub fn files(locale: Locale) -> Vec<(String, String)> {
    let metadata = format!(
        "name: {}\n\
         uuid: 1f32fc26-01bd-421f-98ae-a37f5ff07328\n\
         validation: default\n\
         limits:\n  memory: {MEGABYTES}\n",
        locale.statement_name()
    );
    // DOMjudge has one time limit for all languages, so it gets the contest's longest.
    let seconds = Language::limits(Some(Language::Python)).time.as_secs();
    let mut files = vec![
        ("problem.yaml".into(), metadata),
        ("domjudge-problem.ini".into(), format!("timelimit = {seconds}\n")),
        ("problem.html".into(), statement::html(locale)),
        ("problem_statement/problem.en.tex".into(), statement::latex(Locale::English)),
    ];
    // Only on request, since it needs a LaTeX that can set Korean.
    if locale == Locale::Korean {
        files.push(("problem_statement/problem.ko.tex".into(), statement::latex(locale)));
    }
    files.extend(PROGRAMS.map(|(path, text)| (path.into(), text.into())));
    for (board, number) in boards::test_set().iter().zip(1..) {
        let path = format!("data/{}/{number:03}", if number == 1 { "sample" } else { "secret" });
        files.push((format!("{path}.in"), board.to_string()));
        files.push((format!("{path}.ans"), format!("{}\n", crate::solve::answer(board))));
    }
    files
}
