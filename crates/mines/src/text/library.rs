//! The words of the library: its first page, its folders, and its list of games.

use chrono::{DateTime, Local};
use std::time::Duration;

use grid_core::{Lang, Words, align_right, clip, excerpt, pad, plural, printable, stopwatch, tr};

use super::kinds::level_name;
use super::review::outcome_name;
use crate::library::{Bound, Column, GameFacts, Query, Scan};

pub(crate) const TITLE: Words = ["게임 보관함", "Library"];
pub(crate) const MENU_NOTE: Words =
    ["다른 프로그램의 녹화 파일, 게임 목록", "recordings from other programs, and all games"];

// The first page.
pub(crate) const LEVEL: Words = ["난이도", "Level"];
pub(crate) const LIST: Words = ["게임 목록", "List of games"];
pub(crate) const LIST_NOTE: Words = ["정렬, 필터, 복기, 비교", "sort, filter, review and compare"];
pub(crate) const SOURCE: Words = ["표시할 게임", "Games to show"];
pub(crate) const ADD_FOLDER: Words = ["녹화 폴더 추가", "Add a folder of recordings"];
pub(crate) const FOLDERS: Words = ["추가한 폴더", "Added folders"];
pub(crate) const PROBLEMS: Words = ["문제가 있는 파일", "Files with problems"];
pub(crate) const ABOUT_PROBLEMS: Words = [
    "아래 파일은 잘렸거나, 손상되었거나, 접근할 수 없습니다. 파일은 그대로 두었습니다.",
    "These could not be used. They have been left as they are.",
];

// The folders.
pub(crate) const CHOOSE_A_FOLDER: Words = [
    "폴더로 들어가서 선택하세요. 경로를 입력하거나 폴더를 끌어다 놓아도 됩니다.",
    "Go into the folder and choose it. You can also type its path, or drop it here.",
];
pub(crate) const REMOVE_FOLDER: Words = ["목록에서 빼기", "take it off this list"];

// The list of games.
pub(crate) const REVIEW: Words = ["복기", "review"];
pub(crate) const REPLAY: Words = ["다시 보기", "replay"];
pub(crate) const COMPARE: Words = ["이 판과 비교", "compare with this"];
pub(crate) const COMPARE_TWO: Words = ["두 판 비교", "compare two"];
pub(crate) const SORT_AND_FILTER: Words = ["정렬과 필터", "sort and filter"];

// The form.
pub(crate) const QUERY_TITLE: Words = ["정렬과 필터", "Sort and filter"];
pub(crate) const SORT_BY: Words = ["정렬 기준", "Sort by"];
pub(crate) const ORDER: Words = ["순서", "Order"];
pub(crate) const ANY: Words = ["모두", "any"];
pub(crate) const CLEAR_FILTERS: Words = ["조건 초기화", "Reset all"];
pub(crate) const NO_BOUND: Words = ["제한 없음 (Enter로 입력)", "any (Enter to type)"];
pub(crate) const SHOW_GAMES: Words = ["[ 목록 보기 ]", "[ Show the games ]"];

/// In a narrow window, these columns are left out, in this order.
const OPTIONAL_COLUMNS: [Column; 5] =
    [Column::Level, Column::Flags, Column::Result, Column::Bbbv, Column::Efficiency];
const GUESSES_WIDTH: usize = 8;

pub(crate) fn progress(lang: Lang, done: usize, total: usize) -> String {
    tr!(lang, "파일 {total}개 중 {done}개 읽음", "{done} of {total} files read")
}

pub(crate) fn other_files(lang: Lang, count: usize) -> String {
    let english = if count == 1 { "file was not a game" } else { "files were not games" };
    tr!(lang, "게임이 아닌 다른 파일이 {count}개 있습니다.", "{count} other {english}.")
}

pub(crate) fn source_name(lang: Lang, is_own: bool) -> &'static str {
    if is_own {
        lang.pick("이 앱에서 한 게임", "games played here")
    } else {
        lang.pick("녹화 파일", "recordings")
    }
}

pub(crate) fn no_folders(lang: Lang) -> &'static str {
    lang.pick(
        "다른 지뢰찾기 프로그램의 녹화 파일(AVF, RMV, MVF, EVF, RAWVF)이 든 폴더를 추가하면, 그 기록을 보고 \
         복기하고 비교할 수 있습니다. 하위 폴더도 읽습니다. 파일은 읽기만 하고, 옮기거나 바꾸지 않습니다.",
        "Add a folder of recordings from another Minesweeper program (AVF, RMV, MVF, EVF or RAWVF) to \
         see their records, and to review and compare them. Its subfolders are read too. Files are \
         only read, and never moved or changed.",
    )
}

pub(crate) fn files_are_only_read(lang: Lang) -> &'static str {
    lang.pick(
        "목록에서 빼도 폴더와 그 안의 파일은 그대로 남습니다.",
        "A folder that is taken off this list stays where it is, with all its files.",
    )
}

pub(crate) fn games_found(lang: Lang, is_own: bool, scan: &Scan<GameFacts>) -> String {
    let count = scan.games.len();
    let mut sentence = if is_own {
        let games = plural(count, "finished game");
        tr!(lang, "여기서 끝낸 게임 {count}판.", "{games} played here in all.")
    } else {
        let recordings = plural(count, "recording");
        tr!(lang, "녹화 {count}판.", "{recordings} in all.")
    };
    let problems = scan.problems().count();
    if problems > 0 {
        let files = plural(problems, "file");
        sentence += &tr!(lang, " 읽지 못한 파일 {problems}개.", " {files} could not be read.");
    }
    if scan.other_files > 0 {
        sentence += &format!(" {}", other_files(lang, scan.other_files));
    }
    sentence
}

pub(crate) fn chart_title(lang: Lang, wins_per_bar: usize) -> String {
    let title = tr!(
        lang,
        "첫 승리부터 지금까지의 시간 (낮을수록 빠름)",
        "Times of the wins by date (lower is faster)"
    );
    if wins_per_bar == 1 {
        return title;
    }
    tr!(
        lang,
        "{title}. 막대 하나는 {wins_per_bar}승의 평균",
        "{title}. A bar is the mean of {wins_per_bar} wins."
    )
}

/// Compares the mean time of the `first` wins with that of the `last`, and then gives all the `bars`.
pub(crate) fn chart_in_words(lang: Lang, first: Duration, last: Duration, bars: &str) -> String {
    let gap = stopwatch(lang, first.abs_diff(last));
    let trend = if last <= first { ["빠릅니다", "faster"] } else { ["느립니다", "slower"] };
    let trend = lang.of(trend);
    tr!(
        lang,
        "최근의 승리는 처음보다 {gap} {trend}. 시기별 평균 시간은 {bars}",
        "The latest wins are {gap} {trend} than the first. The mean times by date are {bars}"
    )
}

/// Names the level `kind`, and says which of `kinds` it is.
pub(crate) fn level_among(lang: Lang, kind: &str, kinds: &[String]) -> String {
    let number = kinds.iter().position(|other| other == kind).unwrap_or(0) + 1;
    format!("{} ({number}/{})", level_name(lang, kind), kinds.len())
}

pub(crate) fn where_records_are(lang: Lang) -> String {
    tr!(
        lang,
        "녹화 파일의 기록은 메뉴의 '게임 보관함'에 있습니다.",
        "Recordings are under Library in the menu."
    )
}

fn date_and_time(date: DateTime<Local>) -> String {
    date.format("%Y-%m-%d %H:%M").to_string()
}

pub(crate) fn column_name(lang: Lang, column: Column) -> &'static str {
    lang.of(match column {
        Column::Date => ["날짜", "Date"],
        Column::Level => LEVEL,
        Column::Result => ["결과", "Result"],
        Column::Time => ["시간", "Time"],
        Column::Bbbv => ["3BV"; 2],
        Column::Speed => ["3BV/s"; 2],
        Column::Efficiency => ["효율", "Efficiency"],
        Column::Flags => ["깃발", "Flags"],
    })
}

/// Writes the value that `game` has in `column`.
pub(crate) fn cell(lang: Lang, column: Column, game: &GameFacts) -> String {
    let summary = &game.summary;
    match (column, column.value(game)) {
        (Column::Date, _) => game.date().map_or(tr!(lang, "날짜 없음", "no date"), date_and_time),
        (Column::Level, _) => level_name(lang, &summary.kind),
        (Column::Result, _) => outcome_name(lang, summary.outcome).to_owned(),
        (Column::Time, _) => stopwatch(lang, summary.time),
        (_, None) => "-".to_owned(),
        (Column::Speed, Some(value)) => format!("{value:.2}"),
        (Column::Efficiency, Some(value)) => format!("{value}%"),
        (Column::Bbbv | Column::Flags, Some(value)) => value.to_string(),
    }
}

fn column_width(column: Column) -> usize {
    match column {
        Column::Date => 18,
        Column::Level => 15,
        Column::Result => 10,
        Column::Time => 8,
        Column::Bbbv => 5,
        Column::Speed | Column::Efficiency => 7,
        Column::Flags => 6,
    }
}

/// Chooses the columns for a list on a page of this `width`. The one that it is sorted by stays.
pub(crate) fn columns_that_fit(width: usize, sorted_by: Column) -> Vec<Column> {
    let mut columns = Column::ALL.to_vec();
    for optional in OPTIONAL_COLUMNS.into_iter().filter(|&column| column != sorted_by) {
        let needed: usize = columns.iter().map(|&column| column_width(column)).sum();
        if "> ".len() + needed > width {
            columns.retain(|&column| column != optional);
        }
    }
    columns
}

/// Returns the columns of the screen that each of `columns` gains, to fill a page of this `width`.
pub(crate) fn spare_width(width: usize, columns: &[Column]) -> usize {
    let needed: usize = columns.iter().map(|&column| column_width(column)).sum();
    width.saturating_sub("> ".len() + needed) / columns.len()
}

fn table_line(columns: &[Column], spare: usize, cell_of: impl Fn(Column) -> String) -> String {
    let mut line = String::new();
    for &column in columns {
        let text = cell_of(column);
        let width = column_width(column) + spare;
        line += &match column {
            // A space keeps a long kind apart from the next column.
            Column::Level => pad(&clip(&text, width - 1), width),
            Column::Date | Column::Result => pad(&text, width),
            _ => align_right(&text, width),
        };
    }
    line
}

pub(crate) fn list_heading(lang: Lang, columns: &[Column], spare: usize) -> String {
    table_line(columns, spare, |column| {
        let name = column_name(lang, column);
        let is_too_long = name.len() + 2 > column_width(column) + spare;
        if column == Column::Efficiency && is_too_long {
            tr!(lang, "효율", "Effic.")
        } else {
            name.to_owned()
        }
    })
}

pub(crate) fn game_row(lang: Lang, columns: &[Column], spare: usize, game: &GameFacts) -> String {
    table_line(columns, spare, |column| cell(lang, column, game))
}

/// Gives a row of the table with the name of each figure, for a player who cannot see its heading.
pub(crate) fn game_in_words(lang: Lang, game: &GameFacts) -> String {
    let mut parts = vec![short_description(lang, game)];
    for column in Column::ALL.into_iter().filter(|column| !MAIN_COLUMNS.contains(column)) {
        parts.push(format!("{} {}", column_name(lang, column), cell(lang, column, game)));
    }
    parts.join(", ")
}

/// Returns the heading of the table that `mines review` prints for many games.
pub(crate) fn review_heading(lang: Lang) -> String {
    let guesses = align_right(lang.pick("추측", "Guesses"), GUESSES_WIDTH);
    format!("{}{guesses}  {}", list_heading(lang, &Column::ALL, 0), lang.pick("파일", "File"))
}

pub(crate) fn review_row(lang: Lang, game: &GameFacts, guesses: usize, file: &str) -> String {
    let guesses = align_right(&guesses.to_string(), GUESSES_WIDTH);
    format!("{}{guesses}  {}", game_row(lang, &Column::ALL, 0, game), printable(file))
}

const MAIN_COLUMNS: [Column; 4] = [Column::Date, Column::Level, Column::Result, Column::Time];

/// Names a game by its date, its level, its result and its time.
pub(crate) fn short_description(lang: Lang, game: &GameFacts) -> String {
    MAIN_COLUMNS.map(|column| cell(lang, column, game)).join(", ")
}

pub(crate) fn list_summary(lang: Lang, query: &Query, listed: usize, all: usize) -> String {
    let column = column_name(lang, query.sorted_by);
    let order = order_name(lang, query);
    let games = plural(all, "game");
    tr!(
        lang,
        "{all}판 중 {listed}판. 정렬: {column}, {order} (좌우 키로 바꿈)",
        "{listed} of {games}. Sorted by {column}, {order} (Left, Right change)"
    )
}

pub(crate) const COLUMNS_EXPLAINED: Words = [
    "3BV: 판을 푸는 데 필요한 클릭 수. 효율: 3BV를 실제 클릭 수로 나눈 값.",
    "3BV: the clicks that a board needs. Efficiency: 3BV divided by your clicks.",
];

pub(crate) fn choose_second_game(lang: Lang, first: &GameFacts) -> String {
    let game = short_description(lang, first);
    tr!(lang, "{game} 판과 비교할 판을 고르세요.", "Choose a game to compare with {game}.")
}

pub(crate) fn order_name(lang: Lang, query: &Query) -> &'static str {
    let [descending, ascending] = match query.sorted_by {
        Column::Date => [["최근 것부터", "newest first"], ["오래된 것부터", "oldest first"]],
        Column::Level => [["큰 판부터", "largest first"], ["작은 판부터", "smallest first"]],
        Column::Result => [["승리부터", "wins first"], ["승리는 나중에", "wins last"]],
        Column::Time => [["긴 것부터", "longest first"], ["짧은 것부터", "shortest first"]],
        _ => [["높은 것부터", "highest first"], ["낮은 것부터", "lowest first"]],
    };
    lang.of(if query.is_descending { descending } else { ascending })
}

pub(crate) fn flags_name(lang: Lang, has_flags: bool) -> &'static str {
    lang.of(if has_flags {
        ["깃발 쓴 판", "with flags"]
    } else {
        ["깃발 없는 판", "flagless"]
    })
}

pub(crate) fn bound_name(lang: Lang, bound: &Bound) -> String {
    let name = column_name(lang, bound.column);
    match (bound.column, bound.is_upper) {
        (Column::Date, false) => tr!(lang, "시작 날짜 (연-월-일)", "From (year-month-day)"),
        (Column::Date, true) => tr!(lang, "끝 날짜 (연-월-일)", "Until (year-month-day)"),
        (_, false) => tr!(lang, "최소 {name}", "{name} at least"),
        (_, true) => tr!(lang, "최대 {name}", "{name} at most"),
    }
}

pub(crate) fn matching(lang: Lang, count: usize, all: usize) -> String {
    let games = plural(all, "game");
    tr!(
        lang,
        "{all}판 중 {count}판이 조건에 맞습니다.",
        "The filters let through {count} of {games}."
    )
}

pub(crate) fn bad_bound(lang: Lang, column: Column, text: &str) -> String {
    let text = excerpt(text);
    if column == Column::Date {
        tr!(
            lang,
            "날짜가 아닙니다: {text}. 2024, 2024-03, 2024-03-15처럼 쓰세요.",
            "{text} is not a date. Write one such as 2024, 2024-03 or 2024-03-15."
        )
    } else {
        tr!(
            lang,
            "수가 아닙니다: {text}. 45나 2.5처럼 쓰세요.",
            "{text} is not a number. Write one such as 45 or 2.5."
        )
    }
}
