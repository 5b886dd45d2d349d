//! The keys of the game.

use grid_core::{Control, Key, View};

use crate::view::steering::FAR;

pub(super) const TIP: Key = Key::Char('t');
pub(crate) const METHOD: Key = Key::Char('h');
pub(crate) const GO: Key = Key::Char('g');
pub(crate) const DEAL: Key = Key::Char(' ');
pub(super) const REVIEW: Key = Key::Char('y');
pub(super) const POINTER: Key = Key::Char('o');

pub(crate) const METHOD_CONTROL: Control = Control::new(
    "method",
    &[METHOD],
    [
        "요령: 사람이 푸는 순서 (한 번 더: 다음 키)",
        "how people solve: the stage, then its next key",
    ],
)
.also_in_replay()
.advising();

pub(crate) const GO_CONTROL: Control = Control::new(
    "solver",
    &[GO],
    ["자동 풀이 (요령이 켜져 있으면 그 순서대로)", "let the solver play, by stages if they show"],
)
.advising();

pub(super) const CONTROLS: &[Control] = &[
    Control::UP,
    Control::LEFT,
    Control::DOWN,
    Control::RIGHT,
    FAR[0],
    FAR[1],
    FAR[2],
    FAR[3],
    METHOD_CONTROL,
    Control::new(
        "tip",
        &[TIP],
        ["힌트: 짧은 풀이의 다음 이동", "tip: the next move of a short solution"],
    )
    .also_in_replay()
    .advising(),
    GO_CONTROL,
    Control::new(
        "review",
        &[REVIEW],
        ["분석: 내 풀이와 단계별 시간", "review: your solution, stage by stage"],
    ),
    Control::new(
        "hover",
        &[POINTER],
        ["포인터 따라가기 켜기, 끄기", "hover: the blank follows the pointer, or not"],
    ),
    View::CONTROL,
    Control::new("deal", &[DEAL, Key::Enter], ["다 맞춘 뒤 새 판", "after a win, the next game"]),
];
