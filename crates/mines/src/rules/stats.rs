//! The figures by which players compare games. `docs/mines-figures.md` defines them.

use grid_core::{Grid, Journal, Measure, Outcome, Rules};

use super::{FieldSpec, Game, MoveKind};
use crate::text::kinds::{BBBV_PER_SECOND, EFFICIENCY, FLAGLESS_TIME};

/// The figures that have records, besides the time.
pub(super) const MEASURES: &[Measure] = &[
    Measure::new("bbbv_per_second", BBBV_PER_SECOND, 2).highest().charted(),
    Measure::new("efficiency", EFFICIENCY, 0).percent().highest(),
    Measure::new("flagless_seconds", FLAGLESS_TIME, 2).seconds().lowest(),
];

/// The places of two of the [`MEASURES`].
pub(crate) const SPEED_MEASURE: usize = 0;
pub(crate) const EFFICIENCY_MEASURE: usize = 1;

/// Returns the value of each of [`MEASURES`].
pub(super) fn measure(game: &Journal<Game>) -> Vec<Option<f64>> {
    let stats = GameStats::of(game);
    let is_won = game.state().outcome() == Outcome::Won;
    let is_flagless = game.line().iter().all(|step| !step.kind.is_flagging());
    let flagless_seconds = if is_won && is_flagless { Some(stats.seconds) } else { None };
    vec![stats.bbbv_per_second(), stats.efficiency(), flagless_seconds]
}

/// The number of clicks of each kind, whether or not they did anything. Players call an open a
/// left click, a flag a right click and a chord a double click, even if it was made with a key.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Clicks {
    pub(crate) left: usize,
    pub(crate) right: usize,
    pub(crate) double: usize,
}

impl Clicks {
    pub(crate) fn add(&mut self, kind: MoveKind) {
        match kind {
            MoveKind::Open => self.left += 1,
            MoveKind::Flag | MoveKind::FlagChord => self.right += 1,
            MoveKind::Chord => self.double += 1,
        }
    }

    pub(crate) fn total(self) -> usize {
        self.left + self.right + self.double
    }
}

/// The counts from which a game's figures are worked out. A figure that would divide by zero is
/// `None`.
#[derive(Clone, Copy, Debug)]
pub(crate) struct GameStats {
    pub(crate) clicks: Clicks,
    /// How many clicks opened a safe tile, chorded, or flagged a mine for the first time.
    pub(crate) effective: usize,
    /// How much of the 3BV is cleared.
    pub(crate) cleared: usize,
    /// How far the pointer travelled, which is known only for a recording.
    pub(crate) path: Option<f64>,
    spec: FieldSpec,
    bbbv: usize,
    seconds: f64,
}

impl GameStats {
    pub(crate) fn of(game: &Journal<Game>) -> Self {
        let end = game.state();
        let mut stats = Self {
            clicks: count_clicks(game),
            effective: count_effective_clicks(game),
            cleared: end.cleared_bbbv(),
            path: None,
            spec: end.spec(),
            bbbv: 0,
            seconds: game.time().as_millis() as f64 / 1000.0,
        };
        if let Some(field) = end.field() {
            stats.bbbv = field.stats().bbbv;
        }
        if let Some(trace) = end.mouse_trace() {
            stats.clicks = trace.clicks;
            stats.path = Some(trace.path);
        }
        stats
    }

    pub(crate) fn bbbv_per_second(&self) -> Option<f64> {
        ratio(self.cleared as f64, self.seconds)
    }

    /// Returns the 3BV cleared for each click. Chords can take it above 1.
    pub(crate) fn efficiency(&self) -> Option<f64> {
        ratio(self.cleared as f64, self.clicks.total() as f64)
    }

    /// Returns the share of the clicks that were effective.
    pub(crate) fn correctness(&self) -> Option<f64> {
        ratio(self.effective as f64, self.clicks.total() as f64)
    }

    /// Returns the 3BV cleared for each effective click.
    pub(crate) fn throughput(&self) -> Option<f64> {
        ratio(self.cleared as f64, self.effective as f64)
    }

    /// Returns RQP, a ranking score that combines time and speed. Lower is better.
    pub(crate) fn rqp(&self) -> Option<f64> {
        ratio(self.seconds + 1.0, self.bbbv_per_second()?)
    }

    /// Returns STNB, a ranking score that can be compared between levels. Higher is better.
    ///
    /// The constants are those of the rankings, which define them for three boards only.
    pub(crate) fn stnb(&self) -> Option<f64> {
        const TIME_EXPONENT: f64 = 1.7;
        let FieldSpec { size, mines } = self.spec;
        let level_constant = match (size.width, size.height, mines) {
            (8, 8, 10) => 36.0,
            (16, 16, 40) => 162.0,
            (30, 16, 99) => 435.0,
            _ => return None,
        };
        let share_cleared = ratio(self.cleared as f64, self.bbbv as f64)?;
        let time_per_bbbv = ratio(self.seconds.powf(TIME_EXPONENT), self.cleared as f64)?;
        ratio(level_constant * share_cleared.sqrt(), time_per_bbbv)
    }
}

fn ratio(dividend: f64, divisor: f64) -> Option<f64> {
    if divisor > 0.0 { Some(dividend / divisor) } else { None }
}

/// A tile that starts open counts as one effective left click, which the player was spared.
fn spared_clicks(game: &Game) -> usize {
    if game.start_tile().is_some() { 1 } else { 0 }
}

fn count_clicks(game: &Journal<Game>) -> Clicks {
    let mut clicks = Clicks { left: spared_clicks(game.state()), right: 0, double: 0 };
    for step in game.line() {
        clicks.add(step.kind);
        // A move does not say which kind its wasted clicks were. Most are chords that lack a flag.
        clicks.double += usize::from(step.wasted);
    }
    clicks
}

fn count_effective_clicks(game: &Journal<Game>) -> usize {
    let end = game.state();
    let mut count = spared_clicks(end);
    let mut was_flagged = Grid::filled(end.size(), false);
    for step in game.line() {
        let is_mine = end.is_mine(step.pos);
        let is_effective = match step.kind {
            MoveKind::Open => !is_mine,
            MoveKind::Flag => is_mine && !was_flagged[step.pos],
            MoveKind::Chord | MoveKind::FlagChord => true,
        };
        if is_effective {
            count += 1;
        }
        if step.kind == MoveKind::Flag {
            was_flagged[step.pos] = true;
        }
    }
    count
}
