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
    (40, 58),
    (250, 240),
    (33, 18),
];
const GREY: [(u8, u8); 3] = [(253, 242), (247, 237), (250, 239)];
/// Orange, blue, yellow, grey and violet.
const COLOUR_BLIND: [(u8, u8); 5] = [(214, 130), (117, 25), (229, 58), (249, 239), (105, 18)];
/// Black can be read on these. The terminal has no deep shades, so every tile at home is blue.
const TERMINAL: [u8; 5] = [3, 2, 6, 5, 1];

/// A tile of the stage that a tip names. No fringe is as loud.
pub(super) fn marked(scheme: Scheme) -> Colours {
    if scheme == Scheme::Terminal { (7, 0) } else { (226, BLACK) }
}

pub(super) fn tile(scheme: Scheme, fringe: usize, is_home: bool) -> Colours {
    let fringes: &[(u8, u8)] = match scheme {
        Scheme::Terminal if is_home => return (4, 7),
        Scheme::Terminal => return (cycled(&TERMINAL, fringe), 0),
        Scheme::Grey => &GREY,
        Scheme::ColourBlind => &COLOUR_BLIND,
        _ => &USUAL,
    };
    let (light, deep) = cycled(fringes, fringe);
    if is_home { (deep, WHITE) } else { (light, BLACK) }
}

/// Where colours run out they come round again, but for the first, which stays the outer ring's.
fn cycled<T: Copy>(colours: &[T], fringe: usize) -> T {
    colours[fringe.checked_sub(1).map_or(0, |inner| 1 + inner % (colours.len() - 1))]
}

#[test]
fn no_ring_looks_like_the_first_or_like_its_neighbour() {
    for scheme in [Scheme::Usual, Scheme::Grey, Scheme::ColourBlind, Scheme::Terminal] {
        let ring = |fringe| tile(scheme, fringe, false);
        assert!((1..9).all(|it| ![ring(0), ring(it - 1), marked(scheme)].contains(&ring(it))));
    }
}
