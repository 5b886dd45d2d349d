//! Reads a list in which each word has a line, and its meaning has the next.
//!
//! Something must set the words apart from the meanings: an indent, a bullet, a blank line before
//! them, or their script. Together these are a line's *shape*.

use super::csv_records::RawRecord;
use super::rows::strip_bullets;
use super::script::Script;
use super::separator::split_anyhow;
use super::{SAMPLE_SIZE, titles};

/// A line that is not blank.
struct ShapedLine<'a> {
    number: usize,
    /// The line without its indent and its marks.
    text: &'a str,
    /// The indent and the marks, without the digits of a number.
    prefix: String,
    follows_blank: bool,
    script: Option<Script>,
}

/// Says whether two lines are alike in one respect.
type Likeness = fn(&ShapedLine, &ShapedLine) -> bool;

const LIKENESSES: [Likeness; 3] = [
    |a, b| a.prefix == b.prefix,
    |a, b| a.follows_blank == b.follows_blank,
    |a, b| a.script == b.script,
];

/// Returns true if the first lines of `text` look like such a list.
pub(super) fn has_pairs(text: &str) -> bool {
    let mut lines = shaped_lines(text, 1, SAMPLE_SIZE);
    lines.retain(|line| !titles::names_a_lesson(line.text));
    let split_lines = lines.iter().filter(|line| split_anyhow(line.text).is_some()).count();
    4 * split_lines < lines.len() && find_words(&lines).is_some()
}

/// Makes a record of each word with its meanings. A title makes a record of one cell.
pub(super) fn records(text: &str, first_line: usize) -> Vec<RawRecord<'_>> {
    let lines = shaped_lines(text, first_line, usize::MAX);
    let (lesson_titles, lines): (Vec<ShapedLine>, Vec<ShapedLine>) =
        lines.into_iter().partition(|line| titles::names_a_lesson(line.text));
    let are_words = find_words(&lines)
        .unwrap_or_else(|| (0..lines.len()).map(|index| index.is_multiple_of(2)).collect());

    let mut records: Vec<RawRecord> = Vec::new();
    for (line, is_word) in lines.iter().zip(are_words) {
        match records.last_mut() {
            Some(record) if !is_word && record.cells.len() == 1 => {
                record.cells.push(line.text.into())
            }
            Some(record) if !is_word => *record.cells[1].to_mut() += &format!("; {}", line.text),
            _ => records.push(record_of(line)),
        }
    }
    records.extend(lesson_titles.iter().map(record_of));
    records.sort_by_key(|record| record.line);
    records
}

fn record_of<'a>(line: &ShapedLine<'a>) -> RawRecord<'a> {
    RawRecord { line: line.number, written: line.text, cells: vec![line.text.into()] }
}

fn shaped_lines(text: &str, first_line: usize, most_lines: usize) -> Vec<ShapedLine<'_>> {
    let mut lines = Vec::new();
    let mut follows_blank = true;
    for (index, written) in text.lines().enumerate() {
        if lines.len() == most_lines {
            break;
        }
        let written = written.trim_end();
        let text = strip_bullets(written.trim_start().trim_start_matches('#').trim_start());
        if !text.is_empty() {
            let prefix = written[..written.len() - text.len()].replace(char::is_numeric, "");
            let script = Script::of(text);
            lines.push(ShapedLine {
                number: first_line + index,
                text,
                prefix,
                follows_blank,
                script,
            });
        }
        follows_blank = text.is_empty();
    }
    lines
}

/// Says for each line whether it is a word, if some respect sets the words apart. The first line may
/// be a title, which counts as a word without a meaning.
fn find_words(lines: &[ShapedLine]) -> Option<Vec<bool>> {
    for is_alike in LIKENESSES {
        for title_count in [0, 1] {
            let body = lines.get(title_count..)?;
            let first_word = body.first()?;
            let are_words: Vec<bool> = body.iter().map(|line| is_alike(line, first_word)).collect();
            if alternate(&are_words) {
                return Some([vec![true; title_count], are_words].concat());
            }
        }
    }
    None
}

/// Returns true if there are several words, and each has a meaning, but few have more than one.
fn alternate(are_words: &[bool]) -> bool {
    let words = are_words.iter().filter(|&&is_word| is_word).count();
    let meanings = are_words.len() - words;
    let has_word_alone = are_words.windows(2).any(|two| two[0] && two[1]);
    words >= 2 && !has_word_alone && words <= meanings + 1 && meanings < 2 * words && meanings >= 2
}
