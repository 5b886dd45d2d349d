//! From a stretch of text with no brackets to rows of cells.

const BARS: [char; 4] = ['|', '│', '┃', '║'];
const QUOTES: [char; 7] = ['"', '\'', '`', '“', '”', '‘', '’'];

pub(super) fn is_separator(letter: char) -> bool {
    letter.is_whitespace() || matches!(letter, ',' | ';' | '/') || BARS.contains(&letter)
}

/// Whether it is only drawn, like `+--+--+`, or only says how the rest is separated.
pub(super) fn is_rule(line: &str) -> bool {
    let is_drawn = |letter: char| "+-=:| \t".contains(letter) || ('─'..='╿').contains(&letter);
    let has_strokes =
        line.contains(|letter: char| !BARS.contains(&letter) && !letter.is_whitespace());
    let line = line.trim().trim_matches(QUOTES);
    (has_strokes && line.chars().all(is_drawn))
        || line.get(..4).is_some_and(|start| start.eq_ignore_ascii_case("sep="))
}

/// `line` without a label such as `Board:`, `3.` or `3)` before its cells.
pub(super) fn unlabelled(line: &str) -> &str {
    let Some((label, rest)) = line.split_once(char::is_whitespace) else { return line };
    let is_number =
        label.strip_suffix(['.', ':', ')']).is_some_and(|number| number.parse::<u32>().is_ok());
    let is_name = label.strip_suffix(':').is_some_and(|name| name.starts_with(char::is_alphabetic));
    let next = rest.trim_start().split(is_separator).next().unwrap_or_default();
    let has_cells =
        rest.trim().contains(is_separator) && (label.ends_with([':', ')']) || !next.contains('.'));
    if (is_number || is_name) && has_cells { rest.trim_start() } else { line }
}

/// The rows in `text`, which are more than one if a `/` or a second kind of separator parts them.
pub(super) fn rows(text: &str) -> Vec<Vec<String>> {
    let text = text.replace(QUOTES, "");
    // In `30x16/99` the slash is not the end of a row.
    if text.split_once('/').is_some_and(|(size, count)| {
        size.contains(['x', '×'])
            && size.parse::<crate::Size>().is_ok()
            && count.trim().parse::<u32>().is_ok()
    }) {
        return vec![words(&text)];
    }
    let parts = text.split('/').filter(|part| part.contains('\t') || !part.trim().is_empty());
    parts.flat_map(delimited).map(whole_numbers).collect()
}

fn words(text: &str) -> Vec<String> {
    text.split(is_separator).filter(|word| !word.is_empty()).map(Into::into).collect()
}

fn delimited(text: &str) -> Vec<Vec<String>> {
    let fields: Vec<&str> =
        match [&BARS[..], &[';'], &['\t'], &[',']].into_iter().find(|&it| text.contains(it)) {
            Some(bars) if bars == BARS => {
                let text = text.trim();
                let inside = text.strip_prefix(BARS).unwrap_or(text);
                inside.strip_suffix(BARS).unwrap_or(inside).split(BARS).collect()
            }
            Some(separator) => text.split(separator).collect(),
            None => return vec![words(text)],
        };
    let mut parts: Vec<Vec<String>> = fields.iter().map(|field| words(field)).collect();
    let has_decimal_comma = |field: &&str| {
        field.trim().split_once(',').is_some_and(|(_, zeros)| zeros.bytes().all(|it| it == b'0'))
    };
    if fields.iter().filter(|field| !field.trim().is_empty()).all(has_decimal_comma) {
        parts.iter_mut().for_each(|part| part.truncate(1));
    }
    if parts.iter().all(|part| part.len() <= 1) {
        return vec![parts.iter().map(|part| part.concat()).collect()];
    }
    parts.retain(|part| !part.is_empty());
    // The last row may be a cell short.
    let is_a_row = |part: &Vec<String>| {
        part.len() > 1 && parts[0].len().checked_sub(part.len()).is_some_and(|short| short <= 1)
    };
    if parts.iter().all(is_a_row) { parts } else { vec![parts.concat()] }
}

/// `8.0` is 8, but by itself it may be three tiles.
fn whole_numbers(cells: Vec<String>) -> Vec<String> {
    let is_alone = cells.iter().filter(|cell| !cell.is_empty()).count() < 2;
    let whole = |cell: &String| {
        let number: f64 = cell
            .parse()
            .ok()
            .filter(|_| cell.starts_with(|it: char| it.is_ascii_digit() || it == '-'))?;
        (number.fract() == 0.0 && number.abs() < 1e9)
            .then(|| if cell.contains('.') { number.to_string() } else { cell.clone() })
    };
    let has_letters =
        cells.iter().any(|cell| cell.contains('.') && cell != "." && whole(cell).is_none());
    cells
        .iter()
        .map(|cell| {
            whole(cell).filter(|_| !is_alone && !has_letters).unwrap_or_else(|| cell.clone())
        })
        .collect()
}
