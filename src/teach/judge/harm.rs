//! Whether edited copies of a program may run where nothing confines them.
//!
//! An edit can turn on a write that was switched off, or swap two paths. So a program must name no
//! way at all to write a file, start a process or use the network. This guards against accidents only.

use std::io;

use super::run::runner::Runner;
use super::source::Source;
use crate::teach::languages::Study;
use crate::teach::syntax::{Kind, Outline};

/// The first word that names such a way.
pub fn risky_word<'a>(outline: &Outline<'a>, study: &Study) -> Option<&'a str> {
    let mut nodes = outline.root.descendants();
    let risky = nodes.find(|&node| (study.names_harm)(outline, node))?;
    risky.text().lines().next()
}

/// A program that we cannot read is not known to be harmless.
pub async fn may_run_copies(runner: &impl Runner, source: &Source) -> io::Result<bool> {
    if runner.is_confined() {
        return Ok(true);
    }
    let tree = source.language.parse(&source.text, runner.parser().await?);
    let (Ok(tree), Some(study)) = (tree, source.language.study()) else { return Ok(false) };
    let outline = Outline::new(&tree);
    Ok(outline.root.all(Kind::Unreadable).next().is_none() && risky_word(&outline, study).is_none())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::teach::languages::Language::{self, C, Cpp, Java, JavaScript, Python};

    fn word(text: &str, language: Language) -> Option<String> {
        let text = match language {
            C | Cpp if !text.starts_with('#') => format!("int main() {{ {text} }}"),
            Java => format!("class A {{ void f() {{ {text} }} }}"),
            _ => text.to_owned(),
        };
        let tree = language.parse(&text, crate::teach::syntax::grammars::parse).unwrap();
        risky_word(&Outline::new(&tree), language.study().unwrap()).map(str::to_owned)
    }

    #[test]
    fn each_way_to_write_a_file_is_seen() {
        for (text, language, risky) in [
            ("import os\nos.remove('a')", Python, "os"),
            ("import os as system", Python, "os"),
            ("from os import remove", Python, "os"),
            ("__import__('os')", Python, "__import__"),
            ("import sys, logging", Python, "logging"),
            ("from numpy import save", Python, "numpy"),
            ("open('a', 'w')", Python, "open"),
            ("open('a', encoding='utf-8', mode='r+')", Python, "open"),
            ("m = 'r'\nopen('a', m)", Python, "open"),
            ("import io\nio.FileIO('a', 'w')", Python, "FileIO"),
            ("system(\"del a\");", C, "system"),
            ("freopen(\"a\", \"w\", stdout);", C, "freopen"),
            ("fopen_s(&f, \"r\", \"a\");", C, "fopen_s"),
            ("creat(\"a\", 0644);", C, "creat"),
            ("CreateFileA(\"a\");", C, "CreateFileA"),
            ("#define GONE unlink\nint main() {}", C, "#define GONE unlink"),
            ("std::remove(\"a\");", Cpp, "remove"),
            ("ofstream log(\"a\");", Cpp, "ofstream"),
            ("ifstream in(\"a\", ios::out);", Cpp, "out"),
            ("new File(a).delete();", Java, "delete"),
            ("new FileWriter(a);", Java, "FileWriter"),
            ("System.setOut(new PrintStream(path));", Java, "PrintStream"),
            ("Files.write(path, bytes);", Java, "Files"),
            ("new java.net.Socket();", Java, "net"),
            ("require('node:child_process')", JavaScript, "'node:child_process'"),
            ("const { writeFileSync } = require('fs')", JavaScript, "writeFileSync"),
            ("const open = 1; fs.open('a', 'w')", JavaScript, "open"),
        ] {
            assert_eq!(word(text, language).as_deref(), Some(risky), "{text}");
        }
    }

    #[test]
    fn reading_and_lookalikes_are_harmless() {
        for (text, language) in [
            ("import os, queue, resource\nos.read(0, 9); [1].remove(1)", Python),
            ("from collections import deque, Counter\nopen(0); open('a', 'r')", Python),
            ("open = []\nopen.append(1)", Python),
            ("system(\"pause\"); freopen(\"a\", \"r\", stdin); int open[9];", C),
            ("v.erase(remove(v.begin(), v.end(), 1), v.end()); ifstream in; in.open(a);", Cpp),
            ("#include <fstream>\nvoid remove(int r) {} int main() { remove(1); }", Cpp),
            ("text.delete(0, 1); new PrintWriter(new OutputStreamWriter(System.out));", Java),
            ("System.setIn(new FileInputStream(a)); Files.readString(path);", Java),
            ("seen.delete(1); let open = []; require('fs').readFileSync(0)", JavaScript),
        ] {
            assert_eq!(word(text, language), None, "{text}");
        }
    }
}
