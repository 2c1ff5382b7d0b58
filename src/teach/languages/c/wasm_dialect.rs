//! Small changes to C and C++, so that they mean to clang in wasm what they mean to GCC on Linux.
//! Every line keeps its number. They are needed to compile, so they use no tree.

use super::preprocessor::code;
use crate::teach::syntax::{Splice, Word, apply, is_among, regex};

const NARROW_FUNCTIONS: &str = "__builtin_popcountl __builtin_clzl __builtin_ctzl __builtin_ffsl \
                                __builtin_parityl atol stol stoul strtol strtoul";

/// Gives `long` its 64 bits. In wasm it has 32, too few for a mask of a board's squares.
pub fn with_wide_long(source: &str) -> String {
    let code = code(source);
    let words: Vec<Word> = code.words().collect();
    let in_a_type = |word: &Word| is_among(word.text, "long unsigned signed int double");
    let mut splices = Vec::new();
    for run in words.chunk_by(|a, b| in_a_type(a) && in_a_type(b)) {
        let sizes: Vec<&Word> =
            run.iter().filter(|word| is_among(word.text, "long double")).collect();
        if let [Word { text: "long", start }] = sizes[..] {
            splices.push(Splice::insert(*start, "long "));
        }
    }
    // Without a `long`, `%lu` is meant for a `size_t`, which stays narrow.
    if !splices.is_empty() {
        let format = regex(r"(%[-\d]*)l([diux])");
        for string in &code.strings {
            splices.push(Splice::new(
                string.clone(),
                format.replace_all(&source[string.clone()], "${1}ll$2"),
            ));
        }
    }
    for word in words {
        let is_a_number = word.text.starts_with(|first: char| first.is_ascii_digit());
        let is_whole = is_a_number && !code.text[..word.start].ends_with('.');
        let wide = match word.text {
            number if is_whole && number.matches(['l', 'L']).count() == 1 => {
                number.replace(['l', 'L'], "LL")
            }
            "labs" => "llabs".to_owned(),
            "LONG_MAX" | "LONG_MIN" | "ULONG_MAX" => word.text.replace("LONG", "LLONG"),
            name if is_among(name, NARROW_FUNCTIONS) => format!("{name}l"),
            _ => continue,
        };
        splices.push(Splice::new(word.bytes(), wide));
    }
    apply(source, &splices).expect("words and strings do not overlap")
}

/// g++ takes `int a[n] = {0}`. For clang, a second variable in the same declaration fills the
/// array. Only the `lines` that clang refused are changed.
pub fn with_arrays_zeroed(source: &str, lines: &[usize]) -> String {
    let code = code(source);
    let zeroed = regex(r"(\w+)(?:\s*\[[^;,={]*\])+\s*(=?\s*\{(?:[\s,0{}]|false)*\})");
    let (mut splices, mut line, mut counted) = (Vec::new(), 1, 0);
    for found in zeroed.captures_iter(&code.text) {
        let (Some(name), Some(values)) = (found.get(1), found.get(2)) else { continue };
        line += code.text[counted..name.start()].matches('\n').count();
        counted = name.start();
        if lines.contains(&line) {
            let name = name.as_str();
            let fill =
                format!("(decltype({name}_zeroed))__builtin_memset({name}, 0, sizeof {name})");
            splices.push(Splice::new(values.range(), format!(", *{name}_zeroed = {fill}")));
        }
    }
    apply(source, &splices).expect("matches do not overlap")
}

/// GCC takes `void main()` in C, and the exit code is then what the last call left behind, which
/// is seldom 0. In wasm nothing would call such a `main`.
pub fn with_void_main_called(source: &str) -> String {
    let is_void = regex(r"\bvoid\s+main\s*\(\s*(void\b|\))").is_match(&code(source).text);
    let caller = if is_void { "\nint __main_void(void) { main(); return 1; }\n" } else { "" };
    format!("{source}{caller}")
}
