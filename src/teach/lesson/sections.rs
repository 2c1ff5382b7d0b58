//! What the six sections of the lesson say and show.

use super::cost::{self, Cost, figure};
use super::diagram::Diagram;
use super::{Block, Lesson, Section, paths};
use crate::diagonals::Graph;
use crate::teach::picture::{Diagonal, Picture};
use crate::{Colour, Direction, Square};

impl<'a> Lesson<'a> {
    pub fn sections(&self) -> [Section<'a>; 6] {
        let costs = Colour::BOTH.map(|colour| Cost::of(self.board, colour));
        [
            self.rule(),
            self.best(),
            self.place_or_skip(&costs),
            self.two_colours(&costs),
            self.diagonals(),
            self.cover(),
        ]
    }

    fn best_picture(&self) -> Picture<'a> {
        Picture::of(self.board).with_bishops(self.solution.bishops())
    }

    fn rule(&self) -> Section<'a> {
        let locale = self.locale;
        let mut blocks = vec![Block::Text(locale.rule())];
        blocks.extend(self.board.has_walls().then(|| Block::Text(locale.rule_of_walls())));
        blocks.push(match self.board.open_squares().max_by_key(|&square| self.interest(square)) {
            Some(square) => Block::Attacks(square),
            None => Block::Figures(vec![(Picture::of(self.board), locale.no_open_square())]),
        });
        let in_code = if self.board.has_walls() {
            locale.rule_in_code_with_walls()
        } else {
            locale.rule_in_code()
        };
        blocks.extend([
            Block::Key,
            Block::Text(in_code),
            Block::Code("abs(r1 - r2) == abs(c1 - c2)"),
        ]);
        Section { title: locale.rule_title(), blocks }
    }

    /// How well a bishop here shows the rule: best if its attack passes through a closed square,
    /// and stops at a wall.
    fn interest(&self, square: Square) -> (usize, usize) {
        let lines = Diagonal::both(self.board, square);
        let passes_through = |line: &Diagonal| {
            let rows: Vec<usize> = line.open_squares(self.board).map(|open| open.row).collect();
            rows.windows(2).any(|pair| pair[1] - pair[0] > 1)
        };
        let is_inside = |at: Square| {
            (1..self.board.rows() - 1).contains(&at.row)
                && (1..self.board.columns() - 1).contains(&at.column)
        };
        let meets_a_wall = |line: &Diagonal| is_inside(line.top) || is_inside(line.bottom);
        let points = usize::from(lines.iter().any(passes_through))
            + usize::from(lines.iter().any(meets_a_wall));
        (points, self.attacked_from(square))
    }

    fn best(&self) -> Section<'a> {
        let (locale, board, answer) = (self.locale, self.board, self.solution.answer());
        let figures = vec![
            (
                Picture::of(board),
                locale.the_board(board.rows(), board.columns(), board.open_count()),
            ),
            (self.best_picture(), locale.a_best_placement(answer)),
        ];
        Section {
            title: locale.best_title(),
            blocks: vec![Block::Text(locale.best(answer)), Block::Figures(figures)],
        }
    }

    fn place_or_skip(&self, [light, dark]: &[Cost; 2]) -> Section<'a> {
        const CODE: &str = "\
def most(i):
    if i == len(squares):
        return 0
    best = 0
    if is_safe(squares[i]):
        place(squares[i])
        best = 1 + most(i + 1)
        lift(squares[i])
    return max(best, most(i + 1))";

        let (locale, open) = (self.locale, light.open + dark.open);
        let point = match light.steps.as_ref().zip(dark.steps.as_ref()) {
            Some((light, dark)) => locale.bound_and_steps(open, figure(&(light * dark), locale)),
            None => locale.bound_only(open),
        };
        let blocks = vec![
            Block::Text(locale.place_or_skip()),
            Block::Code(CODE),
            Block::Text(locale.doubling(open)),
            Block::Point(point),
        ];
        Section { title: locale.place_or_skip_title(), blocks }
    }

    fn two_colours(&self, costs @ [light, dark]: &[Cost; 2]) -> Section<'a> {
        let locale = self.locale;
        let names = [locale.light(), locale.dark()];
        let answers = Colour::BOTH.map(|colour| self.solution.answer_on(Some(colour)));
        let steps =
            costs.each_ref().map(|cost| cost.steps.as_ref().map(|steps| figure(steps, locale)));
        let figure_of = |side: usize| {
            let picture = Picture { colour: Some(Colour::BOTH[side]), ..self.best_picture() };
            (picture, locale.one_colour(&names[side], costs[side].open, answers[side]))
        };

        let (a, b) = (light.open, dark.open);
        let both = light.steps.as_ref().zip(dark.steps.as_ref());
        let totals = both.map(|(light, dark)| [light * dark, light + dark]);
        let worked = |method: usize, sign: char| {
            let ((light, dark), total) = both.zip(totals.as_ref().map(|totals| &totals[method]))?;
            let sum = format!("{} {sign} {} = ", figure(light, locale), figure(dark, locale));
            Some(
                if cost::is_short(light) && cost::is_short(dark) { sum } else { String::new() }
                    + &figure(total, locale),
            )
        };
        let row = |name, bound, steps: Option<String>| {
            [name, bound, steps.unwrap_or_else(|| locale.not_counted())]
        };
        let table = vec![
            [locale.search(), locale.bound(), locale.true_steps()],
            row(locale.light(), format!("2^{a}"), steps[0].clone()),
            row(locale.dark(), format!("2^{b}"), steps[1].clone()),
            row("`plain`".to_owned(), format!("2^{a} × 2^{b} = 2^{}", a + b), worked(0, '×')),
            row("`split`".to_owned(), format!("2^{a} + 2^{b}"), worked(1, '+')),
        ];
        let lengths = match &totals {
            Some(totals) => totals.each_ref().map(|total| locale.of_steps(figure(total, locale))),
            None => [format!("2^{}", a + b), format!("2^{a} + 2^{b}")]
                .map(|bound| locale.of_at_most(bound)),
        };

        let mut blocks = vec![
            Block::Text(locale.two_colours()),
            Block::Figures(vec![figure_of(0), figure_of(1)]),
            Block::Text(locale.answers_add(answers[0], answers[1], self.solution.answer())),
            Block::Text(locale.why_split()),
            Block::Table(table),
        ];
        blocks.extend(both.is_none().then(|| Block::Text(locale.too_long_to_count())));
        let is_the_open_ten = self.board.rows() == 10 && self.board.area() == 100 && a + b == 100;
        blocks.extend(is_the_open_ten.then(|| Block::Text(locale.often_misquoted())));
        blocks.extend((a.min(b) == 0).then(|| Block::Text(locale.nothing_to_split())));
        blocks.extend([Block::Point(locale.costs_add()), Block::Race(lengths)]);
        Section { title: locale.two_colours_title(), blocks }
    }

    fn diagonals(&self) -> Section<'a> {
        let locale = self.locale;
        let numbered = |direction| Picture { numbers: Some(direction), ..Picture::of(self.board) };
        let figures = vec![
            (numbered(Direction::Falling), locale.falling_numbers()),
            (numbered(Direction::Rising), locale.rising_numbers()),
        ];
        let mut blocks = vec![Block::Text(locale.numbers_name_diagonals())];
        blocks.extend(self.board.has_walls().then(|| Block::Text(locale.walls_cut_diagonals())));
        blocks.extend([Block::Figures(figures), Block::Text(locale.the_graph())]);

        let graph = Graph::new(self.board, None);
        let rounds = paths::rounds(&graph, self.solution.answer());
        if self.solution.answer() == 0 {
            blocks.push(Block::Text(locale.empty_graph()));
        } else {
            let text =
                if rounds.is_empty() { locale.none_stuck() } else { locale.alternating_path() };
            blocks.extend([Block::Text(text), Block::Paths(Diagram::new(&graph), rounds)]);
        }
        Section { title: locale.diagonals_title(), blocks }
    }

    fn cover(&self) -> Section<'a> {
        let (locale, cover, answer) = (self.locale, self.solution.cover(), self.solution.answer());
        let figure = (
            self.best_picture().with_cover(cover),
            locale.the_cover(cover.falling().len(), cover.rising().len()),
        );
        let blocks = if answer == 0 {
            vec![Block::Point(locale.empty_cover())]
        } else {
            vec![
                Block::Text(locale.cover()),
                Block::Figures(vec![figure]),
                Block::Point(locale.proved(answer)),
            ]
        };
        Section { title: locale.cover_title(), blocks }
    }
}
