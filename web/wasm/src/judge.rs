//! The judge, with the page's `Program` as its runner. `web/src/runners/program.ts` has the types.

use std::io;
use std::path::Path;
use std::time::Duration;

use bishops::Board;
use bishops::teach::document::html;
use bishops::teach::judge::{
    self, End, Exit, Finding, Language, Report, Request, Run, Runner, Source, boards,
};
use serde::Deserialize;
use serde_json::{Value, json};
use wasm_bindgen::prelude::*;

use crate::locale;

#[wasm_bindgen]
extern "C" {
    /// Takes a `Job` as JSON, and gives a `Run` or `null` as JSON.
    #[wasm_bindgen(
        typescript_type = "{ run(job: string): Promise<string>; expectLongRun(): void }"
    )]
    pub type Host;

    #[wasm_bindgen(method, catch)]
    async fn run(this: &Host, job: String) -> Result<JsValue, JsValue>;

    #[wasm_bindgen(method, js_name = expectLongRun)]
    fn expect_long_run(this: &Host);
}

#[derive(Deserialize)]
struct PageRun {
    #[serde(flatten)]
    end: PageEnd,
    output: String,
    errors: String,
    seconds: f64,
    #[serde(default)]
    written: Vec<(String, String)>,
}

#[derive(Deserialize)]
#[serde(tag = "end", rename_all = "kebab-case")]
enum PageEnd {
    Exit { code: i32 },
    Signal { code: i32 },
    OutOfTime,
    OutOfMemory,
    Flooded,
}

struct PageRunner<'a> {
    host: Host,
    input_file: Option<&'a str>,
}

impl PageRunner<'_> {
    async fn ask(&self, mut job: Value, input: String, time: Duration) -> io::Result<Option<Run>> {
        job["input"] = input.into();
        job["seconds"] = time.as_secs_f64().into();
        if job["file"].is_null() {
            job["file"] = self.input_file.into();
        }
        let reply = self.host.run(job.to_string()).await.ok().and_then(|reply| reply.as_string());
        let run: Option<PageRun> = serde_json::from_str(&reply.ok_or(io::ErrorKind::Interrupted)?)?;
        Ok(run.map(|PageRun { end, output, errors, seconds, written }| {
            let end = match end {
                PageEnd::Exit { code: 0 } => End::Normal,
                PageEnd::Exit { code } => End::Crashed(Exit::Code(code)),
                PageEnd::Signal { code } => End::Crashed(Exit::Signal(code)),
                PageEnd::OutOfTime => End::OutOfTime,
                PageEnd::OutOfMemory => End::OutOfMemory,
                PageEnd::Flooded => End::Flooded,
            };
            let time = Duration::try_from_secs_f64(seconds).unwrap_or_default();
            Run { end, output, errors, time, written }
        }))
    }
}

impl Runner for PageRunner<'_> {
    async fn run(&self, board: &Board, time: Duration) -> io::Result<Run> {
        let run = self.ask(json!({}), board.to_string(), time).await?;
        run.ok_or_else(|| io::Error::other("the program did not run"))
    }

    async fn run_checked(&self, board: &Board, time: Duration) -> io::Result<Option<Run>> {
        self.ask(json!({ "checked": true }), board.to_string(), time).await
    }

    async fn run_with_file(
        &self,
        board: &Board,
        time: Duration,
        file: &str,
        source: Option<&str>,
    ) -> io::Result<Option<Run>> {
        self.ask(json!({ "file": file, "source": source }), board.to_string(), time).await
    }

    async fn run_python(
        &self,
        script: &str,
        input: &str,
        time: Duration,
    ) -> io::Result<Option<Run>> {
        self.ask(json!({ "script": script, "file": "" }), input.to_owned(), time).await
    }

    fn expect_long_run(&self, _: Duration) {
        self.host.expect_long_run();
    }
}

/// A learner's code, and how to judge it.
#[wasm_bindgen(getter_with_clone)]
pub struct Submission {
    source: Source,
    /// The C++ standard that built it, if C++17 did not.
    pub standard: Option<u8>,
    /// A file in which the program finds each board too.
    #[wasm_bindgen(js_name = inputFile)]
    pub input_file: Option<String>,
    /// The one board to judge on, in place of the test set.
    #[wasm_bindgen(js_name = ownBoard)]
    pub own_board: Option<String>,
    /// A board to try early.
    #[wasm_bindgen(js_name = firstBoard)]
    pub first_board: Option<String>,
    /// In seconds.
    #[wasm_bindgen(js_name = timeLimit)]
    pub time_limit: f64,
}

#[wasm_bindgen]
impl Submission {
    /// The ending of `name`, such as `main.py`, gives the language.
    #[wasm_bindgen(constructor)]
    pub fn new(name: String, text: String) -> Result<Self, JsError> {
        let language =
            Language::of_file(Path::new(&name)).ok_or(JsError::new("unknown language"))?;
        Ok(Self {
            source: Source { name, text, language },
            standard: None,
            input_file: None,
            own_board: None,
            first_board: None,
            time_limit: Language::limits(Some(language)).time.as_secs_f64(),
        })
    }

    /// In bytes.
    #[wasm_bindgen(getter, js_name = memoryLimit)]
    pub fn memory_limit(&self) -> f64 {
        Language::limits(Some(self.source.language)).memory as f64
    }

    pub async fn judge(self, host: Host) -> Result<Judgement, JsError> {
        let parse = |text: &Option<String>| text.iter().map(|text| text.parse()).collect();
        let (own, first): (Result<Vec<Board>, _>, Result<Vec<Board>, _>) =
            (parse(&self.own_board), parse(&self.first_board));
        let input_file = self.input_file.as_deref();
        let request = Request {
            source: Some(&self.source),
            time_limit: Duration::try_from_secs_f64(self.time_limit)?,
            own: &own?,
            first: &first?,
            input_file,
            hints: true,
        };
        let finding = judge::examine(&PageRunner { host, input_file }, request).await?;
        Ok(self.with(finding))
    }

    #[wasm_bindgen(js_name = failsToCompile)]
    pub fn fails_to_compile(self, message: String) -> Judgement {
        self.with(Finding::CompileError(message))
    }

    fn with(self, finding: Finding) -> Judgement {
        let mut limits = Language::limits(Some(self.source.language));
        limits.time = Duration::try_from_secs_f64(self.time_limit).unwrap_or(limits.time);
        let (name, standard) = (self.source.name.clone(), self.standard);
        Judgement(Report { name, source: Some(self.source), finding, limits, standard })
    }
}

#[wasm_bindgen]
pub struct Judgement(Report);

#[wasm_bindgen]
impl Judgement {
    /// As in the command's JSON, such as `wrong-answer`.
    #[wasm_bindgen(getter)]
    pub fn verdict(&self) -> String {
        self.0.finding.verdict().key().to_owned()
    }

    /// The lines at fault, counted from 1.
    #[wasm_bindgen(getter)]
    pub fn lines(&self) -> Vec<usize> {
        self.0.lines()
    }

    /// The counterexample.
    #[wasm_bindgen(getter)]
    pub fn board(&self) -> Option<String> {
        self.0.finding.failure().map(|trial| trial.board.to_string())
    }

    /// The file that the program reads in place of standard input, if we can supply it.
    #[wasm_bindgen(getter, js_name = inputFile)]
    pub fn input_file(&self) -> Option<String> {
        let Finding::UsesFiles { files, .. } = &self.0.finding else { return None };
        files.input.clone().filter(|file| !judge::is_absolute(file))
    }

    /// The report. Each board to copy is a `<pre class="input">`.
    pub fn html(&self, lang: &str) -> String {
        html::fragment(&self.0.document(locale(lang)))
    }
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
