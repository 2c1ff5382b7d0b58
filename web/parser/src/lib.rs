//! A [`Parser`] that calls the module of `web/grammars-wasm/`.

use std::cell::RefCell;
use std::collections::HashMap;

use bishops::teach::syntax::{Concrete, Grammar, Names, Parser};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const GRAMMARS: &str = r#"
export type Grammars = Pick<typeof import("./bishops_grammars.js"), "parse" | "names">;"#;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(typescript_type = "Grammars")]
    pub type Grammars;

    #[wasm_bindgen(method)]
    fn parse(this: &Grammars, grammar: &str, text: &str) -> Option<Vec<u32>>;

    #[wasm_bindgen(method)]
    fn names(this: &Grammars, grammar: &str) -> Option<String>;
}

thread_local! {
    static MODULE: RefCell<Option<Grammars>> = const { RefCell::new(None) };
    static NAMES: RefCell<HashMap<&'static str, &'static Names>> = RefCell::default();
}

pub fn parser(module: Grammars) -> Parser {
    MODULE.set(Some(module));
    parse
}

fn parse(grammar: &dyn Grammar, text: &str) -> Option<Concrete> {
    // It is cloned, since a trap in the module would leave the cell borrowed.
    let module: Grammars =
        MODULE.with_borrow(|module| module.as_deref().cloned())?.unchecked_into();
    let numbers = module.parse(grammar.name(), text)?;
    let (nodes, _) = numbers.as_chunks();
    Some(Concrete { names: names(&module, grammar.name())?, nodes: nodes.to_vec() })
}

fn names(module: &Grammars, grammar: &'static str) -> Option<&'static Names> {
    if let Some(known) = NAMES.with_borrow(|names| names.get(grammar).copied()) {
        return Some(known);
    }
    let names: &Names = Box::leak(serde_json::from_str(&module.names(grammar)?).ok()?);
    NAMES.with_borrow_mut(|known| known.insert(grammar, names));
    Some(names)
}
