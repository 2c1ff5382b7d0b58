//! The page's side of the judge's seam. `web/src/runners/program.ts` has the same types.

use std::fmt::Display;
use std::io;
use std::time::Duration;

use bishops::teach::judge::diagnosis::NO_MAIN;
use bishops::teach::judge::{
    BuildError, BuildMode, Built, End, Exit, Job, Language, Report, Run, Runner, Source, streams,
};
use bishops::teach::syntax::java;
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::json;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    /// Requests and replies are JSON. A program is known by its number.
    #[wasm_bindgen(typescript_type = "{
        build(request: string): Promise<string>;
        run(program: number, job: string): Promise<string>;
        expectLongRun(seconds: number): void;
        beforeSearch(judgement: string): void;
        keepFallback(result: string): void;
    }")]
    pub type Host;

    #[wasm_bindgen(method, catch)]
    async fn build(this: &Host, request: String) -> Result<JsValue, JsValue>;

    #[wasm_bindgen(method, catch)]
    async fn run(this: &Host, program: u32, job: String) -> Result<JsValue, JsValue>;

    #[wasm_bindgen(method, js_name = expectLongRun)]
    fn expect_long_run(this: &Host, seconds: f64);

    #[wasm_bindgen(method, js_name = beforeSearch)]
    pub fn before_search(this: &Host, judgement: String);

    /// Hears the result that stands if this instance traps from now on.
    #[wasm_bindgen(method, js_name = keepFallback)]
    pub fn keep_fallback(this: &Host, result: String);
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct PageBuild {
    program: Option<u32>,
    standard: Option<u8>,
    compile_error: Option<String>,
    #[serde(default)]
    seconds: f64,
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

pub struct PageRunner {
    pub host: Host,
    /// A report as the JSON that the page has asked for.
    pub to_json: fn(&Report) -> String,
}

/// The page keeps its own errors, so the judge only needs to stop.
fn parse<Reply: DeserializeOwned>(reply: Result<JsValue, JsValue>) -> io::Result<Reply> {
    let json = reply.ok().and_then(|reply| reply.as_string()).ok_or(io::ErrorKind::Interrupted)?;
    Ok(serde_json::from_str(&json)?)
}

impl PageRunner {
    async fn build_one(
        &self,
        source: &Source,
        mode: BuildMode<&u32>,
    ) -> Result<Built<u32>, BuildError> {
        let (mode, like) = match mode {
            BuildMode::Contest => ("contest", None),
            BuildMode::Like(own) => ("like", Some(own)),
            BuildMode::Quick(own) => ("quick", Some(own)),
            BuildMode::Checked(own) => ("checked", Some(own)),
        };
        let request = json!({ "language": source.language.ending(), "source": source.text, "mode": mode, "like": like });
        let PageBuild { program, standard, compile_error, seconds } =
            parse(self.host.build(request.to_string()).await)?;
        let time = Duration::try_from_secs_f64(seconds).unwrap_or_default();
        let has_no_main = || java::names(&source.text).main.is_none();
        match program {
            Some(_) if source.language == Language::Java && has_no_main() => {
                Err(BuildError::Rejected(NO_MAIN.to_owned()))
            }
            Some(program) => Ok(Built { program, language: source.language, standard, time }),
            None => Err(compile_error.map_or(BuildError::NotOffered, BuildError::Rejected)),
        }
    }
}

impl Runner for PageRunner {
    type Program = u32;

    async fn build(
        &self,
        sources: &[Source],
        mode: BuildMode<&u32>,
    ) -> Vec<Result<Built<u32>, BuildError>> {
        let mut results = Vec::new();
        for source in sources {
            results.push(self.build_one(source, mode).await);
        }
        results
    }

    async fn run(&self, &program: &u32, job: &Job<impl Display>) -> io::Result<Run> {
        let request = json!({
            "input": job.input.to_string(),
            "files": job.files,
            "seconds": job.limits.time.as_secs_f64(),
            "memoryLimit": job.limits.memory,
            "outputLimit": streams::OUTPUT_LIMIT,
        });
        let PageRun { end, output, errors, seconds, written } =
            parse(self.host.run(program, request.to_string()).await)?;
        let end = match end {
            PageEnd::Exit { code: 0 } => End::Normal,
            PageEnd::Exit { code } => End::Crashed(Exit::Code(code)),
            PageEnd::Signal { code } => End::Crashed(Exit::Signal(code)),
            PageEnd::OutOfTime => End::OutOfTime,
            PageEnd::OutOfMemory => End::OutOfMemory,
            PageEnd::Flooded => End::Flooded,
        };
        let time = Duration::try_from_secs_f64(seconds).unwrap_or_default();
        Ok(job.finish(Run { end, output, errors, time, written }))
    }

    fn is_confined(&self) -> bool {
        true
    }

    fn expect_long_run(&self, limit: Duration) {
        self.host.expect_long_run(limit.as_secs_f64());
    }

    fn keep_fallback(&self, report: &Report) {
        self.host.keep_fallback((self.to_json)(report));
    }
}
