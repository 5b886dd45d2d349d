//! Guesses what stands between the two faces of a pair.
//!
//! The guess is a weighted vote among the first lines. Each candidate scores its weight for every
//! line that has it outside quotes, and the highest score wins. A candidate weighs more the less
//! likely it is to be there by chance, so a tab beats a comma, and a comma beats a space. It gains
//! some more where the script changes at it, as at the space of `e-mail 이메일`.

use std::cmp::Reverse;

use super::rows::{is_comment, strip_bullets};
use super::script::{changes_between, split_at_space};
use super::{SAMPLE_SIZE, most, titles, two_lines};
use crate::deck::Doubt;

/// The marks that people commonly type between two faces. One list may mix them.
const COMMON_MARKS: [&str; 7] = [" = ", " - ", " – ", " — ", " : ", ": ", "="];

/// The characters that people make marks of their own from, such as `->` or `::`.
pub(super) const MARK_SYMBOLS: &str = "-=:<>~|#@/\\_^%$*–—→⇒↔，：；＝－";

/// The separator of `사과(apple)`, whose closing bracket is no part of the second face.
const BRACKET: &str = "(";

/// A candidate must score more than this for each line, on average.
const SCORE_TO_BEAT: usize = 5;

/// What a candidate gains on a line whose script changes at it.
const SCRIPT_BONUS: usize = 4;

/// Another candidate raises a doubt if it has this many percent of the winner's score.
const CLOSE_PERCENT: usize = 90;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Separator<'a> {
    /// The byte between the cells of CSV. It is tight if, as a rule, no space follows it.
    Csv { byte: u8, is_tight: bool },
    /// A mark that was typed once on each line, with no quoting.
    Mark(&'a str),
    /// A mixture of the [`COMMON_MARKS`], of which this one is the commonest.
    MixedMarks(&'a str),
    /// Two spaces, or else the space where the script changes, as in `thank you 고맙습니다`.
    Space,
    /// The same, or else the first space, as in `dog perro`.
    AnySpace,
    /// Each face is on a line of its own.
    LineEnd,
    /// There is none, and both cards show the whole line.
    None,
}

/// A candidate, and how it did in the vote.
struct Score<'a> {
    separator: Separator<'a>,
    /// The number of lines that have it.
    lines: usize,
    points: usize,
}

impl<'a> Separator<'a> {
    /// Returns a separator of CSV that is not known to be tight.
    pub(super) fn csv(byte: u8) -> Self {
        Self::Csv { byte, is_tight: false }
    }

    /// Returns the separator for which the player chose `chosen`, in a list with this `text`.
    pub(super) fn chosen(chosen: &'a str, text: &str) -> Self {
        let lines = voting_lines(text);
        let is_in_most = |separator: Self| most(&lines, |line| separator.split(line).is_some());
        match chosen.as_bytes() {
            b"" => Self::None,
            b"\n" => Self::LineEnd,
            b" " if is_in_most(Self::Space) => Self::Space,
            b" " => Self::AnySpace,
            &[byte @ (b',' | b';')] => {
                Self::Csv { byte, is_tight: is_in_most(Self::Csv { byte, is_tight: true }) }
            }
            &[byte @ (b'\t' | b'|')] => Self::csv(byte),
            _ => Self::Mark(chosen),
        }
    }

    /// Guesses the separator of `text`, and adds to `doubts` if that is not clear.
    pub(super) fn guess(text: &'a str, doubts: &mut Vec<Doubt>) -> Self {
        if two_lines::has_pairs(text) {
            doubts.push(Doubt::TwoLines);
            return Self::LineEnd;
        }
        let lines = voting_lines(text);
        let masked_lines: Vec<String> = lines.iter().map(|line| mask_quoted(line)).collect();
        let candidates = Self::candidates(&lines).into_iter();
        let mut scores: Vec<Score> = candidates.map(|each| each.score(&masked_lines)).collect();
        scores.sort_by_key(|score| Reverse(score.points));

        let best = &scores[0];
        if best.points <= SCORE_TO_BEAT * lines.len() {
            return Self::guess_without_winner(&lines, best.lines, doubts);
        }
        for other in &scores[1..] {
            let is_close = 100 * other.points >= CLOSE_PERCENT * best.points;
            if is_close
                && most(&masked_lines, |line| best.separator.disagrees_with(other.separator, line))
            {
                doubts.push(Doubt::Separator {
                    used: best.separator.text(),
                    other: other.separator.text(),
                });
                break;
            }
        }
        best.separator
    }

    /// Decides between one column and plain spaces. The best candidate was in `best_lines` of `lines`.
    fn guess_without_winner(lines: &[&str], best_lines: usize, doubts: &mut Vec<Doubt>) -> Self {
        let two_words = lines.iter().filter(|line| line.split(' ').count() == 2).count();
        if 3 * two_words >= 2 * lines.len() && two_words >= 2 {
            doubts.push(Doubt::SplitAtFirstSpace);
            return Self::AnySpace;
        }
        let with_spaces = lines.iter().filter(|line| line.contains(' ')).count();
        if 3 * with_spaces > lines.len() || 10 * best_lines > lines.len() {
            doubts.push(Doubt::NoSeparator);
        }
        Self::None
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
        marks.retain(|mark| mark.trim() != "|");
        // A longer mark comes first, so that ` = ` wins against the `=` within it.
        marks.sort_by_key(|mark| Reverse(mark.chars().count()));
        candidates.extend(marks.into_iter().map(Self::Mark));

        let found: Vec<&str> = lines.iter().filter_map(|line| find_common_mark(line)).collect();
        let commonest =
            found.iter().max_by_key(|&mark| found.iter().filter(|&other| other == mark).count());
        candidates.extend(commonest.copied().map(Self::MixedMarks));
        if most(lines, |line| has_translation_in_brackets(line)) {
            candidates.push(Self::Mark(BRACKET));
        }
        candidates.push(Self::Space);
        candidates
    }

    fn score(self, lines: &[String]) -> Score<'a> {
        let mut score = Score { separator: self, lines: 0, points: 0 };
        for line in lines {
            if let Some((front, rest)) = self.split(line) {
                score.lines += 1;
                score.points += self.weight();
                if changes_between(front, rest) {
                    score.points += SCRIPT_BONUS;
                }
            }
        }
        score
    }

    /// Returns what the separator scores for each line that has it.
    fn weight(self) -> usize {
        match self {
            Self::Csv { byte: b'\t', .. } => 20,
            Self::Csv { is_tight: true, .. } => 14,
            Self::Csv { byte: b'|', .. } => 13,
            Self::Mark(mark) if mark.len() > 1 => 12,
            Self::MixedMarks(_) => 11,
            Self::Csv { .. } => 10,
            Self::Mark(_) => 9,
            Self::Space | Self::AnySpace | Self::LineEnd | Self::None => 7,
        }
    }

    /// Returns true if both separators are in `line`, with some letters or digits between them.
    fn disagrees_with(self, other: Self, line: &str) -> bool {
        let letters_before = |separator: Self| {
            let (front, _) = separator.split(line)?;
            Some(front.chars().filter(|ch| ch.is_alphanumeric()).count())
        };
        match (letters_before(self), letters_before(other)) {
            (Some(own), Some(others)) => own != others,
            _ => false,
        }
    }

    /// Splits `line` where the separator first stands in it, with no regard for quotes.
    pub(super) fn split(self, line: &str) -> Option<(&str, &str)> {
        match self {
            Self::Csv { byte, is_tight: true } => {
                let mut places = line.match_indices(char::from(byte)).map(|(index, _)| index);
                let index = places.find(|index| !line[index + 1..].starts_with(' '))?;
                Some((&line[..index], &line[index + 1..]))
            }
            Self::Csv { byte, is_tight: false } => line.split_once(char::from(byte)),
            Self::Mark(BRACKET) => line.strip_suffix(')').unwrap_or(line).split_once(BRACKET),
            Self::Mark(mark) => line.split_once(mark),
            Self::MixedMarks(_) => line.split_once(find_common_mark(line)?),
            Self::Space => split_at_space(line),
            Self::AnySpace => split_at_space(line).or_else(|| line.split_once(' ')),
            Self::LineEnd | Self::None => None,
        }
    }

    /// Splits a line of a typed list into its two faces. Such a line may have another common mark.
    pub(super) fn split_typed_line(self, line: &str) -> Option<(&str, &str)> {
        match self {
            Self::Mark(mark) | Self::MixedMarks(mark) => self
                .split(line)
                .or_else(|| COMMON_MARKS.iter().find_map(|common| line.split_once(common)))
                .or_else(|| split_with_one_space(line, mark)),
            // A list with spaces may have a mark on some lines, which must not end up on a card.
            _ => Self::MixedMarks("").split(line).or_else(|| self.split(line)),
        }
    }

    /// Returns the text that `--separator` takes for this separator.
    pub(super) fn text(self) -> String {
        match self {
            Self::Csv { byte, .. } => char::from(byte).to_string(),
            Self::Mark(mark) | Self::MixedMarks(mark) => mark.to_owned(),
            Self::Space | Self::AnySpace => " ".to_owned(),
            Self::LineEnd => "\n".to_owned(),
            Self::None => String::new(),
        }
    }
}

/// Splits a line of any list at whatever it has that clearly parts two faces.
pub(super) fn split_anyhow(line: &str) -> Option<(&str, &str)> {
    let clear_separators = [
        Separator::csv(b'\t'),
        Separator::MixedMarks(""),
        Separator::Csv { byte: b',', is_tight: true },
        Separator::Csv { byte: b';', is_tight: true },
        Separator::Space,
    ];
    let faces = clear_separators.into_iter().find_map(|separator| separator.split(line));
    faces.or_else(|| super::script::split_after_latin(line))
}

/// Splits a line that lacks one of the two spaces around `mark`, as `dog -개` does for ` - `.
fn split_with_one_space<'l>(line: &'l str, mark: &str) -> Option<(&'l str, &'l str)> {
    let without_first_space = mark.strip_prefix(' ')?;
    let without_last_space = mark.strip_suffix(' ')?;
    line.split_once(without_last_space).or_else(|| line.split_once(without_first_space))
}

/// Returns true for `사과(apple)`, but not for a word with a note in its own script, like `run(v)`.
fn has_translation_in_brackets(line: &str) -> bool {
    let Some((front, back)) = line.split_once(BRACKET) else { return false };
    back.ends_with(')') && !back.contains(BRACKET) && changes_between(front, back)
}

/// Lists the first lines that may be pairs, without their bullets.
fn voting_lines(text: &str) -> Vec<&str> {
    let lines = text.lines().map(str::trim).filter(|line| !line.is_empty() && !is_comment(line));
    let mut lines: Vec<&str> = lines.take(SAMPLE_SIZE).map(strip_bullets).collect();
    if !most(&lines, |line| titles::names_a_lesson(line)) {
        lines.retain(|line| !titles::names_a_lesson(line));
    }
    lines
}

/// Finds one of the [`COMMON_MARKS`] in `line`, but no bare `=`, which is too often part of a face.
fn find_common_mark(line: &str) -> Option<&'static str> {
    COMMON_MARKS.into_iter().find(|&mark| mark != "=" && line.contains(mark))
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
