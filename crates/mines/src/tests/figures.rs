//! ZiNi against its definition, and the plan against every way to play.

use std::collections::HashSet;

use grid_core::{Cancel, Dice, Grid, Outcome, Pos, Rules, Size, Source};

use super::random_field;
use crate::figures::{Difficulty, Plan};
use crate::formats::{board, read_game};
use crate::rules::{Board, Clicks, Game, Minefield, Move, MoveKind, Tally, Tile};

fn fresh(field: &Minefield) -> Game {
    Game::given(Board { field: field.clone(), start: None })
}

/// The definition word for word, played through the rules.
fn plain_zini(field: &Minefield, is_human: bool) -> usize {
    let (size, mut game, mut clicks) = (field.setup().size, fresh(field), 0);
    let tiles: Vec<Pos> =
        (0..size.width).flat_map(|x| (0..size.height).map(move |y| Pos::new(x, y))).collect();
    let is_blank = |pos| field.number(pos) == Some(0);
    let is_lone = |pos| !field.is_mine(pos) && !size.neighbours(pos).chain([pos]).any(is_blank);
    let opening = Grid::from_fn(size, |pos| {
        let mut alone = fresh(field);
        alone.play(&Move::new(MoveKind::Open, pos));
        tiles.iter().position(|&tile| is_blank(tile) && alone.tile(tile) == Tile::Open)
    });
    let mut click = |game: &mut Game, act, pos| {
        let is_needed = act == MoveKind::Chord || game.tile(pos) == Tile::Covered;
        clicks +=
            usize::from(is_needed && (game.play(&Move::new(act, pos)) || act == MoveKind::Chord));
    };
    tiles
        .iter()
        .filter(|&&pos| is_human && is_blank(pos))
        .for_each(|&pos| click(&mut game, MoveKind::Open, pos));
    while game.outcome() == Outcome::Unfinished {
        let covered = |pos: Pos| game.tile(pos) == Tile::Covered;
        let gain = |pos: Pos| {
            let around = || size.neighbours(pos).filter(|&near| covered(near));
            let lone = size
                .neighbours(pos)
                .chain([pos])
                .filter(|&near| covered(near) && is_lone(near))
                .count();
            let openings: HashSet<_> =
                around().filter(|&near| is_blank(near)).map(|near| opening[near]).collect();
            let cost = around().filter(|&near| field.is_mine(near)).count()
                + 1
                + usize::from(covered(pos));
            (lone + openings.len()) as isize - cost as isize
        };
        let numbers = tiles
            .iter()
            .copied()
            .filter(|&pos| field.number(pos) > Some(0) && !(is_human && covered(pos)));
        match numbers.rev().max_by_key(|&pos| gain(pos)).filter(|&pos| gain(pos) >= 0) {
            Some(pos) => {
                click(&mut game, MoveKind::Open, pos);
                size.neighbours(pos)
                    .filter(|&near| field.is_mine(near))
                    .for_each(|near| click(&mut game, MoveKind::Flag, near));
                click(&mut game, MoveKind::Chord, pos);
            }
            None => {
                let first = tiles
                    .iter()
                    .copied()
                    .find(|&pos| covered(pos) && (is_blank(pos) || is_lone(pos)));
                click(&mut game, MoveKind::Open, first.unwrap());
            }
        }
    }
    clicks
}

/// Tries every click on every tile, breadth first.
fn fewest_by_brute_force(field: &Minefield) -> usize {
    let size = field.setup().size;
    let (mut seen, mut layer) = (HashSet::new(), vec![fresh(field)]);
    for clicks in 1.. {
        for game in std::mem::take(&mut layer) {
            for (pos, act) in size.positions().flat_map(|pos| {
                [
                    (pos, MoveKind::Chord),
                    (pos, if field.is_mine(pos) { MoveKind::Flag } else { MoveKind::Open }),
                ]
            }) {
                let mut next = game.clone();
                next.play(&Move::new(act, pos));
                if next.outcome() == Outcome::Won {
                    return clicks;
                }
                let tiles: Vec<u8> = size.positions().map(|pos| next.tile(pos) as u8).collect();
                layer.extend(seen.insert(tiles).then_some(next));
            }
        }
    }
    unreachable!()
}

fn clears(field: &Minefield, plan: &Plan) -> bool {
    let mut game = fresh(field);
    plan.0.iter().all(|step| game.outcome() == Outcome::Unfinished && game.play(step))
        && game.outcome() == Outcome::Won
}

#[test]
fn zini_is_what_its_definition_gives_and_the_plan_is_never_longer() {
    let mut dice = Dice::new(3);
    for _ in 0..60 {
        let size = Size::new(2 + dice.below(14), 1 + dice.below(12));
        let mines = 1 + dice.below(size.area().div_ceil(4));
        let field = random_field(&mut dice, size, mines);
        let (Difficulty { zini, human_zini, .. }, plan) =
            (Difficulty::of(&field), Plan::of(&field, &Cancel::default()));
        let rows = board::write(&field, None, '/');
        assert_eq!(
            [zini, human_zini],
            [false, true].map(|is_human| plain_zini(&field, is_human)),
            "{rows}"
        );
        assert!(clears(&field, &plan) && plan.0.len() <= zini.min(human_zini), "{rows}");
    }
}

#[test]
fn on_small_boards_no_way_to_play_is_shorter_than_the_plan() {
    let (mut dice, mut gains) = (Dice::new(4), 0);
    for _ in 0..40 {
        let (size, mines) = (Size::new(4, 3 + dice.below(2)), 2 + dice.below(3));
        let field = random_field(&mut dice, size, mines);
        let plan = Plan::of(&field, &Cancel::default());
        assert!(clears(&field, &plan));
        assert_eq!(
            plan.0.len(),
            fewest_by_brute_force(&field),
            "{}",
            board::write(&field, None, '/')
        );
        gains += field.workload().bbbv - plan.0.len();
    }
    assert!(gains > 10, "chords must matter on these boards");
}

#[test]
fn islands_are_groups_of_numbers_that_no_opening_uncovers() {
    let islands = |rows| Difficulty::of(&board::parse(rows).unwrap().field).islands;
    assert_eq!(["*..../.....", ".*...*.", ".*./***/.*."].map(islands), [1, 2, 4]);
}

#[test]
fn a_game_gives_the_figures_of_its_clicks() {
    let board =
        "Board:\n*0000000\n0*******\n00000000\n00000000\n00000000\n00000000\n00000000\n000000**\n";
    let events = "0.5 lc (8 56);0.5 lr (8 56);1 mv (-9 9);1.5 rc (24 24);1.5 rr (24 24);2 rc (24 24);2 rr (24 24);\
                  2.1 rc (24 24);2.1 lc (8 40);2.2 lr (8 40);2.3 rr (8 40);2.4 rc (8 56);2.4 rr (8 56);\
                  4.5 lc (8 8);4.5 lr (8 8)";
    let tally = Tally::of(
        &read_game(&Source::new("game", board.to_owned() + &events.replace(';', "\n"))).unwrap(),
    );
    assert_eq!(
        (tally.clicks, tally.effective, tally.cleared),
        (Clicks { left: 2, right: 4, double: 1 }, 3, 2)
    );
    let path = 16f64.hypot(32.0) + 16f64.hypot(16.0) + 16.0 + 48.0;
    let stnb = 36.0 * (2.0f64 / 9.0).sqrt() / (4f64.powf(1.7) / 2.0);
    let found = [
        tally.speed(),
        tally.correctness(),
        tally.throughput(),
        tally.rqp(),
        tally.path,
        tally.stnb(),
    ];
    for (found, expected) in found.into_iter().zip([0.5, 3.0 / 7.0, 2.0 / 3.0, 10.0, path, stnb]) {
        assert!((found.unwrap() - expected).abs() < 1e-9, "{found:?} is not {expected}");
    }
}
