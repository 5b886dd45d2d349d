//! The mathematics of perfect memory, with `n` pairs left and `k` different cards known.

/// The attempts that a lone perfect memory needs on average with no preview
/// (Velleman and Warrington, "What to Expect in a Game of Memory").
pub(crate) fn attempts_needed(pairs: usize) -> f64 {
    let needed = tabulate(pairs, |needed, n, k| {
        let Chances { first_known, second_lucky, second_known, second_new } = Chances::of(n, k);
        1.0 + first_known * needed[n - 1][k.saturating_sub(1)]
            + second_lucky * needed[n - 1][k]
            + second_known * (1.0 + needed[n - 1][k])
            + second_new * needed[n][k + 2]
    });
    needed[pairs][0]
}

/// The expected lead of the side to move in a duel (Zwick and Paterson, "The Memory Game").
pub(super) struct Leads(Vec<Vec<f64>>);

impl Leads {
    pub(super) fn new(pairs: usize) -> Self {
        Self(tabulate(pairs, |lead, n, k| {
            leads(lead, n, k).into_iter().flatten().fold(f64::MIN, f64::max)
        }))
    }

    /// The lead from turning 0, 1 or 2 new cards, where that can be done.
    pub(super) fn by_new_cards(&self, n: usize, k: usize) -> [Option<f64>; 3] {
        leads(&self.0, n, k)
    }
}

fn leads(lead: &[Vec<f64>], n: usize, k: usize) -> [Option<f64>; 3] {
    let Chances { first_known, second_lucky, second_known, second_new } = Chances::of(n, k);
    let matches = first_known * (1.0 + lead[n - 1][k.saturating_sub(1)]);
    let one_new = matches - (1.0 - first_known) * lead[n][k + 1];
    let two_new = matches + (second_lucky - second_known) * (1.0 + lead[n - 1][k])
        - second_new * lead[n][k + 2];
    [(k >= 2).then_some(0.0), (k >= 1).then_some(one_new), Some(two_new)]
}

/// The ways in which turning new cards can go. They add up to 1.
struct Chances {
    /// The first matches a known card.
    first_known: f64,
    /// It does not, and the second matches the first.
    second_lucky: f64,
    /// It does not, and the second matches a known card.
    second_known: f64,
    /// Neither matches anything.
    second_new: f64,
}

impl Chances {
    fn of(n: usize, k: usize) -> Self {
        let (unknown, known) = ((2 * n - k) as f64, k as f64);
        let first_known = known / unknown;
        let each_second = (1.0 - first_known) / (unknown - 1.0).max(1.0);
        Self {
            first_known,
            second_lucky: each_second,
            second_known: each_second * known,
            second_new: each_second * (unknown - 2.0 - known),
        }
    }
}

/// Fills `table[n][k]` in an order that has fewer pairs and more known cards ready.
fn tabulate(pairs: usize, value: impl Fn(&[Vec<f64>], usize, usize) -> f64) -> Vec<Vec<f64>> {
    let mut table = vec![vec![0.0; pairs + 3]; pairs + 1];
    for n in 1..=pairs {
        for k in (0..=n).rev() {
            table[n][k] = value(&table, n, k);
        }
    }
    table
}
