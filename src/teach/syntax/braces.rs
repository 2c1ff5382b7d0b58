//! The statements of C, C++, Java and JavaScript.

use super::limits::DEEPEST;
use super::tokens::TokenKind;
use super::tree::{Kind, Span, Statement, Tree};
use crate::teach::language::Language;

pub fn statements(tree: &Tree) -> Option<Vec<Statement>> {
    let mut parser = Parser { tree, statements: Vec::new(), depth: 0 };
    parser.sequence(0..tree.tokens.len(), None)?;
    Some(parser.statements)
}

struct Parser<'a> {
    tree: &'a Tree<'a>,
    statements: Vec<Statement>,
    depth: usize,
}

/// Each method parses from the start of `rest`, and returns the place where it stopped.
impl Parser<'_> {
    fn sequence(&mut self, mut rest: Span, parent: Option<usize>) -> Option<()> {
        while !rest.is_empty() {
            rest.start = self.statement(rest.clone(), parent)?;
        }
        Some(())
    }

    fn statement(&mut self, rest: Span, parent: Option<usize>) -> Option<usize> {
        let tree = self.tree;
        let keyword = rest.start + usize::from(tree.is(rest.start + 1, "if"));
        let keyword = if tree.is(rest.start, "else") { keyword } else { rest.start };
        let kind = match tree.word(keyword) {
            "if" => Kind::If,
            "else" => Kind::Else,
            "for" | "while" | "do" => Kind::Loop,
            _ if self.is_a_loop_macro(keyword) => Kind::Loop,
            "try" | "catch" | "finally" | "switch" | "{" => Kind::Block,
            _ => return self.simple_or_definition(rest, parent),
        };
        // JavaScript has `for await (…)`.
        let bracket = keyword + 1 + usize::from(tree.is(keyword + 1, "await"));
        let body = match tree.word(keyword) {
            "{" => keyword,
            "else" | "do" => keyword + 1,
            _ if tree.is(bracket, "(") => tree.partner(bracket) + 1,
            _ => keyword + 1,
        };
        let at = self.statements.len();
        let mut end = self.compound(kind, rest.start..body, rest.end, parent)?;
        if tree.is(keyword, "do") && tree.is(end + 1, "(") {
            end = tree.partner(end + 1) + 1;
            end += usize::from(tree.is(end, ";"));
            self.statements[at].span.end = end;
        }
        Some(end)
    }

    /// As after `#define REP(i, n) for (int i = 0; i < n; i++)`.
    fn is_a_loop_macro(&self, at: usize) -> bool {
        self.tree.directives.iter().any(|line| {
            line.get(2).is_some_and(|name| name.text == self.tree.word(at))
                && line.iter().any(|token| token.is("for"))
                && line[line.len() - 1].is(")")
        })
    }

    /// The body follows `head`, and ends before `limit`.
    fn compound(
        &mut self,
        kind: Kind,
        head: Span,
        limit: usize,
        parent: Option<usize>,
    ) -> Option<usize> {
        let (tree, at, start) = (self.tree, self.statements.len(), head.end);
        self.depth += 1;
        if self.depth > DEEPEST || start >= limit {
            return None;
        }
        self.statements.push(Statement { kind, ..Statement::simple(head, parent) });
        let (body, end) = if tree.is(start, "{") {
            self.sequence(tree.inside(start), Some(at))?;
            (tree.inside(start), tree.partner(start) + 1)
        } else {
            let (mut last, mut end) = (at + 1, self.statement(start..limit, Some(at))?);
            while self.continues(last, end) {
                (last, end) = (self.statements.len(), self.statement(end..limit, Some(at))?);
            }
            (start..end, end)
        };
        (self.statements[at].body, self.statements[at].span.end) = (body, end);
        self.depth -= 1;
        Some(end)
    }

    /// Whether the token `next` starts a further branch of a statement.
    fn continues(&self, statement: usize, next: usize) -> bool {
        let is_an_if = self.statements[statement].kind == Kind::If;
        self.tree.is(next, if is_an_if { "else" } else { "catch finally" })
    }

    fn simple_or_definition(&mut self, rest: Span, parent: Option<usize>) -> Option<usize> {
        let (tree, start) = (self.tree, rest.start);
        let is_a_label = tree.is(start, "case") || tree.is(start + 1, ":");
        let mut end = rest.end;
        for at in tree.top_level(&rest) {
            if at > start && self.lacks_only_a_semicolon(at) {
                end = at;
                break;
            }
            if tree.is(at, ";") || (is_a_label && tree.is(at, ":")) {
                end = at + 1;
                break;
            }
            if let Some(kind) = tree.is(at, "{").then(|| self.definition(start..at)).flatten() {
                return self.compound(kind, start..at, rest.end, parent);
            }
        }
        let own = self.statements.len();
        self.statements.push(Statement::simple(start..end, parent));
        let mut at = start;
        while at < end {
            at = match self.inner_definition(at).filter(|(_, head)| head.start >= start) {
                Some((kind, head)) => self.compound(kind, head, end, Some(own))?,
                None => at + 1,
            };
        }
        Some(end)
    }

    /// Whether JavaScript ends a statement before this token, because it starts a new line.
    fn lacks_only_a_semicolon(&self, at: usize) -> bool {
        let (before, next) = (self.tree.tokens[at - 1], self.tree.tokens[at]);
        self.tree.language == Language::JavaScript
            && before.line < next.line
            && (before.kind != TokenKind::Symbol || before.is(") ] } ++ --"))
            && (next.kind == TokenKind::Word || next.is("++ --"))
            && !before.is("const let var")
    }

    /// What a statement defines if a brace follows its `head`. `None` for a list of values.
    fn definition(&self, head: Span) -> Option<Kind> {
        let tree = self.tree;
        let has = |texts| tree.top_level(&head).any(|at| tree.is(at, texts));
        let has_parameters = has("(") && !tree.is(head.start, "record");
        match () {
            () if has("= return new => . ->") && !has("throws class") => None,
            () if has_parameters => Some(Kind::Function),
            () if has("class struct interface enum union namespace record") => Some(Kind::Class),
            // Java's `static { … }`.
            () => tree.follows(head.end, "static").then_some(Kind::Block),
        }
    }

    /// The kind and the head of a lambda or an anonymous class, if the token `at` opens its body.
    fn inner_definition(&self, at: usize) -> Option<(Kind, Span)> {
        let tree = self.tree;
        if !tree.is(at, "{") || tree.language == Language::C {
            return None;
        }
        // C++ may name the result's type, as in `(int k) -> int {`.
        let arrow = (at.saturating_sub(2)..at).find(|&at| tree.is(at, "=> ->"));
        let last = arrow.unwrap_or(at).checked_sub(1)?;
        if arrow.is_none() && !tree.is(last, ")") {
            return None;
        }
        let mut start = tree.partner(last);
        while tree.follows(start, "] function async") {
            start = tree.partner(start - 1);
        }
        let is_a_class = arrow.is_none() && tree.language == Language::Java;
        Some((if is_a_class { Kind::Class } else { Kind::Function }, start..at))
    }
}
