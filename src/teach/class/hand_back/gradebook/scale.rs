//! Which marks a site takes in a column.
//!
//! | Site | Takes | Says |
//! |---|---|---|
//! | Moodle, in points | a number from 0 to the maximum. It skips another number, and turns text into 0. | `mod/assign/feedback/offline/locallib.php` |
//! | Moodle, on a scale | a word of the scale | the same |
//! | Canvas | any number, a percentage and a few words; letters only if the assignment is graded in them | `interpret_grade` in `app/models/abstract_assignment.rb` |

use crate::teach::class::table::Mark;

const CANVAS_WORDS: [&str; 6] = ["EX", "ex", "pass", "fail", "complete", "incomplete"];

pub struct Scale {
    kind: Kind,
    pub maximum: Option<f64>,
    has_decimal_comma: bool,
}

enum Kind {
    MoodlePoints,
    MoodleWords(Vec<String>),
    /// An export does not say how an assignment is graded, so only a mark in it shows that.
    Canvas {
        has_letters: bool,
    },
}

/// With a decimal point or a decimal comma.
pub fn number(text: &str) -> Option<f64> {
    match Mark::of(&text.replace(',', ".").into()) {
        Mark::Number { value, .. } => Some(value),
        _ => None,
    }
}

impl Scale {
    /// `limit` is the cell of the maximum or of the scale, and `marks` are those given so far.
    pub fn of_moodle(limit: &str, marks: &[&str]) -> Self {
        if !limit.contains('\n') {
            return Self::new(Kind::MoodlePoints, limit, marks);
        }
        let words = limit.lines().map(|word| word.trim().to_owned()).collect();
        Self::new(Kind::MoodleWords(words), "", &[])
    }

    pub fn of_canvas(points: &str, marks: &[&str]) -> Self {
        let has_letters = marks.iter().any(|mark| is_a_letter_grade(mark));
        Self::new(Kind::Canvas { has_letters }, points, marks)
    }

    fn new(kind: Kind, maximum: &str, marks: &[&str]) -> Self {
        let has_a_comma = |text: &&str| text.contains(',') && number(text).is_some();
        let has_decimal_comma = has_a_comma(&maximum) || marks.iter().any(has_a_comma);
        Self { kind, maximum: number(maximum), has_decimal_comma }
    }

    /// A mark as the site must get it. `None` if the site would not take it for what it is.
    pub fn write(&self, mark: &Mark) -> Option<String> {
        let shown = mark.shown()?;
        let points = match mark {
            Mark::Number { value, .. } => Some(*value),
            _ if self.has_decimal_comma => number(&shown),
            _ => None,
        };
        let is_taken = match &self.kind {
            Kind::MoodleWords(words) => return words.iter().find(|word| **word == shown).cloned(),
            Kind::MoodlePoints => points
                .is_some_and(|points| (0.0..=self.maximum.unwrap_or(f64::MAX)).contains(&points)),
            Kind::Canvas { has_letters } => {
                points.is_some()
                    || shown.strip_suffix('%').and_then(number).is_some()
                    || CANVAS_WORDS.contains(&&*shown)
                    || (*has_letters && is_a_letter_grade(&shown))
            }
        };
        if !is_taken {
            return None;
        }
        Some(if self.has_decimal_comma { shown.replace('.', ",") } else { shown })
    }

    /// Canvas takes such a mark, as extra credit or a penalty, but it may be a slip.
    pub fn is_outside(&self, mark: &Mark) -> bool {
        let Mark::Number { value, .. } = *mark else { return false };
        value < 0.0 || self.maximum.is_some_and(|maximum| maximum > 0.0 && value > maximum)
    }
}

/// Such as `B`, `A+` or `C0`.
fn is_a_letter_grade(mark: &str) -> bool {
    matches!(mark.as_bytes(), [b'A'..=b'Z'] | [b'A'..=b'Z', b'+' | b'-' | b'0'])
}
