//! The time on a game's page. It passes only while the page is visible.

use std::time::Duration;

#[derive(Default)]
pub(super) struct Clock {
    /// How long the page has been visible, over all its games.
    pub(super) now: Duration,
    /// The time played in this game, counted from its first move.
    pub(super) played: Duration,
    /// True if `played` advances, which it does from a move until the game ends.
    pub(super) is_running: bool,
    pub(super) timer: Option<Timer>,
}

/// A console's request to be woken.
pub(super) struct Timer {
    /// The value of [`Clock::now`] at which it fires.
    pub(super) due: Duration,
    /// True if input waits until it has fired.
    pub(super) holds_input: bool,
}

impl Clock {
    pub(super) fn advance(&mut self, elapsed: Duration) {
        self.now += elapsed;
        if self.is_running {
            self.played += elapsed;
        }
    }

    /// Returns the time until the timer fires, if one is set.
    pub(super) fn until_timer(&self) -> Option<Duration> {
        let timer = self.timer.as_ref()?;
        Some(timer.due.saturating_sub(self.now))
    }

    /// Returns the time until `played` next reaches a multiple of `interval`.
    pub(super) fn until_multiple_of(&self, interval: Duration) -> Duration {
        let past_multiple = self.played.as_nanos() % interval.as_nanos().max(1);
        interval - Duration::from_nanos(past_multiple as u64)
    }
}
