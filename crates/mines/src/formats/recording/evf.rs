//! Reads EVF, the format of Metasweeper, in versions 0 to 4.
//!
//! A file is a [`Header`], some texts about the player, a map of the mines with a bit for each
//! tile, the events and a checksum. Up to version 3 an event holds its time and place. In version 4
//! it holds their differences from the event before.

use anyhow::{Result, ensure};
use grid_core::{Button, Grid, Size, Source};

use super::bytes::ByteReader;
use super::{MouseAction, Pixel, Recording, UnsupportedRules, mode, unknown_event};
use crate::mouse::HeldButtons;
use crate::rules::{FieldSpec, Minefield};

const LAST_VERSION: u8 = 4;

/// The bit of the header's summary that is set in a file which was converted from another format.
const CONVERTED_BIT: u8 = 1 << 3;

/// A header that states smaller tiles is taken for a file of some other format.
const MIN_LIKELY_TILE_PIXELS: u8 = 8;

// The codes of mouse events, besides those of `MouseAction::from_common_code`.
const EARLY_FLAG: u8 = 8;
const BOTH_DOWN: u8 = 9;
const TOGGLE_LEFT: u8 = 10;
const TOGGLE_RIGHT: u8 = 11;
const TOGGLE_MIDDLE: u8 = 12;

// The codes that end the events in versions 0 to 3.
const END_WITH_CHECKSUM: u8 = 0;
const END_WITHOUT_CHECKSUM: u8 = 255;
const CHECKSUM_BYTES: usize = 32;

// The other codes of version 4.
const END_OF_EVENTS: u8 = 0;
const GAME_RESTARTED: u8 = 81;
const GAME_WON: u8 = 82;
const GAME_LOST: u8 = 83;
const GAME_FAILED: u8 = 99;
const FIRST_TILE_CHANGE: u8 = 100;
const LAST_TILE_CHANGE: u8 = 121;
const FIGURE_NUMBER: u8 = 200;
const FIGURE_TEXT: u8 = 201;
const LONG_WAIT: u8 = 255;

/// Reads `source`, or returns `None` if it does not look like EVF.
///
/// EVF has no magic number, and a narrow MBF board also begins with a byte that could be a version.
/// So a file that cannot be read counts as a damaged EVF only if its name or its header suggests so.
pub(super) fn read_if_recognised(source: &Source) -> Option<Result<Recording>> {
    let bytes = source.bytes();
    let version = *bytes.first()?;
    if version > LAST_VERSION {
        return None;
    }
    let result = read(bytes, version);
    if let Err(error) = &result {
        let is_evf = error.is::<UnsupportedRules>()
            || source.name().to_lowercase().ends_with(".evf")
            || has_likely_header(bytes, version);
        if !is_evf {
            return None;
        }
    }
    Some(result)
}

fn has_likely_header(bytes: &[u8], version: u8) -> bool {
    let Ok(header) = Header::read(&mut ByteReader::new(bytes), version) else { return false };
    header.tile_pixels >= MIN_LIKELY_TILE_PIXELS && header.mode <= mode::LAST_MODE
}

fn read(bytes: &[u8], stated_version: u8) -> Result<Recording> {
    let result = read_as(bytes, stated_version);
    // The library behind Metasweeper writes the layout of version 2 under the number 0.
    if stated_version == 0
        && let Err(error) = &result
        && !error.is::<UnsupportedRules>()
    {
        return read_as(bytes, 2);
    }
    result
}

fn read_as(bytes: &[u8], version: u8) -> Result<Recording> {
    let mut reader = ByteReader::new(bytes);
    let header = Header::read(&mut reader, version)?;
    let start_micros = read_start_among_texts(&mut reader, &header, version)?;
    let field = read_mine_map(&mut reader, header.spec)?;
    let mut recording = Recording::new(field, header.tile_pixels.into())?;
    recording.set_timestamp(&(start_micros / 1_000_000).to_string());
    let mut decoder = EventDecoder { recording, held: HeldButtons::default() };
    if version == 4 {
        read_relative_events(reader, &mut decoder)?;
    } else {
        read_absolute_events(reader, &mut decoder)?;
    }
    mode::apply(header.mode, &mut decoder.recording)?;
    Ok(decoder.recording)
}

struct Header {
    is_converted: bool,
    spec: FieldSpec,
    tile_pixels: u8,
    mode: u16,
}

impl Header {
    fn read(reader: &mut ByteReader, version: u8) -> Result<Self> {
        let _stated_version = reader.u8()?;
        let summary = reader.u8()?;
        if version >= 3 {
            let _settings = reader.u8()?;
        }
        let [height, width] = reader.array()?;
        let mines = reader.u16()?;
        let spec = FieldSpec::new(Size::new(width.into(), height.into()), mines.into())?;
        let tile_pixels = reader.u8()?;
        let mode = reader.u16()?;
        let _bbbv = reader.u16()?;
        let _stated_millis = if version == 4 { reader.u32()? } else { reader.u24()? };
        Ok(Self { is_converted: summary & CONVERTED_BIT != 0, spec, tile_pixels, mode })
    }
}

/// Reads past the part that names the program, the player and the computer. Returns the start of the
/// game in microseconds since 1970, or 0 if the file does not give it so.
fn read_start_among_texts(reader: &mut ByteReader, header: &Header, version: u8) -> Result<u64> {
    // The program, two names of the player, and a tournament key.
    const NAME_STRINGS: usize = 4;
    if version == 4 {
        let _country: [u8; 2] = reader.array()?;
        let start = u64::from_be_bytes(reader.array()?);
        let _end: [u8; 8] = reader.array()?;
        reader.skip_strings(NAME_STRINGS)?;
        if header.is_converted {
            // The converting program and the original's text encoding make two more.
            reader.skip_strings(2)?;
        }
        // This block identifies the computer.
        reader.skip_block()?;
        Ok(start)
    } else {
        reader.skip_strings(NAME_STRINGS)?;
        let start = String::from_utf8_lossy(reader.string()?).parse().unwrap_or(0);
        // The end time and the country make two more.
        reader.skip_strings(2)?;
        if version >= 2 {
            // This string identifies the computer.
            reader.skip_strings(1)?;
        }
        Ok(start)
    }
}

/// Reads a bit for each tile in reading order, starting with the top bit of each byte.
fn read_mine_map(reader: &mut ByteReader, spec: FieldSpec) -> Result<Minefield> {
    let map = reader.take(spec.size.area().div_ceil(8))?;
    let is_mine = Grid::from_fn(spec.size, |pos| {
        let index = spec.size.index(pos);
        let mask = 0x80 >> (index % 8);
        map[index / 8] & mask != 0
    });
    let field = Minefield::new(&is_mine)?;
    let found = field.spec().mines;
    ensure!(
        found == spec.mines,
        "its heading says {} mines, but its board has {found}",
        spec.mines
    );
    Ok(field)
}

/// Reads the events of versions 0 to 3.
fn read_absolute_events(mut reader: ByteReader, decoder: &mut EventDecoder) -> Result<()> {
    loop {
        let code = reader.u8()?;
        if code == END_WITH_CHECKSUM || code == END_WITHOUT_CHECKSUM {
            let bytes_left = if code == END_WITH_CHECKSUM { CHECKSUM_BYTES } else { 0 };
            ensure!(reader.rest().len() == bytes_left, "it does not end after its checksum");
            return Ok(());
        }
        let millis = reader.u24()?;
        let x = reader.u16()?;
        let y = reader.u16()?;
        decoder.add(code, millis.into(), Pixel::new(x.into(), y.into()))?;
    }
}

/// Reads the events of version 4, which follow the names of any extra figures that the file has.
fn read_relative_events(mut reader: ByteReader, decoder: &mut EventDecoder) -> Result<()> {
    let figure_count = reader.u16()?;
    reader.skip_strings(figure_count.into())?;
    let mut millis = 0;
    let mut x = 0;
    let mut y = 0;
    loop {
        let code = reader.u8()?;
        if code == END_OF_EVENTS {
            // The checksum follows.
            return reader.skip_block();
        }
        let delay = if code == LONG_WAIT { reader.u16()? } else { reader.u8()?.into() };
        millis += i64::from(delay);
        match code {
            LONG_WAIT | GAME_RESTARTED | GAME_WON | GAME_LOST | GAME_FAILED => {}
            FIRST_TILE_CHANGE..=LAST_TILE_CHANGE => {
                let _tile = reader.u16()?;
            }
            FIGURE_NUMBER => {
                let _figure = reader.u16()?;
                let _value: [u8; 8] = reader.array()?;
            }
            FIGURE_TEXT => {
                let _figure = reader.u16()?;
                reader.skip_strings(1)?;
            }
            _ => {
                x += i64::from(reader.i16()?);
                y += i64::from(reader.i16()?);
                decoder.add(code, millis, Pixel::new(x, y))?;
            }
        }
    }
}

/// Adds mouse events to a recording. It tracks the buttons, on which some codes' meaning depends.
struct EventDecoder {
    recording: Recording,
    held: HeldButtons,
}

impl EventDecoder {
    fn add(&mut self, code: u8, millis: i64, pixel: Pixel) -> Result<()> {
        if let Some(action) = MouseAction::from_common_code(code) {
            self.add_action(millis, action, pixel);
            return Ok(());
        }
        match code {
            EARLY_FLAG => {
                self.add_action(millis, MouseAction::Down(Button::Right), pixel);
                self.add_action(millis, MouseAction::Up(Button::Right), pixel);
            }
            BOTH_DOWN => {
                // The left button goes first, so that the right one does not place a flag.
                for button in [Button::Left, Button::Right] {
                    if !self.held.contains(button) {
                        self.add_action(millis, MouseAction::Down(button), pixel);
                    }
                }
            }
            TOGGLE_LEFT => self.toggle(millis, Button::Left, pixel),
            TOGGLE_RIGHT => self.toggle(millis, Button::Right, pixel),
            TOGGLE_MIDDLE => self.toggle(millis, Button::Middle, pixel),
            _ => return Err(unknown_event(code)),
        }
        Ok(())
    }

    fn toggle(&mut self, millis: i64, button: Button, pixel: Pixel) {
        if self.held.contains(button) {
            self.add_action(millis, MouseAction::Up(button), pixel);
        } else {
            self.add_action(millis, MouseAction::Down(button), pixel);
        }
    }

    fn add_action(&mut self, millis: i64, action: MouseAction, pixel: Pixel) {
        match action {
            MouseAction::Down(button) => self.held.insert(button),
            MouseAction::Up(button) => self.held.remove(button),
            _ => {}
        }
        self.recording.add_event(millis, action, pixel);
    }
}
