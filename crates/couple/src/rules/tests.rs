use grid_core::Size;

use super::*;

fn played(game: &str, flips: &[usize]) -> Game {
    let mut game: Game = game.parse().unwrap();
    for &x in flips {
        assert!(game.play(&Flip(Pos::new(x, 0))));
    }
    game
}

#[test]
fn every_deal_holds_each_number_twice() {
    for size in
        Size::new(9, 7).positions().filter_map(|pos| check_size(Size::new(pos.x, pos.y)).ok())
    {
        for seed in 0..20 {
            let cards = Cards::deal(size, seed);
            let mut numbers: Vec<usize> =
                size.positions().map(|pos| cards.at(pos).into()).collect();
            numbers.sort();
            assert!(numbers.into_iter().eq((1..=size.area() / 2).flat_map(|number| [number; 2])));
            assert_eq!(cards.to_string().parse::<Cards>().unwrap(), cards);
        }
    }
}

#[test]
fn deals_are_evenly_spread() {
    let mut counts = std::collections::HashMap::new();
    for seed in 0..18_000 {
        *counts.entry(Cards::deal(Size::new(3, 2), seed).to_string()).or_insert(0.0) += 1.0;
    }
    assert_eq!(counts.len(), 90);
    let chi_squared: f64 = counts.values().map(|count: &f64| (count - 200.0).powi(2) / 200.0).sum();
    assert!(chi_squared < 136.0, "{chi_squared} is past the 99.9th percentile");
}

#[test]
fn a_lapse_is_a_mismatch_that_memory_could_have_avoided() {
    let lapse =
        |flips: &[usize]| played("1 2 3 4 1 2 3 4, preview 0", flips).mismatch.unwrap().lapse;
    assert_eq!(lapse(&[0, 1]), None);
    assert_eq!(lapse(&[0, 1, 2, 3]), None);
    assert_eq!(lapse(&[0, 1, 2, 4]), None, "only the second card's partner was known");
    assert_eq!(lapse(&[0, 1, 4, 2]), Some(Lapse::Partner(Pos::new(4, 0))));
    assert_eq!(lapse(&[0, 1, 2, 4, 3, 5]), Some(Lapse::Pair(Pos::new(0, 0))));
    assert_eq!(lapse(&[0, 1, 0, 2]), Some(Lapse::Card(Pos::new(0, 0))));
    assert_eq!(lapse(&[0, 1, 2, 1]), Some(Lapse::Card(Pos::new(1, 0))));
    assert_eq!(lapse(&[0, 4, 1, 2]), None, "a pair that is gone is not one to remember");
    assert_eq!(played("1 2 1 2, preview 2", &[0, 1]).lapses, 1, "the preview counts as shown");
}

#[test]
fn a_pair_earns_another_turn() {
    let duel = "1 2 3 4 1 2 3 4, preview 0, players 2";
    assert_eq!(played(duel, &[0, 4]).turn, 0);
    assert_eq!(played(duel, &[0, 1]).turn, 1);
    assert_eq!(played(duel, &[0, 4, 1, 5, 2, 3, 2, 6, 3, 7]).outcome(), Outcome::Drawn);
    assert_eq!(played(duel, &[0, 4, 1, 2, 1, 5, 2, 6, 3, 7]).outcome(), Outcome::Lost);
    assert_eq!(played(duel, &[]).redeal(0).turn, 1);
    assert_eq!(played(duel, &[]).redeal(0).redeal(0).turn, 0);
}

#[test]
fn knowledge_is_the_same_whatever_the_unseen_cards_are() {
    let knowledge = |cards: &str| played(&format!("{cards}, preview 0"), &[0, 1, 2]).knowledge();
    assert_eq!(knowledge("1 2 3 1 2 3 4 4"), knowledge("1 2 3 4 3 4 2 1"));
}

#[test]
fn a_seed_deals_the_same_in_every_release() {
    let deal = |size: &str, seed| Cards::deal(size.parse().unwrap(), seed).to_string();
    assert_eq!(deal("3x2", 7), "3 2 1/2 3 1");
    assert_eq!(deal("4x4", 20261225), "3 6 5 2/1 3 4 4/1 7 8 5/7 6 2 8");
    assert_eq!(
        deal("8x6", u64::MAX),
        "2 14 5 18 11 19 12 1/20 8 6 11 22 10 21 4/7 24 4 14 16 16 24 1/23 15 8 3 18 17 3 13/\
         6 5 2 20 12 23 17 13/10 19 9 15 7 21 22 9"
    );
}
