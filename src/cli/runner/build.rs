//! A program that is ready to run, and the commands that run it and its tools.

use std::ffi::{OsStr, OsString};
use std::io;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;

use super::confinement::{Confinement, Role, Toolchain};
use super::environment;
use super::folder::RunFolder;
use crate::teach::judge::Language;

/// A program and its arguments.
pub type CommandLine = Vec<OsString>;

#[derive(Clone, Default)]
pub struct Build {
    pub command: CommandLine,
    pub language: Option<Language>,
    /// Our copy of the source. A command that the user typed has none.
    pub copy: Option<PathBuf>,
    /// The version of C++ or Java that built it, if the usual one did not.
    pub standard: Option<u8>,
    /// The compiler with its options, or the interpreter.
    pub tool: CommandLine,
    pub toolchain: Toolchain,
    pub is_checked: bool,
    /// The environment variables that its checks need.
    pub check_settings: &'static [(&'static str, &'static str)],
    /// What the compiler took.
    pub time: Duration,
}

impl Build {
    /// Sets up a command that runs a checked build.
    pub fn prepare_for_checks(&self, command: &mut Command) {
        command.envs(self.check_settings.iter().copied());
        super::platform::prepare_for_sanitizers(command);
    }

    /// The command `words`, which runs this program, confined to `folder`.
    pub fn confined(&self, words: &[OsString], folder: &RunFolder) -> io::Result<Command> {
        let root = folder.root.path();
        let confinement = Confinement {
            role: Role::Program,
            toolchain: &self.toolchain,
            reads: self.copy.as_deref().and_then(Path::parent).unwrap_or(root),
            writes: root,
        };
        let mut command = command(words);
        command.current_dir(&folder.place).env("TMPDIR", root);
        confinement.apply(&mut command)?;
        Ok(command)
    }

    /// The copy, if the command runs it by its name alone. A script is put in each run's folder,
    /// since some look for their input beside themselves.
    pub fn script(&self) -> Option<&Path> {
        let last_word = self.command.last().map(OsString::as_os_str);
        self.copy.as_deref().filter(|copy| copy.file_name() == last_word)
    }

    /// A message with `name` in place of our copy of the source, and without the paths of the
    /// copy's folder and of `place`.
    pub fn in_users_terms(&self, message: String, name: &str, place: &Path) -> String {
        let Some(copy) = &self.copy else { return message };
        // A flood of output seldom names a file, and is then not copied.
        let file = copy.file_name().unwrap_or_default().to_string_lossy();
        if !message.contains(['/', '\\']) && !message.contains(&*file) {
            return message;
        }
        renamed(&without_folder(&message, place), copy, name)
    }
}

/// A message with `name` in place of the file `copy`, with or without its folder.
pub fn renamed(message: &str, copy: &Path, name: &str) -> String {
    let message = without_folder(message, copy.parent().unwrap_or(copy));
    let file = copy.file_name().unwrap_or_default().to_string_lossy();
    let in_a_word = |symbol: char| symbol.is_alphanumeric() || symbol == '_';
    let (mut text, mut from) = (String::new(), 0);
    for (at, _) in message.match_indices(&*file) {
        let end = at + file.len();
        if !message[..at].ends_with(in_a_word) && !message[end..].starts_with(in_a_word) {
            text.extend([&message[from..at], name]);
            from = end;
        }
    }
    text + &message[from..]
}

fn without_folder(message: &str, folder: &Path) -> String {
    // Tools print a path with its links resolved, and Node prints that of a module as a URL.
    let resolved = folder.canonicalize().unwrap_or_else(|_| folder.to_owned());
    [&resolved, folder].iter().fold(message.to_owned(), |message, folder| {
        let path = folder.join("").to_string_lossy().into_owned();
        let url = format!("file:///{}", path.replace('\\', "/").trim_start_matches('/'));
        message.replace(&url, "").replace(&path, "")
    })
}

/// The words of `text`, which holds no path of the user's.
pub fn words(text: &str) -> CommandLine {
    text.split_whitespace().map(OsString::from).collect()
}

pub fn command_line<const N: usize>(words: [&dyn AsRef<OsStr>; N]) -> CommandLine {
    words.iter().map(|word| word.as_ref().to_owned()).collect()
}

/// The command of a tool, or of a program that we built. It is not confined yet.
pub fn command(words: &[OsString]) -> Command {
    let mut command = Command::new(&words[0]);
    environment::remove_settings(&mut command);
    speaking_plainly(command, words)
}

/// A command that the user typed, which keeps their environment.
pub fn users_command(words: &[OsString]) -> Command {
    speaking_plainly(Command::new(&words[0]), words)
}

/// Tells it to write UTF-8, which Korean names and output need, and to give its messages in
/// English, which the judge can read.
fn speaking_plainly(mut command: Command, words: &[OsString]) -> Command {
    command.args(&words[1..]).envs([
        ("PYTHONUTF8", "1"),
        ("PYTHONIOENCODING", "utf-8"),
        ("LANGUAGE", "en"),
        // Microsoft's linker, and 1033 is its number for English.
        ("VSLANG", "1033"),
    ]);
    if cfg!(target_os = "linux") {
        command.env("LC_ALL", "C.UTF-8");
    }
    command
}

#[cfg(test)]
mod tests {
    #[test]
    fn only_our_copy_is_renamed() {
        let folder = std::env::temp_dir().join("bishops-none");
        let copy = folder.join("main.c");
        let message = format!("{}:3 main.c:4 libc_start_main.c:5 main.cpp", copy.display());
        let renamed = super::renamed(&message, &copy, "a/main.c");
        assert_eq!(renamed, "a/main.c:3 a/main.c:4 libc_start_main.c:5 main.cpp");
    }
}
