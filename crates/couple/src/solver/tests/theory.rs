//! Checks the recurrences against exhaustive search, and against tables made elsewhere.

use std::collections::HashMap;

use crate::solver::expected_attempts;
use crate::solver::opponent::ROUNDING_ERROR;
use crate::solver::theory::expected_leads;

/// Finds the value of perfect play by trying every card at every turn, with no formula.
///
/// A state says, for each pair that is left, how many of its cards have been shown. Its value is the
/// expected lead in a duel, or minus the expected attempts for a lone player.
struct Search {
    is_duel: bool,
    values: HashMap<Vec<u8>, f64>,
}

#[derive(Clone, Copy)]
struct TurnedCard {
    pair: usize,
    is_new: bool,
}

impl Search {
    fn new(is_duel: bool) -> Self {
        Self { is_duel, values: HashMap::new() }
    }

    fn value(&mut self, state: &[u8]) -> f64 {
        if state.is_empty() {
            return 0.0;
        }
        let mut state = state.to_vec();
        state.sort();
        if let Some(&value) = self.values.get(&state) {
            return value;
        }
        let value = self.value_of_best_card(&state, None);
        self.values.insert(state, value);
        value
    }

    /// Tries each known card and a new one, while the card `up` is up.
    fn value_of_best_card(&mut self, state: &[u8], up: Option<TurnedCard>) -> f64 {
        let mut best = f64::MIN;
        for (pair, &shown) in state.iter().enumerate() {
            let is_up = up.is_some_and(|up| up.pair == pair);
            if shown > u8::from(is_up) {
                best = best.max(self.value_after(state, up, TurnedCard { pair, is_new: false }));
            }
        }
        let unseen: u8 = state.iter().map(|shown| 2 - shown).sum();
        if unseen == 0 {
            return best;
        }
        let mut value_of_new_card = 0.0;
        for (pair, &shown) in state.iter().enumerate() {
            if shown < 2 {
                let chance = f64::from(2 - shown) / f64::from(unseen);
                let mut next = state.to_vec();
                next[pair] += 1;
                let value = self.value_after(&next, up, TurnedCard { pair, is_new: true });
                value_of_new_card += chance * value;
            }
        }
        best.max(value_of_new_card)
    }

    fn value_after(&mut self, state: &[u8], up: Option<TurnedCard>, card: TurnedCard) -> f64 {
        let Some(up) = up else { return self.value_of_best_card(state, Some(card)) };
        if up.pair == card.pair {
            let mut rest = state.to_vec();
            rest.remove(card.pair);
            let value = self.value(&rest);
            return if self.is_duel { value + 1.0 } else { value - 1.0 };
        }
        // Two known cards change nothing. A duel ends there, and a lone player never does it.
        if !up.is_new && !card.is_new {
            return if self.is_duel { 0.0 } else { f64::MIN };
        }
        let value = self.value(state);
        if self.is_duel { -value } else { value - 1.0 }
    }
}

#[track_caller]
fn assert_close(actual: f64, expected: f64) {
    assert!((actual - expected).abs() < 1e-9, "{actual} is not {expected}");
}

#[test]
fn the_recurrences_agree_with_exhaustive_search() {
    for pairs in 1..=6 {
        let mut state = vec![0; pairs];
        assert_close(expected_attempts(pairs), -Search::new(false).value(&state));
        for known in 0..=pairs {
            state[..known].fill(1);
            assert_close(expected_leads(pairs, known).best(), Search::new(true).value(&state));
        }
    }
    assert_eq!(format!("{:.3}", expected_attempts(8)), "12.393");
}

/// Reads the rows of a table, without its heading.
fn reference_rows(name: &str) -> Vec<Vec<String>> {
    let folder = std::env::var("REFERENCE_DATA").unwrap();
    let text = std::fs::read_to_string(format!("{folder}/memory/{name}")).unwrap();
    assert!(text.lines().count() > 10);
    text.lines().skip(1).map(|line| line.split('\t').map(str::to_owned).collect()).collect()
}

#[test]
#[ignore = "needs the tables in REFERENCE_DATA"]
fn the_recurrences_agree_with_the_reference_tables() {
    for row in reference_rows("solitaire.tsv") {
        assert_close(expected_attempts(row[0].parse().unwrap()), row[1].parse().unwrap());
    }
    for row in reference_rows("duel.tsv") {
        let leads = expected_leads(row[0].parse().unwrap(), row[1].parse().unwrap());
        assert_close(leads.best(), row[2].parse().unwrap());

        // The table names each best move by the number of new cards that it turns.
        let mut best_moves = Vec::new();
        for (name, lead) in [("0", leads.pass), ("1", leads.one_new), ("2", leads.two_new)] {
            if lead > leads.best() - ROUNDING_ERROR {
                best_moves.push(name);
            }
        }
        assert_eq!(best_moves.join(","), row[3], "{row:?}");
    }
}
