//! The ways to turn or mirror a board, so that a position cannot be answered from memory.

use grid_core::{Pos, Size};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Symmetry {
    TurnLeft,
    TurnRight,
    HalfTurn,
    MirrorLeftRight,
    MirrorTopBottom,
    /// Mirrors in the diagonal from the top left corner.
    MirrorDiagonal,
    /// Mirrors in the diagonal from the top right corner.
    MirrorOtherDiagonal,
}

impl Symmetry {
    /// Lists the symmetries that keep a board's size, in the order in which they are used. Only a
    /// square is put on its side, since a wide board would then not fit the window.
    pub(super) fn all_for(size: Size) -> &'static [Self] {
        if size.width != size.height {
            return &[Self::HalfTurn, Self::MirrorLeftRight, Self::MirrorTopBottom];
        }
        &[
            Self::TurnLeft,
            Self::MirrorTopBottom,
            Self::MirrorOtherDiagonal,
            Self::HalfTurn,
            Self::TurnRight,
            Self::MirrorLeftRight,
            Self::MirrorDiagonal,
        ]
    }

    pub(crate) fn is_mirror(self) -> bool {
        !matches!(self, Self::TurnLeft | Self::TurnRight | Self::HalfTurn)
    }

    /// Returns where the tile that ends up at `pos` was on the original board.
    pub(super) fn original_pos(self, size: Size, pos: Pos) -> Pos {
        let Pos { x, y } = pos;
        let from_right = size.width - 1 - x;
        let from_bottom = size.height - 1 - y;
        match self {
            Self::TurnLeft => Pos::new(from_bottom, x),
            Self::TurnRight => Pos::new(y, from_right),
            Self::HalfTurn => Pos::new(from_right, from_bottom),
            Self::MirrorLeftRight => Pos::new(from_right, y),
            Self::MirrorTopBottom => Pos::new(x, from_bottom),
            Self::MirrorDiagonal => Pos::new(y, x),
            Self::MirrorOtherDiagonal => Pos::new(from_bottom, from_right),
        }
    }
}
