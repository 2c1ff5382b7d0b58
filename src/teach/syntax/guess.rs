//! The language of code that came with no file's name.

use super::tokens::{TokenKind, token_stream};
use crate::teach::language::Language;

const NOT_OURS: &str = "fun main|package main|using System|readLine ( ) !|gets . to_i|< ? php";

/// Runs of tokens that give a language away. The languages with the surest signs come first.
const SIGNS: [(Language, &str); 6] = [
    (Language::Java, "import java .|System . out .|void main ( String|public class"),
    (Language::Rust, "fn main ("),
    (
        Language::Cpp,
        "using namespace|std ::|< iostream >|< bits /|< cstdio >|< vector >|< algorithm >",
    ),
    (Language::C, "# include|int main ("),
    (Language::JavaScript, "require (|console . log|process . stdin|process . stdout"),
    (
        Language::Python,
        "print (|input (|def|import sys|sys . stdin|sys . stdout|open ( 0|while True|in range (|elif|: pass",
    ),
];

impl Language {
    /// The likeliest language of pasted code.
    pub fn of_code(code: &str) -> Option<Self> {
        Self::guesses(code).first().copied()
    }

    /// Each language whose signs stand outside its own comments and strings, the likeliest first.
    pub fn guesses(code: &str) -> Vec<Self> {
        // In code with no `#include`, a `#` can only start one of Python's comments.
        let has_include = code.lines().any(|line| line.replace(' ', "").starts_with("#include"));
        let shows = |language: Self, signs: &str| {
            let tokens =
                token_stream(code, if language.is_python() { language } else { Self::Java });
            let mut comment = None;
            let words = tokens.filter(|token| {
                comment = if token.is("#") && !has_include { Some(token.line) } else { comment };
                token.kind != TokenKind::Text && comment != Some(token.line)
            });
            let text: String = words.flat_map(|token| [" ", token.text]).chain([" "]).collect();
            signs.split('|').any(|sign| text.contains(&format!(" {sign} ")))
        };
        if shows(Self::Java, NOT_OURS) {
            return Vec::new();
        }
        let found = SIGNS.into_iter().filter(|&(language, signs)| shows(language, signs));
        let mut guesses = Vec::from_iter(found.map(|(language, _)| language));
        // Much C++ has only the signs of C.
        if let Some(at) = guesses.iter().position(|&guess| guess == Self::C)
            && !guesses.contains(&Self::Cpp)
        {
            let needs_cpp =
                shows(Self::C, "bool") && !shows(Self::C, "stdbool|typedef|define bool");
            guesses.insert(if needs_cpp { at } else { at + 1 }, Self::Cpp);
        }
        guesses
    }
}
