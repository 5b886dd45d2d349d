//! Text in any script, broken into lines that fit.

use grid_core::{Size, width};
use unicode_segmentation::UnicodeSegmentation;

const MORE: &str = "..";

/// Breaks at spaces, and between the letters of a word that is wider than a line.
pub(super) fn wrap(text: &str, columns: usize) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for word in text.split([' ', '\n']) {
        match lines.last_mut().filter(|line| width(line) + 1 + width(word) <= columns) {
            Some(line) => *line += &format!(" {word}"),
            None => {
                let mut line = String::new();
                for letter in word.graphemes(true) {
                    if !line.is_empty() && width(&line) + width(letter) > columns {
                        lines.push(std::mem::take(&mut line));
                    }
                    line += letter;
                }
                lines.push(line);
            }
        }
    }
    lines
}

/// The lines of `text` within `room`, and whether it had to be shortened.
pub(super) fn fit(text: &str, room: Size) -> (Vec<String>, bool) {
    let mut lines = wrap(text, room.width);
    let mut is_short = lines.len() > room.height;
    lines.truncate(room.height);
    let last = lines.len().saturating_sub(1);
    for (place, line) in lines.iter_mut().enumerate() {
        // One letter can be wider than a line: a family is four emoji.
        if width(line) > room.width || (is_short && place == last) {
            (*line, is_short) = (shortened(line, room.width), true);
        }
    }
    (lines, is_short)
}

fn shortened(line: &str, columns: usize) -> String {
    let mut used = MORE.len();
    let fits = |letter: &&str| {
        used += width(letter);
        used <= columns
    };
    line.graphemes(true).take_while(fits).chain([MORE]).collect()
}
