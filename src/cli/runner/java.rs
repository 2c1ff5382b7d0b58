//! Finds the file name and the main class that Java requires for a source text.

pub struct Names {
    /// The file must be named after the public class.
    pub file: String,
    /// The class that has `main`, with its package.
    pub main: String,
}

pub fn names(source: &str) -> Names {
    let tokens = tokens(source);
    let (mut package, mut public, mut main) = (String::new(), None, None);
    let (mut depth, mut class, mut is_public) = (0, "Main", false);
    for (at, pair) in tokens.windows(2).enumerate() {
        match *pair {
            ["{", _] => depth += 1,
            ["}", _] => depth -= 1,
            ["package", _] => {
                package = tokens[at + 1..]
                    .iter()
                    .copied()
                    .take_while(|&token| token == "." || token.starts_with(in_a_name))
                    .chain(["."])
                    .collect()
            }
            ["public", _] if depth == 0 => is_public = true,
            ["class" | "interface" | "enum" | "record", name]
                if depth == 0 && name.starts_with(in_a_name) =>
            {
                class = name;
                public = public.or(std::mem::take(&mut is_public).then_some(name));
            }
            // Since JDK 25 a file need not declare a class. It then gets one of the file's name.
            ["void", "main"] if depth == 0 => {
                return Names { file: "Main.java".to_owned(), main: "Main".to_owned() };
            }
            ["void", "main"] if main.is_none() || public == Some(class) => main = Some(class),
            _ => {}
        }
    }
    Names {
        file: format!("{}.java", public.unwrap_or("Main")),
        main: package + main.unwrap_or("Main"),
    }
}

fn in_a_name(symbol: char) -> bool {
    symbol.is_alphanumeric() || matches!(symbol, '_' | '$')
}

/// Identifiers and single punctuation marks, without comments, strings and characters.
fn tokens(mut source: &str) -> Vec<&str> {
    const SKIPPED: [(&str, &str); 5] =
        [("//", "\n"), ("/*", "*/"), ("\"\"\"", "\"\"\""), ("\"", "\""), ("'", "'")];
    let mut tokens = Vec::new();
    while let Some(first) = source.chars().next() {
        if let Some((open, close)) = SKIPPED.iter().find(|(open, _)| source.starts_with(open)) {
            let mut rest = source[open.len()..].chars();
            while !rest.as_str().starts_with(close)
                && let Some(symbol) = rest.next()
            {
                if symbol == '\\' && first != '/' {
                    rest.next();
                }
            }
            source = rest.as_str().strip_prefix(close).unwrap_or_default();
            continue;
        }
        let name = source.len() - source.trim_start_matches(in_a_name).len();
        let (token, rest) = source.split_at(name.max(first.len_utf8()));
        tokens.extend((!first.is_whitespace()).then_some(token));
        source = rest;
    }
    tokens
}

#[cfg(test)]
mod tests {
    #[test]
    fn names_are_found_past_comments_strings_and_other_classes() {
        let names = super::names(
            r#"// public class Old {
            package 백준.day30;
            class Point { char open = '{'; String text = "\" public class No {"; }
            /* class Nor */ public final class 비숍_1799 {
                static class Inner {}
                public static void main(String[] args) {}
            }"#,
        );
        assert_eq!((&*names.file, &*names.main), ("비숍_1799.java", "백준.day30.비숍_1799"));
    }

    #[test]
    fn a_file_that_names_no_main_class_is_main() {
        for source in ["public record Square(int r) {} void main() {}", "public class / {}"] {
            let names = super::names(source);
            assert_eq!((&*names.file, &*names.main), ("Main.java", "Main"));
        }
    }
}
