//! The sections of Metasweeper's `.board` file, which holds both a board and a position.

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Section {
    /// `[real]` holds the board, with its mines.
    Real,
    /// `[view]` holds the position that the player sees.
    View,
}

impl Section {
    /// Returns the section that `line` is the title of, if it is one.
    pub(super) fn from_title(line: &str) -> Option<Self> {
        let name = line.trim().strip_prefix('[')?.strip_suffix(']')?;
        match name.to_lowercase().as_str() {
            "real" => Some(Self::Real),
            "view" => Some(Self::View),
            _ => None,
        }
    }
}
