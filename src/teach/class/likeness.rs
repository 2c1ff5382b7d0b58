//! Whether two programs are the same: exactly, or but for names, comments and layout.

use std::collections::{HashMap, HashSet};
use std::hash::Hasher;

use fnv::FnvHasher;

use crate::teach::judge::Source;
use crate::teach::syntax::{Kind, Node, Outline, Parser, Role};

/// Workbooks and browsers keep these, so the method must never change.
pub fn fingerprint(texts: impl IntoIterator<Item = impl AsRef<str>>) -> String {
    let mut hasher = FnvHasher::default();
    for text in texts {
        hasher.write(text.as_ref().as_bytes());
        hasher.write(&[0xff]);
    }
    format!("{:016x}", hasher.finish())
}

/// A fingerprint of the code as it is written. `None` if it is empty.
pub fn by_lines(source: &Source) -> Option<String> {
    source.language.code(&source.text).words().next()?;
    Some(fingerprint(source.text.lines()))
}

/// A fingerprint of the code, with a number in place of each of its own names. `None` if it is empty.
pub fn shape(source: &Source, parser: Parser) -> Option<String> {
    let exact = by_lines(source)?;
    let tree = match source.language.parse(&source.text, parser) {
        Ok(tree) if tree.unread_lines().is_empty() => tree,
        // Without the whole tree, neither its names nor its blocks are known.
        _ => return Some(exact),
    };
    let outline = Outline::new(&tree);
    let mut names = OwnNames::of(&outline);
    let mut words = Vec::new();
    for node in outline.root.descendants() {
        if is_only_layout(node) {
            continue;
        }
        // The depth of each statement stands for braces and indentation.
        if node.is_a_statement() && !node.is(Kind::Block) {
            words.push(
                " ".repeat(node.ancestors().filter(|holder| holder.is_a_statement()).count()),
            );
        }
        if node.is_a_leaf() {
            words.push(names.number(node).unwrap_or_else(|| plain(node)));
        }
    }
    Some(fingerprint(words))
}

/// A brace, a semicolon, an `#include`, or a string that stands alone as a comment.
fn is_only_layout(node: Node) -> bool {
    let is_a_comment = |statement: Node| {
        statement.is(Kind::Action) && statement.value().is_some_and(|value| value.is(Kind::Text))
    };
    node.statement().is_some_and(is_a_comment)
        || (node.is_among("; { }") && !node.is_in(Kind::List) && !node.is_in(Kind::Loop))
        || (node.is(Kind::Import)
            && node.text().starts_with('#')
            && node.text().contains("include"))
}

fn plain(leaf: Node) -> String {
    if leaf.is(Kind::Import) {
        return leaf.text().split_whitespace().collect();
    }
    leaf.text().replace('\'', "\"")
}

struct OwnNames<'a> {
    outline: &'a Outline<'a>,
    /// Those of its functions and classes.
    defined: HashSet<&'a str>,
    /// Each name that was met, with the node that declares it if it is a variable.
    numbers: HashMap<(&'a str, Option<usize>), usize>,
}

impl<'a> OwnNames<'a> {
    fn of(outline: &'a Outline<'a>) -> Self {
        let mut defined: HashSet<&str> =
            outline.functions.iter().filter_map(|function| function.name).collect();
        for class in outline.root.all(Kind::Class) {
            defined.extend(class.child(Role::Name).map(Node::text));
        }
        Self { outline, defined, numbers: HashMap::new() }
    }

    /// `None` if the leaf is no name of the program's own.
    fn number(&mut self, leaf: Node<'a>) -> Option<String> {
        let declaration = self.outline.variable(leaf).map(|variable| variable.node.id);
        if declaration.is_none() && !self.defined.contains(leaf.text()) && !self.is_a_field(leaf) {
            return None;
        }
        let next = self.numbers.len();
        Some(format!("#{}", self.numbers.entry((leaf.text(), declaration)).or_insert(next)))
    }

    fn is_a_field(&self, leaf: Node) -> bool {
        let is_read = leaf
            .parent()
            .is_some_and(|parent| parent.is(Kind::Member) && parent.role() != Role::Callee);
        is_read && self.outline.variables.iter().any(|variable| variable.name == leaf.text())
    }
}

#[cfg(test)]
mod tests {
    use crate::teach::judge::{Language, Source};
    use crate::teach::syntax::grammars;

    fn are_alike(language: Language, one: &str, other: &str) -> bool {
        let shape = |text| super::shape(&Source::new("", text, language), grammars::parse).unwrap();
        shape(one) == shape(other)
    }

    #[test]
    fn names_comments_and_layout_make_no_difference() {
        assert!(are_alike(
            Language::Python,
            "def go(k):\n    count = [i for i in range(k)]\n    return count.count(1)\nprint(go(3), end='')",
            "# 김하늘\ndef 탐색(at):\n\t\"\"\"Searches.\"\"\"\n\tall = [j for j in range( at )]\n\n\treturn all.count(1)\nprint(탐색(3), end=\"\")",
        ));
        assert!(are_alike(
            Language::Cpp,
            "struct P { int x; };\nint n; int main() { P p; for (int i = 0; i < n; i++) p.x++; for (int i = 0;;) return i; }",
            "#include <map>\nstruct Q {\n int row; // row\n};\nint side;\nint main()\n{\n Q q;\n for (int a = 0; a < side; a++) { q.row++; }\n for (int b = 0;;) return b;\n}",
        ));
        assert!(are_alike(
            Language::Java,
            "class Main { static int best; public static void main(String[] args) { best++; } }",
            "class Kim { static int most; /* */ public static void main(String[] a) { most++; } }",
        ));
    }

    #[test]
    fn anything_else_does() {
        for (one, other) in [
            ("print(max(1, 2))", "print(min(1, 2))"),
            ("a = 1\nb = 2\nprint(a)", "a = 1\nb = 2\nprint(b)"),
            ("if 1:\n  a = 1\n  a = 2", "if 1:\n  a = 1\na = 2"),
            ("print(7)", "print(8)"),
        ] {
            assert!(!are_alike(Language::Python, one, other), "{one}");
        }
        let c = |body| format!("int a; int main() {{ if (a) {body} }}");
        assert!(!are_alike(Language::C, &c("{ a++; a--; }"), &c("a++; a--;")));
    }
}
