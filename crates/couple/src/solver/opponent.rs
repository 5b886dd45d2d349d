//! The computer's next card.

use grid_core::{Dice, Pos};

use super::theory::Leads;
use crate::rules::{Knowledge, Level};

/// Two perfect players could pass for ever.
const MOST_PASSES: usize = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Choice {
    pub(crate) card: Pos,
    /// Whether it is a known card, turned so as to reveal nothing.
    pub(crate) withholds: bool,
}

/// The card that a computer of this level turns next, if any is left.
pub(crate) fn choose(level: Level, mut knowledge: Knowledge, dice: &mut Dice) -> Option<Choice> {
    match level {
        Level::Easy => forget_all_but(3, &mut knowledge),
        Level::Normal => forget_all_but(7, &mut knowledge),
        Level::Perfect => {}
    }
    if let Some(tip) = knowledge.sure_match() {
        return Some(Choice { card: tip.card(), withholds: false });
    }
    let withholds = level == Level::Perfect && withholding_pays(&knowledge);
    let cards = match withholds {
        true => knowledge.seen.iter().map(|card| card.pos).collect(),
        false => knowledge.unseen,
    };
    cards.get(dice.below(cards.len())).map(|&card| Choice { card, withholds })
}

fn forget_all_but(latest: usize, knowledge: &mut Knowledge) {
    knowledge.seen.sort_by_key(|card| card.attempt);
    let forgotten = knowledge.seen.len().saturating_sub(latest);
    knowledge.unseen.extend(knowledge.seen.drain(..forgotten).map(|card| card.pos));
}

/// With no match in sight, whether a known card is better than a new one.
fn withholding_pays(knowledge: &Knowledge) -> bool {
    let Knowledge { up, seen, unseen, passes } = knowledge;
    let pairs = (seen.len() + unseen.len()).div_ceil(2);
    // A known pair can lie unclaimed only if the attempt under way was not begun by this player.
    if seen.is_empty() || seen.len() >= pairs {
        return false;
    }
    let [pass, one_new, two_new] = Leads::new(pairs).by_new_cards(pairs, seen.len());
    // Of equal moves the one that reveals more is taken, and rounding must not decide.
    let beats = |lead: Option<f64>, other: Option<f64>| lead > other.map(|other| other + 1e-12);
    match up {
        None => *passes < MOST_PASSES && beats(pass, one_new) && beats(pass, two_new),
        Some((_, had_been_shown)) => *had_been_shown || beats(one_new, two_new),
    }
}
