//! Command-line arguments that are either text or the name of a file, which need not be UTF-8.

use std::ffi::OsString;
use std::path::PathBuf;

use clap::builder::{OsStringValueParser, TypedValueParser};

/// Starts a string in which each character stands for one byte of a name that is not UTF-8. No
/// real argument can contain this character.
const RAW_BYTES_MARKER: char = '\0';

/// A parser for an argument that may name any file. [`path_of`] gives the name back.
pub fn argument() -> impl TypedValueParser<Value = String> {
    OsStringValueParser::new().map(to_lossless_string)
}

/// The argument itself if it is UTF-8, and otherwise the marker and a character for each byte.
fn to_lossless_string(argument: OsString) -> String {
    if let Some(text) = argument.to_str() {
        return text.to_owned();
    }
    let mut escaped = String::from(RAW_BYTES_MARKER);
    for &byte in argument.as_encoded_bytes() {
        escaped.push(char::from(byte));
    }
    escaped
}

/// The file that an [`argument`] names.
pub fn path_of(argument: &str) -> PathBuf {
    #[cfg(unix)]
    if let Some(escaped) = argument.strip_prefix(RAW_BYTES_MARKER) {
        use std::os::unix::ffi::OsStringExt;
        let bytes = escaped.chars().map(|ch| ch as u8).collect();
        return OsString::from_vec(bytes).into();
    }
    argument.into()
}
