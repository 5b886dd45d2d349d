//! Tips, and the explanations of lapses in a replay.

use grid_core::{Lang, Words, tr};

use super::clip_faces;
use crate::rules::{Board, Lapse};
use crate::solver::Tip;

pub(crate) const SEE_THE_MARK: Words =
    ["! 카드를 뒤집어 보세요.", "Try the card with the ! on it."];

pub(crate) fn tip(lang: Lang, tip: Tip, is_face_up: bool) -> &'static str {
    match tip {
        Tip::Pair(..) if is_face_up => {
            lang.pick("힌트: 이 두 장이 짝입니다.", "Tip: these two are a pair.")
        }
        Tip::Partner(_) if is_face_up => {
            lang.pick("힌트: 이 카드가 짝입니다.", "Tip: this is its partner.")
        }
        Tip::Pair(..) => {
            lang.pick("힌트: 이 두 장은 이미 본 짝입니다.", "Tip: you have seen this pair.")
        }
        Tip::Partner(_) => lang.pick(
            "힌트: 이 카드의 짝은 이미 보았습니다.",
            "Tip: you have seen a card that\nmatches the one that is up.",
        ),
        Tip::Unseen(_) => lang.pick(
            "힌트: 아는 짝이 없으니\n아직 아무도 못 본 카드를 뒤집으세요.",
            "Tip: no match is known, so turn\na card that nobody has seen.",
        ),
    }
}

/// Says why the replay of an unfinished game does not show its cards.
pub(crate) fn cards_stay_hidden(lang: Lang) -> &'static str {
    lang.pick(
        "아직 기록을 세울 수 있는 판이라\n못 찾은 카드는 보여 주지 않습니다.",
        "This game can still set a record,\nso its cards stay hidden.",
    )
}

/// Numbers and explains the lapse that has just been made on `board`.
pub(crate) fn lapse(lang: Lang, board: &Board, has_pictures: bool, lapse: Lapse) -> String {
    let number = board.lapses;
    let reason = lapse_reason(lang, board, has_pictures, lapse);
    tr!(lang, "실수 {number}: {reason}", "Lapse {number}: {reason}")
}

fn lapse_reason(lang: Lang, board: &Board, has_pictures: bool, lapse: Lapse) -> String {
    let (Lapse::PartnerWasShown(pos) | Lapse::PairWasLeft(pos) | Lapse::TurnedAgain(pos)) = lapse;
    let mut faces = clip_faces(&board.pair(pos));
    if has_pictures {
        faces = faces.map(|face| super::picture_name(lang, &face).to_owned());
    }
    let [card, partner] = faces;
    if board.setup.is_face_up {
        return tr!(lang, "{card}의 짝은 {partner}입니다.", "{card} goes with {partner}.");
    }
    let has_words = board.faces.is_some();
    match lapse {
        Lapse::PartnerWasShown(_) if has_words => tr!(
            lang,
            "짝인 {partner} 카드를 이미 봤습니다.",
            "its partner {partner} had been shown."
        ),
        Lapse::PairWasLeft(_) if has_words => tr!(
            lang,
            "{card}, {partner} 두 장을 이미 봤습니다.",
            "{card} and {partner} had been shown."
        ),
        Lapse::TurnedAgain(_) if has_words => tr!(
            lang,
            "{card} 카드는 이미 본 것입니다.",
            "{card} had been shown, and taught nothing."
        ),
        Lapse::PartnerWasShown(_) => {
            tr!(lang, "다른 {card}번 카드를 이미 봤습니다.", "the other {card} had been shown.")
        }
        Lapse::PairWasLeft(_) => {
            tr!(lang, "{card}번 카드 두 장을 이미 봤습니다.", "both {card}s had been shown.")
        }
        Lapse::TurnedAgain(_) => tr!(
            lang,
            "이 {card}번 카드는 이미 본 것이라 새로 알게 된 것이 없습니다.",
            "this {card} had been shown, so turning it taught nothing."
        ),
    }
}
