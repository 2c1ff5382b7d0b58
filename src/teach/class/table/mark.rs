//! A mark as the teacher saw it, whether they typed it on the page or into a spreadsheet.

use std::sync::LazyLock;

use regex_lite::Regex;
use unicode_normalization::UnicodeNormalization;

use super::cell::Cell;
use crate::teach::class::regex;

static DECIMAL: LazyLock<Regex> =
    LazyLock::new(|| regex(r"^[-+]?(\d{1,12}(\.\d{0,12})?|\.\d{1,12})$"));

/// What a number format holds besides its digits: quoted text, a colour, or an escaped letter.
static DECORATION: LazyLock<Regex> = LazyLock::new(|| regex(r#""[^"]*"|\[[^\]]*\]|[\\_*]."#));

/// A number with no format is rounded to as many decimals as Moodle keeps.
const USUAL_DECIMALS: Decimals = Decimals { least: 0, most: 5 };

#[derive(Clone, Debug, PartialEq)]
pub enum Mark {
    /// With as many decimals as were shown.
    Number {
        value: f64,
        decimals: usize,
    },
    Text(String),
    /// An error such as `#N/A`, or a date, as Excel makes of 8/10.
    Unusable,
}

#[derive(Clone, Copy)]
struct Decimals {
    least: usize,
    most: usize,
}

impl Mark {
    pub fn of(cell: &Cell) -> Self {
        match cell {
            Cell::Number(number) => rounded(*number, USUAL_DECIMALS),
            Cell::Formatted { number, format } => formatted(*number, format),
            Cell::Text(text) => typed(text),
            Cell::Truth(_) => Self::Text(cell.to_string()),
        }
    }

    /// `None` if it is unusable.
    pub fn shown(&self) -> Option<String> {
        match self {
            Self::Number { value, decimals } => Some(format!("{value:.decimals$}")),
            Self::Text(text) => Some(text.clone()),
            Self::Unusable => None,
        }
    }
}

fn typed(text: &str) -> Mark {
    // A Korean keyboard may give wide digits.
    let plain: String = text.trim().nfkc().collect();
    if DECIMAL.is_match(&plain)
        && let Ok(value) = plain.parse()
    {
        let decimals = plain.split_once('.').map_or(0, |(_, decimals)| decimals.len());
        return Mark::Number { value, decimals };
    }
    if text.starts_with('#') { Mark::Unusable } else { Mark::Text(text.trim().to_owned()) }
}

/// `format` is in Excel's notation, such as `0.0` or `0%`.
fn formatted(number: f64, format: &str) -> Mark {
    let digits = DECORATION.replace_all(format, "");
    let digits = digits.split(';').next().unwrap_or_default();
    if digits.to_lowercase().contains("general") || digits == "@" {
        return rounded(number, USUAL_DECIMALS);
    }
    let is_a_date_or_fraction = digits.contains(['d', 'y', 'm', 'h', 'D', 'Y', 'M', 'H', '/']);
    if is_a_date_or_fraction || !digits.contains(['0', '#']) {
        return Mark::Unusable;
    }
    let places = digits.split_once('.').map_or("", |(_, places)| places);
    let decimals = Decimals {
        least: places.matches('0').count(),
        most: places.matches(['0', '#', '?']).count(),
    };
    if digits.contains('%') {
        return Mark::Text(rounded(100.0 * number, decimals).shown().unwrap_or_default() + "%");
    }
    rounded(number, decimals)
}

fn rounded(number: f64, Decimals { least, most }: Decimals) -> Mark {
    let scale = 10f64.powi(most as i32);
    // A spreadsheet keeps 15 digits, so it takes 2.675 for a half, and rounds that away from zero.
    let scaled: f64 = format!("{:.14e}", number * scale).parse().unwrap_or(number * scale);
    // Adding zero takes the sign off a negative zero.
    let value = scaled.round() / scale + 0.0;
    let needed = value.to_string().split_once('.').map_or(0, |(_, decimals)| decimals.len());
    Mark::Number { value, decimals: needed.clamp(least, most) }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_mark_is_what_the_spreadsheet_showed() {
        for (number, format, shown) in [
            (60.0 / 7.0, "0", Some("9")),
            (60.0 / 7.0, "0.0_);[Red]\\(0.0\\)", Some("8.6")),
            (60.0 / 7.0, "General", Some("8.57143")),
            (8.5, "0\"점.\"", Some("9")),
            (6.5, "#,##0.00", Some("6.50")),
            (6.5, "0.##", Some("6.5")),
            (2.675, "0.00", Some("2.68")),
            (-0.2, "0", Some("0")),
            (0.85, "0%", Some("85%")),
            (46244.0, "m/d", None),
            (46244.0, "mm\"월\"\\ dd\"일\"", None),
            (0.8, "# ?/?", None),
        ] {
            let cell = Cell::Formatted { number, format: format.to_owned() };
            assert_eq!(Mark::of(&cell).shown().as_deref(), shown, "{format}");
        }
    }

    #[test]
    fn typed_digits_are_a_number() {
        assert_eq!(typed("6.50"), Mark::Number { value: 6.5, decimals: 2 });
        assert_eq!(typed(" １０ "), Mark::Number { value: 10.0, decimals: 0 });
        for text in ["A+", "8/10", "5점", "1e3", "NaN"] {
            assert_eq!(typed(text), Mark::Text(text.to_owned()));
        }
    }
}
