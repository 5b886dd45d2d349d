//! The positions in which the player guessed although a tile was safe.

use std::collections::{BTreeMap, HashSet};

use grid_core::{Attempt, Cancel, Dice, Journal, Outcome, Pos, Rules, Size, Store};

use super::{Exercise, Task};
use crate::formats::position::Located;
use crate::proof::{Goal, Pattern, Tip};
use crate::review::needless_guesses;
use crate::rules::{Game, Minefield, Tile};
use crate::solver::{Notes, Solver};

/// How many of the latest games are looked through.
const LATEST: usize = 300;

/// So many take turns, so that none is answered from memory.
const BATCH: usize = 5;

/// A mistake is put away once it is solved this often running.
const RUN: usize = 2;

#[derive(Clone)]
pub(crate) struct Mistake {
    /// What the progress file calls it.
    pub(crate) name: String,
    /// As it stood before the guess, with only the flags that are sure.
    game: Game,
    guess: Pos,
    tries: usize,
    run: usize,
}

impl Mistake {
    fn new(game: &Game, guess: Pos) -> Option<Self> {
        let odds = Solver::default().odds(&mut Notes::new(&game.position())).ok()?;
        let tile = |pos| match game.tile(pos) {
            Tile::Flagged if odds.risks[pos] != Some(1.0) => Tile::Covered,
            tile => tile,
        };
        Some(Self {
            name: name(game),
            game: Game::staged(game.field()?.clone(), tile),
            guess,
            tries: 0,
            run: 0,
        })
    }

    /// Notes an answer, and returns whether it is to come back.
    pub(crate) fn answered(&mut self, is_right: bool) -> bool {
        (self.tries, self.run) = (self.tries + 1, if is_right { self.run + 1 } else { 0 });
        self.run < RUN
    }

    /// Mirrored or turned another way at each try. Only a square is given quarter turns, since a
    /// wide field on its side would not fit the window.
    pub(crate) fn exercise(&self) -> Option<Exercise> {
        let (size @ Size { width, height }, field) = (self.game.size(), self.game.field()?);
        let ways: &[usize] = if width == height { &[5, 2, 7, 3, 6, 1, 4] } else { &[3, 1, 2] };
        let way = ways[self.tries % ways.len()];
        let from = |Pos { x, y }| {
            let (x, y) = if way & 4 > 0 { (y, x) } else { (x, y) };
            Pos::new(
                if way & 1 > 0 { width - 1 - x } else { x },
                if way & 2 > 0 { height - 1 - y } else { y },
            )
        };
        let turned =
            Minefield::with_mines(size, size.positions().filter(|&pos| field.is_mine(from(pos))));
        let start = size.positions().find(|&pos| from(pos) == self.guess)?;
        Exercise::new(Game::staged(turned, |pos| self.game.tile(from(pos))), Task::Open, start)
    }
}

/// The dice mix the numbers into a name that is the same in every release.
fn name(game: &Game) -> String {
    let faces = game.size().positions().map(|pos| game.number(pos).map_or(9, u64::from));
    format!("{:016x}", faces.fold(0, |sum, face| Dice::new(sum ^ face).next_u64()))
}

/// A few that are not yet put away or `seen`, from the `named` games or else from the latest.
pub(crate) fn due(
    named: &[Journal<Game>],
    store: &Store,
    seen: &HashSet<String>,
    cancel: &Cancel,
) -> Vec<Mistake> {
    let attempts = store.attempts();
    // An unfinished game may yet set a record, so its safe tiles are not given away.
    let has_ended = |game: &Journal<Game>| game.as_it_counts().is_over();
    let saved =
        named.is_empty().then(|| store.games::<Game>(|_| true).take(LATEST).filter(has_ended));
    let games =
        named.iter().cloned().chain(saved.into_iter().flatten()).take_while(|_| !cancel.is_set());
    let mut seen = seen.clone();
    let guesses = games.flat_map(|game| needless_guesses(&game.as_it_counts(), cancel));
    let mistakes = guesses.filter_map(|(game, guess)| {
        let name = Some(name(&game)).filter(|name| seen.insert(name.clone()))?;
        let own: Vec<&Attempt> =
            attempts.iter().filter(|attempt| attempt.exercise == name).collect();
        let run = Some(own.iter().rev().take_while(|attempt| attempt.right).count())
            .filter(|&run| run < RUN)?;
        Some(Mistake { tries: own.len(), run, ..Mistake::new(&game, guess)? })
    });
    mistakes.take(BATCH).collect()
}

/// How the latest games of a kind were lost.
#[derive(Default)]
pub(crate) struct Losses {
    pub(crate) all: usize,
    /// How many were lost with a safe tile there, by the simplest pattern that showed one.
    pub(crate) missed: BTreeMap<Pattern, usize>,
}

impl Losses {
    pub(crate) fn of(kind: &str, store: &Store, cancel: &Cancel) -> Self {
        let (mut losses, mut solver) = (Self::default(), Solver::default());
        for game in
            store.games::<Game>(|it| it == kind).take(LATEST).take_while(|_| !cancel.is_set())
        {
            let game = game.as_it_counts();
            if game.state().outcome() == Outcome::Lost {
                losses.all += 1;
                missed(&game, &mut solver)
                    .into_iter()
                    .for_each(|pattern| *losses.missed.entry(pattern).or_default() += 1);
            }
        }
        losses
    }
}

/// An argument by cases counts as a chain.
fn missed(game: &Journal<Game>, solver: &mut Solver) -> Option<Pattern> {
    let Located { position, flags, .. } = Located::of_game(game);
    let odds = solver.odds(&mut Notes::new(&position)).ok()?;
    odds.tiles_at(0.0).next()?;
    let tip = Tip::find(solver, &position, &odds, &flags, (Goal::SafeTile, game.state().blast()?))?;
    Some(tip.pattern().unwrap_or(Pattern::Chain))
}
