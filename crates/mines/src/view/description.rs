//! Describes a field in words, for a player who cannot see it.

use grid_core::{DescribedBoard, DescribedCell, Description, Grid, Lang, Outcome, Pos, Rules};

use super::{Mark, Picture};
use crate::rules::Tile;
use crate::text::places::{HIGHLIGHTED, Places};
use crate::text::spoken;

impl Picture<'_> {
    pub(crate) fn describe(&self, lang: Lang, description: &mut Description) {
        let game = self.game;
        let cell_at = |pos: Pos| DescribedCell {
            symbol: self.symbol(pos).to_string(),
            words: self.words(pos, lang),
        };
        description.board = Some(DescribedBoard {
            cells: Grid::from_fn(game.size(), cell_at),
            cell_width: 1,
            selected: self.selected,
            detail: spoken::around(lang, game, self.selected),
        });
        description.title += &spoken::board_size(lang, game);
        if game.outcome() == Outcome::Unfinished {
            description.state.push(spoken::mines_left(lang, game));
            description.state.push(spoken::tiles_covered(lang, game));
        }
    }

    /// Marks and the mines at the end get no symbol, because each one that changed would be spoken.
    fn symbol(&self, pos: Pos) -> char {
        match self.game.number(pos) {
            Some(0) => ' ',
            Some(number) => char::from(b'0' + number),
            None if self.game.exploded_mine() == Some(pos) => '*',
            None if self.game.tile(pos) == Tile::Flagged => 'F',
            None => '.',
        }
    }

    fn words(&self, pos: Pos, lang: Lang) -> String {
        let tile = spoken::tile(lang, self.game, pos);
        let of_mark = self.marks.get(&pos).and_then(|&mark| mark_in_words(mark, lang));
        let risk = self.odds.and_then(|shown| shown.odds.risks[pos]);
        let risk = risk.filter(|_| self.game.tile(pos) == Tile::Covered);
        match of_mark.or(risk.map(|risk| spoken::risk(lang, risk))) {
            Some(remark) => format!("{tile}, {remark}"),
            None => tile,
        }
    }

    /// Lists the tiles that have each mark of which a sentence can speak.
    pub(crate) fn places(&self) -> Places {
        let mut places = Places::new();
        for (&pos, &mark) in &self.marks {
            let sign = match mark {
                Mark::Highlighted | Mark::Contradiction => HIGHLIGHTED,
                Mark::Safe => 'o',
                Mark::Mine => '!',
                Mark::Subject(letter) | Mark::Cited(letter) => letter,
                Mark::Pointed(_) => '>',
                Mark::Pressed | Mark::Question | Mark::Clicked { .. } => continue,
            };
            places.entry(sign).or_default().push(pos);
        }
        places
    }
}

fn mark_in_words(mark: Mark, lang: Lang) -> Option<String> {
    let words = match mark {
        Mark::Safe | Mark::Pointed(Some('o')) => spoken::SHOWN_SAFE,
        Mark::Mine | Mark::Pointed(Some('!')) => spoken::SHOWN_AS_MINE,
        Mark::Subject(letter) | Mark::Cited(letter) | Mark::Pointed(Some(letter)) => {
            return Some(spoken::group(lang, letter));
        }
        Mark::Question => spoken::QUESTION_MARK,
        Mark::Clicked { any_wasted: true, .. } => spoken::WASTED_CLICK,
        Mark::Clicked { any_wasted: false, .. } => spoken::USEFUL_CLICK,
        Mark::Highlighted | Mark::Contradiction | Mark::Pointed(None) | Mark::Pressed => {
            return None;
        }
    };
    Some(lang.of(words).to_owned())
}
