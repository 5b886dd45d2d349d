//! What a sitting knows of the saved games: the last look at the folder, and its own since.

use std::sync::Arc;
use std::time::Duration;

use super::{Records, Stored, Summary};
use crate::Rules;

#[derive(Clone, Default)]
pub(crate) struct Ledger {
    /// Oldest first. `None` until the folder has been read.
    read: Option<Arc<Vec<Stored>>>,
    /// What this sitting has saved, which a reading that began earlier may lack.
    own: Vec<Stored>,
    pub(crate) records: Vec<Records>,
    pub(crate) unfinished_count: usize,
}

/// A game that has ended, beside the player's others of its kind.
#[derive(Clone, Debug, Default)]
pub(crate) struct Standing {
    pub(crate) best_time: Option<Duration>,
    pub(crate) is_fastest: bool,
    pub(crate) has_fewest_moves: bool,
    /// The places of the measures whose records it took.
    pub(crate) measures: Vec<usize>,
}

impl Ledger {
    pub(crate) fn is_read(&self) -> bool {
        self.read.is_some()
    }

    pub(crate) fn set_read<R: Rules>(&mut self, games: Vec<Stored>) {
        self.read = Some(Arc::new(games));
        self.count::<R>();
    }

    pub(crate) fn add<R: Rules>(&mut self, mut game: Stored) {
        game.recency =
            self.games().map(|game| game.recency + 1).max().unwrap_or(0).max(usize::MAX / 2);
        match self.own.iter_mut().find(|own| own.summary.started == game.summary.started) {
            Some(own) => *own = game,
            None => self.own.push(game),
        }
        self.count::<R>();
    }

    fn count<R: Rules>(&mut self) {
        if self.is_read() {
            self.records = Records::by_kind::<R>(self.games().map(|game| &game.summary));
            self.unfinished_count = self.games().filter(|game| game.summary.can_go_on).count();
        }
    }

    /// Oldest first.
    pub(crate) fn games(&self) -> impl DoubleEndedIterator<Item = &Stored> {
        let is_own = |game: &Stored| {
            self.own
                .iter()
                .any(|own| own.summary.started == game.summary.started && own.path == game.path)
        };
        self.read
            .iter()
            .flat_map(|games| games.iter())
            .filter(move |game| !is_own(game))
            .chain(&self.own)
    }

    /// The games that can be continued, the one last played first.
    pub(crate) fn unfinished(&self) -> Vec<&Stored> {
        let mut games: Vec<_> = self.games().filter(|game| game.summary.can_go_on).collect();
        games.sort_by_key(|game| std::cmp::Reverse(game.recency));
        games
    }

    pub(crate) fn records_of(&self, kind: &str) -> Option<&Records> {
        self.records.iter().find(|records| records.kind == kind)
    }

    /// Whether `game` is a fair win that this sitting has saved, and so may have set a record.
    pub(crate) fn counts(&self, game: &Summary) -> bool {
        game.is_fair_win() && self.own.iter().any(|own| own.summary == *game)
    }

    pub(crate) fn standing<R: Rules>(&self, game: &Summary) -> Option<Standing> {
        self.read.as_ref()?;
        let others = self.games().map(|other| &other.summary);
        let others: Vec<_> =
            others.filter(|it| it.kind == game.kind && it.started != game.started).collect();
        let (before, counts) = (Records::of::<R>(&game.kind, &others), self.counts(game));
        let beats = |&place: &usize| match (R::MEASURES[place].sign, game.measure(place)) {
            (Some(sign), Some(value)) => {
                before.measures[place].is_none_or(|best| value * sign > best * sign)
            }
            _ => false,
        };
        Some(Standing {
            best_time: before.best_time(),
            is_fastest: counts && before.best_time().is_none_or(|best| game.time < best),
            has_fewest_moves: counts
                && before.fewest_moves.is_none_or(|fewest| game.moves < fewest),
            measures: (0..R::MEASURES.len()).filter(|place| counts && beats(place)).collect(),
        })
    }
}
