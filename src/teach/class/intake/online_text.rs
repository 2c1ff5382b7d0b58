//! The code that a student pasted into a course site's editor, which saves it as HTML.
//!
//! Indentation is kept as it was typed, where a browser would collapse it.

use html5gum::{Token, Tokenizer};

use crate::teach::judge::Language;

const BLOCKS: [&str; 10] = ["p", "div", "pre", "li", "tr", "h2", "h3", "h4", "h5", "h6"];

/// Canvas puts the assignment's title in an `h1`.
const NOT_THE_ANSWER: [&str; 4] = ["title", "style", "script", "h1"];

/// The text of the page or, if it has `<pre>` blocks of code among prose, of those alone.
pub fn code(html: &str) -> String {
    let (prose, mut blocks) = read(html, "pre", &NOT_THE_ANSWER);
    blocks.retain(|block| Language::of_code(block).is_some());
    if blocks.is_empty() { prose } else { blocks.concat() }.trim_start().to_owned()
}

/// The text outside the `skipped` elements.
pub fn text_without(html: &str, skipped: &[&str]) -> String {
    read(html, "", skipped).0
}

/// The text outside the elements named `apart`, and that inside them. The `skipped` have none.
fn read(html: &str, apart: &str, skipped: &[&str]) -> (String, Vec<String>) {
    // Blocks with no prose between them count as one.
    let (mut prose, mut blocks) = (String::new(), vec![String::new()]);
    let (mut is_skipped, mut is_in_block) = (false, false);
    for Ok(token) in Tokenizer::new(html) {
        let last = blocks.len() - 1;
        let text = if is_in_block { &mut blocks[last] } else { &mut prose };
        let is_at_line_start = text.is_empty() || text.ends_with('\n');
        let (tag, opens, indent) = match token {
            Token::StartTag(tag) => {
                let style = tag.attributes.get(&b"style"[..]);
                let indent = style.and_then(|style| indent_of(&String::from_utf8_lossy(style)));
                (tag.name, true, indent.unwrap_or(0))
            }
            Token::EndTag(tag) => (tag.name, false, 0),
            Token::String(piece) if !is_skipped => {
                let piece = String::from_utf8_lossy(&piece);
                let is_layout = is_at_line_start && !is_in_block && piece.starts_with('\n');
                let piece = if is_layout { without_layout(&piece) } else { &piece };
                text.extend(piece.chars().filter_map(plain));
                if !is_in_block && !piece.trim().is_empty() {
                    blocks.push(String::new());
                }
                continue;
            }
            _ => continue,
        };
        match &*String::from_utf8_lossy(&tag) {
            "br" => text.push('\n'),
            name if BLOCKS.contains(&name) => {
                if !is_at_line_start {
                    text.push('\n');
                }
                text.extend(std::iter::repeat_n(' ', if name == "p" { indent } else { 0 }));
                is_in_block = if name == apart { opens } else { is_in_block };
            }
            name if skipped.contains(&name) => is_skipped = opens,
            _ => {}
        }
    }
    (prose, blocks)
}

/// The spaces that an editor's indent button stands for. Each press adds 30 or 40 pixels.
fn indent_of(style: &str) -> Option<usize> {
    let pixels = style.split_once("-left:")?.1.split_once("px")?.0;
    Some(usize::from(pixels.trim().parse::<u16>().ok()?.min(1000)) / 10)
}

/// Editors write other spaces for the plain one, and leave marks of no width.
fn plain(symbol: char) -> Option<char> {
    match symbol {
        '\u{200b}' | '\u{feff}' => None,
        _ if symbol.is_whitespace() && !symbol.is_ascii() => Some(' '),
        _ => Some(symbol),
    }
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
            "<p>My code:</p><pre><code>if a &lt; b:\n    print(a)\n\nc</code></pre><p>Output:</p><pre>7</pre>",
            "<pre>if a &lt; b:</pre>\n<pre>    print(a)<br><br></pre>\n<pre>c</pre>",
            "<p>\u{200b}if a &lt; b:</p><p style='padding-left: 40px;'>print(a)</p><br><h3>c</h3>",
            "<p>if a &lt; b:</p><p>&emsp;&emsp;&ensp; print(a)</p><br><p>c</p>",
            "<title>Bishops</title><h1>Bishops</h1>\n<div>\n  if a &lt; b:<br>    print(a)<br><br>c\n</div>",
        ] {
            assert_eq!(super::code(html), "if a < b:\n    print(a)\n\nc\n", "{html}");
        }
    }
}
