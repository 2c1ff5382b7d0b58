use super::*;
use crate::teach::language::Language::{C, Cpp, Java, JavaScript, Python};

/// Each statement's kind and first token, with its children in brackets.
fn outline(text: &str, language: Language) -> String {
    fn under(tree: &Tree, parent: Option<usize>) -> String {
        let one = |at: usize| {
            let Statement { kind, span, .. } = &tree.statements[at];
            let (first, inner) = (tree.word(span.start), under(tree, Some(at)));
            if inner.is_empty() { first.to_owned() } else { format!("{kind:?}({inner})") }
        };
        tree.children(parent).map(one).collect::<Vec<_>>().join(" ")
    }
    under(&Tree::parse(text, language).unwrap(), None)
}

fn variables(text: &str, language: Language) -> String {
    let variables = Tree::parse(text, language).unwrap().variables();
    let one =
        |it: &Variable| format!("{}{}", if it.function.is_none() { "::" } else { "" }, it.name);
    variables.iter().map(one).collect::<Vec<_>>().join(" ")
}

#[test]
fn comments_and_literals_hide_their_brackets() {
    let words = |text, language| Vec::from_iter(tokens(text, language).iter().map(|it| it.text));
    assert_eq!(words("a // 2 # (\nf'''{\n'''", Python), ["a", "//", "2", "f'''{\n'''"]);
    assert_eq!(words("/* ( */ '\\'' \"{\" // )", Cpp), ["'\\''", "\"{\""]);
    assert_eq!(words("a / b, /\\(/, `\n`", JavaScript), ["a", "/", "b", ",", "/\\(/", ",", "`\n`"]);
}

#[test]
fn statements_nest_by_braces_or_by_indents() {
    let cpp = "#define F(i) for (;;\nstruct P { int x; } p; int d[] = {1};
        int main() { for (;;) if (a) b(); else if (c) { d; } else e; do f; while (g); return 0; }";
    assert_eq!(
        outline(cpp, Cpp),
        "Class(int) p int Function(Loop(If(b) If(d) Else(e)) Loop(f) return)"
    );
    let python = "def f(a,\n  b):\n    if a: x = 1; y = \\\n 2\n    else:\n        pass\nf()";
    assert_eq!(outline(python, Python), "Function(If(x y) Else(pass)) f");
    let javascript =
        "const f = (a) => {\n  a++\n  return a\n}\nf(1)\n  .g({ b: 1 })\nfunction h() { i }";
    assert_eq!(outline(javascript, JavaScript), "Simple(Function(a return)) f Function(i)");
    let java =
        "class A { void f() throws E { g(new B<>() { int h() { return 1; } }, () -> { i(); }); } }";
    assert_eq!(outline(java, Java), "Class(Function(Simple(Class(Function(return)) Function(i))))");
}

#[test]
fn what_is_unpaired_or_too_deep_has_no_tree() {
    for text in
        ["f(", "}", "if (a)", &"if (a) ".repeat(10_000), &("{".repeat(9999) + &"}".repeat(9999))]
    {
        assert!(Tree::parse(text, C).is_none());
    }
}

#[test]
fn each_limit_refuses_a_source_just_past_it() {
    let nested = |depth: usize| "(".repeat(depth) + &")".repeat(depth);
    let comment = |bytes: usize| "a //".to_owned() + &"x".repeat(bytes - 4);
    let directive = |tokens: usize| "a\n#".to_owned() + &" a".repeat(tokens - 2);
    for (at_the_limit, past_it) in [
        (nested(60), nested(61)),
        (comment(100 << 10), comment((100 << 10) + 1)),
        (directive(4000), directive(4001)),
    ] {
        assert!(Outline::new(&at_the_limit, C).is_some());
        assert!(limits::is_too_large(&past_it, C) && Outline::new(&past_it, C).is_none());
    }
}

#[test]
fn variables_are_told_from_other_names() {
    let cpp = "vector<pair<int, int>> a[2], b(3); int f(int c[], const P &d) {
        for (int e = 0, g; e < h; e++) { auto [i, j] = k; std::l(m); cout << n; o[p] = q * r; } }";
    assert_eq!(variables(cpp, Cpp), "::a ::b c d e g i j");
    let python =
        "a = b[c] = 0\ndef f(d, e=g):\n  global a\n  a, (h, i) = [j for j in k]\n  l.m = n(o=1)";
    assert_eq!(variables(python, Python), "::a d e h i j");
    assert_eq!(variables("if a:\n  b = 1\nc: int = 2", Python), "::b ::c");
    let javascript = "const [a, ...b] = c; let d; e(f => { for (const g of h) i = 1 })";
    assert_eq!(variables(javascript, JavaScript), "::a ::b ::d f g");
}

#[test]
fn operators_bind_as_each_language_says() {
    let operations = |text, language| {
        let tree = Tree::parse(text, language).unwrap();
        let compound = tree.expressions().into_iter().filter(|it| it.span.len() > 1);
        let mut all = Vec::from_iter(compound.map(|it| tree.source(&it.span)));
        all.sort_unstable();
        all.join(" | ")
    };
    assert_eq!(operations("a & b == -c", Python), "-c | a & b | a & b == -c");
    assert_eq!(operations("a & b == -c;", C), "-c | a & b == -c | b == -c");
    assert_eq!(operations("not a not in b", Python), "a not in b | not a not in b");
    assert_eq!(operations("a - b - c[d];", Java), "a - b | a - b - c[d] | c[d]");
}

#[test]
fn a_language_is_guessed_from_code_and_never_from_comments_or_strings() {
    for (code, expected) in [
        ("import sys  # no std::cin here\nprint('using namespace')", &[Python][..]),
        ("'''\nimport java.util.*;\n'''\nprint(7 // 1)", &[Python]),
        ("#include <stdio.h>\nint main() {} /*\nSystem.out.println */", &[C, Cpp]),
        ("#include <stdio.h>\nbool b; int main() {}", &[Cpp, C]),
        ("#include <stdbool.h>\nbool b; int main() {}", &[C, Cpp]),
        ("console.log('print(')", &[JavaScript]),
        ("fun main() { print(7) }", &[]),
    ] {
        assert_eq!(Language::guesses(code), expected, "{code}");
    }
}

#[test]
fn the_dialect_for_wasm_widens_long_and_nothing_else() {
    let source = r#"unsigned long a = 1UL; long long b = 1LL; long double c; f("%ld long");"#;
    let wide = r#"unsigned long long a = 1ULL; long long b = 1LL; long double c; f("%lld long");"#;
    assert_eq!(wasm_dialect::with_wide_long(source), wide);
    let zeroed = wasm_dialect::with_arrays_zeroed("int a[n][n] = {{0,}};\nint b[2] = {0};", &[1]);
    assert!(zeroed.starts_with("int a[n][n] , *a_zeroed") && zeroed.ends_with("b[2] = {0};"));
}

#[test]
fn no_prefix_of_a_program_makes_it_panic() {
    for entry in std::fs::read_dir("tests/programs/learners").unwrap() {
        let text = std::fs::read_to_string(entry.unwrap().path()).unwrap();
        for (end, _) in text.char_indices().step_by(7) {
            for language in [Cpp, JavaScript, Python] {
                let Some(tree) = Tree::parse(&text[..end], language) else { continue };
                let count = tree.tokens.len();
                assert!(tree.expressions().iter().all(|it| it.span.end <= count));
                assert!(tree.variables().iter().all(|it| it.token < count));
            }
        }
    }
}
