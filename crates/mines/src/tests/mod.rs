//! Seeded tests against answers found another way. Those of the real binary are in `tests/mines`.

mod checker;
mod console;
mod deal;
mod figures;
mod formats;
mod lessons;
mod look;
mod mouse;
mod odds;
mod player;
mod proofs;
mod recordings;
mod referee;
mod review;
mod rules;

use grid_core::{Dice, Grid, Journal, Lang, Pos, Simulation, Size, Source};

use crate::console::Mines;
use crate::rules::{Game, Minefield, Promise, Setup, ordinary};
use crate::solver::{Notes, Odds, Position, Solver};

fn game(board: &str) -> Game {
    Game::given(crate::formats::board::parse(board).unwrap())
}

fn play(game: Game, lang: Lang) -> Simulation<Mines> {
    Simulation::seated(&[("lang", lang.pick("ko", "en"))], Journal::new(game), 0)
}

#[must_use]
fn shows(simulation: &mut Simulation<Mines>, text: &str) -> bool {
    simulation.rows().iter().any(|row| row.contains(text))
}

/// Reads a position whose lines are joined by `/`.
fn position(text: &str) -> Position {
    let source = Source::new("test", text.replace('/', "\n"));
    crate::formats::position::Positions::new(source.lines(), None).next().unwrap().unwrap().position
}

fn odds_of(position: &Position) -> Odds {
    Solver::default().odds(&mut Notes::new(position)).unwrap()
}

fn random_field(dice: &mut Dice, size: Size, mines: usize) -> Minefield {
    let start = size.pos(dice.below(size.area()));
    ordinary(Setup::new(size, mines).unwrap(), dice.next_u64(), start, Promise::Safe)
}

/// Shows each safe tile with a chance of `percent`.
fn partly_open(dice: &mut Dice, field: &Minefield, percent: usize) -> Position {
    let Setup { size, mines } = field.setup();
    let numbers =
        Grid::from_fn(size, |pos| field.number(pos).filter(|_| dice.below(100) < percent));
    Position { numbers, mines }
}

/// A position of up to 20 tiles.
fn small_position(dice: &mut Dice) -> Position {
    let size = Size::new(2 + dice.below(4), 1 + dice.below(4));
    let (mines, percent) = (1 + dice.below(size.area().div_ceil(3)), 10 + dice.below(50));
    let field = random_field(dice, size, mines);
    partly_open(dice, &field, percent)
}

/// The mines around `pos`, where each bit of `layout` is a tile in reading order.
fn count_around(size: Size, layout: u32, pos: Pos) -> u8 {
    size.neighbours(pos).filter(|&near| layout >> size.index(near) & 1 == 1).count() as u8
}

/// Every layout that fits, by trying them all.
fn brute_force(Position { numbers, mines }: &Position) -> Vec<u32> {
    let size = numbers.size();
    let mut layouts = vec![0u32];
    for (pos, _) in numbers.iter().filter(|(_, number)| number.is_none()) {
        let roomy = layouts.iter().filter(|layout| (layout.count_ones() as usize) < *mines);
        layouts.extend(roomy.map(|layout| layout | 1 << size.index(pos)).collect::<Vec<_>>());
    }
    layouts.retain(|&layout| {
        let fits = |(pos, number): (Pos, &Option<u8>)| {
            number.is_none_or(|n| n == count_around(size, layout, pos))
        };
        layout.count_ones() as usize == *mines && numbers.iter().all(fits)
    });
    layouts
}
