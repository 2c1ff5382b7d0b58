//! Finds the file name and the main class that Java requires for a source text. They are needed
//! to compile it, so they come from its words and not from a tree.

use super::JAVA;
use crate::teach::syntax::Code;

pub struct Names {
    /// The file must be named after the public class.
    pub file: String,
    /// The class that has `main`, with its package.
    pub main: Option<String>,
}

pub fn names(source: &str) -> Names {
    let code = Code::new(source, &JAVA.lexicon);
    let mut words = code.words().map(|word| word.text).peekable();
    let (mut package, mut public, mut main) = (String::new(), None, None);
    let (mut depth, mut class, mut is_public) = (0, "Main", false);
    while let (Some(word), Some(&next)) = (words.next(), words.peek()) {
        match [word, next] {
            ["{", _] => depth += 1,
            ["}", _] => depth -= 1,
            ["package", _] => {
                package.clear();
                while let Some(part) = words.next_if(|&part| part == "." || is_a_name(part)) {
                    package += part;
                }
                package += ".";
            }
            ["public", _] if depth == 0 => is_public = true,
            ["class" | "interface" | "enum" | "record", name] if depth == 0 && is_a_name(name) => {
                class = name;
                if std::mem::take(&mut is_public) {
                    public.get_or_insert(name);
                }
            }
            // Since JDK 25 a file need not declare a class. It then gets one of the file's name.
            ["void", "main"] if depth == 0 => {
                return Names { file: "Main.java".to_owned(), main: Some("Main".to_owned()) };
            }
            ["void", "main"] if main.is_none() || public == Some(class) => main = Some(class),
            _ => {}
        }
    }
    Names {
        file: format!("{}.java", public.unwrap_or("Main")),
        main: main.map(|class| package + class),
    }
}

fn is_a_name(word: &str) -> bool {
    word.starts_with(|first: char| first.is_alphabetic() || matches!(first, '_' | '$'))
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
        assert_eq!(
            (&*names.file, names.main.as_deref()),
            ("비숍_1799.java", Some("백준.day30.비숍_1799"))
        );
    }

    #[test]
    fn a_file_that_names_no_main_class_is_main() {
        let loose = super::names("public record Square(int r) {} void main() {}");
        assert_eq!((&*loose.file, loose.main.as_deref()), ("Main.java", Some("Main")));
        let broken = super::names("public class / {}");
        assert_eq!((&*broken.file, broken.main), ("Main.java", None));
    }
}
