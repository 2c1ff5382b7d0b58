//! The judging logic, on programs that are only closures. Their time is claimed, not spent.

use std::io;
use std::time::Duration;

use super::boards::{self, only, size};
use super::mistakes::Tendency;
use super::shrink::{Counterexample, Smallness};
use super::{Cause, End, Exit, Finding, Run, Runner, Session, Verdict, examine};
use crate::solve::answer;
use crate::{Board, Colour, Counter, Square};

const LIMIT: Duration = Duration::from_secs(10);

struct Fake<F>(F);

impl<F: Fn(&Board) -> Run> Runner for Fake<F> {
    async fn run(&self, board: &Board, time: Duration) -> io::Result<Run> {
        let run = self.0(board);
        Ok(if run.time > time { Run { end: End::OutOfTime, time, ..prints("") } } else { run })
    }
}

fn prints(output: impl ToString) -> Run {
    Run { output: output.to_string(), time: Duration::from_millis(20), ..Run::default() }
}

/// The finding, and how many boards it took.
fn judge_on(own: &[Board], program: impl Fn(&Board) -> Run) -> (Finding, usize) {
    let program = Fake(program);
    let mut session = Session::new(&program, LIMIT);
    (pollster::block_on(examine(&mut session, own, true)).unwrap(), session.spent.runs)
}

fn judge(program: impl Fn(&Board) -> Run) -> Finding {
    judge_on(&[], program).0
}

fn board_of(finding: &Finding) -> &Board {
    &finding.failure().unwrap().board
}

fn example(finding: &Finding) -> &Counterexample {
    let Finding::Wrong { example, .. } = finding else { panic!("not wrong") };
    example
}

fn tendencies(finding: &Finding) -> &[Tendency] {
    let Finding::Wrong { cause: Cause::Unknown(seen), .. } = finding else { panic!("named") };
    seen
}

fn mistake(finding: &Finding) -> Option<&'static str> {
    finding.mistake().map(|mistake| mistake.name)
}

#[test]
fn the_test_set_is_valid_starts_with_the_sample_and_holds_every_tiny_board() {
    let set = boards::test_set();
    assert_eq!(set[0].to_string(), boards::SAMPLE);
    assert!(
        set.iter().all(|board| board.rows() == board.columns()
            && board.rows() <= 10
            && !board.has_walls())
    );
    assert_eq!(set.iter().filter(|board| board.rows() <= 3).count(), 530);
    assert!(set.ends_with(&boards::slowest()));
}

#[test]
fn a_right_program_is_accepted_after_every_board() {
    let (finding, runs) = judge_on(&[], |board| prints(format!(" {}\r\n\n", answer(board))));
    assert_eq!((finding.verdict(), runs), (Verdict::Accepted, boards::test_set().len()));
}

#[test]
fn logic_is_judged_wherever_the_answer_stands_among_other_text() {
    for form in [
        "depth 3\nbest: @",
        "@ (12 ms)",
        "@\ntook 12 ms",
        "light 4 dark 3 total @.",
        "3\n@\ncalls 5",
        "solving...@",
        "-----@",
    ] {
        let speak = |number: usize| prints(form.replace('@', &number.to_string()));
        assert_eq!(judge(|board| speak(answer(board))).verdict(), Verdict::ExtraOutput, "{form}");
        let wrong = judge(|board| speak(board.open_count()));
        assert_eq!(
            (
                wrong.verdict(),
                mistake(&wrong),
                matches!(wrong, Finding::Wrong { extra: Some(_), .. })
            ),
            (Verdict::WrongAnswer, Some("no-attacks"), true),
            "{form}"
        );
    }
}

#[test]
fn debug_text_that_is_now_and_then_the_answer_is_not_taken_for_it() {
    let finding = judge(|board| prints(format!("side {}\n99", board.rows())));
    assert_eq!(finding.failure().unwrap().printed, Some(99));
}

#[test]
fn a_number_in_another_form_is_wrong() {
    for form in ["@.0", "0@", "", "None"] {
        assert_eq!(
            judge(|board| prints(form.replace('@', &answer(board).to_string()))).verdict(),
            Verdict::WrongAnswer
        );
    }
}

#[test]
fn a_program_that_only_mostly_agrees_with_a_model_is_not_named() {
    let no_attacks_but_on_some = |board: &Board| {
        let open = board.open_count();
        prints(if board.rows() > 3 && open % 16 == 15 { open - 1 } else { open })
    };
    let finding = judge(no_attacks_but_on_some);
    assert_eq!((mistake(&finding), tendencies(&finding)), (None, &[Tendency::TooHigh][..]));
}

#[test]
fn a_second_fault_keeps_the_first_from_being_named() {
    let also_low = judge(|board| prints(answer(board).min(2 * board.rows() - 2).min(17)));
    assert_eq!((also_low.verdict(), mistake(&also_low)), (Verdict::WrongAnswer, None));
    let also_stuck = judge(|board| Run {
        time: LIMIT * 2 * u32::from(board.rows() == 1),
        ..prints(board.open_count())
    });
    assert_eq!((also_stuck.verdict(), mistake(&also_stuck)), (Verdict::TimeLimit, None));
}

#[test]
fn a_slow_crash_is_reported_after_few_runs() {
    let (finding, runs) =
        judge_on(&[], |_| Run { end: End::Crashed(Exit::Code(1)), time: LIMIT / 2, ..prints("") });
    assert_eq!((finding.verdict(), size(board_of(&finding))), (Verdict::RuntimeError, (1, 0)));
    assert!(runs < 10, "{runs}");
}

#[test]
fn a_few_boards_of_the_users_own_name_nothing_and_are_not_shrunk() {
    let (finding, runs) = judge_on(&[boards::open(4)], |_| prints(0));
    assert_eq!(
        (mistake(&finding), example(&finding).smallness, size(board_of(&finding)), runs),
        (None, Smallness::AsGiven, (4, 16), 1)
    );
}

#[test]
fn a_board_is_called_smallest_only_when_every_smaller_one_was_tried() {
    for (least_answer, smallest, smallness) in [
        (3, (3, 3), Smallness::Smallest),
        (4, (3, 4), Smallness::Smallest),
        (7, (5, 7), Smallness::SmallestFound),
    ] {
        let finding = judge(|board| prints(answer(board).min(least_answer - 1)));
        assert_eq!((size(board_of(&finding)), example(&finding).smallness), (smallest, smallness));
        assert_eq!(tendencies(&finding)[0], Tendency::TooLow);
    }
}

#[test]
fn a_short_array_is_found_at_its_side_and_shrunk_to_one_square() {
    let loses_a_diagonal =
        |board: &Board| answer(&only(board, |at| board.rows() != 9 || at != Square::new(0, 8)));
    let finding = judge(|board| prints(loses_a_diagonal(board)));
    assert_eq!(
        (size(board_of(&finding)), example(&finding).smallness),
        ((9, 1), Smallness::SmallestFound)
    );
    assert!(tendencies(&finding).contains(&Tendency::FromSide(9)));
}

#[test]
fn a_failure_on_one_square_comes_with_a_larger_board() {
    let finding = judge(|_| prints(0));
    assert_eq!(
        (size(board_of(&finding)), size(&example(&finding).second.as_ref().unwrap().board)),
        ((1, 1), (2, 1))
    );
}

/// A right program that starts in 50 ms and takes `pace` for each step on each of `colours`.
fn searches(colours: &[Option<Colour>], pace: f64) -> impl Fn(&Board) -> Run {
    move |board| {
        let steps = |colour: &Option<Colour>| {
            let counts = colour
                .map_or(Counter::new(), |colour| Counter::new().colour(colour))
                .count(board)
                .unwrap();
            counts.into_iter().sum::<crate::Count>().to_u128().unwrap() as f64
        };
        let time = Duration::from_secs_f64(0.05 + pace * colours.iter().map(steps).sum::<f64>());
        Run { time, ..prints(answer(board)) }
    }
}

#[test]
fn a_missing_colour_split_is_told_from_a_slow_one() {
    let split = crate::Backtracking::Split.colours();
    for (colours, pace, expected) in [
        (&[None][..], 1e-8, Some("no-colour-split")),
        (&[None], 1e-5, Some("no-colour-split")),
        (split, 1e-4, None),
        (split, 5e-3, None),
    ] {
        let finding = judge(searches(colours, pace));
        assert_eq!(
            (finding.verdict(), mistake(&finding)),
            (Verdict::TimeLimit, expected),
            "{pace}"
        );
        let Finding::Slow { trial, growth, .. } = finding else { panic!("not slow") };
        assert!(!growth.is_empty() && trial.run.time == LIMIT);
    }
}

#[test]
fn a_program_within_the_limit_is_accepted_however_slow() {
    let finding = judge(searches(crate::Backtracking::Split.colours(), 1.5e-5));
    assert!(
        matches!(finding, Finding::Accepted { slowest, .. } if slowest.board == boards::open(10))
    );
}

#[test]
fn a_loop_that_never_ends_is_not_called_slow() {
    let stuck_on = |side| {
        judge(move |board| Run {
            time: LIMIT * 2 * u32::from(board.rows() == side),
            ..prints(answer(board))
        })
    };
    for side in [2, 7] {
        let finding = stuck_on(side);
        assert_eq!(
            (finding.verdict(), board_of(&finding).rows(), mistake(&finding)),
            (Verdict::TimeLimit, side, None)
        );
    }
}
