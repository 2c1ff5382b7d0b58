//! A board as a short word for an address, such as `2x3-a7`. Shared links must keep working.
//!
//! After the rows and columns, each digit in base 27 holds three squares in reading order, the
//! first in its lowest place in base 3.

use crate::{Board, Kind, Square};

/// Each kind stands at its value.
const KINDS: [Kind; 3] = [Kind::Closed, Kind::Open, Kind::Wall];

pub fn encode(board: &Board) -> String {
    let value = |square: Square| KINDS.iter().position(|&kind| board.get(square) == Some(kind));
    let values: Vec<usize> = board.squares().filter_map(value).collect();
    let digit = |three: &[usize]| {
        char::from_digit(three.iter().rfold(0, |sum, value| 3 * sum + value) as u32, 27)
    };
    let digits: String = values.chunks(3).filter_map(digit).collect();
    format!("{}x{}-{digits}", board.rows(), board.columns())
}

/// Takes only what [`encode`] gives, so a link that was cut short is no board.
pub fn decode(word: &str) -> Option<Board> {
    let (size, digits) = word.split_once('-')?;
    let (rows, columns) = size.split_once('x')?;
    let (rows, columns) = (rows.parse().ok()?, columns.parse().ok()?);
    if !super::fits(rows, columns) {
        return None;
    }
    let digits = digits.chars().filter_map(|digit| digit.to_digit(27));
    let mut values = digits.flat_map(|digit| [digit % 3, digit / 3 % 3, digit / 9]);
    let board = Board::from_fn(rows, columns, |_| KINDS[values.next().unwrap_or(0) as usize]);
    board.ok().filter(|board| encode(board) == word)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::random::Chances;

    #[test]
    fn a_link_keeps_its_meaning() {
        assert_eq!(decode("2x3-a7"), "101\n1*0".parse().ok());
    }

    #[test]
    fn every_size_comes_back() {
        for (rows, columns) in (1..=32).flat_map(|rows| [(rows, 1), (rows, rows), (2, rows)]) {
            let board = Board::random(rows, columns, Chances { open: 0.5, walls: 0.3 }, 1).unwrap();
            assert_eq!(decode(&encode(&board)), Some(board));
        }
    }

    #[test]
    fn a_damaged_link_is_no_board() {
        let large = format!("33x1-{}", "0".repeat(11));
        for word in ["", "2x3", "2x3-a", "2x3-a70", "2x3-az", "2x3-a칸", "1x1-3", "0x0-", &large] {
            assert_eq!(decode(word), None, "{word}");
        }
    }
}
