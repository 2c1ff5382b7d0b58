//! A placement that a learner makes by hand, and how far it can still grow.

use maud::html;

use crate::teach::picture::{Diagonal, Path, Picture, svg};
use crate::{Board, Kind, Square, VerifyError};

pub struct Attempt {
    picture: Picture,
    /// As many more bishops as fit beside the learner's.
    pub rest: Vec<Square>,
}

impl Attempt {
    /// `bishops` are in the order in which they were placed.
    pub fn new(board: &Board, bishops: &[Square]) -> Result<Self, VerifyError> {
        crate::verify_placement(board, bishops)?;
        let lines = bishops.iter().flat_map(|&bishop| Diagonal::both(board, bishop));
        let attacked: Vec<Square> = lines.flat_map(|line| line.open_squares(board)).collect();
        let free = super::painted(board, &attacked, Kind::Closed);
        let rest = crate::solve(&free).bishops().to_vec();
        Ok(Self { picture: Picture::of(board).with_bishops(bishops), rest })
    }

    /// A bishop that attacks this open square.
    pub fn attacker_of(&self, square: Square) -> Option<Square> {
        let Picture { board, bishops, .. } = &self.picture;
        let attacks = |&bishop: &Square| {
            matches!(
                crate::verify_placement(board, &[bishop, square]),
                Err(VerifyError::Attack { .. })
            )
        };
        bishops.iter().copied().find(attacks)
    }

    /// Every bishop's attacks, the newest's or else the `culprit`'s in full, and a plus on `hint`.
    pub fn draw(&self, label: &str, culprit: Option<Square>, hint: Option<Square>) -> String {
        let Picture { board, bishops, .. } = &self.picture;
        let newest = bishops.last().filter(|_| culprit.is_none());
        let attacks = |bishop: &Square| {
            html! { @for line in Diagonal::both(board, *bishop) { (svg::attack(board, line)) } }
        };
        let layers = html! {
            g class="attacks" opacity="0.45" { @for bishop in bishops { (attacks(bishop)) } }
            @if let Some(bishop) = newest { (attacks(bishop)) }
        };
        let path = hint.map(|room| Path { slides: Vec::new(), room });
        let picture = Picture { attacker: culprit, path, ..self.picture.clone() };
        svg::draw(&picture, "img", label, &layers).into_string()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const CENTRE: Square = Square::new(1, 1);
    const CORNER: Square = Square::new(0, 0);
    const FAR_CORNER: Square = Square::new(2, 2);

    fn attempt(board: &str, bishop: Square) -> Attempt {
        Attempt::new(&board.parse().unwrap(), &[bishop]).unwrap()
    }

    #[test]
    fn a_bishop_in_the_centre_leaves_less_room_than_one_in_a_corner() {
        assert_eq!(attempt("101\n010\n101", CENTRE).rest.len(), 0);
        assert_eq!(attempt("101\n010\n101", CORNER).rest.len(), 1);
    }

    #[test]
    fn only_a_wall_stops_an_attack() {
        assert_eq!(attempt("100\n000\n001", CORNER).attacker_of(FAR_CORNER), Some(CORNER));
        let walled = attempt("100\n0*0\n001", CORNER);
        assert_eq!((walled.attacker_of(FAR_CORNER), walled.rest), (None, vec![FAR_CORNER]));
    }
}
