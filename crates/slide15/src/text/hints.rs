//! The word that follows each key in a row of hints, as in `t tip   g solve`.

use grid_core::Words;

pub(crate) const METHOD: Words = ["요령", "how"];
pub(crate) const TIP: Words = ["힌트", "tip"];
pub(crate) const SOLVE: Words = ["자동 풀이", "solve"];
pub(crate) const VIEW: Words = ["화면", "view"];
pub(crate) const HOVER_OFF: Words = ["따라가기 끄기", "hover off"];

pub(crate) const SHOW_WAY: Words = ["빈칸의 길 보기", "show where the blank goes"];
pub(crate) const SHOW_WAY_AT_A_COST: Words = [
    "빈칸의 길 보기 (보면서 움직이면 연속 정답이 끊김)",
    "show where the blank goes (ends your streak)",
];
pub(crate) const HIDE_WAY: Words = ["길 숨기기", "hide the way"];
pub(crate) const DEMONSTRATE: Words = ["시범 보기", "play it for me"];

pub(crate) const NEXT_GAME: Words = ["한 판 더", "play again"];
pub(crate) const REVIEW: Words = ["내 풀이 분석 보기", "review your moves"];
pub(crate) const NEXT_EXERCISE: Words = ["다음 문제", "next exercise"];
