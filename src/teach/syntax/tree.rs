//! A program as a tree of statements over its tokens.

use std::ops::Range;

use super::splice::Splice;
use super::tokens::{Token, TokenKind, tokens};
use crate::teach::language::Language;

/// A run of tokens, by their places in `Tree::tokens`.
pub type Span = Range<usize>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// It has no body, though a function may stand inside it.
    Simple,
    /// An `if`, `else if` or `elif`. The branches after it are statements of their own.
    If,
    Else,
    Loop,
    Function,
    Class,
    /// Any other statement with a body, such as `try`.
    Block,
}

#[derive(Clone, Debug)]
pub struct Statement {
    pub kind: Kind,
    pub span: Span,
    /// What stands before the body. That is all of a simple statement.
    pub head: Span,
    /// Without its braces.
    pub body: Span,
    /// Its place in `Tree::statements`.
    pub parent: Option<usize>,
}

impl Statement {
    pub(super) fn simple(span: Span, parent: Option<usize>) -> Self {
        Self { kind: Kind::Simple, head: span.clone(), body: span.end..span.end, span, parent }
    }
}

pub struct Tree<'a> {
    pub text: &'a str,
    pub language: Language,
    pub tokens: Vec<Token<'a>>,
    /// The tokens of each preprocessor line, which are not among the others.
    pub directives: Vec<Vec<Token<'a>>>,
    /// In the order of the text, so a parent comes before its children.
    pub statements: Vec<Statement>,
    /// For a bracket, the place of its partner. For any other token, its own.
    partners: Vec<usize>,
}

impl<'a> Tree<'a> {
    pub(super) fn of_tokens(text: &'a str, language: Language) -> Option<Self> {
        let (directives, mut tokens): (Vec<Token>, Vec<Token>) =
            tokens(text, language).into_iter().partition(|token| token.directive.is_some());
        let directives = directives.chunk_by(|a, b| a.directive == b.directive);
        if matches!(language, Language::Cpp | Language::Java) {
            (1..tokens.len()).for_each(|at| mark_type_arguments(&mut tokens[at - 1..]));
        }
        let (mut partners, mut open) = (Vec::from_iter(0..tokens.len()), Vec::new());
        for (at, token) in tokens.iter().enumerate() {
            match token.text {
                "(" | "[" | "{" => open.push(at),
                ")" | "]" | "}" => partners.swap(open.pop()?, at),
                _ => {}
            }
        }
        let (directives, statements) = (directives.map(<[Token]>::to_vec).collect(), Vec::new());
        open.is_empty().then_some(Self { text, language, tokens, directives, statements, partners })
    }

    /// A token's text. It is empty past either end.
    pub fn word(&self, at: usize) -> &'a str {
        self.tokens.get(at).map_or("", |token| token.text)
    }

    /// Whether a token is one of `texts`, which have spaces between them.
    pub fn is(&self, at: usize, texts: &str) -> bool {
        self.tokens.get(at).is_some_and(|token| token.is(texts))
    }

    pub fn follows(&self, at: usize, texts: &str) -> bool {
        self.is(at.wrapping_sub(1), texts)
    }

    pub fn has_kind(&self, at: usize, kind: TokenKind) -> bool {
        self.tokens.get(at).is_some_and(|token| token.kind == kind)
    }

    pub fn holds(&self, span: &Span, texts: &str) -> bool {
        span.clone().any(|at| self.is(at, texts))
    }

    pub fn partner(&self, bracket: usize) -> usize {
        self.partners[bracket]
    }

    /// What stands between a bracket and its partner.
    pub fn inside(&self, opening: usize) -> Span {
        opening + 1..self.partner(opening)
    }

    /// The tokens of a span that are outside its brackets, and those opening brackets themselves.
    pub fn top_level(&self, span: &Span) -> impl Iterator<Item = usize> + use<'_, 'a> {
        let next = |&at: &usize| Some(self.partners.get(at)?.max(&at) + 1);
        let end = span.end;
        std::iter::successors(Some(span.start), next).take_while(move |&at| at < end)
    }

    /// The items of a list with commas.
    pub fn items(&self, list: &Span) -> Vec<Span> {
        let is_comma = |&at: &usize| self.is(at, ",") && self.has_kind(at, TokenKind::Symbol);
        let mut start = list.start;
        let ends = self.top_level(list).filter(is_comma).chain([list.end]);
        let items = ends.map(|end| std::mem::replace(&mut start, end + 1)..end);
        items.filter(|item| !item.is_empty()).collect()
    }

    /// Where a span stands in the text. It must not be empty.
    pub fn bytes(&self, span: &Span) -> Range<usize> {
        self.tokens[span.start].start..self.tokens[span.end - 1].end()
    }

    pub fn source(&self, span: &Span) -> &'a str {
        if span.is_empty() { "" } else { &self.text[self.bytes(span)] }
    }

    pub fn replace(&self, span: &Span, text: impl Into<String>) -> Splice {
        Splice::new(self.bytes(span), text)
    }

    pub fn line(&self, statement: usize) -> usize {
        self.tokens[self.statements[statement].span.start].line
    }

    /// What stands before a token on its line, if that is only white space.
    pub fn indent(&self, at: usize) -> Option<&'a str> {
        let before = &self.text[..self.tokens[at].start];
        let code = before.trim_end_matches([' ', '\t']);
        (at == 0 || code.ends_with('\n')).then_some(&before[code.len()..])
    }

    pub fn has_braces(&self, statement: usize) -> bool {
        let Statement { head, body, .. } = &self.statements[statement];
        body.start > head.end
    }

    pub fn children(&self, parent: Option<usize>) -> impl Iterator<Item = usize> + use<'_, 'a> {
        (0..self.statements.len()).filter(move |&at| self.statements[at].parent == parent)
    }

    /// A statement, its parent, and so on.
    pub fn ancestry(&self, statement: usize) -> impl Iterator<Item = usize> + use<'_, 'a> {
        std::iter::successors(Some(statement), |&at| self.statements[at].parent)
    }

    /// The innermost statement that holds a token.
    pub fn statement_at(&self, token: usize) -> Option<usize> {
        self.statements.iter().rposition(|statement| statement.span.contains(&token))
    }

    /// The function in whose body a statement stands.
    pub fn function_of(&self, statement: usize) -> Option<usize> {
        self.ancestry(statement).skip(1).find(|&at| self.statements[at].kind == Kind::Function)
    }

    /// The bracket that opens a function's parameters.
    pub(super) fn parameter_list(&self, function: usize) -> Option<usize> {
        self.top_level(&self.statements[function].head).find(|&at| self.is(at, "("))
    }

    /// A function's own name, or that of the variable that it is assigned to.
    pub fn name(&self, function: usize) -> Option<&'a str> {
        let Statement { head, parent, .. } = &self.statements[function];
        let name = match parent.map(|parent| self.statements[parent].kind) {
            Some(Kind::Simple) => head.start.checked_sub(2).filter(|&at| self.is(at + 1, "="))?,
            _ => self.parameter_list(function)?.checked_sub(1)?,
        };
        self.has_kind(name, TokenKind::Word).then(|| self.word(name))
    }

    pub fn functions(&self) -> impl Iterator<Item = usize> + use<'_, 'a> {
        (0..self.statements.len()).filter(|&at| self.statements[at].kind == Kind::Function)
    }
}

/// Marks `<…>` after the word that `tokens` starts with, if only parts of types stand in it.
fn mark_type_arguments(tokens: &mut [Token]) {
    const LONGEST: usize = 40;
    if tokens[0].kind != TokenKind::Word || tokens[1].text != "<" {
        return;
    }
    let mut depth = 0;
    for end in 1..tokens.len().min(LONGEST) {
        match (tokens[end].text, tokens[end].kind) {
            ("<", _) => depth += 1,
            (closing @ (">" | ">>" | ">>>"), _) => depth -= closing.len() as i32,
            ("," | "::" | "." | "?" | "*" | "[" | "]", _) => {}
            ("(" | ")" | "&", _) if tokens[0].text == "function" => {}
            (_, TokenKind::Word | TokenKind::Number) => {}
            _ => return,
        }
        if depth <= 0 {
            return tokens[1..=end].iter_mut().for_each(|it| it.kind = TokenKind::TypeArgument);
        }
    }
}
