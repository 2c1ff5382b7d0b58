//! Faults that the source shows better than any message does.

use crate::locale::Locale;
use crate::teach::languages::{Rule, SourceFault};
use crate::teach::syntax::{Code, regex};

const VOID_MAIN: &str = r"\bvoid\s+main\b";

#[rustfmt::skip]
const VISUAL_STUDIO: &[Rule] = &[
    (r#"include\s*["<](stdafx\.h|pch\.h|targetver\.h)"#, |say, found| say.project_header(&found[1])),
    (r#"(?i)include\s*["<]((?:conio|windows|tchar|crtdbg|intrin)\.h)"#, |say, found| say.windows_header(&found[1])),
    (r"\b([fs]?scanf|[fs]?printf|strn?cpy|strn?cat|strtok|memcpy|memmove|fopen|freopen)_s\b", |say, found| say.secure_function(&found[1])),
    (r"\bgets_s\b", |say, found| say.dialect(&found[0], "fgets")),
    (VOID_MAIN, |say, _| say.dialect("void main", "int main")),
    (r"\b_tmain\b", |say, found| say.dialect(&found[0], "main")),
    (r"\b__int64\b", |say, found| say.dialect(&found[0], "long long")),
    (r"\b_countof\b", |say, _| say.dialect("_countof(a)", "sizeof a / sizeof a[0]")),
    (r"\bfor\s+each\b", |say, _| say.dialect("for each (x in v)", "for (auto x : v)")),
];

/// Every use of Visual Studio's dialect, since a compiler may stop at the first.
pub fn visual_studio(code: &Code, locale: Locale) -> Vec<SourceFault> {
    // What stands under an `#if` may be meant for Visual Studio alone.
    let (directive, mut depth, mut lines) = (regex(r"^#\s*(if|endif)"), 0, Vec::new());
    for (line, text) in code.lines() {
        if let Some(word) = directive.captures(text) {
            depth += if &word[1] == "if" { 1 } else { -1 };
        }
        if depth == 0 {
            lines.push((line, text));
        }
    }
    let mut faults: Vec<SourceFault> = Vec::new();
    for (pattern, say) in VISUAL_STUDIO {
        let pattern = regex(pattern);
        for &(line, text) in &lines {
            for found in pattern.captures_iter(text) {
                let advice = say(locale, &found);
                let definition = format!(r"#\s*define\s+{}\b", regex_lite::escape(&found[0]));
                if faults.iter().all(|fault| fault.advice != advice)
                    && code.first_line(&definition).is_none()
                {
                    faults.push(SourceFault { line, advice });
                }
            }
        }
    }
    faults.sort_by_key(|fault| fault.line);
    faults
}

pub fn exits_of_main(code: &Code, number: &str, locale: Locale) -> Vec<SourceFault> {
    let Some(start) = code.first_line(r"\bint\s+main\b") else {
        let fault = |line| SourceFault { line, advice: locale.void_main_exit() };
        return code.first_line(VOID_MAIN).map(fault).into_iter().collect();
    };
    let end = code.first_line(r"\bint\s+main\b(?s:.*?)^\}").unwrap_or(usize::MAX);
    let (returns, mut faults) = (regex(&format!(r"\breturn\s+{number}\s*;")), Vec::new());
    for (line, text) in code.lines() {
        if (start..=end).contains(&line) && returns.is_match(text) {
            faults.push(SourceFault { line, advice: locale.nonzero_exit() });
        }
    }
    faults
}
