//! The words of the insights, for their page and for `mines insights`.

use grid_core::{Lang, Words, align_right, pad, plural, tr, wrap};

use super::kinds::level_name;
use super::library::cell;
use super::tips::pattern_name;
use crate::insights::{Example, ExampleKind, Insights, MIN_GAMES, PatternInsight};
use crate::library::{Column, GameFacts};
use crate::proof::Pattern;

pub(crate) const TITLE: Words = ["실력 분석", "Insights"];
pub(crate) const MENU_NOTE: Words = ["어떤 패턴에서 시간을 잃는지", "which patterns cost you time"];
pub(crate) const TO_PRACTICE: Words = ["내 장면과 퍼즐", "examples and puzzles"];
pub(crate) const OTHER_LEVEL: Words = ["난이도 바꾸기", "change level"];
pub(crate) const TO_RECORDINGS: Words = ["녹화 파일로", "your recordings"];
pub(crate) const TO_OWN_GAMES: Words = ["이 앱에서 한 게임 보기", "games played here"];
pub(crate) const PUZZLES: Words = ["퍼즐 풀기", "Solve puzzles"];
pub(crate) const PUZZLES_NOTE: Words = ["두 문제 중 하나는 이 패턴", "every second one is on this"];
pub(crate) const LESSON: Words = ["수업으로 배우기", "Take the lesson"];
pub(crate) const ABOUT_EXAMPLES: Words = [
    "날짜가 있는 줄은 내 게임의 장면입니다. 고르면 그때의 판과 풀이가 나옵니다. 이미 알 수 있던 지뢰에는 깃발이 꽂혀 있습니다.",
    "The rows with dates are moments from your games. Each shows the board as it was, with the \
     proof, and with flags on the mines that you could already tell.",
];

/// The width of the lines that `mines insights` prints.
const PAGE_WIDTH: usize = 78;
const NAME_WIDTH: usize = 10;
const FIGURE_WIDTHS: [usize; 5] = [13, 11, 13, 17, 12];
/// On a narrower page, the table leaves out its first and its last figure.
const WIDTH_FOR_ALL_FIGURES: usize = 78;

/// Returns the lines that `mines insights` prints.
pub(crate) fn page(lang: Lang, insights: &Insights) -> Vec<String> {
    let count = insights.games;
    let games = plural(count, "game");
    let mut lines =
        vec![tr!(lang, "{count}판의 실력 분석", "Insights from {games}"), String::new()];
    for sentence in advice(lang, insights) {
        lines.extend(wrap_numbered(&sentence, PAGE_WIDTH));
    }
    if let Some(sentence) = travel_and_waste(lang, insights) {
        lines.extend(wrap(&sentence, PAGE_WIDTH));
    }
    if !insights.table().is_empty() {
        lines.extend([String::new(), table_heading(lang, PAGE_WIDTH)]);
        lines.extend(
            insights.table().into_iter().map(|found| table_row(lang, insights, found, PAGE_WIDTH)),
        );
        lines.push(String::new());
        lines.extend(wrap(legend(lang), PAGE_WIDTH));
    }
    lines
}

pub(crate) fn title(lang: Lang, count: usize, is_own: bool, kind: Option<&str>) -> String {
    let level =
        kind.map_or(tr!(lang, "모든 난이도", "all levels"), |kind| level_name(lang, kind));
    if is_own {
        let games = plural(count, "game");
        tr!(
            lang,
            "실력 분석: 이 앱에서 한 게임 {count}판, {level}",
            "Insights: {games} played here, {level}"
        )
    } else {
        let recordings = plural(count, "recording");
        tr!(lang, "실력 분석: 녹화 {count}판, {level}", "Insights: {recordings}, {level}")
    }
}

/// Says what is most worth practising, with a numbered sentence for each thing, or why nothing is.
pub(crate) fn advice(lang: Lang, insights: &Insights) -> Vec<String> {
    let count = insights.games;
    if count < MIN_GAMES {
        return vec![tr!(
            lang,
            "아직 판단하기에는 게임이 너무 적습니다. 힌트, 확률, 무르기 없이 끝낸 판이 {MIN_GAMES}판 이상 \
             필요한데, 지금은 {count}판입니다. 메뉴의 '게임 보관함'에 추가한 녹화 파일로도 분석할 수 있습니다.",
            "There are too few games to tell yet. It takes at least {MIN_GAMES} that were finished \
             without a tip, the odds or an undo, and you have {count}. Recordings can be used too: \
             see Library in the menu."
        )];
    }
    let advice = insights.advice();
    if advice.is_empty() {
        return vec![tr!(
            lang,
            "이 게임들에서는 뚜렷이 느리거나 패배로 이어지는 패턴이 없습니다. 판이 더 쌓이면 드러날 수 있습니다.",
            "No pattern clearly slows you down or loses you games here. More games may show one."
        )];
    }
    let mut sentences = Vec::new();
    for (index, found) in advice.into_iter().enumerate() {
        let number = index + 1;
        let name = lang.of(pattern_name(found.pattern));
        let reason = about_pattern(lang, found, count);
        sentences.push(tr!(
            lang,
            "{number}. '{name}' 연습을 권합니다. {reason}",
            "{number}. Practise '{name}'. {reason}"
        ));
    }
    sentences
}

/// Wraps a sentence of advice, so that the number of one that has a number stands out.
pub(crate) fn wrap_numbered(sentence: &str, columns: usize) -> Vec<String> {
    const INDENT: &str = "   ";
    if !sentence.starts_with(|letter: char| letter.is_ascii_digit()) {
        return wrap(sentence, columns);
    }
    let (number, text) = sentence.split_at(INDENT.len());
    let mut lines = wrap(text, columns.saturating_sub(INDENT.len()));
    for (index, line) in lines.iter_mut().enumerate() {
        line.insert_str(0, if index == 0 { number } else { INDENT });
    }
    lines
}

/// Says what a pattern costs the player, in `games` games.
pub(crate) fn about_pattern(lang: Lang, found: &PatternInsight, games: usize) -> String {
    let mut sentences = Vec::new();
    if let (true, Some(extra), Some(cost)) =
        (found.is_clearly_slow, found.extra_seconds, found.seconds_per_game)
    {
        sentences.push(tr!(
            lang,
            "나올 때마다 숫자 하나로 풀리는 칸보다 {extra:.2}초 더 걸려, 판마다 {cost:.2}초를 잃습니다.",
            "It takes you {extra:.2}s longer than the easiest tiles. That adds up to {cost:.2}s a game."
        ));
    }
    if found.loses_games() {
        let losses = found.losses;
        sentences.push(tr!(
            lang,
            "이것을 못 보고 찍어서 {losses}판을 졌습니다.",
            "You lost {losses} games by guessing instead."
        ));
    }
    if sentences.is_empty() {
        let seen = found.seen;
        let times = plural(seen, "time");
        let played = plural(games, "game");
        sentences.push(tr!(
            lang,
            "{games}판에서 {seen}번 나왔습니다. 뚜렷한 손해는 보이지 않습니다.",
            "You used it {times} in {played}, which show no clear cost."
        ));
    }
    sentences.join(" ")
}

/// Puts the last two figures of a pattern's row in a sentence.
pub(crate) fn about_guesses(lang: Lang, found: &PatternInsight, games: usize) -> String {
    let PatternInsight { missed, losses, .. } = *found;
    let name = lang.of(pattern_name(found.pattern));
    let times = plural(missed, "time");
    let lost = plural(losses, "game");
    let played = plural(games, "game");
    tr!(
        lang,
        "{games}판을 통틀어, '{name}' 패턴으로 안전한 칸을 알 수 있는데도 {missed}번 찍었고, 그래서 {losses}판을 졌습니다.",
        "In {played}, you guessed {times} although '{name}' gave a safe tile. You lost {lost} by those guesses."
    )
}

pub(crate) fn travel_and_waste(lang: Lang, insights: &Insights) -> Option<String> {
    let travel = insights.travel_seconds_per_game?;
    let wasted = insights.wasted_clicks_per_game?;
    Some(tr!(
        lang,
        "먼 이동에 판마다 {travel:.2}초가 듭니다. 다 줄일 수는 없지만, 가까운 곳부터 푸세요.\n\
         쓸모없는 클릭은 판마다 {wasted:.1}번입니다. '배우기'의 속도 수업이 도움이 됩니다.",
        "Travel to far tiles takes {travel:.2}s a game. Clear what is near before moving on.\n\
         {wasted:.1} clicks a game are wasted. The lessons on speed show how to save them."
    ))
}

const FIGURE_NAMES: [Words; 5] = [
    ["판당 횟수", "times/game"],
    ["더 걸림", "slower by"],
    ["판당 손해", "delay/game"],
    ["놓치고 찍음", "guessed instead"],
    ["진 판", "games lost"],
];

pub(crate) fn table_heading(lang: Lang, width: usize) -> String {
    let figures = FIGURE_NAMES.map(|name| lang.of(name).to_owned());
    table_line(lang.pick("패턴", "pattern"), figures, width)
}

pub(crate) fn table_row(
    lang: Lang,
    insights: &Insights,
    found: &PatternInsight,
    width: usize,
) -> String {
    table_line(lang.of(pattern_name(found.pattern)), figures(lang, insights, found), width)
}

/// Gives a row of the table with the name of each figure, for a player who cannot see its heading.
pub(crate) fn row_in_words(lang: Lang, insights: &Insights, found: &PatternInsight) -> String {
    let mut row = lang.of(pattern_name(found.pattern)).to_owned();
    for (name, figure) in FIGURE_NAMES.into_iter().zip(figures(lang, insights, found)) {
        if figure != "-" {
            row += &format!(", {}: {figure}", lang.of(name));
        }
    }
    row
}

fn figures(lang: Lang, insights: &Insights, found: &PatternInsight) -> [String; 5] {
    let seconds = |value: Option<f64>| match value {
        _ if found.pattern == Pattern::OneNumber => "-".to_owned(),
        Some(value) => tr!(lang, "{value:.2}초", "{value:.2}s"),
        None => tr!(lang, "자료 부족", "too few"),
    };
    [
        format!("{:.2}", found.seen as f64 / insights.games as f64),
        seconds(found.extra_seconds),
        seconds(found.seconds_per_game),
        found.missed.to_string(),
        found.losses.to_string(),
    ]
}

fn table_line(name: &str, figures: [String; 5], width: usize) -> String {
    let shown = if width >= WIDTH_FOR_ALL_FIGURES { 0..5 } else { 1..4 };
    let mut line = pad(name, NAME_WIDTH);
    for index in shown {
        line += &align_right(&figures[index], FIGURE_WIDTHS[index]);
    }
    line
}

/// Explains the columns of the table.
fn legend(lang: Lang) -> &'static str {
    lang.pick(
        "'더 걸림'은 앞 수에서 같은 거리에 있고 숫자 하나로 풀리는 칸에 비한 것입니다. \
         '놓치고 찍음'은 그 패턴으로 안전한 칸을 찾을 수 있었는데도 찍은 횟수입니다.",
        "A pattern is timed against tiles that one number gives, as far from the move before. The \
         last two columns count your guesses while it gave a safe tile, and the games they lost.",
    )
}

pub(crate) fn practice_title(lang: Lang, name: &str) -> String {
    tr!(lang, "연습: {name}", "Practise: {name}")
}

pub(crate) fn example_label(lang: Lang, game: &GameFacts) -> String {
    format!("{}  {}", cell(lang, Column::Date, game), cell(lang, Column::Level, game))
}

pub(crate) fn example_note(lang: Lang, example: &Example) -> String {
    let number = example.step + 1;
    match example.kind {
        ExampleKind::Slow { extra_seconds: extra } => {
            tr!(lang, "{number}번째 수: {extra:.2}초 더 걸림", "move {number}: {extra:.2}s longer")
        }
        ExampleKind::Missed { is_fatal: true } => {
            tr!(lang, "{number}번째 수: 놓치고 찍어서 패배", "move {number}: missed it, and lost")
        }
        ExampleKind::Missed { is_fatal: false } => {
            tr!(lang, "{number}번째 수: 놓치고 찍음", "move {number}: missed it, and guessed")
        }
    }
}

#[test]
fn the_heading_of_the_table_fits_its_page_and_keeps_its_columns_apart() {
    for lang in [Lang::Ko, Lang::En] {
        let heading = table_heading(lang, WIDTH_FOR_ALL_FIGURES);
        assert!("> ".len() + grid_core::width(&heading) <= WIDTH_FOR_ALL_FIGURES, "{heading}");
        assert_eq!(heading.split("  ").filter(|part| !part.trim().is_empty()).count(), 6);
    }
}
