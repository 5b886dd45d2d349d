//! The words of the records: what is counted, the name of a kind of game, and what has been learnt.

use grid_core::{Lang, Words, plural, tr};

use super::{clip_faces, computer_name, deck_title};
use crate::deck::Pair;

pub(crate) const ATTEMPT: Words = ["시도", "attempt"];
pub(crate) const FEWEST_ATTEMPTS: Words = ["최소 시도", "fewest attempts"];
/// The English word is also a field of the JSON, so it must never change.
pub(crate) const LAPSES: Words = ["실수", "lapses"];

/// Turns a kind such as `4x4:korean face up` into a name such as `Korean words 4x4, face up`.
pub(crate) fn kind_name(lang: Lang, kind: &str) -> String {
    let (board, setup) = kind.split_once(' ').unwrap_or((kind, ""));
    let board = match board.split_once(':') {
        Some((size, deck)) => format!("{} {size}", deck_title(lang, deck)),
        None => board.to_owned(),
    };
    // Each part of the setup has two words.
    let mut parts = vec![board];
    let mut words = setup.split(' ');
    while let Some(name) = words.next()
        && let Some(value) = words.next()
    {
        parts.push(setup_part(lang, name, value));
    }
    parts.join(", ")
}

/// Words a part of a kind, such as `preview 2`, `face up` or `vs easy`.
fn setup_part(lang: Lang, name: &str, value: &str) -> String {
    if let Ok(level) = value.parse() {
        return lang.pick(computer_name(lang, level).to_owned(), format!("{value} computer"));
    }
    match name {
        "preview" if value == "0" => tr!(lang, "미리 보기 없음", "no preview"),
        "preview" if value == "on" => tr!(lang, "미리 보기 있음", "with a preview"),
        "preview" => tr!(lang, "미리 보기 {value}초", "{value}s preview"),
        "face" => tr!(lang, "펼쳐 놓기", "face up"),
        "self" => tr!(lang, "내 속도대로", "at your own pace"),
        "pause" => tr!(lang, "멈춤 {value}초", "{value}s pause"),
        "players" => tr!(lang, "{value}명", "{value} players"),
        _ => format!("{name} {value}"),
    }
}

/// Says how many of a deck's pairs are known. `deck_size` must not be 0.
pub(crate) fn known_pairs(lang: Lang, known: usize, missed: usize, deck_size: usize) -> String {
    let all = super::pairs(lang, deck_size);
    let percent = 100 * known / deck_size;
    tr!(
        lang,
        "아는 짝: {all} 중 {known}쌍 ({percent}%), 다시 볼 짝 {missed}쌍",
        "Known: {known} of {all} ({percent}%), and {missed} to try again"
    )
}

/// Returns text such as `dog = 개 (3 times)`.
pub(crate) fn hard_pair(lang: Lang, pair: &Pair, misses: usize) -> String {
    let times = lang.pick(format!("{misses}회"), plural(misses, "time"));
    format!("{} ({times})", super::pair(&clip_faces(pair)))
}

/// Joins the texts from [`hard_pair`] into one line.
pub(crate) fn hardest_pairs(lang: Lang, hard_pairs: &[String]) -> String {
    let list = hard_pairs.join(", ");
    tr!(lang, "자주 틀리는 짝: {list}", "Hardest: {list}")
}

pub(crate) fn wins_of(lang: Lang, name: &str, wins: usize, played: usize) -> String {
    tr!(lang, "{name} {played}판 중 {wins}승", "{name} {wins} of {played}")
}

/// Joins the texts from [`wins_of`] into one line.
pub(crate) fn tally(lang: Lang, entries: &[String]) -> String {
    let list = entries.join(", ");
    tr!(lang, "모든 대결의 전적: {list}", "Games won, over all duels: {list}")
}
