//! Fits the solver's weights, and compares strategies. `docs/mines-solver.md` has the commands.

fn main() -> std::process::ExitCode {
    grid_core::main(mines::tuning::run)
}
