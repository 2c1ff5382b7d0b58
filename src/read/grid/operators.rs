//! The code round a list. An operator, an index or a `.name` makes another board of the list, so
//! it must not be skipped as `board =` or `np.array(` is.

use crate::read::token::{is_letter, is_space};

/// They begin like operators, but are comments, arrows or the end of a tag.
const NOT_OPERATORS: [&str; 9] = ["//", "/*", "*/", "--", "->", "=>", "<-", "</", "<!"];

/// How many characters of the text before a list precede an operator that works on the list.
pub fn before_list(before: &str) -> Option<usize> {
    let mut text = before.trim_end_matches(is_space);
    let mut in_call = false;
    while let Some(name) = text.strip_suffix('(') {
        text = name.trim_end_matches(|end| is_name(end) || end == '.').trim_end_matches(is_space);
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

/// The same for the text after a list, which is followed out of each call round the list.
/// `before` is the text before the list.
pub fn after_list(before: &str, after: &str) -> Option<usize> {
    // An assertion compares the answer, and leaves the board as it is.
    let is_assertion = before.contains("assert");
    let (mut depth, mut in_call, mut at_end) = (0, false, true);
    for (count, (at, symbol)) in after.char_indices().enumerate() {
        let rest = &after[at..];
        if at_end
            && !(is_assertion && rest.starts_with("=="))
            && starts_with_operator(rest, in_call)
        {
            return Some(count);
        }
        match symbol {
            '#' | ';' => break,
            '/' if rest.starts_with("//") || rest.starts_with("/*") => break,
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
