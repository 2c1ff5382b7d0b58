//! What the runners need of a source: the changes that C and C++ need in wasm, and Java's names.

use bishops::teach::languages::c::wasm_dialect;
use bishops::teach::languages::java;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(js_name = withWideLong)]
pub fn with_wide_long(source: &str) -> String {
    wasm_dialect::with_wide_long(source)
}

#[wasm_bindgen(js_name = withArraysZeroed)]
pub fn with_arrays_zeroed(source: &str, lines: &[usize]) -> String {
    wasm_dialect::with_arrays_zeroed(source, lines)
}

#[wasm_bindgen(js_name = withVoidMainCalled)]
pub fn with_void_main_called(source: &str) -> String {
    wasm_dialect::with_void_main_called(source)
}

/// The name that Java needs a source's file to have, and the class that has `main`.
#[wasm_bindgen(js_name = javaNames)]
pub fn java_names(source: &str) -> Vec<String> {
    let java::Names { file, main } = java::names(source);
    vec![file, main.unwrap_or_default()]
}
