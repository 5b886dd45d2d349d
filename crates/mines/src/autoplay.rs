//! The solver plays whole games, and is shown nothing but the numbers that it opens.

use grid_core::{Dice, Pos, Size};

use crate::rules::{Minefield, Promise, Setup, ordinary};
use crate::solver::{Notes, Position, Solver, State};

/// The best tile to begin with: a corner, where an opening is likeliest, or if an opening is
/// promised, far enough in for it to be a large one.
pub(crate) fn first_tile(size: Size, promise: Promise) -> Pos {
    let inset = match promise {
        Promise::Safe => 0,
        Promise::Empty if size.area() > Setup::INTERMEDIATE.size.area() => 3,
        Promise::Empty => 2,
    };
    Pos::new(inset.min((size.width - 1) / 2), inset.min((size.height - 1) / 2))
}

/// The seed of one game of a series. Series with different seeds share no games.
pub(crate) fn seed_of_game(series: u64, game: u64) -> u64 {
    Dice::new(series).next_u64().wrapping_add(game)
}

pub(crate) fn wins(solver: &mut Solver, setup: Setup, seed: u64, promise: Promise) -> bool {
    let start = first_tile(setup.size, promise);
    let field = ordinary(setup, seed, start, promise);
    let notes = Notes::new(&Position::covered(setup.size, setup.mines));
    wins_from(solver, &field, notes, start, |_, _| {})
}

/// Opens `first` and plays on. `watch` is shown the notes before each guess, and the guess.
pub(crate) fn wins_from(
    solver: &mut Solver,
    field: &Minefield,
    mut notes: Notes,
    first: Pos,
    mut watch: impl FnMut(&Notes, Pos),
) -> bool {
    let open = notes.ids().filter(|&id| notes.state(id) == State::Open).count();
    let mut next = Some(first);
    for _ in open..field.setup().safe_tiles() {
        let Some((pos, Some(number))) = next.map(|pos| (pos, field.number(pos))) else {
            return false;
        };
        notes.open(notes.id(pos), number);
        next = solver.best(&mut notes).ok().flatten();
        if let Some(guess) = next.filter(|&pos| notes.state(notes.id(pos)) == State::Unknown) {
            watch(&notes, guess);
        }
    }
    true
}
