//! Runs the real binary, in a pseudo-terminal or on pipes, with a home folder of its own.
#![allow(dead_code, unused_imports, reason = "each game's tests use a different part")]

mod home;
pub(crate) mod keys;
pub(crate) mod listener;
pub(crate) mod mouse;
mod pty;
pub(crate) mod reference;

use serde_json::Value;

pub(crate) use home::{Home, Output};
pub(crate) use pty::{Pty, poll_until};

/// Splits a command line at its spaces. Quotes have no special meaning.
pub(crate) fn split_args(line: &str) -> Vec<&str> {
    line.split(' ').collect()
}

/// Encodes text as little-endian UTF-16, without adding a byte-order mark.
pub(crate) fn utf16_le(text: &str) -> Vec<u8> {
    text.encode_utf16().flat_map(u16::to_le_bytes).collect()
}

/// Parses text that has one JSON value on each line.
pub(crate) fn parse_json_lines(text: &str) -> Vec<Value> {
    text.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

/// Asserts that `text` contains `part`, and prints both if it does not.
#[track_caller]
pub(crate) fn assert_contains(text: &str, part: &str) {
    assert!(text.contains(part), "{part:?} is not in {text:?}");
}

/// Asserts that `text` does not contain `part`, and prints both if it does.
#[track_caller]
pub(crate) fn assert_lacks(text: &str, part: &str) {
    assert!(!text.contains(part), "{part:?} is in {text:?}");
}
