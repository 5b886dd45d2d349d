//! When one pair comes back. This is spaced repetition with Leitner's boxes.
//!
//! Only a pair's first try of a day moves it, because an evening of cramming is not knowing. A pair
//! that is known when it is due goes up a box, and stays away for longer. A missed pair goes to box
//! 0: it comes back twice more that day, and is due the next. One that is missed day after day rests
//! for a week, as Anki's leeches do, so that it cannot crowd out the others.

use std::time::{SystemTime, UNIX_EPOCH};

use chrono::{DateTime, Days, Local, NaiveDate};

use super::Verdict;

/// A date in the player's own time zone.
pub(crate) type Day = NaiveDate;

/// The days that a pair stays away for, in each box.
const DAYS_BY_BOX: [u64; 7] = [1, 1, 3, 7, 16, 35, 80];

/// A pair that is known the very first time skips to this box.
const BOX_IF_KNOWN_AT_ONCE: usize = 2;

/// The times that a missed pair comes back on the same day.
const REPEATS: usize = 2;

const MISSED_DAYS_BEFORE_REST: usize = 3;
const DAYS_OF_REST: u64 = 7;

pub(crate) fn day_of(moment: SystemTime) -> Day {
    let seconds = moment.duration_since(UNIX_EPOCH).unwrap_or_default().as_secs();
    let utc = DateTime::from_timestamp(seconds.try_into().unwrap_or_default(), 0);
    utc.unwrap_or_default().with_timezone(&Local).date_naive()
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum State {
    New,
    Learning,
    Known,
    Resting,
}

/// How a pair stands on some day.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Standing {
    pub(crate) state: State,
    /// The day on which it comes back, which is never in the past. A new pair has none.
    pub(crate) returns: Option<Day>,
}

/// How the player has done with one pair.
#[derive(Clone, Copy, Default)]
pub(super) struct History {
    pub(super) leitner_box: usize,
    pub(super) due: Day,
    /// The last day on which the pair was played. It is `None` before the first.
    pub(super) last_day: Option<Day>,
    /// The number of the last game that had the pair, counted over all days.
    pub(super) last_game: usize,
    /// The number of the last game in which it was missed.
    pub(super) missed_in_game: usize,
    pub(super) misses: usize,
    /// The times that it is still to come back on `last_day`.
    pub(super) repeats_left: usize,
    /// The days in a row on which its first try was a miss.
    missed_days: usize,
}

impl History {
    /// Adds the `verdict` of the game with the number `game`, which was played on `day`.
    pub(super) fn add(&mut self, verdict: Verdict, day: Day, game: usize) {
        if self.last_day != Some(day) {
            self.move_by_first_try(verdict, day);
            self.repeats_left = 0;
        }
        self.last_day = Some(day);
        self.last_game = game;
        self.repeats_left = self.repeats_left.saturating_sub(1);
        if verdict == Verdict::Missed {
            self.misses += 1;
            self.missed_in_game = game;
            self.repeats_left = REPEATS;
        }
    }

    fn move_by_first_try(&mut self, verdict: Verdict, day: Day) {
        let after = |days: u64| day.checked_add_days(Days::new(days)).unwrap_or(day);
        match verdict {
            Verdict::Missed => {
                self.leitner_box = 0;
                self.missed_days += 1;
                let needs_rest = self.missed_days >= MISSED_DAYS_BEFORE_REST;
                self.due = after(if needs_rest { DAYS_OF_REST } else { DAYS_BY_BOX[0] });
            }
            // To know a pair before it is due shows nothing new.
            Verdict::Known if self.due <= day || self.leitner_box == 0 => {
                let is_new = self.last_day.is_none();
                let next_box = if is_new { BOX_IF_KNOWN_AT_ONCE } else { self.leitner_box + 1 };
                self.leitner_box = next_box.min(DAYS_BY_BOX.len() - 1);
                self.missed_days = 0;
                self.due = after(DAYS_BY_BOX[self.leitner_box]);
            }
            // The answer has been on the screen, so another try today would only copy it.
            Verdict::Known | Verdict::Untested => self.due = self.due.max(after(1)),
        }
    }

    pub(super) fn is_resting(self, today: Day) -> bool {
        self.missed_days >= MISSED_DAYS_BEFORE_REST && today < self.due
    }

    /// Returns true if the pair was missed today, and has yet to come back for that.
    pub(super) fn is_to_repeat(self, today: Day) -> bool {
        self.repeats_left > 0 && self.last_day == Some(today) && !self.is_resting(today)
    }

    pub(super) fn standing(self, today: Day) -> Standing {
        let state = if self.is_resting(today) {
            State::Resting
        } else if self.leitner_box == 0 {
            State::Learning
        } else {
            State::Known
        };
        let returns = if self.is_to_repeat(today) { today } else { self.due.max(today) };
        Standing { state, returns: Some(returns) }
    }
}
