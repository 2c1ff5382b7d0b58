//! The ways of C and C++ to do harm.

use super::preprocessor;
use crate::teach::syntax::{Call, Kind, Node, Outline, is_among};

const CALLS: &str = "system _wsystem popen _popen fork vfork execl execlp execle execv execvp execve \
    posix_spawn posix_spawnp _spawnl _spawnv _execl _execv kill syscall socket open _open _wopen \
    _sopen _sopen_s open64 openat creat _creat fopen64 freopen64 _fsopen _wfopen _wfopen_s _wfreopen \
    mkstemp mkdir _mkdir mkfifo link symlink chmod _chmod utime unlink _unlink _wunlink unlinkat \
    rmdir _rmdir _wremove rename _wrename renameat truncate";
const TYPES: &str =
    "ofstream wofstream fstream wfstream filebuf basic_ofstream basic_fstream filesystem";

/// These do harm only with some arguments.
const DEPENDING: &str = "fopen freopen fopen_s freopen_s remove";

/// Each of Windows' functions comes with several endings, such as `CreateFileW`.
const WINDOWS_CALLS: &str = "CreateProcess ShellExecute WinExec CreateFile OpenFile DeleteFile \
    MoveFile CopyFile ReplaceFile CreateDirectory RemoveDirectory SHFileOperation";

pub fn names_harm(outline: &Outline, node: Node) -> bool {
    if node.is(Kind::Import) && node.text().contains("define") {
        let is_harmful = |word| [CALLS, TYPES, DEPENDING].iter().any(|list| is_among(word, list));
        return preprocessor::code(node.text()).words().any(|word| is_harmful(word.text));
    }
    if !node.is_a_leaf() {
        return false;
    }
    let follows = |words| node.leaf_before().is_some_and(|before| before.is_among(words));
    if node.is_among(TYPES) || (node.is_among("out app trunc") && follows("::")) {
        return true;
    }
    let call =
        node.ancestors().take(4).filter_map(Node::as_call).find(|call| call.name == Some(node));
    let Some(call) = call else { return false };
    if follows(". ->") || outline.called(call).is_some() || is_a_pause(call) {
        return false;
    }
    // No edit changes such a string.
    let reads = |place: usize| {
        call.arguments().get(place).is_some_and(|mode| mode.is_among(r#""r" "rb" "rt""#))
    };
    match node.text() {
        "fopen" | "freopen" => !reads(1),
        "fopen_s" | "freopen_s" => !reads(2),
        // With three arguments it is the algorithm of C++.
        "remove" => call.arguments().len() == 1,
        name => {
            is_among(name, CALLS) || WINDOWS_CALLS.split(' ').any(|start| name.starts_with(start))
        }
    }
}

/// `system("pause")`, which Visual Studio's users write. The copies leave it out.
pub fn is_a_pause(call: Call) -> bool {
    call.is_to("system")
        && matches!(call.arguments()[..], [command] if command.is_among(r#""pause" "PAUSE" "cls""#))
}
