//! What players with a perfect memory can expect, alone and in a duel.
//!
//! Both figures come from dynamic programming. The places of the cards do not matter, so a position
//! is just two numbers: `n` pairs are left, and `k` cards are known, no two of which match. The
//! value of a position is an average over what new cards may show, and each outcome leads to a
//! position with fewer pairs or with more known cards. A table that is filled with `n` rising and
//! `k` falling therefore always has the values that it needs.
//!
//! The recurrence for a lone player is from Velleman and Warrington, "What to Expect in a Game of
//! Memory". The one for a duel is from Zwick and Paterson, "The Memory Game".

/// The expected lead of a move that cannot be made. It is worse than any other.
const IMPOSSIBLE: f64 = f64::NEG_INFINITY;

/// Returns the average number of attempts that a lone perfect memory needs, with no preview.
pub(crate) fn expected_attempts(pairs: usize) -> f64 {
    let mut attempts = zeroed_table(pairs);
    for n in 1..=pairs {
        for k in (0..=n).rev() {
            let chances = Chances::new(n, k);
            // If the second card matches a known one, taking that pair costs one more attempt.
            attempts[n][k] = 1.0
                + chances.first_matches_known * attempts[n - 1][k.saturating_sub(1)]
                + chances.second_matches_first * attempts[n - 1][k]
                + chances.second_matches_known * (1.0 + attempts[n - 1][k])
                + chances.no_match * attempts[n][k + 2];
        }
    }
    attempts[pairs][0]
}

/// For each way to play a turn in a duel, how many more of the remaining pairs the side to move can
/// expect to take than the other side.
pub(super) struct Leads {
    /// The lead from turning two known cards.
    pub(super) pass: f64,
    /// The lead from turning a new card, and then a known one.
    pub(super) one_new: f64,
    /// The lead from turning a new card, and then another new one unless its partner is known.
    pub(super) two_new: f64,
}

/// Returns the leads in a duel of perfect players, with `pairs` left and `known` cards known.
pub(super) fn expected_leads(pairs: usize, known: usize) -> Leads {
    let mut best_lead = zeroed_table(pairs);
    for n in 1..=pairs {
        for k in (0..=n).rev() {
            best_lead[n][k] = Leads::new(n, k, &best_lead).best();
        }
    }
    Leads::new(pairs, known, &best_lead)
}

impl Leads {
    /// Works out the leads for `n` pairs and `k` known cards, from the `best_lead` of each later
    /// position. A lead is subtracted wherever the turn goes to the other side.
    fn new(n: usize, k: usize, best_lead: &[Vec<f64>]) -> Self {
        let chances = Chances::new(n, k);
        let from_first_match =
            chances.first_matches_known * (1.0 + best_lead[n - 1][k.saturating_sub(1)]);
        let one_new = from_first_match - (1.0 - chances.first_matches_known) * best_lead[n][k + 1];

        // If the second card matches a known one, it is the other side that takes the pair.
        let from_second_match = (chances.second_matches_first - chances.second_matches_known)
            * (1.0 + best_lead[n - 1][k]);
        let two_new = from_first_match + from_second_match - chances.no_match * best_lead[n][k + 2];

        Self {
            // If a pass is best then the other side passes too, and nobody gains.
            pass: if k >= 2 { 0.0 } else { IMPOSSIBLE },
            one_new: if k >= 1 { one_new } else { IMPOSSIBLE },
            two_new,
        }
    }

    pub(super) fn best(&self) -> f64 {
        self.pass.max(self.one_new).max(self.two_new)
    }
}

/// The chances of the four ways in which turning new cards can go. They add up to 1.
struct Chances {
    /// The first new card matches a known card, so no second new card is needed.
    first_matches_known: f64,
    /// The first new card matches nothing known, and the second is its partner.
    second_matches_first: f64,
    /// The first new card matches nothing known, and the second matches a known card.
    second_matches_known: f64,
    /// Neither new card matches anything.
    no_match: f64,
}

impl Chances {
    /// Works out the chances for `n` pairs and `k` known cards.
    fn new(n: usize, k: usize) -> Self {
        let known = k as f64;
        let unseen = (2 * n - k) as f64;
        let first_matches_known = known / unseen;
        // This is the chance that a second new card is turned and is one particular card. The
        // `max` avoids 0/0 when only one card is unseen.
        let each_second_card = (1.0 - first_matches_known) / (unseen - 1.0).max(1.0);
        Self {
            first_matches_known,
            second_matches_first: each_second_card,
            second_matches_known: each_second_card * known,
            no_match: each_second_card * (unseen - 2.0 - known),
        }
    }
}

/// Makes a table to be indexed by `[n][k]`. The recurrences read up to `k + 2`, where the chance is
/// zero, so each row has two spare cells.
fn zeroed_table(pairs: usize) -> Vec<Vec<f64>> {
    vec![vec![0.0; pairs + 3]; pairs + 1]
}
