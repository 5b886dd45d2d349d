//! The words for a player who cannot see the cards.

use grid_core::{Description, Lang, Pos, Rules, Words, tr};

use super::{duel, pairs, picture_name};
use crate::deck::built_in;
use crate::game::Game;

pub(crate) const FACE_DOWN: Words = ["덮임", "face down"];
pub(crate) const CHOSEN: Words = ["고른 카드", "chosen"];
pub(crate) const MATCHED: Words = ["맞춘 카드", "matched"];
pub(crate) const FLIP: Words = ["뒤집기", "flip"];
pub(crate) const PICK: Words = ["고르기", "pick"];
pub(crate) const JUMP: Words = ["다음 남은 카드", "next card that is left"];
pub(crate) const TIP: Words = ["힌트", "tip"];
pub(crate) const ARROWS_MOVE: Words = ["방향키 이동", "Arrows move"];
pub(crate) const HIDE_PREVIEW: Words = ["카드를 덮고 시작", "hides the cards and starts"];
pub(crate) const TURNED_BACK: Words = ["두 카드를 다시 덮었습니다", "Both cards are turned back"];
pub(crate) const GO_ON: Words = ["계속", "goes on"];
pub(crate) const PREVIEW: Words =
    ["미리 보기: 지금은 모든 카드를 읽을 수 있습니다", "Preview: every card can be read for now"];

/// The names of the emoji in the deck of animals, since not every screen reader knows them.
const ANIMALS: [(&str, Words); 30] = [
    ("🐶", ["개", "dog"]),
    ("🐱", ["고양이", "cat"]),
    ("🐭", ["쥐", "mouse"]),
    ("🐰", ["토끼", "rabbit"]),
    ("🐻", ["곰", "bear"]),
    ("🐼", ["판다", "panda"]),
    ("🐨", ["코알라", "koala"]),
    ("🐯", ["호랑이", "tiger"]),
    ("🐮", ["소", "cow"]),
    ("🐷", ["돼지", "pig"]),
    ("🐸", ["개구리", "frog"]),
    ("🐵", ["원숭이", "monkey"]),
    ("🐔", ["닭", "hen"]),
    ("🐧", ["펭귄", "penguin"]),
    ("🐤", ["병아리", "chick"]),
    ("🐴", ["말", "horse"]),
    ("🐝", ["벌", "bee"]),
    ("🐛", ["애벌레", "caterpillar"]),
    ("🐌", ["달팽이", "snail"]),
    ("🐞", ["무당벌레", "ladybird"]),
    ("🐢", ["거북", "turtle"]),
    ("🐍", ["뱀", "snake"]),
    ("🐙", ["문어", "octopus"]),
    ("🐠", ["물고기", "fish"]),
    ("🐬", ["돌고래", "dolphin"]),
    ("🐳", ["고래", "whale"]),
    ("🐘", ["코끼리", "elephant"]),
    ("🐫", ["낙타", "camel"]),
    ("🐑", ["양", "sheep"]),
    ("🐊", ["악어", "crocodile"]),
];

pub(crate) fn title(lang: Lang, game: &Game) -> String {
    let kind = Game::kind_name(&game.kind(), lang);
    tr!(lang, "짝 맞추기, {kind}", "Matching pairs, {kind}")
}

/// Names what is on `card`.
pub(crate) fn face(lang: Lang, game: &Game, card: Pos) -> String {
    let face = game.board.face(card);
    if game.has_pictures() {
        return picture_name(lang, &face).to_owned();
    }
    // In a player's own list an emoji may be the question, whose name would be the answer.
    match game.deck_id().map(|id| id.name_or_path.as_str()) {
        Some(built_in::ANIMALS) => animal_name(lang, &face).to_owned(),
        // A voice says both cards of a pair of letters alike.
        Some("letters") if face.contains(char::is_uppercase) => {
            tr!(lang, "대문자 {face}", "capital {face}")
        }
        _ => face,
    }
}

/// Names an `emoji` of the deck of animals. Any other text is returned as it is.
pub(crate) fn animal_name(lang: Lang, emoji: &str) -> &str {
    match ANIMALS.iter().find(|&&(known, _)| known == emoji) {
        Some(&(_, name)) => lang.of(name),
        None => emoji,
    }
}

/// Says what `side` has shown by turning `card`. `is_watched` means that the listener is not playing.
pub(crate) fn flip(lang: Lang, game: &Game, card: Pos, side: usize, is_watched: bool) -> String {
    let board = &game.board;
    let mut line = face(lang, game, card);
    let is_computer = board.setup.players.is_computer(side);
    if is_computer || is_watched {
        line += &format!(", {}", Description::place(lang, card));
    }
    if is_computer && board.up == Some(card) {
        line = format!("{}: {line}", duel::side_name(lang, board, side));
    }
    let result = if board.mismatch.is_some() {
        tr!(lang, "짝이 아닙니다", "No match")
    } else if board.is_matched[card] && board.cards_left() == 0 {
        tr!(lang, "짝입니다", "A match")
    } else if board.is_matched[card] {
        let left = pairs(lang, board.cards_left() / 2);
        tr!(lang, "짝입니다\n{left} 남음", "A match\n{left} left")
    } else if board.up.is_none() {
        tr!(lang, "내려놓았습니다", "Put back")
    } else {
        String::new()
    };
    format!("{line}\n{result}")
}

/// Lists the places of the `cards` that a tip points at.
pub(crate) fn places(lang: Lang, cards: &[Pos]) -> String {
    let places: Vec<String> = cards.iter().map(|&card| Description::place(lang, card)).collect();
    places.join(lang.pick("과 ", ", and "))
}
