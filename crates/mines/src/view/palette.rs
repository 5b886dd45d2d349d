//! The colours of each scheme. Tiles set both of theirs, so that they look the same on any background.

use grid_core::{Scheme, Style};

const fn on(ink: u8, paper: u8) -> Style {
    Style::PLAIN.fg(ink).bg(paper)
}

/// A line of `+`, `-` and `|` in its own background: a solid band in colour, and a line without.
pub(super) const fn band(colour: u8) -> Style {
    on(colour, colour)
}

/// The risks below which each of the heats but the last is used.
const HEAT_LIMITS: [f64; 4] = [0.1, 0.2, 0.35, 0.6];

pub(super) struct Palette {
    pub(super) frame: u8,
    /// The letters on the frame: quiet ones, figures, and keys.
    pub(super) on_frame: [u8; 3],
    /// The light and the dark squares of a chequer, which lets the eye tell tiles apart.
    pub(super) covered: [Style; 2],
    pub(super) open: [u8; 2],
    /// The letters of 1 to 8.
    pub(super) numbers: [u8; 8],
    pub(super) selected: Style,
    pub(super) flag: Style,
    pub(super) wrong_flag: Style,
    pub(super) blast: Style,
    pub(super) safe: Style,
    /// A mine that is proved, or shown after a loss.
    pub(super) mine: Style,
    pub(super) lit: Style,
    pub(super) subject: Style,
    pub(super) cited: Style,
    /// From the least risk to the most.
    heats: [Style; 5],
    /// The bands of the box at the end.
    pub(super) won: u8,
    pub(super) lost: u8,
}

const USUAL: Palette = Palette {
    frame: 237,
    on_frame: [152, 231, 221],
    covered: [on(17, 69), on(17, 68)],
    open: [231, 255],
    numbers: [26, 22, 160, 18, 88, 23, 16, 241],
    // The letters of a covered tile, so that a step sends fewer bytes.
    selected: on(17, 221),
    flag: on(231, 160),
    wrong_flag: on(16, 215),
    blast: on(16, 196),
    safe: on(16, 41),
    mine: on(231, 238),
    lit: on(231, 127),
    subject: on(16, 87),
    cited: on(16, 219),
    heats: [on(235, 157), on(235, 187), on(235, 223), on(235, 218), on(16, 177)],
    won: 22,
    lost: 88,
};

const GREY: Palette = Palette {
    frame: 240,
    on_frame: [254, 231, 229],
    covered: [on(234, 247), on(234, 246)],
    open: [253, 252],
    numbers: [20, 22, 124, 17, 52, 23, 16, 239],
    ..USUAL
};

const COLOUR_BLIND: Palette = Palette {
    numbers: [20, 94, 90, 17, 52, 23, 16, 241],
    selected: on(16, 226),
    flag: on(16, 208),
    wrong_flag: on(231, 90),
    blast: on(16, 201),
    safe: on(16, 123),
    lit: on(231, 18),
    subject: on(16, 229),
    cited: on(16, 250),
    heats: [on(16, 195), on(16, 187), on(16, 180), on(16, 137), on(231, 94)],
    won: 25,
    lost: 94,
    ..USUAL
};

const TERMINAL: Palette = Palette {
    frame: 0,
    on_frame: [7, 15, 11],
    covered: [on(15, 4); 2],
    open: [7; 2],
    numbers: [4, 2, 1, 5, 1, 6, 0, 0],
    selected: on(0, 3),
    flag: on(15, 1),
    wrong_flag: on(15, 5),
    blast: on(11, 1),
    safe: on(0, 2),
    mine: on(15, 0),
    lit: on(15, 5),
    subject: on(0, 6),
    cited: on(11, 0),
    heats: [on(0, 6), on(0, 6), on(11, 4), on(15, 5), on(15, 5)],
    won: 2,
    lost: 1,
};

impl Palette {
    pub(super) fn of(scheme: Scheme) -> &'static Self {
        match scheme {
            Scheme::Grey => &GREY,
            Scheme::ColourBlind => &COLOUR_BLIND,
            Scheme::Terminal => &TERMINAL,
            _ => &USUAL,
        }
    }

    pub(super) fn heat(&self, risk: f64) -> Style {
        self.heats[HEAT_LIMITS.partition_point(|&limit| limit <= risk)]
    }

    /// The styles of quiet words, of figures and of keys on the frame.
    pub(super) fn frame_styles(&self) -> [Style; 3] {
        let [quiet, figures, keys] = self.on_frame.map(|ink| on(ink, self.frame));
        [quiet, figures.bold(), keys]
    }
}
