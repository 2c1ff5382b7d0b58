//! The end of a report: the likely mistake, or else what was seen, and what to do next.

use super::boards::LONGEST_SIDE;
use super::mistakes::{LEAST_EVIDENCE, Tendency};
use super::report::{Report, seconds};
use super::run::{Language, is_absolute};
use crate::cli::terminal::error::printable;
use crate::locale::Locale;

impl Report {
    pub fn advice(&self) -> Vec<String> {
        let (finding, locale) = (&self.finding, self.locale);
        if let Some(file) = &finding.wanted_file {
            return vec![about_a_file(file, locale)];
        }
        let mut advice = Vec::new();
        if let Some(mistake) = finding.mistake {
            let seems = (mistake.seems)(locale);
            advice.push(match finding.probe {
                Some(probe) => locale.timed_mistake(
                    mistake.name,
                    seems,
                    seconds(probe.light),
                    seconds(probe.dark),
                    seconds(probe.both),
                ),
                None => locale.modelled_mistake(mistake.name, seems, LEAST_EVIDENCE),
            });
            advice.push(locale.hint((mistake.hint)(locale)));
        } else {
            let may_overflow = matches!(self.language, Some(Language::C | Language::Cpp));
            advice.extend(finding.tendencies.iter().map(|tendency| match *tendency {
                Tendency::TooLow => locale.too_low(),
                Tendency::TooHigh => locale.too_high(),
                Tendency::FromSide(side) if may_overflow && side > LONGEST_SIDE / 2 => {
                    format!("{} {}", locale.only_from_side(side), locale.try_a_sanitizer())
                }
                Tendency::FromSide(side) => locale.only_from_side(side),
            }));
        }
        advice.extend((!finding.growth.is_empty()).then(|| locale.see_explain()));
        advice.extend(finding.is_smallest.map(|_| locale.rerun()));
        advice
    }
}

pub fn about_a_file(file: &str, locale: Locale) -> String {
    let file = printable(file);
    if is_absolute(&file) {
        locale.reads_an_absolute_path(file)
    } else {
        locale.reads_a_file(&file, quoted_for_a_shell(&file))
    }
}

/// One word of a command, whatever it holds.
fn quoted_for_a_shell(word: &str) -> String {
    let is_plain = word.chars().all(|symbol| symbol.is_alphanumeric() || "._/-".contains(symbol));
    if is_plain { word.to_owned() } else { format!("'{}'", word.replace('\'', r"'\''")) }
}
