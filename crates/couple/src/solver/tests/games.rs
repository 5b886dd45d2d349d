//! Lets the tip and the computer play many games, and checks how they do.

use grid_core::{Dice, Outcome, Pos, Size};

use crate::rules::{Board, Cards, Knowledge, Level, Players, Seconds, SeenCard, Setup, UpCard};
use crate::solver::{choose_card, expected_attempts, find_tip};

#[derive(Clone, Copy, Debug, PartialEq)]
enum Side {
    /// This side always turns the card that the tip names.
    Tip,
    Computer(Level),
}

const PERFECT: Side = Side::Computer(Level::Perfect);
const NORMAL: Side = Side::Computer(Level::Normal);
const EASY: Side = Side::Computer(Level::Easy);

/// Plays a game of eight pairs to its end, with no preview.
fn play(sides: &[Side], seed: u64, starter: usize) -> Board {
    let players = Players::People(sides.len());
    let setup = Setup { starter, preview: Seconds::ZERO, ..Setup::new(players) };
    let mut board = Board::new(Cards::deal(Size::new(4, 4), seed), setup);
    let mut dice = Dice::new(!seed);
    while board.outcome() == Outcome::Unfinished {
        assert!(board.attempts < 500, "seed {seed} never ends");
        let side = sides[board.side_to_move];
        let knowledge = board.knowledge();
        if side == PERFECT {
            assert!(knowledge.passes_in_a_row <= 2);
        }
        let card = match side {
            Side::Tip => find_tip(&knowledge).unwrap().next_card(),
            Side::Computer(level) => choose_card(level, knowledge, &mut dice).unwrap().card,
        };
        assert!(board.flip(card));
    }
    board
}

fn mean_over_seeds(games: u64, figure: impl Fn(u64) -> f64) -> f64 {
    (0..games).map(figure).sum::<f64>() / games as f64
}

fn lead_of_first_side(board: &Board) -> f64 {
    board.scores()[0] as f64 - board.scores()[1] as f64
}

#[test]
fn perfect_beats_normal_which_beats_easy() {
    for sides in [[PERFECT, NORMAL], [NORMAL, EASY]] {
        let lead = mean_over_seeds(2000, |seed| {
            let starter = seed as usize % 2;
            lead_of_first_side(&play(&sides, seed, starter))
        });
        assert!(lead > 0.5, "{sides:?}: {lead}");
    }
}

#[test]
fn perfect_leads_a_greedy_perfect_memory_by_the_published_margin() {
    let lead =
        mean_over_seeds(40_000, |seed| lead_of_first_side(&play(&[PERFECT, Side::Tip], seed, 0)));
    assert!((lead - 1.07).abs() < 0.08, "{lead}");
}

#[test]
fn two_perfect_players_always_finish() {
    for seed in 0..500 {
        assert_eq!(play(&[PERFECT, PERFECT], seed, 0).cards_left(), 0);
    }
}

#[test]
fn following_the_tips_makes_no_lapse_and_needs_what_theory_says() {
    let attempts = mean_over_seeds(5000, |seed| {
        let board = play(&[Side::Tip], seed, 0);
        assert_eq!(board.lapses, 0);
        board.attempts as f64
    });
    assert!((attempts - expected_attempts(8)).abs() < 0.05, "{attempts}");
}

#[test]
fn easy_forgets_the_oldest_card_first() {
    let seen: Vec<SeenCard> = (0..4)
        .map(|x| SeenCard { pos: Pos::new(x, 0), number: x as u8 + 1, last_shown: x })
        .collect();
    for partner in &seen {
        let knowledge = Knowledge {
            up: Some(UpCard { number: partner.number, was_known: false }),
            seen: seen.clone(),
            unseen: (4..7).map(|x| Pos::new(x, 0)).collect(),
            passes_in_a_row: 0,
        };
        let is_always_found = (0..50).all(|seed| {
            let choice = choose_card(Level::Easy, knowledge.clone(), &mut Dice::new(seed));
            choice.unwrap().card == partner.pos
        });
        assert_eq!(is_always_found, partner.last_shown > 0, "{partner:?}");
    }
}
