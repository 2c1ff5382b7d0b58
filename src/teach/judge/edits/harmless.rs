//! Whether edited copies of a program may run where nothing confines them.
//!
//! An edit can turn on a write that was switched off, or swap two paths. So a program must name no
//! way at all to write a file, start a process or use the network. Modules must be on a list of
//! harmless ones, since no list could hold all the others. This guards against accidents only.

use crate::teach::judge::Source;
use crate::teach::language::Language;
use crate::teach::syntax::{Outline, Span, TokenKind, Tree};

const PYTHON_MODULES: &str = "__future__ abc array bisect collections copy dataclasses datetime \
    decimal enum fractions functools gc heapq io itertools json math numbers operator os pprint \
    queue random re resource statistics string sys threading time typing warnings";
const PYTHON_WORDS: &str = "eval exec __import__ __builtins__ getattr modules";
const HARMLESS_IN_OS: &str = "_exit environ fstat getcwd getenv path read write linesep";

const NATIVE_CALLS: &str = "system _wsystem popen _popen fork vfork execl execlp execle execv \
    execvp execve posix_spawn posix_spawnp _spawnl _spawnv _execl _execv kill syscall socket \
    open _open _wopen _sopen _sopen_s open64 openat creat _creat fopen64 freopen64 _fsopen \
    _wfopen _wfopen_s _wfreopen mkstemp mkdir _mkdir mkfifo link symlink chmod _chmod utime \
    unlink _unlink _wunlink unlinkat rmdir _rmdir _wremove rename _wrename renameat truncate";
const NATIVE_TYPES: &str =
    "ofstream wofstream fstream wfstream filebuf basic_ofstream basic_fstream filesystem";
/// Each of Windows' functions comes with several endings, such as `CreateFileW`.
const WINDOWS_CALLS: &str = "CreateProcess ShellExecute WinExec CreateFile OpenFile DeleteFile \
    MoveFile CopyFile ReplaceFile CreateDirectory RemoveDirectory SHFileOperation";

const JAVA_PACKAGES: &str = "awt io lang math nio text time util";
const JAVA_WORDS: &str = "ProcessBuilder exec net Socket URL reflect logging prefs zip jar channels \
    FileWriter FileOutputStream RandomAccessFile FileHandler createNewFile createTempFile mkdir \
    mkdirs deleteOnExit renameTo setWritable setReadOnly setLastModified provider";
const HARMLESS_IN_FILES: &str =
    "exists lines newBufferedReader readAllBytes readAllLines readString";
/// These write to a file if they are given its name, and otherwise to a stream.
const JAVA_PRINTERS: &str = "PrintWriter PrintStream Formatter";
const JAVA_STREAMS: &str = "System BufferedWriter OutputStreamWriter BufferedOutputStream \
    StringWriter ByteArrayOutputStream";

const NODE_MODULES: &str = "assert buffer events fs fs/promises os path perf_hooks process \
    readline readline/promises util";
const NODE_WORDS: &str = "eval fetch WebSocket binding dlopen writeReport getBuiltinModule";
/// Each also comes with `Sync`.
const WRITES_IN_FS: &str = "appendFile chmod chown copyFile cp createWriteStream link mkdir \
    mkdtemp open rename rm rmdir symlink truncate unlink utimes writeFile WriteStream";

/// A program that we cannot read is not known to be harmless.
pub fn is_harmless(source: &Source) -> bool {
    Outline::new(&source.text, source.language)
        .is_some_and(|outline| risky_word(&outline).is_none())
}

/// The first word that names a way to write a file, start a process or use the network.
pub fn risky_word<'a>(outline: &Outline<'a>) -> Option<&'a str> {
    let tree = &outline.tree;
    for at in 0..tree.tokens.len() {
        let is_risky = match tree.language {
            Language::Python | Language::PyPy => in_python(outline, at),
            Language::C | Language::Cpp => in_c(outline, at),
            Language::Java => in_java(tree, at),
            Language::JavaScript => in_javascript(outline, at),
            Language::Rust => {
                tree.is(at, "create create_new OpenOptions options Command net")
                    || (tree.is(at, "fs") && !tree.is(at + 2, "File read read_to_string"))
            }
        };
        if is_risky {
            return Some(tree.word(at));
        }
    }
    for directive in &tree.directives {
        if directive.get(1).is_some_and(|word| word.is("define")) {
            let risky = directive.iter().find(|token| {
                token.is(NATIVE_CALLS)
                    || token.is(NATIVE_TYPES)
                    || token.is("fopen freopen fopen_s freopen_s remove")
            });
            if let Some(token) = risky {
                return Some(token.text);
            }
        }
    }
    None
}

/// `system("pause")`, which Visual Studio's users write. The copies leave it out.
pub fn is_a_pause(tree: &Tree, at: usize) -> bool {
    tree.is(at, "system") && tree.is(at + 2, r#""pause" "PAUSE" "cls""#) && tree.is(at + 3, ")")
}

fn in_python(outline: &Outline, at: usize) -> bool {
    let tree = &outline.tree;
    if names_a_python_module(tree, at) {
        return !tree.is(at, PYTHON_MODULES) || (tree.is(at, "os") && imports_more_of_os(tree, at));
    }
    if tree.is(at, "os") {
        return !(tree.is(at + 1, ".") && tree.is(at + 2, HARMLESS_IN_OS));
    }
    if tree.is(at, "open FileIO") {
        let Some(arguments) = arguments(tree, at) else { return !is_a_variable(outline, at) };
        return !is_own_function(tree, at) && !python_only_reads(tree, &arguments);
    }
    tree.is(at, PYTHON_WORDS) && !is_own_function(tree, at) && !is_a_variable(outline, at)
}

/// As `a` and `b` do in `import a.x as y, b`, and `a` in `from a import x`.
fn names_a_python_module(tree: &Tree, at: usize) -> bool {
    if !tree.follows(at, "import from ,") {
        return false;
    }
    let Some(statement) = tree.statement_at(at) else { return false };
    let start = tree.statements[statement].span.start;
    tree.is(start, "import") || (tree.is(start, "from") && at == start + 1)
}

fn imports_more_of_os(tree: &Tree, os: usize) -> bool {
    if !tree.follows(os, "from") {
        return tree.is(os + 1, "as");
    }
    let end = tree.statement_at(os).map_or(os, |statement| tree.statements[statement].span.end);
    !tree.is(os + 1, ".")
        && !(os + 2..end).all(|name| tree.is(name, HARMLESS_IN_OS) || tree.is(name, ","))
}

fn python_only_reads(tree: &Tree, arguments: &[Span]) -> bool {
    for (place, argument) in arguments.iter().enumerate() {
        let is_named = tree.is(argument.start + 1, "=");
        let is_the_mode = if is_named { tree.is(argument.start, "mode") } else { place == 1 };
        let value = argument.start + if is_named { 2 } else { 0 }..argument.end;
        if tree.is(argument.start, "* **") || (is_the_mode && !is_a_mode_to_read(tree, &value)) {
            return false;
        }
    }
    true
}

fn in_c(outline: &Outline, at: usize) -> bool {
    let tree = &outline.tree;
    if tree.is(at, NATIVE_TYPES) || (tree.is(at, "out app trunc") && tree.follows(at, "::")) {
        return true;
    }
    if tree.follows(at, ". ->") || is_own_function(tree, at) || is_a_pause(tree, at) {
        return false;
    }
    let arguments = arguments(tree, at);
    let mode_at = |place: usize| arguments.as_ref().and_then(|arguments| arguments.get(place));
    match tree.word(at) {
        "fopen" | "freopen" => !mode_at(1).is_some_and(|mode| is_a_mode_to_read(tree, mode)),
        "fopen_s" | "freopen_s" => !mode_at(2).is_some_and(|mode| is_a_mode_to_read(tree, mode)),
        // With three arguments it is the algorithm of C++.
        "remove" => arguments.is_some_and(|arguments| arguments.len() == 1),
        word => {
            let is_of_windows = WINDOWS_CALLS.split(' ').any(|start| word.starts_with(start));
            (is_of_windows || tree.is(at, NATIVE_CALLS))
                && arguments.is_some()
                && !outline.declares(at)
        }
    }
}

fn in_java(tree: &Tree, at: usize) -> bool {
    if tree.follows(at, ".") && tree.is(at.wrapping_sub(2), "java") {
        return !tree.is(at, JAVA_PACKAGES);
    }
    if tree.is(at, "Files") {
        return !tree.is(at + 1, ";") && !tree.is(at + 2, HARMLESS_IN_FILES);
    }
    if tree.is(at, JAVA_PRINTERS) && tree.is(at + 1, "(") {
        let first = if tree.is(at + 2, "new") { at + 3 } else { at + 2 };
        return !tree.is(first, JAVA_STREAMS) && !tree.is(first, ")");
    }
    // A file's `delete` takes no argument, and a string builder's takes two.
    if tree.is(at, "delete") {
        return tree.follows(at, ". ::") && !(tree.is(at + 1, "(") && !tree.is(at + 2, ")"));
    }
    // `new FileOutputStream(FileDescriptor.out)` is standard output.
    tree.is(at, JAVA_WORDS) && !tree.is(at + 2, "FileDescriptor") && !is_own_function(tree, at)
}

fn in_javascript(outline: &Outline, at: usize) -> bool {
    let tree = &outline.tree;
    let word = tree.word(at);
    let is_loaded = tree.follows(at, "(") && tree.is(at.wrapping_sub(2), "require import");
    if is_loaded || (tree.follows(at, "from import") && tree.has_kind(at, TokenKind::Text)) {
        let module = word.trim_matches(['"', '\'', '`']).trim_start_matches("node:");
        let is_listed = NODE_MODULES.split_ascii_whitespace().any(|name| name == module);
        return !is_listed || !tree.has_kind(at, TokenKind::Text);
    }
    let name = word.trim_matches(['"', '\'', '`']);
    let plain = name.strip_suffix("Sync").unwrap_or(name);
    if WRITES_IN_FS.split_ascii_whitespace().any(|write| write == plain) {
        // Short names such as `open` are also those of a program's own variables.
        let is_short = !name.contains(char::is_uppercase);
        let is_own = is_a_variable(outline, at) || is_own_function(tree, at);
        return !is_short || (arguments(tree, at).is_some() && (tree.follows(at, ".") || !is_own));
    }
    tree.is(at, NODE_WORDS) && !is_own_function(tree, at) && !is_a_variable(outline, at)
}

/// The arguments, if the token is a name that is called.
fn arguments(tree: &Tree, name: usize) -> Option<Vec<Span>> {
    tree.is(name + 1, "(").then(|| tree.items(&tree.inside(name + 1)))
}

/// No edit changes a string.
fn is_a_mode_to_read(tree: &Tree, mode: &Span) -> bool {
    mode.len() == 1
        && tree.has_kind(mode.start, TokenKind::Text)
        && ["r", "rb", "rt"].contains(&tree.word(mode.start).trim_matches(['"', '\'']))
}

fn is_own_function(tree: &Tree, at: usize) -> bool {
    !tree.follows(at, ".") && tree.functions().any(|own| tree.name(own) == Some(tree.word(at)))
}

fn is_a_variable(outline: &Outline, at: usize) -> bool {
    outline.variables.iter().any(|variable| variable.name == outline.tree.word(at))
}

#[cfg(test)]
mod tests {
    use super::*;
    use Language::{C, Cpp, Java, JavaScript, Python};

    fn word(text: &str, language: Language) -> Option<String> {
        let text = match language {
            C | Cpp if !text.starts_with('#') => format!("int main() {{ {text} }}"),
            Java => format!("class A {{ void f() {{ {text} }} }}"),
            _ => text.to_owned(),
        };
        risky_word(&Outline::new(&text, language).unwrap()).map(str::to_owned)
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
            ("#define GONE unlink\nint main() {}", C, "unlink"),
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
