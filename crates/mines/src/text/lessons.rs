//! The lessons' introductions and tasks, and what they say about an answer.

use grid_core::{Lang, Words, plural, tr};

use super::{percent, tips};
use crate::lessons::Losses;
use crate::lessons::{Task, Topic};
use crate::proof::Pattern;
use crate::rules::MoveKind;

/// Returns a topic's title and a few short paragraphs, one to a line. They must fit the sidebar.
pub(crate) fn introduction(topic: Topic) -> Words {
    match topic {
        Topic::Rules => [
            "게임 방법\n\
             닫힌 칸(.) 몇 개에는 지뢰가 숨어 있습니다. 나머지 칸을 모두 열면 이깁니다.\n\
             숫자는 그 둘레 여덟 칸에 있는 지뢰의 수입니다.\n\
             칸을 클릭하면 열립니다. 지뢰인 칸은 오른쪽 클릭으로 깃발(F)을 꽂아 두세요. 방향키와 아래의 키로도 됩니다.",
            "How to play\n\
             Some covered tiles (.) hide mines. Open all the others to win.\n\
             A number tells how many mines are in the eight tiles around it.\n\
             Click a tile to open it. Right-click a mine to mark it with a flag (F). The arrows and the keys below work too.",
        ],
        Topic::Pattern(Pattern::OneOne) => [
            "1-1\n\
             1 두 개가 나란히 있습니다. 첫째 1에 닿은 칸이 모두 둘째 1에도 닿습니다.\n\
             첫째 1의 지뢰가 곧 둘째 1의 지뢰입니다. 그래서 둘째 1의 나머지 칸은 안전합니다.\n\
             판의 가장자리부터 찾아보세요.",
            "1-1\n\
             Two 1s stand together. Every tile of the first 1 touches the second too.\n\
             So the first one's mine is also the second one's mine. The second one's other tiles are safe.\n\
             Look at the edges of the board first.",
        ],
        Topic::Pattern(Pattern::OneTwo) => [
            "1-2\n\
             1과 2가 나란히 있습니다. 둘이 함께 닿는 칸에는 지뢰가 하나까지만 들어갑니다.\n\
             2에는 하나가 더 필요합니다. 2에만 닿는 칸이 하나뿐이면 그 칸이 지뢰입니다.\n\
             그때 1에만 닿는 칸은 안전합니다.",
            "1-2\n\
             A 1 stands beside a 2. The tiles that touch both can hold only one mine.\n\
             The 2 needs one more. If it has just one other tile, that tile is a mine.\n\
             Then the 1's other tiles are safe.",
        ],
        Topic::Pattern(Pattern::OneTwoOne) => [
            "1-2-1\n\
             닫힌 칸의 벽을 따라 1, 2, 1이 놓여 있습니다. 양쪽에서 본 1-2입니다.\n\
             지뢰는 두 1의 바로 옆에 있습니다. 2의 바로 옆 칸은 안전합니다.",
            "1-2-1\n\
             A 1, a 2 and a 1 stand along a wall of covered tiles. That is a 1-2 from both ends.\n\
             The mines are right beside the 1s. The tile right beside the 2 is safe.",
        ],
        Topic::Pattern(Pattern::OneTwoTwoOne) => [
            "1-2-2-1\n\
             닫힌 칸의 벽을 따라 1, 2, 2, 1이 놓여 있습니다. 이것도 양쪽에서 본 1-2입니다.\n\
             지뢰는 두 2의 바로 옆에 있습니다. 1의 바로 옆 칸은 안전합니다.",
            "1-2-2-1\n\
             A 1, two 2s and a 1 stand along a wall. This too is a 1-2 from both ends.\n\
             The mines are right beside the 2s. The tiles right beside the 1s are safe.",
        ],
        Topic::Pattern(_) => [
            "숫자 하나\n\
             숫자 하나를 골라 둘레를 세어 보세요.\n\
             깃발이 그 숫자만큼 있으면, 나머지 칸은 모두 안전합니다.\n\
             닫힌 칸과 깃발을 합쳐 그 숫자만큼이면, 닫힌 칸은 모두 지뢰입니다.",
            "One number\n\
             Pick a number, and count what is around it.\n\
             Does it have all its flags? Then its other tiles are safe.\n\
             Does it have just as many covered tiles as it still needs? Then they are all mines.",
        ],
        Topic::Reduction => [
            "지뢰 빼기\n\
             숫자에서 둘레의 깃발 수를 빼세요. 깃발 하나에 닿은 3은 2와 같습니다.\n\
             그러면 아는 모양이 나타납니다. 깃발에 하나씩 닿은 2-3-2는 1-2-1입니다.",
            "Reduction\n\
             Take each number's flags off it. A 3 that touches one flag is really a 2.\n\
             Then the patterns you know appear. A 2-3-2 with one flag each is a 1-2-1.",
        ],
        Topic::Holes => [
            "구멍\n\
             벽에 난 구멍 안에 숫자가 있습니다. 구멍 앞의 숫자는 구멍 양옆의 두 칸에만 닿습니다.\n\
             두 숫자에 필요한 지뢰 수가 같으면 1-1입니다. 구멍 뒤쪽 칸은 모두 안전합니다.",
            "Holes\n\
             A number sits in a gap in the wall. The number in front of it touches only the two sides of the gap.\n\
             If both need the same, this is a 1-1. All the tiles behind the gap are safe.",
        ],
        Topic::Corners => [
            "1-3-1과 2-2-2\n\
             모퉁이의 숫자는 다섯 칸에 닿습니다. 양쪽에 두 칸씩, 그리고 꼭짓점 한 칸입니다.\n\
             1-3-1: 양쪽에 많아야 하나씩 있습니다. 그래서 꼭짓점은 지뢰입니다.\n\
             2-2-2: 양쪽에 적어도 하나씩 있습니다. 그래서 꼭짓점은 안전합니다.",
            "1-3-1 and 2-2-2\n\
             A number at a corner touches five tiles: two on each side, and the corner tile.\n\
             1-3-1: each side holds at most one mine. So the corner tile is a mine.\n\
             2-2-2: each side holds at least one. So the corner tile is safe.",
        ],
        Topic::Chains => [
            "연쇄\n\
             어느 칸인지 몰라도 \"이 두 칸 중 하나가 지뢰\"라는 것은 알 수 있습니다.\n\
             그것을 옆 숫자에 써 보세요. 그 숫자의 나머지 칸에 몇 개가 있는지 알게 됩니다.\n\
             확실한 칸이 나올 때까지 이어 가세요.",
            "Chains\n\
             You may know that two tiles hold one mine, but not which.\n\
             Use that on the next number. It tells you how many mines that number's other tiles hold.\n\
             Go on like this until a tile is certain.",
        ],
        Topic::Counting => [
            "지뢰 세기\n\
             판 위쪽에 남은 지뢰 수가 있습니다.\n\
             닿는 칸이 서로 겹치지 않는 숫자들을 고르세요. 필요한 지뢰 수를 더하세요.\n\
             합이 남은 지뢰 수와 같으면 다른 칸은 모두 안전합니다.\n\
             지뢰가 두 개 남는데 다른 칸도 둘뿐이면, 둘 다 지뢰입니다.",
            "Counting\n\
             The top of the board shows how many mines are left.\n\
             Pick numbers that share no tile, and add up what they need.\n\
             Is that all the mines left? Then every other tile is safe.\n\
             Are two mines left over, and only two other tiles? Then both are mines.",
        ],
        Topic::Guessing => [
            "추측\n\
             확실한 칸이 없을 때도 있습니다. 그때는 지뢰일 확률이 낮은 칸을 여세요. 다섯 칸에 닿은 1이 두 칸에 닿은 1보다 낫습니다.\n\
             비슷하면 새 숫자가 도움이 될 칸을 고르세요.\n\
             어떤 숫자로도 가릴 수 없는 두 칸은 동전 던지기입니다. 미루지 말고 고르세요.\n\
             닫힌 칸에 적힌 수는 위험(%)입니다.",
            "Guessing\n\
             Sometimes nothing is certain. Then open a tile with a low risk. A 1 with five tiles is better than a 1 with two.\n\
             Among equals, pick one whose number may tell you something.\n\
             Two tiles that no number can ever tell apart are a coin toss. Waiting will not help.\n\
             A figure on a covered tile is its risk, in percent.",
        ],
    }
}

/// Tells the player what to do in an exercise.
pub(crate) fn task(lang: Lang, task: &Task) -> &'static str {
    lang.of(match task {
        Task::Clear => [
            "안전한 칸을 모두 여세요. 추측할 필요는 없습니다.",
            "Open all the safe tiles. You never need to guess.",
        ],
        Task::Settle => [
            "확실히 안전한 칸을 열거나, 확실한 지뢰에 깃발을 꽂으세요.",
            "Open a tile that must be safe, or flag one that must be a mine.",
        ],
        Task::OpenSafeTile => [
            "여기서 추측했지만 안전한 칸이 있었습니다. 찾아서 여세요.",
            "You guessed here, but a tile was safe. Find it and open it.",
        ],
        Task::CoinToss(_) => [
            "동전 던지기를 찾아, 그중 한 칸을 여세요.",
            "Find the coin toss, and open one of its tiles.",
        ],
        Task::Guess(_) => [
            "확실한 칸이 없습니다. 가장 좋은 추측을 여세요.",
            "Nothing is certain. Open the best guess.",
        ],
    })
}

pub(crate) fn example(lang: Lang) -> &'static str {
    lang.pick("예제.", "Example.")
}

pub(crate) fn right_answer(lang: Lang) -> &'static str {
    lang.pick("정답입니다!", "Right!")
}

/// Says why a move of this `kind` was wrong, on a tile whose chance of being a mine is `risk`.
pub(crate) fn wrong_answer(lang: Lang, task: &Task, kind: MoveKind, risk: f64) -> String {
    match task {
        Task::CoinToss(_) => tr!(lang, "그 칸이 아닙니다.", "Not that one."),
        Task::Guess(_) => {
            let risk = percent(risk);
            tr!(lang, "그 칸의 위험은 {risk}입니다.", "That one risks {risk}.")
        }
        Task::Clear | Task::Settle | Task::OpenSafeTile => {
            if kind == MoveKind::Flag {
                wrong_flag(lang, risk)
            } else {
                wrong_open(lang, risk)
            }
        }
    }
}

fn wrong_flag(lang: Lang, risk: f64) -> String {
    if risk == 0.0 {
        tr!(lang, "그 칸은 안전합니다.", "That one is safe.")
    } else {
        tr!(lang, "그 칸은 안전할 수도 있습니다.", "That one may be safe.")
    }
}

fn wrong_open(lang: Lang, risk: f64) -> String {
    if risk == 1.0 {
        tr!(lang, "그 칸은 지뢰입니다.", "That one is a mine.")
    } else {
        tr!(lang, "그 칸은 지뢰일 수도 있습니다.", "That one may be a mine.")
    }
}

pub(crate) fn no_mistakes(lang: Lang) -> &'static str {
    lang.pick(
        "연습할 실수가 없습니다. 안전한 칸이 있는데 추측한 장면이 생기면 여기에 나옵니다.",
        "There is no mistake to practise. When you guess although a tile is safe, that position comes here.",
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
