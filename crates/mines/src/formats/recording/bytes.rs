//! Big-endian fields, none of which may run past the end.

use anyhow::{Context, Result};
use grid_core::Pos;

pub(super) struct Bytes<'a>(pub(super) &'a [u8]);

impl<'a> Bytes<'a> {
    pub(super) fn take(&mut self, count: usize) -> Result<&'a [u8]> {
        self.0.split_off(..count).context("it ends in the middle of a field")
    }

    pub(super) fn array<const N: usize>(&mut self) -> Result<[u8; N]> {
        Ok(self.take(N)?.try_into()?)
    }

    /// An unsigned number of up to four bytes.
    pub(super) fn number(&mut self, count: usize) -> Result<i64> {
        Ok(self.take(count)?.iter().fold(0, |number, &byte| number << 8 | i64::from(byte)))
    }

    pub(super) fn length(&mut self, count: usize) -> Result<usize> {
        Ok(self.number(count)? as usize)
    }

    pub(super) fn u8(&mut self) -> Result<u8> {
        Ok(self.array::<1>()?[0])
    }

    pub(super) fn u16(&mut self) -> Result<u16> {
        self.array().map(u16::from_be_bytes)
    }

    pub(super) fn i16(&mut self) -> Result<i64> {
        self.array().map(i16::from_be_bytes).map(i64::from)
    }

    /// A byte each for the column and the row, which count from `first`.
    pub(super) fn pos(&mut self, first: u8) -> Result<Pos> {
        let [x, y] = self.array()?.map(|place| usize::from(place.wrapping_sub(first)));
        Ok(Pos::new(x, y))
    }

    /// Passes over a field that starts with its length, itself of this many bytes.
    pub(super) fn skip_counted(&mut self, count: usize) -> Result<()> {
        let length = self.length(count)?;
        self.take(length).map(drop)
    }

    /// Passes over texts that each end with a zero.
    pub(super) fn skip_strings(&mut self, count: usize) -> Result<()> {
        for _ in 0..count {
            self.take(self.0.iter().position(|&byte| byte == 0).unwrap_or(self.0.len()) + 1)?;
        }
        Ok(())
    }
}
