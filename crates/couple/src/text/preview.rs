//! The words of the preview of a word list.

use std::path::Path;

use grid_core::{Lang, PageRow, Words, clip, excerpt, plural, tr};

use crate::deck::{Aspect, Choices, Deck, Reading, RowRange};
use crate::rules::Players;

pub(crate) const WHOLE_LIST: Words = ["전체 보기", "Whole list"];

pub(crate) const HOW_TO_MEND: Words = [
    "짝을 고치거나 빼려면 파일을 고친 뒤 다시 여세요.",
    "To mend or drop a pair, edit the file and open it again.",
];

/// The value of a row about a file that could not be read.
const UNKNOWN: &str = "-";

pub(crate) fn title(lang: Lang, path: &Path, deck: &Deck) -> String {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    if deck.pairs.is_empty() {
        return tr!(lang, "{name}: 읽은 짝이 없습니다", "No pairs were read from {name}");
    }
    tr!(lang, "{name}: 이렇게 읽었습니다", "How {name} is read")
}

/// Returns text such as `20 pairs of the file's 300. 2 lines skipped.`
pub(crate) fn counts(lang: Lang, deck: &Deck) -> String {
    let mut text = super::pairs(lang, deck.pairs.len());
    if !deck.left_out.is_empty() {
        let all = deck.pairs.len() + deck.left_out.len();
        text = tr!(lang, "전체 {all}쌍 중 {text}", "{text} of the file's {all}");
    }
    let count = deck.unexpected_skips().len();
    let lines = plural(count, "line");
    if count > 0 {
        text += &tr!(lang, ", 건너뛴 줄 {count}개", ", and {lines} skipped");
    }
    text
}

pub(crate) fn start_row(lang: Lang, deck: &Deck) -> PageRow {
    let note = if deck.pairs.is_empty() {
        lang.pick("짝이 없어서 시작할 수 없습니다", "not possible without any pairs")
    } else {
        lang.pick("위의 짝이 맞으면 Enter", "if the pairs above are right")
    };
    PageRow::new(lang.pick("[ 시작 ]", "[ Start ]"), note)
}

pub(crate) fn whole_list_row(lang: Lang, deck: &Deck) -> PageRow {
    let note = if deck.skipped.is_empty() {
        lang.pick("모든 짝 보기", "see every pair")
    } else {
        lang.pick("건너뛴 줄과 모든 짝 보기", "see every skipped line and every pair")
    };
    PageRow::new(lang.of(WHOLE_LIST), note)
}

pub(crate) fn face_up_row(lang: Lang, is_face_up: bool, players: Players) -> PageRow {
    let value = if is_face_up && players.sides() > 1 {
        lang.pick("켬: 대결 중이라 공부로 치지 않음", "on: but a duel is not counted as study")
    } else if is_face_up {
        lang.pick("켬: 낱말 공부, 틀린 낱말이 다시 나옴", "on: study, and missed words return")
    } else {
        lang.pick("끔: 기억력 놀이, 공부로 치지 않음", "off: a memory game, not counted as study")
    };
    PageRow::new(lang.pick("펼쳐 놓기", "Face up"), value)
}

pub(crate) fn lesson_row(lang: Lang, lesson: Option<&str>, count: usize) -> PageRow {
    let all = match count {
        0 => tr!(lang, "전체 (나뉜 단원 없음)", "all (the list has no parts)"),
        _ => tr!(lang, "전체 (고를 수 있는 단원 {count}개)", "all ({count} to choose from)"),
    };
    PageRow::new(lang.pick("단원", "Lesson"), lesson.unwrap_or(&all))
}

pub(crate) fn range_row(lang: Lang, range: Option<RowRange>) -> PageRow {
    let value = match range {
        Some(RowRange { first, last }) => {
            tr!(lang, "{first}~{last}번째 짝", "pairs {first} to {last}")
        }
        None => {
            tr!(lang, "전체 (또는 1-20처럼 범위 입력)", "all (or type a range, such as 1-20)")
        }
    };
    PageRow::new(lang.pick("범위", "Rows"), value)
}

pub(crate) fn encoding_row(lang: Lang, choices: &Choices, reading: Option<&Reading>) -> PageRow {
    let chosen = choices.encoding.map(|encoding| encoding.name());
    let name = reading.map(|reading| reading.encoding).or(chosen).map_or(UNKNOWN, encoding_name);
    let script = match name {
        "CP949" => lang.pick(", 한국어", ", Korean"),
        "windows-1252" => lang.pick(", 서유럽", ", Western"),
        "windows-1250" => lang.pick(", 중유럽", ", Central European"),
        "windows-1251" => lang.pick(", 키릴 문자", ", Cyrillic"),
        "windows-1253" => lang.pick(", 그리스어", ", Greek"),
        "windows-1254" => lang.pick(", 튀르키예어", ", Turkish"),
        "Shift_JIS" | "EUC-JP" => lang.pick(", 일본어", ", Japanese"),
        "GBK" | "Big5" => lang.pick(", 중국어", ", Chinese"),
        _ => "",
    };
    PageRow::new(
        lang.pick("인코딩", "Encoding"),
        format!("{name}{script}{}", guessed(lang, chosen.is_none())),
    )
}

pub(crate) fn separator_row(lang: Lang, choices: &Choices, reading: Option<&Reading>) -> PageRow {
    let separator = reading.map(|reading| &reading.separator).or(choices.separator.as_ref());
    let name = separator.map_or(UNKNOWN.to_owned(), |separator| separator_name(lang, separator));
    PageRow::new(
        lang.pick("구분자", "Separator"),
        name + guessed(lang, choices.separator.is_none()),
    )
}

pub(crate) fn heading_row(lang: Lang, choices: &Choices, reading: Option<&Reading>) -> PageRow {
    const MAX_COLUMNS: usize = 26;
    let value = match reading.map(|reading| &reading.heading) {
        Some(Some(row)) => format!("{}: {}", lang.pick("있음", "yes"), clip(row, MAX_COLUMNS)),
        Some(None) => tr!(lang, "없음: 첫 줄도 짝", "no: the first row is a pair"),
        None => UNKNOWN.to_owned(),
    };
    PageRow::new(
        lang.pick("머리글 행", "Heading row"),
        value + guessed(lang, choices.heading.is_none()),
    )
}

/// Makes the row for the column of the first card of a pair, which is `side` 0, or of the second.
pub(crate) fn column_row(lang: Lang, side: usize, reading: Option<&Reading>) -> PageRow {
    let label = if side == 0 {
        lang.pick("첫째 카드", "First card")
    } else {
        lang.pick("둘째 카드", "Second card")
    };
    match reading {
        Some(read) => PageRow::new(label, column_name(lang, read.face_columns[side], reading)),
        None => PageRow::new(label, UNKNOWN),
    }
}

fn guessed(lang: Lang, is_guessed: bool) -> &'static str {
    if is_guessed { lang.pick(" (자동)", " (automatic)") } else { "" }
}

/// Says that what was `typed` cannot be the choice for `aspect`, or with `None` for the range.
pub(crate) fn refused(lang: Lang, aspect: Option<Aspect>, typed: &str) -> String {
    let typed = excerpt(typed);
    let examples = match aspect {
        Some(Aspect::Encoding) => "UTF-8, CP949, KOI8-R",
        Some(_) => "->, ::, tab",
        None => "1-20, 21-40",
    };
    tr!(
        lang,
        "쓸 수 없는 값: {typed}. 예: {examples}",
        "That cannot be {typed}. Examples are {examples}"
    )
}

/// Returns text such as `column 2 'Word'`, or without a heading `column 2 (dog, ...)`.
pub(super) fn column_name(lang: Lang, index: usize, reading: Option<&Reading>) -> String {
    const MAX_COLUMNS: usize = 20;
    let number = index + 1;
    let name = tr!(lang, "{number}열", "column {number}");
    match reading.and_then(|reading| reading.columns.get(index)) {
        Some(column) if !column.heading.is_empty() => {
            format!("{name} '{}'", clip(&column.heading, MAX_COLUMNS))
        }
        Some(column) if !column.example.is_empty() => {
            format!("{name} ({}, ...)", clip(&column.example, MAX_COLUMNS))
        }
        _ => name,
    }
}

/// What the Encoding Standard calls EUC-KR is better known as CP949.
pub(super) fn encoding_name(standard_name: &str) -> &str {
    if standard_name == "EUC-KR" { "CP949" } else { standard_name }
}

pub(super) fn separator_name(lang: Lang, separator: &str) -> String {
    let name = match separator {
        "\t" => lang.pick("탭", "a tab"),
        "," => lang.pick("쉼표", "a comma"),
        ";" => lang.pick("세미콜론", "a semicolon"),
        " " => lang.pick("빈칸", "a space"),
        "\n" => lang.pick("줄 바꿈: 뜻이 다음 줄에 있음", "a new line: the meaning is below"),
        "" => lang.pick("없음: 두 카드가 같음", "none: both cards are the same"),
        _ => return excerpt(separator),
    };
    name.to_owned()
}
