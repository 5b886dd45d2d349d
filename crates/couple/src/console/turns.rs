//! The course of a game: the preview, the turns, the pause after a mismatch, and the next deal.

use std::time::Duration;

use grid_core::{Dice, Pos, Rules, Table};

use super::{ComputerDice, CoupleConsole, Group, Phase, last_flip};
use crate::game::Flip;
use crate::rules::{COMPUTER_SIDE, Level, Players};
use crate::solver::{self, Tip};
use crate::view::BoardWidget;

/// How long a finished classic game stays on the screen.
const GAME_OVER_PAUSE: Duration = Duration::from_secs(2);
/// How long the computer waits before each card, so that a person can follow it.
const COMPUTER_DELAY: Duration = Duration::from_millis(500);

/// Starting a game.
impl CoupleConsole {
    pub(super) fn start_game(&mut self, table: &mut Table<Self>) {
        Self::set_pace(table);
        self.reset(table);
        let setup = table.state().board.setup;
        if setup.has_preview() && table.is_accessible() {
            self.wait_for_key(Phase::Preview { seconds_left: 0 }, table);
        } else if setup.has_preview() {
            self.show_preview(setup.preview.0, table);
        } else {
            self.start_turn(table);
        }
    }

    /// Carries on with a saved game. It gets no second preview.
    pub(super) fn resume_game(&mut self, table: &mut Table<Self>) {
        self.reset(table);
        self.select_last_flip(table);
        self.start_turn(table);
    }

    /// Clears what belonged to the game before.
    fn reset(&mut self, table: &mut Table<Self>) {
        self.widget.selected = Pos::default();
        self.awaits_key = false;
        self.tip = None;
        self.end_page = None;
        self.has_computer_withheld = false;
        if let Some(last_game) = &self.last_game
            && last_game.start().kind() != table.state().kind()
        {
            self.last_game = None;
        }
        self.prepare_computer_dice(table);
    }

    /// Seeds the computer's choices. The games after `--seed N` have the seeds N+1, N+2 and so on,
    /// and they carry on with the dice of the first.
    fn prepare_computer_dice(&mut self, table: &mut Table<Self>) {
        let game_seed = table.journal().seed();
        let dice = match self.computer_dice.take() {
            Some(previous) if previous.next_game_seed == game_seed => previous.dice,
            _ => {
                // The seed is inverted so that the choices do not repeat the shuffle's numbers.
                let seed = game_seed.unwrap_or_else(|| table.fresh_seed());
                Dice::new(!seed)
            }
        };
        let next_game_seed = game_seed.map(|seed| seed.wrapping_add(1));
        self.computer_dice = Some(ComputerDice { dice, next_game_seed });
    }

    /// Shows every card until the countdown drops by one. `time_left` must not be zero.
    fn show_preview(&mut self, time_left: Duration, table: &mut Table<Self>) {
        let seconds_left = time_left.as_millis().div_ceil(1000) as u64;
        self.phase = Phase::Preview { seconds_left };
        table.hold(time_left - Duration::from_secs(seconds_left - 1));
    }

    pub(super) fn skip_preview(&mut self, table: &mut Table<Self>) {
        if self.is_in_preview() {
            // A table has one timer, so setting it again ends the preview's hold on the keys.
            table.wake_in(Duration::ZERO);
            self.start_turn(table);
        }
    }
}

/// Playing it.
impl CoupleConsole {
    /// Waits for the next card from the side to move.
    pub(super) fn start_turn(&mut self, table: &mut Table<Self>) {
        let board = &table.state().board;
        match board.setup.players {
            Players::Computer(level) if board.side_to_move == COMPUTER_SIDE => {
                // Both cards of an attempt are told in one line.
                if table.is_accessible() && board.up.is_some() {
                    self.flip_for_computer(level, table);
                } else {
                    self.start_timed_phase(Phase::ComputersTurn(level), COMPUTER_DELAY, table);
                }
            }
            _ => self.phase = Phase::PersonsTurn,
        }
    }

    /// Enters `phase` for `duration`. As in the original game, a lone player's keys are kept until
    /// then. In a duel they are not, because the turn may pass to someone else.
    fn start_timed_phase(&mut self, phase: Phase, duration: Duration, table: &mut Table<Self>) {
        self.phase = phase;
        if table.is_accessible() {
            self.wait_for_key(phase, table);
        } else if table.state().board.setup.is_duel() {
            table.wake_in(duration);
        } else {
            table.hold(duration);
        }
    }

    /// Moves on when the time of the current phase is up.
    pub(super) fn end_phase(&mut self, table: &mut Table<Self>) {
        match self.phase {
            Phase::Preview { seconds_left } if seconds_left > 1 => {
                self.show_preview(Duration::from_secs(seconds_left - 1), table);
            }
            Phase::Preview { .. } | Phase::Mismatch | Phase::PersonsTurn => self.start_turn(table),
            Phase::ComputersTurn(level) => self.flip_for_computer(level, table),
            Phase::GameOver => table.deal(),
            Phase::Result { .. } => self.show_buttons(),
        }
    }

    pub(super) fn flip_for_computer(&mut self, level: Level, table: &mut Table<Self>) {
        let Some(ComputerDice { dice, .. }) = &mut self.computer_dice else { return };
        if let Some(choice) = solver::choose_card(level, table.state().board.knowledge(), dice) {
            self.has_computer_withheld = choice.is_withholding;
            table.play(Flip(choice.card));
        }
    }

    /// Starts the phase that follows a flip, whoever made it.
    pub(super) fn after_flip(&mut self, table: &mut Table<Self>) {
        let board = &table.state().board;
        // A tip is used up, unless it showed a pair whose second card is still to be turned.
        self.tip = match self.tip {
            Some(Tip::Pair(first, second)) if board.up == Some(first) => Some(Tip::Partner(second)),
            _ => None,
        };
        if board.mismatch.is_some() {
            self.start_timed_phase(Phase::Mismatch, board.setup.pause.0, table);
            return;
        }
        let has_found_pair = last_flip(table).is_some_and(|card| board.is_matched[card]);
        if has_found_pair {
            table.bell();
        }
        if table.journal().is_over() {
            self.finish_game(table);
        } else {
            self.start_turn(table);
        }
    }

    fn finish_game(&mut self, table: &mut Table<Self>) {
        let board = &table.state().board;
        if board.setup.is_duel()
            && let Some(winner) = board.leader()
        {
            let wins = self.wins.entry(Group::of(board)).or_default();
            wins[winner] += 1;
        }
        self.last_game = Some(table.journal().clone());
        if BoardWidget::is_classic(table) && !table.is_accessible() {
            self.start_timed_phase(Phase::GameOver, GAME_OVER_PAUSE, table);
        } else {
            self.show_result(table);
        }
    }
}
