//! Minesweeper in a terminal, with no-guess boards, exact odds and tips that teach.
fn main() {}
