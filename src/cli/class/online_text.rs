//! The code that a student pasted into a course site's editor, which saves it as HTML.
//!
//! Indentation is kept as it was typed, where a browser would collapse it.

use html5gum::{Token, Tokenizer};

const BLOCKS: [&str; 5] = ["p", "div", "pre", "li", "tr"];

/// Canvas puts the assignment's title in an `h1`.
const NOT_THE_ANSWER: [&str; 4] = ["title", "style", "script", "h1"];

/// The text of the page or, if it has blocks of code among prose, of those alone.
pub fn code(html: &str) -> String {
    let (mut all, mut in_blocks) = (String::new(), String::new());
    let (mut is_skipped, mut is_in_block) = (false, false);
    for Ok(token) in Tokenizer::new(html) {
        let text = if is_in_block { &mut in_blocks } else { &mut all };
        let is_at_line_start = text.is_empty() || text.ends_with('\n');
        let (tag, opens) = match token {
            Token::StartTag(tag) => (tag.name, true),
            Token::EndTag(tag) => (tag.name, false),
            Token::String(piece) if !is_skipped => {
                let piece = String::from_utf8_lossy(&piece);
                let is_layout = is_at_line_start && !is_in_block && piece.starts_with('\n');
                let piece = if is_layout { without_layout(&piece) } else { &piece };
                *text += &piece.replace('\u{a0}', " ");
                continue;
            }
            _ => continue,
        };
        match &*String::from_utf8_lossy(&tag) {
            "br" => text.push('\n'),
            name if BLOCKS.contains(&name) && !is_at_line_start => text.push('\n'),
            name if NOT_THE_ANSWER.contains(&name) => is_skipped = opens,
            _ => {}
        }
        if *tag == b"pre" {
            is_in_block = opens;
        }
    }
    let has_code = crate::teach::judge::Language::of_code(&in_blocks).is_some();
    if has_code { in_blocks } else { all }.trim_start().to_owned()
}

/// What follows a tag that ends a line, without the line break that is only the HTML's own.
fn without_layout(piece: &str) -> &str {
    if piece.trim_ascii().is_empty() { "" } else { &piece[1..] }
}

#[cfg(test)]
mod tests {
    #[test]
    fn each_editors_html_gives_the_same_lines() {
        for html in [
            "<p>if a &lt; b:</p>\r\n<p>&nbsp; &nbsp; print(a)</p>\r\n<p><br></p>\r\n<p>c</p>",
            "<div>if a &lt; b:<br />\n&nbsp; &nbsp; print(a)<br />\n<br />\nc</div>",
            "<p>if a &lt; b:<br>    print(a)<br><br>c</p>",
            "<div><div><span>if</span> a &lt; b:</div><div><span>    </span>print(a)</div><br><div>c</div></div>",
            "<p>My code:</p><pre><code>if a &lt; b:\n    print(a)\n\nc</code></pre><p>Thanks</p>",
            "<title>Bishops</title><h1>Bishops</h1>\n<div>\n  if a &lt; b:<br>    print(a)<br><br>c\n</div>",
        ] {
            assert_eq!(super::code(html), "if a < b:\n    print(a)\n\nc\n", "{html}");
        }
    }
}
