//! Drawing pairs that cannot be confused with each other.

use std::collections::HashSet;

use super::list::Pair;

/// Up to `count` of `deck`'s pairs, taken in `order`. A pair is passed over if one of its faces
/// would also match a card already drawn, by any line of the deck.
pub(crate) fn draw(deck: &[Pair], order: &[usize], count: usize) -> Vec<Pair> {
    let keys: Vec<Pair> = deck.iter().map(|[front, back]| [key(front), key(back)]).collect();
    let (mut drawn, mut taken) = (Vec::new(), Taken::default());
    for &place in order {
        if drawn.len() == count {
            break;
        }
        let faces = &keys[place];
        if !faces.iter().any(|face| taken.clashes_with(face)) {
            let related = keys.iter().filter(|pair| pair.iter().any(|face| faces.contains(face)));
            related.flatten().for_each(|face| taken.add(face));
            drawn.push(deck[place].clone());
        }
    }
    drawn
}

/// A face without what a reader would not go by: capitals, joiners and the style of an emoji.
fn key(face: &str) -> String {
    let mut key = face.to_lowercase();
    key.retain(|letter| !matches!(letter, '\u{200c}' | '\u{200d}' | '\u{fe00}'..='\u{fe0f}'));
    key
}

/// The meanings that a face lists, as in `big, large`.
fn senses(face: &str) -> impl Iterator<Item = &str> {
    let is_in_a_number = |at: usize| face[at + 1..].starts_with(|it: char| it.is_ascii_digit());
    let breaks = face.match_indices([',', ';', '/']).map(|(at, _)| at);
    let ends = breaks.filter(move |&at| !is_in_a_number(at)).chain([face.len()]);
    ends.scan(0, |start, end| Some(face[std::mem::replace(start, end + 1)..end].trim()))
}

/// The faces that match a card already drawn.
#[derive(Default)]
struct Taken<'a> {
    faces: HashSet<&'a str>,
    senses: HashSet<&'a str>,
}

impl<'a> Taken<'a> {
    fn add(&mut self, face: &'a str) {
        self.faces.insert(face);
        self.senses.extend(senses(face));
    }

    /// `large` clashes with `big, large`, but `Lyon, France` not with `Paris, France`.
    fn clashes_with(&self, face: &str) -> bool {
        self.faces.contains(face)
            || self.senses.contains(face)
            || senses(face).any(|sense| self.faces.contains(sense))
    }
}
