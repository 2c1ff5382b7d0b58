//! The fixed words of `--help` and the man page, in Korean.
//!
//! Our own texts stand beside their options, in [`text`](super::lang::text). These others come from
//! `clap`, which has no setting for most of them, so they are replaced in the finished page.

use crate::locale::Locale;

/// In the order of replacing: a phrase comes before any other that it contains.
const PHRASES: [(&str, &str); 20] = [
    ("Usage:", "사용법:"),
    ("Commands:", "명령:"),
    ("Arguments:", "인자:"),
    ("Options:", "옵션:"),
    ("Examples:", "사용 예:"),
    ("[default: ", "[기본값: "),
    ("[possible values: ", "[가능한 값: "),
    ("[env: ", "[환경 변수: "),
    (
        "Print this message or the help of the given subcommand(s)",
        "이 도움말이나 명령별 도움말을 출력합니다",
    ),
    ("Print help for the subcommand(s)", "도움말을 볼 명령"),
    ("Print help", "도움말을 출력합니다"),
    ("Print version", "버전을 출력합니다"),
    // The man page, in roff.
    (".SH NAME", ".SH 이름"),
    (".SH SYNOPSIS", ".SH 사용법"),
    (".SH OPTIONS", ".SH 옵션"),
    (".SH SUBCOMMANDS", ".SH 명령"),
    (".SH USE", ".SH 설명"),
    ("Possible values:", "가능한 값:"),
    ("May also be specified with the ", ""),
    (" environment variable.", " 환경 변수로도 정할 수 있습니다."),
];

pub fn translate(page: &str, locale: Locale) -> String {
    let replace = |page: String, (english, korean)| page.replace(english, korean);
    match locale {
        Locale::English => page.to_owned(),
        Locale::Korean => PHRASES.into_iter().fold(page.to_owned(), replace),
    }
}
