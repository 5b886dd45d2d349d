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

    /// This style with text of the given colour.
    pub const fn fg(self, colour: u8) -> Self {
        Self { fg: Some(colour), ..self }
    }

    /// This style with a background of the given colour.
    pub const fn bg(self, colour: u8) -> Self {
        Self { bg: Some(colour), ..self }
    }

    /// The colour of the text, unless it is the terminal's own.
    pub const fn foreground(self) -> Option<u8> {
        self.fg
    }

    /// The colour of the background, unless it is the terminal's own.
    pub const fn background(self) -> Option<u8> {
        self.bg
    }

    /// This style in bold.
    pub const fn bold(self) -> Self {
        Self { bold: true, ..self }
    }

    /// This style with faint text.
    pub const fn dim(self) -> Self {
        Self { dim: true, ..self }
    }

    /// This style with an underline.
    pub const fn underline(self) -> Self {
        Self { underline: true, ..self }
    }

    /// This style with the colours of the text and the background swapped.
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

#[cfg(any(test, feature = "testing"))]
impl Style {
    /// The WCAG contrast ratio between the text and the background, from 1 to 21. It is `None` if
    /// either colour is unset or among the first 16, because those depend on the terminal's theme.
    pub fn contrast(self) -> Option<f64> {
        let text = Self::luminance(self.fg?)? + 0.05;
        let background = Self::luminance(self.bg?)? + 0.05;
        Some(text.max(background) / text.min(background))
    }

    /// The WCAG relative luminance of a colour of the palette, from 0 for black to 1 for white.
    fn luminance(colour: u8) -> Option<f64> {
        let [red, green, blue] = Self::rgb(colour)?.map(Self::linear_light);
        Some(0.2126 * red + 0.7152 * green + 0.0722 * blue)
    }

    /// The red, green and blue of a colour in xterm's palette, where 16 to 231 are a 6×6×6 cube
    /// and the rest are greys.
    fn rgb(colour: u8) -> Option<[u8; 3]> {
        const CUBE_LEVELS: [u8; 6] = [0, 95, 135, 175, 215, 255];
        match colour {
            0..16 => None,
            16..232 => {
                let index = usize::from(colour - 16);
                Some([CUBE_LEVELS[index / 36], CUBE_LEVELS[index / 6 % 6], CUBE_LEVELS[index % 6]])
            }
            232.. => Some([8 + 10 * (colour - 232); 3]),
        }
    }

    /// Undoes the gamma of one sRGB channel, which gives its light from 0 to 1.
    fn linear_light(channel: u8) -> f64 {
        let level = f64::from(channel) / 255.0;
        if level <= 0.04045 { level / 12.92 } else { ((level + 0.055) / 1.055).powf(2.4) }
    }
}
