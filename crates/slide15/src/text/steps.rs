//! The steps of the way that is taught, in words.

use grid_core::{Description, Dir, Lang, plural, tr, width};

use crate::method::{Pair, Slip, Step, StepKind};
use crate::rules::BLANK;

/// A task must fit on one line of a window of the usual size.
const MAX_TASK_COLUMNS: usize = 80;

/// Returns the mark for the cell to which a step brings `tile`.
pub(crate) fn target_mark(tile: u8) -> String {
    if tile == BLANK { "(*)".to_owned() } else { format!("({tile})") }
}

/// Says what to bring where, and what to leave alone, for a board that has the step's marks.
pub(crate) fn marked_task(lang: Lang, step: &Step) -> String {
    let tile = tile_name(lang, step.tile);
    let place = place_name(lang, step.kind);
    let korean_place = korean_words_before_mark(step.kind);
    let mark = target_mark(step.tile);
    let task = tr!(
        lang,
        "{tile}을 {korean_place} {mark} 칸으로 옮기세요.",
        "Bring {tile} to {place}, marked {mark}."
    );
    let named_tiles = tiles_to_keep(lang, &step.keep);
    if width(&task) + width(&named_tiles) > MAX_TASK_COLUMNS {
        return task + lang.pick(" 놓은 타일은 고정.", " Leave placed tiles alone.");
    }
    task + &named_tiles
}

/// Says the same with no marks. It names no direction, so it is true of either goal.
pub(crate) fn task(lang: Lang, step: &Step) -> String {
    let tile = tile_name(lang, step.tile);
    let place = place_name(lang, step.kind);
    let task = tr!(lang, "{tile}을 {place}로 옮기세요.", "Bring {tile} to {place}.");
    task + &tiles_to_keep(lang, &step.keep)
}

/// Says the same with the row and the column of the cell, for a player who cannot see the marks.
pub(crate) fn task_with_place(lang: Lang, step: &Step) -> String {
    let tile = tile_name(lang, step.tile);
    let place = place_name(lang, step.kind);
    let korean_place = korean_words_before_mark(step.kind);
    let cell = Description::place(lang, step.to);
    let task =
        tr!(lang, "{tile}을 {korean_place} {cell}로 옮기세요.", "Bring {tile} to {place}, {cell}.");
    task + &tiles_to_keep(lang, &step.keep).replace('-', " to ")
}

fn tile_name(lang: Lang, tile: u8) -> String {
    if tile == BLANK { tr!(lang, "빈칸", "the blank") } else { tr!(lang, "{tile}번", "{tile}") }
}

fn place_name(lang: Lang, kind: StepKind) -> String {
    match kind {
        StepKind::Home | StepKind::Rotate | StepKind::Lead(_) | StepKind::Follow => {
            tr!(lang, "제자리", "its home")
        }
        StepKind::Park(Pair { second, .. }) => tr!(lang, "{second}번 자리", "the home of {second}"),
        StepKind::Evict(_) => tr!(lang, "멀리 떨어진 자리", "a far cell"),
        StepKind::LineUp(Pair { first, .. }) => {
            tr!(lang, "{first}번 뒷자리", "the cell behind {first}")
        }
        StepKind::Blank(Pair { first, .. }) => tr!(lang, "{first}번 자리", "the home of {first}"),
    }
}

/// Korean describes a marked cell before it names it, so a noun such as [`place_name`] reads badly.
fn korean_words_before_mark(kind: StepKind) -> String {
    match kind {
        StepKind::Home | StepKind::Rotate | StepKind::Lead(_) | StepKind::Follow => {
            "제자리인".to_owned()
        }
        StepKind::Park(_) => "구석의".to_owned(),
        StepKind::Evict(_) => "멀리 있는".to_owned(),
        StepKind::LineUp(Pair { first, .. }) => format!("{first}번과 맞닿은"),
        StepKind::Blank(Pair { first, .. }) => format!("{first}번의 제자리인"),
    }
}

/// Returns a space and a sentence such as `Leave 1-5 and 9 alone.`, or nothing if `keep` is empty.
fn tiles_to_keep(lang: Lang, keep: &[u8]) -> String {
    let mut items = Vec::new();
    for run in keep.chunk_by(|&tile, &next| next == tile + 1) {
        if let [lowest, _, .., highest] = run {
            items.push(tr!(lang, "{lowest}~{highest}", "{lowest}-{highest}"));
        } else {
            items.extend(run.iter().map(u8::to_string));
        }
    }
    let Some((last, others)) = items.split_last() else { return String::new() };
    let mut list = others.join(", ");
    if !others.is_empty() {
        list += lang.pick(", ", " and ");
    }
    list += last;
    tr!(lang, " {list}번은 고정.", " Leave {list} alone.")
}

/// Says why the step is taken, or how.
pub(crate) fn reason(lang: Lang, step: &Step) -> String {
    let tile = step.tile;
    match step.kind {
        StepKind::Home => tr!(
            lang,
            "{tile}번이 갈 쪽에 빈칸을 놓고 둘을 맞바꾸세요. 도착할 때까지 되풀이합니다.",
            "Put the blank on the side of {tile} that faces its home. Slide {tile} in, and repeat."
        ),
        StepKind::Rotate => tr!(
            lang,
            "네 칸만 남았습니다. 빈칸을 그 안에서 한 방향으로 빙빙 돌리세요.",
            "Only four cells are left. Walk the blank round them, always the same way."
        ),
        StepKind::Lead(Pair { first, second }) if first > second => tr!(
            lang,
            "마침 둘이 반대 순서로 줄을 섰습니다. {first}번부터 넣어도 똑같이 됩니다.",
            "The two happen to be lined up the other way round, so {first} can go in first."
        ),
        StepKind::Lead(Pair { first, second }) => tr!(
            lang,
            "{first}번과 {second}번이 줄을 섰습니다. {first}번부터 밀어 넣으세요.",
            "{first} and {second} are lined up. Slide {first} in first."
        ),
        StepKind::Follow => {
            tr!(
                lang,
                "{tile}번을 밀어 넣으면 이 줄이 끝납니다.",
                "Slide {tile} in, and the line is done."
            )
        }
        StepKind::Park(Pair { first, second }) if step.keep.contains(&second) => tr!(
            lang,
            "{second}번은 갇히지 않게 지금 자리에 두고, {first}번만 옮기세요.",
            "Move only {first}. {second} stays where it is, so that it is not shut in."
        ),
        StepKind::Park(Pair { first, second }) => tr!(
            lang,
            "{first}번을 먼저 맞추면 {second}번이 못 들어갑니다. 그래서 구석에서 기다리게 합니다.",
            "With {first} at home, {second} could not get in. So {first} waits for it in the corner."
        ),
        StepKind::Evict(Pair { first, second }) => tr!(
            lang,
            "{first}번과 함께 넣으려면 {second}번을 잠시 빼내야 합니다. {first}번은 움직여도 됩니다.",
            "From here {second} cannot get behind {first}, so take it away first. {first} may move."
        ),
        StepKind::LineUp(Pair { first, second }) => tr!(
            lang,
            "{first}번이 제자리로 가면 {second}번이 바로 뒤따라 들어갈 수 있습니다.",
            "When {first} slides home, {second} will follow it in."
        ),
        StepKind::Blank(Pair { first, second }) => tr!(
            lang,
            "{first}번과 {second}번을 피해서 돌아가세요. 그러면 둘을 차례로 밀어 넣을 수 있습니다.",
            "Go round {first} and {second}. Then they can slide home, one after the other."
        ),
    }
}

/// Says what was wrong with the last move. The `step` now takes `moves_left` moves.
pub(crate) fn slip(lang: Lang, slip: Slip, step: &Step, moves_left: usize) -> String {
    match slip {
        // Among the last three, even a tile that was at home comes back if the player goes on.
        _ if step.kind == StepKind::Rotate => tr!(
            lang,
            "이쪽으로 계속 돌려도 되지만, 반대로 돌리면 더 빠릅니다.",
            "This way round gets there too, but the other way is shorter."
        ),
        Slip::MovedKeptTile(tile) => tr!(
            lang,
            "고정 타일인 {tile}번이 움직였습니다. 안내대로 이어 가세요.",
            "That moved {tile}, which was to be left alone. Go on as the task says."
        ),
        Slip::Detour => {
            let moves = plural(moves_left, "move");
            tr!(
                lang,
                "조금 돌아가는 길입니다. 목표까지 {moves_left}회 남았습니다.",
                "That was a detour. From here the task takes {moves}."
            )
        }
    }
}

/// Says which side of `tile` the blank must reach, for the tile to move in `dir`.
pub(crate) fn way_round(lang: Lang, tile: u8, dir: Dir) -> String {
    let side = side_name(lang, dir);
    let direction = super::tips::direction(lang, dir);
    tr!(
        lang,
        "{tile}번을 {side}으로 옮기려면 점을 따라 빈칸을 그쪽에 놓으세요.",
        "To move {tile} {direction}, lead the blank {side} it, by the dots."
    )
}

/// Says the same to a player who cannot see the dots.
pub(crate) fn aim_of_way(lang: Lang, tile: u8, dir: Dir) -> String {
    let side = side_name(lang, dir);
    let direction = super::tips::direction(lang, dir);
    tr!(
        lang,
        "{tile}번을 {side}으로 옮기려면 빈칸을 그쪽에 놓고 맞바꾸세요.",
        "To move {tile} {direction}, get the blank {side} it, and swap the two."
    )
}

/// Says that the blank is in place for `tile` to move in `dir`.
pub(crate) fn ready_to_slide(lang: Lang, tile: u8, dir: Dir) -> String {
    let side = side_name(lang, dir);
    tr!(
        lang,
        "빈칸이 {tile}번 {side}에 있습니다. 둘을 맞바꾸세요.",
        "The blank is {side} {tile}, so swap the two."
    )
}

pub(crate) fn way_of_blank(lang: Lang) -> String {
    tr!(lang, "빈칸을 점을 따라 옮기세요.", "Lead the blank along the dots.")
}

fn side_name(lang: Lang, dir: Dir) -> &'static str {
    match dir {
        Dir::Up => lang.pick("위쪽", "above"),
        Dir::Down => lang.pick("아래쪽", "below"),
        Dir::Left => lang.pick("왼쪽", "left of"),
        Dir::Right => lang.pick("오른쪽", "right of"),
    }
}
