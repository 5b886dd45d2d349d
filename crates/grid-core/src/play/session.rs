//! The state behind a console's table: the game, its clock, and the console's background work.

use std::any::Any;
use std::time::{Duration, SystemTime};

use super::clock::Clock;
use super::confetti::Confetti;
use super::{Event, Hint, Priority, Role, controls_for};
use crate::dice::Dice;
use crate::grid::Size;
use crate::input::{ActionId, Control, Input};
use crate::model::{AnyJournal, Metadata, Origin, Outcome, Sighting};
use crate::storage::Store;
use crate::ui::{Context, Effect, Effects, NewGame};
use crate::work::{Cancel, Task};

/// In this many columns a replay's caption fits beside its buttons, so that the board can be as large
/// as it was in the game.
const WIDE_REPLAY_FOOTER: usize = 170;

/// A console's `Answer`, with its type erased.
pub(super) type AnyAnswer = Box<dyn Any + Send>;
pub(super) type AnyEvent = Event<AnyAnswer>;

/// Work that a console runs on a thread.
pub(super) type Work = Box<dyn FnOnce(&Store, &Cancel) -> AnyAnswer + Send>;

/// How a console's background work relates to play.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum WorkMode {
    /// The work is cancelled when the position changes.
    ForPosition,
    /// The work goes on through moves, and is cancelled only when another game begins.
    ForGame,
    /// Input waits until the work is done.
    Blocking,
}

/// A sort of help that makes a game practice.
#[derive(Clone, Copy)]
pub(super) enum Aid {
    Tip,
    /// The board was seen off the clock.
    BoardSeen,
}

/// One console's games, played one after another on one page.
pub(crate) struct Session {
    pub(crate) game: Box<dyn AnyJournal>,
    pub(crate) controls: Vec<Control>,
    /// True if the game's options were chosen in the menu, in this run or an earlier one.
    pub(crate) is_from_menu: bool,
    /// True if the footer should point out unfinished games. A start with no flags sets it, and the
    /// first move clears it.
    pub(crate) shows_reminder: bool,
    /// The seed that a lesson's next exercise is to have, if that is settled.
    pub(crate) next_exercise_seed: Option<u64>,
    /// The seed of the exercise on the board, which the footer shows so that it can be set again.
    pub(super) exercise_seed: Option<u64>,
    pub(super) role: Role,
    /// A copy of the app's context, which the page renews before each call to the console.
    pub(super) cx: Context,
    pub(super) effects: Effects,
    pub(super) clock: Clock,
    pub(super) confetti: Option<Confetti>,
    /// The `Dealt`, `Loaded` or `Changed` that the console has yet to be sent.
    pub(super) pending_event: Option<AnyEvent>,
    /// True once the console has asked to quit. It gets no more input or time after that.
    pub(super) is_closing: bool,
    /// True in the replay of a game that has no move yet and can still set a record.
    pub(super) withholds_advice: bool,
    /// True in a replay that can help no game, so that it need not be noted as a sighting.
    pub(super) is_harmless_replay: bool,
    /// True if the game is a restart of the board that was played just before it.
    pub(super) is_restart: bool,
    /// What made the game practice, if help did. It is `None` if that happened before the game was
    /// resumed, since a saved game does not say.
    pub(super) aid: Option<Aid>,
    task: Option<Task<AnyAnswer>>,
    work_mode: WorkMode,
    /// True while the app deals the next game on a thread.
    awaits_deal: bool,
    /// The last seed, if the player chose the first. The games after it take the seeds that follow.
    chosen_seed: Option<u64>,
    /// The kind and the time of each game won here without help.
    wins: Vec<(String, Duration)>,
    dice: Dice,
}

impl Session {
    pub(super) fn new(
        game: Box<dyn AnyJournal>,
        role: Role,
        own_controls: &[Control],
        cx: &Context,
        seed: u64,
    ) -> Self {
        let mut session = Self {
            game,
            controls: controls_for(role, own_controls, cx.rules.has_undo, cx.has_menu),
            is_from_menu: false,
            shows_reminder: false,
            next_exercise_seed: None,
            exercise_seed: None,
            role,
            cx: cx.clone(),
            effects: Effects::default(),
            clock: Clock::default(),
            confetti: None,
            pending_event: None,
            is_closing: false,
            withholds_advice: false,
            is_harmless_replay: false,
            is_restart: false,
            aid: None,
            task: None,
            work_mode: WorkMode::ForPosition,
            awaits_deal: false,
            chosen_seed: None,
            wins: Vec::new(),
            dice: Dice::new(seed),
        };
        session.reset_for_game();
        session
    }

    pub(super) fn is_replay(&self) -> bool {
        matches!(self.role, Role::Replay)
    }

    /// Returns true if this is the player's own game, and not a replay, a lesson or a review.
    pub(super) fn is_players_game(&self) -> bool {
        matches!(self.role, Role::Game)
    }

    pub(super) fn footer_height(&self) -> usize {
        let has_row_for_caption = self.is_replay() && self.cx.window.width < WIDE_REPLAY_FOOTER;
        if has_row_for_caption { 2 } else { 1 }
    }

    /// Returns the part of the window that is left for the console above the footer.
    pub(super) fn room(&self) -> Size {
        let window = self.cx.window;
        Size::new(window.width, window.height.saturating_sub(self.footer_height()))
    }

    pub(super) fn control(&self, action: ActionId) -> Option<&Control> {
        self.controls.iter().find(|control| control.action == action)
    }

    /// Makes a hint such as `t tip`, which triggers `action` when it is clicked.
    pub(super) fn hint(&self, action: ActionId, label: &str, priority: Priority) -> Hint {
        let key = self.cx.key_for(action, &self.controls);
        Hint::with_key(format!("{key} {label}"), priority).on_click(Input::Action(action))
    }

    /// Lists the times of the games won here without help that are of the current game's kind.
    pub(super) fn win_times(&self) -> Vec<Duration> {
        let current_kind = self.game.kind();
        let mut times = Vec::new();
        for (kind, time) in &self.wins {
            if *kind == current_kind {
                times.push(*time);
            }
        }
        times
    }

    /// Tells a player who cannot see what has just happened.
    pub(super) fn say(&mut self, text: String) {
        if self.cx.is_accessible() && !text.is_empty() {
            self.effects.push(Effect::Say(text));
        }
    }

    pub(crate) fn stop_animation(&mut self) {
        self.confetti = None;
    }

    pub(super) fn fresh_seed(&mut self) -> u64 {
        self.dice.short_seed()
    }
}

/// Moves.
impl Session {
    pub(super) fn undo(&mut self) -> bool {
        let is_done = !self.is_replay() && self.game.push_undo(self.clock.played);
        if is_done {
            self.after_move();
        }
        is_done
    }

    pub(super) fn redo(&mut self) -> bool {
        let is_done = !self.is_replay() && self.game.push_redo(self.clock.played);
        if is_done {
            self.after_move();
        }
        is_done
    }

    /// Writes in the journal that the player took help, unless its last entry already says so.
    pub(super) fn record_aid(&mut self) {
        if !self.is_replay() && !self.game.is_over() && !self.game.last_entry_is_aid() {
            self.aid.get_or_insert(Aid::Tip);
            self.game.push_aid(self.clock.played);
        }
    }

    /// Makes the game practice, because its board was seen off the clock.
    pub(crate) fn mark_board_as_seen(&mut self) {
        self.record_aid();
        self.aid = Some(Aid::BoardSeen);
    }

    /// Lists the sightings that showing this page makes.
    pub(crate) fn sightings(&self, now: SystemTime) -> Vec<Sighting> {
        if self.is_players_game() {
            Sighting::of_playing(self.game.as_ref(), now)
        } else if self.is_harmless_replay {
            Vec::new()
        } else {
            Sighting::of_looking(self.game.as_ref(), now)
        }
    }

    /// Updates the clock and the list of wins after a move, an undo or a redo.
    pub(super) fn after_move(&mut self) {
        self.clock.is_running = !self.game.is_over();
        self.shows_reminder = false;
        if self.game.outcome() == Outcome::Won
            && !self.game.was_helped()
            && !self.game.continued_after_ending()
        {
            self.wins.push((self.game.kind(), self.game.time()));
        }
        self.position_changed();
    }

    /// Cancels work on the old position, and queues [`Event::Changed`] for the console.
    pub(super) fn position_changed(&mut self) {
        if self.work_mode != WorkMode::ForGame {
            self.task = None;
        }
        if self.pending_event.is_none() {
            self.pending_event = Some(Event::Changed);
        }
    }
}

/// Changing to another game.
impl Session {
    /// Deals the next game of the same kind. If that is slow, it asks the app to do so on a thread.
    pub(super) fn deal_next(&mut self) {
        if self.is_players_game()
            && let Some(options) = (self.cx.next_options)(&*self.game)
        {
            let mut new_game = NewGame::new(options, self.next_origin());
            new_game.unsaved = self.game.metadata().unsaved;
            self.effects.push(Effect::DealNextGame(new_game));
            self.awaits_deal = true;
        } else {
            self.redeal();
        }
    }

    /// If the next game was being dealt on a thread, falls back on shuffling this one again.
    pub(crate) fn stop_awaiting_deal(&mut self) {
        if self.awaits_deal {
            self.redeal();
        }
    }

    fn redeal(&mut self) {
        if self.is_replay() {
            return;
        }
        let origin = self.next_origin();
        let mut game = self.game.redealt(origin, self.next_start_date(self.cx.date));
        game.metadata_mut().unsaved = self.game.metadata().unsaved;
        self.begin(game);
    }

    fn next_origin(&mut self) -> Origin {
        match self.chosen_seed {
            Some(seed) => Origin::Seed(seed.wrapping_add(1)),
            None => Origin::Random(self.fresh_seed()),
        }
    }

    /// Begins `game` as a given board, which makes it practice.
    pub(super) fn begin_as_practice(&mut self, mut game: Box<dyn AnyJournal>) {
        if self.is_replay() {
            return;
        }
        let mut metadata = Metadata::new(Origin::Board, self.next_start_date(self.cx.date));
        metadata.unsaved = self.game.metadata().unsaved;
        metadata.settings = game.metadata().settings.clone();
        *game.metadata_mut() = metadata;

        // A practice game in between does not interrupt a series of seeds.
        let chosen_seed = self.chosen_seed;
        self.begin(game);
        self.chosen_seed = chosen_seed;
    }

    /// Replaces the current game with `game`, and sends the old one off to be saved.
    pub(crate) fn begin(&mut self, game: Box<dyn AnyJournal>) {
        self.stop();
        let replaced = std::mem::replace(&mut self.game, game);
        if self.is_players_game() {
            self.effects.push(Effect::SaveReplacedGame(replaced));
        }
        self.reset_for_game();
    }

    fn reset_for_game(&mut self) {
        self.clock.played = self.game.time();
        self.clock.is_running = false;
        self.clock.timer = None;
        self.shows_reminder = false;
        self.awaits_deal = false;
        self.is_restart = false;
        self.aid = None;
        self.chosen_seed = match self.game.metadata().origin {
            Origin::Seed(seed) => Some(seed),
            _ => None,
        };
        let is_loaded = self.game.has_begun() || self.is_replay();
        self.pending_event = Some(if is_loaded { Event::Loaded } else { Event::Dealt });
    }

    /// Stops the clock and any work. The time since the last move goes into the journal.
    pub(crate) fn stop(&mut self) {
        self.task = None;
        if self.clock.is_running {
            self.clock.is_running = false;
            self.game.push_quit(self.clock.played);
        }
    }

    /// Returns the date for a game that starts `now`. Games are told apart by their dates, so it
    /// is moved to just after the current game's if the two would otherwise collide.
    pub(crate) fn next_start_date(&self, now: SystemTime) -> SystemTime {
        let earliest = self.game.metadata().started + Duration::from_millis(1);
        // A gap of a second or more means that the system clock was set back, and then `now` stands.
        if now <= earliest && earliest < now + Duration::from_secs(1) { earliest } else { now }
    }
}

/// Background work.
impl Session {
    /// Starts `work` on a thread, and cancels the work that was started before it.
    pub(super) fn spawn(&mut self, work: Work, mode: WorkMode) {
        self.task = Some(self.effects.spawn(work));
        self.work_mode = mode;
    }

    /// Returns the result of the work, once it has finished.
    pub(super) fn take_answer(&mut self) -> Option<AnyAnswer> {
        Task::take_result(&mut self.task)
    }

    /// Returns true while a thread or the timer is yet to report.
    pub(super) fn is_busy(&self) -> bool {
        self.awaits_deal || self.task.is_some() || self.clock.timer.is_some()
    }

    /// Returns true while input must wait for a thread.
    pub(super) fn is_waiting(&self) -> bool {
        self.awaits_deal || (self.task.is_some() && self.work_mode == WorkMode::Blocking)
    }
}
