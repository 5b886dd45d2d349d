//! The sliding puzzle.

fn main() -> std::process::ExitCode {
    slide15::main()
}
