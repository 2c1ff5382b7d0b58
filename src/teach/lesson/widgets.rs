//! The parts of the page that move. Each holds all that `page.js` will show, which works nothing out.

use maud::{Markup, html};
use serde::Serialize;

use super::diagram::Diagram;
use super::page::{figure, rich};
use super::paths::Round;
use super::{Lesson, graph, race};
use crate::cli::json;
use crate::locale::{Locale, grouped};
use crate::teach::picture::{Diagonal, Picture, svg};
use crate::{Backtracking, Colour, Kind, Square};

/// Every diagonal's attacks, hidden, and a target on every square that names its two.
pub fn attacks(lesson: &Lesson<'_>, first: Square) -> Markup {
    let (board, locale) = (lesson.board, lesson.locale);
    let through = |square| Diagonal::both(board, square);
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
            locale.cannot_stand(lesson.name(square))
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
                data-diagonals=[is_open(square).then(|| json::text(&numbers(square)))] {}
        }
    };
    html! {
        figure id="attacks" {
            (svg::draw(&Picture::of(board).with_bishops(&[first]), "group", &locale.point_at_a_square(), &layers))
            figcaption { (caption(first)) }
            p class="hint screen" { (locale.point_at_a_square()) }
        }
    }
}

pub fn race(lesson: &Lesson<'_>, lengths: &[String; 2]) -> Markup {
    let (board, locale) = (lesson.board, lesson.locale);
    let lanes = [("plain", Backtracking::Plain), ("split", Backtracking::Split)]
        .map(|(name, method)| (name, race::record(board, method)));
    let is_cut = lanes.iter().any(|(_, searches)| searches.iter().any(race::Search::is_cut));
    let veils = html! {
        g class="veil off" data-while="light" { (svg::veil(board, Colour::Light)) }
        g class="veil off" data-while="dark" { (svg::veil(board, Colour::Dark)) }
    };
    html! {
        div id="race" class="widget screen" {
            p { (rich(&locale.race())) }
            div class="figures pair" {
                @for ((name, searches), length) in lanes.iter().zip(lengths) {
                    figure class="lane" id=(name) data-searches=(json::text(searches)) {
                        h3 { code { (name) } }
                        (svg::draw(&Picture::of(board), "img", name, &if searches[0].colour.is_some() { veils.clone() } else { html! {} }))
                        figcaption {
                            dl {
                                div { dt { (locale.steps()) } dd class="steps" {} }
                                div { dt { (locale.best_so_far()) } dd class="best" {} }
                            }
                            p class="length" { (rich(length)) }
                            p class="state" data-done=(locale.search_done()) data-cut=(locale.search_cut()) {}
                        }
                    }
                }
            }
            (controls(locale, &html! {
                label class="speed" {
                    (locale.speed()) " "
                    select {
                        @for speed in [2, 10, 50, 500] { option value=(speed) selected[speed == 10] { (locale.steps_a_second(speed)) } }
                    }
                }
            }))
            @if is_cut { p class="hint" { (locale.replay_is_cut(grouped(race::MOST_MOVES))) } }
        }
    }
}

fn controls(locale: Locale, more: &Markup) -> Markup {
    html! {
        div class="controls" {
            button type="button" class="start" { (locale.to_start()) }
            button type="button" class="back" { (locale.back()) }
            button type="button" class="play" data-play=(locale.play()) data-pause=(locale.pause()) { (locale.play()) }
            button type="button" class="next" { (locale.next()) }
            button type="button" class="end" { (locale.to_end()) }
            (more)
            input type="range" min="0" value="0" aria-label=(locale.position());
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
    let locale = lesson.locale;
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
            locale.a_best_placement(lesson.solution.answer()),
        )];
    };
    let mut frames = vec![still(&first.bishops, locale.stuck(first.bishops.len()))];
    let mut last = Vec::new();
    for (at, round) in rounds.iter().enumerate() {
        let squares = [round.path.slides.as_flattened(), &[round.path.room]].concat();
        let moving = |bishops: &[Square], caption| Frame {
            round: Some(at),
            path: numbers(&squares),
            ..still(bishops, caption)
        };
        frames.push(moving(&round.bishops, locale.a_path(at + 1, rounds.len())));
        for (bishops, caption) in round.placements().into_iter().zip(lesson.narrate(round)) {
            frames.push(moving(&bishops, caption));
            last = bishops;
        }
    }
    frames.push(still(&last, locale.no_more_paths()));
    frames
}

pub fn paths(lesson: &Lesson<'_>, diagram: &Diagram, rounds: &[Round]) -> Markup {
    let (board, locale, frames) = (lesson.board, lesson.locale, frames(lesson, rounds));
    let bishops = rounds.first().map_or(lesson.solution.bishops(), |round| &round.bishops);
    let before = Picture::of(board).with_bishops(bishops);
    let arrows =
        html! { @for round in rounds { g class="arrows off" { (svg::arrows(&round.path)) } } };
    html! {
        div id="paths" class="widget" data-frames=(json::text(&frames)) {
            div class="figures pair" {
                figure { (svg::draw(&before, "img", &locale.board_of_the_graph(), &arrows)) }
                div class="remote" {
                    p class="caption" aria-live="polite" { (frames[0].caption) }
                    @if !rounds.is_empty() { (controls(locale, &html! {})) }
                }
                figure { (graph::draw(lesson, diagram, bishops)) figcaption { (locale.graph_lines()) } }
            }
        }
        @if let Some(round) = rounds.first() {
            div class="figures paper" {
                (figure(&Picture { path: Some(round.path.clone()), ..before }, &locale.a_path(1, rounds.len())))
                (figure(&Picture::of(board).with_bishops(&round.placements().pop().unwrap_or_default()), &locale.after_the_path(bishops.len() + 1)))
            }
            p class="paper" { (lesson.narrate(round).join(" ")) " " (lesson.after_the_first(rounds)) }
        }
    }
}
