//! The `bishops` command.

fn main() -> std::process::ExitCode {
    bishops::run_command_line()
}
