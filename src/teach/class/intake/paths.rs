//! The names of files, and which of them are ignored.

use std::ffi::OsStr;
use std::path::Path;

use unicode_normalization::UnicodeNormalization;

use crate::teach::judge::source;

/// Where a file or a folder is, on disk or in a zip.
#[derive(Clone)]
pub struct ItemPath {
    /// As the teacher would type it, with a zip as a folder.
    pub text: String,
    /// The names along the path, with the Hangul composed that macOS splits into letters.
    pub parts: Vec<String>,
}

impl ItemPath {
    pub fn of(path: &Path) -> Self {
        let name = |part: &OsStr| source::decode(part.as_encoded_bytes()).nfc().collect();
        let parts = path.iter().map(name).collect();
        Self { text: source::decode(path.as_os_str().as_encoded_bytes()), parts }
    }

    pub fn name(&self) -> &str {
        self.parts.last().map_or("", String::as_str)
    }
}

/// In lower case, and empty if there is none.
pub fn ending(name: &str) -> String {
    Path::new(name).extension().unwrap_or_default().to_string_lossy().to_lowercase()
}

/// Without the ending.
pub fn stem(name: &str) -> &str {
    Path::new(name).file_stem().and_then(OsStr::to_str).unwrap_or(name)
}

/// Whether a name is one of some words with spaces between them.
pub fn is_among(name: &str, words: &str) -> bool {
    words.split(' ').any(|word| word == name)
}

/// Whether only a tool would use this name. Nothing under it is read.
pub fn is_ignored(name: &str) -> bool {
    const NAMES: &str = "__MACOSX __pycache__ node_modules venv site-packages CMakeFiles \
                         module-info.java .DS_Store .Trashes .cache .git .github .gradle .hg \
                         .history .idea .ipynb_checkpoints .metadata .svn .venv .vs .vscode";
    is_among(name, NAMES) || name.starts_with("._") || name.starts_with("cmake-build-")
}

/// Whether a tool or a student might use this name. It is left out of a student's work, but among
/// the students it is one of them if it holds code.
pub fn is_hidden_or_build(name: &str) -> bool {
    name.starts_with('.') || is_among(name, "build dist out target")
}
