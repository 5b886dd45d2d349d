//! Decides what the page of the game shows.

use grid_core::{ActionId, Outcome, Pos, Rules, Screen, Table};

use super::MinesConsole;
use crate::console::board::Hint;
use crate::console::controls::{
    FLAG, JUMP, NEXT_STEP, ODDS, OPEN, PREVIOUS_STEP, REVIEW, TIP, WHY,
};
use crate::options::LEFT_CLICK_CHORDS;
use crate::review::{Guess, Review};
use crate::text::{self, hints};
use crate::view::panel::Paragraph;
use crate::view::{Mark, Picture};

impl MinesConsole {
    pub(super) fn draw_page(&self, table: &Table<Self>, screen: &mut Screen) {
        let game = table.state();
        let lang = table.lang();
        let picture = self.picture(table);
        if let Some(description) = screen.description() {
            description.title = format!("{}\n", lang.of(text::spoken::NAME));
        }
        self.board.draw_field(&picture, table, screen);
        if table.journal().is_over() {
            self.board.draw_ending(
                &picture,
                self.review.as_deref(),
                &self.ending_hints(table),
                table,
                screen,
            );
            return;
        }
        let mut paragraphs = match self.failed_deal {
            Some(error) => {
                let message = text::dealing::refusal_in_play(lang, game.spec(), game.logic, error);
                vec![Paragraph::bold(message)]
            }
            None => self.board.advice_text(&picture, table),
        };
        if table.is_replay() && paragraphs.is_empty() && !table.is_accessible() {
            // The line is there even while it is empty, so that the hints under it stay in place.
            let mut line = String::new();
            if table.journal().has_begun() {
                line = text::board::running_speed(lang, game, table.clock());
            }
            paragraphs.push(Paragraph::plain(line));
        }
        self.board.draw_panel(&picture, &paragraphs, &self.hints(table), table, screen);
    }

    fn picture<'a>(&'a self, table: &'a Table<Self>) -> Picture<'a> {
        let is_over = table.journal().is_over();
        let mut picture = self.board.picture(table.state(), table);
        if !table.hides_clock() && !self.is_trial {
            picture.clock = Some(table.clock());
        }
        picture.shows_hundredths = table.is_replay();
        picture.smiley_is_button = !table.is_replay() && !self.is_trial;
        picture.shows_coordinates = table.is_replay();

        if is_over {
            let fatal_guess = self.review.as_deref().and_then(Review::fatal_guess);
            if let Some(better) = fatal_guess.and_then(Guess::alternative_to_show) {
                picture.marks.insert(better.pos, Mark::for_better_tile(better.risk));
            }
            return picture;
        }

        for &pos in &self.question_marks {
            // A tip's mark hides a question mark.
            picture.marks.entry(pos).or_insert(Mark::Question);
        }
        if !table.is_replay() {
            self.board.mark_pressed_tiles(&mut picture, LEFT_CLICK_CHORDS.is_on(table.settings()));
        } else if let Some(tile) = self.recorded_pointer(table) {
            picture.selected = tile;
        }
        picture
    }

    /// Returns the tile that a recording's pointer is on now. A tip, or the player's own selection,
    /// takes its place.
    fn recorded_pointer(&self, table: &Table<Self>) -> Option<Pos> {
        if self.has_moved_selection || self.board.tip.is_some() {
            return None;
        }
        table.state().mouse_trace()?.pointer_at(table.clock())
    }

    /// Lists the actions to offer while the game is under way.
    fn hints(&self, table: &Table<Self>) -> Vec<Hint> {
        let can_play = !table.is_replay();
        let mut row = Vec::new();
        if let Some(tip) = &self.board.tip {
            // Both stay at the first and the last step, so that the row does not shift under the mouse.
            if tip.has_several_steps() {
                row.push((NEXT_STEP, hints::NEXT_STEP));
                row.push((PREVIOUS_STEP, hints::PREVIOUS_STEP));
            }
            if !tip.can_be_played() {
                row.push((TIP, hints::BEST_TILE));
            } else if can_play {
                row.push((TIP, hints::PLAY_TIP));
            }
        } else {
            if can_play {
                row.push((OPEN, hints::OPEN));
                row.push((FLAG, hints::FLAG));
                if table.is_accessible() {
                    row.push((JUMP, hints::JUMP));
                }
            }
            row.push((TIP, hints::TIP));
            row.push((ODDS, hints::ODDS));
            if table.journal().has_begun() || table.is_accessible() {
                row.push((WHY, hints::WHY));
            }
        }
        row
    }

    /// Lists the actions to offer once the game is over.
    fn ending_hints(&self, table: &Table<Self>) -> Vec<Hint> {
        let can_play = !table.is_replay();
        let mut row = Vec::new();
        if self.space_deals(table) {
            row.push((OPEN, hints::NEXT_GAME));
        }
        let has_buttons = self.board.layout(table).place_for_buttons(table.room()).is_some();
        if can_play && !self.is_trial && !has_buttons && !table.is_accessible() {
            row.extend([(ActionId::NEXT, hints::PLAY_AGAIN), (ActionId::MENU, hints::MENU)]);
        }
        if can_play && table.state().outcome() == Outcome::Lost {
            row.push((WHY, hints::SEE_WHY));
        }
        if can_play && !self.is_trial {
            row.push((ActionId::UNDO, hints::UNDO));
        }
        if !self.is_trial {
            row.push((REVIEW, hints::REVIEW));
        }
        row
    }
}
