//! The language, the colours and the size of tile that the player has chosen.

use grid_core::{Console, Lang, Size, Table};

use super::palette::Palette;
use crate::options::TILE_SIZE;

/// The cells that a tile takes for each value of [`TILE_SIZE`], smallest first.
///
/// A cell is about twice as high as it is wide. Half blocks could centre a character in two rows,
/// but then neighbouring tiles would share a row, and a click on it could mean either.
pub(super) const TILE_SIZES: [(&str, Size); 6] = [
    ("tiny", Size::new(2, 1)),
    ("small", Size::new(3, 1)),
    ("medium", Size::new(5, 2)),
    ("large", Size::new(7, 3)),
    ("larger", Size::new(11, 5)),
    ("huge", Size::new(14, 7)),
];

/// The sizes between those, which only fitting the window chooses.
pub(super) const SIZES_BETWEEN: [Size; 6] = [
    Size::new(3, 2),
    Size::new(4, 2),
    Size::new(5, 3),
    Size::new(6, 3),
    Size::new(9, 4),
    Size::new(13, 6),
];

#[derive(Clone, Copy)]
pub(super) struct Appearance {
    pub(super) lang: Lang,
    pub(super) palette: &'static Palette,
    /// The cells that a tile is to take, or `None` if tiles are to fit the window.
    pub(super) tile_size: Option<Size>,
    pub(super) is_large_window: bool,
    /// True for the picture beside a menu, which has no counter, face or clock.
    pub(super) is_sample: bool,
    /// True if the odds are on, so that a tile must be wide enough for a percentage.
    pub(super) shows_odds: bool,
}

impl Appearance {
    pub(super) fn of(table: &Table<impl Console>) -> Self {
        Self {
            lang: table.lang(),
            palette: Palette::of(table.scheme()),
            tile_size: tile_size_named(TILE_SIZE.value(table.settings())),
            is_large_window: table.is_large_window(),
            is_sample: false,
            shows_odds: false,
        }
    }
}

fn tile_size_named(wanted: &str) -> Option<Size> {
    let (_, size) = TILE_SIZES.into_iter().find(|&(name, _)| name == wanted)?;
    Some(size)
}
