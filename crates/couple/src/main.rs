//! The memory game of pairs in a terminal, with a fair score and a perfect opponent.
fn main() {}
