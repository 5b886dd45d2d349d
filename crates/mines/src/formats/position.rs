//! Positions as text: what a player sees, and the number of mines.

use std::collections::VecDeque;
use std::io::BufRead;

use anyhow::{Context, Result, bail, ensure};
use grid_core::{Grid, Journal, Line, Lines, Outcome, Pos, Row, Rules, Sheet, Size, excerpt};

use super::section;
use crate::rules::{Game, LONGEST_SIDE};
use crate::solver::{Contradiction, Position};

/// The signs for a covered tile, besides `.` and an empty cell. Those two are covered only where
/// none of these is used, and otherwise an open tile with no number.
const COVERED: &str = "?#xXHhUu";
const FLAGS: &str = "Ff";

/// A position, and the lines that it came from.
pub(crate) struct Located {
    pub(crate) position: Position,
    /// They count as covered, since a flag can be wrong.
    pub(crate) flags: Vec<Pos>,
    heading: usize,
    rows: Vec<usize>,
}

impl Located {
    /// How `game` stands, or if it is lost, how it stood before the last move.
    pub(crate) fn of_game(game: &Journal<Game>) -> Self {
        let is_lost = game.state().outcome() == Outcome::Lost;
        let mut state = game.start().clone();
        game.line()
            .iter()
            .take(game.line().len().saturating_sub(is_lost.into()))
            .for_each(|step| _ = state.play(step));
        Self {
            position: state.position(),
            flags: state.flags(),
            heading: 1,
            rows: vec![1; state.size().height],
        }
    }

    /// In our own notation.
    pub(crate) fn write(&self) -> String {
        let Position { numbers, mines } = &self.position;
        let mut letters = Grid::from_fn(numbers.size(), |pos| {
            numbers[pos].map_or('.', |number| char::from(b'0' + number))
        });
        self.flags.iter().for_each(|&flag| letters[flag] = 'F');
        let rows: String = letters.rows().flat_map(|row| row.iter().chain(&['\n'])).collect();
        format!("{} {mines}\n{rows}", numbers.size())
    }

    /// Says which number or count cannot be met, and on which line of `name`.
    pub(crate) fn explain(&self, name: &str, contradiction: Contradiction) -> anyhow::Error {
        let (line, what) = match contradiction {
            Contradiction::Number(pos) => {
                let number = self.position.numbers[pos].unwrap_or_default();
                (self.rows[pos.y], format!("the {number} at {pos}"))
            }
            Contradiction::MineCount => {
                (self.heading, format!("the mine count of {}", self.position.mines))
            }
        };
        anyhow::anyhow!(
            "{name}, line {line}: this position contradicts itself: {what} cannot be met"
        )
    }
}

/// Reads positions one after another. One that has a heading is given as soon as it ends.
pub(crate) struct Positions<R> {
    lines: Lines<R>,
    /// The count for a position that has no heading.
    mines: Option<usize>,
    ready: VecDeque<Located>,
}

fn is_cell(cell: &str) -> bool {
    cell.chars().all(|it| {
        it.is_ascii_digit() || ".*_".contains(it) || COVERED.contains(it) || FLAGS.contains(it)
    })
}

fn rows_of(line: Line) -> Result<Vec<Row>> {
    Ok(Sheet::read([Ok(line)].into_iter(), is_cell)?
        .into_iter()
        .flat_map(|sheet| sheet.rows)
        .collect())
}

impl<R: BufRead> Positions<R> {
    pub(crate) fn new(lines: Lines<R>, mines: Option<usize>) -> Self {
        Self { lines: lines.with_comments(), mines, ready: VecDeque::new() }
    }

    pub(crate) fn name(&self) -> &str {
        self.lines.name()
    }

    pub(crate) fn next(&mut self) -> Result<Option<Located>> {
        let (mut is_wanted, mut hashes) = (true, Vec::new());
        while self.ready.is_empty()
            && let Some(line) = self.lines.next().transpose()?
        {
            let key = line
                .text
                .split_once(':')
                .filter(|(key, _)| key.trim().eq_ignore_ascii_case("mines"));
            self.mines = key.and_then(|(_, count)| count.trim().parse().ok()).or(self.mines);
            section(&line.text).inspect(|name| is_wanted = name != "real");
            if let Some((size, mines)) = heading(&line.text, self.mines).filter(|_| is_wanted) {
                return self.headed(line.number, size, mines).map(Some);
            } else if is_wanted && line.text.chars().all(|it| it == '#' || it.is_whitespace()) {
                // Covered tiles, unless a heading follows.
                hashes.push(line);
            } else if is_wanted && (line.text.contains('[') || !rows_of(line.clone())?.is_empty()) {
                hashes.push(line);
                self.unheaded(std::mem::take(&mut hashes))?;
            }
            hashes.truncate(LONGEST_SIDE);
        }
        Ok(self.ready.pop_front())
    }

    fn headed(&mut self, heading: usize, size: Size, mines: usize) -> Result<Located> {
        let name = self.name().to_owned();
        let mut draft =
            Draft::new(size, mines, heading).with_context(|| format!("{name}, line {heading}"))?;
        while draft.rows.len() < size.height {
            let ends = || {
                format!(
                    "{name}, line {heading}: this {size} position ends after {} rows",
                    draft.rows.len()
                )
            };
            let line = self.lines.next().transpose()?.with_context(ends)?;
            let (number, text) = (line.number, line.text.trim());
            let rows = match text.len() == size.width && is_cell(text) {
                true => vec![text.to_owned()],
                false => Row::split(&line).iter().map(|row| letters(row, size.width)).collect(),
            };
            let is_comment = |row: &String| {
                line.text.trim_start().starts_with('#')
                    && !(row.len() == size.width && is_cell(row))
            };
            for row in rows.iter().filter(|row| {
                !is_comment(row) && (row.len() == size.width || row.chars().any(|it| it != '_'))
            }) {
                draft.add(number, row).with_context(|| format!("{name}, line {number}"))?;
            }
        }
        draft.finish(&name)
    }

    /// Only the end of the input shows where these end.
    fn unheaded(&mut self, first: Vec<Line>) -> Result<()> {
        let name = self.name().to_owned();
        let is_the_view = |line: &Result<Line>| {
            !line.as_ref().is_ok_and(|line| section(&line.text).is_some_and(|it| it == "real"))
        };
        let sheets = Sheet::read(
            first.into_iter().map(Ok).chain(self.lines.by_ref().take_while(is_the_view)),
            is_cell,
        )?;
        self.lines.by_ref().try_for_each(|line| line.map(drop))?;
        for sheet in sheets {
            let line = sheet.rows[0].line;
            let at = || format!("{name}, line {line}");
            let (count, sheet) = sheet
                .without_size()
                .filter(|it| it.0.height > 1)
                .map_or((None, sheet), |(_, count, rest)| (count, rest));
            let has_numbers_for_tiles = sheet.rows.iter().flat_map(|row| &row.cells).all(|cell| {
                matches!(cell.parse(), Ok(0..=11)) && !cell.starts_with('0')
                    || cell == "0"
                    || cell.is_empty()
            });
            let has_signs =
                sheet.rows.iter().flat_map(|row| &row.cells).any(|cell| cell.contains(['.', '_']));
            let sheet = if has_signs { sheet.trimmed() } else { sheet };
            let sheet = if has_numbers_for_tiles { sheet } else { sheet.by_letters() };
            let mines = count.or(self.mines).with_context(|| {
                format!("{}: the number of mines is not known: give --mines N, or begin with WxH MINES, such as '9x9 10'", at())
            })?;
            let size = Size::new(sheet.rows[0].cells.len(), sheet.rows.len());
            let mut draft = Draft::new(size, mines, line).with_context(at)?;
            for row in &sheet.rows {
                draft
                    .add(row.line, &letters(row, row.cells.len()))
                    .with_context(|| format!("{name}, line {}", row.line))?;
            }
            self.ready.push_back(draft.finish(&name)?);
        }
        Ok(())
    }
}

/// `9x9 10`, `9x9/10`, `9x9x10`, or for a square `9 10`. Where the count is known, a row such as
/// `2x2x1` or `2 1` is not taken for one.
fn heading(text: &str, known: Option<usize>) -> Option<(Size, usize)> {
    let text = text.trim_matches(|it: char| it.is_whitespace() || ",;\"'".contains(it));
    let (size, mines) = text.rsplit_once(|it: char| it.is_whitespace() || "/x×,;".contains(it))?;
    let is_plain = size.contains(['x', 'X', '×']) && !text[size.len()..].starts_with('x');
    let size = size.trim_matches(|it: char| it.is_whitespace() || ",;\"'".contains(it));
    let (size, mines): (Size, usize) =
        (size.parse().ok()?, mines.trim_matches(['"', '\'']).parse().ok()?);
    (is_plain || (size.area() > 1 && known.is_none_or(|known| known == mines)))
        .then_some((size, mines))
}

/// A letter for each tile, with `_` for an empty cell. In Metasweeper's arrays 10 is covered and
/// 11 a flag.
fn letters(row: &Row, width: usize) -> String {
    let padding = row.cells.iter().skip(width).all(String::is_empty);
    let cells = &row.cells[..if padding { width.min(row.cells.len()) } else { row.cells.len() }];
    let letter = |cell: &String| match cell.as_str() {
        "" => "_".to_owned(),
        "10" => "?".to_owned(),
        "11" => "F".to_owned(),
        _ => cell.clone(),
    };
    if cells.len() == width && !cells.iter().any(|cell| cell.len() > 2) {
        cells.iter().map(letter).collect()
    } else {
        cells.concat()
    }
}

struct Draft {
    size: Size,
    mines: usize,
    heading: usize,
    letters: Vec<char>,
    rows: Vec<usize>,
}

impl Draft {
    fn new(size: Size, mines: usize, heading: usize) -> Result<Self> {
        ensure!(
            size.area() > 0 && Size::new(LONGEST_SIDE, LONGEST_SIDE).holds(size),
            "a position cannot be {size}: each side is 1 to {LONGEST_SIDE}"
        );
        let most = size.area();
        ensure!(
            mines <= most,
            "the mine count of {mines} cannot be met: {size} holds at most {most}"
        );
        Ok(Self { size, mines, heading, letters: Vec::with_capacity(most), rows: Vec::new() })
    }

    fn add(&mut self, line: usize, row: &str) -> Result<()> {
        let is_tile = |it: char| {
            matches!(it, '.' | '0'..='8' | '_') || COVERED.contains(it) || FLAGS.contains(it)
        };
        if let Some(letter) = row.chars().find(|&letter| !is_tile(letter)) {
            bail!(
                "{} is not a tile: write '.' or 'F' for a covered one, and 0 to 8 for an open one",
                excerpt(&letter.to_string())
            );
        }
        let (found, size) = (row.len(), self.size);
        ensure!(
            found == size.width,
            "this row has {found} tiles, but the position is {} wide",
            size.width
        );
        ensure!(self.rows.len() < size.height, "this {size} position has too many rows");
        self.letters.extend(row.chars());
        self.rows.push(line);
        Ok(())
    }

    fn finish(self, name: &str) -> Result<Located> {
        let Self { size, mines, heading, letters, rows } = self;
        let has = |wanted: &str| {
            letters.iter().any(|&letter| {
                letter > '9' && wanted.contains(letter) || letter == '#' && wanted == COVERED
            })
        };
        let (has_covered, has_dots) = (has(COVERED), letters.contains(&'.'));
        ensure!(
            !(has_covered && has_dots && letters.contains(&'0')),
            "{name}, line {heading}: '.' may be covered or open here, since both have another sign too: write only 0 for open"
        );
        let has_zeros = letters.contains(&'0');
        let number = |letter: char| match letter {
            '0'..='8' => Some(letter as u8 - b'0'),
            '.' => has_covered.then_some(0),
            '_' => (has_covered || (has_dots && !has_zeros)).then_some(0),
            _ => None,
        };
        let numbers = Grid::from_fn(size, |pos| number(letters[size.index(pos)]));
        let flags =
            size.positions().filter(|&pos| matches!(letters[size.index(pos)], 'F' | 'f')).collect();
        Ok(Located { position: Position { numbers, mines }, flags, heading, rows })
    }
}
