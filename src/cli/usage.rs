//! What is printed when `clap` stops at the arguments: the help, or a usage error.
//!
//! `clap` speaks only English, so the Korean is put together from the facts that its error holds.

use std::error::Error as _;
use std::num::{IntErrorKind, ParseIntError};

use clap::error::{ContextKind, ContextValue, ErrorKind};

use super::terminal::error::Failure;
use super::{Status, help, output};
use crate::locale::Locale;

pub fn report(error: &clap::Error, locale: Locale) -> Result<Status, Failure> {
    if locale == Locale::English {
        error.exit();
    }
    if !error.use_stderr() {
        output::print(&help::translate(&error.render().ansi().to_string(), locale))?;
        return Ok(Status::Success);
    }
    Err(Failure::new(cause(error)).with_help(advice(error)))
}

fn fact(error: &clap::Error, kind: ContextKind) -> Option<String> {
    error.get(kind).map(ContextValue::to_string).filter(|text| !text.is_empty())
}

fn cause(error: &clap::Error) -> String {
    let [argument, value, other, command] = [
        ContextKind::InvalidArg,
        ContextKind::InvalidValue,
        ContextKind::PriorArg,
        ContextKind::InvalidSubcommand,
    ]
    .map(|kind| fact(error, kind).unwrap_or_default());
    match error.kind() {
        ErrorKind::MissingRequiredArgument => format!("필요한 인자가 빠졌습니다: {argument}"),
        ErrorKind::UnknownArgument if argument.starts_with('-') => {
            format!("알 수 없는 옵션입니다: `{argument}`")
        }
        ErrorKind::UnknownArgument => format!("필요 없는 인자가 있습니다: `{argument}`"),
        ErrorKind::InvalidSubcommand => Locale::Korean.no_such_command(command),
        ErrorKind::InvalidValue if value.is_empty() => format!("`{argument}`의 값이 빠졌습니다"),
        ErrorKind::InvalidValue | ErrorKind::ValueValidation => {
            format!("`{argument}`에 쓸 수 없는 값입니다: `{value}`")
        }
        ErrorKind::TooManyValues => format!("`{argument}`에 필요 없는 값이 붙었습니다: `{value}`"),
        ErrorKind::ArgumentConflict if argument == other => {
            format!("`{argument}` 옵션은 한 번만 쓸 수 있습니다")
        }
        ErrorKind::ArgumentConflict => format!("함께 쓸 수 없는 인자입니다: {argument}, {other}"),
        ErrorKind::InvalidUtf8 => "인자에 읽을 수 없는 문자가 있습니다".to_owned(),
        // The other kinds need settings that none of our options has.
        _ => format!("명령을 잘못 입력했습니다({})", error.kind()),
    }
}

fn advice(error: &clap::Error) -> String {
    let similar =
        [ContextKind::SuggestedArg, ContextKind::SuggestedValue, ContextKind::SuggestedSubcommand];
    if let Some(similar) = similar.into_iter().find_map(|kind| fact(error, kind)) {
        return format!("철자를 확인하세요. 비슷한 것: {similar}");
    }
    if let Some(values) = fact(error, ContextKind::ValidValue) {
        return format!("가능한 값: {values}");
    }
    if let Some(source) = error.source() {
        return match source.downcast_ref().map(ParseIntError::kind) {
            Some(IntErrorKind::PosOverflow) => "수가 너무 큽니다".to_owned(),
            Some(_) => "0 이상의 정수를 적으세요".to_owned(),
            // Our own value parsers speak the user's language.
            None => source.to_string(),
        };
    }
    // For `bishops --cover draw`, the only trace of the command is the tip "'draw --cover' exists".
    let tips = fact(error, ContextKind::Suggested).unwrap_or_default();
    if let Some(order) = tips.strip_suffix("' exists").and_then(|tip| tip.rsplit('\'').next()) {
        return Locale::Korean.command_comes_first(order);
    }
    "사용법과 예를 보려면 `--help` 옵션을 붙이세요".to_owned()
}
