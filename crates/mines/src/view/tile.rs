//! Decides the text and the colours of each tile.

use grid_core::{Drawing, Outcome, Pos, Rules, Screen, Size, Style};

use super::palette::Palette;
use super::{Layout, Mark, Picture, drawings};
use crate::options::SYMBOLS;
use crate::rules::Tile;
use crate::solver::OddsAndGuess;
use crate::text::whole_percent;

/// The width of the narrowest tile, which has no room for brackets or for a space beside its text.
const TINY_WIDTH: usize = 2;

/// The width of the narrowest tile that has room for both the mark of the best guess and a percent sign.
const MIN_WIDTH_FOR_PERCENT_SIGN: usize = 4;

/// The height in pixels of the lowest tile on which a picture can be recognised.
const MIN_HEIGHT_FOR_DRAWING: usize = 5;
const MIN_HEIGHT_FOR_DRAWING_WITHOUT_COLOUR: usize = 10;

/// What one tile shows.
pub(super) struct TileContent {
    pub(super) text: String,
    pub(super) style: Style,
    /// The picture that a large tile shows in place of its flag or its mine.
    pub(super) drawing: Option<Drawing>,
    /// True if the tile is still covered.
    pub(super) is_raised: bool,
    pub(super) is_selected: bool,
    pub(super) has_exploded: bool,
}

impl TileContent {
    fn new(text: impl ToString, style: Style) -> Self {
        Self {
            text: text.to_string(),
            style,
            drawing: None,
            is_raised: false,
            is_selected: false,
            has_exploded: false,
        }
    }
}

/// Works out the [`TileContent`] of each tile in a picture.
pub(super) struct TileStyler<'a> {
    picture: &'a Picture<'a>,
    palette: &'static Palette,
    tile_size: Size,
    uses_symbols: bool,
    has_colour: bool,
    has_half_blocks: bool,
    has_drawings: bool,
}

impl<'a> TileStyler<'a> {
    pub(super) fn new(picture: &'a Picture<'a>, layout: Layout, screen: &Screen) -> Self {
        let min_height = if screen.has_colour() {
            MIN_HEIGHT_FOR_DRAWING
        } else {
            MIN_HEIGHT_FOR_DRAWING_WITHOUT_COLOUR
        };
        Self {
            picture,
            palette: layout.appearance.palette,
            tile_size: layout.tile_size,
            uses_symbols: SYMBOLS.is_on(picture.settings),
            has_colour: screen.has_colour(),
            has_half_blocks: screen.pixels_per_row() == 2,
            has_drawings: layout.tile_size.height * screen.pixels_per_row() >= min_height,
        }
    }

    /// Returns what the tile at `pos` shows. A mark hides the odds, and the odds hide the bare tile.
    pub(super) fn content(&self, pos: Pos) -> TileContent {
        let mark = self.picture.marks.get(&pos).copied();
        let mut content = match mark {
            Some(mark) => self.marked(pos, mark),
            None => self.with_odds(pos).unwrap_or_else(|| self.bare(pos)),
        };

        content.is_raised =
            self.picture.game.tile(pos) != Tile::Open && mark != Some(Mark::Pressed);

        let has_exploded = self.picture.game.exploded_mine() == Some(pos);
        content.has_exploded = has_exploded;
        if has_exploded && (!self.has_colour || self.tile_size.height > 1) {
            content.text = self.pointed_at(&content.text);
        }

        content.is_selected = pos == self.picture.selected && !self.picture.hides_selection;
        if content.is_selected {
            let keeps_its_colour = has_exploded || mark == Some(Mark::Pressed);
            if !self.has_colour {
                content.style = content.style.reverse();
            } else if !keeps_its_colour {
                content.style = self.palette.selected.bold();
            }
        }
        content
    }

    /// Puts `text` between `>` and `<`. The smallest tiles have room for the first of them only.
    fn pointed_at(&self, text: &str) -> String {
        let end = if self.tile_size.width == TINY_WIDTH { "" } else { "<" };
        format!(">{text}{end}")
    }

    /// Returns what a tile shows when it has no mark and no odds.
    fn bare(&self, pos: Pos) -> TileContent {
        let background = self.palette.open_style(pos);
        match self.picture.game.number(pos) {
            None => self.unopened(pos),
            Some(0) => TileContent::new("", background),
            Some(number) => {
                TileContent::new(number, background.fg(self.palette.number_colour(number)).bold())
            }
        }
    }

    /// Returns what a covered or flagged tile shows. The end of the game reveals the mines.
    fn unopened(&self, pos: Pos) -> TileContent {
        let game = self.picture.game;
        match game.outcome() {
            Outcome::Won if self.has_drawings => self.flag(self.palette.under_picture),
            Outcome::Won => self.mine(self.palette.under_picture.bold()),
            Outcome::Lost => self.unopened_after_loss(pos),
            Outcome::Unfinished | Outcome::Drawn => {
                if game.tile(pos) == Tile::Flagged {
                    self.flag(self.under_sign(self.palette.flag))
                } else {
                    TileContent::new('.', self.covered_style(pos))
                }
            }
        }
    }

    /// After a loss only the mistakes stand out: the mine that exploded, and the wrong flags.
    fn unopened_after_loss(&self, pos: Pos) -> TileContent {
        let game = self.picture.game;
        let covered = self.covered_style(pos);
        let is_flagged = game.tile(pos) == Tile::Flagged;
        let is_mine = game.is_mine(pos);
        if game.exploded_mine() == Some(pos) {
            self.mine(self.palette.explosion.bold())
        } else if is_flagged && !is_mine {
            TileContent::new('X', self.palette.wrong_flag.bold())
        } else if is_flagged {
            self.flag(self.under_sign(covered))
        } else if is_mine {
            // A star looks much like a covered tile's dot, so the tile's own colour must show the mine.
            self.mine(self.palette.under_picture.bold())
        } else {
            TileContent::new('.', covered)
        }
    }

    /// Tiles are told apart by their shades, unless half blocks give each an edge all round.
    fn covered_style(&self, pos: Pos) -> Style {
        let has_edges = self.has_half_blocks && self.tile_size.height > 1;
        self.palette.covered_style(if has_edges { Pos::default() } else { pos })
    }

    /// Returns the style of a tile with a flag or a mine. A picture needs a pale background to show on.
    fn under_sign(&self, style_of_letter: Style) -> Style {
        if self.has_drawings { self.palette.under_picture.bold() } else { style_of_letter.bold() }
    }

    fn flag(&self, style: Style) -> TileContent {
        let sign = if self.uses_symbols { '⚑' } else { 'F' };
        TileContent {
            drawing: self.has_drawings.then_some(drawings::FLAG),
            ..TileContent::new(sign, style)
        }
    }

    fn mine(&self, style: Style) -> TileContent {
        let sign = if self.uses_symbols { '✹' } else { '*' };
        let is_coarse = !self.has_half_blocks && self.tile_size.height == MIN_HEIGHT_FOR_DRAWING;
        let drawing = if is_coarse { drawings::ROUND_MINE } else { drawings::MINE };
        TileContent {
            drawing: self.has_drawings.then_some(drawing),
            ..TileContent::new(sign, style)
        }
    }

    fn marked(&self, pos: Pos, mark: Mark) -> TileContent {
        let palette = self.palette;
        let bare = self.bare(pos);
        match mark {
            Mark::Highlighted => {
                let marked = self.emphasised(self.in_brackets(bare.text), palette.highlighted);
                TileContent { drawing: bare.drawing, ..marked }
            }
            Mark::Contradiction => self.emphasised(self.in_brackets(bare.text), palette.explosion),
            Mark::Safe => {
                let is_wrong_flag = bare.text == "X";
                self.emphasised(if is_wrong_flag { "Xo" } else { "o" }, palette.safe)
            }
            Mark::Mine => self.emphasised('!', palette.mine),
            Mark::Subject(letter) => self.emphasised(letter, palette.subject),
            Mark::Cited(letter) => TileContent::new(letter, palette.cited),
            Mark::Pointed(sign) => {
                // A flag or a number stays in sight, but a covered tile's dot would look like a mark.
                let own_text = if bare.text == "." { " " } else { &bare.text };
                let text = sign.map_or(own_text.to_owned(), String::from);
                self.emphasised(self.pointed_at(&text), palette.subject)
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
            let text = format!("{}%", whole_percent(risk));
            Some(TileContent::new(text, self.palette.risk_style(risk)))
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
}
