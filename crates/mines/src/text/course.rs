//! How each lesson appears in the list of lessons.

use grid_core::Words;

pub(crate) struct LessonLabel {
    pub(crate) title: Words,
    pub(crate) summary: Words,
}

pub(crate) const RULES: LessonLabel = LessonLabel {
    title: ["게임 방법", "How to play"],
    summary: ["첫 클릭부터 승리까지 따라 해 봅니다", "From a first click to a first win"],
};

pub(crate) const ONE_NUMBER: LessonLabel = LessonLabel {
    title: ["숫자 하나", "One number"],
    summary: ["숫자 둘레를 세어 봅니다", "Count what is around a number"],
};

pub(crate) const ONE_ONE: LessonLabel = LessonLabel {
    title: ["1-1: 함께 쓰는 지뢰", "1-1: a shared mine"],
    summary: ["두 숫자가 지뢰 하나를 나눠 가집니다", "Two numbers share one mine"],
};

pub(crate) const ONE_TWO: LessonLabel = LessonLabel {
    title: ["1-2: 하나 더 있는 지뢰", "1-2: one mine more"],
    summary: ["큰 숫자에만 닿는 칸은 지뢰입니다", "The larger number's own tile is a mine"],
};

pub(crate) const ONE_TWO_ONE: LessonLabel = LessonLabel {
    title: ["1-2-1: 1 옆의 지뢰", "1-2-1: mines by the 1s"],
    summary: ["한 줄로 놓인 세 숫자", "Three numbers in a line"],
};

pub(crate) const ONE_TWO_TWO_ONE: LessonLabel = LessonLabel {
    title: ["1-2-2-1: 2 옆의 지뢰", "1-2-2-1: mines by the 2s"],
    summary: ["한 줄로 놓인 네 숫자", "Four numbers in a line"],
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
    title: ["모퉁이: 1-3-1과 2-2-2", "Corners: 1-3-1 and 2-2-2"],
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

pub(crate) const COIN_TOSS: LessonLabel = LessonLabel {
    title: ["찍기: 반반인 곳", "Guessing: the coin toss"],
    summary: ["끝까지 구별할 수 없는 두 칸", "Two tiles that nothing will tell apart"],
};

pub(crate) const WAYS: LessonLabel = LessonLabel {
    title: ["찍기: 경우 세기", "Guessing: counting the ways"],
    summary: ["지뢰일 확률을 손으로 구합니다", "Work out a tile's chance by hand"],
};

pub(crate) const FAR_TILE: LessonLabel = LessonLabel {
    title: ["찍기: 먼 칸", "Guessing: the far tile"],
    summary: ["숫자에 닿지 않은 칸이 나을 때", "When a tile away from the numbers is better"],
};

pub(crate) const CORNER_GUESS: LessonLabel = LessonLabel {
    title: ["찍기: 구석", "Guessing: the corner"],
    summary: ["넓게 열리기 쉬운 칸", "The tile that most often opens an area"],
};

pub(crate) const GUESSING: LessonLabel = LessonLabel {
    title: ["찍기: 종합", "Guessing: all four together"],
    summary: ["확실한 칸이 없을 때", "What to do when nothing is certain"],
};

pub(crate) const CHORDING: LessonLabel = LessonLabel {
    title: ["속도: 이웃 열기", "Speed: many tiles at once"],
    summary: ["클릭 한 번으로 여러 칸을 엽니다", "Open a number's neighbours with one click"],
};

pub(crate) const FLAGS: LessonLabel = LessonLabel {
    title: ["속도: 필요한 깃발만", "Speed: flags that pay"],
    summary: ["클릭을 아껴 주는 깃발만 꽂습니다", "Place a flag only where it saves clicks"],
};

pub(crate) const OPENINGS: LessonLabel = LessonLabel {
    title: ["속도: 빈 구역 먼저", "Speed: open areas first"],
    summary: ["저절로 열릴 칸은 누르지 않습니다", "Never click a tile that would open by itself"],
};

pub(crate) const MISTAKES: LessonLabel = LessonLabel {
    title: ["내 실수", "Your own mistakes"],
    summary: ["안전한 칸이 있는데도 찍은 장면", "Where you guessed although a tile was safe"],
};

pub(crate) const WATCH: LessonLabel = LessonLabel {
    title: ["자동 풀이 구경", "Watch the solver"],
    summary: ["자동 풀이가 중급 판을 풉니다", "It plays an Intermediate board, and says why"],
};
