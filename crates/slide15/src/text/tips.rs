//! The words of the tips that name the next move, and of autoplay.

use grid_core::{Dir, Lang, tr};

use crate::solver::Solution;

pub(crate) fn thinking(lang: Lang) -> &'static str {
    lang.pick("생각 중...", "Thinking...")
}

pub(crate) fn any_key_stops(lang: Lang) -> &'static str {
    lang.pick("아무 키나 누르면 멈춥니다.", "Any key stops.")
}

/// Names a key together with its direction, as in `s (down)`.
pub(crate) fn key_with_direction(lang: Lang, key_name: &str, dir: Dir) -> String {
    format!("{key_name} ({})", direction(lang, dir))
}

pub(super) fn direction(lang: Lang, dir: Dir) -> &'static str {
    match dir {
        Dir::Up => lang.pick("위", "up"),
        Dir::Down => lang.pick("아래", "down"),
        Dir::Left => lang.pick("왼쪽", "left"),
        Dir::Right => lang.pick("오른쪽", "right"),
    }
}

pub(crate) fn next_key(lang: Lang, key: &str) -> String {
    tr!(lang, "다음 키: {key}", "Next key: {key}")
}

/// Says that `key` slides `tile`, and how many moves `plan` has left.
pub(crate) fn solver_tip(lang: Lang, key: &str, tile: u8, plan: &Solution) -> String {
    let left = moves_left(lang, plan);
    tr!(
        lang,
        "힌트: {key} 키로 {tile}번 타일 밀기. {left}",
        "Tip: {key} slides tile {tile}; {left}."
    )
}

/// Says that the solver is playing `plan`, and how to stop it.
pub(crate) fn autoplay(lang: Lang, plan: &Solution) -> String {
    let left = moves_left(lang, plan);
    let stop = any_key_stops(lang);
    tr!(lang, "자동 풀이: {left}. {stop}", "Solving: {left}. {stop}")
}

fn moves_left(lang: Lang, plan: &Solution) -> String {
    let count = plan.moves.len();
    if plan.is_optimal {
        tr!(lang, "이동 {count}회 남음 (최단)", "{count} to go, proved shortest")
    } else {
        tr!(lang, "이동 {count}회 남음 (더 짧을 수도 있음)", "{count} to go, maybe fewer")
    }
}
