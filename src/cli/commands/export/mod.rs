//! `bishops export`: the judge's test set as a Kattis problem package, in the `legacy` format.

use std::path::{Path, PathBuf};
use std::{fs, io};

use crate::cli::lang::text;
use crate::cli::terminal::error::{self, Failure, name_of};
use crate::cli::{Status, interrupt};
use crate::locale::Locale;
use crate::teach::judge::boards;

#[derive(clap::Args)]
#[command(about = text(
    "Write the judge's test set as a problem package for DOMjudge or Kattis",
    "채점 데이터를 DOMjudge나 Kattis에 올릴 문제 패키지로 저장합니다"
))]
#[command(after_help = text(
    "The statement is in English, and in Korean too if that is the language.",
    "문제 설명은 영어로 들어가고, 언어가 한국어이면 한국어 설명도 함께 들어갑니다."
) + "

Examples:
  bishops export bishops1799")]
pub struct Args {
    #[arg(help = text("A folder that is new or empty", "새로 만들 폴더나 빈 폴더"))]
    #[arg(value_name = "DIR")]
    folder: PathBuf,
}

const FILES: [(&str, &str); 5] = [
    ("problem.yaml", include_str!("problem.yaml")),
    ("domjudge-problem.ini", "timelimit = 10\n"),
    ("problem_statement/problem.en.tex", include_str!("problem.en.tex")),
    ("input_validators/validate.py", include_str!("validate.py")),
    ("submissions/accepted/matching.py", include_str!("matching.py")),
];

/// Only on request, since it needs a LaTeX that can set Korean.
const IN_KOREAN: (&str, &str) =
    ("problem_statement/problem.ko.tex", include_str!("problem.ko.tex"));

pub fn run(args: &Args, locale: Locale) -> Result<Status, Failure> {
    let (folder, name) = (&args.folder, name_of(&args.folder));
    let cannot = |error| Failure::new(locale.cannot_write(&name, error));
    interrupt::catch();
    let is_new = !folder.is_dir();
    if is_new {
        fs::create_dir(folder).map_err(cannot)?;
    } else if fs::read_dir(folder).map_err(cannot)?.next().is_some() {
        return Err(Failure::new(locale.folder_not_empty(name)));
    }
    if let Err(error) = fill(folder, locale) {
        if is_new {
            let _ = fs::remove_dir(folder);
        }
        return Err(cannot(error));
    }

    let is_short_name =
        |name: &[u8]| name.iter().all(|byte| byte.is_ascii_lowercase() || byte.is_ascii_digit());
    if folder.file_name().is_some_and(|name| !is_short_name(name.as_encoded_bytes())) {
        error::note(&locale.package_name(name), locale);
    }
    Ok(Status::Success)
}

/// Writes all into a hidden folder first, which is removed again if anything fails.
fn fill(folder: &Path, locale: Locale) -> io::Result<()> {
    let draft = tempfile::tempdir_in(folder)?;
    let write = |name: &str, text: &str| {
        interrupt::check()?;
        let path = draft.path().join(name);
        fs::create_dir_all(path.parent().unwrap_or(folder))?;
        fs::write(path, text)
    };
    for (name, text) in FILES.into_iter().chain((locale == Locale::Korean).then_some(IN_KOREAN)) {
        write(name, text)?;
    }
    for (board, number) in boards::test_set().iter().zip(1..) {
        let name = format!("data/{}/{number:03}", if number == 1 { "sample" } else { "secret" });
        write(&format!("{name}.in"), &board.to_string())?;
        write(&format!("{name}.ans"), &format!("{}\n", crate::solve::answer(board)))?;
    }
    let entries = fs::read_dir(&draft)?.collect::<io::Result<Vec<_>>>()?;
    entries.iter().try_for_each(|entry| fs::rename(entry.path(), folder.join(entry.file_name())))
}
