//! The words of a game: its prompt, its status line, its result and its help.

use std::cmp::Ordering;
use std::time::Duration;

use grid_core::{Help, Lang, average_of, minutes_and_seconds, plural, stopwatch, tr};

use super::time_or_dash;
use crate::rules::{Move, count_slides};
use crate::solver::Solution;

/// The names of the keys that the prompt lists.
pub(crate) struct PromptKeys {
    pub(crate) up: String,
    pub(crate) down: String,
    pub(crate) left: String,
    pub(crate) right: String,
    pub(crate) quit: String,
}

/// Returns the original game's prompt.
pub(crate) fn prompt(lang: Lang, keys: &PromptKeys) -> String {
    let PromptKeys { up, down, left, right, quit } = keys;
    tr!(
        lang,
        "{up} : 위 {down} : 아래 {left} : 왼쪽 {right} : 오른쪽 {quit} : 종료 : ",
        "{up} : up {down} : down {left} : left {right} : right {quit} : quit : ",
    )
}

pub(crate) fn win(lang: Lang) -> &'static str {
    lang.pick("숫자를 모두 맞췄습니다.", "All the numbers are in order.")
}

pub(crate) fn farewell(lang: Lang) -> &'static str {
    lang.pick("게임을 종료합니다", "Exiting the game")
}

/// Returns the status line of a timed game: the moves, the time, and the moves per second.
pub(crate) fn timed_status(lang: Lang, moves: usize, time: Duration) -> String {
    let clock = minutes_and_seconds(time);
    // A rate over less than a second would be noise, so a shorter time counts as a whole second.
    let rate = moves as f64 / time.as_secs_f64().max(1.0);
    tr!(
        lang,
        "이동 {moves}회   {clock}   초당 {rate:.1}회",
        "moves {moves} ({rate:.1}/s)   {clock}"
    )
}

/// Returns the status line of a game whose clock is hidden.
pub(crate) fn untimed_status(lang: Lang, moves: usize) -> String {
    tr!(lang, "이동 {moves}회", "moves {moves}")
}

/// Returns the status line of a game for the fewest moves.
pub(crate) fn fewest_moves_status(lang: Lang, moves: usize, target: usize) -> String {
    tr!(lang, "이동 {moves}회 (알려진 최소 {target}회)", "moves {moves} (best known {target})")
}

/// Says how a finished game for the fewest moves compares with its target.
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

/// Gives the moves and the time of a game. They are called the player's only if there was no help.
pub(crate) fn player_result(lang: Lang, moves: &[Move], time: Duration, was_aided: bool) -> String {
    let length = moves_and_slides(lang, moves);
    let time = stopwatch(lang, time);
    if was_aided {
        tr!(lang, "도움 받음: {length}, {time}", "Aided:  {length}, {time}")
    } else {
        tr!(lang, "나:        {length}, {time}", "You:    {length}, {time}")
    }
}

/// Gives the length of the solver's solution, in a line that aligns with [`player_result`].
pub(crate) fn solver_result(lang: Lang, solution: &Solution) -> String {
    let length = moves_and_slides(lang, &solution.moves);
    let proof =
        if solution.is_optimal { lang.pick(" (최단)", " (the fewest moves)") } else { "" };
    tr!(lang, "자동 풀이: {length}{proof}", "Solver: {length}{proof}")
}

/// Gives the length of a solution, as in `24 moves, 17 slides`.
fn moves_and_slides(lang: Lang, moves: &[Move]) -> String {
    let move_count = moves.len();
    let slide_count = count_slides(moves);
    match lang {
        Lang::Ko => format!("이동 {move_count}회, 밀기 {slide_count}회"),
        Lang::En => format!("{}, {}", plural(move_count, "move"), plural(slide_count, "slide")),
    }
}

/// Lists the last five of `times` and their average. The line is empty if there are no times.
pub(crate) fn recent_times(lang: Lang, times: &[Duration]) -> String {
    const COUNT: usize = 5;
    if times.is_empty() {
        return String::new();
    }
    let recent = &times[times.len().saturating_sub(COUNT)..];
    let recent: Vec<String> = recent.iter().map(|&time| stopwatch(lang, time)).collect();
    let list = recent.join("  ");
    let average = time_or_dash(lang, average_of(times, COUNT));
    tr!(
        lang,
        "이번 기록: {list}   {COUNT}판 평균 {average}",
        "Times:  {list}   avg of {COUNT}: {average}"
    )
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

pub(crate) fn solved_in(lang: Lang, count: usize) -> String {
    let moves = plural(count, "move");
    tr!(lang, "이동 {count}회 만에 풀었습니다.", "It took {moves}.")
}
