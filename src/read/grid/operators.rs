//! The code round a list. An operator, an index or a `.name` makes another board of the list, so
//! it must not be skipped as `board =` or `np.array(` is.

use crate::read::token::{is_letter, is_space};

/// They begin like operators, but are comments, arrows or the end of a tag.
const NOT_OPERATORS: [&str; 9] = ["//", "/*", "*/", "--", "->", "=>", "<-", "</", "<!"];

/// Methods that leave the squares as they are.
const CONVERSIONS: [&str; 3] = [".tolist(", ".astype(", ".copy("];

/// Whether a call by this name gives the board back, as `np.array` does and `solve` does not.
fn keeps_the_board(call: &str) -> bool {
    let name = call.rsplit('.').next().unwrap_or(call).to_lowercase();
    ["", "array", "asarray", "matrix", "tensor", "list", "tuple"].contains(&&*name)
}

/// The name, with its dots, at the end of `text`.
fn last_name(text: &str) -> &str {
    &text[text.trim_end_matches(|end| is_name(end) || end == '.').len()..]
}

/// How many characters of the text before a list precede an operator that works on the list.
pub fn before_list(before: &str) -> Option<usize> {
    let mut text = before.trim_end_matches(is_space);
    let mut in_call = false;
    while let Some(rest) = text.strip_suffix('(') {
        let call = last_name(rest);
        let rest = &rest[..rest.len() - call.len()];
        if !keeps_the_board(call) {
            // NumPy's other functions, such as `np.transpose`, make another board.
            return (call.starts_with("np.") || call.starts_with("numpy."))
                .then(|| rest.chars().count());
        }
        text = rest.trim_end_matches(is_space);
        in_call = true;
    }
    let mut left = text.strip_suffix('=').unwrap_or(text).chars();
    let operator = left.next_back()?;
    // With nothing to its left, it is a bullet or the start of a comment.
    let is_in_code = (left.as_str().trim_end_matches(is_space))
        .ends_with(|end| is_name(end) || matches!(end, '(' | ')' | ']' | '='));
    let is_operator = match operator {
        '+' | '*' => is_in_code,
        // Only arrays have these. Beside a plain list they are punctuation.
        '-' | '/' | '%' | '@' | '&' | '|' | '^' => in_call && is_in_code,
        '~' => in_call,
        _ => false,
    };
    is_operator.then(|| left.count())
}

/// The same for the text after a list, which is followed out of each call that keeps the board.
/// `before` is the text before the list.
pub fn after_list(before: &str, after: &str) -> Option<usize> {
    let mut calls = Vec::new();
    for (at, bracket) in before.match_indices(['(', ')']) {
        if bracket == "(" {
            calls.push(last_name(&before[..at]))
        } else {
            calls.truncate(calls.len().saturating_sub(1))
        }
    }
    let (mut depth, mut in_call, mut at_end, mut skip_to) = (0, false, true, 0);
    for (count, (at, symbol)) in after.char_indices().enumerate() {
        let rest = &after[at..];
        if at_end && CONVERSIONS.iter().any(|method| rest.starts_with(method)) {
            skip_to = at + rest.find(')')? + 1;
        }
        if at < skip_to {
            continue;
        }
        if at_end && starts_with_operator(rest, in_call) {
            return Some(count);
        }
        match symbol {
            '#' | ';' => break,
            '/' if rest.starts_with("//") || rest.starts_with("/*") => break,
            ')' if depth == 0 && calls.pop().is_some_and(|call| !keeps_the_board(call)) => break,
            ')' if depth == 0 => (in_call, at_end) = (true, true),
            ')' => depth -= 1,
            '(' => (depth, at_end) = (depth + 1, false),
            _ => at_end &= symbol.is_whitespace() || symbol == '\\',
        }
    }
    None
}

fn starts_with_operator(text: &str, in_call: bool) -> bool {
    let has_number = || {
        let operand = text[1..].trim_start_matches(|next| is_space(next) || "<>=".contains(next));
        operand.starts_with(|first: char| first.is_ascii_digit())
    };
    match text.as_bytes() {
        _ if NOT_OPERATORS.iter().any(|mark| text.starts_with(mark)) => false,
        // The end of bold text.
        _ if text.trim_end() == "**" => false,
        _ if text.starts_with('×') => true,
        [b'+' | b'*' | b'@' | b'[', ..] | [b'=' | b'!', b'=', ..] => true,
        // Beside a plain list these are punctuation, unless a number follows.
        [b'-' | b'/' | b'%' | b'&' | b'^' | b'<' | b'>', ..] => in_call || has_number(),
        [b'|', ..] => in_call,
        [b'.', ..] => text[1..].starts_with(is_name),
        _ => false,
    }
}

/// Whether the code goes on from the lines so far, `before` and `after` a list, to the `next`.
pub fn continues(before: &str, after: &str, next: &str) -> bool {
    let count = |bracket| before.matches(bracket).count() + after.matches(bracket).count();
    count('(') > count(')') || after.ends_with('\\') || next.starts_with('.')
}

fn is_name(symbol: char) -> bool {
    is_letter(symbol) || symbol.is_ascii_digit() || symbol == '_'
}
