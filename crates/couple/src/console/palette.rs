//! The colours of cards, in each scheme.

use grid_core::{Scheme, Style};

const BLACK: u8 = 16;
const WHITE: u8 = 231;

/// One for each pair of the largest board, the most distinct first, and all light enough for black.
const BRIGHT: [u8; 24] = [
    203, 220, 77, 87, 213, 215, 141, 252, 154, 39, 218, 36, 180, 229, 208, 158, 168, 143, 189, 71,
    174, 73, 178, 171,
];
/// Inks for light grey, like the numbers of the old desktop games.
const DARK: [u8; 8] = [20, 22, 124, 17, 52, 23, 90, BLACK];
/// Near Okabe and Ito's colours.
const COLOUR_BLIND: [u8; 8] = [214, 117, 36, 227, 175, 252, 166, 69];
const TERMINAL: [u8; 4] = [7, 2, 3, 6];

/// The dark cards: backs, and the faces that stand out among others.
#[derive(Clone, Copy)]
pub(super) enum Back {
    Plain,
    Selected,
    Tipped,
    /// A card of a mismatch, face up.
    Wrong,
}

const fn style(paper: u8, ink: u8) -> Style {
    Style::PLAIN.bg(paper).fg(ink).bold()
}

pub(super) fn back(scheme: Scheme, back: Back) -> Style {
    let backs = match scheme {
        Scheme::Grey => [style(240, WHITE), style(246, BLACK), style(94, WHITE), style(124, WHITE)],
        Scheme::ColourBlind => {
            [style(18, WHITE), style(26, WHITE), style(94, WHITE), style(89, WHITE)]
        }
        Scheme::Terminal => [style(4, 15), style(5, 15), style(1, 15), style(1, 15)],
        _ => [style(24, 195), style(26, WHITE), style(130, WHITE), style(160, WHITE)],
    };
    backs[back as usize]
}

/// A face that must not give its partner away.
pub(super) fn paper(scheme: Scheme) -> Style {
    match scheme {
        Scheme::Grey => style(252, BLACK),
        Scheme::Terminal => Style::PLAIN.bg(7).fg(0),
        _ => style(223, BLACK),
    }
}

/// The paper and the ink of the pair with this rank.
pub(super) fn face(scheme: Scheme, rank: usize) -> Style {
    let of = |colours: &[u8]| colours[rank % colours.len()];
    match scheme {
        Scheme::Grey => style(253, of(&DARK)),
        Scheme::ColourBlind => style(of(&COLOUR_BLIND), BLACK),
        // Bold black is grey on many terminals.
        Scheme::Terminal => Style::PLAIN.bg(of(&TERMINAL)).fg(0),
        _ => style(of(&BRIGHT), BLACK),
    }
}
