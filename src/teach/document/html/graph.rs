//! A [`Diagram`] as SVG.

use maud::{Markup, html};

use crate::Colour;
use crate::teach::picture::Picture;
use crate::teach::picture::diagram::Diagram;

/// Falling diagonals on the left, rising ones on the right, and a line for each open square.
pub fn draw(diagram: &Diagram, picture: &Picture, label: &str, is_shown: bool) -> Markup {
    const SIDES: [f64; 2] = [56.0, 264.0];
    const TALLEST: f64 = 760.0;

    // One empty row parts the two colours.
    let rows = diagram.sides.iter().map(Vec::len).max().unwrap_or(0) + 1;
    let light = diagram
        .sides
        .each_ref()
        .map(|side| side.iter().filter(|node| node.colour == Colour::Light).count());
    let first_dark = light[0].max(light[1]) + usize::from(light != [0, 0]);
    let pitch = (TALLEST / rows as f64).min(if rows < 14 { 28.0 } else { 22.0 });
    let y = |side: usize, at: usize| {
        let row = if at < light[side] { at } else { at - light[side] + first_dark };
        ((40.0 + row as f64 * pitch) * 10.0).round() / 10.0
    };
    let height =
        (0..2).map(|side| y(side, diagram.sides[side].len() - 1)).fold(0.0, f64::max) + 14.0;
    html! {
        svg class={ "graph" @if diagram.edges.len() > 150 { " crowded" } @if !is_shown { " off" } } role="img" aria-label=(label)
            viewBox={ "0 0 320 " (height) } width="360" height=((height * 1.125).round())
        {
            @for (square, [left, right]) in &diagram.edges {
                path class=[picture.bishops.contains(square).then_some("bishop")] data-square=(picture.board.index(*square))
                    d={ "M" (SIDES[0]) " " (y(0, *left)) "L" (SIDES[1]) " " (y(1, *right)) } {}
            }
            @for (side, (title, anchor, aside)) in [("r − c", "end", -13.0), ("r + c", "start", 13.0)].into_iter().enumerate() {
                text class="side" x=(SIDES[side]) y="18" { (title) }
                @for (at, node) in diagram.sides[side].iter().enumerate() {
                    circle class=[(node.colour == Colour::Dark).then_some("dark")] cx=(SIDES[side]) cy=(y(side, at)) r=((pitch / 3.0).min(7.0)) {}
                    // Names too small to read are left out.
                    @if pitch >= 10.0 {
                        text x=(SIDES[side] + aside) y=(y(side, at)) dy=".35em" font-size=(pitch.min(15.0).floor()) text-anchor=(anchor) {
                            (node.name.replace('-', "−"))
                        }
                    }
                }
            }
        }
    }
}
