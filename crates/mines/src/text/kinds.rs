//! The names of the levels, the grades of logic and the kinds of game.
