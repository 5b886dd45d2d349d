//! The words about decks: their names, and what is wrong with a word list.

use grid_core::{Lang, Words, excerpt, tr};

use crate::deck::{DeckId, LONGEST_FACE, RowRange, SkipReason, SkippedLine, built_in, tidy};

/// The name and the title of each built-in deck, in the order of [`built_in::NAMES`].
pub(crate) const BUILT_IN_TITLES: [(&str, Words); 7] = [
    ("animals", ["동물", "Animals"]),
    ("letters", ["알파벳", "Letters"]),
    ("hangul", ["한글 자모", "Hangul"]),
    ("korean", ["한영 낱말", "Korean words"]),
    ("sums", ["덧셈", "Sums"]),
    ("times", ["구구단", "Times tables"]),
    ("pictures", ["그림", "Pictures"]),
];

/// Returns the title of the built-in deck with this name, if there is one.
pub(crate) fn built_in_title(name: &str) -> Option<Words> {
    let (_, title) = BUILT_IN_TITLES.iter().find(|(deck_name, _)| *deck_name == name)?;
    Some(*title)
}

/// Names a deck with the part of it that is played, as in `words.csv, Lesson 2, 1-20`.
pub(crate) fn title_with_part(lang: Lang, id: &DeckId) -> String {
    let mut parts = vec![super::deck_title(lang, &id.records_key()).to_owned()];
    parts.extend(id.choices.only.as_deref().map(tidy));
    parts.extend(id.choices.rows.map(|range| range.to_string()));
    parts.join(", ")
}

// Errors in choosing a deck and its columns.

pub(crate) fn no_such_deck(lang: Lang, name: &str) -> String {
    let name = excerpt(name);
    let known = built_in::NAMES.join(", ");
    tr!(
        lang,
        "{name}: 그런 파일이 없습니다. 기본 카드 묶음은 {known}입니다",
        "there is no file called {name}, and the built-in decks are {known}"
    )
}

pub(crate) fn only_files_have_columns(lang: Lang) -> &'static str {
    lang.pick(
        "열, 단원, 읽는 방식은 파일에서만 고를 수 있습니다",
        "only a file has columns, lessons or a format to pick",
    )
}

pub(crate) fn pick_two_columns(lang: Lang) -> &'static str {
    lang.pick("열은 2,3처럼 두 개를 고르세요", "pick two columns, such as 2,3")
}

/// Says that no column is called `name`, in a file that has `count` columns with these `headings`.
pub(crate) fn no_such_column(lang: Lang, name: &str, count: usize, headings: &[String]) -> String {
    const MAX_LISTED: usize = 10;
    let name = excerpt(name);
    let mut list = String::new();
    for heading in headings.iter().filter(|heading| !heading.is_empty()).take(MAX_LISTED) {
        list += &format!(", {}", excerpt(heading));
    }
    tr!(
        lang,
        "{name} 열이 없습니다. 있는 열: 1~{count}{list}",
        "there is no column {name}: pick from 1 to {count}{list}"
    )
}

/// Lists the first `names` of a file's lessons.
pub(crate) fn lessons(lang: Lang, names: &[String]) -> String {
    const MAX_LISTED: usize = 10;
    let mut listed: Vec<String> = names.iter().take(MAX_LISTED).map(|name| excerpt(name)).collect();
    if names.len() > MAX_LISTED {
        listed.push("...".to_owned());
    }
    let list = listed.join(", ");
    tr!(lang, "단원: {list}", "Lessons: {list}")
}

pub(crate) fn no_such_lesson(lang: Lang, wanted: &str, names: &[String]) -> String {
    let wanted = excerpt(wanted);
    let text = tr!(
        lang,
        "{wanted}: 다른 열, 태그, 제목 어디에도 없습니다",
        "no row has {wanted} in another column, in its tags or in the title above it"
    );
    if names.is_empty() { text } else { format!("{text}. {}", lessons(lang, names)) }
}

pub(crate) fn no_such_rows(lang: Lang, range: RowRange, count: usize) -> String {
    let pairs = super::pairs(lang, count);
    tr!(
        lang,
        "범위 {range}에 짝이 없습니다. 모두 {pairs}입니다",
        "there are no rows {range}, but only {pairs}"
    )
}

// Errors in reading a file.

pub(crate) fn cannot_read_anki_package(lang: Lang) -> &'static str {
    lang.pick(
        "Anki 꾸러미입니다. Anki의 파일 > 내보내기에서 일반 텍스트 노트(.txt)로 저장하세요",
        "this is an Anki package: in Anki choose File > Export, and 'Notes in Plain Text'",
    )
}

pub(crate) fn cannot_read_document(lang: Lang) -> &'static str {
    lang.pick(
        "통합 문서나 문서 파일입니다. 파일 > 다른 이름으로 저장에서 CSV나 텍스트로 저장하세요",
        "this is a workbook or a document: choose File > Save As, and CSV or plain text",
    )
}

pub(crate) fn not_text(lang: Lang) -> &'static str {
    lang.pick(
        "읽을 수 있는 텍스트가 아닙니다. UTF-8 CSV로 저장하세요",
        "this is not text in UTF-8, UTF-16, CP949 or Windows-1252: save it as CSV in UTF-8",
    )
}

pub(crate) fn too_large(lang: Lang, most_lines: usize, most_cells: usize) -> String {
    tr!(
        lang,
        "너무 큽니다. {most_lines}줄, {most_cells}칸까지 읽습니다",
        "too large: at most {most_lines} lines and {most_cells} cells are read"
    )
}

/// Says that a file has no pairs. `first_loss` is the first line that was meant as one, if any.
pub(crate) fn no_pairs(lang: Lang, first_loss: Option<&SkippedLine>) -> String {
    let cause = match first_loss {
        Some(skipped) => format!(" ({})", line_and_reason(lang, skipped)),
        None => String::new(),
    };
    tr!(
        lang,
        "짝이 하나도 없습니다{cause}. 'dog,개'처럼 한 줄에 한 짝씩 쓰세요",
        "there are no pairs{cause}: write one on each line, such as 'dog,개'"
    )
}

// Lines that were skipped.

/// Returns text such as `a title`.
pub(crate) fn skip_reason(lang: Lang, reason: SkipReason) -> String {
    match reason {
        SkipReason::Comment => tr!(lang, "주석입니다", "a comment"),
        SkipReason::Title => tr!(lang, "제목입니다", "a title"),
        SkipReason::Headings => tr!(lang, "열 이름입니다", "the headings"),
        SkipReason::MissingFace => tr!(lang, "한쪽 면이 비어 있습니다", "a face is missing"),
        SkipReason::UnlikeOthers => tr!(lang, "형식이 다릅니다", "not written like the pairs"),
        SkipReason::TooLong => tr!(
            lang,
            "한 면이 {LONGEST_FACE}자를 넘습니다",
            "a face has more than {LONGEST_FACE} characters"
        ),
        SkipReason::Damaged => tr!(lang, "깨진 글자가 있습니다", "some letters are damaged"),
        SkipReason::Duplicate { first_line } => {
            tr!(lang, "{first_line}번째 줄과 같습니다", "the same as line {first_line}")
        }
    }
}

/// Returns text such as `line 1: a title`.
pub(crate) fn line_and_reason(lang: Lang, skipped: &SkippedLine) -> String {
    let line = skipped.line;
    let reason = skip_reason(lang, skipped.reason);
    tr!(lang, "{line}번째 줄: {reason}", "line {line}: {reason}")
}

/// Returns text such as `skipped line 1: a title: 'Week 1'`.
pub(crate) fn skipped_line(lang: Lang, skipped: &SkippedLine) -> String {
    let details = line_and_reason(lang, skipped);
    let quoted = excerpt(&skipped.text);
    tr!(lang, "건너뛴 {details}: {quoted}", "skipped {details}: {quoted}")
}
