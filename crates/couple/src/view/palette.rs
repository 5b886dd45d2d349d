//! The colours of cards in each scheme. A colour is a number in the terminal's table of 256.

use grid_core::{Scheme, Style};

const BLACK: u8 = 16;
const WHITE: u8 = 231;
pub(super) const TERMINAL_MAGENTA: u8 = 5;

/// A background for each pair of the largest board. The most distinct come first, and all are light
/// enough for black text.
const BRIGHT_BACKGROUNDS: [u8; 24] = [
    203, 220, 77, 87, 213, 215, 141, 252, 154, 39, 218, 36, 180, 229, 208, 158, 168, 143, 189, 71,
    174, 73, 178, 171,
];
/// These backgrounds are close to Okabe and Ito's palette for colour-blind readers.
const COLOUR_BLIND_BACKGROUNDS: [u8; 8] = [214, 117, 36, 227, 175, 252, 166, 69];
/// These backgrounds are the terminal's own white, green, yellow and cyan.
const TERMINAL_BACKGROUNDS: [u8; 4] = [7, 2, 3, 6];

/// The grey scheme has dark text on light grey, like the old desktop games.
const GREY_BACKGROUND: u8 = 253;
const TEXT_ON_GREY: [u8; 8] = [20, 22, 124, 17, 52, 23, 90, BLACK];

/// The terminal's own cyan, which is no player's colour.
pub(super) const TERMINAL_BACK_IN_DUEL: Style = Style::PLAIN.bg(6).fg(0);

/// A grey that shows on a black terminal and on a white one.
pub(super) const EMPTY_PLACE: Style = Style::PLAIN.bg(243);

/// The styles of cards that do not have their pair's colour.
pub(crate) struct CardColours {
    pub(super) back: Style,
    pub(super) selected: Style,
    pub(super) tipped: Style,
    /// The style of the two cards of a mismatch in a face-up game.
    pub(super) wrong: Style,
    /// The style of a face whose colour must not give its partner away.
    pub(crate) neutral_face: Style,
}

pub(crate) fn card_colours(scheme: Scheme) -> CardColours {
    match scheme {
        Scheme::Grey => CardColours {
            back: bold(240, WHITE),
            selected: bold(246, BLACK),
            tipped: bold(94, WHITE),
            wrong: bold(124, WHITE),
            neutral_face: bold(252, BLACK),
        },
        Scheme::ColourBlind => CardColours {
            back: bold(18, WHITE),
            selected: bold(26, WHITE),
            tipped: bold(94, WHITE),
            wrong: bold(89, WHITE),
            neutral_face: bold(223, BLACK),
        },
        Scheme::Terminal => CardColours {
            back: bold(4, 15),
            selected: bold(TERMINAL_MAGENTA, 15),
            tipped: bold(1, 15),
            wrong: bold(1, 15),
            neutral_face: terminal_black_on(7),
        },
        _ => CardColours {
            back: bold(24, 195),
            selected: bold(26, WHITE),
            tipped: bold(130, WHITE),
            wrong: bold(160, WHITE),
            neutral_face: bold(223, BLACK),
        },
    }
}

/// The two shades of one player's colour.
pub(crate) struct SideColours {
    /// The style of the player's name, pairs and pile.
    pub(crate) bright: Style,
    /// The style of the backs of the cards during the player's turn.
    pub(super) dark: Style,
}

/// The players are blue, red, green and yellow. For colour-blind readers, they are blue, orange, white
/// and violet.
pub(crate) fn side_colours(scheme: Scheme, side: usize) -> SideColours {
    if scheme == Scheme::Terminal {
        let style = [bold(4, 15), bold(1, 15), terminal_black_on(2), terminal_black_on(3)][side];
        return SideColours { bright: style, dark: style };
    }
    let (bright, dark) = match scheme {
        Scheme::ColourBlind => [(75, 25), (214, 130), (252, 240), (177, 54)][side],
        _ => [(75, 25), (203, 124), (77, 22), (220, 94)][side],
    };
    SideColours { bright: bold(bright, BLACK), dark: bold(dark, WHITE) }
}

/// Returns the style of a card with a picture on it. It is cream, so that it shows on a white terminal.
pub(super) fn under_picture(scheme: Scheme) -> Style {
    if scheme == Scheme::Terminal { terminal_black_on(7) } else { bold(229, BLACK) }
}

/// Returns the style of both cards of a pair. The colours repeat if a scheme has too few.
pub(super) fn pair_colour(scheme: Scheme, pair_index: usize) -> Style {
    let pick = |colours: &[u8]| colours[pair_index % colours.len()];
    match scheme {
        Scheme::Grey => bold(GREY_BACKGROUND, pick(&TEXT_ON_GREY)),
        Scheme::ColourBlind => bold(pick(&COLOUR_BLIND_BACKGROUNDS), BLACK),
        Scheme::Terminal => terminal_black_on(pick(&TERMINAL_BACKGROUNDS)),
        _ => bold(pick(&BRIGHT_BACKGROUNDS), BLACK),
    }
}

fn bold(background: u8, text: u8) -> Style {
    Style::PLAIN.bg(background).fg(text).bold()
}

fn terminal_black_on(background: u8) -> Style {
    Style::PLAIN.bg(background).fg(0)
}

/// Returns the style that shows a face in the colour of its bright `card`, on a dark background.
pub(super) fn darkened(scheme: Scheme, card: Style) -> Style {
    const DARK_GREY: u8 = 237;
    const TERMINAL_BLACK: u8 = 0;
    let Some(colour) = card.background() else { return Style::PLAIN };
    bold(if scheme == Scheme::Terminal { TERMINAL_BLACK } else { DARK_GREY }, colour)
}
