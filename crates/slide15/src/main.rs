//! The sliding puzzle in a terminal, with a solver that coaches.
fn main() {}
