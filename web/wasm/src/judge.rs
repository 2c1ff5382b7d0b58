//! The judge, for the page.

use std::path::Path;
use std::time::Duration;

use bishops::Board;
use bishops::teach::document::html;
use bishops::teach::judge::{
    self, Finding, Language, Problem, Report, Request, Source, Summary, Untraced, boards, source,
};
use bishops::teach::trace::Trace;
use serde::Deserialize;
use serde_json::json;
use wasm_bindgen::prelude::*;

use crate::locale;
use crate::runner::{Host, PageRunner};

/// `JudgeOptions` of `web/src/judge.ts`.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Options {
    input_file: Option<String>,
    own_board: Option<String>,
    first_board: Option<String>,
    mended: Option<String>,
    time_limit: Option<f64>,
    #[serde(default)]
    is_guessed: bool,
    #[serde(default)]
    is_for_class: bool,
}

impl Options {
    fn source(&self, name: String, text: String) -> Result<Source, JsError> {
        let language =
            Language::of_file(Path::new(&name)).ok_or(JsError::new("unknown language"))?;
        Ok(Source { name, text, language, is_guessed: self.is_guessed })
    }

    fn request(&self) -> Result<Request<'_>, JsError> {
        let time_limit = self.time_limit.map(Duration::try_from_secs_f64).transpose()?;
        Ok(Request {
            time_limit,
            input_file: self.input_file.as_deref(),
            scores: self.is_for_class,
            traces_failure: self.is_for_class,
            ..Request::default()
        })
    }
}

fn error(problem: Problem) -> JsError {
    JsError::new(&problem.message("", locale("en")))
}

/// The ending of `name`, such as `main.py`, gives the language. The options are JSON, and so is the
/// result: a `Judgement` or, for a class, a `Summary` in each locale.
#[wasm_bindgen(js_name = judgeSource)]
pub async fn judge_source(
    name: String,
    text: String,
    options: String,
    host: Host,
) -> Result<String, JsError> {
    let options: Options = serde_json::from_str(&options)?;
    let parse = |text: &Option<String>| text.as_deref().map(str::parse::<Board>).transpose();
    let (own, first) = (parse(&options.own_board)?, parse(&options.first_board)?);
    let request = Request { own: own.as_slice(), first: first.as_slice(), ..options.request()? };
    let to_json = if options.is_for_class { summaries } else { judgement };
    let runner = PageRunner { host, to_json };
    let before_search = |report: &Report| runner.host.before_search(judgement(report));
    let report = judge::judge(&runner, options.source(name, text)?, request, before_search).await;
    Ok(to_json(&report.map_err(error)?))
}

fn summaries(report: &Report) -> String {
    let summary = |lang| Summary::of(report, locale(lang));
    json!({ "en": summary("en"), "ko": summary("ko") }).to_string()
}

/// What the program does on `ownBoard`. The result is JSON: a stepper's HTML in each locale.
#[wasm_bindgen(js_name = traceSource)]
pub async fn trace_source(
    name: String,
    text: String,
    options: String,
    host: Host,
) -> Result<String, JsError> {
    let options: Options = serde_json::from_str(&options)?;
    let board: Board = options.own_board.as_deref().unwrap_or_default().parse()?;
    host.keep_fallback(steppers(Err(Untraced::OurFault)));
    let (runner, source) = (PageRunner { host, to_json: judgement }, options.source(name, text)?);
    let trace = judge::trace(&runner, source, &board, options.mended.clone(), options.request()?);
    Ok(steppers(trace.await.map_err(error)?))
}

fn steppers(trace: Result<Trace, Untraced>) -> String {
    let html = |lang| html::fragment(&judge::stepper(trace.clone(), locale(lang)));
    json!({ "en": html("en"), "ko": html("ko") }).to_string()
}

/// `Judgement` of `web/src/judge.ts`, as JSON.
fn judgement(report: &Report) -> String {
    let html = |lang| html::fragment(&report.document(locale(lang)));
    let input_file = match &report.finding {
        Finding::UsesFiles { files, .. } => files.input.as_deref(),
        _ => None,
    };
    let judgement = json!({
        "verdict": report.finding.verdict().key(),
        "lines": report.lines(),
        "callers": report.callers(),
        "board": report.finding.failure().map(|trial| trial.board.to_string()),
        "inputFile": input_file.filter(|file| !judge::is_absolute(file)),
        "mended": report.mended_text(),
        "isStuck": report.is_stuck(),
        "html": { "en": html("en"), "ko": html("ko") },
    });
    judgement.to_string()
}

/// The most that a source file may hold.
#[wasm_bindgen(js_name = largestSourceMegabytes)]
pub fn largest_source_megabytes() -> u32 {
    source::LARGEST_MEGABYTES as u32
}

/// A source file as text, however an editor saved it.
#[wasm_bindgen(js_name = decodeSource)]
pub fn decode_source(bytes: &[u8]) -> String {
    source::decode(bytes)
}

/// The usual ending of a file in the language of this code, such as `py`, if that can be told.
#[wasm_bindgen]
pub fn recognise(code: &str) -> Option<String> {
    Language::of_code(code).map(|language| language.ending().to_owned())
}

/// JSON: the few boards that catch most faults, as pairs of text and answer.
#[wasm_bindgen(js_name = tellingBoards)]
pub fn telling_boards() -> String {
    let with_answer = |board: Board| (board.to_string(), bishops::solve(&board).answer());
    json!(boards::most_telling().into_iter().map(with_answer).collect::<Vec<_>>()).to_string()
}

/// The shapes that every picture uses, as one hidden `<svg>`.
#[wasm_bindgen]
pub fn shapes() -> String {
    html::shapes().into_string()
}
