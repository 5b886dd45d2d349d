//! The colours of the large view, in each scheme.

use grid_core::Scheme;

/// A background, and the colour of what is written on it.
pub(super) type Colours = (u8, u8);

const BLACK: u8 = 16;
const WHITE: u8 = 231;

/// For each fringe, a light colour for a tile on its way and a deep one for a tile at home.
const USUAL: [(u8, u8); 9] = [
    (217, 131),
    (222, 94),
    (151, 29),
    (153, 25),
    (183, 91),
    (51, 23),
    (154, 58),
    (250, 240),
    (33, 18),
];
const GREY: [(u8, u8); 3] = [(253, 242), (247, 237), (250, 239)];
/// Orange, blue, yellow, grey and violet.
const COLOUR_BLIND: [(u8, u8); 5] = [(214, 130), (117, 25), (229, 58), (249, 239), (105, 18)];
/// Black can be read on these. The terminal has no deep shades, so every tile at home is blue.
const TERMINAL: [u8; 5] = [3, 2, 6, 5, 1];

pub(super) fn tile(scheme: Scheme, fringe: usize, is_home: bool) -> Colours {
    let fringes: &[(u8, u8)] = match scheme {
        Scheme::Terminal if is_home => return (4, 7),
        Scheme::Terminal => return (TERMINAL[fringe % TERMINAL.len()], 0),
        Scheme::Grey => &GREY,
        Scheme::ColourBlind => &COLOUR_BLIND,
        _ => &USUAL,
    };
    let (light, deep) = fringes[fringe % fringes.len()];
    if is_home { (deep, WHITE) } else { (light, BLACK) }
}
