//! The memory game of pairs.

fn main() -> std::process::ExitCode {
    couple::main()
}
