//! Reads and writes RAWVF, the text form of replays, as its specification and real programs have it.
//!
//! ```text
//! Width: 4              The header is lines of `Key: value`, none of which is required.
//! Board:
//! 000*                  The board has `*` for a mine.
//! 0000
//! Events:
//! 0.00 lc 1 1 (5 5)     An event is `SECONDS CODE [COLUMN ROW] (X Y)`.
//! 0.00 lr 1 1 (5 5)     Any other line is skipped.
//! ```
//!
//! A file may hold several games, each with its own header.

mod event;
mod header;
mod write;

use std::iter::Peekable;

use anyhow::{Context, Result, anyhow, bail, ensure};
use grid_core::{Button, Grid, Line, Lines, Size, Source, excerpt};

use super::{MouseAction, Recording, UnsupportedRules};
use crate::rules::{MAX_SIDE, Minefield};
use header::{Header, key_and_value};

/// How many lines are looked through to tell a replay from other text.
const LINES_TO_RECOGNISE: usize = 400;

pub(super) fn recognises(source: &Source) -> bool {
    let mut lines = source.lines().take(LINES_TO_RECOGNISE).map_while(Result::ok);
    lines.any(|line| {
        has_key(&line.text, &["rawvf_version", "width", "events"])
            || event::parse_action(&line.text).is_some()
    })
}

/// Reads only the mines of the first game.
pub(super) fn read_field(source: &Source) -> Result<Minefield> {
    let mut reader = Reader::new(source);
    let header = reader.read_header()?;
    reader.read_board(&header)
}

/// Reads every game. There is at least one.
pub(super) fn read(source: &Source) -> Result<Vec<Recording>> {
    let mut reader = Reader::new(source);
    let mut games = vec![reader.read_game()?];
    while reader.lines.peek().is_some() {
        games.push(reader.read_game()?);
    }
    Ok(games)
}

/// Returns true if `line` is `Key: value` for one of `keys`, which are in lower case.
fn has_key(line: &str, keys: &[&str]) -> bool {
    key_and_value(line).is_some_and(|(key, _)| keys.contains(&key.as_str()))
}

fn begins_a_game(line: &str) -> bool {
    has_key(line, &["description", "rawvf_version"])
}

fn has_only_tiles(line: &str) -> bool {
    line.bytes().all(|byte| matches!(byte, b'*' | b'.' | b'0'..=b'8'))
}

/// Returns true if `line` is the first row of a board that has no `Board:` above it.
///
/// A line of the header may be broken in two, which can leave a number by itself. So digits count
/// as a row only if they have the board's width or, where that is not known, include a 0.
fn begins_the_board(line: &str, width: Option<usize>) -> bool {
    if !has_only_tiles(line) {
        return false;
    }
    match width {
        Some(width) => line.len() == width,
        None => line.contains(['*', '0']),
    }
}

struct Reader<'a> {
    /// The name of the file, for errors.
    file: &'a str,
    lines: Peekable<Lines<&'a [u8]>>,
}

impl<'a> Reader<'a> {
    fn new(source: &'a Source) -> Self {
        Self { file: source.name(), lines: source.lines().peekable() }
    }

    /// Takes the next line if `is_wanted` accepts its text. Fails if that line cannot be read.
    fn next_line_if(&mut self, is_wanted: impl Fn(&str) -> bool) -> Result<Option<Line>> {
        let line = self.lines.next_if(|line| match line {
            Ok(line) => is_wanted(&line.text),
            Err(_) => true,
        });
        line.transpose()
    }

    /// Returns the words with which an error about `line` begins.
    fn location(&self, line: &Line) -> String {
        format!("{}, line {}", self.file, line.number)
    }

    fn read_game(&mut self) -> Result<Recording> {
        let header = self.read_header()?;
        let field = self.read_board(&header)?;
        let mut recording = Recording::new(field, header.tile_pixels())?;
        recording.options = header.options;
        recording.set_timestamp(&header.timestamp);
        self.read_events(&mut recording)?;
        Ok(recording)
    }

    fn read_header(&mut self) -> Result<Header> {
        let mut header = Header::default();
        while let Some(line) = self.next_line_if(|text| !begins_the_board(text, header.width))? {
            let Some((key, value)) = key_and_value(&line.text) else { continue };
            if key == "board" {
                break;
            }
            header.set(&key, value).with_context(|| self.location(&line))?;
        }
        Ok(header)
    }

    fn read_board(&mut self, header: &Header) -> Result<Minefield> {
        let mut size = Size::new(header.width.unwrap_or(0), 0);
        let mut is_mine = Vec::new();
        loop {
            let lacks_rows = header.height.is_some_and(|height| size.height < height);
            let Some(line) = self.next_line_if(|text| lacks_rows || has_only_tiles(text))? else {
                break;
            };
            if size.width == 0 {
                size.width = line.text.len();
            }
            size.height += 1;
            if let Err(error) = check_row(&line.text, size, header) {
                bail!("{}: {error}", self.location(&line));
            }
            is_mine.extend(line.text.bytes().map(|tile| tile == b'*'));
        }

        let file = self.file;
        let rows = size.height;
        let has_all_rows = rows > 0 && header.height.is_none_or(|height| height == rows);
        let is_mine = match Grid::from_cells(size, is_mine) {
            Some(grid) if has_all_rows => grid,
            _ => bail!("{file}: this RAWVF replay is cut short: its board ends after {rows} rows"),
        };
        if let Some(stated) = header.mines {
            let found = is_mine.cells().iter().filter(|&&is_mine| is_mine).count();
            ensure!(
                found == stated,
                "{file}: its heading says {stated} mines, but its board has {found}"
            );
        }
        Minefield::new(&is_mine).with_context(|| file.to_owned())
    }

    /// Reads up to the next game, or to the end of the file.
    fn read_events(&mut self, recording: &mut Recording) -> Result<()> {
        let mut has_left_press = false;
        let mut may_be_unfinished = false;
        while let Some(line) = self.next_line_if(|text| !begins_a_game(text))? {
            if let Some(action) = event::parse_action(&line.text) {
                let event = match event::parse(&line.text, action, recording) {
                    Some(event) => event,
                    // The game is the same without a move of the pointer.
                    None if action == MouseAction::Move => continue,
                    None => return Err(not_an_event(&line.text).context(self.location(&line))),
                };
                match action {
                    MouseAction::Down(Button::Left) | MouseAction::ShiftDown => {
                        has_left_press = true;
                    }
                    // A file that was converted from RMV begins with a release, and lacks its press.
                    MouseAction::Up(Button::Left) if !has_left_press => {
                        let press = MouseAction::Down(Button::Left);
                        recording.add_event(event.millis, press, event.pixel);
                    }
                    _ => {}
                }
                recording.events.push(event);
            } else if has_key(&line.text, &["board"]) {
                let error = anyhow!(UnsupportedRules("a second 'Board:'".to_owned()));
                return Err(error.context(self.location(&line)));
            }
            if marks_game_unfinished(&line.text) {
                may_be_unfinished = true;
            }
        }
        if !may_be_unfinished {
            recording.error_if_unfinished = Some(cut_short_message(recording).to_owned());
        }
        Ok(())
    }
}

/// Checks a row of the board. `size` is that of the board so far, including this row.
fn check_row(row: &str, size: Size, header: &Header) -> Result<()> {
    ensure!(
        header.height.is_none_or(|height| size.height <= height),
        "the board has more rows than its heading says"
    );
    ensure!(
        size.width <= MAX_SIDE && size.height <= MAX_SIDE,
        "a board has at most {MAX_SIDE} rows of {MAX_SIDE} tiles"
    );
    if has_only_tiles(row) && row.len() == size.width {
        return Ok(());
    }
    // Other text is not quoted, because it may hold the player's name or key.
    let quoted = if has_only_tiles(row) { excerpt(row) } else { "this".to_owned() };
    bail!(
        "{quoted} is not a row of this RAWVF board, which takes {} of '*' mine and '0' safe",
        size.width
    )
}

fn marks_game_unfinished(line: &str) -> bool {
    line.split_whitespace().any(|word| word.eq_ignore_ascii_case("nonstandard"))
}

fn not_an_event(line: &str) -> anyhow::Error {
    anyhow!("{} is cut short, or is not an event such as '1.25 lc 2 3 (24 40)'", excerpt(line))
}

fn cut_short_message(recording: &Recording) -> &'static str {
    if recording.events.is_empty() {
        "this RAWVF replay is cut short: no events follow its board"
    } else {
        "this RAWVF replay is cut short, or its events do not fit its board: they end before the \
         game is won or lost"
    }
}
