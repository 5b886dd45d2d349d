//! The words on screen, in Korean and English.

use std::time::Duration;

use grid_core::{Dir, Help, Lang, tr};

use crate::rules::{Move, slides};
use crate::solver::Solution;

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

pub(crate) fn keys(lang: Lang) -> &'static str {
    lang.pick(
        "w a s d 이동   t 힌트   g 자동 풀이   v 화면   q 종료",
        "w a s d move   t tip   g solve   v view   q quit",
    )
}

pub(crate) fn thinking(lang: Lang) -> &'static str {
    lang.pick("생각하는 중...", "Thinking...")
}

fn remaining(lang: Lang, plan: &Solution) -> String {
    let count = plan.moves.len();
    match plan.optimal {
        true => tr!(lang, "{count}수 남음, 최단 증명됨", "{count} to go, proved shortest"),
        false => tr!(lang, "{count}수 남음, 최단인지는 모름", "{count} to go, maybe fewer"),
    }
}

/// `key` is the way of the key to press.
pub(crate) fn tip(lang: Lang, key: Dir, tile: u8, plan: &Solution) -> String {
    let key = match key {
        Dir::Up => lang.pick("w (위)", "w (up)"),
        Dir::Down => lang.pick("s (아래)", "s (down)"),
        Dir::Left => lang.pick("a (왼쪽)", "a (left)"),
        Dir::Right => lang.pick("d (오른쪽)", "d (right)"),
    };
    let rest = remaining(lang, plan);
    tr!(
        lang,
        "힌트: {key} 키로 {tile}번 타일 밀기. {rest}.",
        "Tip: {key} slides tile {tile}; {rest}."
    )
}

pub(crate) fn playing(lang: Lang, plan: &Solution) -> String {
    let rest = remaining(lang, plan);
    tr!(lang, "자동 풀이: {rest}. 아무 키나 누르면 멈춥니다.", "Solving: {rest}. Any key stops.")
}

fn count(lang: Lang, moves: &[Move]) -> String {
    let (tiles, slides) = (moves.len(), slides(moves));
    let plural = |count| if count == 1 { "" } else { "s" };
    match lang {
        Lang::Ko => format!("타일 {tiles}수, 밀기 {slides}번"),
        Lang::En => format!("{tiles} move{}, {slides} slide{}", plural(tiles), plural(slides)),
    }
}

pub(crate) fn comparison(lang: Lang, own: &[Move], time: Duration, best: &Solution) -> [String; 2] {
    let (own, solver, seconds) = (count(lang, own), count(lang, &best.moves), time.as_secs_f64());
    let proof = if best.optimal { lang.pick(" (최단)", " (the fewest moves)") } else { "" };
    [
        tr!(lang, "나:     {own}, {seconds:.2}초", "You:    {own}, {seconds:.2}s"),
        tr!(lang, "풀이기: {solver}{proof}", "Solver: {solver}{proof}"),
    ]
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
    let tips = lang.pick(
        "힌트: 다음 수와 남은 수 (두 번 누르면 숨김)",
        "tips: the next move, and how many remain (twice to hide)",
    );
    let keys = vec![
        (lang.pick("w a s d  커서키", "w a s d  Arrows"), moving),
        lang.pick(
            ("클릭", "빈칸과 같은 줄의 타일을 한꺼번에 밀기"),
            ("Click", "slide all the tiles between there and the blank"),
        ),
        ("t", tips),
        ("g", lang.pick("자동 풀이 (아무 키나 누르면 멈춤)", "let the solver play, until any key")),
        view,
    ];
    Help { rules, keys, keys_in_replay: vec![("t", tips), view] }
}
