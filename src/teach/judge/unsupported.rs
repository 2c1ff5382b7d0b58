//! What a learner is told when their program uses a thing that its language has on Linux, and the
//! page has not. Such a program gets no verdict.

use serde::Deserialize;

use crate::locale::{Locale, Localize};
use crate::teach::document::{Block, Document, code, printable};

#[derive(Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(untagged)]
pub enum Unsupported {
    Feature(Feature),
    /// As a program would write it, such as `os.cpus`.
    Code(String),
}

/// An unsupported thing that no piece of code names.
#[derive(Clone, Copy, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Feature {
    EsModules,
    NestedFunctions,
    NewerJava,
    Threads,
}

impl Localize for Feature {
    fn localize(&self, locale: Locale) -> String {
        localized_match!(locale, self;
            Self::EsModules => "ES modules (import, export)", "ES 모듈(import, export)";
            Self::NestedFunctions => "a function defined inside another", "함수 안에 정의한 함수";
            Self::NewerJava => "Java after version 11", "Java 11보다 새로운 문법과 기능";
            Self::Threads => "threads", "스레드";
        )
    }
}

impl Unsupported {
    /// What stands in place of a report. The page follows it with the command to type.
    pub fn document(&self, locale: Locale) -> Document {
        let name = match self {
            Self::Feature(feature) => feature.localize(locale),
            Self::Code(text) => code(text),
        };
        let mut out = Document::new("", locale);
        out.push(Block::Note(locale.unsupported_is_not_wrong()));
        out.say(locale.unsupported_thing(name));
        out.say(locale.do_without_unsupported());
        out
    }

    /// Why it was not judged, for a class's table.
    pub fn cause(&self, locale: Locale) -> String {
        locale.unsupported_cause(match self {
            Self::Feature(feature) => feature.localize(locale),
            Self::Code(text) => printable(text),
        })
    }
}

texts! {
    unsupported_is_not_wrong() {
        "Your code uses something that this page lacks, so it was not judged. That does not mean that it is wrong.",
        "이 페이지에서 지원하지 않는 기능을 사용한 코드라서 채점하지 못했습니다. 코드가 틀렸다는 뜻은 아닙니다."
    }
    unsupported_thing(name) { "The page lacks: {name}", "지원하지 않는 기능: {name}" }
    do_without_unsupported() {
        "Do without it, or judge the code with the bishops command, once that is installed on your computer:",
        "이 기능을 빼고 다시 채점하거나, 컴퓨터에 bishops 명령을 설치해서 채점하세요."
    }
    unsupported_cause(name) {
        "the page lacks {name}; the bishops command can judge it",
        "이 페이지에서 지원하지 않는 기능({name})을 사용했습니다. bishops 명령으로는 채점할 수 있습니다"
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::teach::document::html;

    fn shown(key: &str) -> String {
        let unsupported: Unsupported = serde_json::from_value(key.into()).unwrap();
        html::fragment(&unsupported.document(Locale::Korean))
    }

    #[test]
    fn a_feature_is_worded_and_code_is_quoted() {
        assert!(shown("threads").contains("<p>지원하지 않는 기능: 스레드</p>"));
        assert!(shown("<setjmp.h>").contains("기능: <code>&lt;setjmp.h&gt;</code>"));
    }
}
