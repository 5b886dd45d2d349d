//! Finds where a player's time goes, over many games. `docs/mines-coach.md` has the method.
//!
//! A move takes longer the further it is from the move before, and a player who is stuck often
//! moves far. So a move that needed a pattern is compared only with moves of the same kind, over the
//! same distance, that needed a single number. `baseline` holds those times, and `timed_game` is
//! what is kept of each game. [`Insights::of`] puts them together.

mod baseline;
mod timed_game;

use std::cmp::Reverse;

use grid_core::Outcome;

use crate::proof::Pattern;
use crate::review::Need;
use baseline::{Baseline, median};
pub(crate) use timed_game::TimedGame;

/// With fewer games than this, no time is put down to anything.
pub(crate) const MIN_GAMES: usize = 5;

/// A pattern's extra time is given only if it was measured this often.
const MIN_MEASUREMENTS: usize = 10;

/// The measure itself can be off by nearly this many seconds, so less counts as no delay.
const MIN_EXTRA_SECONDS: f64 = 0.1;

/// One lost game may be a slip of the hand, so advice rests on at least this many.
const MIN_LOSSES: usize = 2;

const MAX_ADVICE: usize = 3;

/// The most examples of each sort that a pattern keeps.
const MAX_EXAMPLES: usize = 6;

pub(crate) struct Insights {
    pub(crate) games: usize,
    /// An entry for every pattern, in the order of [`Pattern::ALL`].
    pub(crate) patterns: Vec<PatternInsight>,
    /// How much shorter a game would be if each far move took as long as a near one.
    pub(crate) travel_seconds_per_game: Option<f64>,
    pub(crate) wasted_clicks_per_game: Option<f64>,
}

#[derive(Clone)]
pub(crate) struct PatternInsight {
    pub(crate) pattern: Pattern,
    /// How often the player used it.
    pub(crate) seen: usize,
    /// The median of how much longer it took than single numbers, unless there is too little to tell.
    pub(crate) extra_seconds: Option<f64>,
    pub(crate) seconds_per_game: Option<f64>,
    /// True if it took longer so often that chance does not explain it.
    pub(crate) is_clearly_slow: bool,
    /// The number of guesses that were made while it gave a safe tile.
    pub(crate) missed: usize,
    /// The number of those that lost their games.
    pub(crate) losses: usize,
    /// The time of those lost games, shared out over all games.
    lost_seconds_per_game: f64,
    /// The latest times that it was missed, fatal ones first, and then those that it took longest.
    pub(crate) examples: Vec<Example>,
}

/// A move from one of the games.
#[derive(Clone, Copy)]
pub(crate) struct Example {
    /// The game's index among those that the insights were made from.
    pub(crate) game: usize,
    /// The move's index in the game's line.
    pub(crate) step: usize,
    pub(crate) kind: ExampleKind,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum ExampleKind {
    Slow { extra_seconds: f64 },
    Missed { is_fatal: bool },
}

/// What has been gathered about one pattern.
#[derive(Default)]
struct Tally {
    seen: usize,
    /// Each use that could be timed, with its extra milliseconds.
    timed: Vec<(i32, Example)>,
    misses: Vec<Example>,
    lost_seconds: f64,
}

impl Insights {
    /// `games` must come oldest first. Those in which the player took help are left out.
    pub(crate) fn of(games: &[&TimedGame]) -> Self {
        let baseline = Baseline::of(games);
        let mut tallies: [Tally; Pattern::ALL.len()] = Default::default();
        let mut travel_millis = 0;
        let mut wasted_clicks = 0;
        let mut count = 0;
        for (index, game) in games.iter().enumerate().filter(|(_, game)| !game.moves.is_empty()) {
            count += 1;
            tally_deductions(index, game, &baseline, &mut tallies);
            tally_misses(index, game, &mut tallies);
            travel_millis +=
                game.moves.iter().map(|step| baseline.travel_millis(step)).sum::<u64>();
            wasted_clicks += game.wasted_clicks;
        }
        let per_game = |total: f64| (count >= MIN_GAMES).then(|| total / count as f64);
        let patterns = Pattern::ALL.into_iter().zip(tallies);
        Self {
            games: count,
            patterns: patterns.map(|(pattern, tally)| tally.finish(pattern, count)).collect(),
            travel_seconds_per_game: per_game(travel_millis as f64 / 1000.0),
            wasted_clicks_per_game: per_game(wasted_clicks as f64),
        }
    }

    /// Lists the patterns that are most worth practising, the costliest first. There may be none.
    pub(crate) fn advice(&self) -> Vec<&PatternInsight> {
        self.table().into_iter().filter(|found| found.cost() > 0.0).take(MAX_ADVICE).collect()
    }

    /// Lists the patterns that came up at all, the costliest first.
    pub(crate) fn table(&self) -> Vec<&PatternInsight> {
        let mut table: Vec<_> = self.patterns.iter().filter(|it| it.seen + it.missed > 0).collect();
        table.sort_by(|one, other| other.cost().total_cmp(&one.cost()));
        table
    }
}

impl PatternInsight {
    /// Returns the seconds that the pattern clearly costs a game, by being slow and by losing games.
    pub(crate) fn cost(&self) -> f64 {
        let slowness = self.seconds_per_game.filter(|_| self.is_clearly_slow).unwrap_or(0.0);
        slowness + self.lost_seconds_per_game
    }

    pub(crate) fn loses_games(&self) -> bool {
        self.lost_seconds_per_game > 0.0
    }
}

fn tally_deductions(index: usize, game: &TimedGame, baseline: &Baseline, tallies: &mut [Tally]) {
    for deduction in game.deductions() {
        let tally = &mut tallies[deduction.pattern as usize];
        tally.seen += 1;
        if deduction.pattern == Pattern::OneNumber {
            continue;
        }
        let extra: Option<i32> =
            game.moves[deduction.moves].iter().map(|step| baseline.extra_millis(step)).sum();
        if let Some(extra) = extra {
            let kind = ExampleKind::Slow { extra_seconds: f64::from(extra) / 1000.0 };
            tally.timed.push((extra, Example { game: index, step: deduction.key_move, kind }));
        }
    }
}

fn tally_misses(index: usize, game: &TimedGame, tallies: &mut [Tally]) {
    let summary = &game.facts.summary;
    for (step, timed) in game.moves.iter().enumerate() {
        let Need::Guess { missed: Some(pattern) } = timed.need else { continue };
        let tally = &mut tallies[pattern as usize];
        let is_fatal = step + 1 == game.moves.len() && summary.outcome == Outcome::Lost;
        tally.misses.push(Example { game: index, step, kind: ExampleKind::Missed { is_fatal } });
        if is_fatal {
            tally.lost_seconds += summary.time.as_secs_f64();
        }
    }
}

impl Tally {
    fn finish(mut self, pattern: Pattern, games: usize) -> PatternInsight {
        let has_enough_games = games >= MIN_GAMES;
        let mut extras: Vec<i32> = self.timed.iter().map(|&(extra, _)| extra).collect();
        let extra_seconds = if has_enough_games && pattern == Pattern::OneNumber {
            Some(0.0)
        } else if has_enough_games && extras.len() >= MIN_MEASUREMENTS {
            Some(f64::from(median(&mut extras)) / 1000.0)
        } else {
            None
        };

        let is_fatal = |miss: &Example| miss.kind == ExampleKind::Missed { is_fatal: true };
        let losses = self.misses.iter().filter(|miss| is_fatal(miss)).count();
        let counts_losses = has_enough_games && losses >= MIN_LOSSES;
        let missed = self.misses.len();
        let mut examples = self.misses;
        examples.sort_by_key(|miss| Reverse((is_fatal(miss), miss.game)));
        examples.truncate(MAX_EXAMPLES);
        self.timed.sort_by_key(|&(extra, _)| Reverse(extra));
        let slow = self.timed.iter().take(MAX_EXAMPLES).filter(|&&(extra, _)| extra > 0);
        examples.extend(slow.map(|&(_, example)| example));

        PatternInsight {
            pattern,
            seen: self.seen,
            extra_seconds,
            seconds_per_game: extra_seconds.map(|extra| extra * self.seen as f64 / games as f64),
            is_clearly_slow: extra_seconds >= Some(MIN_EXTRA_SECONDS)
                && are_mostly_positive(&extras),
            missed,
            losses,
            lost_seconds_per_game: if counts_losses {
                self.lost_seconds / games as f64
            } else {
                0.0
            },
            examples,
        }
    }
}

/// The sign test: true if more of `values` are above zero than half, by two standard deviations.
fn are_mostly_positive(values: &[i32]) -> bool {
    let count = values.len() as f64;
    let positive = values.iter().filter(|&&value| value > 0).count() as f64;
    positive >= count / 2.0 + count.sqrt()
}
