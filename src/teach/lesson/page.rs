//! The lesson as one HTML file that needs nothing else. All text goes through `maud`'s escaping.

use maud::{DOCTYPE, Markup, PreEscaped, html};

use super::{Block, Lesson, widgets};
use crate::Kind;
use crate::locale::Locale;
use crate::teach::picture::{Picture, svg};

/// `name` is the board's file, if it has one.
pub fn write(lesson: &Lesson<'_>, name: Option<&str>) -> String {
    let (locale, board) = (lesson.locale, lesson.board);
    let sections = lesson.sections();
    let subject = format!("{} × {}", board.rows(), board.columns());
    let subject = name.map_or(subject.clone(), |name| format!("{name} · {subject}"));
    let page = html! {
        (DOCTYPE)
        html lang=(if locale == Locale::Korean { "ko" } else { "en" }) {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width, initial-scale=1";
                meta http-equiv="Content-Security-Policy"
                    content="default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline'; img-src data:";
                link rel="icon" href="data:,";
                title { (locale.lesson_title()) " · " (subject) }
                style { (PreEscaped(include_str!("page.css"))) }
            }
            body data-columns=(board.columns()) data-cell=(svg::CELL) class=[(board.columns() > 16).then_some("wide")] {
                svg class="shapes" aria-hidden="true" { (svg::shapes()) }
                header {
                    h1 { (locale.lesson_title()) }
                    p class="subject" { (subject) }
                    nav { ol {
                        @for (section, number) in sections.iter().zip(1..) {
                            li { a href={ "#part-" (number) } { (section.title) } }
                        }
                    } }
                }
                main {
                    @for (section, number) in sections.iter().zip(1..) {
                        section id={ "part-" (number) } {
                            h2 { span class="number" { (number) } " " (section.title) }
                            @for part in &section.blocks { (block(lesson, part)) }
                        }
                    }
                }
                script type="module" { (PreEscaped(include_str!("page.js"))) }
            }
        }
    };
    page.into_string() + "\n"
}

fn block(lesson: &Lesson<'_>, block: &Block<'_>) -> Markup {
    html! {
        @match block {
            Block::Text(text) => p { (rich(text)) },
            Block::Point(text) => p class="point" { (rich(text)) },
            Block::Code(code) => pre { code { (code) } },
            Block::Figures(figures) => div class="figures" {
                @for (picture, caption) in figures { (figure(picture, caption)) }
            },
            Block::Table(rows) => table {
                thead { tr { @for cell in &rows[0] { th scope="col" { (cell) } } } }
                tbody {
                    @for [name, bound, steps] in &rows[1..] {
                        tr { th scope="row" { (rich(name)) } td { (rich(bound)) } td { (rich(steps)) } }
                    }
                }
            },
            Block::Key => ul class="key" {
                @for (kind, name) in lesson.kinds() { li { (swatch(kind)) (name) } }
            },
            Block::Attacks(square) => (widgets::attacks(lesson, *square)),
            Block::Race(lengths) => (widgets::race(lesson, lengths)),
            Block::Paths(diagram, rounds) => (widgets::paths(lesson, diagram, rounds)),
        }
    }
}

pub fn figure(picture: &Picture<'_>, caption: &str) -> Markup {
    html! {
        figure {
            (svg::draw(picture, "img", &caption.replace('`', ""), &html! {}))
            figcaption { (rich(caption)) }
        }
    }
}

/// A light and a dark square of one kind.
fn swatch(kind: Kind) -> Markup {
    let board = crate::Board::from_fn(1, 2, |_| kind).expect("two squares make a board");
    html! { svg viewBox={ "0 0 " (2 * svg::CELL) " " (svg::CELL) } aria-hidden="true" { (svg::ground(&Picture::of(&board))) } }
}

/// A text with its `code` and its powers marked up.
pub fn rich(text: &str) -> Markup {
    html! {
        @for (at, piece) in text.split('`').enumerate() {
            @if at % 2 == 1 {
                code { (piece) }
            } @else {
                @for (at, piece) in piece.split('^').enumerate() {
                    @let rest = if at == 0 { piece } else { piece.trim_start_matches(|symbol: char| symbol.is_ascii_digit()) };
                    @if at > 0 { sup { (piece[..piece.len() - rest.len()]) } }
                    (rest)
                }
            }
        }
    }
}
