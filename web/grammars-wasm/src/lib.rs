//! tree-sitter for the pages. `web/parser/` is the other side.

use bishops::teach::languages::Language;
use bishops::teach::syntax::{Grammar, grammars};
use wasm_bindgen::prelude::*;

fn grammar(name: &str) -> Option<&'static dyn Grammar> {
    Some(Language::of_ending(name)?.study()?.grammar)
}

/// The numbers of all the nodes, one node after another.
#[wasm_bindgen]
pub fn parse(grammar_name: &str, text: &str) -> Option<Vec<u32>> {
    Some(grammars::parse(grammar(grammar_name)?, text)?.nodes.into_flattened())
}

/// What those numbers mean, in JSON.
#[wasm_bindgen]
pub fn names(grammar_name: &str) -> Option<String> {
    serde_json::to_string(grammars::names(grammar(grammar_name)?)).ok()
}
