//! What stands between the faces of a line.

use grid_core::width;

/// How many lines or rows are looked at to judge a whole file.
pub(super) const SAMPLE: usize = 200;

/// What people type. One list may mix them.
const TYPED: [&str; 7] = [" = ", " - ", " – ", " — ", " : ", ": ", "="];
/// What a separator of the user's own is made of.
const SYMBOLS: &str = "-=:<>~|#@/\\_^%$*–—→⇒↔，：；＝－";

#[derive(Clone, Copy, Debug)]
pub(super) enum Separator<'a> {
    /// Between the cells of CSV. It is `tight` if as a rule no space follows it.
    Table { byte: u8, tight: bool },
    /// Once on each line, with no quoting.
    Typed(&'a str),
    /// A wide gap, or else the space where the script changes, as in `thank you 고맙습니다`.
    Space,
}

/// Summed as bytes, a piece at a time, which the compiler turns into vector instructions.
pub(super) fn count(text: &str, byte: u8) -> usize {
    let within = |piece: &[u8]| piece.iter().map(|&it| u8::from(it == byte)).sum::<u8>();
    text.as_bytes().chunks(u8::MAX.into()).map(|piece| usize::from(within(piece))).sum()
}

pub(super) fn is_comment(line: &str) -> bool {
    ["# ", "##", "// ", "```"].iter().any(|start| line.trim_start().starts_with(start))
}

/// Quizlet can put a semicolon between rows, in place of a line's end.
pub(super) fn with_a_line_each(text: String) -> String {
    let rows = || text.trim_end().trim_end_matches(';').split(';');
    let is_run_together = text.lines().nth(1).is_none()
        && rows().all(|row| row.contains(['\t', ',']) && !row.starts_with(' '));
    if is_run_together { text.replace(';', "\n") } else { text }
}

impl<'a> Separator<'a> {
    pub(super) fn table(byte: u8) -> Self {
        Self::Table { byte, tight: false }
    }

    /// The one that is on most lines of `text`, each line counting for more the less likely it is
    /// to be there by chance. With none, the text is a table of one column.
    pub(super) fn of(text: &'a str) -> Self {
        const ENOUGH: usize = 5;
        let lines = text.lines().map(str::trim).filter(|it| !it.is_empty() && !is_comment(it));
        let lines: Vec<&str> = lines.take(SAMPLE).collect();
        let bare: Vec<String> = lines.iter().map(|line| without_quoted(line)).collect();
        let mut best = (ENOUGH * lines.len(), Self::table(b'\t'));
        let mut consider = |weight: usize, separator: Self, has_it: &dyn Fn(&str) -> bool| {
            let score = weight * bare.iter().filter(|line| has_it(line)).count();
            best = if score > best.0 { (score, separator) } else { best };
        };
        consider(20, Self::table(b'\t'), &|line| line.contains('\t'));
        consider(13, Self::table(b'|'), &|line| line.contains('|'));
        for byte in [b';', b','] {
            let letter = char::from(byte);
            let is_tight = |line: &str| line.split(letter).skip(1).any(|it| !it.starts_with(' '));
            consider(14, Self::Table { byte, tight: true }, &is_tight);
            consider(10, Self::table(byte), &|line| line.contains(letter));
        }
        let own = lines.iter().rev().take(5).flat_map(|line| runs_of_symbols(line));
        let mut marks: Vec<&str> = TYPED.into_iter().chain(own).collect();
        marks.sort_by_key(|mark| std::cmp::Reverse(mark.chars().count()));
        for mark in marks {
            let weight = if mark.len() > 1 { 12 } else { 9 };
            consider(weight, Self::Typed(mark), &|line| line.contains(mark));
        }
        consider(11, Self::Typed(TYPED[0]), &|line| {
            TYPED.iter().any(|it| it.len() > 1 && line.contains(it))
        });
        consider(7, Self::Space, &|line| Self::Space.split(line).is_some());
        best.1
    }

    /// How many cells it adds to the lines of `text`, at the most.
    pub(super) fn count_in(self, text: &str) -> usize {
        match self {
            Self::Table { byte, .. } => count(text, byte),
            Self::Typed(_) | Self::Space => 0,
        }
    }

    /// The two faces of a line that was typed.
    pub(super) fn split(self, line: &str) -> Option<(&str, &str)> {
        let is_wide = |word: &str| word.chars().any(|it| width(it.encode_utf8(&mut [0; 4])) == 2);
        match self {
            Self::Typed(mark) => [mark].iter().chain(&TYPED).find_map(|it| line.split_once(it)),
            _ => line.split_once("  ").or_else(|| {
                let first = is_wide(line.split(' ').next()?);
                let same = line.split(' ').take_while(|word| is_wide(word) == first);
                line.split_at_checked(same.map(|word| word.len() + 1).sum())
            }),
        }
    }
}

/// The start of `line`, with an `x` for whatever is in quotes, unless one is left open.
fn without_quoted(line: &str) -> String {
    let start: String = line.chars().take(4000).collect();
    let parts: Vec<&str> = start.split('"').collect();
    let step = if parts.len().is_multiple_of(2) { 1 } else { 2 };
    parts.into_iter().step_by(step).collect::<Vec<_>>().join("x")
}

/// The first few runs of [`SYMBOLS`] and spaces that have text on both sides.
fn runs_of_symbols(line: &str) -> impl Iterator<Item = &str> {
    let is_text = |letter: char| letter != ' ' && !SYMBOLS.contains(letter);
    let inside = line.trim_matches(|letter| !is_text(letter));
    inside.split(is_text).filter(|run| !run.trim().is_empty() && run.len() < 16).take(4)
}
