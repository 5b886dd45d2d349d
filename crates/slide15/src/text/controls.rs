//! What each key does, as the help and the page of keys describe it.

use grid_core::Words;

/// The one row of the help that stands for the four labels below.
pub(crate) const FAR_GROUP: Words = ["한 줄을 끝까지 밀기", "slide a whole row or column"];
pub(crate) const FAR_UP: Words = ["위로 끝까지", "all the way up"];
pub(crate) const FAR_LEFT: Words = ["왼쪽으로 끝까지", "all the way left"];
pub(crate) const FAR_DOWN: Words = ["아래로 끝까지", "all the way down"];
pub(crate) const FAR_RIGHT: Words = ["오른쪽으로 끝까지", "all the way right"];

pub(crate) const METHOD: Words = [
    "요령: 다음에 옮길 타일 (한 번 더: 빈칸의 길)",
    "tip on the method: the next tile; again, the blank's way",
];
pub(crate) const TIP: Words =
    ["다음 수 힌트: 짧은 풀이의 다음 이동", "tip on the next move: from a short solution"];
pub(crate) const AUTOPLAY: Words =
    ["자동 풀이 (요령이 켜져 있으면 그 순서대로)", "play for me (by the method, if its tip is on)"];
pub(crate) const DEMONSTRATE: Words =
    ["시범 보기: 이 문제를 대신 풀어 줌", "show me: this exercise is played for you"];
pub(crate) const REVIEW: Words =
    ["분석: 내 풀이와 단계별 시간", "review: your solution, stage by stage"];
pub(crate) const TOGGLE_HOVER: Words =
    ["포인터 따라가기 켜기, 끄기", "blank follows the pointer: on or off"];

pub(crate) const NEXT_GAME: Words = ["다 맞춘 뒤 새 판", "after a win, the next game"];
pub(crate) const NEXT_EXERCISE: Words =
    ["다 푼 뒤 다음 문제", "when it is done, the next exercise"];
