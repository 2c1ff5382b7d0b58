//! Java's ways to do harm. Packages must be on a list of harmless ones.

use crate::teach::syntax::{Kind, Node, Outline, Role, is_among};

const PACKAGES: &str = "awt io lang math nio text time util";
const WORDS: &str = "ProcessBuilder exec Socket URL reflect logging prefs zip jar channels FileWriter \
    FileOutputStream RandomAccessFile FileHandler createNewFile createTempFile mkdir mkdirs \
    deleteOnExit renameTo setWritable setReadOnly setLastModified provider";
const HARMLESS_IN_FILES: &str =
    "exists lines newBufferedReader readAllBytes readAllLines readString";

/// These write to a file if they are given its name, and otherwise to a stream.
const PRINTERS: &str = "PrintWriter PrintStream Formatter";
const STREAMS: &str = "System FileDescriptor BufferedWriter OutputStreamWriter BufferedOutputStream \
                       StringWriter ByteArrayOutputStream";

pub fn names_harm(outline: &Outline, node: Node) -> bool {
    if !node.is_a_leaf() || outline.variable(node).is_some() {
        return false;
    }
    let qualifier = node.leaf_before().filter(|dot| dot.text() == ".").and_then(Node::leaf_before);
    if qualifier.is_some_and(|first| first.text() == "java") {
        return !node.is_among(PACKAGES);
    }
    let call = node.parent().and_then(Node::as_call);
    let made = node.ancestors().find(|holder| !matches!(holder.kind(), Kind::Token | Kind::Type));
    let made = made.filter(|holder| holder.is(Kind::New));
    let first_argument = made.and_then(|new| new.child(Role::Argument));
    match node.text() {
        "Files" => match call {
            Some(call) => !call.is_to(HARMLESS_IN_FILES),
            None => node.parent().is_some_and(|parent| !parent.text().ends_with("Files;")),
        },
        // A file's `delete` takes no argument, and a string builder's takes two.
        "delete" => {
            call.is_none_or(|call| call.receiver.is_some() && call.arguments().is_empty())
                && qualifier.is_some()
        }
        word if is_among(word, PRINTERS) => {
            first_argument.is_some_and(|target| !is_a_stream(target))
        }
        "FileOutputStream" | "FileWriter" => {
            first_argument.is_some_and(|target| !is_a_stream(target))
        }
        word => is_among(word, WORDS) && outline.function_named(word).is_none(),
    }
}

fn is_a_stream(argument: Node) -> bool {
    argument.leaves().find(|leaf| leaf.text() != "new").is_some_and(|first| first.is_among(STREAMS))
}
