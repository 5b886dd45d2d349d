//! Other programs' replays. Each reader turns bytes into a [`Recording`], and one machine plays it.

mod avf;
mod bytes;
mod evf;
mod export;
mod mvf;
mod play;
mod rawvf;
mod rmv;

use anyhow::{Context, Result, bail, ensure};
use grid_core::{Button, Grid, Pos, Size, Source};

use crate::rules::{Minefield, Setup};
#[cfg(test)]
pub(crate) use mvf::bit_order;

/// The pixels of a tile, where a format does not say.
const USUAL_SQUARE: u32 = 16;

/// A board, and what the mouse did on it.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Recording {
    pub(crate) field: Minefield,
    /// The pixels of a tile.
    pub(crate) square: u32,
    pub(crate) events: Vec<Event>,
    pub(crate) habits: RecorderOptions,
    /// What is wrong if the events end before the game does. Without this it is just unfinished.
    pub(crate) must_end: Option<String>,
}

/// What differs between the programs that record.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct RecorderOptions {
    /// The right button turns a flag into a question mark.
    pub(crate) marks: bool,
    pub(crate) left_chords: bool,
    pub(crate) opens_on_press: bool,
    pub(crate) openings_clear_flags: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Event {
    pub(crate) millis: i64,
    pub(crate) deed: MouseAction,
    /// From the board's top left corner.
    pub(crate) pixel: [f64; 2],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum MouseAction {
    Move,
    Down(Button),
    Up(Button),
    ShiftDown,
    SwitchMarks,
}

impl MouseAction {
    /// RMV and EVF number them alike, from 1.
    fn numbered(code: u8) -> Option<Self> {
        use Button::{Left, Middle, Right};
        let deeds = [
            Self::Move,
            Self::Down(Left),
            Self::Up(Left),
            Self::Down(Right),
            Self::Up(Right),
            Self::Down(Middle),
            Self::Up(Middle),
        ];
        deeds.get(usize::from(code).checked_sub(1)?).copied()
    }
}

impl Recording {
    fn new(field: Minefield, square: u32) -> Result<Self> {
        ensure!(square > 0, "its tiles are 0 pixels wide");
        Ok(Self {
            field,
            square,
            events: Vec::new(),
            habits: RecorderOptions::default(),
            must_end: None,
        })
    }

    fn add(&mut self, millis: i64, deed: MouseAction, [x, y]: [i64; 2]) {
        self.events.push(Event { millis, deed, pixel: [x as f64, y as f64] });
    }

    /// A press and a release in the middle of a tile.
    fn add_click(&mut self, millis: i64, button: Button, Pos { x, y }: Pos) {
        let middle =
            [x, y].map(|tile| tile as i64 * i64::from(self.square) + i64::from(self.square / 2));
        self.add(millis, MouseAction::Down(button), middle);
        self.add(millis, MouseAction::Up(button), middle);
    }

    /// Takes the mode of an RMV or an EVF file.
    fn set_mode(&mut self, mode: u16) -> Result<()> {
        let name = match mode {
            0..=5 => return Ok(()),
            6..=10 => {
                let why = "in which guesses are punished or forgiven, and it does not end by the ordinary rules";
                self.must_end = Some(format!("this game was played in mode {mode}, {why}"));
                return Ok(());
            }
            11..=16 => "chain reactions of chords or flags",
            65535 => "no rules",
            _ => "unknown",
        };
        bail!(Unplayable(format!("mode {mode} ({name})")))
    }
}

/// A sound file of a game whose rules are not ours.
#[derive(Debug)]
struct Unplayable(String);

impl std::fmt::Display for Unplayable {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(
            f,
            "this game was played with {}, which changes the rules, so it cannot be replayed",
            self.0
        )
    }
}

/// A field from a list of mines, which must be inside it and all different.
fn field_of(setup: Setup, mut next_mine: impl FnMut() -> Result<Pos>) -> Result<Minefield> {
    let mut laid = Grid::filled(setup.size, false);
    for _ in 0..setup.mines {
        let pos = next_mine()?;
        ensure!(setup.size.contains(pos), "a mine is outside its {} board", setup.size);
        ensure!(!std::mem::replace(&mut laid[pos], true), "it lists the mine at {pos} twice");
    }
    Minefield::new(&laid)
}

fn setup_of(width: usize, height: usize, mines: u16) -> Result<Setup> {
    Setup::new(Size::new(width, height), mines.into())
}

/// The games in `source`, if it looks like a recording.
pub(crate) fn read(source: &Source) -> Option<Result<Vec<Recording>>> {
    let bytes = source.bytes();
    let (format, recording) = match bytes {
        _ if bytes.starts_with(b"*rmv") => ("RMV", rmv::read(bytes)),
        _ if mvf::recognises(bytes) => ("MVF", mvf::read(bytes)),
        _ if avf::recognises(bytes) => ("AVF", avf::read(bytes)),
        _ if rawvf::recognises(source) => return Some(rawvf::read(source)),
        // Narrow MBF boards begin so too, so a failure is told only to a file that has the name.
        [0..=4, ..] => match evf::read(bytes) {
            Err(error)
                if !error.is::<Unplayable>()
                    && !source.name().to_lowercase().ends_with(".evf")
                    && !evf::has_a_heading(bytes) =>
            {
                return None;
            }
            read => ("EVF", read),
        },
        _ => return None,
    };
    let name = source.name();
    Some(recording.map(|recording| vec![recording]).map_err(
        |error| match error.is::<Unplayable>() {
            true => error.context(name.to_owned()),
            false => error.context(format!("{name}: this {format} replay is cut short or damaged")),
        },
    ))
}

/// The mines of a recording. Of RAWVF no more is needed.
pub(super) fn read_field(source: &Source) -> Option<Result<Minefield>> {
    if rawvf::recognises(source) {
        return Some(rawvf::read_field(source));
    }
    Some(read(source)?.and_then(|mut games| Ok(games.pop().context("there is no game")?.field)))
}
