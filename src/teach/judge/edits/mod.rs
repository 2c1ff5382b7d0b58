//! The search for the line at fault: a line at which a small edit makes the program right.
//!
//! ```text
//! source ── outline ──> edits ── bundle ──> batch ── search ──> a mend
//! ```
//!
//! `expressions`, `statements`, `additions`, `starts`, `marks` and `arrays` make the edits, for every
//! language alike.

mod additions;
mod arrays;
mod batch;
mod bundle;
mod edit;
mod expressions;
#[cfg(test)]
mod fuzz_tests;
pub(super) mod harmless;
mod list;
mod marks;
mod names;
mod operators;
mod places;
mod screen;
mod search;
mod starts;
mod statements;
#[cfg(test)]
mod tests;

use std::cell::Cell;
use std::io;
use std::time::Duration;

pub use edit::{Edit, Fault};

use super::answer::AnswerPosition;
use super::run::End;
use super::runner::{BuildMode, Runner};
use super::subject::Subject;
use super::{Language, Source, boards};
use crate::Board;
use crate::teach::syntax::{Outline, limits};
use batch::{Outcome, Workshop};
use list::EditList;
use search::{Round, Search};

/// The processor time that the search may have cost by the end of its first round, and of each
/// second round. A second round starts from an edit that mends many boards.
const FIRST_ROUND: Duration = Duration::from_secs(28);
const SECOND_ROUNDS: [Duration; 2] = [Duration::from_secs(36), Duration::from_secs(42)];

pub struct LineSearch {
    pub result: SearchResult,
    /// The time in which the program, mended or not, did not finish a board of side 8.
    pub too_slow: Option<Duration>,
}

pub enum SearchResult {
    /// With the one or two edits that it takes.
    Mended(Vec<Edit>),
    /// None of the edits that were tried mends it. The budget may have left some untried.
    NoMend {
        tried_all: bool,
    },
    /// The same, but some edits were never made, to save memory.
    TooManyEdits,
    /// The program is past the [`limits`].
    TooLarge,
    /// The judge panicked.
    OurFault,
    Stopped,
    /// Nothing confines the program, and it names this way to write files, start processes or use the network.
    Risky(String),
    /// The program is too unusual, or its copies do not fail as it does.
    Impossible,
}

/// What the examination has found out.
pub struct Evidence {
    /// The counterexample, and then other boards on which the program fails.
    pub failing: Vec<Board>,
    /// Small boards that it passes.
    pub passed: Vec<Board>,
    pub position: AnswerPosition,
    /// Whether it crashes on the counterexample, by itself or in the checked build.
    pub crashes: bool,
    pub steps_by_two: bool,
    /// Whether it fails only in the checked build. Then only its arrays are looked at.
    pub is_accepted: bool,
}

pub async fn find_line(
    subject: &Subject<'_, impl Runner>,
    source: &Source,
    evidence: Evidence,
) -> LineSearch {
    let without_search = |result| LineSearch { result, too_slow: None };
    if limits::is_too_large(&source.text, source.language) {
        return without_search(SearchResult::TooLarge);
    }
    let Some(outline) = Outline::new(&source.text, source.language) else {
        return without_search(SearchResult::Impossible);
    };
    if !subject.runner.is_confined()
        && let Some(word) = harmless::risky_word(&outline)
    {
        return without_search(SearchResult::Risky(word.to_owned()));
    }
    let workshop = Workshop {
        subject,
        source,
        tree: &outline.tree,
        position: evidence.position,
        has_a_long_start: Cell::new(false),
        spent: Cell::default(),
    };
    let boards = boards::distinct(
        [evidence.failing, evidence.passed.clone(), boards::quick()].concat().into_iter(),
    );
    let mut search = Search { workshop, boards, passed: evidence.passed, is_cut_short: false };
    let found = async {
        if evidence.is_accepted {
            let short = short_arrays(&search, &outline).await?.filter(|short| short.cost == 0);
            let nothing = SearchResult::NoMend { tried_all: true };
            return Ok(without_search(short.map_or(nothing, |it| SearchResult::Mended(vec![it]))));
        }
        let result = mend(&mut search, &outline, evidence.crashes, evidence.steps_by_two).await?;
        let too_slow = too_slow(&search, &result).await?;
        io::Result::Ok(LineSearch { result, too_slow })
    };
    // The report stands without the search, so an error such as Ctrl-C only ends the search.
    found.await.unwrap_or_else(|error| match error.kind() {
        io::ErrorKind::Interrupted => without_search(SearchResult::Stopped),
        io::ErrorKind::TimedOut => without_search(SearchResult::NoMend { tried_all: false }),
        _ => without_search(SearchResult::Impossible),
    })
}

async fn mend(
    search: &mut Search<'_, impl Runner>,
    outline: &Outline<'_>,
    crashes: bool,
    steps_by_two: bool,
) -> io::Result<SearchResult> {
    let short = if crashes { short_arrays(search, outline).await? } else { None };
    if let Some(short) = short.as_ref().filter(|short| short.cost == 0)
        && let Round::Mended(edits) = search.round(Some(short), &[], FIRST_ROUND).await?
    {
        return Ok(SearchResult::Mended(edits));
    }
    let mut list = all_edits(outline);
    if steps_by_two {
        list.append(starts::single_steps(outline));
    }
    list.extend(short.clone());
    search.keep_distinct(&mut list);
    let edits = list.edits;
    let partial = match search.round(None, &edits, FIRST_ROUND).await? {
        Round::Mended(edits) => return Ok(SearchResult::Mended(edits)),
        Round::Failed(partial) => partial,
        Round::NoControl => return Ok(SearchResult::Impossible),
    };
    for (base, budget) in short.iter().chain(&partial).zip(SECOND_ROUNDS) {
        if search.workshop.spent.get() >= budget {
            search.is_cut_short = true;
        } else if let Round::Mended(edits) = search.round(Some(base), &edits, budget).await? {
            return Ok(SearchResult::Mended(edits));
        }
    }
    if list.is_cut_short {
        return Ok(SearchResult::TooManyEdits);
    }
    Ok(SearchResult::NoMend { tried_all: !search.is_cut_short })
}

fn all_edits(outline: &Outline) -> EditList {
    let kinds =
        [starts::edits, marks::edits, statements::edits, additions::edits, expressions::edits];
    let mut all = EditList::default();
    for make in kinds {
        all.append(make(outline));
    }
    all
}

/// Enlarges the arrays that are too short. With all arrays enlarged the program must crash less,
/// and an array is too short if it crashes more again when that one alone is left as it was.
async fn short_arrays<R: Runner>(
    search: &Search<'_, R>,
    outline: &Outline<'_>,
) -> io::Result<Option<Edit>> {
    let (workshop, arrays) = (&search.workshop, arrays::edits(outline));
    if arrays.len() > search.most_copies() {
        return Ok(None);
    }
    let all_but = |left: usize| {
        Vec::from_iter((0..arrays.len()).filter(|&at| at != left).map(|at| &arrays[at]))
    };
    let texts =
        (0..=arrays.len()).map(all_but).chain([Vec::new()]).map(|edits| search.text(&edits));
    // In C and C++, only the checks make a bad index a crash.
    let mode =
        if outline.tree.language.is_c_or_cpp() { BuildMode::Checked } else { BuildMode::Quick };
    let batch = workshop.build(&Vec::from_iter(texts), mode(workshop.subject.program)).await?;
    if arrays.is_empty() || batch.is_built.contains(&false) {
        return Ok(None);
    }
    let boards = [search.boards[0].clone(), boards::edges(boards::LONGEST_SIDE)];
    let outcomes = workshop.run(&batch, &Vec::from_iter(0..batch.is_built.len()), &boards).await?;
    let crashes = |copy: usize| outcomes[copy].iter().filter(|&&it| it == Outcome::Crashed).count();
    let (enlarged, original) = (crashes(arrays.len()), crashes(arrays.len() + 1));
    let short = Vec::from_iter(
        (0..arrays.len()).filter(|&at| crashes(at) > enlarged).map(|at| &arrays[at]),
    );
    // If the largest board does not crash, the index is more likely at fault than the length.
    let cost = if outcomes[arrays.len() + 1][1] == Outcome::Crashed { 0 } else { 4 };
    Ok((enlarged < original && !short.is_empty())
        .then(|| Edit { cost, ..arrays::together(&short) }))
}

/// Slowness is a second fault only if a mend does not cure it. Each side takes a split search over
/// five times as long as the last, so side 8 gets a thirtieth of the limit.
async fn too_slow(
    search: &Search<'_, impl Runner>,
    result: &SearchResult,
) -> io::Result<Option<Duration>> {
    let Workshop { subject, source, .. } = search.workshop;
    let time = subject.limits.time.max(Language::limits(Some(source.language)).time) / 30;
    let job = subject.job(boards::without_corners_of(8), time);
    let is_slow = async |program| {
        let run = subject.runner.run(program, &job).await?;
        // Debug prints may be all that slows it.
        io::Result::Ok(run.end == End::OutOfTime && run.output.len() + run.errors.len() < 1000)
    };
    let SearchResult::Mended(edits) = result else { return Ok(None) };
    if !is_slow(subject.program).await? {
        return Ok(None);
    }
    let text = search.text(&Vec::from_iter(edits)).unwrap_or_default();
    let mended = subject.build_instead(&text, BuildMode::Like(subject.program)).await?;
    Ok(match &mended {
        Some(mended) => is_slow(mended).await?.then_some(time),
        None => None,
    })
}
