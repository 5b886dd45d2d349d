//! The lessons in their order, and the page that each one opens.

use grid_core::{Lesson, Opening, Words};

use super::lesson::LessonPage;
use super::robot::Robot;
use crate::lessons::Topic;
use crate::proof::Pattern;
use crate::rules::{Game, Promise, Setup};

pub(crate) const MISTAKES: &str = "mistakes";

/// A lesson is passed with this many right answers running.
const GOAL: usize = 5;

const fn lesson(name: &'static str, title: Words, about: Words) -> Lesson {
    Lesson::new(name, title, about, GOAL)
}

pub(crate) const LESSONS: &[Lesson] = &[
    Lesson::new(
        "rules",
        ["게임 방법", "How to play"],
        ["작은 판을 끝까지 풀어 봅니다", "Clear a small board"],
        2,
    ),
    lesson(
        "one-number",
        ["숫자 하나", "One number"],
        ["숫자 둘레를 세어 봅니다", "Count what is around a number"],
    ),
    lesson(
        "1-1",
        ["1-1"; 2],
        ["두 숫자가 지뢰 하나를 나눠 가집니다", "Two numbers share one mine"],
    ),
    lesson(
        "1-2",
        ["1-2"; 2],
        ["큰 숫자에만 닿는 칸은 지뢰입니다", "The larger number's own tile is a mine"],
    ),
    lesson("1-2-1", ["1-2-1"; 2], ["지뢰는 1 옆에 있습니다", "The mines are beside the 1s"]),
    lesson("1-2-2-1", ["1-2-2-1"; 2], ["지뢰는 2 옆에 있습니다", "The mines are beside the 2s"]),
    lesson(
        "reduction",
        ["지뢰 빼기", "Reduction"],
        ["찾은 지뢰를 숫자에서 뺍니다", "Take the known mines off each number"],
    ),
    lesson(
        "holes",
        ["구멍", "Holes"],
        ["벽에 난 구멍 속의 1-1", "A 1-1 that looks into a gap in the wall"],
    ),
    lesson(
        "corners",
        ["1-3-1과 2-2-2", "1-3-1 and 2-2-2"],
        ["모퉁이의 세 숫자", "Three numbers at a corner"],
    ),
    lesson(
        "chains",
        ["연쇄", "Chains"],
        ["숫자에서 숫자로 이어 갑니다", "Go on from one number to the next"],
    ),
    lesson(
        "counting",
        ["지뢰 세기", "Counting"],
        ["남은 지뢰 수를 씁니다", "Use the number of mines left"],
    ),
    lesson(
        "guessing",
        ["추측", "Guessing"],
        ["확실한 칸이 없을 때", "What to do when nothing is certain"],
    ),
    Lesson::new(
        MISTAKES,
        ["내 실수", "Your own mistakes"],
        ["안전한 칸이 있는데 추측했던 장면", "Where you guessed although a tile was safe"],
        0,
    ),
    Lesson::new(
        "watch",
        ["자동 풀이 구경", "Watch the solver"],
        ["자동 풀이가 중급 판을 풉니다", "It plays an Intermediate board, and says why"],
        0,
    ),
];

/// Those of the first lessons.
pub(crate) const TOPICS: [Topic; 12] = [
    Topic::Rules,
    Topic::Plain(Pattern::OneNumber),
    Topic::Plain(Pattern::OneOne),
    Topic::Plain(Pattern::OneTwo),
    Topic::Plain(Pattern::OneTwoOne),
    Topic::Plain(Pattern::OneTwoTwoOne),
    Topic::Reduction,
    Topic::Holes,
    Topic::Corners,
    Topic::Chains,
    Topic::Counting,
    Topic::Guessing,
];

/// The mistakes are taken from the `named` games, if there are any.
pub(crate) fn open(lesson: &Lesson, named: Vec<grid_core::Journal<Game>>) -> Opening<Game> {
    let topic = LESSONS.iter().zip(TOPICS).find(|(known, _)| known.name() == lesson.name());
    match topic {
        Some((_, topic)) => LessonPage::on(topic),
        None if lesson.name() == MISTAKES => LessonPage::of_mistakes(named),
        None => Robot::page(Setup::INTERMEDIATE, Promise::Empty, None),
    }
}
