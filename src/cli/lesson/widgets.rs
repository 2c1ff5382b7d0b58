//! The parts of the page that move. Each holds all that `page.js` will show, which works nothing out.

use maud::{Markup, html};
use serde::Serialize;

use super::diagram::Diagram;
use super::page::{figure, rich};
use super::paths::Round;
use super::{Lesson, race};
use crate::cli::picture::{Diagonal, Picture, svg};
use crate::text::{Language, grouped};
use crate::{Backtracking, Colour, Direction, Kind, Square};

fn json(data: &impl Serialize) -> String {
    serde_json::to_string(data).expect("plain data has a JSON form")
}

/// Every diagonal's attacks, hidden, and a target on every square that names its two.
pub fn attacks(lesson: &Lesson<'_>, first: Square) -> Markup {
    let (board, say) = (lesson.board, lesson.language);
    let through =
        |square| Direction::BOTH.map(|direction| Diagonal::through(board, square, direction));
    let mut diagonals: Vec<Diagonal> = Vec::new();
    for diagonal in board.open_squares().flat_map(through) {
        if !diagonals.contains(&diagonal) {
            diagonals.push(diagonal);
        }
    }
    let is_open = |square| board.get(square) == Some(Kind::Open);
    let caption = |square| {
        if is_open(square) {
            lesson.attack_caption(square)
        } else {
            say.cannot_stand(lesson.name(square))
        }
    };
    let numbers =
        |square| through(square).map(|line| diagonals.iter().position(|&other| other == line));
    let layers = html! {
        @for &diagonal in &diagonals {
            g class={ "diagonal" @if !through(first).contains(&diagonal) { " off" } } { (svg::attack(board, diagonal)) }
        }
        @for square in board.squares() {
            @let [x, y] = svg::corner(square);
            rect class="target" x=(x + 1) y=(y + 1) width=(svg::CELL - 2) height=(svg::CELL - 2) role="img"
                tabindex=(if square == first { 0 } else { -1 }) aria-label=(caption(square))
                data-diagonals=[is_open(square).then(|| json(&numbers(square)))] {}
        }
    };
    html! {
        figure id="attacks" {
            (svg::draw(&Picture::of(board).with_bishops(&[first]), "group", &say.point_at_a_square(), &layers))
            figcaption { (caption(first)) }
            p class="hint screen" { (say.point_at_a_square()) }
        }
    }
}

pub fn race(lesson: &Lesson<'_>, lengths: &[String; 2]) -> Markup {
    let (board, say) = (lesson.board, lesson.language);
    let lanes = [("plain", Backtracking::Plain), ("split", Backtracking::Split)]
        .map(|(name, method)| (name, race::record(board, method)));
    let is_cut = lanes.iter().any(|(_, searches)| searches.iter().any(race::Search::is_cut));
    let veils = html! {
        g class="veil off" data-while="light" { (svg::veil(board, Colour::Light)) }
        g class="veil off" data-while="dark" { (svg::veil(board, Colour::Dark)) }
    };
    html! {
        div id="race" class="widget screen" {
            p { (rich(&say.race())) }
            div class="figures pair" {
                @for ((name, searches), length) in lanes.iter().zip(lengths) {
                    figure class="lane" id=(name) data-searches=(json(searches)) {
                        h3 { code { (name) } }
                        (svg::draw(&Picture::of(board), "img", name, &if searches[0].colour.is_some() { veils.clone() } else { html! {} }))
                        figcaption {
                            dl {
                                div { dt { (say.steps()) } dd class="steps" {} }
                                div { dt { (say.best_so_far()) } dd class="best" {} }
                            }
                            p class="length" { (rich(length)) }
                            p class="state" data-done=(say.search_done()) data-cut=(say.search_cut()) {}
                        }
                    }
                }
            }
            (controls(say, &html! {
                label class="speed" {
                    (say.speed()) " "
                    select {
                        @for speed in [2, 10, 50, 500] { option value=(speed) selected[speed == 10] { (say.steps_a_second(speed)) } }
                    }
                }
            }))
            @if is_cut { p class="hint" { (say.replay_is_cut(grouped(race::MOST_MOVES))) } }
        }
    }
}

fn controls(say: Language, more: &Markup) -> Markup {
    html! {
        div class="controls" {
            button type="button" class="start" { (say.to_start()) }
            button type="button" class="back" { (say.back()) }
            button type="button" class="play" data-play=(say.play()) data-pause=(say.pause()) { (say.play()) }
            button type="button" class="next" { (say.next()) }
            button type="button" class="end" { (say.to_end()) }
            (more)
            input type="range" min="0" value="0" aria-label=(say.position());
        }
    }
}

/// One moment of the paths. Squares are numbered from 0 in reading order.
#[derive(Serialize)]
struct Frame {
    bishops: Vec<usize>,
    /// The round whose path is drawn, and that path's squares.
    round: Option<usize>,
    path: Vec<usize>,
    caption: String,
}

fn frames(lesson: &Lesson<'_>, rounds: &[Round]) -> Vec<Frame> {
    let say = lesson.language;
    let numbers =
        |squares: &[Square]| squares.iter().map(|&square| lesson.board.index(square)).collect();
    let still = |bishops: &[Square], caption| Frame {
        bishops: numbers(bishops),
        round: None,
        path: Vec::new(),
        caption,
    };
    let Some(first) = rounds.first() else {
        return vec![still(
            lesson.solution.bishops(),
            say.a_best_placement(lesson.solution.answer()),
        )];
    };
    let mut frames = vec![still(&first.bishops, say.stuck(first.bishops.len()))];
    let mut last = Vec::new();
    for (at, round) in rounds.iter().enumerate() {
        let squares = [round.path.slides.as_flattened(), &[round.path.room]].concat();
        let moving = |bishops: &[Square], caption| Frame {
            round: Some(at),
            path: numbers(&squares),
            ..still(bishops, caption)
        };
        frames.push(moving(&round.bishops, say.a_path(at + 1, rounds.len())));
        for (bishops, caption) in round.placements().into_iter().zip(lesson.narrate(round)) {
            frames.push(moving(&bishops, caption));
            last = bishops;
        }
    }
    frames.push(still(&last, say.no_more_paths()));
    frames
}

pub fn paths(lesson: &Lesson<'_>, diagram: &Diagram, rounds: &[Round]) -> Markup {
    let (board, say, frames) = (lesson.board, lesson.language, frames(lesson, rounds));
    let bishops = rounds.first().map_or(lesson.solution.bishops(), |round| &round.bishops);
    let before = Picture::of(board).with_bishops(bishops);
    let arrows =
        html! { @for round in rounds { g class="arrows off" { (svg::arrows(&round.path)) } } };
    html! {
        div id="paths" class="widget" data-frames=(json(&frames)) {
            div class="figures pair" {
                figure { (svg::draw(&before, "img", &say.board_of_the_graph(), &arrows)) }
                div class="remote" {
                    p class="caption" aria-live="polite" { (frames[0].caption) }
                    @if !rounds.is_empty() { (controls(say, &html! {})) }
                }
                figure { (graph(lesson, diagram, bishops)) figcaption { (say.graph_lines()) } }
            }
        }
        @if let Some(round) = rounds.first() {
            div class="figures paper" {
                (figure(&Picture { path: Some(round.path.clone()), ..before }, &say.a_path(1, rounds.len())))
                (figure(&Picture::of(board).with_bishops(&round.placements().pop().unwrap_or_default()), &say.after_the_path(bishops.len() + 1)))
            }
            p class="paper" { (lesson.narrate(round).join(" ")) " " (lesson.after_the_first(rounds)) }
        }
    }
}

/// Falling diagonals on the left, rising ones on the right, and a line for each open square.
fn graph(lesson: &Lesson<'_>, diagram: &Diagram, bishops: &[Square]) -> Markup {
    const SIDES: [f64; 2] = [56.0, 264.0];
    const TALLEST: f64 = 760.0;

    // One empty row parts the two colours.
    let rows = diagram.sides.iter().map(Vec::len).max().unwrap_or(0) + 1;
    let light = diagram
        .sides
        .each_ref()
        .map(|side| side.iter().filter(|node| node.colour == Colour::Light).count());
    let first_dark = light[0].max(light[1]) + 1;
    let pitch = (TALLEST / rows as f64).min(if rows < 14 { 28.0 } else { 22.0 });
    let y = |side: usize, at: usize| {
        let row = if at < light[side] { at } else { at - light[side] + first_dark };
        ((40.0 + row as f64 * pitch) * 10.0).round() / 10.0
    };
    let height =
        (0..2).map(|side| y(side, diagram.sides[side].len() - 1)).fold(0.0, f64::max) + 14.0;
    html! {
        svg class={ "graph" @if diagram.edges.len() > 150 { " crowded" } } role="img" aria-label=(lesson.language.graph_lines())
            viewBox={ "0 0 320 " (height) } width="360" height=((height * 1.125).round())
        {
            @for (square, [left, right]) in &diagram.edges {
                path class=[bishops.contains(square).then_some("bishop")] data-square=(lesson.board.index(*square))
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
