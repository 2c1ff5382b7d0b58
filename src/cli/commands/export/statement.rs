//! The statement, from the same words: in LaTeX for Kattis, and in HTML for DOMjudge.

use crate::locale::Locale;
use crate::teach::document::{Block, Document, html};
use crate::teach::judge::boards;

/// Without the sample, which Kattis adds.
pub fn latex(locale: Locale) -> String {
    let section = |title| format!("\\section*{{{title}}}");
    let paragraphs = [
        format!("\\problemname{{{}}}", locale.statement_name()),
        locale.statement_rules(),
        locale.statement_question(),
        section(locale.statement_input_heading()),
        locale.statement_input(),
        section(locale.statement_output_heading()),
        locale.statement_output(),
    ];
    paragraphs.join("\n\n").replace('×', "\\times").replace('≤', "\\le") + "\n"
}

pub fn html(locale: Locale) -> String {
    let paragraph = |text: String| Block::Paragraph(text.replace('$', ""));
    let sample = boards::sample();
    let mut document = Document::new(&locale.statement_name(), locale);
    document.blocks = vec![
        Block::Heading(locale.statement_heading()),
        paragraph(locale.statement_rules()),
        paragraph(locale.statement_question()),
        Block::Heading(locale.statement_input_heading()),
        paragraph(locale.statement_input()),
        Block::Heading(locale.statement_output_heading()),
        paragraph(locale.statement_output()),
        Block::Heading(locale.statement_sample_input()),
        Block::Input(sample.to_string()),
        Block::Heading(locale.statement_sample_output()),
        Block::Quote(vec![crate::solve::answer(&sample).to_string()]),
    ];
    html::page(&document)
}
