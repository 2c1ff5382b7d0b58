//! Pasted text as a board, with all that the reader says of it in the learner's language.

use serde::Serialize;

use super::LONGEST_SIDE;
use crate::locale::{Locale, Localize};
use crate::read::error::{Fault, Hint, NoteKind, Reason};
use crate::teach::document::printable;
use crate::{Board, Note, ReadError, Reader};

// The reader's own words for the first two name the command's options.
texts! {
    choose_a_format() { "if this is not a grid, choose its format", "격자 형식이 아니라면 입력 형식을 바꿔 보세요" }
    hash_is_closed() {
        "read `#` as a closed square, which attacks pass through",
        "`#` 기호를 놓을 수 없는 칸으로 읽었습니다(공격은 통과합니다)"
    }
    use_the_command() {
        "the `bishops` command takes larger boards",
        "더 큰 체스판은 `bishops` 명령으로 풀 수 있습니다"
    }
}

/// Why the text is no board to play with. `Backticks` mark code.
#[derive(Debug, Default, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Refusal {
    message: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    place: Option<Excerpt>,
    #[serde(skip_serializing_if = "Option::is_none")]
    hint: Option<String>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
struct Excerpt {
    line: usize,
    column: usize,
    before: String,
    after: String,
    expected: String,
}

/// The reader's only board, with its notes.
pub fn read(reader: Reader, locale: Locale) -> Result<(Board, Vec<String>), Box<Refusal>> {
    let mut reader = reader.longest_side(LONGEST_SIDE);
    let board = reader.only_board().map_err(|error| refusal(error, locale))?;
    let words = |Note(note)| match note {
        NoteKind::HashIsClosed => locale.hash_is_closed(),
        _ => note.localize(locale),
    };
    Ok((board, reader.take_notes().into_iter().map(words).collect()))
}

fn refusal(error: ReadError, locale: Locale) -> Refusal {
    let Fault { cause, place, hint } = *error.0;
    Refusal {
        message: cause.localize(locale),
        place: place.map(|place| Excerpt {
            line: place.line,
            column: place.column,
            before: printable(&place.before),
            after: printable(&place.after),
            expected: cause.expected(locale),
        }),
        hint: match hint {
            Some(Hint::OtherFormat) => Some(locale.choose_a_format()),
            Some(hint) => Some(hint.localize(locale)),
            None => matches!(cause, Reason::LongSide { .. }).then(|| locale.use_the_command()),
        },
    }
}
