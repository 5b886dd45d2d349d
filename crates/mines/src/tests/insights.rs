//! Tests of the insights, on scripted players whose delays are known.

use std::time::Duration;

use grid_core::{Action, Dice, Journal, Pos};

use super::parse_game;
use crate::insights::{Insights, TimedGame};
use crate::library::Indexed;
use crate::proof::Pattern;
use crate::review::{Need, PlayerModel};
use crate::rules::{Board, FieldSpec, FirstTileRule, Game, Minefield, Move, MoveKind, Tile};

/// A player who shares no code with the solver. Like a person, they prefer a near tile.
pub(super) struct ScriptedPlayer {
    /// How long they think when they need a pair of numbers.
    pub(super) millis_for_pair: u64,
    /// True if they flag the mines around a number and chord on it.
    pub(super) uses_flags: bool,
}

struct ScriptedGame {
    journal: Journal<Game>,
    dice: Dice,
    mines: Vec<Pos>,
    safe: Vec<Pos>,
    /// The time spent thinking since the last move.
    thought: u64,
}

impl ScriptedPlayer {
    /// Plays Expert until no number and no pair of numbers gives a tile.
    pub(super) fn play(&self, seed: u64) -> Journal<Game> {
        let start = FieldSpec::EXPERT.middle();
        let field = Minefield::random(FieldSpec::EXPERT, seed, start, FirstTileRule::Empty);
        let journal = Journal::new(Game::from_board(Board { field, start: None }));
        let dice = Dice::new(seed);
        let mut game = ScriptedGame { journal, dice, mines: vec![], safe: vec![], thought: 0 };
        game.click(MoveKind::Open, start);
        while !game.journal.is_over() {
            while game.use_single_numbers() {}
            if let Some(tile) = game.nearest_safe_tile() {
                game.open(tile, self.uses_flags);
            } else if game.use_a_pair() {
                game.thought += self.millis_for_pair;
            } else {
                break;
            }
        }
        game.journal
    }
}

impl ScriptedGame {
    fn last_tile(&self) -> Option<Pos> {
        self.journal.line().last().map(|step| step.pos)
    }

    fn distance_to(&self, pos: Pos) -> f64 {
        let last = self.last_tile().unwrap_or(pos);
        f64::hypot(pos.x.abs_diff(last.x) as f64, pos.y.abs_diff(last.y) as f64)
    }

    fn click(&mut self, kind: MoveKind, pos: Pos) {
        let millis = 150 + (60.0 * self.distance_to(pos)) as u64 + self.dice.below(100) as u64;
        let time = self.journal.time() + Duration::from_millis(millis + self.thought);
        self.thought = 0;
        assert!(self.journal.push(time, Action::Play(Move::new(kind, pos))));
    }

    /// Returns the tiles around a number that are not known, and how many of them are mines.
    fn unknown_around(&self, pos: Pos) -> Option<(Vec<Pos>, usize)> {
        let game = self.journal.state();
        let mut mines = usize::from(game.number(pos)?);
        let mut unknown = Vec::new();
        for near in game.size().neighbours(pos).filter(|&near| game.tile(near) != Tile::Open) {
            if self.mines.contains(&near) {
                mines -= 1;
            } else if !self.safe.contains(&near) {
                unknown.push(near);
            }
        }
        (!unknown.is_empty()).then_some((unknown, mines))
    }

    fn use_single_numbers(&mut self) -> bool {
        let known_before = self.mines.len() + self.safe.len();
        for pos in self.journal.state().size().positions() {
            match self.unknown_around(pos) {
                Some((tiles, 0)) => self.safe.extend(tiles),
                Some((tiles, mines)) if mines == tiles.len() => self.mines.extend(tiles),
                _ => {}
            }
        }
        self.mines.len() + self.safe.len() > known_before
    }

    fn use_a_pair(&mut self) -> bool {
        let positions = self.journal.state().size().positions();
        let numbers: Vec<_> = positions.filter_map(|pos| self.unknown_around(pos)).collect();
        let only_in = |one: &[Pos], other: &[Pos]| -> Vec<Pos> {
            one.iter().copied().filter(|pos| !other.contains(pos)).collect()
        };
        for (larger, larger_mines) in &numbers {
            for (smaller, smaller_mines) in &numbers {
                let mines = only_in(larger, smaller);
                let safe = only_in(smaller, larger);
                if *larger_mines == smaller_mines + mines.len() && mines.len() + safe.len() > 0 {
                    self.mines.extend(mines);
                    self.safe.extend(safe);
                    return true;
                }
            }
        }
        false
    }

    fn nearest_safe_tile(&mut self) -> Option<Pos> {
        let game = self.journal.state();
        self.safe.retain(|&pos| game.tile(pos) != Tile::Open);
        self.safe.iter().copied().min_by_key(|&pos| (self.distance_to(pos) * 100.0) as u64)
    }

    fn open(&mut self, tile: Pos, uses_flags: bool) {
        let game = self.journal.state().clone();
        let around = |pos| game.size().neighbours(pos);
        let has_all_mines = |&number: &Pos| {
            let known = around(number).filter(|near| self.mines.contains(near)).count();
            game.number(number) == Some(known as u8)
        };
        let Some(number) = around(tile).find(has_all_mines).filter(|_| uses_flags) else {
            self.click(MoveKind::Open, tile);
            return;
        };
        for near in around(number) {
            if self.mines.contains(&near) && game.tile(near) == Tile::Covered {
                self.click(MoveKind::Flag, near);
            }
        }
        self.click(MoveKind::Chord, number);
    }
}

pub(super) fn insights_of(player: &ScriptedPlayer, games: u64) -> Insights {
    let games: Vec<TimedGame> = (0..games).map(|seed| TimedGame::of(&player.play(seed))).collect();
    Insights::of(&games.iter().collect::<Vec<_>>())
}

/// Lists the extra seconds of the patterns of two numbers. The two commonest must have a figure.
fn extra_seconds_of_pairs(insights: &Insights) -> Vec<f64> {
    let extra = |pattern: Pattern| insights.patterns[pattern as usize].extra_seconds;
    let mut figures = vec![extra(Pattern::OneOne).unwrap(), extra(Pattern::OneTwo).unwrap()];
    figures.extend(
        [Pattern::Hole, Pattern::OneTwoOne, Pattern::OneTwoTwoOne].into_iter().filter_map(extra),
    );
    figures
}

#[test]
fn a_player_who_is_slowed_only_by_distance_has_no_slow_pattern() {
    for uses_flags in [false, true] {
        let insights = insights_of(&ScriptedPlayer { millis_for_pair: 0, uses_flags }, 60);
        let figures = extra_seconds_of_pairs(&insights);
        println!("{figures:?}");
        assert!(figures.iter().all(|extra| extra.abs() <= 0.1), "{figures:?}");
        assert!(insights.advice().is_empty());
        assert!(insights.travel_seconds_per_game.unwrap() > 1.0);
    }
}

#[test]
fn a_wait_at_each_pair_of_numbers_is_found() {
    for uses_flags in [false, true] {
        let insights = insights_of(&ScriptedPlayer { millis_for_pair: 600, uses_flags }, 60);
        let figures = extra_seconds_of_pairs(&insights);
        println!("{figures:?}");
        assert!(figures.iter().all(|extra| (0.4..=0.8).contains(extra)), "{figures:?}");
        let costs: Vec<f64> = insights.advice().iter().map(|found| found.cost()).collect();
        assert!(costs.len() == 3 && costs.is_sorted_by(|one, other| one >= other), "{costs:?}");
    }
}

#[test]
fn too_few_games_give_no_figure_and_no_advice() {
    let insights = insights_of(&ScriptedPlayer { millis_for_pair: 600, uses_flags: false }, 4);
    assert!(insights.patterns.iter().any(|found| found.seen > 10));
    assert!(insights.patterns.iter().all(|found| found.extra_seconds.is_none()));
    assert!(insights.advice().is_empty() && insights.travel_seconds_per_game.is_none());
}

#[test]
fn the_index_holds_a_game_exactly() {
    let player = ScriptedPlayer { millis_for_pair: 600, uses_flags: true };
    for game in [player.play(1), played(WALL_OF_1_2_1, &["open 0,0"])] {
        let game = TimedGame::of(&game);
        assert_eq!(TimedGame::from_line(&game.to_line()), Some(game));
    }
}

/// The open row shows 1 1 2 1 1, and only pairs of numbers say which tiles above it are mines.
const WALL_OF_1_2_1: &str = ".*.*./...../..o..";

fn played(board: &str, moves: &[&str]) -> Journal<Game> {
    let mut game = Journal::new(parse_game(board));
    for (index, step) in moves.iter().enumerate() {
        let time = Duration::from_secs(index as u64 + 1);
        assert!(game.push(time, Action::Play(step.parse().unwrap())), "{step}");
    }
    game
}

fn needs(board: &str, moves: &[&str]) -> Vec<Need> {
    let game = played(board, moves);
    let mut player = PlayerModel::new(game.start());
    game.line().iter().map(|step| player.play(step)).collect()
}

#[test]
fn a_pattern_is_credited_once_to_the_first_move_that_depends_on_it() {
    let one_number = Need::Pattern(Pattern::OneNumber);
    let flagged = needs(WALL_OF_1_2_1, &["flag 1,0", "flag 3,0", "chord 2,1", "open 0,0"]);
    assert_eq!(flagged, [Need::Pattern(Pattern::OneTwoOne), one_number, one_number, one_number]);
    let flagless = needs(WALL_OF_1_2_1, &["open 2,0", "open 0,0", "open 4,0"]);
    assert_eq!(flagless, [Need::Pattern(Pattern::OneOne), one_number, one_number]);
    assert_eq!(needs("o..*/....", &["open 3,1"]), [Need::Guess { missed: None }]);
}

#[test]
fn games_that_a_missed_pattern_lost_are_advice_too() {
    let game = TimedGame::of(&played(WALL_OF_1_2_1, &["open 1,0"]));
    let insights = Insights::of(&[&game; 5]);
    let [found] = insights.advice()[..] else { panic!("there is not exactly one") };
    assert_eq!((found.pattern, found.missed, found.losses), (Pattern::OneTwoOne, 5, 5));
}

#[test]
fn a_game_with_help_does_not_count() {
    let mut game = played(WALL_OF_1_2_1, &["open 2,0"]);
    game.push(game.time(), Action::Aid);
    assert_eq!(Insights::of(&[&TimedGame::of(&game)]).games, 0);
}
