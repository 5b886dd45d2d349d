//! RAWVF, the text form of replays, as its specification and real programs have it.

use std::iter::Peekable;

use anyhow::{Context, Result, anyhow, bail, ensure};
use grid_core::{Button, Grid, Line, Lines, Size, Source, excerpt};

use super::{Event, MouseAction, RecorderOptions, Recording, USUAL_SQUARE, Unplayable};
use crate::rules::{LONGEST_SIDE, Minefield};

/// The lines that are looked through to tell a replay from other text.
const LINES_TO_RECOGNISE: usize = 400;

/// No game lasts this long and no screen is this wide, and sums of such numbers cannot overflow.
const LARGEST_NUMBER: f64 = 1e9;

/// The settings that change the rules.
const REFUSED: [&str; 5] = ["Lives", "Autoflag", "Lawnmower", "NonoMouse", "SuperFlag"];

pub(super) const CODES: [(&str, MouseAction); 9] = [
    ("mv", MouseAction::Move),
    ("lc", MouseAction::Down(Button::Left)),
    ("lr", MouseAction::Up(Button::Left)),
    ("rc", MouseAction::Down(Button::Right)),
    ("rr", MouseAction::Up(Button::Right)),
    ("mc", MouseAction::Down(Button::Middle)),
    ("mr", MouseAction::Up(Button::Middle)),
    ("sc", MouseAction::ShiftDown),
    ("mt", MouseAction::SwitchMarks),
];

pub(super) fn recognises(source: &Source) -> bool {
    source.lines().take(LINES_TO_RECOGNISE).map_while(Result::ok).any(|line| {
        let key = key_and_value(&line.text).map(|(key, _)| key);
        matches!(key.as_deref(), Some("rawvf_version" | "width" | "events"))
            || deed_of(&line.text).is_some()
    })
}

pub(super) fn read_field(source: &Source) -> Result<Minefield> {
    Ok(Reader::new(source).board()?.field)
}

pub(super) fn read(source: &Source) -> Result<Vec<Recording>> {
    let (mut reader, mut games) = (Reader::new(source), Vec::new());
    while games.is_empty() || reader.lines.peek().is_some() {
        let mut recording = reader.board()?;
        reader.events(&mut recording)?;
        games.push(recording);
    }
    Ok(games)
}

fn key_and_value(line: &str) -> Option<(String, &str)> {
    line.split_once(':').map(|(key, value)| (key.trim().to_ascii_lowercase(), value.trim()))
}

fn is_row(text: &str) -> bool {
    text.bytes().all(|tile| matches!(tile, b'*' | b'.' | b'0'..=b'8'))
}

fn deed_of(line: &str) -> Option<MouseAction> {
    let mut words =
        line.split(|it: char| it.is_whitespace() || it == '(').filter(|word| !word.is_empty());
    let code = words.next().filter(|time| !time.contains(':')).and(words.next())?;
    CODES.iter().find(|(known, _)| known.eq_ignore_ascii_case(code)).map(|&(_, deed)| deed)
}

#[derive(Default)]
struct Heading {
    width: Option<usize>,
    height: Option<usize>,
    mines: Option<usize>,
    square: Option<usize>,
    habits: RecorderOptions,
}

impl Heading {
    fn take(&mut self, key: &str, value: &str) -> Result<()> {
        let number = || {
            let number = value.parse().ok().filter(|number| (1..=u16::MAX.into()).contains(number));
            number.with_context(|| format!("{} is not a number above 0", excerpt(value))).map(Some)
        };
        let is_any = |words: &[&str]| words.iter().any(|word| word.eq_ignore_ascii_case(value));
        let is_on = is_any(&["on", "1", "true", "yes"]);
        match key {
            "width" => self.width = number()?,
            "height" => self.height = number()?,
            "mines" => self.mines = number()?,
            "squaresize" => self.square = number()?,
            "marks" => self.habits.marks = is_on,
            "superclick" => self.habits.left_chords = is_on,
            "elmartechnique" => self.habits.opens_on_press = is_on,
            "openingremovesflags" => self.habits.openings_clear_flags = is_on,
            "program" => {
                self.habits.openings_clear_flags |= value.to_lowercase().contains("llamasweeper")
            }
            _ => match REFUSED.iter().find(|setting| setting.eq_ignore_ascii_case(key)) {
                Some(&"Lives") if value == "1" => {}
                Some(setting) if !is_any(&["off", "0", "false", "no", ""]) => {
                    bail!(Unplayable(format!("'{setting}'")))
                }
                _ => {}
            },
        }
        Ok(())
    }
}

struct Reader<'a> {
    name: &'a str,
    lines: Peekable<Lines<&'a [u8]>>,
}

impl<'a> Reader<'a> {
    fn new(source: &'a Source) -> Self {
        Self { name: source.name(), lines: source.lines().peekable() }
    }

    fn next_if(&mut self, wanted: impl Fn(&str) -> bool) -> Result<Option<Line>> {
        self.lines.next_if(|line| line.as_ref().map_or(true, |line| wanted(&line.text))).transpose()
    }

    /// Reads the heading and the mines.
    fn board(&mut self) -> Result<Recording> {
        let (name, mut heading) = (self.name, Heading::default());
        // A line of the heading may be broken, so a number alone is no row unless it is wide enough.
        let starts_board = |text: &str, width: Option<usize>| {
            is_row(text) && width.map_or(text.contains(['*', '0']), |it| it == text.len())
        };
        loop {
            let width = heading.width;
            let Some(line) = self.next_if(|text| !starts_board(text, width))? else { break };
            match key_and_value(&line.text) {
                Some((key, _)) if key == "board" => break,
                Some((key, value)) => heading
                    .take(&key, value)
                    .with_context(|| format!("{name}, line {}", line.number))?,
                None => {}
            }
        }
        let field = self.rows(&heading)?;
        let square = heading.square.map_or(USUAL_SQUARE, |square| square as u32);
        Ok(Recording { habits: heading.habits, ..Recording::new(field, square)? })
    }

    fn rows(&mut self, heading: &Heading) -> Result<Minefield> {
        let (name, mut tiles, mut size) =
            (self.name, Vec::new(), Size::new(heading.width.unwrap_or(0), 0));
        while let Some(line) = self
            .next_if(|text| is_row(text) || heading.height.is_some_and(|rows| size.height < rows))?
        {
            let (at, text) = (format!("{name}, line {}", line.number), &line.text);
            size =
                Size::new(if size.width == 0 { text.len() } else { size.width }, size.height + 1);
            ensure!(
                heading.height.is_none_or(|rows| size.height <= rows),
                "{at}: the board has more rows than its heading says"
            );
            ensure!(
                size.width.max(size.height) <= LONGEST_SIDE,
                "{at}: a board has at most {LONGEST_SIDE} rows of {LONGEST_SIDE} tiles"
            );
            let shown = if is_row(text) { excerpt(text) } else { "this".to_owned() };
            ensure!(
                is_row(text) && text.len() == size.width,
                "{at}: {shown} is not a row of this RAWVF board, which takes {} of '*' mine and '0' safe",
                size.width
            );
            tiles.extend(text.bytes().map(|tile| tile == b'*'));
        }
        let (rows, found) = (size.height, tiles.iter().filter(|&&mine| mine).count());
        let is_whole = rows > 0 && heading.height.is_none_or(|height| height == rows);
        let tiles = Grid::from_cells(size, tiles).filter(|_| is_whole);
        let tiles = tiles.with_context(|| {
            format!("{name}: this RAWVF replay is cut short: its board ends after {rows} rows")
        })?;
        let mines = heading.mines.unwrap_or(found);
        ensure!(
            found == mines,
            "{name}: its heading says {mines} mines, but its board has {found}"
        );
        Minefield::new(&tiles).with_context(|| name.to_owned())
    }

    fn events(&mut self, recording: &mut Recording) -> Result<()> {
        let begins_a_game = |text: &str| {
            key_and_value(text)
                .is_some_and(|(key, _)| key == "description" || key == "rawvf_version")
        };
        let (mut may_be_unfinished, mut has_presses) = (false, false);
        while let Some(line) = self.next_if(|text| !begins_a_game(text))? {
            let at = || format!("{}, line {}", self.name, line.number);
            if let Some(deed) = deed_of(&line.text) {
                let Some(event) =
                    event(&line.text, deed, recording).transpose().with_context(at)?
                else {
                    continue;
                };
                // A file that was converted from RMV begins with a release.
                has_presses |=
                    matches!(deed, MouseAction::Down(Button::Left) | MouseAction::ShiftDown);
                if deed == MouseAction::Up(Button::Left) && !has_presses {
                    recording.events.push(Event { deed: MouseAction::Down(Button::Left), ..event });
                }
                recording.events.push(event);
            } else if key_and_value(&line.text).is_some_and(|(key, _)| key == "board") {
                return Err(anyhow!(Unplayable("a second 'Board:'".into())).context(at()));
            }
            may_be_unfinished |=
                line.text.split_whitespace().any(|word| word.eq_ignore_ascii_case("nonstandard"));
        }
        let why = match recording.events.is_empty() {
            true => ": no events follow its board",
            false => {
                ", or its events do not fit its board: they end before the game is won or lost"
            }
        };
        recording.must_end =
            (!may_be_unfinished).then(|| format!("this RAWVF replay is cut short{why}"));
        Ok(())
    }
}

/// Reads `SECONDS CODE [COLUMN ROW] (PX PY)`. A move that does not read changes nothing, and is left out.
fn event(text: &str, deed: MouseAction, recording: &Recording) -> Option<Result<Event>> {
    let number = |word: &str| {
        word.replace(',', ".").parse().ok().filter(|number: &f64| number.abs() < LARGEST_NUMBER)
    };
    let pair = |words: &mut dyn Iterator<Item = &str>| {
        let mut numbers = words.filter(|word| !word.is_empty()).map(number);
        Some([numbers.next()??, numbers.next()??])
    };
    let (before, pixel) = text.split_once('(').unwrap_or((text, ""));
    let mut words = before.split_whitespace();
    let seconds = words.next().and_then(number);
    let pixel = match pixel.split_once(')') {
        _ if deed == MouseAction::SwitchMarks => {
            Some(recording.events.last().map_or([-1.0; 2], |last| last.pixel))
        }
        Some((pixel, _)) => pair(&mut pixel.split([' ', '\t', ','])),
        None if text.contains('(') => None,
        None => pair(&mut words.skip(1))
            .map(|tile| tile.map(|from_one| (from_one - 0.5) * f64::from(recording.square))),
    };
    let event = seconds.zip(pixel).map(|(seconds, pixel)| Event {
        millis: (seconds * 1000.0).round() as i64,
        deed,
        pixel,
    });
    let wrong = || {
        format!("{} is cut short, or is not an event such as '1.25 lc 2 3 (24 40)'", excerpt(text))
    };
    (event.is_some() || deed != MouseAction::Move).then(|| event.with_context(wrong))
}
