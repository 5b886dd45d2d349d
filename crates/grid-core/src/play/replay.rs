//! Feeds a recorded game to a session, at its own pace or a step at a time.

use std::time::Duration;

use super::Moment;
use super::controls::{FASTER, NEXT_MOMENT, PLAY, PREVIOUS_MOMENT, SLOWER};
use super::controls::{STEP_BACK, STEP_FORWARD, TO_END, TO_START};
use super::session::Session;
use crate::input::{ActionId, Input};
use crate::model::AnyJournal;
use crate::work::Task;

const SPEEDS: [f64; 7] = [0.25, 0.5, 1.0, 2.0, 4.0, 8.0, 16.0];
const NORMAL_SPEED_INDEX: usize = 2;

/// How long the starting board shows. The first move is at time 0, so it would otherwise be missed.
const LEAD_IN: Duration = Duration::from_secs(1);

/// The player of a recorded game. The session's own journal holds the part that is on the screen.
///
/// A *step* is an entry that changes the position: a move, an undo or a redo. Step 0 is the start.
pub(super) struct Replay {
    whole_game: Box<dyn AnyJournal>,
    /// For each step, the number of journal entries that lead to it.
    entries_by_step: Vec<usize>,
    moments: Vec<Moment>,
    moments_task: Option<Task<Vec<Moment>>>,
    speed_index: usize,
    lead_in_left: Duration,
    pub(super) is_playing: bool,
}

impl Replay {
    pub(super) fn new(
        whole_game: Box<dyn AnyJournal>,
        moments_task: Option<Task<Vec<Moment>>>,
        starts_playing: bool,
    ) -> Self {
        let mut entries_by_step = vec![0];
        for index in 0..whole_game.entry_count() {
            if whole_game.entry_changes_position(index) {
                entries_by_step.push(index + 1);
            }
        }
        Self {
            is_playing: starts_playing && whole_game.has_begun(),
            whole_game,
            entries_by_step,
            moments: Vec::new(),
            moments_task,
            speed_index: NORMAL_SPEED_INDEX,
            lead_in_left: LEAD_IN,
        }
    }

    /// Takes the moments from their thread, once it has found them.
    pub(super) fn update(&mut self) {
        if let Some(moments) = Task::take_result(&mut self.moments_task) {
            self.moments = moments;
        }
    }

    /// Returns true if `input` jumps to a moment, and the moments have not been found yet.
    pub(super) fn must_wait(&self, input: Input) -> bool {
        self.moments_task.is_some() && matches!(input, Input::Action(NEXT_MOMENT | PREVIOUS_MOMENT))
    }

    pub(super) fn speed(&self) -> f64 {
        SPEEDS[self.speed_index]
    }

    pub(super) fn last_step(&self) -> usize {
        self.entries_by_step.len() - 1
    }

    pub(super) fn current_step(&self, session: &Session) -> usize {
        self.step_after(session.game.entry_count())
    }

    pub(super) fn has_moments(&self) -> bool {
        !self.moments.is_empty()
    }

    pub(super) fn current_moment(&self, session: &Session) -> Option<&Moment> {
        let step = self.current_step(session);
        self.moments.iter().find(|moment| self.step_after(moment.entries) == step)
    }

    /// Returns the step that has been reached after this many journal entries.
    fn step_after(&self, entries: usize) -> usize {
        self.entries_by_step.partition_point(|&needed| needed <= entries) - 1
    }

    /// Returns the game's clock at the step that `entries` journal entries lead to.
    fn time_after(&self, entries: usize) -> Duration {
        if entries == 0 { Duration::ZERO } else { self.whole_game.entry_time(entries - 1) }
    }

    /// Returns the real time until the next step, or until the clock on the screen next changes,
    /// which it does every `redraw_interval` of the game's time.
    pub(super) fn next_wake(
        &self,
        session: &Session,
        redraw_interval: Duration,
    ) -> Option<Duration> {
        if !self.is_playing {
            return None;
        }
        let next_step_entries = *self.entries_by_step.get(self.current_step(session) + 1)?;
        let until_step = self.time_after(next_step_entries).saturating_sub(session.clock.played);
        let until_redraw = session.clock.until_multiple_of(redraw_interval);
        Some(self.lead_in_left + until_step.min(until_redraw).div_f64(self.speed()))
    }

    /// Plays on for `elapsed` of real time, and pauses at the end of the game.
    pub(super) fn tick(&mut self, elapsed: Duration, session: &mut Session) {
        self.is_playing &= !session.cx.is_accessible();
        if !self.is_playing {
            return;
        }
        let after_lead_in = elapsed.saturating_sub(self.lead_in_left);
        self.lead_in_left = self.lead_in_left.saturating_sub(elapsed);
        if !self.lead_in_left.is_zero() {
            return;
        }
        let game_time = session.clock.played + after_lead_in.mul_f64(self.speed());
        let steps_due =
            self.entries_by_step.partition_point(|&entries| self.time_after(entries) <= game_time);
        let step = steps_due - 1;
        self.seek(step, session);
        self.is_playing = step < self.last_step();
        if self.is_playing {
            session.clock.played = game_time;
        }
    }

    /// Carries out one of the replay's own actions, and returns false for any other action.
    pub(super) fn on_action(&mut self, action: ActionId, session: &mut Session) -> bool {
        let step = self.current_step(session);
        match action {
            PLAY if session.cx.is_accessible() => {
                self.pause_at(self.last_step().min(step + 1), session);
            }
            PLAY => {
                self.is_playing = !self.is_playing;
                if step == self.last_step() {
                    self.seek(0, session);
                    self.lead_in_left = LEAD_IN;
                }
            }
            FASTER => self.speed_index = (self.speed_index + 1).min(SPEEDS.len() - 1),
            SLOWER => self.speed_index = self.speed_index.saturating_sub(1),
            STEP_FORWARD => self.pause_at(self.last_step().min(step + 1), session),
            STEP_BACK => self.pause_at(step.saturating_sub(1), session),
            TO_START => self.pause_at(0, session),
            TO_END => self.pause_at(self.last_step(), session),
            NEXT_MOMENT => {
                let next = self.moment_steps().into_iter().find(|&marked| marked > step);
                self.pause_at(next.unwrap_or(step), session);
            }
            PREVIOUS_MOMENT => {
                let previous = self.moment_steps().into_iter().rfind(|&marked| marked < step);
                self.pause_at(previous.unwrap_or(step), session);
            }
            _ => return false,
        }
        true
    }

    fn moment_steps(&self) -> Vec<usize> {
        self.moments.iter().map(|moment| self.step_after(moment.entries)).collect()
    }

    fn pause_at(&mut self, step: usize, session: &mut Session) {
        self.is_playing = false;
        self.lead_in_left = Duration::ZERO;
        self.seek(step, session);
    }

    /// Shows the position at `step`. Rules only go forward, so going back starts again from step 0.
    fn seek(&self, step: usize, session: &mut Session) {
        let shown_entries = session.game.entry_count();
        let wanted_entries = self.entries_by_step[step];
        if wanted_entries < shown_entries {
            session.game = self.whole_game.truncated(0);
        }
        session.game.copy_entries_from(&*self.whole_game, wanted_entries);
        session.clock.played = session.game.time();
        if wanted_entries != shown_entries {
            session.position_changed();
        }
    }
}
