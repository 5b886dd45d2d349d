//! Tests of the theory against exhaustive search, and of the tip and the computer in whole games.

mod games;
mod theory;
