//! The program in a Jupyter notebook: its code cells, one after another.

use std::path::Path;

use serde_json::Value;

use crate::locale::Locale;
use crate::teach::judge::Language;

/// The code and its language, or why there is none.
pub fn code(json: &str, locale: Locale) -> Result<(String, Language), String> {
    let notebook: Value = serde_json::from_str(json).map_err(|_| locale.damaged_notebook())?;
    let cells = notebook["cells"].as_array().ok_or_else(|| locale.damaged_notebook())?;
    let cells: Vec<String> =
        cells.iter().filter(|cell| cell["cell_type"] == "code").map(text_of).collect();
    if let Some(program) = cells.iter().rev().find_map(|cell| written_file(cell)) {
        return Ok(program);
    }

    let ending = notebook["metadata"]["language_info"]["file_extension"].as_str().unwrap_or(".py");
    let language = Language::of_file(Path::new(&format!("main{ending}")));
    let language = language.ok_or_else(|| locale.no_program())?;
    let lines = cells.iter().filter(|cell| is_plain_code(cell)).flat_map(|cell| cell.lines());
    let is_python = language == Language::Python;
    let plain = |line: &str| if is_python { without_magic(line) } else { line.to_owned() };
    let code: String = lines.map(|line| plain(line) + "\n").collect();
    if code.trim().is_empty() { Err(locale.empty_notebook()) } else { Ok((code, language)) }
}

/// The format allows one string, or a list of them.
fn text_of(cell: &Value) -> String {
    let source = &cell["source"];
    let parts = source.as_array().map_or(std::slice::from_ref(source), Vec::as_slice);
    parts.iter().filter_map(Value::as_str).collect()
}

/// A cell that starts with `%%writefile a.cpp`, which is how Colab's users run a whole program.
fn written_file(cell: &str) -> Option<(String, Language)> {
    let (file, code) = cell.trim_start().strip_prefix("%%writefile ")?.split_once('\n')?;
    Some((code.to_owned(), Language::of_file(Path::new(file.trim()))?))
}

/// A cell magic such as `%%bash` hands its cell to something else. These two just run it.
fn is_plain_code(cell: &str) -> bool {
    let magic = cell.trim_start().strip_prefix("%%");
    magic.is_none_or(|magic| magic.starts_with("time") || magic.starts_with("capture"))
}

/// Drops a line for the notebook itself, such as `!ls`, `%matplotlib inline`, `pip install` or `len?`.
fn without_magic(line: &str) -> String {
    let text = line.trim_start();
    let indent = &line[..line.len() - text.len()];
    let is_shell = text.starts_with('!') && !text.starts_with("!=");
    let is_help = text.strip_suffix('?').is_some_and(|name| !name.contains([' ', '#', '"', '\'']));
    // After an indent, `%` is more likely to go on with the line before.
    match is_shell || is_help || line.starts_with('%') || line.starts_with("pip install ") {
        false => line.to_owned(),
        true if indent.is_empty() => String::new(),
        true => format!("{indent}pass"),
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    fn of_cells(cells: &[&str]) -> Result<(String, Language), String> {
        let cells: Vec<_> =
            cells.iter().map(|cell| json!({"cell_type": "code", "source": cell})).collect();
        code(&json!({"cells": cells}).to_string(), Locale::English)
    }

    #[test]
    fn magics_are_left_out_but_operators_are_not() {
        let cells = [
            "!ls\npip install a\nlen?\nn = (7\n  % m\n!= 3)",
            "%%bash\nls",
            "%%time\nif n: #why?\n  !ls",
        ];
        let expected = "\n\n\nn = (7\n  % m\n!= 3)\n\nif n: #why?\n  pass\n";
        assert_eq!(of_cells(&cells), Ok((expected.to_owned(), Language::Python)));
    }

    #[test]
    fn a_file_that_a_cell_writes_is_the_program() {
        let cells = ["%%writefile a.cpp\nint main() {}", "%%writefile in.txt\n1", "!g++ a.cpp"];
        assert_eq!(of_cells(&cells), Ok(("int main() {}".to_owned(), Language::Cpp)));
        assert!(of_cells(&cells[1..]).unwrap_err().contains("no code"));
    }
}
