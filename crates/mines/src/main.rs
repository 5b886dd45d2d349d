//! Minesweeper in a terminal.

fn main() -> std::process::ExitCode {
    mines::main()
}
