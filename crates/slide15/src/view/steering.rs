//! The keys and settings that move tiles, wherever a board is played.

use grid_core::{Console, Control, Dir, Field, Key, Pos, Table, Words};

use crate::rules::{Board, Move};

pub(crate) const INVERT: Field =
    Field::switch("invert", ["키로 타일 움직이기", "Keys move the tile"])
        .about([
            "키가 빈칸 대신 타일을 움직입니다",
            "Let the keys move the tile, and not the blank",
        ])
        .saved_with_game();
pub(crate) const HOVER: Field = Field::switch("hover", ["포인터 따라가기", "Hover"])
    .about(["빈칸이 마우스 포인터를 따라갑니다", "Let the blank follow the pointer"])
    .saved_with_game();

const WHOLE_LINE: Words = ["한 줄을 끝까지 밀기", "slide a whole row or column"];

/// Like `w a s d`, under the other hand.
const FAR_KEYS: [(Key, Dir); 4] = [
    (Key::Char('i'), Dir::Up),
    (Key::Char('j'), Dir::Left),
    (Key::Char('k'), Dir::Down),
    (Key::Char('l'), Dir::Right),
];

pub(crate) const FAR: [Control; 4] = [
    Control::new("far-up", &[FAR_KEYS[0].0], ["위로 끝까지", "all the way up"]).grouped(WHOLE_LINE),
    Control::new("far-left", &[FAR_KEYS[1].0], ["왼쪽으로 끝까지", "all the way left"])
        .grouped(WHOLE_LINE),
    Control::new("far-down", &[FAR_KEYS[2].0], ["아래로 끝까지", "all the way down"])
        .grouped(WHOLE_LINE),
    Control::new("far-right", &[FAR_KEYS[3].0], ["오른쪽으로 끝까지", "all the way right"])
        .grouped(WHOLE_LINE),
];

/// The moves that `key` asks for, of which those past the wall will be refused.
pub(crate) fn moves<C: Console<Rules = Board>>(key: Key, table: &Table<C>) -> Vec<Move> {
    let size = table.state().size();
    let far =
        FAR_KEYS.iter().find(|far| far.0 == key).map(|far| (far.1, size.width.max(size.height)));
    let Some((way, count)) = far.or(key.dir().map(|way| (way, 1))) else { return Vec::new() };
    vec![if table.is_on("invert") { Move(way) } else { Move::of_blank(way) }; count]
}

/// The tile that `step` slides, and the way of the key that does it.
pub(crate) fn key_for<C: Console<Rules = Board>>(
    step: Move,
    table: &Table<C>,
) -> Option<(Pos, Dir)> {
    let way = if table.is_on("invert") { step.0 } else { step.0.opposite() };
    Some((table.state().mover(step)?, way))
}

pub(crate) fn key_name<C: Console>(way: Dir, table: &Table<C>) -> String {
    table.key_name(Key::Char(match way {
        Dir::Up => 'w',
        Dir::Down => 's',
        Dir::Left => 'a',
        Dir::Right => 'd',
    }))
}
