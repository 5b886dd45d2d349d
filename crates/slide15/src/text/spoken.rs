//! The words for a player who cannot see the board.

use grid_core::{Description, Dir, Lang, Pos, Size, Words, tr};

use crate::rules::{BLANK, Board};

pub(crate) const METHOD: Words = ["요령 힌트", "tip on the method"];
pub(crate) const TIP: Words = ["다음 수 힌트", "tip on the next move"];
pub(crate) const NEXT_MOVE: Words = ["한 수 대신 두기", "play a move for me"];
pub(crate) const END_TIPS: Words = [
    "힌트 다시 듣기, 움직이기 전에 또 누르면 끄기",
    "gives the tip, or ends tips if it has just given one",
];
pub(crate) const GOAL: Words =
    ["숫자를 왼쪽 위부터 차례대로 맞추세요", "Put the numbers in order, from the top left"];
pub(crate) const TIPS_OFF: Words = ["힌트를 껐습니다", "Tips off"];

pub(crate) fn board_size(lang: Lang, size: Size) -> String {
    let Size { width, height } = size;
    tr!(lang, "숫자 퍼즐, {height}행 {width}열", "Sliding puzzle, {height} rows, {width} columns")
}

pub(crate) fn tile(lang: Lang, tile: u8) -> String {
    if tile == BLANK { tr!(lang, "빈칸", "blank") } else { tile.to_string() }
}

pub(crate) fn how_keys_move(lang: Lang, is_inverted: bool) -> &'static str {
    if is_inverted {
        return lang.pick("방향키는 타일을 빈칸으로 밉니다", "Arrows slide a tile into the blank");
    }
    lang.pick("방향키는 빈칸을 움직입니다", "Arrows move the blank")
}

pub(crate) fn tiles_at_home(lang: Lang, board: &Board) -> String {
    let is_at_home = |&(cell, &tile): &(Pos, &u8)| tile != BLANK && board.home(tile) == cell;
    let count = board.tiles().iter().filter(is_at_home).count();
    let all = board.size().area() - 1;
    tr!(lang, "{all}개 중 {count}개가 제자리", "{count} of {all} tiles are home")
}

/// Says where `tile` is.
pub(crate) fn whereabouts(lang: Lang, board: &Board, tile: u8) -> String {
    let cell = board.tiles().iter().find(|&(_, &other)| other == tile).map(|(cell, _)| cell);
    let place = Description::place(lang, cell.unwrap_or_default());
    tr!(lang, "{tile}번은 {place}에 있습니다", "{tile} is at {place}")
}

/// Names the tiles that have slid since `before`. It is empty if they did not all go one step the same
/// way, as after a jump in a replay.
pub(crate) fn change(lang: Lang, before: &Board, board: &Board) -> String {
    let mut moved = Vec::new();
    for (cell, &tile) in board.tiles().iter() {
        if tile != BLANK && before.tiles()[cell] != tile {
            moved.push((cell, tile));
        }
    }
    let all_went = |dir: &Dir| {
        moved.iter().all(|&(cell, tile)| {
            board.size().step(cell, dir.opposite()).is_some_and(|from| before.tiles()[from] == tile)
        })
    };
    let Some(dir) = Dir::ALL.into_iter().find(all_went) else { return String::new() };
    let direction = match dir {
        Dir::Up => lang.pick("위로", "up"),
        Dir::Down => lang.pick("아래로", "down"),
        Dir::Left => lang.pick("왼쪽으로", "left"),
        Dir::Right => lang.pick("오른쪽으로", "right"),
    };
    match moved[..] {
        [] => String::new(),
        [(cell, tile)] if board.home(tile) == cell => {
            tr!(lang, "{tile}번 타일 {direction}, 제자리", "Tile {tile} {direction}, in its place")
        }
        [(_, tile)] => tr!(lang, "{tile}번 타일 {direction}", "Tile {tile} {direction}"),
        _ => {
            let tiles: Vec<String> = moved.iter().map(|(_, tile)| tile.to_string()).collect();
            let tiles = tiles.join(", ");
            tr!(lang, "{tiles}번 타일 {direction}", "Tiles {tiles} {direction}")
        }
    }
}
