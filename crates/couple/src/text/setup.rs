//! The words of the page on which a game is set up.

use grid_core::{Lang, Size, Words, tr};

use super::level_name;
use crate::rules::Level;

pub(crate) const TITLE: Words = ["함께 놀기", "Play together"];
pub(crate) const NOTE: Words =
    ["아이와 함께: 그림, 사람, 이름 고르기", "for children: pictures, players, names"];

pub(crate) const DECK: Words = ["카드", "Cards"];
pub(crate) const NUMBERS: Words = ["숫자", "Numbers"];
pub(crate) const DECK_HELP: Words = [
    "그림은 글자를 몰라도 할 수 있습니다. 좌우 방향키나 양옆의 화살표로 바꾸세요.",
    "Pictures need no reading. The arrows change a row, by key or by click.",
];
pub(crate) const SIZE: Words = ["크기", "Size"];
pub(crate) const SIZE_HELP: Words = [
    "카드가 적을수록 쉽고 그림도 커집니다. 창을 키우거나 설정에서 '정밀한 그림'을 켜면 더 또렷해집니다.",
    "Fewer cards are easier, and have larger pictures. So has a larger window.",
];
pub(crate) const PEOPLE: Words = ["사람", "People"];
pub(crate) const PEOPLE_HELP: Words = [
    "네 명까지 번갈아 합니다. 저마다 색이 있습니다.",
    "Up to four take turns, each with a colour.",
];
pub(crate) const COMPUTER: Words = ["컴퓨터", "Computer"];
pub(crate) const COMPUTER_HELP: Words =
    ["컴퓨터와는 한 명만 겨룰 수 있습니다.", "Only one person can play against the computer."];
pub(crate) const NO_NAME: Words =
    ["(이름 쓰기: 클릭이나 Enter)", "(click or Enter to type a name)"];
pub(crate) const NAME_HELP: Words = [
    "이름을 쓰면 기록에 이긴 횟수가 이름별로 남습니다.",
    "With names, Records count how often each has won.",
];
pub(crate) const NAME_TOO_LONG: Words = [
    "이름이 너무 깁니다. 한글은 10자까지 됩니다.",
    "That name is too long. It can have 20 letters.",
];
pub(crate) const START: Words = ["[ 시작 ]", "[ Start ]"];
pub(crate) const PLAYS_ALONE: Words = ["혼자 합니다", "plays alone"];

pub(crate) fn size(lang: Lang, size: Size) -> String {
    let cards = size.area();
    tr!(lang, "{cards}장", "{cards} cards")
}

pub(crate) fn people(lang: Lang, count: usize) -> String {
    tr!(lang, "{count}명", "{count}")
}

pub(crate) fn computer(lang: Lang, level: Option<Level>) -> String {
    level.map_or(lang.pick("안 함", "does not play"), |level| level_name(lang, level)).to_owned()
}

pub(crate) fn name_label(lang: Lang, side: usize) -> String {
    let number = side + 1;
    tr!(lang, "플레이어 {number}", "Player {number}")
}
