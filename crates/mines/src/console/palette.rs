//! The colours. Tiles set both of theirs, so that they look the same on any background.

use grid_core::Style;

const PLAIN: Style = Style::PLAIN;

/// A line of `+`, `-` and `|` in its own background: a solid band in colour, and a line without.
const fn band(colour: u8) -> Style {
    PLAIN.fg(colour).bg(colour)
}

pub(super) const BAND: Style = band(237);
pub(super) const FRAME: Style = BAND.fg(152);
pub(super) const DISPLAY: Style = FRAME.fg(231).bold();
pub(super) const KEYS: Style = FRAME.fg(221);
pub(super) const FACE: Style = FRAME.fg(221).bold();

/// The light and the dark squares of a chequer, which lets the eye tell tiles apart.
pub(super) const COVERED: [Style; 2] = [PLAIN.fg(18).bg(69), PLAIN.fg(18).bg(68)];
pub(super) const OPEN: [Style; 2] = [PLAIN.bg(255), PLAIN.bg(254)];

/// The letters of 1 to 8, in the colours that players know.
pub(super) const NUMBERS: [u8; 8] = [26, 28, 160, 18, 88, 30, 16, 242];

pub(super) const FLAG: Style = PLAIN.fg(231).bg(167).bold();
pub(super) const WRONG_FLAG: Style = PLAIN.fg(16).bg(215).bold();
pub(super) const MINE: Style = PLAIN.fg(231).bg(240).bold();
pub(super) const BLAST: Style = PLAIN.fg(231).bg(196).bold();
pub(super) const FOUND: Style = PLAIN.fg(231).bg(35).bold();
pub(super) const LIT: Style = PLAIN.fg(231).bg(127).bold();
pub(super) const SELECTED: u8 = 221;

pub(super) const WON: Style = band(29);
pub(super) const LOST: Style = band(124);
pub(super) const TITLE: u8 = 231;
pub(super) const WARNING: Style = PLAIN.fg(167).bold();
pub(super) const QUIET: Style = PLAIN.dim();

/// One band of the odds. Its glyph grows heavier with the risk, so colour is not needed.
pub(super) struct Heat {
    pub(super) below: f64,
    pub(super) glyph: char,
    pub(super) style: Style,
}

const fn heat(below: f64, glyph: char, colour: u8) -> Heat {
    Heat { below, glyph, style: PLAIN.fg(238).bg(colour) }
}

pub(super) const SAFE: Heat = Heat { below: 0.0, glyph: 'o', style: FOUND };
pub(super) const CERTAIN: Heat =
    Heat { below: 1.0, glyph: '!', style: PLAIN.fg(231).bg(124).bold() };
pub(super) const HEATS: [Heat; 5] = [
    heat(0.1, ',', 151),
    heat(0.2, '-', 187),
    heat(0.35, '+', 223),
    heat(0.6, '%', 216),
    heat(1.0, '#', 209),
];

pub(super) fn heat_of(risk: f64) -> &'static Heat {
    match risk {
        0.0 => &SAFE,
        _ => HEATS.iter().find(|heat| risk < heat.below).unwrap_or(&CERTAIN),
    }
}
