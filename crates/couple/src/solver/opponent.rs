//! The computer's next card.
//!
//! At every level the computer takes a match that it knows of. The easy and the normal level are
//! greedy players with a bounded memory: they remember only the cards that were shown last, and
//! otherwise turn any other card. The perfect level forgets nothing, and plays the optimal strategy
//! of Zwick and Paterson ("The Memory Game"). A new card helps the other side too, so that strategy
//! often *withholds*: it turns a known card on purpose, in order to reveal nothing.

use grid_core::{Dice, Pos};

use super::theory::expected_leads;
use super::tip::find_known_match;
use crate::rules::{Knowledge, Level};

/// The number of cards that the easy level remembers.
const EASY_MEMORY: usize = 3;
/// The number of cards that the normal level remembers.
const NORMAL_MEMORY: usize = 7;

/// Without this limit, two perfect players could pass for ever.
const MAX_PASSES_IN_A_ROW: usize = 2;

/// Two expected leads that differ by less than this are equal but for rounding.
pub(super) const ROUNDING_ERROR: f64 = 1e-12;

/// The card that the computer turns.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Choice {
    pub(crate) card: Pos,
    /// True if the card is a known one, which is turned in order to reveal nothing.
    pub(crate) is_withholding: bool,
}

/// Chooses the next card for a computer of this level. Returns `None` if no card is left.
pub(crate) fn choose_card(
    level: Level,
    mut knowledge: Knowledge,
    dice: &mut Dice,
) -> Option<Choice> {
    match level {
        Level::Easy => forget_older_cards(&mut knowledge, EASY_MEMORY),
        Level::Normal => forget_older_cards(&mut knowledge, NORMAL_MEMORY),
        Level::Perfect => {}
    }
    if let Some(tip) = find_known_match(&knowledge) {
        return Some(Choice { card: tip.next_card(), is_withholding: false });
    }
    let is_withholding = level == Level::Perfect && should_withhold(&knowledge);
    let candidates = if is_withholding {
        knowledge.seen.iter().map(|card| card.pos).collect()
    } else {
        knowledge.unseen
    };
    let card = *candidates.get(dice.below(candidates.len()))?;
    Some(Choice { card, is_withholding })
}

/// Keeps the `memory` cards that were shown last, and treats the others as unseen.
fn forget_older_cards(knowledge: &mut Knowledge, memory: usize) {
    knowledge.seen.sort_by_key(|card| card.last_shown);
    let forgotten_count = knowledge.seen.len().saturating_sub(memory);
    for card in knowledge.seen.drain(..forgotten_count) {
        knowledge.unseen.push(card.pos);
    }
}

/// Returns true if a known card is a better one to turn than a new one, when no match is known.
fn should_withhold(knowledge: &Knowledge) -> bool {
    let known = knowledge.seen.len();
    // The count is rounded up because the card that is up is in neither list.
    let pairs = (known + knowledge.unseen.len()).div_ceil(2);
    // With `pairs` cards known, a new card is sure to match. With more, the theory does not apply.
    // That happens only if someone else began the attempt and left a known pair lying.
    if known == 0 || known >= pairs {
        return false;
    }
    let leads = expected_leads(pairs, known);
    match knowledge.up {
        None => {
            knowledge.passes_in_a_row < MAX_PASSES_IN_A_ROW
                && is_better(leads.pass, leads.one_new)
                && is_better(leads.pass, leads.two_new)
        }
        // A known first card began a pass, so a known second card completes it.
        Some(up) if up.was_known => true,
        Some(_) => is_better(leads.one_new, leads.two_new),
    }
}

/// Returns true if `lead` is clearly the greater. A tie thus goes to the move that reveals more.
fn is_better(lead: f64, other: f64) -> bool {
    lead > other + ROUNDING_ERROR
}
