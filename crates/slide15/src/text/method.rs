//! The stages and their tricks, in words.

use grid_core::{Lang, Rules, tr};

use crate::method::{Line, Stage, Trick};
use crate::rules::{Board, Move};

/// Such as `11, 12 and 15`.
fn names(lang: Lang, tiles: &[u8]) -> String {
    let names: Vec<_> = tiles.iter().map(|tile| tr!(lang, "{tile}번", "{tile}")).collect();
    match names.split_last() {
        Some((last, others @ [_, ..])) if lang == Lang::En => {
            format!("{} and {last}", others.join(", "))
        }
        _ => names.join(", "),
    }
}

/// What a stage is to do.
pub(crate) fn task(lang: Lang, tiles: &[u8]) -> String {
    let names = names(lang, tiles);
    match tiles.len() {
        1 => tr!(lang, "{names}을 제자리로 옮기세요.", "Bring {names} home."),
        2 => tr!(lang, "{names}은 함께 넣습니다.", "{names} go in together."),
        _ => tr!(lang, "{names}을 돌려서 맞추세요.", "{names} turn into place."),
    }
}

pub(crate) fn in_place(lang: Lang, tiles: &[u8]) -> String {
    let (names, are) = (names(lang, tiles), if tiles.len() == 1 { "is" } else { "are" });
    tr!(lang, "{names}은 이미 제자리에 있습니다.", "{names} {are} home already.")
}

/// The task, and the trick that `way` uses from `board`.
pub(crate) fn advice(lang: Lang, stage: &Stage, board: &Board, way: &[Move]) -> [String; 2] {
    let mut task = task(lang, &stage.tiles);
    let trick = match (stage.trick, &stage.tiles[..]) {
        (Trick::Pair(line), &[a, b]) => {
            let mut end = board.clone();
            way.iter().for_each(|step| _ = end.play(step));
            // The tile that comes home last has waited behind the other.
            let last = way.last().and_then(|step| end.mover(step.reversed()));
            let (lead, tail) = if last == Some(board.home(a)) { (b, a) } else { (a, b) };
            let behind = match line {
                Line::Row => lang.pick("그 아래", "below it"),
                Line::Column => lang.pick("그 오른쪽", "right of it"),
            };
            if board.place(a) == board.home(b) && board.place(b) == board.home(a) {
                task += lang.pick(" 지금은 서로 바뀌어 있습니다.", " They are swapped.");
                tr!(
                    lang,
                    "{tail}번을 멀리 뺀 뒤, {lead}번을 {tail}번 자리에, {tail}번을 {behind}에 두고 돌려 넣으세요.",
                    "Take {tail} well away, put {lead} on {tail}'s home and {tail} {behind}, and turn them in."
                )
            } else {
                tr!(
                    lang,
                    "{lead}번을 {tail}번 자리에, {tail}번을 {behind}에 둔 다음 둘을 함께 돌려 넣으세요.",
                    "Put {lead} on {tail}'s home and {tail} {behind}, then turn them both in."
                )
            }
        }
        (Trick::Single, &[tile]) => tr!(
            lang,
            "빈칸을 {tile}번 앞으로 돌려 놓고 {tile}번을 미세요. 이것을 되풀이합니다.",
            "Walk the blank round to the front of {tile}, slide {tile} into it, and repeat."
        ),
        _ => tr!(
            lang,
            "빈칸을 마지막 네 칸 안에서 한 방향으로 빙빙 돌리세요.",
            "Walk the blank round and round the last four cells."
        ),
    };
    [task, trick]
}
