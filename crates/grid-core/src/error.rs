//! The error for a wrong command line.

use std::fmt;

use anyhow::Error;

/// Makes an error for options that cannot be met. It makes [`main`](crate::main) exit with 2.
pub fn usage_error(message: impl fmt::Display) -> Error {
    Error::msg(UsageError { message: format!("{message:#}"), option: None })
}

#[derive(Debug)]
pub(crate) struct UsageError {
    pub(crate) message: String,
    /// The name of the option at fault, so that a form can select its row.
    pub(crate) option: Option<&'static str>,
}

impl fmt::Display for UsageError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message)
    }
}
