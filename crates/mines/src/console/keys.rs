//! The keys that more than one page has.

use grid_core::{Control, Key, Words};

use crate::view::MOVES;

pub(super) const OPEN: Key = Key::Char(' ');
pub(super) const FLAG: Key = Key::Char('f');
pub(super) const TIP: Key = Key::Char('t');
pub(super) const NEXT_STEP: Key = Key::Char('x');
pub(super) const LAST_STEP: Key = Key::Char('z');
pub(super) const ODDS: Key = Key::Char('o');
pub(super) const WHY: Key = Key::Char('y');
pub(super) const REVIEW: Key = Key::Char('v');

const STEPS: Words = ["힌트 풀이의 다음 단계, 이전 단계", "a tip's next step, the one before"];

pub(super) const SHOW_ODDS: Control = Control::new(
    "odds",
    &[ODDS],
    ["칸마다 지뢰일 확률 보기", "odds: each tile's chance of being a mine"],
)
.also_in_replay()
.advising();

/// How many of these a lesson has.
pub(super) const IN_LESSONS: usize = 5;

const ON_THE_BOARD: [Control; 8] = [
    Control::new(
        "open",
        &[OPEN, Key::Enter],
        [
            "열기 (왼쪽 버튼. 가운데 버튼은 이웃 열기)",
            "open (left button; the middle one opens neighbours)",
        ],
    ),
    Control::new("flag", &[FLAG], ["깃발 (오른쪽 버튼)", "flag (right button)"]),
    Control::new(
        "tip",
        &[TIP],
        ["힌트와 풀이. 한 번 더 누르면 힌트대로 실행", "tip, with its proof; again to play it"],
    )
    .also_in_replay()
    .advising(),
    Control::new("next-step", &[NEXT_STEP], ["풀이의 다음 단계", "a tip's next step"])
        .grouped(STEPS)
        .also_in_replay(),
    Control::new("last-step", &[LAST_STEP], ["풀이의 이전 단계", "a tip's step before"])
        .grouped(STEPS)
        .also_in_replay(),
    SHOW_ODDS,
    Control::new(
        "why",
        &[WHY],
        ["진 뒤에 실수 직전으로 돌아가 풀이 보기", "after a loss, go back and see what you missed"],
    ),
    Control::new("review", &[REVIEW], ["끝난 판 복기", "review a game that has ended"])
        .also_in_replay(),
];

/// The moves of the selection, and then what is done on the board.
pub(super) const BOARD: [Control; MOVES.len() + ON_THE_BOARD.len()] = {
    let (mut all, mut place) = ([SHOW_ODDS; MOVES.len() + ON_THE_BOARD.len()], 0);
    while place < all.len() {
        all[place] =
            if place < MOVES.len() { MOVES[place] } else { ON_THE_BOARD[place - MOVES.len()] };
        place += 1;
    }
    all
};
