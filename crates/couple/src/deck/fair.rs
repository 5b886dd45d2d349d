//! Drawing pairs that cannot be confused with each other.

use std::collections::HashSet;

use super::list::Pair;

/// Up to `count` of `deck`'s pairs, taken in `order`. A pair is passed over if one of its faces
/// would also match a card already drawn, by any line of the deck.
pub(crate) fn draw(deck: &[Pair], order: &[usize], count: usize) -> Vec<Pair> {
    let prints: Vec<[u32; 2]> =
        deck.iter().map(|pair| pair.each_ref().map(|it| fingerprint(it))).collect();
    let (mut drawn, mut taken) = (Vec::new(), Taken::default());
    for &place in order {
        if drawn.len() == count {
            break;
        }
        let keys = deck[place].each_ref().map(|face| key(face));
        if !keys.iter().any(|face| taken.clashes_with(face)) {
            let may_share =
                |other: &usize| prints[*other].iter().any(|it| prints[place].contains(it));
            let others = (0..deck.len())
                .filter(may_share)
                .map(|it| deck[it].each_ref().map(|face| key(face)));
            let related = others.filter(|other| other.iter().any(|face| keys.contains(face)));
            related.flatten().for_each(|face| taken.add(face));
            drawn.push(deck[place].clone());
        }
    }
    drawn
}

/// A face without what a reader would not go by: capitals, joiners and the style of an emoji.
fn key(face: &str) -> String {
    folded(face).collect()
}

fn folded(face: &str) -> impl Iterator<Item = char> {
    face.chars().filter_map(|letter| match letter {
        '\u{200c}' | '\u{200d}' | '\u{fe00}'..='\u{fe0f}' => None,
        '\0'..='\x7f' | '가'..='힣' => Some(letter.to_ascii_lowercase()),
        _ => letter.to_lowercase().next(),
    })
}

/// Equal where the keys are, and far quicker to search a large deck for.
fn fingerprint(face: &str) -> u32 {
    folded(face)
        .fold(0, |print: u32, letter| print.wrapping_mul(65_599).wrapping_add(letter.into()))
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
struct Taken {
    faces: HashSet<String>,
    senses: HashSet<String>,
}

impl Taken {
    fn add(&mut self, face: String) {
        self.senses.extend(senses(&face).map(str::to_owned));
        self.faces.insert(face);
    }

    /// `large` clashes with `big, large`, but `Lyon, France` not with `Paris, France`.
    fn clashes_with(&self, face: &str) -> bool {
        self.faces.contains(face)
            || self.senses.contains(face)
            || senses(face).any(|sense| self.faces.contains(sense))
    }
}
