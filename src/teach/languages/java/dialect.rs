//! How to write Java.

use crate::teach::languages::{Blocks, Dialect, Vocabulary};
use crate::teach::syntax::Role;

pub const DIALECT: Dialect = Dialect {
    blocks: Blocks::Braces,
    nothing: "{}",
    always: "true",
    not: "!",
    and: "&&",
    else_if: "else if",
    no_else: "",
    missing_operators: "//",
    digit_quote: '\'',
    only_if: |condition, value| format!("({condition} ? {value} : 0)"),
    counting_loop: |name, bound, statement| {
        format!("for (int {name} = 0; {name} < {bound}; {name}++) {statement}")
    },
    is_a_length: |_, node| node.role() == Role::Length,
    use_outer: None,
    separate_rows: None,
    vocabulary: Vocabulary {
        functions: "",
        members: "",
        others: "",
        confused: &["true false", "min max", "add remove"],
        opposites: &[["add", "remove"]],
        stacks: &[["push", "pop"]],
        reading: "input read readLine readInt next nextInt nextLine nextToken split parseInt",
        boilerplate: "readLine nextInt nextToken StringTokenizer BufferedReader Scanner",
        printing: "print println printf write flush close newLine",
        changing_methods: "add addLast addFirst append remove removeLast removeFirst clear put set \
                           push pop offer poll flip sort",
        changing_functions: "fill sort reverse swap",
    },
};
