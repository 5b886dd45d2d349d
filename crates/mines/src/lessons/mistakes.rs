//! Exercises from the positions in which the player guessed although a tile was safe.

use std::collections::HashSet;

use grid_core::{Attempt, Cancel, Dice, Journal, Pos, Store};

use super::exercise::odds_of;
use super::symmetry::Symmetry;
use super::{Exercise, MAX_SAVED_GAMES, Task};
use crate::review::{NeedlessGuess, needless_guesses};
use crate::rules::{Game, Minefield, Tile};

/// This many mistakes take turns, so that none is answered from memory.
const BATCH_SIZE: usize = 5;

/// A mistake stops coming back once it has been solved this many times in a row.
const STREAK_TO_PASS: usize = 2;

#[derive(Clone)]
pub(crate) struct Mistake {
    /// The name by which the progress file knows the position.
    pub(crate) name: String,
    /// The game as it stood before the guess, with only the flags that are provably right.
    game: Game,
    guessed_tile: Pos,
    progress: Progress,
}

impl Mistake {
    fn new(guess: &NeedlessGuess, name: String, progress: Progress) -> Option<Self> {
        let odds = odds_of(&guess.game)?;
        let field = guess.game.field()?.clone();
        let game = Game::from_tiles(field, |pos| match guess.game.tile(pos) {
            Tile::Flagged if odds.risks[pos] != Some(1.0) => Tile::Covered,
            tile => tile,
        });
        Some(Self { name, game, guessed_tile: guess.pos, progress })
    }

    pub(crate) fn record_answer(&mut self, is_right: bool) {
        self.progress.record_answer(is_right);
    }

    /// Returns true if the mistake still needs practice.
    pub(crate) fn is_due(&self) -> bool {
        self.progress.is_due()
    }

    /// Makes the exercise, which is turned or mirrored in another way after each answer.
    pub(crate) fn exercise(&self) -> Option<Exercise> {
        let size = self.game.size();
        let symmetries = Symmetry::all_for(size);
        let symmetry = symmetries[self.progress.answers % symmetries.len()];
        let original = |pos| symmetry.original_pos(size, pos);

        let field = self.game.field()?;
        let mines = size.positions().filter(|&pos| field.is_mine(original(pos)));
        let new_field = Minefield::with_mines(size, mines);
        let game = Game::from_tiles(new_field, |pos| self.game.tile(original(pos)));
        let start = size.positions().find(|&pos| original(pos) == self.guessed_tile)?;
        Exercise::new(game, Task::OpenSafeTile(symmetry), start)
    }
}

/// How the player has done at one mistake.
#[derive(Clone, Copy, Default)]
struct Progress {
    answers: usize,
    /// The number of right answers since the last wrong one.
    streak: usize,
}

impl Progress {
    /// Adds up the attempts at the exercise with this name.
    fn of(name: &str, attempts: &[Attempt]) -> Self {
        let mut progress = Self::default();
        for attempt in attempts {
            if attempt.exercise == name {
                progress.record_answer(attempt.right);
            }
        }
        progress
    }

    fn record_answer(&mut self, is_right: bool) {
        self.answers += 1;
        self.streak = if is_right { self.streak + 1 } else { 0 };
    }

    fn is_due(self) -> bool {
        self.streak < STREAK_TO_PASS
    }
}

/// Returns the next few mistakes that need practice and whose names are not in `seen`. They come
/// from `named_games`, or if there are none, from the latest saved games.
pub(crate) fn due(
    named_games: &[Journal<Game>],
    store: &Store,
    seen: &HashSet<String>,
    cancel: &Cancel,
) -> Vec<Mistake> {
    let attempts = store.attempts();
    let mut seen = seen.clone();
    let mut mistakes = Vec::new();
    for game in games_to_search(named_games, store) {
        if cancel.is_set() {
            break;
        }
        for guess in needless_guesses(&game.as_it_counts(), cancel) {
            let name = position_name(&guess.game);
            let is_new = seen.insert(name.clone());
            let progress = Progress::of(&name, &attempts);
            if is_new
                && progress.is_due()
                && let Some(mistake) = Mistake::new(&guess, name, progress)
            {
                mistakes.push(mistake);
            }
            if mistakes.len() == BATCH_SIZE {
                return mistakes;
            }
        }
    }
    mistakes
}

/// Returns `named_games` if there are any, and otherwise the latest saved games that are over. An
/// unfinished game may yet set a record, so its safe tiles must not be given away.
fn games_to_search<'a>(
    named_games: &'a [Journal<Game>],
    store: &'a Store,
) -> Box<dyn Iterator<Item = Journal<Game>> + 'a> {
    if !named_games.is_empty() {
        return Box::new(named_games.iter().cloned());
    }
    let latest = store.games::<Game>(|_| true).take(MAX_SAVED_GAMES);
    Box::new(latest.filter(|game| game.as_it_counts().is_over()))
}

/// Hashes the open numbers into a name. Progress files hold these names, so the hash is made with
/// [`Dice`], which gives the same values in every release.
fn position_name(game: &Game) -> String {
    const COVERED: u8 = 9;
    let mut hash = 0;
    for pos in game.size().positions() {
        let value = game.number(pos).unwrap_or(COVERED);
        hash = Dice::new(hash ^ u64::from(value)).next_u64();
    }
    format!("{hash:016x}")
}
