//! Whether two programs are the same: exactly, or but for names, comments and layout.

use std::collections::{HashMap, HashSet};
use std::hash::Hasher;

use fnv::FnvHasher;

use crate::teach::judge::Source;
use crate::teach::syntax::{Outline, TokenKind, token_stream};

/// The name after one of these is the program's own.
const DECLARING: &str = "as class def define for function lambda struct";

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
    token_stream(&source.text, source.language).next()?;
    Some(fingerprint(source.text.lines()))
}

/// A fingerprint of the code, with a number in place of each of its own names. `None` if it is empty.
pub fn shape(source: &Source) -> Option<String> {
    let Source { text, language, .. } = source;
    let Some(outline) = Outline::new(text, *language) else {
        // Without the tree, neither its names nor Python's blocks are known.
        return by_lines(source);
    };
    let tree = &outline.tree;
    let declared = (1..tree.tokens.len()).filter(|&at| tree.follows(at, DECLARING));
    let functions = tree.functions().filter_map(|function| tree.name(function));
    let own: HashSet<&str> = declared.map(|at| tree.word(at)).chain(functions).collect();
    let fields: HashSet<&str> = outline.variables.iter().map(|variable| variable.name).collect();
    // In Python, a string that stands alone is a comment.
    let is_a_comment = |span: &std::ops::Range<usize>| {
        language.is_python() && span.len() == 1 && tree.has_kind(span.start, TokenKind::Text)
    };

    let (mut numbers, mut words) = (HashMap::new(), Vec::new());
    for (at, token) in tree.tokens.iter().enumerate() {
        let statement = tree.statement_at(at);
        let span = statement.map_or(0..0, |it| tree.statements[it].span.clone());
        if is_a_comment(&span)
            || token.is("; { }") && tree.statements.iter().all(|it| !it.head.contains(&at))
        {
            continue;
        }
        // The depth of each statement stands for braces and indentation.
        if let Some(statement) = statement.filter(|_| span.start == at) {
            words.push(" ".repeat(tree.ancestry(statement).count()));
        }
        let is_a_member = tree.follows(at, ". -> ::");
        let variable = outline.variables_at(at).find(|it| it.name == token.text && !is_a_member);
        let is_a_field = is_a_member && fields.contains(token.text) && !tree.is(at + 1, "(");
        let is_own = variable.is_some() || is_a_field || own.contains(token.text);
        words.push(if is_own && token.kind == TokenKind::Word {
            let next = numbers.len();
            format!("#{}", numbers.entry((token.text, variable.map(|it| it.token))).or_insert(next))
        } else {
            token.text.replace('\'', "\"")
        });
    }
    let macros =
        tree.directives.iter().filter(|line| line.get(1).is_some_and(|it| it.is("define")));
    words.extend(macros.flatten().map(|token| token.text.to_owned()));
    Some(fingerprint(words))
}

#[cfg(test)]
mod tests {
    use crate::teach::judge::{Language, Source};

    fn are_alike(language: Language, one: &str, other: &str) -> bool {
        let shape = |text| super::shape(&Source::new("", text, language)).unwrap();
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
