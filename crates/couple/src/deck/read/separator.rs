//! Guesses what stands between the two faces on a line.
//!
//! The guess is a weighted vote among the first lines. Each candidate scores its weight for every
//! line that has it outside quotes, and the highest score wins. A candidate weighs more the less
//! likely it is to be there by chance, so a tab beats a comma, and a comma beats a space.

use std::cmp::Reverse;

use grid_core::width;

use super::SAMPLE_SIZE;

/// The marks that people commonly type between two faces. One list may mix them.
const COMMON_MARKS: [&str; 7] = [" = ", " - ", " – ", " — ", " : ", ": ", "="];

/// The characters that people make marks of their own from, such as `->` or `::`.
const MARK_SYMBOLS: &str = "-=:<>~|#@/\\_^%$*–—→⇒↔，：；＝－";

/// A candidate must score more than this for each line, on average.
const SCORE_TO_BEAT: usize = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Separator<'a> {
    /// The byte between the cells of CSV. It is tight if, as a rule, no space follows it.
    Csv { byte: u8, is_tight: bool },
    /// A mark that was typed once on each line, with no quoting.
    Mark(&'a str),
    /// A mixture of the [`COMMON_MARKS`].
    MixedMarks,
    /// Two spaces, or else the space where the script changes, as in `thank you 고맙습니다`.
    Space,
}

impl<'a> Separator<'a> {
    /// Returns a separator of CSV that is not known to be tight.
    pub(super) fn csv(byte: u8) -> Self {
        Self::Csv { byte, is_tight: false }
    }

    /// Guesses the separator of `text`. If no candidate scores enough, it is a tab, which makes
    /// the text a table of one column.
    pub(super) fn guess(text: &'a str) -> Self {
        let lines: Vec<&str> = text
            .lines()
            .map(str::trim)
            .filter(|line| !line.is_empty() && !is_comment(line))
            .take(SAMPLE_SIZE)
            .collect();
        let masked_lines: Vec<String> = lines.iter().map(|line| mask_quoted(line)).collect();

        let mut best = Self::csv(b'\t');
        let mut best_score = SCORE_TO_BEAT * lines.len();
        for candidate in Self::candidates(&lines) {
            let votes = masked_lines.iter().filter(|line| candidate.occurs_in(line)).count();
            let score = candidate.weight() * votes;
            if score > best_score {
                best = candidate;
                best_score = score;
            }
        }
        best
    }

    /// Lists the separators that `lines` might have. Of two with equal scores, the earlier wins.
    fn candidates(lines: &[&'a str]) -> Vec<Self> {
        const LINES_SEARCHED_FOR_MARKS: usize = 5;
        let mut candidates = vec![Self::csv(b'\t'), Self::csv(b'|')];
        for byte in [b';', b','] {
            candidates.push(Self::Csv { byte, is_tight: true });
            candidates.push(Self::csv(byte));
        }

        // The last lines are searched for the writer's own mark, since the first may be titles.
        let mut marks = COMMON_MARKS.to_vec();
        for line in lines.iter().rev().take(LINES_SEARCHED_FOR_MARKS) {
            marks.extend(find_marks(line));
        }
        // A longer mark comes first, so that ` = ` wins against the `=` within it.
        marks.sort_by_key(|mark| Reverse(mark.chars().count()));
        candidates.extend(marks.into_iter().map(Self::Mark));

        candidates.push(Self::MixedMarks);
        candidates.push(Self::Space);
        candidates
    }

    /// Returns what the separator scores for each line that has it.
    fn weight(self) -> usize {
        match self {
            Self::Csv { byte: b'\t', .. } => 20,
            Self::Csv { is_tight: true, .. } => 14,
            Self::Csv { byte: b'|', .. } => 13,
            Self::Mark(mark) if mark.len() > 1 => 12,
            Self::MixedMarks => 11,
            Self::Csv { .. } => 10,
            Self::Mark(_) => 9,
            Self::Space => 7,
        }
    }

    fn occurs_in(self, line: &str) -> bool {
        match self {
            Self::Csv { byte, is_tight: true } => {
                let mut after_separators = line.split(char::from(byte)).skip(1);
                after_separators.any(|part| !part.starts_with(' '))
            }
            Self::Csv { byte, is_tight: false } => line.contains(char::from(byte)),
            Self::Mark(mark) => line.contains(mark),
            // A bare `=` does not count, because it is too often part of a face.
            Self::MixedMarks => COMMON_MARKS.iter().any(|&mark| mark != "=" && line.contains(mark)),
            Self::Space => split_at_space(line).is_some(),
        }
    }

    /// Splits a line of a typed list into its two faces. CSV is not split here, since it has quoting.
    pub(super) fn split_typed_line(self, line: &str) -> Option<(&str, &str)> {
        match self {
            Self::Mark(mark) => line.split_once(mark).or_else(|| split_at_common_mark(line)),
            Self::MixedMarks => split_at_common_mark(line),
            Self::Space => split_at_space(line),
            Self::Csv { .. } => None,
        }
    }
}

/// Returns true if `line` is a comment, or one of Markdown's headings or code fences.
pub(super) fn is_comment(line: &str) -> bool {
    let line = line.trim_start();
    ["# ", "##", "// ", "```"].iter().any(|prefix| line.starts_with(prefix))
}

/// Returns true if `text` is one line such as `dog,개;cat,고양이`, which Quizlet can export.
pub(super) fn has_semicolons_between_rows(text: &str) -> bool {
    if text.lines().nth(1).is_some() {
        return false;
    }
    let mut rows = text.trim_end().trim_end_matches(';').split(';');
    rows.all(|row| row.contains(['\t', ',']) && !row.starts_with(' '))
}

fn split_at_common_mark(line: &str) -> Option<(&str, &str)> {
    COMMON_MARKS.iter().find_map(|mark| line.split_once(mark))
}

/// Splits `line` at two spaces in a row, or else where narrow words meet wide ones such as Hangul.
fn split_at_space(line: &str) -> Option<(&str, &str)> {
    if let Some(faces) = line.split_once("  ") {
        return Some(faces);
    }
    let starts_wide = has_wide_char(line.split(' ').next()?);
    let mut word_start = 0;
    for word in line.split(' ') {
        if has_wide_char(word) != starts_wide {
            return Some(line.split_at(word_start));
        }
        word_start += word.len() + 1;
    }
    None
}

/// Returns true if `word` has a character that takes two columns.
fn has_wide_char(word: &str) -> bool {
    let mut buffer = [0; 4];
    word.chars().any(|ch| width(ch.encode_utf8(&mut buffer)) == 2)
}

/// Returns the start of `line` with an `x` in place of each quoted part, so that what is in quotes
/// gets no vote. If a quote is left open, only the quotes themselves are replaced.
fn mask_quoted(line: &str) -> String {
    const MAX_CHARS: usize = 4000;
    let start: String = line.chars().take(MAX_CHARS).collect();
    if start.matches('"').count() % 2 == 1 {
        return start.replace('"', "x");
    }
    let outside_quotes: Vec<&str> = start.split('"').step_by(2).collect();
    outside_quotes.join("x")
}

/// Finds the first few runs of [`MARK_SYMBOLS`] and spaces in `line` that have text on both sides.
fn find_marks(line: &str) -> impl Iterator<Item = &str> {
    const MAX_MARKS: usize = 4;
    const LONGEST_MARK_BYTES: usize = 15;
    let runs = line.trim_matches(can_be_in_mark).split(|ch| !can_be_in_mark(ch));
    runs.filter(|run| !run.trim().is_empty() && run.len() <= LONGEST_MARK_BYTES).take(MAX_MARKS)
}

fn can_be_in_mark(ch: char) -> bool {
    ch == ' ' || MARK_SYMBOLS.contains(ch)
}
