//! Seeded tests against answers found another way. Those of the real binary are in `tests/mines`.

mod accessible;
mod checker;
mod console;
mod deal;
mod exercises;
mod figures;
mod formats;
mod insights;
mod large_window;
mod lessons;
mod library;
mod look;
mod mouse;
mod odds;
mod player;
mod proofs;
mod puzzles;
mod racing;
mod recordings;
mod referee;
mod review;
mod rules;

use grid_core::{Dice, Grid, Journal, Lang, Pos, Simulation, Size, Source};

use crate::console::MinesConsole;
use crate::formats::position::PositionReader;
use crate::rules::{FieldSpec, FirstTileRule, Game, Minefield, rows};
use crate::solver::{Knowledge, Odds, Position, Solver};

/// Starts a game on a board whose rows are joined by `/`.
fn parse_game(board: &str) -> Game {
    Game::from_board(rows::parse(board).unwrap())
}

/// Reads a position whose lines are joined by `/`.
fn parse_position(text: &str) -> Position {
    let source = Source::new("test", text.replace('/', "\n"));
    let mut reader = PositionReader::new(source.lines(), None);
    reader.next().unwrap().expect("the text holds a position").position
}

/// Opens `game` in a simulated terminal.
fn simulate(game: Game, lang: Lang) -> Simulation<MinesConsole> {
    Simulation::seated(&[("lang", lang.pick("ko", "en"))], Journal::new(game), 0)
}

/// Returns true if `text` is somewhere on the screen.
#[must_use]
fn shows(simulation: &mut Simulation<MinesConsole>, text: &str) -> bool {
    simulation.rows().iter().any(|row| row.contains(text))
}

fn odds_of(position: &Position) -> Odds {
    Solver::default().odds(&mut Knowledge::new(position)).unwrap()
}

fn random_field(dice: &mut Dice, size: Size, mines: usize) -> Minefield {
    let spec = FieldSpec::new(size, mines).unwrap();
    let start = size.pos(dice.below(size.area()));
    Minefield::random(spec, dice.next_u64(), start, FirstTileRule::Safe)
}

/// Makes a position in which each safe tile of `field` is open with a chance of `percent`.
fn partly_open(dice: &mut Dice, field: &Minefield, percent: usize) -> Position {
    let FieldSpec { size, mines } = field.spec();
    let mut numbers = Grid::filled(size, None);
    for pos in size.positions() {
        if !field.is_mine(pos) && dice.below(100) < percent {
            numbers[pos] = field.number(pos);
        }
    }
    Position { numbers, mines }
}

/// Makes a position of up to 20 tiles, which is small enough for [`all_layouts`].
pub(crate) fn small_position(dice: &mut Dice) -> Position {
    let width = 2 + dice.below(4);
    let height = 1 + dice.below(4);
    let size = Size::new(width, height);
    let mines = 1 + dice.below(size.area().div_ceil(3));
    let percent_open = 10 + dice.below(50);
    let field = random_field(dice, size, mines);
    partly_open(dice, &field, percent_open)
}

/// Counts the mines around `pos`. A layout has a bit for each tile in reading order, set for a mine.
fn mines_around(size: Size, layout: u32, pos: Pos) -> u8 {
    let is_mine = |neighbour: &Pos| layout & (1 << size.index(*neighbour)) != 0;
    size.neighbours(pos).filter(is_mine).count() as u8
}

/// Finds every layout of mines that fits `position`, by brute force.
pub(crate) fn all_layouts(position: &Position) -> Vec<u32> {
    let size = position.numbers.size();
    let mut layouts = vec![0_u32];
    for (pos, number) in position.numbers.iter() {
        if number.is_some() {
            continue;
        }
        // Each layout that has mines to spare is tried both without and with one on this tile.
        for layout in layouts.clone() {
            if (layout.count_ones() as usize) < position.mines {
                layouts.push(layout | (1 << size.index(pos)));
            }
        }
    }
    layouts.retain(|&layout| layout_fits(layout, position));
    layouts
}

fn layout_fits(layout: u32, position: &Position) -> bool {
    if layout.count_ones() as usize != position.mines {
        return false;
    }
    let size = position.numbers.size();
    for (pos, &number) in position.numbers.iter() {
        if number.is_some_and(|number| number != mines_around(size, layout, pos)) {
            return false;
        }
    }
    true
}
