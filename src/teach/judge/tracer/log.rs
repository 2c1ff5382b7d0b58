//! Turns what a logger wrote into steps.

use std::collections::{BTreeMap, HashMap};

use serde_json::Value as Json;

use super::probe::{Action, Probe, interleave};
use crate::teach::trace::{Event, MOST_STEPS, Step, Value};

/// What stands for a value that a logger cannot show, such as a pointer.
const UNKNOWN: &str = "?";

/// Each step holds all the variables, so a trace is also cut when they come to so many bytes.
const MOST_VARIABLE_BYTES: usize = 48 << 20;

/// A record takes many times its length once it is read, so a longer one cuts the trace.
const LONGEST_RECORD: usize = 1 << 20;

pub struct Log<'a> {
    probes: &'a [Probe],
    side: usize,
    pub steps: Vec<Step>,
    /// The program's own output.
    pub printed: String,
    /// Whether each probe has run, and the last value of each look and index.
    values: HashMap<usize, Option<Value>>,
    /// The outermost is the program itself.
    frames: Vec<Frame>,
    /// The line that ran last.
    pub line: usize,
    /// The looks of the last step.
    shown: Vec<usize>,
    is_in_setup: bool,
    variable_bytes: usize,
}

#[derive(Default)]
struct Frame {
    function: Option<usize>,
    line: usize,
    /// A call may come between an index and its write, and use the same probe.
    indexes: HashMap<usize, String>,
}

impl<'a> Log<'a> {
    /// `None` if there are no records or they do not fit together, as when an exception has left a
    /// call unseen.
    pub fn read(output: &str, probes: &'a [Probe], side: usize) -> Option<Self> {
        let mut log = Self {
            probes,
            side,
            steps: Vec::new(),
            printed: String::new(),
            values: HashMap::new(),
            frames: vec![Frame::default()],
            line: 1,
            shown: Vec::new(),
            is_in_setup: false,
            variable_bytes: 0,
        };
        let mut parts = output.split('\u{1e}');
        log.print(parts.next()?);
        // A crash may have cut a record short.
        for (record, printed) in parts.filter_map(|part| part.split_once('\u{1f}')) {
            let (id, json) = record.split_once(' ')?;
            if json.len() > LONGEST_RECORD {
                log.push(Event::Cut, log.line, "", Vec::new());
            }
            // After the cut, it only matters which probes have run.
            let value = if log.is_cut() { None } else { value(&serde_json::from_str(json).ok()?) };
            log.take(id.parse().ok()?, value)?;
            log.print(printed);
        }
        (!log.values.is_empty()).then_some(log)
    }

    pub fn is_cut(&self) -> bool {
        self.steps.last().is_some_and(|step| step.kind == Event::Cut)
    }

    pub fn lines_never_run(&self) -> Vec<usize> {
        let mut lines = BTreeMap::new();
        for (id, probe) in self.probes.iter().enumerate() {
            if let Probe::Line { line, .. } = probe {
                *lines.entry(*line).or_default() |= self.values.contains_key(&id);
            }
        }
        lines
            .into_iter()
            .filter_map(|(line, has_run): (_, bool)| (!has_run).then_some(line))
            .collect()
    }

    fn print(&mut self, text: &str) {
        self.printed.push_str(text);
        if !text.is_empty() {
            self.push(Event::Print, self.line, "", vec![text.chars().take(1000).collect()]);
        }
    }

    fn take(&mut self, id: usize, value: Option<Value>) -> Option<()> {
        self.values.insert(id, value);
        match self.probes.get(id)? {
            _ if self.is_cut() => {}
            Probe::Cut => self.push(Event::Cut, self.line, "", Vec::new()),
            Probe::Look(_) => {}
            Probe::Index => {
                let index = self.text(id);
                self.frames.last_mut()?.indexes.insert(id, index);
            }
            &Probe::Line { line, function, is_in_a_catch } => {
                while is_in_a_catch && self.frames.last()?.function != function {
                    self.frames.pop();
                }
                self.line = line;
                let frame = self.frames.last_mut()?;
                if frame.function == function {
                    frame.line = line;
                }
            }
            Probe::Step { action, line, shown } => {
                self.shown.clone_from(shown);
                self.act(id, action, *line)?;
            }
        }
        Some(())
    }

    fn act(&mut self, id: usize, action: &Action, line: usize) -> Option<()> {
        match action {
            Action::Call { function, name, arguments } => {
                let caller = Some(self.frames.last()?.line).filter(|&line| line > 0);
                self.frames.push(Frame { function: Some(*function), line, ..Frame::default() });
                let values = arguments.iter().map(|&id| self.text(id)).collect();
                self.push(Event::Call, caller.unwrap_or(line), name, values);
            }
            Action::Return { function, name, has_value } => {
                self.push(
                    Event::Return,
                    line,
                    name,
                    Vec::from_iter(has_value.then(|| self.text(id))),
                );
                self.frames.pop().filter(|frame| frame.function == Some(*function))?;
                self.line = self.frames.last()?.line.max(1);
                self.shown
                    .retain(|&id| matches!(&self.probes[id], Probe::Look(it) if !it.is_local));
            }
            Action::Write { pieces, indexes, offset } => {
                let known = &self.frames.last()?.indexes;
                let indexes: Vec<String> =
                    indexes.iter().map(|id| known.get(id).cloned()).collect::<Option<_>>()?;
                let value = match (self.text(id), offset) {
                    (text, 0) => text,
                    (text, _) => text.parse().map_or(UNKNOWN.to_owned(), |old: i64| {
                        old.wrapping_add(*offset).to_string()
                    }),
                };
                self.push(
                    Event::Write,
                    line,
                    &interleave(pieces, indexes.into_iter()),
                    vec![value],
                );
            }
            Action::Change { looks, is_setup } => {
                let earlier = self.steps.pop_if(|_| *is_setup && self.is_in_setup);
                let line = earlier.as_ref().map_or(line, |step| step.line);
                let mut changes = Vec::from_iter(
                    earlier.into_iter().flat_map(|step| step.written.into_iter().zip(step.values)),
                );
                for (name, value) in self.variables(looks, 0) {
                    match changes.iter_mut().find(|change| change.0 == name) {
                        Some(change) => change.1 = value.to_string(),
                        None => changes.push((name, value.to_string())),
                    }
                }
                let (names, values): (Vec<String>, _) = changes.into_iter().unzip();
                if !names.is_empty() {
                    self.push(Event::Write, line, &names.join("; "), values);
                    self.is_in_setup = *is_setup;
                }
            }
        }
        Some(())
    }

    pub fn push(&mut self, kind: Event, line: usize, name: &str, values: Vec<String>) {
        if self.is_cut() {
            return;
        }
        let is_full = self.steps.len() == MOST_STEPS || self.variable_bytes > MOST_VARIABLE_BYTES;
        let (kind, name, values) = if is_full && kind != Event::Crash {
            (Event::Cut, "", Vec::new())
        } else {
            (kind, name, values)
        };
        let written =
            name.split("; ").filter(|_| kind == Event::Write).map(str::to_owned).collect();
        let index = name.split(['[', ']']).filter_map(|index| index.parse().ok()).max();
        let variables = self.variables(&self.shown, index.unwrap_or(0));
        for (name, value) in &variables {
            self.variable_bytes += name.len() + size_in_memory(value);
        }
        let (name, depth) = (name.to_owned(), self.frames.len() - 1);
        self.steps.push(Step { kind, line, name, values, depth, variables, written });
        self.is_in_setup = false;
    }

    /// Those of the looks that have a value, with their arrays shown at least up to `index`.
    fn variables(&self, looks: &[usize], index: usize) -> Vec<(String, Value)> {
        let variable = |id: &usize| match (&self.probes[*id], self.values.get(id)?) {
            (Probe::Look(watched), Some(value)) => {
                Some((watched.name.clone(), value.cropped(self.side, index)))
            }
            _ => None,
        };
        looks.iter().filter_map(variable).collect()
    }

    fn text(&self, id: usize) -> String {
        let value = self.values.get(&id).and_then(Option::as_ref);
        value.map_or(UNKNOWN.to_owned(), |value| value.cropped(self.side, 0).to_string())
    }
}

fn size_in_memory(value: &Value) -> usize {
    /// The value itself, and the smallest block of an allocator.
    const OVERHEAD: usize = 64;
    match value {
        Value::Text(text) => OVERHEAD + text.len(),
        Value::List { items, .. } => OVERHEAD + items.iter().map(size_in_memory).sum::<usize>(),
    }
}

/// `None` if nothing in it can be shown.
fn value(json: &Json) -> Option<Value> {
    match json {
        Json::String(text) => Some(Value::Text(text.clone())),
        Json::Array(all) => {
            let items = Vec::from_iter(all.iter().filter(|item| !item.is_boolean()).map(value));
            if !items.is_empty() && items.iter().all(Option::is_none) {
                return None;
            }
            let known = |item: Option<Value>| item.unwrap_or(Value::Text(UNKNOWN.to_owned()));
            Some(Value::List {
                has_more: items.len() < all.len(),
                items: items.into_iter().map(known).collect(),
            })
        }
        Json::Object(object) => {
            let (brackets, items) = object.iter().next()?;
            let ((open, close), list) = (brackets.split_at_checked(1)?, value(items)?.to_string());
            Some(Value::Text(format!(
                "{open}{}{close}",
                list.strip_prefix('[')?.strip_suffix(']')?
            )))
        }
        _ => None,
    }
}
