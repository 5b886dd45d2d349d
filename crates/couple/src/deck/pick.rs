//! Picks the pairs for one game, so that each card has exactly one partner.
//!
//! A deck may have both `dog,개` and `dog,강아지`, or `크다,big` and `넓다,"big, wide"`. If such pairs
//! were dealt together, the player could be refused a match that is right. So the choice is greedy:
//! whenever a pair is picked, its faces and all the faces that the deck matches with them are
//! blocked, and a later pair with a blocked face is passed over.

use std::collections::HashSet;

use super::Pair;

/// Picks up to `count` pairs of `deck`, trying them in the order of the indices in `order`.
pub(crate) fn pick_pairs(deck: &[Pair], order: &[usize], count: usize) -> Vec<Pair> {
    // The whole deck is searched for each pair that is picked, and hashes make that far quicker.
    let hashes: Vec<[u32; 2]> =
        deck.iter().map(|[front, back]| [hash_key(front), hash_key(back)]).collect();
    let mut picked = Vec::new();
    let mut blocked = BlockedKeys::default();
    for &index in order {
        if picked.len() == count {
            break;
        }
        let keys = keys_of(&deck[index]);
        if keys.iter().any(|key| blocked.contains(key)) {
            continue;
        }
        picked.push(deck[index].clone());

        // Block every pair that shares a face with this one, which includes the pair itself.
        for (other_pair, other_hashes) in deck.iter().zip(&hashes) {
            if !overlap(&hashes[index], other_hashes) {
                continue;
            }
            let other_keys = keys_of(other_pair);
            if overlap(&keys, &other_keys) {
                for key in other_keys {
                    blocked.insert(key);
                }
            }
        }
    }
    picked
}

/// Returns true if `a` and `b` have an item in common.
fn overlap<T: PartialEq>(a: &[T; 2], b: &[T; 2]) -> bool {
    a.contains(&b[0]) || a.contains(&b[1])
}

/// Returns the keys by which a pair's faces are compared. A key is a face without the differences
/// that a reader ignores.
fn keys_of(pair: &Pair) -> [String; 2] {
    pair.each_ref().map(|face| face.chars().filter_map(key_char).collect())
}

/// Returns `ch` in lower case, or `None` if it is left out of a key.
fn key_char(ch: char) -> Option<char> {
    match ch {
        // These are the joiners, and the selectors that choose the style of an emoji.
        '\u{200c}' | '\u{200d}' | '\u{fe00}'..='\u{fe0f}' => None,
        // For speed, ASCII and Hangul skip the look-up in Unicode's tables.
        '\0'..='\x7f' | '가'..='힣' => Some(ch.to_ascii_lowercase()),
        _ => ch.to_lowercase().next(),
    }
}

/// Returns a polynomial hash of the key of `face`, without allocating the key.
fn hash_key(face: &str) -> u32 {
    const MULTIPLIER: u32 = 65_599;
    let mut hash: u32 = 0;
    for ch in face.chars().filter_map(key_char) {
        hash = hash.wrapping_mul(MULTIPLIER).wrapping_add(ch.into());
    }
    hash
}

/// Splits a key such as `big, large` into the meanings that it lists. Numbers such as `1/2` and
/// `1,000` stay whole.
fn split_meanings(key: &str) -> Vec<&str> {
    let mut meanings = Vec::new();
    let mut start = 0;
    for (index, _) in key.match_indices([',', ';', '/']) {
        let is_before_digit = key[index + 1..].starts_with(|ch: char| ch.is_ascii_digit());
        if !is_before_digit {
            meanings.push(key[start..index].trim());
            start = index + 1;
        }
    }
    meanings.push(key[start..].trim());
    meanings
}

/// The keys of the faces that would match a card which has already been picked.
#[derive(Default)]
struct BlockedKeys {
    whole_keys: HashSet<String>,
    /// The separate meanings that those keys list.
    meanings: HashSet<String>,
}

impl BlockedKeys {
    fn insert(&mut self, key: String) {
        for meaning in split_meanings(&key) {
            self.meanings.insert(meaning.to_owned());
        }
        self.whole_keys.insert(key);
    }

    /// Returns true if `key` is blocked. `large` and `big, large` block each other. `Lyon, France`
    /// and `Paris, France` do not, because neither is one of the other's meanings.
    fn contains(&self, key: &str) -> bool {
        self.whole_keys.contains(key)
            || self.meanings.contains(key)
            || split_meanings(key).into_iter().any(|meaning| self.whole_keys.contains(meaning))
    }
}
