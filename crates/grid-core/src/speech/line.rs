//! One answer to a key, and how its parts are joined into sentences.

/// The most bytes of text in the answer to a move. With the line breaks and a few symbols of the board,
/// the move then writes under 400.
const MAX_TEXT_BYTES: usize = 320;

/// The parts of an answer. The selection is kept apart, so that the cursor can stand on it.
#[derive(Default, PartialEq, Eq)]
pub(super) struct Line {
    pub(super) before: Vec<String>,
    pub(super) selection: String,
    pub(super) after: Vec<String>,
    /// True if it is the first answer on a page or in a game.
    pub(super) begins_page: bool,
}

impl Line {
    pub(super) fn of(parts: impl IntoIterator<Item = String>) -> Self {
        Self { before: parts.into_iter().collect(), ..Self::default() }
    }

    pub(super) fn is_empty(&self) -> bool {
        self.paragraphs().iter().all(String::is_empty)
    }

    /// Returns a version that is short enough for a move, or `None` if this one is. It keeps the first
    /// sentences, and after `how_to_hear_all` the keys for what comes next, if there is room for them.
    pub(super) fn shortened(&self, how_to_hear_all: &str) -> Option<Self> {
        let [before, selection, after] = self.paragraphs();
        if before.len() + selection.len() + after.len() <= MAX_TEXT_BYTES {
            return None;
        }
        let mut ending = how_to_hear_all.to_owned();
        if after.len() <= MAX_TEXT_BYTES / 3 {
            ending = format!("{ending} {after}");
        }
        let text = format!("{before} {selection}");
        let room = MAX_TEXT_BYTES.saturating_sub(ending.len());
        let last_within_room = |separator: &str| {
            text.match_indices(separator)
                .map(|(index, _)| index)
                .filter(|&index| index < room)
                .last()
        };
        let end = last_within_room(". ").or(last_within_room(" ")).unwrap_or(0);
        Some(Self::of([text[..end].to_owned(), ending]))
    }

    /// Returns the text before the selection, the selection, and the text after it.
    pub(super) fn paragraphs(&self) -> [String; 3] {
        [
            as_sentences(&self.before.join("\n")),
            as_sentences(&self.selection),
            as_sentences(&self.after.join("\n")),
        ]
    }
}

/// Turns a layout into punctuation, at which a voice pauses. Each line of `text` becomes a sentence,
/// and each gap between columns becomes a comma. Quotes and brackets go, since a voice names each one.
fn as_sentences(text: &str) -> String {
    let text = with_ranges_in_words(&text.replace(['"', '[', ']'], ""));
    let mut sentences = String::new();
    for line in text.lines() {
        let mut sentence = String::new();
        for column in line.split("  ").map(str::trim).filter(|column| !column.is_empty()) {
            if !sentence.is_empty() {
                sentence += if ends_with_pause(&sentence) { " " } else { ", " };
            }
            sentence += column;
        }
        if !sentence.is_empty() {
            sentences += &sentence;
            sentences += if ends_with_pause(&sentence) { " " } else { ". " };
        }
    }
    sentences.trim_end().to_owned()
}

/// Korean writes a range of numbers with a tilde, which a voice would call by its name.
fn with_ranges_in_words(text: &str) -> String {
    let mut result = String::new();
    for ch in text.chars() {
        if ch == '~' && result.ends_with(|last: char| last.is_ascii_digit()) {
            result += "에서 ";
        } else {
            result.push(ch);
        }
    }
    result
}

fn ends_with_pause(text: &str) -> bool {
    text.trim_end_matches(')').ends_with(['.', ',', ':', '!', '?'])
}

#[test]
fn columns_and_lines_become_pauses() {
    assert_eq!(as_sentences("t tip   o odds\n\n  Won!  4.20s"), "t tip, o odds. Won! 4.20s.");
    assert_eq!(as_sentences("[1~4] ~/a"), "1에서 4 ~/a.");
    assert_eq!(as_sentences(" \n"), "");
}

#[test]
fn a_long_line_keeps_its_first_sentences_and_its_keys() {
    let mut line = Line::of(["Wrong.".to_owned(), "It is so. ".repeat(20)]);
    line.after.push("Space next".to_owned());
    assert!(line.shortened("More.").is_none());
    line.before.push("가나다 ".repeat(20));
    let [short, ..] = line.shortened("More.").unwrap().paragraphs();
    assert_eq!(short, format!("Wrong. {}More. Space next.", "It is so. ".repeat(20)));
}
