//! The stages of the method and their tricks, in the words of `solve --effort human`.

use grid_core::{Lang, tr};

use crate::method::{Line, Stage, StageKind};
use crate::rules::{Board, Move};

/// What the player is told about a stage.
pub(crate) struct Advice {
    /// What the stage is to achieve.
    pub(crate) task: String,
    /// How to achieve it.
    pub(crate) trick: String,
}

/// Describes `stage`, with the trick that `solution` uses to finish the stage from `board`.
pub(crate) fn stage_advice(lang: Lang, stage: &Stage, board: &Board, solution: &[Move]) -> Advice {
    match (stage.kind, stage.tiles.as_slice()) {
        (StageKind::Pair(line), &[a, b]) => pair_advice(lang, line, [a, b], board, solution),
        (StageKind::Single, &[tile]) => {
            Advice { task: task(lang, &stage.tiles), trick: single_tile_trick(lang, tile) }
        }
        _ => Advice { task: task(lang, &stage.tiles), trick: last_three_trick(lang) },
    }
}

/// Says what the stage with these `tiles` is to achieve.
pub(crate) fn task(lang: Lang, tiles: &[u8]) -> String {
    let names = list_tiles(lang, tiles);
    match tiles.len() {
        1 => tr!(lang, "{names}을 제자리로 옮기세요.", "Bring {names} home."),
        2 => tr!(lang, "{names}은 함께 넣습니다.", "{names} go in together."),
        _ => tr!(lang, "{names}을 돌려서 맞추세요.", "{names} turn into place."),
    }
}

/// Says that the stage with these `tiles` needs no moves.
pub(crate) fn in_place(lang: Lang, tiles: &[u8]) -> String {
    let names = list_tiles(lang, tiles);
    let verb = if tiles.len() == 1 { "is" } else { "are" };
    tr!(lang, "{names}은 이미 제자리에 있습니다.", "{names} {verb} home already.")
}

/// Lists tiles as a sentence would, as in `11, 12 and 15`.
fn list_tiles(lang: Lang, tiles: &[u8]) -> String {
    let names: Vec<String> = tiles.iter().map(|tile| tr!(lang, "{tile}번", "{tile}")).collect();
    if lang == Lang::En
        && let Some((last, others)) = names.split_last()
        && !others.is_empty()
    {
        return format!("{} and {last}", others.join(", "));
    }
    names.join(", ")
}

fn single_tile_trick(lang: Lang, tile: u8) -> String {
    tr!(
        lang,
        "빈칸을 {tile}번 앞으로 돌려 놓고 {tile}번을 미세요. 이것을 되풀이합니다.",
        "Walk the blank round to the front of {tile}, slide {tile} into it, and repeat."
    )
}

fn last_three_trick(lang: Lang) -> String {
    tr!(
        lang,
        "빈칸을 마지막 네 칸 안에서 한 방향으로 빙빙 돌리세요.",
        "Walk the blank round and round the last four cells."
    )
}

/// Describes the stage that places `pair`, which are the last two tiles of a row or a column.
fn pair_advice(lang: Lang, line: Line, pair: [u8; 2], board: &Board, solution: &[Move]) -> Advice {
    let mut task = task(lang, &pair);
    let [first, second] = order_of_arrival(pair, board, solution);
    let behind = match line {
        Line::Row => lang.pick("그 아래", "below it"),
        Line::Column => lang.pick("그 오른쪽", "right of it"),
    };
    let are_swapped = board.position_of(first) == board.home(second)
        && board.position_of(second) == board.home(first);
    let trick = if are_swapped {
        task += lang.pick(" 지금은 서로 바뀌어 있습니다.", " They are swapped.");
        tr!(
            lang,
            "{second}번을 멀리 뺀 뒤, {first}번을 {second}번 자리에, {second}번을 {behind}에 두고 \
             돌려 넣으세요.",
            "Take {second} well away, put {first} on {second}'s home and {second} {behind}, and \
             turn them in."
        )
    } else {
        tr!(
            lang,
            "{first}번을 {second}번 자리에, {second}번을 {behind}에 둔 다음 둘을 함께 돌려 넣으세요.",
            "Put {first} on {second}'s home and {second} {behind}, then turn them both in."
        )
    };
    Advice { task, trick }
}

/// Sorts two tiles into the order in which `solution` brings them home from `board`.
fn order_of_arrival([a, b]: [u8; 2], board: &Board, solution: &[Move]) -> [u8; 2] {
    let Some(last_move) = solution.last() else { return [a, b] };
    let mut end = board.clone();
    end.play_all(solution);
    // Taking the last move back would slide the tile that arrived last.
    let last_filled_cell = end.cell_moved_by(last_move.reversed());
    if last_filled_cell == Some(board.home(a)) { [b, a] } else { [a, b] }
}
