//! The end of a report: the likely mistake, or else what was seen, and what to do next.

use super::boards::LONGEST_SIDE;
use super::mistakes::{LEAST_EVIDENCE, Tendency};
use super::report::{Report, seconds};
use super::run::{Tongue, is_absolute};
use crate::cli::report::printable;
use crate::text::Language;

impl Report {
    pub fn advice(&self) -> Vec<String> {
        let (finding, say) = (&self.finding, self.say);
        if let Some(file) = &finding.wanted_file {
            return vec![about_a_file(file, say)];
        }
        let mut advice = Vec::new();
        if let Some(mistake) = finding.mistake {
            let seems = (mistake.seems)(say);
            advice.push(match finding.probe {
                Some(probe) => say.timed_mistake(
                    mistake.name,
                    seems,
                    seconds(probe.light),
                    seconds(probe.dark),
                    seconds(probe.both),
                ),
                None => say.modelled_mistake(mistake.name, seems, LEAST_EVIDENCE),
            });
            advice.push(say.hint((mistake.hint)(say)));
        } else {
            let may_overflow = matches!(self.tongue, Some(Tongue::C | Tongue::Cpp));
            advice.extend(finding.tendencies.iter().map(|tendency| match *tendency {
                Tendency::TooLow => say.too_low(),
                Tendency::TooHigh => say.too_high(),
                Tendency::FromSide(side) if may_overflow && side > LONGEST_SIDE / 2 => {
                    format!("{} {}", say.only_from_side(side), say.try_a_sanitizer())
                }
                Tendency::FromSide(side) => say.only_from_side(side),
            }));
        }
        advice.extend((!finding.growth.is_empty()).then(|| say.see_explain()));
        advice.extend(finding.is_smallest.map(|_| say.rerun()));
        advice
    }
}

pub fn about_a_file(file: &str, say: Language) -> String {
    let file = printable(file);
    if is_absolute(&file) {
        say.reads_an_absolute_path(file)
    } else {
        say.reads_a_file(&file, quoted_for_a_shell(&file))
    }
}

/// One word of a command, whatever it holds.
fn quoted_for_a_shell(word: &str) -> String {
    let is_plain = word.chars().all(|symbol| symbol.is_alphanumeric() || "._/-".contains(symbol));
    if is_plain { word.to_owned() } else { format!("'{}'", word.replace('\'', r"'\''")) }
}
