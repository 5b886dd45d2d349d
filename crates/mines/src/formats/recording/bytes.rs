//! Reads the big-endian fields of a binary file, and fails if one runs past the end.

use anyhow::{Context, Result, ensure};
use grid_core::{Grid, Pos, Size};

use crate::rules::{FieldSpec, Minefield};

/// How a format stores a tile's place in two bytes.
#[derive(Clone, Copy)]
pub(super) enum TileEncoding {
    ColumnRowFromZero,
    ColumnRowFromOne,
    RowColumnFromOne,
}

pub(super) struct ByteReader<'a> {
    rest: &'a [u8],
}

impl<'a> ByteReader<'a> {
    pub(super) fn new(bytes: &'a [u8]) -> Self {
        Self { rest: bytes }
    }

    /// Returns the bytes that have not been read yet.
    pub(super) fn rest(&self) -> &'a [u8] {
        self.rest
    }

    pub(super) fn take(&mut self, count: usize) -> Result<&'a [u8]> {
        self.rest.split_off(..count).context("it ends in the middle of a field")
    }

    pub(super) fn skip(&mut self, count: usize) -> Result<()> {
        self.take(count)?;
        Ok(())
    }

    /// Reads a string, and the zero byte that ends it.
    pub(super) fn string(&mut self) -> Result<&'a [u8]> {
        let length = self.rest.iter().take_while(|&&byte| byte != 0).count();
        let string = self.take(length)?;
        self.skip(1)?;
        Ok(string)
    }

    /// Skips `count` strings, each of which ends with a zero byte.
    pub(super) fn skip_strings(&mut self, count: usize) -> Result<()> {
        for _ in 0..count {
            self.string()?;
        }
        Ok(())
    }

    /// Skips a 16-bit length and that many bytes.
    pub(super) fn skip_block(&mut self) -> Result<()> {
        let length = self.u16()?;
        self.skip(length.into())
    }

    pub(super) fn array<const N: usize>(&mut self) -> Result<[u8; N]> {
        let (array, rest) =
            self.rest.split_first_chunk().context("it ends in the middle of a field")?;
        self.rest = rest;
        Ok(*array)
    }

    pub(super) fn u8(&mut self) -> Result<u8> {
        let [byte] = self.array()?;
        Ok(byte)
    }

    pub(super) fn u16(&mut self) -> Result<u16> {
        Ok(u16::from_be_bytes(self.array()?))
    }

    pub(super) fn i16(&mut self) -> Result<i16> {
        Ok(i16::from_be_bytes(self.array()?))
    }

    pub(super) fn u24(&mut self) -> Result<u32> {
        let [high, middle, low] = self.array()?;
        Ok(u32::from_be_bytes([0, high, middle, low]))
    }

    pub(super) fn u32(&mut self) -> Result<u32> {
        Ok(u32::from_be_bytes(self.array()?))
    }

    /// Reads the place of a tile. A 0 where the format counts from 1 gives a tile off every board.
    pub(super) fn tile(&mut self, encoding: TileEncoding) -> Result<Pos> {
        let [first, second] = self.array()?;
        let (x, y) = match encoding {
            TileEncoding::ColumnRowFromZero => (first, second),
            TileEncoding::ColumnRowFromOne => (first.wrapping_sub(1), second.wrapping_sub(1)),
            TileEncoding::RowColumnFromOne => (second.wrapping_sub(1), first.wrapping_sub(1)),
        };
        Ok(Pos::new(x.into(), y.into()))
    }

    /// Reads a byte each for the width and the height, and two for the number of mines.
    pub(super) fn field_spec(&mut self) -> Result<FieldSpec> {
        let [width, height] = self.array()?;
        let mines = self.u16()?;
        FieldSpec::new(Size::new(width.into(), height.into()), mines.into())
    }

    /// Reads the place of each mine. They must be inside the field, and all different.
    pub(super) fn mines(&mut self, spec: FieldSpec, encoding: TileEncoding) -> Result<Minefield> {
        let mut is_mine = Grid::filled(spec.size, false);
        for _ in 0..spec.mines {
            let pos = self.tile(encoding)?;
            ensure!(spec.size.contains(pos), "a mine is outside its {} board", spec.size);
            ensure!(!is_mine[pos], "it lists the mine at {pos} twice");
            is_mine[pos] = true;
        }
        Minefield::new(&is_mine)
    }
}
