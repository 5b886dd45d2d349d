//! What records are kept apart by, and its name on the screen.

use grid_core::{Lang, Size, tr};

use super::setup::{Level, Setup};

/// Such as `4x4 preview 0 vs easy pause 0.5`. The usual pause is left out.
pub(super) fn of(size: Size, setup: &Setup) -> String {
    let mut kind = format!("{size} preview {}", setup.preview);
    if setup.is_duel() {
        kind += &format!(" {}", setup.players);
    }
    if setup.pause != Setup::usual(setup.players).pause {
        kind += &format!(" pause {}", setup.pause);
    }
    kind
}

pub(super) fn name(kind: &str, lang: Lang) -> String {
    if lang == Lang::En {
        return kind.to_owned();
    }
    let mut words = kind.split(' ');
    let mut parts = vec![words.next().unwrap_or_default().to_owned()];
    while let (Some(setting), Some(value)) = (words.next(), words.next()) {
        parts.push(match (setting, value.parse::<Level>()) {
            ("preview", _) if value == "0" => tr!(lang, "미리 보기 없음", "no preview"),
            ("preview", _) => tr!(lang, "미리 보기 {value}초", "preview {value}"),
            ("pause", _) => tr!(lang, "멈춤 {value}초", "pause {value}"),
            (_, Ok(level)) => format!("컴퓨터 {}", lang.of(level.name())),
            _ => tr!(lang, "{value}명", "{value} players"),
        });
    }
    parts.join(", ")
}
