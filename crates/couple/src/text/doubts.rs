//! Says what was unclear in a word list, and what settles it.

use grid_core::{Lang, plural, tr};

use super::preview::{column_name, encoding_name, separator_name};
use crate::deck::{Aspect, Deck, Doubt};

/// Says what was unclear in the file of `deck`.
pub(crate) fn doubt(lang: Lang, doubt: &Doubt, deck: &Deck) -> String {
    match doubt {
        Doubt::Encoding { used, other } => {
            let used = encoding_name(used);
            let other = encoding_name(other);
            tr!(
                lang,
                "인코딩이 분명하지 않습니다: {used}(읽은 방식) 또는 {other}.",
                "The letters were read as {used}, but may be in {other}."
            )
        }
        Doubt::Separator { used, other } => {
            let used = separator_name(lang, used);
            let other = separator_name(lang, other);
            tr!(
                lang,
                "구분자가 분명하지 않습니다: {used}(읽은 방식) 또는 {other}.",
                "The separator was taken to be {used}, but {other} fits as well."
            )
        }
        Doubt::SplitAtFirstSpace => tr!(
            lang,
            "구분자가 없어서 줄마다 첫 빈칸에서 나누었습니다.",
            "There is no clear separator, so each line was split at its first space."
        ),
        Doubt::NoSeparator => tr!(
            lang,
            "구분자를 찾지 못해서 두 카드에 모두 줄 전체가 나옵니다.",
            "No separator was found, so both cards show the whole line."
        ),
        Doubt::TwoLines => tr!(
            lang,
            "낱말의 다음 줄을 그 뜻으로 읽었습니다.",
            "Each word was paired with the line below it."
        ),
        Doubt::UnfitLines { lines } => unfit_lines(lang, lines),
        Doubt::Heading { line } => tr!(
            lang,
            "{line}번째 줄을 짝으로 읽었지만 열 이름일 수도 있습니다.",
            "Line {line} was read as a pair, but may be the headings of the columns."
        ),
        Doubt::Columns { used } => {
            let [front, back] = used.map(|column| column_name(lang, column, deck.reading.as_ref()));
            tr!(
                lang,
                "카드에 쓸 열이 분명하지 않습니다. 고른 열: {front}, {back}.",
                "The cards show {front} and {back}, but other columns would do too."
            )
        }
        Doubt::EmptyColumn => tr!(
            lang,
            "한 열만 채워져 있어서 두 카드에 같은 말이 나옵니다.",
            "Only one column is filled in, so both cards show the same."
        ),
        Doubt::ExtraCells { count, first_line } => {
            let lines = plural(*count, "line");
            tr!(
                lang,
                "{first_line}번째 줄 등 {count}줄에 칸이 더 있으며, 그 칸은 카드에 나오지 않습니다.",
                "Extra cells in {lines}, the first being line {first_line}, are on no card."
            )
        }
    }
}

fn unfit_lines(lang: Lang, lines: &[usize]) -> String {
    const MAX_LISTED: usize = 5;
    let numbers: Vec<String> = lines.iter().take(MAX_LISTED).map(usize::to_string).collect();
    let mut list = numbers.join(", ");
    let others = lines.len() - numbers.len();
    if others > 0 {
        list += &tr!(lang, " 외 {others}줄", " and {others} more");
    }
    let (noun, verb) = if lines.len() == 1 { ("Line", "is") } else { ("Lines", "are") };
    tr!(
        lang,
        "다른 줄과 형식이 다른 줄: {list}. 맞게 읽었는지 확인하세요.",
        "{noun} {list} {verb} not written like the others, and may be misread."
    )
}

/// Lists the doubts of `deck` for the command line, each with the flag that settles it.
pub(crate) fn with_flags(lang: Lang, deck: &Deck) -> Vec<String> {
    let mut sentences = Vec::new();
    for each in &deck.doubts {
        let flag = match each.aspect() {
            Aspect::Encoding => "--encoding NAME",
            Aspect::Separator => "--separator TEXT|tab|space|line|none",
            Aspect::Heading => "--heading yes|no",
            Aspect::Columns => "--columns A,B",
        };
        let unclear = doubt(lang, each, deck);
        sentences.push(tr!(
            lang,
            "{unclear} 직접 정하려면: {flag}",
            "{unclear} Settle it with {flag}."
        ));
    }
    sentences
}
