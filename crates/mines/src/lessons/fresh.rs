//! Endless exercises: games are played by logic, and stopped where the idea is the simplest way on.

use grid_core::{Cancel, Dice, Grid, Outcome, Pos, Rules, Size};

use super::exercise::{Exercise, Task};
use crate::deal;
use crate::proof::{self, Pattern, Shape};
use crate::review::is_poor;
use crate::rules::{Board, Game, Grade, Logic, Minefield, Promise, Setup, Tile, ordinary};
use crate::solver::{Id, Notes, Odds, Position, Solver, State};

/// The board to learn the rules on, and that of all other exercises, which is denser than
/// Beginner so that patterns come often.
const FIRST_BOARD: Setup = Setup { size: Size::new(7, 5), mines: 4 };
const BOARD: Setup = Setup { size: Size::new(9, 9), mines: 15 };

/// With fewer unknown tiles than this, an answer could be hit on by chance.
const FEWEST_TILES: usize = 6;

/// The best guess is found quickly with at least these unknown tiles and mines, or with at most so
/// many tiles. In between, the solver searches to the end of the game.
const EARLY: (usize, isize) = (40, 9);
const LATE: usize = 12;

/// With fewer known than this, the same few openings would come again and again.
const FEWEST_KNOWN: usize = 15;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Topic {
    Rules,
    /// A pattern as it is pictured, with no mine to take off its numbers.
    Plain(Pattern),
    Reduction,
    Holes,
    Corners,
    Chains,
    Counting,
    Guessing,
}

/// Where a game stands, by the least that gets it further.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Need {
    OneNumber,
    Pair,
    More,
    Luck,
}

impl Topic {
    /// `None` if it is cancelled.
    pub(crate) fn exercise(self, seed: u64, cancel: &Cancel) -> Option<Exercise> {
        let (mut dice, mut solver) = (Dice::new(seed), Solver::default());
        let wants_toss = dice.below(3) == 0;
        let blank = Notes::new(&Position::covered(BOARD.size, BOARD.mines));
        let tries = std::iter::repeat_with(|| match self {
            Self::Rules => whole_board(&mut dice, cancel),
            _ => self.play(blank.clone(), wants_toss, &mut dice, &mut solver),
        });
        tries.take_while(|_| !cancel.is_set()).flatten().next()
    }

    /// The seed of its worked example, which shows the idea at its plainest.
    pub(crate) fn example(self) -> u64 {
        match self {
            Self::Holes | Self::Counting => 3,
            Self::Reduction => 5,
            Self::Corners | Self::Chains => 7,
            _ => 1,
        }
    }

    pub(crate) fn teaches(self, Shape { pattern, is_reduced, numbers }: &Shape) -> bool {
        match self {
            Self::Plain(taught) => *pattern == taught && !is_reduced,
            Self::Reduction => *is_reduced,
            Self::Holes => *pattern == Pattern::Hole,
            Self::Corners => matches!(pattern, Pattern::OneThreeOne | Pattern::TwoTwoTwo),
            Self::Chains => *pattern == Pattern::Chain,
            Self::Counting => *pattern == Pattern::Counting && !numbers.is_empty(),
            Self::Rules | Self::Guessing => false,
        }
    }

    fn need(self) -> Need {
        match self {
            Self::Rules | Self::Plain(Pattern::OneNumber) => Need::OneNumber,
            Self::Plain(_) | Self::Reduction | Self::Holes => Need::Pair,
            Self::Corners | Self::Chains | Self::Counting => Need::More,
            Self::Guessing => Need::Luck,
        }
    }

    /// Plays one game for as long as it takes no guess, flagging every mine that it finds.
    fn play(
        self,
        mut notes: Notes,
        wants_toss: bool,
        dice: &mut Dice,
        solver: &mut Solver,
    ) -> Option<Exercise> {
        let start = BOARD.size.pos(dice.below(BOARD.size.area()));
        let field = ordinary(BOARD, dice.next_u64(), start, Promise::Empty);
        notes.mark(notes.id(start), false);
        loop {
            while let Some(tile) = notes.safe_tile() {
                notes.open(tile, field.number(notes.pos(tile))?);
            }
            if notes.unknown < FEWEST_TILES {
                return None;
            }
            let is_under_way = notes.unknown + FEWEST_KNOWN <= BOARD.size.area();
            let stop = |need, notes: &Notes| {
                (is_under_way && self.need() == need).then(|| self.cut(&field, notes)).flatten()
            };
            if let Some(exercise) =
                (dice.below(8) == 0).then(|| stop(Need::OneNumber, &notes)).flatten()
            {
                return Some(exercise);
            } else if notes.deduce_from_one().ok()? {
                continue;
            } else if let Some(exercise) = stop(Need::Pair, &notes) {
                return Some(exercise);
            } else if notes.deduce_from_two() {
                continue;
            }
            let stalled = notes.clone();
            let odds = solver.odds(&mut notes).ok()?;
            if notes.unknown < stalled.unknown {
                if let Some(exercise) = stop(Need::More, &stalled) {
                    return Some(exercise);
                }
                continue;
            }
            let is_quick =
                notes.unknown <= LATE || (notes.unknown >= EARLY.0 && notes.mines >= EARLY.1);
            let is_wanted = self.need() == Need::Luck && is_under_way && is_quick;
            let task = is_wanted.then(|| guess_task(&mut notes, &odds, wants_toss, solver))??;
            return staged(&field, &notes, task);
        }
    }

    /// A quick look for the numbers of the rarest patterns, which spares most searches.
    fn may_show(self, notes: &Notes) -> bool {
        let row: &[i8] = match self {
            Self::Plain(Pattern::OneTwoOne) => &[1, 2, 1],
            Self::Plain(Pattern::OneTwoTwoOne) => &[1, 2, 2, 1],
            _ => return true,
        };
        let is_row = |first: Id, step: usize| {
            let mut tiles = (first..notes.ids().end).step_by(step);
            row.iter().all(|&need| {
                tiles.next().is_some_and(|id| notes.need(id) == need && notes.clue(id).is_some())
            })
        };
        let down = notes.id(Pos::new(0, 1)) - notes.id(Pos::new(0, 0));
        notes.ids().any(|id| is_row(id, 1) || is_row(id, down))
    }

    fn cut(self, field: &Minefield, notes: &Notes) -> Option<Exercise> {
        let is_spreading = || notes.clues().any(|clue| field.number(notes.pos(clue.at)) == Some(0));
        if !self.may_show(notes) || is_spreading() {
            return None;
        }
        let state = |pos| notes.state(notes.id(pos));
        let numbers = Grid::from_fn(BOARD.size, |pos| {
            field.number(pos).filter(|_| state(pos) == State::Open)
        });
        let mines: Vec<Pos> =
            BOARD.size.positions().filter(|&pos| state(pos) == State::Mine).collect();
        let hardest =
            if self.need() == Need::More { Pattern::Counting } else { Pattern::OneTwoTwoOne };
        let shapes = proof::simplest(&Position { numbers, mines: BOARD.mines }, &mines, hardest);
        let is_taught = !shapes.is_empty() && shapes.iter().all(|shape| self.teaches(shape));
        is_taught.then(|| staged(field, notes, Task::Settle))?
    }
}

/// The best guess is slow to find, so it is looked for last, to see that the tip will agree.
fn guess_task(
    notes: &mut Notes,
    odds: &Odds,
    wants_toss: bool,
    solver: &mut Solver,
) -> Option<Task> {
    let tiles = BOARD.size.positions().filter(|&pos| notes.is_unknown(pos));
    let least = odds.risks.cells().iter().flatten().copied().fold(1.0, f64::min);
    let answers: Vec<Pos> = match wants_toss {
        true => tiles.filter(|&pos| proof::coin_toss(solver, notes, odds, pos).is_some()).collect(),
        false => {
            tiles.filter(|&pos| odds.risks[pos].is_some_and(|risk| !is_poor(risk, least))).collect()
        }
    };
    let is_sound = (1..=notes.unknown / 2).contains(&answers.len())
        && answers.contains(&solver.best(notes).ok()??);
    is_sound.then_some(if wants_toss { Task::Toss(answers) } else { Task::Guess(answers) })
}

fn staged(field: &Minefield, notes: &Notes, task: Task) -> Option<Exercise> {
    let tile = |pos| match notes.state(notes.id(pos)) {
        State::Open => Tile::Open,
        State::Mine => Tile::Flagged,
        _ => Tile::Covered,
    };
    Exercise::new(Game::staged(field.clone(), tile), task, BOARD.middle())
}

fn whole_board(dice: &mut Dice, cancel: &Cancel) -> Option<Exercise> {
    let start = FIRST_BOARD.middle();
    let field =
        deal::field(FIRST_BOARD, Logic::Graded(Grade::Easy), dice.next_u64(), start, cancel)
            .ok()?;
    let game = Game::given(Board { field, start: Some(start) });
    let covered = game.size().positions().filter(|&pos| game.tile(pos) == Tile::Covered).count();
    let has_work = game.outcome() == Outcome::Unfinished && covered >= FIRST_BOARD.mines + 3;
    has_work.then(|| Exercise::new(game, Task::Clear, start))?
}
