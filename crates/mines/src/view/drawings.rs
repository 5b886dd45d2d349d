//! The pictures of a flag, a mine and the face, for tiles and windows that have room for them.

use grid_core::Ink::{Black, DarkGrey, Red, White, Yellow};
use grid_core::Shape::{Oval, Polygon, Rectangle};
use grid_core::{Drawing, Ink, Shape};

pub(super) const FLAG: Drawing = Drawing(&[
    (DarkGrey, Rectangle(3, 0, 7, 18)),
    (DarkGrey, Rectangle(0, 17, 13, 20)),
    (Red, Polygon(&[(7, 0), (10, 0), (20, 5), (20, 7), (10, 12), (7, 12)])),
]);

pub(super) const MINE: Drawing = Drawing(&[
    (DarkGrey, Oval(3, 3, 17, 17)),
    (DarkGrey, Rectangle(0, 8, 20, 12)),
    (DarkGrey, Rectangle(8, 0, 12, 20)),
    (DarkGrey, Polygon(&[(2, 4), (4, 2), (18, 16), (16, 18)])),
    (DarkGrey, Polygon(&[(18, 4), (16, 2), (2, 16), (4, 18)])),
    (White, Rectangle(6, 6, 9, 9)),
]);

/// A mine for a tile that is too low for spikes.
pub(super) const ROUND_MINE: Drawing =
    Drawing(&[(DarkGrey, Oval(0, 0, 20, 20)), (White, Rectangle(5, 5, 9, 10))]);

const HEAD: (Ink, Shape) = (Yellow, Oval(0, 0, 20, 20));
// Narrower eyes would vanish from a face of seven rows.
const LEFT_EYE: (Ink, Shape) = (Black, Rectangle(6, 5, 9, 9));
const RIGHT_EYE: (Ink, Shape) = (Black, Rectangle(11, 5, 14, 9));
const GRIN: (Ink, Shape) =
    (Black, Polygon(&[(4, 11), (16, 11), (16, 14), (13, 17), (7, 17), (4, 14)]));
/// This hides all of the grin but its rim, which leaves a smile.
const COVER_OF_GRIN: (Ink, Shape) = (Yellow, Rectangle(6, 10, 14, 14));

pub(super) const SMILING_FACE: Drawing = Drawing(&[HEAD, GRIN, COVER_OF_GRIN, LEFT_EYE, RIGHT_EYE]);

pub(super) const SURPRISED_FACE: Drawing =
    Drawing(&[HEAD, (Black, Oval(7, 11, 13, 17)), LEFT_EYE, RIGHT_EYE]);

pub(super) const FACE_WITH_SUNGLASSES: Drawing = Drawing(&[
    HEAD,
    GRIN,
    COVER_OF_GRIN,
    (Black, Rectangle(4, 5, 16, 7)),
    (Black, Rectangle(3, 5, 9, 9)),
    (Black, Rectangle(11, 5, 17, 9)),
]);

pub(super) const SAD_FACE: Drawing = Drawing(&[
    HEAD,
    (Black, Polygon(&[(7, 12), (13, 12), (15, 14), (15, 17), (5, 17), (5, 14)])),
    (Yellow, Rectangle(7, 14, 13, 18)),
    LEFT_EYE,
    RIGHT_EYE,
]);
