//! What records are kept apart by, its name on the screen, and the choices that deal it.

use grid_core::{Choices, Lang, Size};

use super::faces::Faces;
use super::setup::{Level, Players, Setup};
use crate::deck::built_in;

/// Such as `4x4 preview 0 vs easy pause 0.5` or `4x4:korean face up`. The usual pause is left out.
pub(super) fn of(size: Size, faces: Option<&Faces>, setup: &Setup) -> String {
    let deck = faces.map(|faces| format!(":{}", faces.deck.name())).unwrap_or_default();
    let mut kind = match setup.face_up {
        true => format!("{size}{deck} face up"),
        false => format!("{size}{deck} preview {}", setup.preview),
    };
    if setup.is_duel() {
        kind += &format!(" {}", setup.players);
    }
    if setup.pause != Setup::usual(setup.players).pause {
        kind += &format!(" pause {}", setup.pause);
    }
    kind
}

/// The name of a kind's deck, and the rest of the kind.
pub(crate) fn deck_of(kind: &str) -> Option<(&str, &str)> {
    kind.split_once(':')?.1.split_once(' ')
}

pub(crate) fn deck_title(name: &str, lang: Lang) -> &str {
    built_in::title(name).map_or(name, |title| lang.of(title))
}

pub(super) fn name(kind: &str, lang: Lang) -> String {
    let (board, settings) = kind.split_once(' ').unwrap_or((kind, ""));
    let board = match board.split_once(':') {
        Some((size, deck)) => format!("{} {size}", deck_title(deck, lang)),
        None => board.to_owned(),
    };
    if lang == Lang::En {
        return format!("{board} {settings}");
    }
    let (mut words, mut parts) = (settings.split(' '), vec![board]);
    while let (Some(setting), Some(value)) = (words.next(), words.next()) {
        parts.push(match (setting, value.parse::<Level>()) {
            ("preview", _) if value == "0" => "미리 보기 없음".to_owned(),
            ("preview", _) => format!("미리 보기 {value}초"),
            ("face", _) => "펼쳐 놓기".to_owned(),
            ("pause", _) => format!("멈춤 {value}초"),
            (_, Ok(level)) => format!("컴퓨터 {}", lang.of(level.name())),
            _ => format!("{value}명"),
        });
    }
    parts.join(", ")
}

pub(super) fn choices(faces: &Faces, setup: &Setup) -> Choices {
    let choices = Choices::default()
        .with("deck", &faces.deck.deck)
        .with("columns", faces.deck.columns.as_deref().unwrap_or_default())
        .with("size", faces.wanted)
        .with("face-up", setup.face_up)
        .with("preview", setup.preview)
        .with("pause", setup.pause);
    match setup.players {
        Players::People(count) => choices.with("players", count),
        Players::Computer(level) => choices.with("vs", level.name()[1]),
    }
}
