use std::collections::HashMap;

use grid_core::{Dice, Outcome, Rules, Size};

use super::theory::Leads;
use super::*;
use crate::rules::{Cards, Flip, Game, Level, Players, Setup};

fn lead(pairs: usize, known: usize) -> f64 {
    Leads::new(pairs).by_new_cards(pairs, known).into_iter().flatten().fold(f64::MIN, f64::max)
}

/// Tries every card at every turn, with no formula. A state says for each pair that is left how
/// many of its cards have been shown.
#[derive(Default)]
struct Search {
    duel: bool,
    values: HashMap<Vec<u8>, f64>,
}

impl Search {
    /// The lead in a duel. Alone, minus the attempts.
    fn value(&mut self, state: &[u8]) -> f64 {
        let mut state = state.to_vec();
        state.sort();
        if state.is_empty() {
            return 0.0;
        }
        if let Some(&value) = self.values.get(&state) {
            return value;
        }
        let value = self.turn_card(&state, None);
        self.values.insert(state, value);
        value
    }

    /// `first` is the pair of the card that is up, and whether that card was new.
    fn turn_card(&mut self, state: &[u8], first: Option<(usize, bool)>) -> f64 {
        let mut best = f64::MIN;
        for pair in 0..state.len() {
            if state[pair] > u8::from(first.is_some_and(|(up, _)| up == pair)) {
                best = best.max(self.after(state, first, pair, false));
            }
        }
        let unseen: u8 = state.iter().map(|shown| 2 - shown).sum();
        let mut mean = 0.0;
        for pair in (0..state.len()).filter(|&pair| state[pair] < 2) {
            let mut next = state.to_vec();
            next[pair] += 1;
            mean += f64::from(2 - state[pair]) / f64::from(unseen)
                * self.after(&next, first, pair, true);
        }
        if unseen > 0 { best.max(mean) } else { best }
    }

    fn after(&mut self, state: &[u8], first: Option<(usize, bool)>, pair: usize, new: bool) -> f64 {
        match first {
            None => self.turn_card(state, Some((pair, new))),
            Some((up, _)) if up == pair => {
                let rest = self.value(&[&state[..pair], &state[pair + 1..]].concat());
                if self.duel { rest + 1.0 } else { rest - 1.0 }
            }
            // Nothing has changed: a duel ends there, and alone it is a wasted attempt.
            Some((_, false)) if !new => {
                if self.duel {
                    0.0
                } else {
                    -1e9
                }
            }
            Some(_) if self.duel => -self.value(state),
            Some(_) => self.value(state) - 1.0,
        }
    }
}

#[test]
fn the_recurrences_agree_with_exhaustive_search() {
    for pairs in 1..=6 {
        let alone = -Search::default().value(&vec![0; pairs]);
        assert!((attempts_needed(pairs) - alone).abs() < 1e-9, "{pairs} pairs");
        for known in 0..=pairs {
            let state: Vec<u8> = (0..pairs).map(|pair| u8::from(pair < known)).collect();
            let searched = Search { duel: true, ..Search::default() }.value(&state);
            assert!((lead(pairs, known) - searched).abs() < 1e-9, "{pairs} pairs, {known} known");
        }
    }
    assert_eq!(format!("{:.3}", attempts_needed(8)), "12.393");
}

#[test]
#[ignore = "needs the tables in REFERENCE_DATA"]
fn the_recurrences_agree_with_the_reference_tables() {
    let rows = |name: &str| -> Vec<Vec<String>> {
        let folder = std::env::var("REFERENCE_DATA").unwrap();
        let text = std::fs::read_to_string(format!("{folder}/memory/{name}")).unwrap();
        assert!(text.lines().count() > 10);
        text.lines().skip(1).map(|line| line.split('\t').map(str::to_owned).collect()).collect()
    };
    let close = |value: f64, text: &str| (value - text.parse::<f64>().unwrap()).abs() < 1e-9;
    for row in rows("solitaire.tsv") {
        assert!(close(attempts_needed(row[0].parse().unwrap()), &row[1]), "{row:?}");
    }
    for row in rows("duel.tsv") {
        let (n, k) = (row[0].parse().unwrap(), row[1].parse().unwrap());
        assert!(close(lead(n, k), &row[2]), "{row:?}");
        let leads = Leads::new(n).by_new_cards(n, k);
        let best = (0..3).filter(|&new| leads[new].is_some_and(|value| value > lead(n, k) - 1e-12));
        assert_eq!(
            best.map(|new| new.to_string()).collect::<Vec<_>>().join(","),
            row[3],
            "{row:?}"
        );
    }
}

/// `None` is a perfect memory that always turns new cards, as the tip does.
fn play(players: Players, sides: [Option<Level>; 2], seed: u64, starter: usize) -> Game {
    let setup = Setup { starter, preview: "0".parse().unwrap(), ..Setup::usual(players) };
    let (mut game, mut dice) =
        (Game::new(Cards::deal(Size::new(4, 4), seed), setup), Dice::new(!seed));
    while game.outcome() == Outcome::Unfinished {
        let knowledge = game.knowledge();
        assert!(knowledge.passes <= 2 || sides[game.turn] != Some(Level::Perfect));
        assert!(game.attempts < 500, "seed {seed} never ends");
        let card = match sides[game.turn] {
            Some(level) => choose(level, knowledge, &mut dice).unwrap().card,
            None => knowledge.tip().unwrap().card(),
        };
        assert!(game.play(&Flip(card)));
    }
    game
}

fn mean(games: u64, figure: impl Fn(u64) -> f64) -> f64 {
    (0..games).map(figure).sum::<f64>() / games as f64
}

fn duel_lead(sides: [Option<Level>; 2], seed: u64, starter: usize) -> f64 {
    let [first, second, ..] = play(Players::People(2), sides, seed, starter).pairs;
    first as f64 - second as f64
}

#[test]
fn perfect_beats_normal_which_beats_easy() {
    for sides in [[Level::Perfect, Level::Normal], [Level::Normal, Level::Easy]] {
        let lead = mean(2000, |seed| duel_lead(sides.map(Some), seed, seed as usize % 2));
        assert!(lead > 0.5, "{sides:?}: {lead}");
    }
}

#[test]
fn perfect_leads_a_greedy_perfect_memory_by_the_published_margin() {
    let lead = mean(40_000, |seed| duel_lead([Some(Level::Perfect), None], seed, 0));
    assert!((lead - 1.07).abs() < 0.08, "{lead}");
}

#[test]
fn two_perfect_players_always_finish() {
    for seed in 0..500 {
        assert_eq!(play(Players::People(2), [Some(Level::Perfect); 2], seed, 0).cards_left(), 0);
    }
}

#[test]
fn following_the_tips_makes_no_lapse_and_needs_what_theory_says() {
    let attempts = mean(5000, |seed| {
        let game = play(Players::ONE, [None; 2], seed, 0);
        assert_eq!(game.lapses, 0);
        game.attempts as f64
    });
    assert!((attempts - attempts_needed(8)).abs() < 0.05, "{attempts}");
}

#[test]
fn easy_forgets_the_oldest_card_first() {
    let card = |x: usize| Sighting { pos: Pos::new(x, 0), number: x as u8 + 1, attempt: x };
    let always_finds = |x: usize| {
        let knowledge = Knowledge {
            up: Some((card(x).number, false)),
            seen: (0..4).map(card).collect(),
            unseen: (4..7).map(|x| Pos::new(x, 0)).collect(),
            passes: 0,
        };
        (0..50).all(|seed| {
            choose(Level::Easy, knowledge.clone(), &mut Dice::new(seed)).unwrap().card.x == x
        })
    };
    assert_eq!([0, 1, 2, 3].map(always_finds), [false, true, true, true]);
}
