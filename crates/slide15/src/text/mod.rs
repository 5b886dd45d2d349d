//! The words on screen, in Korean and English.

pub(crate) mod method;
pub(crate) mod review;

use std::cmp::Ordering;
use std::time::Duration;

use grid_core::{Dir, Help, Lang, plural, stopwatch, tr};

use crate::rules::{Move, slides};
use crate::solver::Solution;

/// The original's prompt, with the keys for up, down, left, right and quit.
pub(crate) fn prompt(lang: Lang, [w, s, a, d, q]: [String; 5]) -> String {
    tr!(
        lang,
        "{w} : 위 {s} : 아래 {a} : 왼쪽 {d} : 오른쪽 {q} : 종료 : ",
        "{w} : up {s} : down {a} : left {d} : right {q} : quit : ",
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
        "이동 {moves}회   {minutes}:{seconds:02}   초당 {rate:.1}회",
        "moves {moves}   {minutes}:{seconds:02}   {rate:.1}/s"
    )
}

pub(crate) fn thinking(lang: Lang) -> &'static str {
    lang.pick("생각 중...", "Thinking...")
}

fn remaining(lang: Lang, plan: &Solution) -> String {
    let count = plan.moves.len();
    match plan.optimal {
        true => tr!(lang, "이동 {count}회 남음 (최단)", "{count} to go, proved shortest"),
        false => tr!(lang, "이동 {count}회 남음 (더 짧을 수도 있음)", "{count} to go, maybe fewer"),
    }
}

/// Such as `s (down)`.
pub(crate) fn key_and_way(lang: Lang, key: &str, way: Dir) -> String {
    let way = match way {
        Dir::Up => lang.pick("위", "up"),
        Dir::Down => lang.pick("아래", "down"),
        Dir::Left => lang.pick("왼쪽", "left"),
        Dir::Right => lang.pick("오른쪽", "right"),
    };
    format!("{key} ({way})")
}

pub(crate) fn next_key(lang: Lang, key: &str, way: Dir) -> String {
    let key = key_and_way(lang, key, way);
    tr!(lang, "다음 키: {key}", "Next key: {key}")
}

pub(crate) fn any_key_stops(lang: Lang) -> &'static str {
    lang.pick("아무 키나 누르면 멈춥니다.", "Any key stops.")
}

pub(crate) fn towards(lang: Lang, moves: usize, target: usize) -> String {
    tr!(lang, "이동 {moves}회 (알려진 최소 {target}회)", "moves {moves} (best known {target})")
}

/// How a game for the fewest moves came out.
pub(crate) fn score(lang: Lang, moves: usize, target: usize) -> String {
    let gap = moves.abs_diff(target);
    match moves.cmp(&target) {
        Ordering::Greater => tr!(
            lang,
            "점수 +{gap}: 이동 {moves}회, 알려진 최소는 {target}회입니다.",
            "Score +{gap}: {moves} moves, and the best known is {target}."
        ),
        Ordering::Equal => tr!(
            lang,
            "점수 0: 알려진 최소 {target}회와 같습니다!",
            "Score 0: you matched the best known, {target}!"
        ),
        Ordering::Less => tr!(
            lang,
            "점수 -{gap}: 알려진 최소 {target}회보다 적습니다!",
            "Score -{gap}: you beat the best known, {target}!"
        ),
    }
}

pub(crate) fn tip(lang: Lang, key: &str, tile: u8, plan: &Solution) -> String {
    let rest = remaining(lang, plan);
    tr!(
        lang,
        "힌트: {key} 키로 {tile}번 타일 밀기. {rest}",
        "Tip: {key} slides tile {tile}; {rest}."
    )
}

pub(crate) fn playing(lang: Lang, plan: &Solution) -> String {
    let (rest, stop) = (remaining(lang, plan), any_key_stops(lang));
    tr!(lang, "자동 풀이: {rest}. {stop}", "Solving: {rest}. {stop}")
}

fn count(lang: Lang, moves: &[Move]) -> String {
    let (tiles, slides) = (moves.len(), slides(moves));
    match lang {
        Lang::Ko => format!("이동 {tiles}회, 밀기 {slides}회"),
        Lang::En => format!("{}, {}", plural(tiles, "move"), plural(slides, "slide")),
    }
}

/// The moves of a game, which are called the player's only if they had no help.
pub(crate) fn played(lang: Lang, moves: &[Move], time: Duration, was_aided: bool) -> String {
    let (moves, time) = (count(lang, moves), stopwatch(lang, time));
    match was_aided {
        true => tr!(lang, "도움 받음: {moves}, {time}", "Aided:  {moves}, {time}"),
        false => tr!(lang, "나:        {moves}, {time}", "You:    {moves}, {time}"),
    }
}

pub(crate) fn solvers(lang: Lang, best: &Solution) -> String {
    let moves = count(lang, &best.moves);
    let proof = if best.optimal { lang.pick(" (최단)", " (the fewest moves)") } else { "" };
    tr!(lang, "자동 풀이: {moves}{proof}", "Solver: {moves}{proof}")
}

/// The last five of a sitting's times, and their average.
pub(crate) fn sitting(lang: Lang, times: &[Duration]) -> String {
    let last = times[times.len().saturating_sub(5)..].iter().map(|&time| stopwatch(lang, time));
    let last = last.collect::<Vec<_>>().join("  ");
    let ao5 = grid_core::average_of(times, 5).map_or("-".into(), |time| stopwatch(lang, time));
    match times.is_empty() {
        true => String::new(),
        false => tr!(lang, "이번 기록: {last}   5판 평균 {ao5}", "Times:  {last}   ao5 {ao5}"),
    }
}

pub(crate) fn help(lang: Lang) -> Help {
    let rules = lang.pick(
        "타일을 빈칸으로 밀어서 숫자를 왼쪽 위부터 차례대로 맞추세요. 빈칸은 오른쪽 아래에 \
         옵니다. 키는 빈칸을 움직입니다 (설정에서 바꿀 수 있습니다).\n\
         힌트나 무르기를 쓰면 연습이 됩니다. 최소 이동 게임에서는 물러도 됩니다.",
        "Slide tiles into the blank until the numbers are in order from the top left, with the \
         blank at the bottom right. The keys move the blank (see Settings).\n\
         Tips make a game practice. So does undo, except in Fewest moves.",
    );
    let click = lang.pick(
        ("클릭", "빈칸과 같은 줄의 타일을 한꺼번에 밀기"),
        ("Click", "slide all the tiles between there and the blank"),
    );
    Help { rules, keys: vec![click], ..Help::default() }
}
