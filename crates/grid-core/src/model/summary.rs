//! The few facts about a game from which the records are worked out.

use std::time::{Duration, SystemTime, UNIX_EPOCH};

use super::{AnyJournal, Journal, Outcome, Rules, since_epoch};

/// In a line of an index, an outcome is written as its place in this list.
const OUTCOMES: [Outcome; 4] = [Outcome::Unfinished, Outcome::Won, Outcome::Lost, Outcome::Drawn];

/// The start of the year 10000, in milliseconds since 1970. RFC 3339 has no dates from then on.
const MAX_MILLIS: u64 = 253_402_300_800_000;

/// The result of one game, without its board or its moves.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Summary {
    /// When the game was dealt. It is the start of 1970 if that is not known.
    pub started: SystemTime,
    /// The [`Rules::kind`] of the game.
    pub kind: String,
    /// How the game stands.
    pub outcome: Outcome,
    pub(crate) moves: usize,
    /// The time on the game's clock.
    pub time: Duration,
    /// True if the game cannot set a record.
    pub practice: bool,
    /// The value of [`Rules::figure`].
    pub figure: Option<usize>,
    /// The number of the player who won a game between people, from 1.
    pub(crate) winner: Option<usize>,
    pub(crate) winner_name: Option<String>,
    /// The value of each of [`Rules::MEASURES`].
    pub(crate) measures: Vec<Option<f64>>,
    /// True if the game can be resumed: it is unfinished, or its ending was taken back.
    pub(crate) can_go_on: bool,
}

impl Summary {
    /// Summarises `game` up to its first ending, which is what counts for the records.
    pub fn of<R: Rules>(game: &Journal<R>) -> Self {
        game.summary()
    }

    /// True for a win that counts for the records: not practice, and not against another person.
    pub fn is_fair_win(&self) -> bool {
        self.outcome == Outcome::Won && !self.practice && self.winner.is_none()
    }

    /// The value of the one of [`Rules::MEASURES`] at `index`, if the game has one and it is finite.
    pub fn measure(&self, index: usize) -> Option<f64> {
        let value = self.measures.get(index)?;
        value.filter(|value| value.is_finite())
    }
}

/// The form in which an [`Index`](crate::Index) holds a summary.
impl Summary {
    /// Writes the fields with tabs between them.
    pub fn to_line(&self) -> String {
        let outcome = OUTCOMES.iter().position(|&outcome| outcome == self.outcome).unwrap_or(0);
        let mut fields = vec![
            since_epoch(self.started).as_millis().to_string(),
            self.kind.clone(),
            outcome.to_string(),
            self.moves.to_string(),
            self.time.as_millis().to_string(),
            optional_field(self.figure),
            optional_field(self.winner),
            optional_field(self.winner_name.as_ref()),
            self.practice.to_string(),
            self.can_go_on.to_string(),
        ];
        for &value in &self.measures {
            fields.push(optional_field(value));
        }
        fields.join("\t")
    }

    /// Reads what [`Summary::to_line`] wrote. Returns `None` for any other text.
    pub fn from_line(line: &str) -> Option<Self> {
        let mut fields = line.split('\t');
        Some(Self {
            started: UNIX_EPOCH + parse_millis(fields.next()?)?,
            kind: fields.next()?.to_owned(),
            outcome: parse_outcome(fields.next()?)?,
            moves: fields.next()?.parse().ok()?,
            time: parse_millis(fields.next()?)?,
            figure: fields.next()?.parse().ok(),
            winner: fields.next()?.parse().ok(),
            winner_name: Some(fields.next()?.to_owned()).filter(|name| !name.is_empty()),
            practice: fields.next()?.parse().ok()?,
            can_go_on: fields.next()?.parse().ok()?,
            measures: fields.map(|value| value.parse().ok()).collect(),
        })
    }
}

/// `value` as text, which is empty for `None`.
fn optional_field(value: Option<impl ToString>) -> String {
    value.map(|value| value.to_string()).unwrap_or_default()
}

fn parse_millis(text: &str) -> Option<Duration> {
    let millis = text.parse().ok()?;
    if millis >= MAX_MILLIS {
        return None;
    }
    Some(Duration::from_millis(millis))
}

fn parse_outcome(text: &str) -> Option<Outcome> {
    let index: usize = text.parse().ok()?;
    OUTCOMES.get(index).copied()
}
