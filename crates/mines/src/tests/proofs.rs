//! Tests of tips. Every argument that they come across is verified by `checker`.

use std::cell::Cell;

use grid_core::{Dice, Grid, Lang, Pos, Size, width};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::subsequence;
use proptest::test_runner::TestRunner;

use super::checker::Checker;
use super::{
    all_layouts, mines_around, odds_of, parse_position, partly_open, random_field, small_position,
};
use crate::proof::{Goal, GuessKind, Pattern, Reason, Tip};
use crate::rules::{FieldSpec, FirstTileRule, Minefield};
use crate::solver::{Knowledge, Position, Solver, TileState};
use crate::text::tips;

/// The sentence of a step must be narrower than this, to fit under the board.
const SENTENCE_WIDTH_LIMIT: usize = 140;

/// Returns the tip for a position, after checking its argument and its sentences.
fn checked_tip(position: &Position, flags: &[Pos], goal: Goal) -> Option<Tip> {
    let odds = odds_of(position);
    let tip = Tip::simplest(&mut Solver::default(), position, &odds, flags, goal, Pos::default())?;
    let known_mines: Vec<Pos> = odds.mine_tiles().filter(|pos| flags.contains(pos)).collect();
    Checker { position, known_mines: &known_mines }.check(&tip);

    let has_safe_tile = odds.safe_tiles().count() > 0;
    let has_new_mine = odds.mine_tiles().count() > known_mines.len();
    let can_meet_goal = has_safe_tile || (goal == Goal::AnyTile && has_new_mine);
    assert_eq!(matches!(tip.reason, Reason::Guess { .. }), !can_meet_goal);
    assert!(goal == Goal::AnyTile || !tip.is_mine);

    if let Reason::Proof(proof) = &tip.reason {
        for index in 0..proof.steps.len() {
            for lang in [Lang::Ko, Lang::En] {
                assert!(width(&tips::step(lang, &proof.steps, index)) < SENTENCE_WIDTH_LIMIT);
            }
        }
    }
    Some(tip)
}

/// Returns the checked tip for a position whose lines are joined by `/`.
fn tip_for(text: &str, flags: &[Pos], goal: Goal) -> Tip {
    checked_tip(&parse_position(text), flags, goal).unwrap()
}

#[test]
fn each_pattern_gets_its_longest_name() {
    let cases = [
        ("4x2 1/01../01..", Pattern::Counting),
        ("4x2 2/11../....", Pattern::OneOne),
        ("4x2 3/13../....", Pattern::OneTwo),
        ("3x2 2/121/...", Pattern::OneTwoOne),
        ("4x2 2/1221/....", Pattern::OneTwoTwoOne),
        ("4x2 1/1.../....", Pattern::Counting),
        ("3x1 1/0..", Pattern::OneNumber),
    ];
    for (text, pattern) in cases {
        assert_eq!(tip_for(text, &[], Goal::AnyTile).pattern(), Some(pattern), "{text}");
    }
    assert_eq!(tip_for("3x2 2/121/...", &[], Goal::SafeTile).pattern(), Some(Pattern::OneTwoOne));
}

#[test]
fn a_reduced_pattern_is_named_as_one() {
    let tip = tip_for("3x3 3/1.1/232/...", &[Pos::new(1, 0)], Goal::AnyTile);
    assert_eq!(
        tips::heading(Lang::En, &tip, tips::THIS_TILE),
        "1-2-1, reduced: this tile is a mine."
    );
}

#[test]
fn any_tile_is_proved_or_shown_to_be_either() {
    let mut dice = Dice::new(1);
    let mut positions: Vec<Position> = (0..300).map(|_| small_position(&mut dice)).collect();
    for percent_open in [10, 40, 70, 90] {
        let field = random_field(&mut dice, Size::new(9, 9), 16);
        positions.push(partly_open(&mut dice, &field, percent_open));
    }
    for position in &positions {
        let odds = odds_of(position);
        // Some mines are flagged, so that a flag is sometimes the tile that is asked about.
        let flags: Vec<Pos> = odds.mine_tiles().step_by(2).collect();
        for (tile, &risk) in odds.risks.iter() {
            let tip = Tip::about(&mut Solver::default(), position, &odds, &flags, tile);
            assert_eq!(tip.is_some(), risk.is_some());
            let Some(tip) = tip else { continue };
            assert_eq!((tip.pos, tip.is_mine), (tile, risk == Some(1.0)));
            let is_certain = risk == Some(0.0) || risk == Some(1.0);
            assert_eq!(matches!(tip.reason, Reason::Either { .. }), !is_certain);
            let known_mines: Vec<Pos> = flags.iter().copied().filter(|&pos| pos != tile).collect();
            Checker { position, known_mines: &known_mines }.check(&tip);
        }
    }
}

#[test]
fn two_layouts_differ_only_where_they_must() {
    let position = parse_position("7x3 4/1.....1/......./.......");
    let tile = Pos::new(1, 0);
    let tip = Tip::about(&mut Solver::default(), &position, &odds_of(&position), &[], tile);
    let Reason::Either { layouts: Some(layouts), .. } = tip.unwrap().reason else { panic!() };
    let (only_if_mine, only_if_safe) = layouts.differences();
    assert_eq!((only_if_mine, only_if_safe.len()), (vec![tile], 1));
}

#[test]
fn a_wrong_flag_comes_first() {
    let flag = Pos::new(2, 1);
    let tip = tip_for("4x2 2/11../....", &[flag], Goal::AnyTile);
    assert_eq!(tip.pos, flag);
    assert!(tip.is_wrong_flag);
}

#[test]
fn a_doubtful_flag_is_not_trusted() {
    let tip = tip_for("3x2 1/01./01.", &[Pos::new(2, 0)], Goal::AnyTile);
    assert!(matches!(tip.reason, Reason::Guess { risk: 0.5, .. }));
}

#[test]
fn only_a_true_coin_toss_is_called_one() {
    let is_coin_toss = |text| {
        let tip = tip_for(text, &[], Goal::SafeTile);
        matches!(tip.reason, Reason::Guess { kind: GuessKind::CoinToss(_), .. })
    };
    assert!(is_coin_toss("3x2 1/01./01."));
    // The tiles beside the 1 are at 50% too, but the last tile can tell them apart.
    assert!(!is_coin_toss("5x1 2/.1..."));
}

#[test]
fn after_a_poor_start_the_tip_is_another_corner_and_says_why() {
    let tip_after_a_one_at = |start: Pos| {
        let mut rows = vec![".".repeat(16); 16];
        rows[start.y].replace_range(start.x..=start.x, "1");
        tip_for(&format!("16x16 40/{}", rows.join("/")), &[], Goal::SafeTile)
    };
    let tip = tip_after_a_one_at(Pos::new(0, 0));
    assert_eq!(Size::new(16, 16).neighbours(tip.pos).count(), 3);
    let as_safe_as_any = GuessKind::FarCorner { lower_risk: None };
    assert!(matches!(tip.reason, Reason::Guess { kind, .. } if kind == as_safe_as_any));

    // Each tile around this 1 has a risk of an eighth, and yet a corner is better.
    let tip = tip_after_a_one_at(Pos::new(5, 5));
    let Reason::Guess { kind: GuessKind::FarCorner { lower_risk: Some(lower) }, .. } = tip.reason
    else {
        panic!("{tip:?}");
    };
    assert!((lower - 0.125).abs() < 1e-9);
}

#[test]
fn a_riskier_guess_names_the_safer_tile_with_chances_that_brute_force_confirms() {
    let mut dice = Dice::new(5);
    let mut checked = 0;
    while checked < 10 {
        let position = small_position(&mut dice);
        let Some(tip) = checked_tip(&position, &[], Goal::SafeTile) else { continue };
        let Reason::Guess { risk, kind: GuessKind::MoreInformative(safer) } = tip.reason else {
            continue;
        };
        assert!(safer.risk < risk);
        assert_eq!(odds_of(&position).risks[safer.pos], Some(safer.risk));
        let Some(progress) = safer.progress else { continue };
        assert!((progress.after_best - chance_of_progress(&position, tip.pos)).abs() < 1e-9);
        assert!((progress.after_safer - chance_of_progress(&position, safer.pos)).abs() < 1e-9);
        checked += 1;
    }
}

/// Opens `guess` in each layout where it is safe, and returns the share that then need no guess.
fn chance_of_progress(position: &Position, guess: Pos) -> f64 {
    let size = position.numbers.size();
    let mut layouts = all_layouts(position);
    layouts.retain(|layout| layout >> size.index(guess) & 1 == 0);
    let has_progress = |&&layout: &&u32| {
        let mut next = position.clone();
        next.numbers[guess] = Some(mines_around(size, layout, guess));
        odds_of(&next).safe_tiles().next().is_some() || all_layouts(&next).len() == 1
    };
    layouts.iter().filter(has_progress).count() as f64 / layouts.len() as f64
}

/// A position, with flags that may be wrong.
#[derive(Debug)]
struct FlaggedPosition {
    position: Position,
    flags: Vec<Pos>,
}

/// A position of up to 20 tiles, in which about one covered tile in eight has a flag.
fn small_flagged_position() -> impl Strategy<Value = FlaggedPosition> {
    (2..=5_usize, 1..=4_usize, 0.1..0.6).prop_flat_map(|(width, height, open_share)| {
        let size = Size::new(width, height);
        let mines = subsequence(Vec::from_iter(size.positions()), 1..=size.area().div_ceil(3));
        let is_open = vec(prop::bool::weighted(open_share), size.area());
        let is_flagged = vec(prop::bool::weighted(1.0 / 8.0), size.area());
        (mines, is_open, is_flagged).prop_map(move |(mines, is_open, is_flagged)| {
            let field = Minefield::with_mines(size, mines.iter().copied());
            let number_shown =
                |pos| if is_open[size.index(pos)] { field.number(pos) } else { None };
            let numbers = Grid::from_fn(size, number_shown);
            let has_flag = |&pos: &Pos| numbers[pos].is_none() && is_flagged[size.index(pos)];
            let flags = size.positions().filter(has_flag).collect();
            FlaggedPosition { position: Position { numbers, mines: mines.len() }, flags }
        })
    })
}

#[test]
fn every_step_follows_in_small_positions() {
    let wrong_flags = Cell::new(0);
    let mut runner = TestRunner::new(ProptestConfig::with_cases(2000));
    let result = runner.run(&small_flagged_position(), |FlaggedPosition { position, flags }| {
        let tip = checked_tip(&position, &flags, Goal::of_player(&flags));
        if tip.is_some_and(|tip| tip.is_wrong_flag) {
            wrong_flags.set(wrong_flags.get() + 1);
        }
        Ok(())
    });
    result.unwrap();
    assert!(wrong_flags.get() > 50, "too few cases had a wrong flag");
}

/// A position in which some tile is certain, although no single number shows that.
struct HardPosition {
    position: Position,
    known_mines: Vec<Pos>,
    /// True if no pair of numbers shows it either.
    is_stall: bool,
}

/// Has the solver play an Expert game until it wins or loses, and lists the hard positions.
fn hard_positions_of_game(seed: u64) -> Vec<HardPosition> {
    let FieldSpec { size, mines } = FieldSpec::EXPERT;
    let start = Pos::new(3, 3);
    let field = Minefield::random(FieldSpec::EXPERT, seed, start, FirstTileRule::Empty);
    let mut solver = Solver::default();
    let mut knowledge = Knowledge::new(&Position::covered(size, mines));
    knowledge.mark_safe(knowledge.id(start));
    let mut found = Vec::new();
    loop {
        while let Some(tile) = knowledge.safe_tile() {
            let Some(number) = field.number(knowledge.pos(tile)) else { return found };
            knowledge.open(tile, number);
        }
        if knowledge.deduce_from_one().unwrap() {
            continue;
        }
        let before = knowledge.clone();
        if knowledge.deduce_from_two() {
            found.push(hard_position(&field, &before, false));
            continue;
        }
        let odds = solver.odds(&mut knowledge).unwrap();
        if odds.exact && knowledge.unknown_count < before.unknown_count {
            found.push(hard_position(&field, &before, true));
            continue;
        }
        let Some(guess) = solver.best_tile(&mut knowledge).unwrap() else { return found };
        knowledge.mark_safe(knowledge.id(guess));
    }
}

fn hard_position(field: &Minefield, knowledge: &Knowledge, is_stall: bool) -> HardPosition {
    let FieldSpec { size, mines } = field.spec();
    let mut position = Position::covered(size, mines);
    let mut known_mines = Vec::new();
    for pos in size.positions() {
        match knowledge.state(knowledge.id(pos)) {
            TileState::Open => position.numbers[pos] = field.number(pos),
            TileState::Mine => known_mines.push(pos),
            _ => {}
        }
    }
    HardPosition { position, known_mines, is_stall }
}

#[test]
fn every_step_follows_in_expert_games_and_most_stalls_get_a_short_proof() {
    const GAMES: u64 = 120;
    // Positions that a pair solves are so common that the first few games give enough of them.
    const GAMES_WITH_PAIRS: u64 = 20;
    const MAX_STEPS_OF_SHORT_PROOF: usize = 8;

    let mut stalls = 0;
    let mut short_proofs = 0;
    let mut case_proofs = 0;
    for seed in 0..GAMES {
        for HardPosition { position, known_mines, is_stall } in hard_positions_of_game(seed) {
            if !is_stall && seed >= GAMES_WITH_PAIRS {
                continue;
            }
            // Both a player who places no flags and one who places them all ask for a tip.
            checked_tip(&position, &[], Goal::SafeTile);
            let tip = checked_tip(&position, &known_mines, Goal::AnyTile).unwrap();
            if !is_stall {
                continue;
            }
            stalls += 1;
            match tip.reason {
                Reason::Proof(proof) if proof.steps.len() <= MAX_STEPS_OF_SHORT_PROOF => {
                    short_proofs += 1;
                }
                Reason::CaseProof(_) => case_proofs += 1,
                _ => {}
            }
        }
    }
    assert!(stalls > 50, "only {stalls} stalls");
    assert!(case_proofs > 0, "no argument by cases was checked");
    assert!(short_proofs * 5 >= stalls * 4, "only {short_proofs} of {stalls} proofs are short");
}
