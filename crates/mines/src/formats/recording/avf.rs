//! AVF, from Minesweeper Arbiter.

use anyhow::{Context, Result, bail};
use grid_core::{Button, Pos};

use super::bytes::Bytes;
use super::{MouseAction, Recording, USUAL_SQUARE, field_of, setup_of};
use crate::rules::Setup;

const MARKS_ON: u8 = 17;

pub(super) fn recognises(bytes: &[u8]) -> bool {
    let mut rest = Bytes(bytes);
    setup(&mut rest).is_ok_and(|setup| rest.0.get(2 * setup.mines..).and_then(stamp).is_some())
}

fn setup(bytes: &mut Bytes) -> Result<Setup> {
    match bytes.array()? {
        [_, _, _, _, _, 3] => setup_of(8, 8, 10),
        [_, _, _, _, _, 4] => setup_of(16, 16, 40),
        [_, _, _, _, _, 5] => setup_of(30, 16, 99),
        [_, _, _, _, _, 6] => setup_of(bytes.length(1)? + 1, bytes.length(1)? + 1, bytes.u16()?),
        _ => bail!("its level is unknown"),
    }
}

/// Where the text that dates the game begins.
fn stamp(bytes: &[u8]) -> Option<usize> {
    bytes.windows(3).position(|start| matches!(start, [b'[', b'0'..=b'3', b'|']))
}

pub(super) fn read(bytes: &[u8]) -> Result<Recording> {
    let mut rest = Bytes(bytes);
    let field = field_of(setup(&mut rest)?, || {
        rest.pos(1).map(|row_first| Pos::new(row_first.y, row_first.x))
    })?;
    let mut recording = Recording::new(field, USUAL_SQUARE)?;
    let before_stamp = rest.take(stamp(rest.0).context("it has no stamp")?)?;
    recording.habits.marks = matches!(before_stamp, [.., MARKS_ON, _]);
    rest.take(rest.0.iter().position(|&byte| byte == b']').context("its stamp has no end")? + 1)?;
    rest.take(
        rest.0
            .windows(3)
            .position(|start| matches!(start, [_, 0 | 1, 1]))
            .context("it has no events")?,
    )?;
    loop {
        let [code, x_high, seconds_low, x_low, hundredths, y_high, seconds_high, y_low] =
            rest.array()?;
        let [x, y, seconds] = [[x_high, x_low], [y_high, y_low], [seconds_high, seconds_low]]
            .map(|it| i64::from(u16::from_be_bytes(it)));
        let deed = match code {
            _ if seconds == 0 => return Ok(recording),
            1 => MouseAction::Move,
            3 => MouseAction::Down(Button::Left),
            11 => MouseAction::ShiftDown,
            5 | 21 => MouseAction::Up(Button::Left),
            9 => MouseAction::Down(Button::Right),
            17 | 145 => MouseAction::Up(Button::Right),
            33 => MouseAction::Down(Button::Middle),
            65 | 193 => MouseAction::Up(Button::Middle),
            _ => bail!("it has an event of the unknown code {code}"),
        };
        recording.add((seconds - 1) * 1000 + i64::from(hundredths) * 10, deed, [x, y]);
    }
}
