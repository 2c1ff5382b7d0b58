//! The lesson as text.

use super::picture::draw;
use crate::cli::terminal::layout::{self, BOLD, indent, paragraph, side_by_side};
use crate::teach::lesson::diagram::Diagram;
use crate::teach::lesson::paths::Round;
use crate::teach::lesson::{Block, Lesson};
use crate::teach::picture::Picture;
use crate::{Kind, Square};

/// Two captions of this width fit side by side.
const CAPTION: usize = 36;

pub fn write(lesson: &Lesson<'_>) -> String {
    let mut groups = Vec::new();
    for (section, number) in lesson.sections().into_iter().zip(1..) {
        let title = format!("{number}. {}", section.title);
        groups.push(vec![format!("{BOLD}{title}{BOLD:#}"), "=".repeat(layout::width(&title))]);
        groups.extend(section.blocks.iter().map(|block| lines(lesson, block)));
    }
    groups.push(paragraph(&lesson.locale.see_the_page()));
    layout::join(&groups)
}

fn lines(lesson: &Lesson<'_>, block: &Block<'_>) -> Vec<String> {
    match block {
        Block::Text(text) => paragraph(text),
        Block::Point(text) => {
            layout::wrap(text, 77).iter().map(|line| format!("| {BOLD}{line}{BOLD:#}")).collect()
        }
        Block::Code(code) => indent(indent(code.lines())),
        Block::Figures(figures) => {
            let width = if figures.len() == 1 { 2 * CAPTION } else { CAPTION };
            let mut lines = side_by_side(
                &figures
                    .iter()
                    .map(|(picture, caption)| figure(picture, caption, width))
                    .collect::<Vec<_>>(),
            );
            if figures.iter().any(|(picture, _)| !picture.cover.is_empty()) {
                lines.extend(indent(layout::wrap(&lesson.locale.cover_symbols(), width)));
            }
            lines
        }
        Block::Table(rows) => indent(layout::table(rows)),
        Block::Key => key(lesson),
        &Block::Attacks(square) => {
            let picture = Picture { attacker: Some(square), ..Picture::of(lesson.board) };
            indent(figure(&picture, &lesson.attack_caption(square), 2 * CAPTION))
        }
        Block::Race(_) => Vec::new(),
        Block::Paths(diagram, rounds) => paths(lesson, diagram, rounds),
    }
}

fn figure(picture: &Picture<'_>, caption: &str, width: usize) -> Vec<String> {
    [draw(picture), vec![String::new()], layout::wrap(caption, width)].concat()
}

fn key(lesson: &Lesson<'_>) -> Vec<String> {
    let symbol = |kind| match kind {
        Kind::Open => '.',
        Kind::Closed => '#',
        Kind::Wall => '*',
    };
    let kinds: Vec<String> =
        lesson.kinds().iter().map(|(kind, name)| format!("{} {name}", symbol(*kind))).collect();
    indent([
        kinds.join("   "),
        format!("B {}   x {}", lesson.locale.bishop(), lesson.locale.attacked()),
    ])
}

/// The first path in full, and a word on the others.
fn paths(lesson: &Lesson<'_>, diagram: &Diagram, rounds: &[Round]) -> Vec<String> {
    let locale = lesson.locale;
    let bishops = rounds.first().map_or(lesson.solution.bishops(), |round| &round.bishops);
    let before = Picture::of(lesson.board).with_bishops(bishops);
    let caption = if rounds.is_empty() {
        locale.a_best_placement(bishops.len())
    } else {
        locale.stuck(bishops.len())
    };
    let beside = [
        graph(diagram, bishops),
        vec![String::new()],
        layout::wrap(&locale.graph_symbols(), CAPTION),
    ]
    .concat();
    let mut groups = vec![side_by_side(&[figure(&before, &caption, CAPTION), beside])];

    if let Some(round) = rounds.first() {
        let path = Picture { path: Some(round.path.clone()), ..before };
        let after =
            Picture::of(lesson.board).with_bishops(&round.placements().pop().unwrap_or_default());
        let figures = [
            figure(&path, &locale.path_symbols(), CAPTION),
            figure(&after, &locale.after_the_path(bishops.len() + 1), CAPTION),
        ];
        groups.push(side_by_side(&figures));
        groups
            .push(lesson.narrate(round).iter().flat_map(|sentence| paragraph(sentence)).collect());
        groups.push(paragraph(&lesson.after_the_first(rounds)));
    }
    groups.join(&String::new())
}

/// Each falling diagonal, and the rising ones that it is joined to.
fn graph(diagram: &Diagram, bishops: &[Square]) -> Vec<String> {
    let [falling, rising] = &diagram.sides;
    let line = |(at, node): (usize, &crate::teach::lesson::diagram::Node)| {
        let joined =
            diagram.edges.iter().filter(|(_, ends)| ends[0] == at).map(|(square, ends)| {
                let name = &rising[ends[1]].name;
                if bishops.contains(square) {
                    format!(" {BOLD}[{name}]{BOLD:#}")
                } else {
                    format!(" {name}")
                }
            });
        format!("{:>5} --{}", node.name, joined.collect::<String>())
    };
    [format!("{BOLD}r - c    r + c{BOLD:#}")]
        .into_iter()
        .chain(falling.iter().enumerate().map(line))
        .collect()
}
