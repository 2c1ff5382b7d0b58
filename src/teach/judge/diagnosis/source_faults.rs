//! Faults that the source shows better than any message: a pasted character, or a chosen exit code.

use super::{Language, Source, regex};
use crate::locale::Locale;
use crate::teach::languages::SourceFault;
use crate::teach::syntax::Code;

/// A character on `line` that web pages and word processors put in place of a plain one.
pub fn pasted(code: &Code, line: usize, language: Language, locale: Locale) -> Option<SourceFault> {
    let advise = |symbol: char| {
        let point = format!("U+{:04X}", u32::from(symbol));
        let plain = match symbol {
            '\u{a0}' | '\u{2000}'..='\u{200a}' | '\u{202f}' | '\u{3000}' | '\u{feff}' => {
                let is_fine = language.description().errors.takes_any_space;
                return if is_fine { None } else { Some(locale.invisible_symbol(point)) };
            }
            '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{2060}' => {
                return Some(locale.invisible_symbol(point));
            }
            '‘' | '’' => '\'',
            '“' | '”' => '"',
            '–' | '—' | '−' => '-',
            '！'..='～' => char::from_u32(u32::from(symbol) - u32::from('！') + u32::from('!'))?,
            _ => return None,
        };
        Some(locale.lookalike_symbol(symbol, point, plain))
    };
    let (_, text) = code.lines().find(|&(number, _)| number == line)?;
    Some(SourceFault { line, advice: text.chars().find_map(advise)? })
}

/// The lines at which a program may have ended with `status` of its own accord.
pub fn chosen_exits(source: &Source, status: i32, locale: Locale) -> Vec<SourceFault> {
    let code = source.language.code(&source.text);
    // Unix keeps only the last byte.
    let number = if status == 255 { "(?:255|-1)".to_owned() } else { status.to_string() };
    let exits = regex(&format!(r"\b(exit|quit)\s*\(\s*{number}\s*\)"));
    let mut faults = Vec::new();
    for (line, text) in code.lines() {
        if exits.is_match(text) {
            faults.push(SourceFault { line, advice: locale.nonzero_exit() });
        }
    }
    if let Some(exits_of_main) = source.language.description().errors.exits_of_main {
        faults.extend(exits_of_main(&code, &number, locale));
    }
    faults
}
