//! Arguments that are text or the name of a file, which need not be UTF-8.

use std::path::PathBuf;

use clap::builder::{OsStringValueParser, TypedValueParser};

/// No argument can hold this letter, so it marks a name that is spelled a byte to a letter.
const SPELLED: char = '\0';

/// A parser for an argument that may name any file. [`path_of`] gives the name back.
pub fn argument() -> impl TypedValueParser<Value = String> {
    OsStringValueParser::new().map(|argument| {
        argument.into_string().unwrap_or_else(|name| {
            let bytes = name.as_encoded_bytes().iter().map(|&byte| char::from(byte));
            [SPELLED].into_iter().chain(bytes).collect()
        })
    })
}

/// The file that an [`argument`] names.
pub fn path_of(argument: &str) -> PathBuf {
    #[cfg(unix)]
    if let Some(spelled) = argument.strip_prefix(SPELLED) {
        use std::os::unix::ffi::OsStringExt;
        return std::ffi::OsString::from_vec(spelled.chars().map(|byte| byte as u8).collect())
            .into();
    }
    argument.into()
}
