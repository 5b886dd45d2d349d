//! Tells the scripts of words apart, which often shows where one face ends and the next begins.

/// The marks that people type between two faces with no space before them.
const GLUED_MARKS: [char; 4] = ['=', ',', ';', ':'];

/// The dashes that people type between two faces.
pub(super) const DASHES: [char; 3] = ['-', '–', '—'];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Script {
    Latin,
    Hangul,
    /// Chinese characters and kana, which one word may mix.
    ChineseOrJapanese,
    Other,
}

impl Script {
    fn of_letter(letter: char) -> Self {
        match letter {
            // These ranges have the accented letters and the phonetic alphabet too.
            '\0'..='\u{36f}' | '\u{1e00}'..='\u{1eff}' => Self::Latin,
            '\u{1100}'..='\u{11ff}' | 'ㄱ'..='ㆎ' | '가'..='힣' => Self::Hangul,
            '\u{3000}'..='\u{9fff}' | '\u{f900}'..='\u{faff}' => Self::ChineseOrJapanese,
            _ => Self::Other,
        }
    }

    /// Returns the script of `text`, or `None` if it has no letters. Any other script wins over
    /// Latin, because text in it often has a few Latin letters, as `T셔츠` does.
    pub(super) fn of(text: &str) -> Option<Self> {
        let mut found = None;
        for letter in text.chars().filter(|ch| ch.is_alphabetic()) {
            found = Some(Self::of_letter(letter));
            if found != Some(Self::Latin) {
                break;
            }
        }
        found
    }
}

/// Splits `line` at two spaces in a row, or else before the first word in another script. A picture
/// counts as a script, and a word with no letters goes with the words before it.
pub(super) fn split_at_space(line: &str) -> Option<(&str, &str)> {
    if let Some(faces) = line.split_once("  ").or_else(|| line.split_once('\u{3000}')) {
        return Some(faces);
    }
    let script_of = |word: &str| {
        let is_picture = word.chars().any(|ch| ch >= '\u{1f000}');
        if is_picture { Some(Script::Other) } else { Script::of(word) }
    };
    let first_script = script_of(line.split(' ').next()?).unwrap_or(Script::Latin);
    let mut word_start = 0;
    for word in line.split(' ') {
        if script_of(word).is_some_and(|script| script != first_script) {
            // The word may begin with the end of the first face, as in `give up=포기하다`.
            if let Some((end, rest)) = word.split_once(GLUED_MARKS)
                && changes_between(end, rest)
            {
                return Some((
                    &line[..word_start + end.len()],
                    &line[word_start + end.len() + 1..],
                ));
            }
            let (front, back) = line.split_at(word_start);
            return Some((front.trim_end().trim_end_matches(GLUED_MARKS), back));
        }
        word_start += word.len() + 1;
    }
    None
}

/// Splits a line such as `banana-바나나` or `weather날씨` where its Latin letters end. A few such
/// letters may be part of a word, as in `T셔츠`, and a bracket begins a note, as in `Fruit(과일)`.
pub(super) fn split_after_latin(line: &str) -> Option<(&str, &str)> {
    const MIN_LETTERS: usize = 3;
    let is_foreign = |ch: char| ch.is_alphabetic() && Script::of_letter(ch) != Script::Latin;
    let (front, back) = line.split_at(line.find(is_foreign)?);
    let front = front.trim_end_matches(|ch| DASHES.contains(&ch) || GLUED_MARKS.contains(&ch));
    let has_word = front.chars().filter(|ch| ch.is_alphabetic()).count() >= MIN_LETTERS;
    (has_word && !front.ends_with(['(', '['])).then_some((front, back))
}

/// Returns true if the words of `front` are in one script, and `rest` begins in another.
pub(super) fn changes_between(front: &str, rest: &str) -> bool {
    let mut front_scripts = front.split(|ch: char| !ch.is_alphabetic()).filter_map(Script::of);
    let next_script = rest.split(|ch: char| !ch.is_alphabetic()).find_map(Script::of);
    let Some(script) = front_scripts.next() else { return false };
    front_scripts.all(|other| other == script) && next_script.is_some_and(|next| next != script)
}
