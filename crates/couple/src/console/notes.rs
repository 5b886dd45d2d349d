//! Decides what the text around the cards says.

use grid_core::{Journal, Lang, Table, decimal_seconds};

use super::{CoupleConsole, Group, Phase, controls, last_flip};
use crate::game::Game;
use crate::view::{BoardWidget, Notes};
use crate::{solver, text};

impl CoupleConsole {
    pub(super) fn notes(&self, table: &Table<Self>) -> Notes {
        let lang = table.lang();
        let game = table.state();
        let countdown = match self.phase {
            Phase::Preview { seconds_left } => {
                Some(text::game::preview_countdown(lang, seconds_left))
            }
            _ => None,
        };
        let last_score = match self.last_lone_game(table) {
            Some(journal) => score_lines(journal, table.journal().is_over(), lang),
            None => Vec::new(),
        };
        Notes {
            deck_title: game
                .deck_id()
                .map(|id| text::decks::title_with_part(lang, id))
                .unwrap_or_default(),
            keys: text::help::keys_line(lang, &game.board, &controls::rebound_keys(table)),
            // The end page gives the time in its result.
            timer: if self.end_page.is_some() { None } else { timer(table) },
            countdown,
            ending: self.ending(table),
            result_figure: result_figure(table.journal(), lang),
            message: self.message(table),
            last_score,
            side_to_move: self.side_to_move(table),
            wins: self.wins.get(&Group::of(&game.board)).copied(),
        }
    }

    /// Returns the result or the original game's congratulation, once the game is over.
    fn ending(&self, table: &Table<Self>) -> Option<String> {
        if !table.journal().is_over() {
            return None;
        }
        let deals_again =
            self.phase == Phase::GameOver || (table.is_replay() && BoardWidget::is_classic(table));
        if deals_again && !table.state().board.setup.is_duel() {
            return Some(text::game::congratulation(table.lang()).to_owned());
        }
        Some(result(table.journal(), table.lang()))
    }

    /// Returns the side that is shown as having the turn in a duel. The rules pass the turn at once,
    /// but the screen does so only when a mismatch is hidden again.
    fn side_to_move(&self, table: &Table<Self>) -> Option<usize> {
        let board = &table.state().board;
        if !board.setup.is_duel() || table.journal().is_over() {
            return None;
        }
        match self.visible_mismatch(table) {
            Some(mismatch) => Some(mismatch.side),
            None => Some(board.side_to_move),
        }
    }

    /// Returns the latest game to be finished, which may be this one, unless it was a duel.
    fn last_lone_game<'a>(&'a self, table: &'a Table<Self>) -> Option<&'a Journal<Game>> {
        let current = table.journal();
        let journal = if current.is_over() { current } else { self.last_game.as_ref()? };
        if journal.state().board.setup.is_duel() { None } else { Some(journal) }
    }

    /// Picks the message that the player has most use for just now.
    fn message(&self, table: &Table<Self>) -> Option<String> {
        let lang = table.lang();
        let setup = table.state().board.setup;
        if table.withholds_advice() {
            return Some(text::advice::cards_stay_hidden(lang).to_owned());
        }
        if let Some(tip) = self.tip {
            return Some(text::advice::tip(lang, tip, setup.is_face_up).to_owned());
        }
        if self.has_computer_withheld {
            return Some(text::duel::computer_withheld(lang).to_owned());
        }
        if setup.is_duel()
            && !table.journal().is_over()
            && let Some(last_game) = &self.last_game
        {
            return Some(text::duel::last_result(lang, &last_game.state().board));
        }
        self.deck_message(table)
    }

    /// Returns a message for a game with a deck: the right answer after a mistake in a race, or
    /// before the first flip, how to begin or what is wrong with the file.
    fn deck_message(&self, table: &Table<Self>) -> Option<String> {
        let lang = table.lang();
        let board = &table.state().board;
        table.state().deck.as_ref()?;
        if board.setup.is_race()
            && board.has_words()
            && let Some(mismatch) = board.mismatch
        {
            return Some(text::pair(&board.pair(mismatch.cards[0])));
        }
        if last_flip(table).is_some() {
            return None;
        }
        if table.state().has_pictures() && !table.is_replay() && !table.is_accessible() {
            return Some(lang.of(text::help::CLICK_A_CARD).to_owned());
        }
        let report = table.state().file_report()?;
        let deck = &report.deck;
        // Only a list from a pipe, or under `--no-save`, gets this far with a doubt that is unconfirmed.
        if !report.is_confirmed
            && let Some(doubt) = deck.doubts.first()
        {
            return Some(text::doubts::doubt(lang, doubt, deck));
        }
        let mut lost_lines = deck.skipped.iter().filter(|skipped| skipped.reason.is_a_loss());
        let first = lost_lines.next()?;
        Some(text::game::lost_lines(lang, first, 1 + lost_lines.count()))
    }
}

/// Returns the clock, which only a face-up game has.
fn timer(table: &Table<CoupleConsole>) -> Option<String> {
    if !table.state().board.setup.is_face_up {
        None
    } else if table.journal().is_over() {
        Some(text::game::stopped_timer(table.lang(), table.journal().time()))
    } else {
        Some(text::game::running_timer(table.lang(), table.clock()))
    }
}

/// Says who has won a duel, or else how long the finished game took.
pub(super) fn result(journal: &Journal<Game>, lang: Lang) -> String {
    let board = &journal.state().board;
    if board.setup.is_duel() {
        text::duel::result(lang, board)
    } else if board.setup.is_face_up {
        text::game::found_in_time(lang, journal.time())
    } else {
        text::game::found_in_attempts(lang, board.attempts)
    }
}

/// Returns the number of that sentence which is to be shown large, with its unit.
fn result_figure(journal: &Journal<Game>, lang: Lang) -> (String, String) {
    let board = &journal.state().board;
    let (number, unit) = if board.setup.is_duel() {
        let most_pairs = board.scores().iter().max().copied().unwrap_or_default();
        (most_pairs.to_string(), text::game::PAIRS_UNIT)
    } else if board.setup.is_face_up {
        (decimal_seconds(journal.time()), text::game::SECONDS_UNIT)
    } else {
        (board.attempts.to_string(), text::game::ATTEMPTS_UNIT)
    };
    let mut unit = lang.of(unit).to_owned();
    if let Some(winner) = board.leader().filter(|_| board.setup.is_duel()) {
        unit = text::duel::pairs_for(lang, &text::duel::side_name(lang, board, winner));
    }
    (number, unit)
}

/// Gives a lone player's time in a race, or else the attempts beside those of a perfect memory.
fn score_lines(journal: &Journal<Game>, is_on_the_board: bool, lang: Lang) -> Vec<String> {
    let game = text::game::which_game(lang, is_on_the_board);
    let board = &journal.state().board;
    if board.setup.is_face_up {
        // The result of the game on the board already gives its time.
        let time = if is_on_the_board { None } else { Some(journal.time()) };
        return vec![text::game::last_race(lang, game, time, board.lapses)];
    }
    // After a preview, a perfect memory takes a pair with every attempt.
    let pairs = board.cards.pair_count();
    let perfect_attempts =
        if board.setup.has_preview() { pairs as f64 } else { solver::expected_attempts(pairs) };
    vec![
        text::game::last_score(lang, game, board.attempts, board.lapses),
        text::game::perfect_memory(lang, perfect_attempts),
    ]
}
