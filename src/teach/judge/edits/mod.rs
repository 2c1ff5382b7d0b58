//! The lines of a Python program at which one small edit makes it right. The scripts here do the search.

use std::io;
use std::time::Duration;

use serde_json::json;

use super::boards;
use super::examine::Request;
use super::language::Language;
use super::runner::Runner;
use super::session::Session;

const SCRIPT: &str =
    concat!(include_str!("trial.py"), include_str!("mutations.py"), include_str!("search.py"));

/// The script stops by itself after this long. It is stopped for good after twice that.
const BUDGET: Duration = Duration::from_secs(4);

/// Up to three lines, likeliest first.
pub async fn suspect_lines(
    session: &Session<'_, impl Runner>,
    request: Request<'_>,
) -> io::Result<Vec<usize>> {
    let Some(source) = request.source else { return Ok(Vec::new()) };
    if !matches!(source.language, Language::Python | Language::PyPy) {
        return Ok(Vec::new());
    }
    // Most edits still fail where the program fails, and then cost one run.
    let failing = session.trials().into_iter().filter(|trial| !trial.is_right()).take(8);
    let boards = boards::distinct(failing.map(|trial| trial.board.clone()).chain(boards::quick()));
    let boards: Vec<_> =
        boards.iter().map(|board| (board.to_string(), crate::solve::answer(board))).collect();
    let input = json!({
        "source": source.text,
        "boards": boards,
        "seconds": BUDGET.as_secs_f64(),
        "file": request.input_file,
    });
    let run = session.runner.run_python(SCRIPT, &input.to_string(), 2 * BUDGET).await?;
    // The script prints its result so far after each find, so even a search that is stopped has one.
    let lines =
        run.and_then(|run| serde_json::from_str(run.output.trim_end().lines().last()?).ok());
    Ok(lines.unwrap_or_default())
}
