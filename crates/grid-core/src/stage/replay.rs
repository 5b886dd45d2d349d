//! Feeds a recorded game to the table, at its own pace or a step at a time.

use std::time::Duration;

use super::Table;
use super::replay_keys::{BACK, FASTER, FORWARD, LAST_MOMENT, NEXT_MOMENT, PLAY, SLOWER};
use crate::keys::Input;
use crate::work::Pending;
use crate::{Console, Entry, Journal, Key, Moment, Rules};

const SPEEDS: [f64; 7] = [0.25, 0.5, 1.0, 2.0, 4.0, 8.0, 16.0];
const NORMAL_SPEED: usize = 2;

/// The first move is at time 0, so without this the starting board would never be seen.
const LEAD_IN: Duration = Duration::from_secs(1);

pub(super) struct Replay<R: Rules> {
    game: Journal<R>,
    /// For each position, from the starting one, how many entries lead to it.
    stops: Vec<usize>,
    moments: Vec<Moment>,
    pub(super) finding_moments: Option<Pending<Vec<Moment>>>,
    speed: usize,
    lead_in: Duration,
    pub(super) playing: bool,
}

impl<R: Rules> Replay<R> {
    pub(super) fn new(game: Journal<R>) -> Self {
        let changes =
            (1..).zip(game.entries()).filter(|(_, entry)| entry.action.changes_position());
        let stops = std::iter::once(0).chain(changes.map(|(count, _)| count)).collect();
        let (moments, finding_moments, playing) = (Vec::new(), None, game.has_begun());
        Self {
            game,
            stops,
            moments,
            finding_moments,
            speed: NORMAL_SPEED,
            lead_in: LEAD_IN,
            playing,
        }
    }

    /// Whether advice here could be carried back to a game that can still set a record.
    pub(super) fn withholds_advice(&self) -> bool {
        !self.game.is_over() && self.game.practice().is_none()
    }

    /// A jump to a moment waits until the moments have been found.
    pub(super) fn is_not_ready_for(&self, input: Option<&Input>) -> bool {
        self.finding_moments.is_some()
            && matches!(input, Some(&Input::Key(NEXT_MOMENT | LAST_MOMENT)))
    }

    pub(super) fn update(&mut self) {
        if let Some(moments) = Pending::take(&mut self.finding_moments) {
            self.moments = moments;
        }
    }

    pub(super) fn speed(&self) -> f64 {
        SPEEDS[self.speed]
    }

    pub(super) fn steps(&self) -> usize {
        self.stops.len() - 1
    }

    /// How many steps lead to the position in `shown`.
    pub(super) fn step(&self, shown: &Journal<R>) -> usize {
        self.step_after(shown.entries().len())
    }

    pub(super) fn has_moments(&self) -> bool {
        !self.moments.is_empty()
    }

    pub(super) fn moment(&self, shown: &Journal<R>) -> Option<&Moment> {
        self.moments.iter().find(|moment| self.step_after(moment.entries) == self.step(shown))
    }

    fn step_after(&self, entries: usize) -> usize {
        self.stops.partition_point(|&stop| stop <= entries) - 1
    }

    fn time_of(&self, step: usize) -> Option<Duration> {
        let last_entry = self.stops.get(step)?.checked_sub(1);
        Some(last_entry.map_or(Duration::ZERO, |index| self.game.entries()[index].time))
    }

    pub(super) fn next_wake<C: Console<Rules = R>>(
        &self,
        table: &Table<C>,
        tick: Duration,
    ) -> Option<Duration> {
        let next = self.time_of(self.step(&table.journal) + 1).filter(|_| self.playing)?;
        let next = next.min(table.clock + table.until_tick(tick));
        Some(self.lead_in + next.saturating_sub(table.clock).div_f64(self.speed()))
    }

    pub(super) fn pass<C: Console<Rules = R>>(&mut self, time: Duration, table: &mut Table<C>) {
        if !self.playing {
            return;
        }
        let clock = table.clock + time.saturating_sub(self.lead_in).mul_f64(self.speed());
        self.lead_in = self.lead_in.saturating_sub(time);
        if self.lead_in.is_zero() {
            let due = self.game.entries().partition_point(|entry| entry.time <= clock);
            let step = self.step_after(due);
            self.seek(step, table);
            self.playing = step < self.steps();
            if self.playing {
                table.clock = clock;
            }
        }
    }

    /// Acts on one of the replay's own keys, or returns false.
    pub(super) fn press<C: Console<Rules = R>>(&mut self, key: Key, table: &mut Table<C>) -> bool {
        let step = self.step(&table.journal);
        let marked: Vec<usize> =
            self.moments.iter().map(|moment| self.step_after(moment.entries)).collect();
        let target = match key {
            PLAY => {
                self.playing = !self.playing;
                if step == self.steps() {
                    self.seek(0, table);
                    self.lead_in = LEAD_IN;
                }
                return true;
            }
            FASTER => {
                self.speed = (self.speed + 1).min(SPEEDS.len() - 1);
                return true;
            }
            SLOWER => {
                self.speed = self.speed.saturating_sub(1);
                return true;
            }
            FORWARD => self.steps().min(step + 1),
            BACK => step.saturating_sub(1),
            Key::Home => 0,
            Key::End => self.steps(),
            NEXT_MOMENT => marked.into_iter().find(|&marked| marked > step).unwrap_or(step),
            LAST_MOMENT => marked.into_iter().rfind(|&marked| marked < step).unwrap_or(step),
            _ => return false,
        };
        (self.playing, self.lead_in) = (false, Duration::ZERO);
        self.seek(target, table);
        true
    }

    fn seek<C: Console<Rules = R>>(&self, step: usize, table: &mut Table<C>) {
        let (shown, wanted) = (table.journal.entries().len(), self.stops[step]);
        if wanted < shown {
            table.journal = self.game.until(0);
        }
        for Entry { time, action } in &self.game.entries()[table.journal.entries().len()..wanted] {
            table.journal.push(*time, action.clone());
        }
        table.clock = table.journal.time();
        if wanted != shown {
            table.position_changed();
        }
    }
}
