//! EVF, from Metasweeper, in versions 0 to 4.

use anyhow::{Result, bail, ensure};
use grid_core::{Button, Grid};

use super::bytes::Bytes;
use super::{MouseAction, Recording, Unplayable, setup_of};
use crate::rules::{Minefield, Setup};

/// The summary's bit for a file that was converted from another.
const CONVERTED: u8 = 1 << 3;
const CHECKSUM: usize = 32;

struct Heading {
    summary: u8,
    setup: Setup,
    square: u8,
    mode: u16,
}

fn heading(rest: &mut Bytes, version: u8) -> Result<Heading> {
    let [_, summary] = rest.array()?;
    rest.take(usize::from(version >= 3))?;
    let (height, width) = (rest.length(1)?, rest.length(1)?);
    let (setup, square, mode) = (setup_of(width, height, rest.u16()?)?, rest.u8()?, rest.u16()?);
    // 3BV and the stated time.
    rest.take(if version == 4 { 6 } else { 5 })?;
    Ok(Heading { summary, setup, square, mode })
}

/// Whether it begins like an EVF file, and so is a damaged one if it does not read.
pub(super) fn has_a_heading(bytes: &[u8]) -> bool {
    bytes.first().is_some_and(|&version| {
        heading(&mut Bytes(bytes), version).is_ok_and(|it| it.square >= 8 && it.mode <= 16)
    })
}

pub(super) fn read(bytes: &[u8]) -> Result<Recording> {
    let version = Bytes(bytes).u8()?;
    // Its library writes version 2 under the number 0.
    let as_version_2 = |error: anyhow::Error| match version == 0 && !error.is::<Unplayable>() {
        true => read_as(bytes, 2),
        false => Err(error),
    };
    read_as(bytes, version).or_else(as_version_2)
}

fn read_as(bytes: &[u8], version: u8) -> Result<Recording> {
    let mut rest = Bytes(bytes);
    let Heading { summary, setup, square, mode } = heading(&mut rest, version)?;
    if version == 4 {
        // The country, the start and the end.
        rest.take(18)?;
        rest.skip_strings(if summary & CONVERTED == 0 { 4 } else { 6 })?;
        rest.skip_counted(2)?;
    } else {
        rest.skip_strings(if version < 2 { 7 } else { 8 })?;
    }
    let map = rest.take(setup.size.area().div_ceil(8))?;
    let is_mine = |index: usize| map[index / 8] << (index % 8) & 0x80 != 0;
    let field = Minefield::new(&Grid::from_fn(setup.size, |pos| is_mine(setup.size.index(pos))))?;
    ensure!(
        field.setup() == setup,
        "its heading says {} mines, but its board has {}",
        setup.mines,
        field.setup().mines
    );
    let mut pointer =
        Pointer { recording: Recording::new(field, square.into())?, down: Vec::new() };
    if version == 4 {
        differences(rest, &mut pointer)?
    } else {
        absolutes(rest, &mut pointer)?
    }
    pointer.recording.set_mode(mode)?;
    Ok(pointer.recording)
}

/// The events of versions 0 to 3.
fn absolutes(mut rest: Bytes, pointer: &mut Pointer) -> Result<()> {
    loop {
        match rest.u8()? {
            end @ (0 | 255) => {
                ensure!(
                    rest.0.len() == if end == 0 { CHECKSUM } else { 0 },
                    "it does not end after its checksum"
                );
                return Ok(());
            }
            code => pointer.add(code, rest.number(3)?, [rest.number(2)?, rest.number(2)?])?,
        }
    }
}

/// The events of version 4, after the names of its extra figures.
fn differences(mut rest: Bytes, pointer: &mut Pointer) -> Result<()> {
    let names = rest.length(2)?;
    rest.skip_strings(names)?;
    let (mut millis, mut pixel) = (0, [0, 0]);
    loop {
        let code = rest.u8()?;
        if code == 0 {
            return rest.skip_counted(2);
        }
        millis += rest.number(if code == 255 { 2 } else { 1 })?;
        match code {
            81..=83 | 99 | 255 => {}
            100..=121 => _ = rest.take(2)?,
            200 => _ = rest.take(10)?,
            201 => rest.take(2).and_then(|_| rest.skip_strings(1))?,
            _ => {
                pixel = [pixel[0] + rest.i16()?, pixel[1] + rest.i16()?];
                pointer.add(code, millis, pixel)?;
            }
        }
    }
}

/// Some codes mean one thing or another by which buttons are down.
struct Pointer {
    recording: Recording,
    down: Vec<Button>,
}

impl Pointer {
    fn add(&mut self, code: u8, millis: i64, pixel: [i64; 2]) -> Result<()> {
        use Button::{Left, Middle, Right};
        let is_up = |button: &Button| !self.down.contains(button);
        let deeds: Vec<MouseAction> = match (code, MouseAction::numbered(code)) {
            (_, Some(deed)) => vec![deed],
            // An early flag.
            (8, _) => vec![MouseAction::Down(Right), MouseAction::Up(Right)],
            // Both buttons. The left goes first, so that the right does not flag.
            (9, _) => [Left, Right].into_iter().filter(is_up).map(MouseAction::Down).collect(),
            (10..=12, _) => {
                let button = [Left, Right, Middle][usize::from(code - 10)];
                vec![if is_up(&button) {
                    MouseAction::Down(button)
                } else {
                    MouseAction::Up(button)
                }]
            }
            _ => bail!("it has an event of the unknown code {code}"),
        };
        for deed in deeds {
            if let MouseAction::Down(button) | MouseAction::Up(button) = deed {
                self.down.retain(|&other| other != button);
                self.down.extend((deed == MouseAction::Down(button)).then_some(button));
            }
            self.recording.add(millis, deed, pixel);
        }
        Ok(())
    }
}
