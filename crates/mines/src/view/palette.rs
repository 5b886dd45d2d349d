//! The colours of each scheme, as numbers in the terminal's table of 256.
//!
//! A tile sets both its foreground and its background, so that it looks the same in any terminal.

use grid_core::{Pos, Scheme, Style};

/// The risks at which a tile's colour changes to the next of [`Palette::risks`].
const RISK_THRESHOLDS: [f64; 4] = [0.1, 0.2, 0.35, 0.6];

const TERMINAL_BLACK: u8 = 0;
const TERMINAL_BLUE: u8 = 4;

pub(super) struct Palette {
    /// The background of the frame, and of the box at the end of a game.
    pub(super) frame: u8,
    frame_text: u8,
    frame_strong: u8,
    frame_button: u8,
    covered_light: Style,
    covered_dark: Style,
    open_light: u8,
    open_dark: u8,
    /// The foregrounds of the numbers 1 to 8.
    numbers: [u8; 8],
    pub(super) selected: Style,
    pub(super) flag: Style,
    /// A tile with the picture of a flag or a mine on it.
    pub(super) under_picture: Style,
    pub(super) wrong_flag: Style,
    pub(super) explosion: Style,
    pub(super) safe: Style,
    /// A tile that is proved to be a mine.
    pub(super) mine: Style,
    pub(super) highlighted: Style,
    pub(super) subject: Style,
    pub(super) cited: Style,
    /// The tiles that show their odds, from the lowest risk to the highest.
    risks: [Style; 5],
    /// The background of the title of the box at the end of a won game.
    pub(super) won: u8,
    /// The same for a lost game.
    pub(super) lost: u8,
}

const DEFAULT: Palette = Palette {
    frame: 237,
    frame_text: 152,
    frame_strong: 231,
    frame_button: 221,
    covered_light: fg_bg(17, 69),
    covered_dark: fg_bg(17, 68),
    open_light: 231,
    open_dark: 255,
    numbers: [26, 22, 160, 18, 88, 23, 16, 241],
    // The foreground is that of a covered tile, so that moving the selection sends fewer bytes.
    selected: fg_bg(17, 221),
    flag: fg_bg(231, 160),
    under_picture: fg_bg(17, 153),
    wrong_flag: fg_bg(16, 215),
    explosion: fg_bg(16, 196),
    safe: fg_bg(16, 41),
    mine: fg_bg(231, 238),
    highlighted: fg_bg(227, 127),
    subject: fg_bg(16, 87),
    cited: fg_bg(16, 219),
    risks: [fg_bg(235, 157), fg_bg(235, 187), fg_bg(235, 223), fg_bg(235, 218), fg_bg(16, 177)],
    won: 22,
    lost: 88,
};

const GREY: Palette = Palette {
    frame: 240,
    frame_text: 254,
    frame_strong: 231,
    frame_button: 229,
    covered_light: fg_bg(234, 247),
    covered_dark: fg_bg(234, 246),
    open_light: 253,
    open_dark: 252,
    numbers: [20, 22, 124, 17, 52, 23, 16, 239],
    under_picture: fg_bg(234, 250),
    ..DEFAULT
};

const COLOUR_BLIND: Palette = Palette {
    numbers: [20, 94, 90, 17, 52, 23, 16, 241],
    selected: fg_bg(16, 226),
    flag: fg_bg(16, 208),
    wrong_flag: fg_bg(231, 90),
    explosion: fg_bg(16, 201),
    safe: fg_bg(16, 123),
    highlighted: fg_bg(227, 18),
    subject: fg_bg(16, 229),
    cited: fg_bg(16, 250),
    risks: [fg_bg(16, 195), fg_bg(16, 187), fg_bg(16, 180), fg_bg(16, 137), fg_bg(231, 94)],
    won: 25,
    lost: 94,
    ..DEFAULT
};

/// This palette uses only the terminal's own 16 colours.
const TERMINAL: Palette = Palette {
    frame: 0,
    frame_text: 7,
    frame_strong: 15,
    frame_button: 11,
    covered_light: fg_bg(15, 4),
    covered_dark: fg_bg(15, 4),
    open_light: 15,
    open_dark: 7,
    // Green and cyan are too faint on the terminal's white, and black runs into the tiles' edges.
    numbers: [4, 5, 1, 0, 1, 4, 0, 0],
    selected: fg_bg(0, 3),
    flag: fg_bg(15, 1),
    under_picture: fg_bg(0, 6),
    wrong_flag: fg_bg(15, 5),
    explosion: fg_bg(11, 1),
    safe: fg_bg(0, 2),
    mine: fg_bg(15, 1),
    highlighted: fg_bg(11, 5),
    subject: fg_bg(0, 6),
    cited: fg_bg(0, 6),
    risks: [fg_bg(0, 6), fg_bg(0, 6), fg_bg(0, 6), fg_bg(15, 5), fg_bg(15, 5)],
    won: 4,
    lost: 1,
};

impl Palette {
    pub(super) fn of(scheme: Scheme) -> &'static Self {
        match scheme {
            Scheme::Grey => &GREY,
            Scheme::ColourBlind => &COLOUR_BLIND,
            Scheme::Terminal => &TERMINAL,
            _ => &DEFAULT,
        }
    }

    pub(super) fn covered_style(&self, pos: Pos) -> Style {
        if is_dark_square(pos) { self.covered_dark } else { self.covered_light }
    }

    pub(super) fn open_style(&self, pos: Pos) -> Style {
        let background = if is_dark_square(pos) { self.open_dark } else { self.open_light };
        Style::PLAIN.bg(background)
    }

    /// Returns the foreground of `number`, which is from 1 to 8.
    pub(super) fn number_colour(&self, number: u8) -> u8 {
        self.numbers[usize::from(number) - 1]
    }

    pub(super) fn risk_style(&self, risk: f64) -> Style {
        let thresholds_reached = RISK_THRESHOLDS.iter().filter(|&&limit| risk >= limit).count();
        self.risks[thresholds_reached]
    }

    /// Returns the style of ordinary text on the frame.
    pub(super) fn frame_text_style(&self) -> Style {
        fg_bg(self.frame_text, self.frame)
    }

    /// Returns the style of text on the frame that should stand out, such as the clock.
    pub(super) fn frame_strong_style(&self) -> Style {
        fg_bg(self.frame_strong, self.frame).bold()
    }

    /// Returns the style of the smiley, the scroll arrows and the hints on the frame.
    pub(super) fn frame_button_style(&self) -> Style {
        fg_bg(self.frame_button, self.frame)
    }
}

/// Tiles are shaded like a chessboard, so that the eye can tell them apart. Returns true if the tile
/// at `pos` has the darker shade.
fn is_dark_square(pos: Pos) -> bool {
    (pos.x + pos.y) % 2 == 1
}

/// Returns the colour of the shadow of a raised tile of `colour`.
pub(super) fn darker(colour: u8) -> u8 {
    match colour {
        // The terminal's own colours have no shades. Black suits only a tile that has no sign to merge with.
        TERMINAL_BLUE => TERMINAL_BLACK,
        0..16 => colour,
        16..232 => with_each_channel(colour, |level| level.saturating_sub(1)),
        232.. => (colour - 5).max(232),
    }
}

/// Returns the colour of its lit edge. The terminal's own colours have no lighter shades.
pub(super) fn lighter(colour: u8) -> u8 {
    match colour {
        0..16 => colour,
        16..232 => with_each_channel(colour, |level| (level + 1).min(5)),
        232.. => colour.saturating_add(5),
    }
}

/// Changes the red, green and blue of one of the colours 16 to 231, which form a 6×6×6 cube.
fn with_each_channel(colour: u8, change: fn(u8) -> u8) -> u8 {
    let index = colour - 16;
    16 + 36 * change(index / 36) + 6 * change(index / 6 % 6) + change(index % 6)
}

/// Returns a style whose characters have the colour of their background. A border of `+`, `-` and
/// `|` in this style is a solid band on a terminal with colour, and a line on one without.
pub(super) const fn solid(colour: u8) -> Style {
    fg_bg(colour, colour)
}

const fn fg_bg(foreground: u8, background: u8) -> Style {
    Style::PLAIN.fg(foreground).bg(background)
}
