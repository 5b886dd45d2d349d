//! Finds the file that a path means when it has been typed or dropped, and has not been through a shell.

use std::path::{Path, PathBuf};

use percent_encoding::percent_decode_str;

use super::path_of;

/// Finds the file or folder that `text` names. A relative path starts from `folder`.
///
/// A terminal puts a dropped path in quotes, or a backslash before each space, or makes it a URL.
pub fn find(text: &str, folder: &Path) -> Option<PathBuf> {
    let unquoted = text.trim().trim_matches(['"', '\'']).replace(r"'\''", "'");
    let mut readings = vec![text.to_owned(), unquoted.clone(), without_escapes(&unquoted)];
    if let Some(url_path) = unquoted.strip_prefix("file://") {
        readings.push(percent_decode_str(url_path).decode_utf8_lossy().into_owned());
    }
    readings.iter().map(|reading| folder.join(expand_home(reading))).find(|path| path.exists())
}

fn without_escapes(text: &str) -> String {
    let mut plain = String::with_capacity(text.len());
    let mut letters = text.chars();
    while let Some(letter) = letters.next() {
        plain.extend(if letter == '\\' { letters.next() } else { Some(letter) });
    }
    plain
}

fn expand_home(name: &str) -> PathBuf {
    let within_home = if name == "~" { Some("") } else { name.strip_prefix("~/") };
    match (within_home, std::env::home_dir()) {
        (Some(relative_path), Some(home)) => home.join(relative_path),
        _ => path_of(name),
    }
}

/// Writes `path` as a person would type it, with `~` for the home folder on Unix.
pub fn shorten(path: &Path) -> String {
    if cfg!(unix)
        && let Some(home) = std::env::home_dir()
        && let Ok(within_home) = path.strip_prefix(home)
    {
        return format!("~/{}", within_home.display());
    }
    path.display().to_string()
}
