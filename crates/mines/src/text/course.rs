//! How each lesson appears in the list of lessons.

use grid_core::Words;

pub(crate) struct LessonLabel {
    pub(crate) title: Words,
    pub(crate) summary: Words,
}

pub(crate) const RULES: LessonLabel = LessonLabel {
    title: ["게임 방법", "How to play"],
    summary: ["작은 판을 끝까지 풀어 봅니다", "Clear a small board"],
};

pub(crate) const ONE_NUMBER: LessonLabel = LessonLabel {
    title: ["숫자 하나", "One number"],
    summary: ["숫자 둘레를 세어 봅니다", "Count what is around a number"],
};

pub(crate) const ONE_ONE: LessonLabel = LessonLabel {
    title: ["1-1", "1-1"],
    summary: ["두 숫자가 지뢰 하나를 나눠 가집니다", "Two numbers share one mine"],
};

pub(crate) const ONE_TWO: LessonLabel = LessonLabel {
    title: ["1-2", "1-2"],
    summary: ["큰 숫자에만 닿는 칸은 지뢰입니다", "The larger number's own tile is a mine"],
};

pub(crate) const ONE_TWO_ONE: LessonLabel = LessonLabel {
    title: ["1-2-1", "1-2-1"],
    summary: ["지뢰는 1 옆에 있습니다", "The mines are beside the 1s"],
};

pub(crate) const ONE_TWO_TWO_ONE: LessonLabel = LessonLabel {
    title: ["1-2-2-1", "1-2-2-1"],
    summary: ["지뢰는 2 옆에 있습니다", "The mines are beside the 2s"],
};

pub(crate) const REDUCTION: LessonLabel = LessonLabel {
    title: ["지뢰 빼기", "Reduction"],
    summary: ["찾은 지뢰를 숫자에서 뺍니다", "Take the known mines off each number"],
};

pub(crate) const HOLES: LessonLabel = LessonLabel {
    title: ["구멍", "Holes"],
    summary: ["벽에 난 구멍 속의 1-1", "A 1-1 that looks into a gap in the wall"],
};

pub(crate) const CORNERS: LessonLabel = LessonLabel {
    title: ["1-3-1과 2-2-2", "1-3-1 and 2-2-2"],
    summary: ["모퉁이의 세 숫자", "Three numbers at a corner"],
};

pub(crate) const CHAINS: LessonLabel = LessonLabel {
    title: ["연쇄", "Chains"],
    summary: ["숫자에서 숫자로 이어 갑니다", "Go on from one number to the next"],
};

pub(crate) const COUNTING: LessonLabel = LessonLabel {
    title: ["지뢰 세기", "Counting"],
    summary: ["남은 지뢰 수를 씁니다", "Use the number of mines left"],
};

pub(crate) const GUESSING: LessonLabel = LessonLabel {
    title: ["추측", "Guessing"],
    summary: ["확실한 칸이 없을 때", "What to do when nothing is certain"],
};

pub(crate) const MISTAKES: LessonLabel = LessonLabel {
    title: ["내 실수", "Your own mistakes"],
    summary: ["안전한 칸이 있는데 추측했던 장면", "Where you guessed although a tile was safe"],
};

pub(crate) const WATCH: LessonLabel = LessonLabel {
    title: ["자동 풀이 구경", "Watch the solver"],
    summary: ["자동 풀이가 중급 판을 풉니다", "It plays an Intermediate board, and says why"],
};
