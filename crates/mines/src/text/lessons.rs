//! The lessons' tasks, and what they say about an answer.

use grid_core::{Lang, plural, tr};

use super::tips;
use crate::lessons::{GuessIdea, Losses, NoAnswer, Symmetry, Task};
use crate::rules::MoveKind;

/// Tells the player what to do in an exercise.
pub(crate) fn task(lang: Lang, task: &Task) -> String {
    let words = match task {
        Task::FirstGame(_) | Task::Clear => [
            "안전한 칸을 모두 여세요. 찍을 필요는 없습니다.",
            "Open all the safe tiles. You never need to guess.",
        ],
        Task::Settle => [
            "확실히 안전한 칸을 하나 열거나, 확실한 지뢰 하나에 깃발을 꽂으세요.",
            "Open one tile that must be safe, or flag one that must be a mine.",
        ],
        Task::OpenSafeTile(_) => [
            "꺾쇠(>) 칸을 찍었지만, 확실히 안전한 칸이 있었습니다. 찾아서 여세요.",
            "You guessed at the tile marked >, but a tile was safe. Find it and open it.",
        ],
        Task::CoinToss(_) => [
            "끝까지 반반인 두 칸을 찾아, 그중 한 칸을 여세요.",
            "Find the two tiles that are a coin toss, and open one of them.",
        ],
        Task::Guess { idea: GuessIdea::Ways, .. } => [
            "A 표시 칸 중에서 지뢰일 확률이 가장 낮은 칸을 여세요.",
            "Of the tiles marked A, open one that is least likely to be a mine.",
        ],
        Task::Guess { idea: GuessIdea::FarTile, .. } => [
            "A 표시 칸과 먼 칸을 통틀어 지뢰일 확률이 가장 낮은 칸을 여세요.",
            "Open the tile that is least likely to be a mine: one marked A, or a far one.",
        ],
        Task::Guess { idea: GuessIdea::Corner, .. } => [
            "여기서는 먼 칸이 가장 안전합니다. 그중 둘레가 가장 잘 열릴 칸을 여세요.",
            "Here the far tiles are safest. Open the one most likely to open an area.",
        ],
        Task::FewestClicks(count) => return super::speed::clicks_left(lang, *count),
    };
    lang.of(words).to_owned()
}

pub(crate) fn best_guess(lang: Lang) -> &'static str {
    lang.pick(
        "확실한 칸이 없습니다. 옆의 순서대로 따져 보고, 찍을 칸을 여세요.",
        "No tile is certain. Go through the rules beside the board, and open one.",
    )
}

/// Says how the board of one of the player's own games has been disguised.
pub(crate) fn disguise(lang: Lang, symmetry: Symmetry) -> &'static str {
    if symmetry.is_mirror() {
        lang.pick(
            "외워서 풀지 않도록 판을 거울처럼 뒤집었습니다.",
            "The board is mirrored, so that you cannot answer from memory.",
        )
    } else {
        lang.pick(
            "외워서 풀지 않도록 판을 돌려 놓았습니다.",
            "The board is turned, so that you cannot answer from memory.",
        )
    }
}

/// Returns a label such as `Example 1 of 2.`, for the example with this `index`.
pub(crate) fn example(lang: Lang, index: usize, count: usize) -> String {
    if count == 1 {
        return tr!(lang, "예제.", "Example.");
    }
    let number = index + 1;
    tr!(lang, "예제 {number}/{count}.", "Example {number} of {count}.")
}

/// Ends a worked example, in which every settled tile has its mark.
pub(crate) fn summary(lang: Lang, has_mines: bool, has_safe_tiles: bool) -> String {
    if has_mines && has_safe_tiles {
        tr!(
            lang,
            "정리하면, ! 표시 칸에는 깃발을 꽂고 o 표시 칸은 열면 됩니다.",
            "So you could flag each tile marked !, and open each one marked o."
        )
    } else if has_mines {
        tr!(
            lang,
            "정리하면, ! 표시 칸에 깃발을 꽂으면 됩니다.",
            "So you could flag each tile marked !."
        )
    } else {
        tr!(lang, "정리하면, o 표시 칸을 열면 됩니다.", "So you could open each tile marked o.")
    }
}

/// Tells the learner to make a move of this `kind` on the marked tile, with the `key` that does it.
pub(crate) fn instruction(lang: Lang, kind: MoveKind, key: &str) -> String {
    match kind {
        MoveKind::Open => tr!(
            lang,
            "꺾쇠(>) 칸을 여세요: 방향키로 가서 {key}, 또는 클릭.",
            "Open the tile marked >: go there and press {key}, or click it."
        ),
        MoveKind::Flag | MoveKind::FlagChord => tr!(
            lang,
            "꺾쇠(>) 칸에 깃발을 꽂으세요: 방향키로 가서 {key}, 또는 오른쪽 클릭.",
            "Flag the tile marked >: go there and press {key}, or right-click it."
        ),
        MoveKind::Chord => tr!(
            lang,
            "꺾쇠(>) 숫자에서 이웃 열기: 방향키로 가서 {key}, 또는 클릭.",
            "Chord on the number marked >: go there and press {key}, or click it."
        ),
    }
}

pub(crate) fn first_click(lang: Lang) -> String {
    tr!(
        lang,
        "방향키를 누르면 고른 칸이 옮겨 갑니다. 처음 여는 칸은 언제나 안전합니다.",
        "The arrow keys move the cursor. The first tile that you open is never a mine."
    )
}

/// Explains a move by the highlighted number, which shows `value`, to one who is new to the game.
pub(crate) fn one_number(lang: Lang, value: u8, is_mine: bool) -> String {
    let mines = plural(usize::from(value), "mine");
    if !is_mine {
        let flags = plural(usize::from(value), "flag");
        return tr!(
            lang,
            "강조된 [{value}] 둘레에는 지뢰가 {value}개뿐인데, 이미 깃발 {value}개로 다 찾았습니다. \
             그래서 둘레의 나머지, 곧 o 표시 칸은 안전합니다.",
            "The highlighted [{value}] touches only {mines}, and has its {flags} already. So \
             every other tile around it, marked o, is safe."
        );
    }
    let (tiles, verdict) = if value == 1 {
        ("is", "the tile marked ! is the mine")
    } else {
        ("are", "those marked ! are mines")
    };
    tr!(
        lang,
        "강조된 [{value}] 둘레 여덟 칸에는 지뢰가 {value}개 있습니다. 그중 열리지 않은 칸도 \
         {value}개뿐이니, ! 표시 칸이 지뢰입니다.",
        "The highlighted [{value}] means {mines} in the eight tiles around it. Only {value} of \
         those {tiles} not open, so {verdict}."
    )
}

pub(crate) fn right_answer(lang: Lang) -> &'static str {
    lang.pick("정답입니다!", "Right!")
}

pub(crate) fn right_but_not_counted(lang: Lang) -> &'static str {
    lang.pick("맞습니다 (첫 시도만 셉니다).", "Right (only a first try counts).")
}

pub(crate) fn wrong_answer(lang: Lang) -> &'static str {
    lang.pick("아닙니다.", "Not that one.")
}

pub(crate) fn forgiven_slip(lang: Lang) -> &'static str {
    lang.pick("괜찮습니다.", "No harm done.")
}

pub(crate) fn board_cleared(lang: Lang) -> &'static str {
    lang.pick("안전한 칸을 모두 열었습니다. 승리!", "Every safe tile is open, so you have won!")
}

pub(crate) fn mines_are_shown(lang: Lang) -> &'static str {
    lang.pick(
        "열지 않고 남긴 칸이 지뢰였습니다.",
        "The tiles that you left covered were the mines.",
    )
}

pub(crate) fn streak_ends(lang: Lang) -> &'static str {
    lang.pick(
        "틀리거나 도움을 받으면 연속 정답을 처음부터 다시 셉니다.",
        "After a wrong answer or help, your streak of right ones starts again.",
    )
}

/// Says why a move was not taken as an answer.
pub(crate) fn no_answer(lang: Lang, cause: NoAnswer) -> &'static str {
    lang.of(match cause {
        NoAnswer::TileIsOpen => {
            ["이미 열린 칸입니다. 닫힌 칸을 고르세요.", "That tile is open. Choose a covered one."]
        }
        NoAnswer::TileIsFlagged => [
            "깃발이 꽂힌 칸은 확실한 지뢰입니다. 다른 칸을 고르세요.",
            "That flag is right, and stays. Choose another tile.",
        ],
        NoAnswer::IdleChord => [
            "이웃 열기는 깃발이 다 꽂혔고 닫힌 이웃이 남은 숫자에서만 됩니다.",
            "A chord needs a number that has all its flags, and a covered neighbour.",
        ],
        NoAnswer::MustOpen => {
            ["여기서는 깃발을 꽂지 말고 칸을 여세요.", "No flag is asked for here. Open a tile."]
        }
        NoAnswer::NotAsked => [
            "이 판은 보기만 하면 됩니다. 직접 둘 차례는 다음에 옵니다.",
            "This board needs no move from you. Your turn comes after it.",
        ],
        NoAnswer::NotMarked => ["표시된 칸을 고르세요.", "Choose a marked tile."],
    })
}

pub(crate) fn no_mistakes(lang: Lang) -> &'static str {
    lang.pick(
        "연습할 실수가 없습니다. 실제 게임에서 안전한 칸이 있는데도 찍은 장면이 생기면 여기에 나옵니다.",
        "There is no mistake to practise. When you guess in a real game although a tile is safe, that position comes here.",
    )
}

/// Names the pattern that the player missed in the most lost games, if any was missed.
pub(crate) fn costliest_pattern(lang: Lang, losses: &Losses) -> Option<String> {
    // `max_by_key` takes the last of equals, so going backwards gives a tie to the simpler pattern.
    let (&pattern, count) = losses.missed.iter().rev().max_by_key(|&(_, count)| count)?;
    let name = lang.of(tips::pattern_name(pattern));
    let total = losses.total;
    let lost_games = plural(total, "lost game");
    Some(tr!(
        lang,
        "가장 많이 놓친 패턴: {name} (진 {total}판 중 {count}판)",
        "Costliest pattern: {name} (missed in {count} of {lost_games})"
    ))
}
