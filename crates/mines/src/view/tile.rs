//! Decides the text and the colours of each tile.

use grid_core::{Outcome, Pos, Rules, Screen, Size, Style};

use super::palette::{Palette, is_dark_square};
use super::{Layout, Mark, Picture};
use crate::options::SYMBOLS;
use crate::rules::Tile;
use crate::solver::OddsAndGuess;
use crate::text::whole_percent;

/// The width of the narrowest tile, which has no room for brackets or for a space beside its text.
const TINY_WIDTH: usize = 2;

/// The width of the narrowest tile that has room for a percent sign after its risk.
const MIN_WIDTH_FOR_PERCENT_SIGN: usize = 4;

/// What one tile shows.
pub(super) struct TileContent {
    pub(super) text: String,
    pub(super) style: Style,
    /// The colour of the block digit that a large tile shows. Only an unmarked number has one.
    pub(super) digit_colour: Option<u8>,
}

impl TileContent {
    fn new(text: impl ToString, style: Style) -> Self {
        Self { text: text.to_string(), style, digit_colour: None }
    }
}

/// Works out the [`TileContent`] of each tile in a picture.
pub(super) struct TileStyler<'a> {
    picture: &'a Picture<'a>,
    palette: &'static Palette,
    tile_size: Size,
    uses_symbols: bool,
    has_colour: bool,
}

impl<'a> TileStyler<'a> {
    pub(super) fn new(picture: &'a Picture<'a>, layout: Layout, screen: &Screen) -> Self {
        Self {
            picture,
            palette: layout.appearance.palette,
            tile_size: layout.tile_size,
            uses_symbols: SYMBOLS.is_on(picture.settings),
            has_colour: screen.has_colour(),
        }
    }

    /// Returns what the tile at `pos` shows. A mark hides the odds, and the odds hide the bare tile.
    pub(super) fn content(&self, pos: Pos) -> TileContent {
        let mark = self.picture.marks.get(&pos).copied();
        let mut content = match mark {
            Some(mark) => self.marked(pos, mark),
            None => self.with_odds(pos).unwrap_or_else(|| self.bare(pos)),
        };

        let has_exploded = self.picture.game.exploded_mine() == Some(pos);
        if has_exploded && (!self.has_colour || self.tile_size.height > 1) {
            content.text = format!(">{}<", content.text);
        }

        if pos == self.picture.selected {
            let keeps_its_colour = has_exploded || mark == Some(Mark::Pressed);
            if !self.has_colour {
                content.style = content.style.reverse();
            } else if !keeps_its_colour {
                content.style = self.palette.selected.bold();
            }
        }
        content
    }

    /// Returns what a tile shows when it has no mark and no odds.
    fn bare(&self, pos: Pos) -> TileContent {
        let background = self.palette.open_style(pos);
        match self.picture.game.number(pos) {
            None => self.unopened(pos),
            Some(0) => TileContent::new("", background),
            Some(number) => {
                let colour = self.palette.number_colour(number);
                let style = background.fg(colour).bold();
                TileContent { text: number.to_string(), style, digit_colour: Some(colour) }
            }
        }
    }

    /// Returns what a covered or flagged tile shows. The end of the game reveals the mines.
    fn unopened(&self, pos: Pos) -> TileContent {
        let game = self.picture.game;
        match game.outcome() {
            Outcome::Won => TileContent::new(self.mine_sign(), self.palette.safe.bold()),
            Outcome::Lost => self.unopened_after_loss(pos),
            Outcome::Unfinished | Outcome::Drawn => {
                if game.tile(pos) == Tile::Flagged {
                    TileContent::new(self.flag_sign(), self.palette.flag.bold())
                } else {
                    TileContent::new('.', self.palette.covered_style(pos))
                }
            }
        }
    }

    /// After a loss only the mistakes stand out: the mine that exploded, and the wrong flags.
    fn unopened_after_loss(&self, pos: Pos) -> TileContent {
        let game = self.picture.game;
        let covered = self.palette.covered_style(pos);
        let is_flagged = game.tile(pos) == Tile::Flagged;
        let is_mine = game.is_mine(pos);
        if game.exploded_mine() == Some(pos) {
            TileContent::new(self.mine_sign(), self.palette.explosion.bold())
        } else if is_flagged && !is_mine {
            TileContent::new('X', self.palette.wrong_flag.bold())
        } else if is_flagged {
            TileContent::new(self.flag_sign(), covered.bold())
        } else if is_mine {
            TileContent::new(self.mine_sign(), covered.bold())
        } else {
            TileContent::new('.', covered)
        }
    }

    fn flag_sign(&self) -> char {
        if self.uses_symbols { '⚑' } else { 'F' }
    }

    fn mine_sign(&self) -> char {
        if self.uses_symbols { '✹' } else { '*' }
    }

    fn marked(&self, pos: Pos, mark: Mark) -> TileContent {
        let palette = self.palette;
        let bare = self.bare(pos);
        match mark {
            Mark::Highlighted => self.emphasised(self.in_brackets(bare.text), palette.highlighted),
            Mark::Contradiction => self.emphasised(self.in_brackets(bare.text), palette.explosion),
            Mark::Safe => {
                let is_wrong_flag = bare.text == "X";
                self.emphasised(if is_wrong_flag { "Xo" } else { "o" }, palette.safe)
            }
            Mark::Mine => self.emphasised('!', palette.mine),
            Mark::Subject(letter) => self.emphasised(letter, palette.subject),
            Mark::Cited(letter) => TileContent::new(letter, palette.cited),
            Mark::Pointed(sign) => {
                // A flag or a number stays in sight, and a bare covered tile gets a question mark.
                let own_text = if bare.text == "." { "?" } else { &bare.text };
                let text = sign.map_or(own_text.to_owned(), String::from);
                let end = if self.tile_size.width == TINY_WIDTH { "" } else { "<" };
                self.emphasised(format!(">{text}{end}"), palette.subject)
            }
            Mark::Pressed => TileContent::new("", palette.open_style(pos)),
            Mark::Question => TileContent::new('?', bare.style.bold()),
            Mark::Clicked { count, any_wasted } => {
                // Two signs stand for any number of clicks above one.
                let signs = count.min(2);
                if any_wasted {
                    self.emphasised("x".repeat(signs), palette.wrong_flag)
                } else {
                    self.emphasised("+".repeat(signs), palette.subject)
                }
            }
        }
    }

    /// Shows `text` in bold, and underlines it too if the terminal has no colour.
    fn emphasised(&self, text: impl ToString, style: Style) -> TileContent {
        let style = if self.has_colour { style.bold() } else { style.bold().underline() };
        TileContent::new(text, style)
    }

    /// Puts brackets around `text`, if the tile has room for them.
    fn in_brackets(&self, text: String) -> String {
        if self.tile_size.width == TINY_WIDTH { text } else { format!("[{text:1}]") }
    }

    /// Returns a covered tile's odds, or `None` if they are not to be shown on it.
    fn with_odds(&self, pos: Pos) -> Option<TileContent> {
        let game = self.picture.game;
        let OddsAndGuess { odds, best } = self.picture.odds?;
        if game.tile(pos) != Tile::Covered {
            return None;
        }
        let risk = odds.risks[pos]?;
        if risk == 0.0 {
            Some(TileContent::new('o', self.palette.safe.bold()))
        } else if risk == 1.0 {
            Some(TileContent::new('!', self.palette.mine.bold()))
        } else if *best == Some(pos) {
            Some(self.best_guess(risk))
        } else if game.touches_a_number(pos) {
            Some(self.risky(pos, risk))
        } else {
            // The tiles that touch no number all have the same risk, which the panel gives.
            None
        }
    }

    fn best_guess(&self, risk: f64) -> TileContent {
        let percent = whole_percent(risk);
        let text = if self.tile_size.width < MIN_WIDTH_FOR_PERCENT_SIGN {
            format!(">{percent:02}")
        } else {
            format!(">{percent}%<")
        };
        let style = if self.has_colour { self.palette.highlighted } else { Style::PLAIN.reverse() };
        TileContent::new(text, style.bold())
    }

    fn risky(&self, pos: Pos, risk: f64) -> TileContent {
        let percent = whole_percent(risk);
        let text = if self.tile_size.width < MIN_WIDTH_FOR_PERCENT_SIGN {
            format!(" {percent:02}")
        } else {
            format!("{percent}%")
        };
        let mut style = self.palette.risk_style(risk);
        // The figures on tiny tiles touch, so every other one is underlined to tell them apart.
        if self.tile_size.width == TINY_WIDTH && is_dark_square(pos) {
            style = style.underline();
        }
        TileContent::new(text, style)
    }
}
