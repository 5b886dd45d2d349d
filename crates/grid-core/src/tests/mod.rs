//! Tests of the whole crate, on small games that exist only here.

mod app;
mod clock;
mod journal;
#[cfg(unix)]
mod panic;
mod records;
mod released;
mod sum;
