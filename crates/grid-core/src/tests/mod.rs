//! Tests of the whole, on a game that exists only here.

mod journal;
#[cfg(unix)]
mod panic;
mod records;
mod session;
mod sitting;
mod sum;
