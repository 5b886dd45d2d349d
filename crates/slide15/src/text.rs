//! The words on screen, in Korean and English.

use std::time::Duration;

use grid_core::{Help, Lang, tr};

pub(crate) fn prompt(lang: Lang) -> &'static str {
    lang.pick(
        "w : 위 s : 아래 a : 왼쪽 d : 오른쪽 q : 종료 : ",
        "w : up s : down a : left d : right q : quit : ",
    )
}

pub(crate) fn win(lang: Lang) -> &'static str {
    lang.pick("숫자를 모두 맞췄습니다.", "All the numbers are in order.")
}

pub(crate) fn farewell(lang: Lang) -> &'static str {
    lang.pick("게임을 종료합니다", "Exiting the game")
}

/// Moves, time, and moves per second. The rate waits for a full second, before which it is noise.
pub(crate) fn pace(lang: Lang, moves: usize, time: Duration) -> String {
    let (minutes, seconds) = (time.as_secs() / 60, time.as_secs() % 60);
    let rate = moves as f64 / time.as_secs_f64().max(1.0);
    tr!(
        lang,
        "이동 {moves}   {minutes}:{seconds:02}   초당 {rate:.1}",
        "moves {moves}   {minutes}:{seconds:02}   {rate:.1}/s"
    )
}

pub(crate) fn help(lang: Lang, invert: bool) -> Help {
    let rules = lang.pick(
        "타일을 빈칸으로 밀어서 숫자를 왼쪽 위부터 차례대로 맞추세요. 빈칸은 오른쪽 아래에 \
         옵니다. 모든 판은 풀 수 있습니다.\n\
         무르기, 힌트, 자동 풀이를 쓴 판은 연습이 되어 기록을 세우지 못합니다.",
        "Slide tiles into the blank until the numbers are in order from the top left, with the \
         blank at the bottom right. Every deal can be solved.\n\
         A game with an undo, a tip or the solver's moves is practice, and sets no record.",
    );
    let moving = match invert {
        false => {
            lang.pick("빈칸을 위, 왼쪽, 아래, 오른쪽으로", "move the blank up, left, down, right")
        }
        true => lang.pick("타일을 위, 왼쪽, 아래, 오른쪽으로", "move a tile up, left, down, right"),
    };
    let view =
        ("v", lang.pick("기본 화면, 큰 화면 바꾸기", "switch between the classic and large views"));
    let keys = vec![
        (lang.pick("w a s d  커서키", "w a s d  Arrows"), moving),
        lang.pick(
            ("클릭", "빈칸과 같은 줄의 타일을 한꺼번에 밀기"),
            ("Click", "slide all the tiles between there and the blank"),
        ),
        view,
    ];
    Help { rules, keys, keys_in_replay: vec![view] }
}
