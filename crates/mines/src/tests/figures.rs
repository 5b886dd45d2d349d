//! Tests of ZiNi against its definition, and of the plan against every way to play.

use std::cell::Cell;
use std::collections::HashSet;

use grid_core::{Cancel, Grid, Outcome, Pos, Rules, Size, Source};
use proptest::prelude::*;
use proptest::sample::subsequence;
use proptest::test_runner::TestRunner;

use crate::figures::{BoardFigures, Plan};
use crate::formats::read_game;
use crate::rules::{Board, Clicks, Game, GameStats, Minefield, Move, MoveKind, Tile, rows};

fn covered_game(field: &Minefield) -> Game {
    Game::from_board(Board { field: field.clone(), start: None })
}

fn by_columns(size: Size) -> Vec<Pos> {
    let mut tiles: Vec<Pos> = size.positions().collect();
    tiles.sort_by_key(|pos| (pos.x, pos.y));
    tiles
}

/// Plays ZiNi through the rules, following its definition word for word.
struct ReferenceZini<'a> {
    field: &'a Minefield,
    is_human: bool,
    /// For an empty tile, the first empty tile of its opening, which serves as the opening's name.
    opening_of: Grid<Option<Pos>>,
    game: Game,
    clicks: usize,
}

impl<'a> ReferenceZini<'a> {
    fn new(field: &'a Minefield, is_human: bool) -> Self {
        let size = field.size();
        let opening_of = Grid::from_fn(size, |pos| {
            let mut game = covered_game(field);
            game.play(&Move::new(MoveKind::Open, pos));
            size.positions().find(|&tile| game.number(tile) == Some(0))
        });
        Self { field, is_human, opening_of, game: covered_game(field), clicks: 0 }
    }

    fn count_clicks(mut self) -> usize {
        let tiles = by_columns(self.field.size());
        for &pos in &tiles {
            if self.is_human && self.is_empty(pos) {
                self.click_if_covered(MoveKind::Open, pos);
            }
        }
        while self.game.outcome() == Outcome::Unfinished {
            if let Some(pos) = self.best_chord(&tiles) {
                self.chord(pos);
                continue;
            }
            let clears_3bv = |pos| self.is_empty(pos) || self.is_lone(pos);
            let first = tiles.iter().find(|&&pos| self.is_covered(pos) && clears_3bv(pos));
            self.click_if_covered(MoveKind::Open, *first.unwrap());
        }
        self.clicks
    }

    /// Returns the first of `tiles` where a chord gains most, unless every chord loses clicks.
    fn best_chord(&self, tiles: &[Pos]) -> Option<Pos> {
        let mut best = None;
        let mut best_gain = -1;
        for &pos in tiles {
            let is_number = !self.field.is_mine(pos) && !self.is_empty(pos);
            let is_allowed = !self.is_human || !self.is_covered(pos);
            if is_number && is_allowed && self.gain(pos) > best_gain {
                best = Some(pos);
                best_gain = self.gain(pos);
            }
        }
        best
    }

    /// Returns the 3BV that a chord at `pos` would clear, less the clicks that it would take.
    fn gain(&self, pos: Pos) -> isize {
        let mut covered: Vec<Pos> = self.field.size().neighbours(pos).chain([pos]).collect();
        covered.retain(|&tile| self.is_covered(tile));
        let lone_tiles = covered.iter().filter(|&&tile| self.is_lone(tile)).count();
        let openings: HashSet<Pos> =
            covered.iter().filter_map(|&tile| self.opening_of[tile]).collect();
        let flags = covered.iter().filter(|&&tile| self.field.is_mine(tile)).count();
        let clicks = usize::from(self.is_covered(pos)) + flags + 1;
        (lone_tiles + openings.len()) as isize - clicks as isize
    }

    fn chord(&mut self, pos: Pos) {
        self.click_if_covered(MoveKind::Open, pos);
        for neighbour in self.field.size().neighbours(pos) {
            if self.field.is_mine(neighbour) {
                self.click_if_covered(MoveKind::Flag, neighbour);
            }
        }
        self.game.play(&Move::new(MoveKind::Chord, pos));
        self.clicks += 1;
    }

    fn click_if_covered(&mut self, kind: MoveKind, pos: Pos) {
        if self.is_covered(pos) {
            assert!(self.game.play(&Move::new(kind, pos)));
            self.clicks += 1;
        }
    }

    fn is_covered(&self, pos: Pos) -> bool {
        self.game.tile(pos) == Tile::Covered
    }

    fn is_empty(&self, pos: Pos) -> bool {
        self.field.number(pos) == Some(0)
    }

    fn is_lone(&self, pos: Pos) -> bool {
        let touches_empty = self.field.size().neighbours(pos).any(|near| self.is_empty(near));
        !self.field.is_mine(pos) && !self.is_empty(pos) && !touches_empty
    }
}

/// Finds the fewest clicks that clear `field`, by a breadth-first search over every way to play.
fn fewest_clicks_by_brute_force(field: &Minefield) -> usize {
    let size = field.size();
    let mut moves = Vec::new();
    for pos in size.positions() {
        let kind = if field.is_mine(pos) { MoveKind::Flag } else { MoveKind::Open };
        moves.push(Move::new(kind, pos));
        moves.push(Move::new(MoveKind::Chord, pos));
    }
    let mut seen = HashSet::new();
    let mut games = vec![covered_game(field)];
    let mut clicks = 0;
    loop {
        clicks += 1;
        for game in std::mem::take(&mut games) {
            for step in &moves {
                let mut next = game.clone();
                next.play(step);
                if next.outcome() == Outcome::Won {
                    return clicks;
                }
                let tiles: Vec<u8> = size.positions().map(|pos| next.tile(pos) as u8).collect();
                if seen.insert(tiles) {
                    games.push(next);
                }
            }
        }
    }
}

/// Returns the length of the plan for `field`, after checking that each of its clicks does
/// something, and that the last one wins.
fn checked_plan_length(field: &Minefield) -> usize {
    let plan = Plan::of(field, &Cancel::default());
    let mut game = covered_game(field);
    for click in plan.clicks() {
        assert_eq!(game.outcome(), Outcome::Unfinished);
        assert!(game.play(click), "{click:?} does nothing");
    }
    assert_eq!(game.outcome(), Outcome::Won);
    plan.clicks().len()
}

/// The rows of a board with from `min_mines` to `max_mines` mines. A failing case is printed, and
/// rows are easier to read than a [`Minefield`].
fn board_rows(size: Size, min_mines: usize, max_mines: usize) -> impl Strategy<Value = String> {
    subsequence(Vec::from_iter(size.positions()), min_mines..=max_mines)
        .prop_map(move |mines| rows::write(&Minefield::with_mines(size, mines), None, '/'))
}

fn parse_field(text: &str) -> Minefield {
    rows::parse(text).unwrap().field
}

/// The rows of a board of up to 15x12, on which up to a quarter of the tiles are mines.
fn medium_board() -> impl Strategy<Value = String> {
    (2..=15_usize, 1..=12_usize).prop_flat_map(|(width, height)| {
        let size = Size::new(width, height);
        board_rows(size, 1, size.area().div_ceil(4))
    })
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(60))]

    #[test]
    fn zini_is_what_its_definition_gives_and_the_plan_is_never_longer(board in medium_board()) {
        let field = parse_field(&board);
        let BoardFigures { zini, human_zini, .. } = BoardFigures::of(&field);
        prop_assert_eq!(zini, ReferenceZini::new(&field, false).count_clicks());
        prop_assert_eq!(human_zini, ReferenceZini::new(&field, true).count_clicks());
        prop_assert!(checked_plan_length(&field) <= zini.min(human_zini));
    }
}

#[test]
fn on_small_boards_no_way_to_play_is_shorter_than_the_plan() {
    let boards = prop_oneof![board_rows(Size::new(4, 3), 2, 4), board_rows(Size::new(4, 4), 2, 4)];
    let clicks_saved = Cell::new(0);
    let result = TestRunner::new(ProptestConfig::with_cases(40)).run(&boards, |board| {
        let field = parse_field(&board);
        let length = checked_plan_length(&field);
        prop_assert_eq!(length, fewest_clicks_by_brute_force(&field));
        clicks_saved.set(clicks_saved.get() + field.stats().bbbv - length);
        Ok(())
    });
    result.unwrap();
    assert!(clicks_saved.get() > 10, "chords must matter on these boards");
}

#[test]
fn islands_are_groups_of_numbers_that_no_opening_uncovers() {
    let islands = |board| BoardFigures::of(&parse_field(board)).islands;
    assert_eq!(islands("*..../....."), 1);
    assert_eq!(islands(".*...*."), 2);
    assert_eq!(islands(".*./***/.*."), 4);
}

/// A game of four seconds in the RAWVF format. It clears two of the board's nine units of 3BV.
const RECORDING: &str = "\
Board:
*0000000
0*******
00000000
00000000
00000000
00000000
00000000
000000**
0.5 lc (8 56)
0.5 lr (8 56)
1 mv (-9 9)
1.5 rc (24 24)
1.5 rr (24 24)
2 rc (24 24)
2 rr (24 24)
2.1 rc (24 24)
2.1 lc (8 40)
2.2 lr (8 40)
2.3 rr (8 40)
2.4 rc (8 56)
2.4 rr (8 56)
4.5 lc (8 8)
4.5 lr (8 8)";

#[track_caller]
fn assert_close(found: Option<f64>, expected: f64) {
    assert!((found.unwrap() - expected).abs() < 1e-9, "{found:?} is not {expected}");
}

#[test]
fn a_game_gives_the_figures_of_its_clicks() {
    let stats = GameStats::of(&read_game(&Source::new("game", RECORDING)).unwrap());
    assert_eq!(stats.clicks, Clicks { left: 2, right: 4, double: 1 });
    assert_eq!(stats.effective, 3);
    assert_eq!(stats.cleared, 2);
    assert_close(stats.bbbv_per_second(), 0.5);
    assert_close(stats.correctness(), 3.0 / 7.0);
    assert_close(stats.throughput(), 2.0 / 3.0);
    assert_close(stats.rqp(), 10.0);
    assert_close(stats.path, f64::hypot(16.0, 32.0) + f64::hypot(16.0, 16.0) + 16.0 + 48.0);
    assert_close(stats.stnb(), 36.0 * f64::sqrt(2.0 / 9.0) / (f64::powf(4.0, 1.7) / 2.0));
}
