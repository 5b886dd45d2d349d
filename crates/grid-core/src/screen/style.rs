//! Colours and emphasis.

/// How text looks. Colours are numbers in the terminal's palette of 256.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Style {
    pub(crate) fg: Option<u8>,
    pub(crate) bg: Option<u8>,
    pub(crate) bold: bool,
    pub(crate) dim: bool,
    pub(crate) underline: bool,
    pub(crate) reverse: bool,
}

impl Style {
    /// The terminal's own colours, and no emphasis.
    pub const PLAIN: Self =
        Self { fg: None, bg: None, bold: false, dim: false, underline: false, reverse: false };

    /// With letters of this colour.
    pub const fn fg(self, colour: u8) -> Self {
        Self { fg: Some(colour), ..self }
    }

    /// With a background of this colour.
    pub const fn bg(self, colour: u8) -> Self {
        Self { bg: Some(colour), ..self }
    }

    /// In bold.
    pub const fn bold(self) -> Self {
        Self { bold: true, ..self }
    }

    /// Faint.
    pub const fn dim(self) -> Self {
        Self { dim: true, ..self }
    }

    /// Underlined.
    pub const fn underline(self) -> Self {
        Self { underline: true, ..self }
    }

    /// With the two colours swapped.
    pub const fn reverse(self) -> Self {
        Self { reverse: true, ..self }
    }
}

/// The set of colours that the player has chosen. Each game has its own palette for each.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Scheme {
    /// The game's own colours.
    #[default]
    Usual,
    /// The grey of the old desktop games.
    Grey,
    /// Colours that differ in lightness, and never only as red does from green.
    ColourBlind,
    /// Only the terminal's own colours, 0 to 15. The Linux console has no backgrounds above 7.
    Terminal,
}

impl Style {
    /// WCAG's ratio between its two colours, from 1 to 21, if both are fixed ones.
    #[cfg(any(test, feature = "testing"))]
    pub fn contrast(self) -> Option<f64> {
        let luminance = |colour: u8| {
            let cube = |step: u8| if step == 0 { 0 } else { 55 + 40 * step };
            let channels = match colour.checked_sub(16)? {
                grey @ 216.. => [8 + 10 * (grey - 216); 3],
                mixed => [mixed / 36, mixed / 6 % 6, mixed % 6].map(cube),
            };
            let [red, green, blue] = channels.map(|level| match f64::from(level) / 255.0 {
                dark @ ..=0.04045 => dark / 12.92,
                level => ((level + 0.055) / 1.055).powf(2.4),
            });
            Some(0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05)
        };
        let (ink, paper) = (luminance(self.fg?)?, luminance(self.bg?)?);
        Some(ink.max(paper) / ink.min(paper))
    }
}
