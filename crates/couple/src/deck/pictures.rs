//! The deck of pictures. Each has an outline of its own, so that none is told by its colour alone.
//!
//! A saved game holds a picture's English name, and a seed must keep its deal. So the names and their
//! order never change.

use grid_core::Ink::{
    Black, Blue, Brown, Clear, Cyan, DarkGrey, Green, Orange, Pink, Purple, Red, White,
};
use grid_core::Shape::{Oval, Polygon, Rectangle};
use grid_core::{Drawing, Words};

/// The name by which `--deck` chooses this deck.
pub(crate) const NAME: &str = "pictures";

pub(crate) struct Picture {
    pub(crate) name: Words,
    pub(crate) drawing: Drawing,
}

impl Picture {
    /// Returns the text that stands for the picture on a card.
    pub(super) fn face(&self) -> &'static str {
        let [_korean, english] = self.name;
        english
    }
}

/// Finds the picture that `face` stands for.
pub(crate) fn find(face: &str) -> Option<&'static Picture> {
    ALL.iter().find(|picture| picture.face() == face)
}

#[rustfmt::skip]
pub(super) const ALL: &[Picture] = &[
    Picture { name: ["하트", "heart"], drawing: Drawing(&[
        (Red, Oval(0, 1, 10, 12)),
        (Red, Oval(10, 1, 20, 12)),
        (Red, Polygon(&[(1, 9), (10, 6), (19, 9), (10, 20)])),
    ]) },
    Picture { name: ["별", "star"], drawing: Drawing(&[
        (Orange, Polygon(&[
            (10, 0), (13, 5), (13, 7), (20, 7), (20, 9), (15, 13), (18, 20), (16, 20), (10, 16),
            (4, 20), (2, 20), (5, 13), (0, 9), (0, 7), (7, 7), (7, 5),
        ])),
    ]) },
    Picture { name: ["달", "moon"], drawing: Drawing(&[
        (Purple, Oval(1, 0, 20, 20)),
        (Clear, Oval(8, 1, 25, 16)),
    ]) },
    Picture { name: ["나무", "tree"], drawing: Drawing(&[
        (Brown, Rectangle(8, 14, 12, 20)),
        (Green, Polygon(&[(10, 0), (16, 8), (14, 8), (20, 16), (0, 16), (6, 8), (4, 8)])),
    ]) },
    Picture { name: ["집", "house"], drawing: Drawing(&[
        (Blue, Rectangle(2, 8, 18, 20)),
        (Clear, Rectangle(8, 12, 12, 20)),
        (Red, Polygon(&[(10, 0), (20, 8), (20, 10), (0, 10), (0, 8)])),
    ]) },
    Picture { name: ["물고기", "fish"], drawing: Drawing(&[
        (Cyan, Oval(0, 4, 15, 16)),
        (Blue, Polygon(&[(12, 10), (20, 3), (20, 17)])),
        (Black, Rectangle(4, 8, 6, 10)),
    ]) },
    Picture { name: ["배", "boat"], drawing: Drawing(&[
        (Cyan, Polygon(&[(8, 0), (19, 12), (8, 12)])),
        (Brown, Rectangle(6, 0, 8, 15)),
        (Brown, Polygon(&[(0, 14), (20, 14), (16, 20), (4, 20)])),
    ]) },
    Picture { name: ["자동차", "car"], drawing: Drawing(&[
        (Red, Polygon(&[(3, 2), (12, 2), (16, 8), (1, 8)])),
        (Black, Polygon(&[(5, 4), (11, 4), (13, 8), (4, 8)])),
        (Red, Rectangle(0, 8, 20, 15)),
        (DarkGrey, Oval(2, 12, 9, 19)),
        (DarkGrey, Oval(11, 12, 18, 19)),
    ]) },
    Picture { name: ["사과", "apple"], drawing: Drawing(&[
        (Brown, Rectangle(8, 0, 10, 7)),
        (Green, Oval(10, 0, 17, 4)),
        (Green, Oval(1, 5, 13, 20)),
        (Green, Oval(7, 5, 19, 20)),
        (White, Oval(4, 8, 7, 12)),
    ]) },
    Picture { name: ["버섯", "mushroom"], drawing: Drawing(&[
        (Red, Oval(0, 0, 20, 22)),
        (Clear, Rectangle(0, 12, 20, 20)),
        (Orange, Rectangle(6, 12, 14, 20)),
        (White, Oval(4, 6, 8, 10)),
        (White, Oval(11, 3, 15, 7)),
    ]) },
    Picture { name: ["우산", "umbrella"], drawing: Drawing(&[
        (Blue, Oval(0, 0, 20, 18)),
        (Clear, Rectangle(0, 8, 20, 20)),
        (Brown, Rectangle(10, 8, 12, 20)),
        (Brown, Rectangle(4, 18, 12, 20)),
        (Brown, Rectangle(4, 16, 6, 20)),
    ]) },
    Picture { name: ["꽃", "flower"], drawing: Drawing(&[
        (Pink, Oval(6, 0, 14, 8)),
        (Pink, Oval(0, 6, 8, 14)),
        (Pink, Oval(12, 6, 20, 14)),
        (Pink, Oval(6, 12, 14, 20)),
        (Orange, Oval(6, 6, 14, 14)),
        (White, Oval(8, 8, 12, 12)),
    ]) },
    Picture { name: ["열쇠", "key"], drawing: Drawing(&[
        (Blue, Oval(0, 4, 10, 16)),
        (Clear, Oval(2, 8, 6, 12)),
        (Blue, Rectangle(8, 8, 20, 12)),
        (Blue, Rectangle(14, 12, 16, 16)),
        (Blue, Rectangle(18, 12, 20, 16)),
    ]) },
    Picture { name: ["고양이", "cat"], drawing: Drawing(&[
        (Brown, Oval(0, 5, 20, 20)),
        (Brown, Polygon(&[(1, 0), (3, 0), (9, 7), (1, 11)])),
        (Brown, Polygon(&[(19, 0), (17, 0), (11, 7), (19, 11)])),
        (White, Rectangle(4, 9, 8, 12)),
        (White, Rectangle(12, 9, 16, 12)),
        (Black, Rectangle(6, 10, 8, 12)),
        (Black, Rectangle(12, 10, 14, 12)),
        (Pink, Polygon(&[(7, 13), (13, 13), (10, 17)])),
    ]) },
    Picture { name: ["로켓", "rocket"], drawing: Drawing(&[
        (Red, Polygon(&[(10, 6), (18, 16), (18, 20), (14, 16), (6, 16), (2, 20), (2, 16)])),
        (Blue, Polygon(&[(10, 0), (14, 4), (14, 16), (6, 16), (6, 4)])),
        (Orange, Rectangle(8, 16, 12, 20)),
        (White, Oval(8, 5, 12, 9)),
    ]) },
    Picture { name: ["나비", "butterfly"], drawing: Drawing(&[
        (Purple, Polygon(&[(0, 0), (5, 1), (10, 8), (15, 1), (20, 0), (19, 8), (14, 11), (6, 11), (1, 8)])),
        (Pink, Oval(1, 12, 8, 20)),
        (Pink, Oval(12, 12, 19, 20)),
        (Brown, Oval(8, 5, 12, 17)),
    ]) },
    Picture { name: ["아이스크림", "ice cream"], drawing: Drawing(&[
        (Pink, Oval(3, 0, 17, 13)),
        (Clear, Rectangle(0, 9, 20, 20)),
        (Orange, Polygon(&[(4, 9), (16, 9), (11, 20), (9, 20)])),
    ]) },
    Picture { name: ["왕관", "crown"], drawing: Drawing(&[
        (Purple, Polygon(&[
            (0, 2), (2, 2), (6, 11), (9, 2), (11, 2), (14, 11), (18, 2), (20, 2), (18, 16), (2, 16),
        ])),
        (Orange, Rectangle(2, 16, 18, 19)),
    ]) },
    Picture { name: ["체리", "cherries"], drawing: Drawing(&[
        (Green, Polygon(&[(8, 0), (12, 0), (17, 12), (14, 12), (10, 4), (6, 12), (3, 12)])),
        (Red, Oval(0, 11, 8, 20)),
        (Red, Oval(12, 11, 20, 20)),
    ]) },
    Picture { name: ["번개", "lightning"], drawing: Drawing(&[
        (Orange, Polygon(&[(11, 0), (17, 0), (9, 8), (19, 8), (19, 10), (6, 20), (3, 20), (11, 12), (1, 12), (1, 10)])),
    ]) },
    Picture { name: ["오리", "duck"], drawing: Drawing(&[
        (Red, Rectangle(0, 4, 5, 7)),
        (Orange, Oval(3, 0, 11, 9)),
        (Orange, Oval(2, 8, 19, 19)),
        (Orange, Polygon(&[(13, 10), (20, 6), (19, 14)])),
        (Black, Rectangle(6, 2, 8, 4)),
    ]) },
    Picture { name: ["음표", "note"], drawing: Drawing(&[
        (Green, Rectangle(6, 0, 20, 4)),
        (Green, Rectangle(6, 0, 8, 16)),
        (Green, Rectangle(18, 0, 20, 16)),
        (Green, Oval(0, 13, 8, 20)),
        (Green, Oval(12, 13, 20, 20)),
    ]) },
    Picture { name: ["컵", "cup"], drawing: Drawing(&[
        (Cyan, Rectangle(10, 4, 20, 16)),
        (Clear, Rectangle(12, 7, 18, 13)),
        (Cyan, Polygon(&[(0, 1), (12, 1), (12, 17), (10, 20), (2, 20), (0, 17)])),
    ]) },
    Picture { name: ["도넛", "doughnut"], drawing: Drawing(&[
        (Brown, Oval(0, 0, 20, 20)),
        (Pink, Oval(1, 1, 19, 18)),
        (Clear, Oval(6, 6, 14, 14)),
    ]) },
];
