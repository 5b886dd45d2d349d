//! A writer for each binary format, just good enough for a short game on 8x8 with 10 mines.
//!
//! The readers' modules describe the layouts. The writers share no constants with them, so that a
//! wrong one fails a test.

use grid_core::Button::{Left, Middle, Right};
use grid_core::Pos;

use crate::formats::recording::MouseAction::{Down, Up};
use crate::formats::recording::{MouseAction, MouseEvent, Recording, bit_order};
use crate::mouse::HeldButtons;

/// The player's tournament key, which the writers put wherever a format has room for one.
pub(super) const SECRET: &str = "secret-key";

/// The key by which the bits of an MVF file are shuffled.
pub(super) const MVF_KEY: u16 = 40694;

/// The width, the height and the 16-bit number of mines.
const FIELD_SPEC: [u8; 4] = [8, 8, 0, 10];

/// Returns the last `length` bytes of `value`, big-endian.
fn big_endian(value: i64, length: usize) -> Vec<u8> {
    value.to_be_bytes()[8 - length..].to_vec()
}

/// Lists the mines, each as the two numbers that `encode` gives.
fn mine_list(game: &Recording, encode: impl Fn(Pos) -> [usize; 2]) -> Vec<u8> {
    game.field.mine_positions().flat_map(encode).map(|number| number as u8).collect()
}

fn x_and_y(event: &MouseEvent) -> (i64, i64) {
    (event.pixel.x as i64, event.pixel.y as i64)
}

/// Returns the code that RMV and EVF have for `action`.
fn common_code(action: MouseAction) -> u8 {
    match action {
        Down(Left) => 2,
        Up(Left) => 3,
        Down(Right) => 4,
        Up(Right) => 5,
        Down(Middle) => 6,
        Up(Middle) => 7,
        _ => 1,
    }
}

pub(super) enum AvfLevel {
    Beginner,
    Custom,
}

pub(super) fn avf(game: &Recording, level: AvfLevel) -> Vec<u8> {
    let version_and_noise = [52, 9, 9, 9, 9];
    let mut file = Vec::from(version_and_noise);
    match level {
        AvfLevel::Beginner => file.push(3),
        AvfLevel::Custom => file.extend([6, 7, 7, 0, 10]),
    }
    file.extend(mine_list(game, |pos| [pos.y + 1, pos.x + 1]));
    // A stray `[` comes before the stamp, and filler after it.
    file.extend(b"[?\x7f\x00[0|5.3.2020.10:15:02:1125|5.10:15:22:6625|B3T3.83]\x05\x09");
    for event in &game.events {
        let code = match event.action {
            Down(Left) => 3,
            Up(Left) => 5,
            Down(Right) => 9,
            Up(Right) => 145,
            Down(Middle) => 33,
            Up(Middle) => 193,
            _ => 1,
        };
        let (x, y) = x_and_y(event);
        let seconds_plus_one = (event.millis / 1000 + 1) as u8;
        let hundredths = (event.millis % 1000 / 10) as u8;
        file.extend([code, 0, seconds_plus_one, x as u8, hundredths, 0, 0, y as u8]);
    }
    let end_of_events = [0; 8];
    file.extend(end_of_events);
    file.extend(SECRET.bytes());
    file
}

pub(super) fn rmv(game: &Recording, version: u8, mode: u8) -> Vec<u8> {
    let date = [0; 4];
    let board = [&date[..], &FIELD_SPEC, &mine_list(game, |pos| [pos.x, pos.y])].concat();
    let program = b"Vienna";
    let player = SECRET.as_bytes();
    let early_flags = [];
    let mut file = b"*rmv\0".to_vec();
    file.push(version);
    let sections: [&[u8]; 6] = if version == 1 {
        let file_length = [1; 4];
        file.extend(file_length);
        [b"\n\n", program, player, &board, &early_flags, &[0, 0, mode, 0]]
    } else {
        let program_and_file_length = [1; 6];
        file.extend(program_and_file_length);
        [program, player, &board, &early_flags, &[0, 0, mode, 0, 3, 0, 16], &[0, 0]]
    };
    let events = rmv_events(game, version);
    for section in sections {
        file.extend((section.len() as u16).to_be_bytes());
    }
    file.extend((events.len() as u32).to_be_bytes());
    let checksum_length = [0, 0];
    file.extend(checksum_length);
    file.extend(sections.concat());
    file.extend(events);
    file
}

fn rmv_events(game: &Recording, version: u8) -> Vec<u8> {
    const TILE_COVERED: u8 = 11;
    const GAME_WON: u8 = 16;
    const SHORT_MOVE: u8 = 28;
    let (board_left, board_top) = if version == 1 { (12, 56) } else { (0, 0) };
    let mut bytes = vec![TILE_COVERED, 0, 0];
    // RMV leaves out the first press.
    for pair in game.events.windows(2) {
        let (previous_x, previous_y) = x_and_y(&pair[0]);
        let event = &pair[1];
        let (x, y) = x_and_y(event);
        if version == 2 && event.action == MouseAction::Move {
            // The time of a move changes no figure, but its place does.
            let any_delay = 200;
            let steps = ((x - previous_x) << 4) | ((y - previous_y) & 0xf);
            bytes.extend([SHORT_MOVE, any_delay, steps as u8]);
        } else {
            bytes.push(common_code(event.action));
            bytes.extend(big_endian(event.millis, 3));
            bytes.push(0);
            bytes.extend(big_endian(x + board_left, 2));
            bytes.extend(big_endian(y + board_top, 2));
        }
    }
    bytes.push(GAME_WON);
    bytes.extend([0; 8]);
    bytes
}

/// The time and the place of an event, with 1 for each button that is down after it.
struct MvfSample {
    millis: i64,
    x: i64,
    y: i64,
    left: i64,
    right: i64,
    middle: i64,
}

fn mvf_samples(game: &Recording) -> Vec<MvfSample> {
    let mut held = HeldButtons::default();
    let mut samples = Vec::new();
    for event in &game.events {
        match event.action {
            Down(button) => held.insert(button),
            Up(button) => held.remove(button),
            _ => {}
        }
        let (x, y) = x_and_y(event);
        samples.push(MvfSample {
            millis: event.millis,
            x,
            y,
            left: held.left.into(),
            right: held.right.into(),
            middle: held.middle.into(),
        });
    }
    samples
}

#[derive(Clone, Copy, PartialEq)]
enum MvfLayout {
    V0_97,
    V2006,
}

/// Writes MVF with a banner, whose years end with `year_digit`.
pub(super) fn mvf(game: &Recording, year_digit: u8) -> Vec<u8> {
    let (layout, banner_length) = match year_digit {
        b'5' | b'8' => (MvfLayout::V0_97, 74),
        _ => (MvfLayout::V2006, 71),
    };
    let mut file = b"\x11Minesweeper Clone\x092003-200".to_vec();
    file.push(year_digit);
    file.resize(banner_length, 9);
    file.extend(mvf_body(game, layout));
    file
}

pub(super) fn patched_mvf(game: &Recording) -> Vec<u8> {
    let mut file = vec![0; 7];
    file.extend(mvf_body(game, MvfLayout::V0_97));
    file
}

fn mvf_body(game: &Recording, layout: MvfLayout) -> Vec<u8> {
    let unread_bytes = if layout == MvfLayout::V0_97 { 22 } else { 12 };
    let sample_bytes = if layout == MvfLayout::V0_97 { 5 } else { 6 };
    let mut body = vec![1; unread_bytes];
    let question_marks = 0;
    body.push(question_marks);
    body.extend(FIELD_SPEC);
    body.extend(mine_list(game, |pos| [pos.x + 1, pos.y + 1]));
    body.push(SECRET.len() as u8);
    body.extend(SECRET.bytes());
    body.extend(MVF_KEY.to_be_bytes());
    body.extend(big_endian(game.events.len() as i64, 3));
    for MvfSample { millis, x, y, left, right, middle } in mvf_samples(game) {
        let mut bits = right | (middle << 1) | (left << 2);
        if layout == MvfLayout::V0_97 {
            let seconds = millis / 1000;
            let hundredths = millis % 1000 / 10;
            bits |= (y << 3) | (x << 12) | (hundredths << 21) | (seconds << 28);
        } else {
            bits |= ((y + 32) << 3) | ((x + 32) << 14) | (millis << 25);
        }
        let mut shuffled = 0_i64;
        for (bit, place) in bit_order(MVF_KEY, sample_bytes).into_iter().enumerate() {
            shuffled |= ((bits >> bit) & 1) << place;
        }
        body.extend(&shuffled.to_le_bytes()[..sample_bytes]);
    }
    let checksum = [7; 32];
    body.extend(checksum);
    body
}

/// The versions of MVF with no banner, which differ in how they end.
pub(super) enum OldMvf {
    V0_75,
    V0_76,
    V0_96,
}

pub(super) fn old_mvf(game: &Recording, version: OldMvf) -> Vec<u8> {
    let mut file = Vec::from(FIELD_SPEC);
    file.extend(mine_list(game, |pos| [pos.x, pos.y]));
    let question_marks = 0;
    file.extend([question_marks, 0]);
    for MvfSample { millis, x, y, left, right, middle } in mvf_samples(game) {
        let buttons = left | (middle << 1) | (right << 2);
        let sample = [millis / 1000, millis % 1000 / 10, buttons, 0, x, 0, y, 0];
        file.extend(sample.map(|number| number as u8));
    }
    let filler = [0; 8];
    file.extend(filler);
    let seconds_and_hundredths = [0, 2, 83];
    file.extend(seconds_and_hundredths);
    let name = " ".repeat(100);
    let name_and_checksum = match version {
        OldMvf::V0_75 => "0123456789".to_owned(),
        OldMvf::V0_76 => name + "0123456789",
        OldMvf::V0_96 => name + &"x".repeat(22),
    };
    file.extend(name_and_checksum.bytes());
    file
}

pub(super) struct EvfHeader {
    /// The version whose layout is written.
    pub(super) version: u8,
    /// The version that the file claims to have.
    pub(super) stated_version: u8,
    pub(super) mode: u16,
}

impl EvfHeader {
    pub(super) fn new(version: u8, mode: u16) -> Self {
        Self { version, stated_version: version, mode }
    }
}

pub(super) fn evf(game: &Recording, header: EvfHeader) -> Vec<u8> {
    let EvfHeader { version, stated_version, mode } = header;
    let summary = 0x80;
    let mut file = vec![stated_version, summary];
    if version >= 3 {
        let settings = 0x80;
        file.push(settings);
    }
    file.extend(FIELD_SPEC);
    file.push(game.tile_pixels as u8);
    file.extend(mode.to_be_bytes());

    let string = format!("{SECRET}\0");
    if version == 4 {
        let figures_country_and_dates = [1; 24];
        file.extend(figures_country_and_dates);
        file.extend(string.repeat(4).bytes());
        let computer = [0, 1, 9];
        file.extend(computer);
        file.extend(evf_mine_map(game));
        let extra_figure_count = [0, 1];
        file.extend(extra_figure_count);
        file.extend(string.bytes());
        file.extend(evf_relative_events(game));
    } else {
        let figures = [1; 5];
        file.extend(figures);
        file.extend(string.repeat(if version < 2 { 7 } else { 8 }).bytes());
        file.extend(evf_mine_map(game));
        file.extend(evf_absolute_events(game, version));
    }
    file
}

/// A row of eight tiles fills one byte.
fn evf_mine_map(game: &Recording) -> [u8; 8] {
    let mut rows = [0; 8];
    for mine in game.field.mine_positions() {
        rows[mine.y] |= 0x80 >> mine.x;
    }
    rows
}

/// Returns an event's code, using EVF's own codes wherever the version has one.
fn evf_code(action: MouseAction, previous: Option<MouseAction>, version: u8) -> u8 {
    const BOTH_DOWN: u8 = 9;
    const TOGGLE_MIDDLE: u8 = 12;
    match action {
        Down(Right) if previous == Some(Down(Left)) => BOTH_DOWN,
        Down(Middle) | Up(Middle) if version >= 3 => TOGGLE_MIDDLE,
        _ => common_code(action),
    }
}

fn evf_absolute_events(game: &Recording, version: u8) -> Vec<u8> {
    const END_WITHOUT_CHECKSUM: u8 = 255;
    let mut bytes = Vec::new();
    let mut previous_action = None;
    for event in &game.events {
        let (x, y) = x_and_y(event);
        bytes.push(evf_code(event.action, previous_action, version));
        bytes.extend(big_endian(event.millis, 3));
        bytes.extend(big_endian(x, 2));
        bytes.extend(big_endian(y, 2));
        previous_action = Some(event.action);
    }
    bytes.push(END_WITHOUT_CHECKSUM);
    bytes
}

fn evf_relative_events(game: &Recording) -> Vec<u8> {
    const END_OF_EVENTS: u8 = 0;
    const GAME_WON: u8 = 82;
    const TILE_CHANGE: u8 = 100;
    const LONG_WAIT: u8 = 255;
    const NO_DELAY: u8 = 0;
    let mut bytes = Vec::new();
    let mut previous: Option<&MouseEvent> = None;
    for event in &game.events {
        let previous_millis = previous.map_or(0, |previous| previous.millis);
        let (previous_x, previous_y) = previous.map_or((0, 0), x_and_y);
        let (x, y) = x_and_y(event);
        bytes.push(LONG_WAIT);
        bytes.extend(big_endian(event.millis - previous_millis, 2));
        bytes.extend([TILE_CHANGE, NO_DELAY, 1, 1]);
        let code = evf_code(event.action, previous.map(|previous| previous.action), 4);
        bytes.extend([code, NO_DELAY]);
        bytes.extend(big_endian(x - previous_x, 2));
        bytes.extend(big_endian(y - previous_y, 2));
        previous = Some(event);
    }
    bytes.extend([GAME_WON, NO_DELAY, END_OF_EVENTS]);
    let checksum_length_and_checksum = [0, 2, 7, 7];
    bytes.extend(checksum_length_and_checksum);
    bytes
}
