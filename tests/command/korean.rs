//! Help and errors in Korean.

use crate::run::{BISHOPS, Ran, bishops, finish, in_english};

fn in_korean(arguments: &str, input: &str) -> Ran {
    finish(in_english(BISHOPS).env("BISHOPS_LANG", "ko").args(arguments.split_whitespace()), input)
}

fn has_korean(text: &str) -> bool {
    text.chars().any(|letter| ('가'..='힣').contains(&letter))
}

/// Each command's name, after an empty one for the bare `bishops`.
fn commands() -> Vec<String> {
    let help = bishops(&["--help"], "").ok();
    let lines = help.lines().skip_while(|&line| line != "Commands:").skip(1);
    let names = lines.map_while(|line| line.split_whitespace().next());
    let names: Vec<String> = [""].into_iter().chain(names).map(str::to_owned).collect();
    assert!(names.contains(&"judge".to_owned()));
    names
}

/// What stays when the Korean, the code and the commands to type are taken out, has no sentence.
#[track_caller]
fn assert_no_english(text: &str) {
    for line in text.lines().filter(|line| !line.contains("bishops ")) {
        let prose: String = line.split('`').step_by(2).collect();
        let words: Vec<&str> = prose.split(' ').collect();
        let is_english = |word: &str| {
            let word = word.trim_matches(['[', ':']);
            !word.is_empty() && word.bytes().all(|byte| byte.is_ascii_lowercase())
        };
        assert!(!words.windows(2).any(|pair| pair.iter().all(|word| is_english(word))), "{line}");
    }
}

#[test]
fn every_command_and_option_has_korean_help() {
    for command in commands() {
        let help = in_korean(&format!("help {command}"), "").ok();
        assert_no_english(&help);
        for line in help.lines().filter(|line| !line.is_empty()) {
            let is_example = line.starts_with("  ") && line.contains("bishops ");
            // A default alone, in brackets, is no description.
            let description =
                line.split(" [기본값").next().unwrap().split(" [가능한").next().unwrap();
            assert!(is_example || has_korean(description), "{command}: {line}");
        }
        assert!(!["[default", "[env"].iter().any(|word| help.contains(word)), "{help}");
        let english = in_korean(&format!("--lang en help {command}"), "").ok();
        assert!(!has_korean(&english), "{english}");
    }
}

#[test]
fn man_pages_are_korean_too() {
    for command in commands().iter().filter(|&command| command != "help") {
        let page = in_korean(&format!("man {command}"), "").ok();
        assert_no_english(&page);
        assert!(page.lines().filter(|line| line.starts_with(".SH")).all(has_korean), "{page}");
        assert!(!page.contains("Possible") && !page.contains("[default"), "{page}");
    }
}

#[test]
fn completions_stay_english() {
    assert!(in_korean("completions powershell", "").ok().is_ascii());
}

#[test]
fn the_option_counts_wherever_it_stands() {
    for arguments in [
        "--lang ko --help",
        "--help --lang ko",
        "--lang=ko judge -h",
        "judge -h --lang=ko",
        "--lang en judge -h --lang ko",
    ] {
        let help = bishops(&arguments.split(' ').collect::<Vec<_>>(), "").ok();
        assert!(help.contains("\n사용법: bishops"), "{arguments}: {help}");
    }
    bishops(&["--nothing", "--lang", "ko"], "").fails("알 수 없는 옵션");
    assert!(in_korean("--help --lang en", "").ok().contains("Usage:"));
    bishops(&["judge", "--nothing", "--", "my", "--lang", "ko"], "").fails("unexpected argument");
}

#[test]
fn a_usage_error_names_its_cause_and_a_way_out() {
    for (arguments, cause, advice) in [
        ("judge", "인자가 빠졌습니다: <PROGRAM>", "--help"),
        ("verify", "<FILE>, <SOLUTION>", "--help"),
        ("--jsn", "알 수 없는 옵션입니다: `--jsn`", "비슷한 것: --json"),
        ("a b", "필요 없는 인자가 있습니다: `b`", "--help"),
        ("help jugde", "`jugde` 명령은 없습니다", "--help"),
        ("man jugde", "`jugde` 명령은 없습니다", ""),
        ("--cover draw", "`--cover`", "명령 뒤에 적으세요: bishops draw --cover"),
        ("--json solve", "명령 뒤에 적으세요: bishops solve", ""),
        ("--method", "값이 빠졌습니다", "가능한 값: matching, split, plain"),
        ("--method splt", "쓸 수 없는 값입니다: `splt`", "비슷한 것: split"),
        ("--lang fr", "`fr`", "가능한 값: en, ko"),
        ("--show=1", "필요 없는 값이 붙었습니다: `1`", "--help"),
        ("--json --json", "`--json` 옵션은 한 번만", "--help"),
        ("count --best --total", "함께 쓸 수 없는 인자입니다: --best, --total", "--help"),
        ("count --bishops x", "`--bishops <K>`에 쓸 수 없는 값", "0 이상의 정수"),
        ("count --bishops 99999999999999999999", "--bishops", "너무 큽니다"),
        ("generate 3x", "`3x`", "6x200처럼"),
        ("generate 3 --open 2", "--open", "1 이하의 확률"),
        ("generate 0", "칸이 하나 이상", ""),
        ("generate sample --seed 1", "정해진 체스판", ""),
        ("draw --attacks 0,1", "`0,1`", "1부터 셉니다"),
        ("judge a.py --time-limit 0", "--time-limit", "초 단위로"),
        ("judge a.py --memory-limit 0", "--memory-limit", "MB 단위로"),
        ("judge a.py --input-file /a", "--input-file", "상대 경로"),
    ] {
        let ran = in_korean(arguments, "");
        assert!(ran.err.starts_with("오류: ") && ran.err.contains(advice), "{arguments}: {ran:?}");
        assert_no_english(&ran.err);
        ran.fails(cause);
    }
}

#[test]
fn the_systems_errors_are_korean() {
    in_korean("draw -o no-such-folder/a.svg", "1\n1\n")
        .fails("저장할 수 없습니다: 파일이나 폴더가 없습니다\n");
}
