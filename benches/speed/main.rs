//! The benchmark: `cargo bench`, or `cargo bench -- TABLE…` for some of its tables.
//!
//! It asserts every answer, and prints the tables of `docs/speed.md`. It needs a Unix with
//! Python 3, and fetches the peers (the programs that we compare with) from PyPI.
//! `BISHOPS_BASELINE=path/to/bishops` also measures another build of the command.

mod best;
mod counting;
mod families;
mod fixtures;
mod judging;
mod measure;
mod solving;

const TABLES: &[(&str, fn())] = &[
    ("large", solving::large),
    ("hard", solving::hard),
    ("growth", solving::growth),
    ("peers", solving::peers),
    ("contest", solving::contest),
    ("counts", counting::counts),
    ("squares", best::squares),
    ("list", best::list),
    ("judge", judging::judge_programs),
    ("class", judging::judge_classes),
];

fn main() {
    let mut arguments: Vec<String> = std::env::args().skip(1).collect();
    if arguments.first().is_some_and(|first| first == measure::PEAK_MEMORY_FLAG) {
        return measure::print_peak_memory(&arguments[1..]);
    }
    // `cargo test --all-targets` runs this too, without the flag.
    if arguments.pop_if(|last| last == "--bench").is_none() {
        return;
    }
    let names: Vec<&str> = TABLES.iter().map(|table| table.0).collect();
    assert!(
        arguments.iter().all(|name| names.contains(&name.as_str())),
        "the tables are {names:?}"
    );
    for (name, table) in TABLES {
        if arguments.is_empty() || arguments.iter().any(|wanted| wanted == name) {
            table();
        }
    }
}

fn header(title: &str, columns: &[&str]) {
    println!("\n| {title} | {} |\n|---|{}", columns.join(" | "), "---|".repeat(columns.len()));
}
