//! The colours of the large view in each scheme, as indices into the terminal's 256.
//!
//! A tile takes its colour from the *fringe* that its home is in. Fringe 0 is the top row and the
//! left column, fringe 1 is the row and the column just inside those, and so on. People solve one
//! fringe at a time, so the colours show which tiles to look for next.

use grid_core::{Pos, Scheme};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Colours {
    pub(super) background: u8,
    pub(super) text: u8,
}

/// The two backgrounds of one fringe's tiles.
#[derive(Clone, Copy)]
struct Shades {
    /// The background of a tile that is away from its home.
    light: u8,
    /// The background of a tile that is at home.
    dark: u8,
}

const BLACK: u8 = 16;
const WHITE: u8 = 231;
const BRIGHT_YELLOW: u8 = 226;

const DEFAULT_SHADES: &[Shades] = &[
    Shades { light: 217, dark: 131 },
    Shades { light: 222, dark: 94 },
    Shades { light: 151, dark: 29 },
    Shades { light: 153, dark: 25 },
    Shades { light: 183, dark: 91 },
    Shades { light: 51, dark: 23 },
    Shades { light: 40, dark: 58 },
    Shades { light: 250, dark: 240 },
    Shades { light: 33, dark: 18 },
];

const GREY_SHADES: &[Shades] = &[
    Shades { light: 253, dark: 242 },
    Shades { light: 247, dark: 237 },
    Shades { light: 250, dark: 239 },
];

/// Orange, blue, yellow, grey and violet.
const COLOUR_BLIND_SHADES: &[Shades] = &[
    Shades { light: 214, dark: 130 },
    Shades { light: 117, dark: 25 },
    Shades { light: 229, dark: 58 },
    Shades { light: 249, dark: 239 },
    Shades { light: 105, dark: 18 },
];

const TERMINAL_BLACK: u8 = 0;
const TERMINAL_BLUE: u8 = 4;
const TERMINAL_WHITE: u8 = 7;

/// The terminal's own yellow, green, cyan, magenta and red. Black text can be read on all of them.
const TERMINAL_BACKGROUNDS: &[u8] = &[3, 2, 6, 5, 1];

pub(super) fn fringe_of(cell: Pos) -> usize {
    cell.x.min(cell.y)
}

/// Returns the colours of a tile that a tip names. They are brighter than those of any fringe.
pub(super) fn highlight(scheme: Scheme) -> Colours {
    if scheme == Scheme::Terminal {
        return Colours { background: TERMINAL_WHITE, text: TERMINAL_BLACK };
    }
    Colours { background: BRIGHT_YELLOW, text: BLACK }
}

pub(super) fn tile_away_from_home(scheme: Scheme, fringe: usize) -> Colours {
    if scheme == Scheme::Terminal {
        let background = pick_for_fringe(TERMINAL_BACKGROUNDS, fringe);
        return Colours { background, text: TERMINAL_BLACK };
    }
    Colours { background: shades(scheme, fringe).light, text: BLACK }
}

pub(super) fn tile_at_home(scheme: Scheme, fringe: usize) -> Colours {
    // The terminal's own colours have no dark shades, so every tile at home is blue.
    if scheme == Scheme::Terminal {
        return Colours { background: TERMINAL_BLUE, text: TERMINAL_WHITE };
    }
    Colours { background: shades(scheme, fringe).dark, text: WHITE }
}

fn shades(scheme: Scheme, fringe: usize) -> Shades {
    let all_shades = match scheme {
        Scheme::Grey => GREY_SHADES,
        Scheme::ColourBlind => COLOUR_BLIND_SHADES,
        _ => DEFAULT_SHADES,
    };
    pick_for_fringe(all_shades, fringe)
}

/// The first of `colours` belongs to the outermost fringe alone. The inner fringes take the others
/// in turn, and start again if those run out.
fn pick_for_fringe<T: Copy>(colours: &[T], fringe: usize) -> T {
    if fringe == 0 {
        return colours[0];
    }
    let inner_colours = &colours[1..];
    inner_colours[(fringe - 1) % inner_colours.len()]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_fringe_looks_like_the_outermost_or_its_neighbour_or_a_highlight() {
        for scheme in [Scheme::Usual, Scheme::Grey, Scheme::ColourBlind, Scheme::Terminal] {
            for fringe in 1..9 {
                let colours = tile_away_from_home(scheme, fringe);
                assert_ne!(colours, tile_away_from_home(scheme, 0));
                assert_ne!(colours, tile_away_from_home(scheme, fringe - 1));
                assert_ne!(colours, highlight(scheme));
            }
        }
    }
}
