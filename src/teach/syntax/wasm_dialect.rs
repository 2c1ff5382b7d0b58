//! Small changes to C and C++, so that they mean to clang in wasm what they mean to GCC on Linux.
//! Every line keeps its number.

use regex_lite::Regex;

use super::limits;
use super::splice::{Splice, apply};
use super::tokens::{TokenKind, token_stream, tokens};
use super::tree::Tree;
use crate::teach::language::Language;

const NARROW_FUNCTIONS: &str = "__builtin_popcountl __builtin_clzl __builtin_ctzl __builtin_ffsl \
                                __builtin_parityl atol stol stoul strtol strtoul";

/// Gives `long` its 64 bits. In wasm it has 32, too few for a mask of a board's squares.
pub fn with_wide_long(source: &str) -> String {
    let tokens = tokens(source, Language::Cpp);
    let in_a_type = "long unsigned signed int double";
    let types = tokens.chunk_by(|a, b| a.is(in_a_type) && b.is(in_a_type));
    let narrow =
        types.filter(|words| words.iter().filter(|word| word.is("long double")).count() == 1);
    let narrow = narrow.flatten().filter(|word| word.is("long"));
    let mut splices = Vec::from_iter(narrow.map(|word| Splice::insert(word.start, "long ")));

    // Without a `long`, `%lu` is meant for a `size_t`, which stays narrow.
    let has_long = !splices.is_empty();
    let format = Regex::new(r"(%[-\d]*)l([diux])").expect("the pattern is valid");
    for token in &tokens {
        let wide = match token.kind {
            TokenKind::Text if has_long => format.replace_all(token.text, "${1}ll$2").into_owned(),
            TokenKind::Number
                if token.text.matches(['l', 'L']).count() == 1 && !token.text.contains('.') =>
            {
                token.text.replace(['l', 'L'], "LL")
            }
            _ if token.is(NARROW_FUNCTIONS) => format!("{}l", token.text),
            _ if token.is("labs") => "llabs".to_owned(),
            _ if token.is("LONG_MAX LONG_MIN ULONG_MAX") => token.text.replace("LONG", "LLONG"),
            _ => continue,
        };
        splices.push(Splice::new(token.bytes(), wide));
    }
    apply(source, &splices).expect("tokens do not overlap")
}

/// g++ takes `int a[n] = {0}`. For clang, a second variable in the same declaration fills the
/// array. Only the `lines` that clang refused are changed.
pub fn with_arrays_zeroed(source: &str, lines: &[usize]) -> String {
    if source.len() > limits::MOST_KILOBYTES << 10 {
        return source.to_owned();
    }
    let Some(tree) = Tree::of_tokens(source, Language::Cpp) else { return source.to_owned() };
    let zeroing = |brace: usize| {
        let first = brace - usize::from(tree.follows(brace, "="));
        let mut name = first.checked_sub(1).filter(|&at| tree.is(at, "]"))?;
        while tree.is(name, "]") {
            name = tree.partner(name).checked_sub(1)?;
        }
        let is_zero = tree.inside(brace).all(|at| tree.is(at, "{ } , 0 false"));
        let (line, name) = (tree.tokens[name].line, tree.word(name));
        let fill = format!("(decltype({name}_zeroed))__builtin_memset({name}, 0, sizeof {name})");
        let values = first..tree.partner(brace) + 1;
        (is_zero && lines.contains(&line))
            .then(|| tree.replace(&values, format!(", *{name}_zeroed = {fill}")))
    };
    let braces = (0..tree.tokens.len()).filter(|&at| tree.is(at, "{"));
    apply(source, &Vec::from_iter(braces.filter_map(zeroing))).unwrap_or_else(|| source.to_owned())
}

/// GCC takes `void main()` in C, and the exit code is then what the last call left behind, which
/// is seldom 0. In wasm nothing would call such a `main`.
pub fn with_void_main_called(source: &str) -> String {
    let words: Vec<&str> = token_stream(source, Language::C).map(|token| token.text).collect();
    let is_void = words.windows(4).any(|run| matches!(run, ["void", "main", "(", "void" | ")"]));
    let caller = if is_void { "\nint __main_void(void) { main(); return 1; }\n" } else { "" };
    format!("{source}{caller}")
}
