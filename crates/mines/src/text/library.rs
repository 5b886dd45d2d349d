//! The words of the library: its first page, its folders, and its list of games.

use chrono::{DateTime, Local};
use grid_core::{Lang, Words, align_right, clip, excerpt, pad, plural, printable, stopwatch, tr};

use super::kinds::kind_name;
use super::review::outcome_name;
use crate::library::{Bound, Column, GameFacts, Query};

pub(crate) const TITLE: Words = ["게임 보관함", "Library"];
pub(crate) const MENU_NOTE: Words =
    ["다른 프로그램의 녹화 파일, 게임 목록", "recordings from other programs, and all games"];

// The first page.
pub(crate) const LEVEL: Words = ["난이도", "Level"];
pub(crate) const LIST: Words = ["게임 목록", "List of games"];
pub(crate) const LIST_NOTE: Words =
    ["정렬, 거르기, 복기, 비교", "sort, filter, review and compare"];
pub(crate) const SOURCE: Words = ["볼 게임", "Games to show"];
pub(crate) const ADD_FOLDER: Words = ["녹화 폴더 추가", "Add a folder of recordings"];
pub(crate) const FOLDERS: Words = ["추가한 폴더", "Added folders"];
pub(crate) const PROBLEMS: Words = ["쓸 수 없는 파일", "Files with problems"];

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
pub(crate) const SORT_AND_FILTER: Words = ["정렬과 거르기", "sort and filter"];

// The form.
pub(crate) const QUERY_TITLE: Words = ["정렬과 거르기", "Sort and filter"];
pub(crate) const SORT_BY: Words = ["정렬 기준", "Sort by"];
pub(crate) const ORDER: Words = ["순서", "Order"];
pub(crate) const ANY: Words = ["모두", "any"];
pub(crate) const CLEAR_FILTERS: Words = ["처음 상태로", "Reset all"];
pub(crate) const SHOW_GAMES: Words = ["목록 보기", "Show the games"];

/// The width of each of [`Column::ALL`] in a list. The first three are aligned to the left.
const COLUMN_WIDTHS: [usize; 8] = [18, 15, 10, 8, 5, 7, 7, 6];
const LEFT_ALIGNED_COLUMNS: usize = 3;
const GUESSES_WIDTH: usize = 8;

pub(crate) fn progress(lang: Lang, done: usize, total: usize) -> String {
    tr!(lang, "파일 {total}개 중 {done}개 읽음", "{done} of {total} files read")
}

pub(crate) fn other_files(lang: Lang, count: usize) -> String {
    let english =
        if count == 1 { "file that is no game was" } else { "files that are no games were" };
    tr!(lang, "게임이 아닌 파일 {count}개는 건너뛰었습니다.", "{count} {english} passed over.")
}

pub(crate) fn source_name(lang: Lang, is_own: bool) -> &'static str {
    if is_own {
        lang.pick("여기서 한 게임", "games played here")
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

pub(crate) fn games_found(lang: Lang, is_own: bool, count: usize, others: usize) -> String {
    let mut sentence = if is_own {
        let games = plural(count, "finished game");
        tr!(lang, "여기서 끝낸 게임은 모두 {count}판입니다.", "{games} played here in all.")
    } else {
        let recordings = plural(count, "recording");
        tr!(lang, "녹화는 모두 {count}판입니다.", "{recordings} in all.")
    };
    if others > 0 {
        sentence += &format!(" {}", other_files(lang, others));
    }
    sentence
}

pub(crate) fn chart_title(lang: Lang) -> &'static str {
    lang.pick(
        "날짜별 평균 승리 시간 (낮을수록 빠름)",
        "Mean time of the wins, by date (lower is faster)",
    )
}

pub(crate) fn date_and_time(date: DateTime<Local>) -> String {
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
        (Column::Level, _) => kind_name(lang, &summary.kind),
        (Column::Result, _) => outcome_name(lang, summary.outcome).to_owned(),
        (Column::Time, _) => stopwatch(lang, summary.time),
        (_, None) => "-".to_owned(),
        (Column::Speed, Some(value)) => format!("{value:.2}"),
        (Column::Efficiency, Some(value)) => format!("{value}%"),
        (Column::Bbbv | Column::Flags, Some(value)) => value.to_string(),
    }
}

fn table_line(cell_of: impl Fn(Column) -> String) -> String {
    let mut line = String::new();
    for (index, (column, columns)) in Column::ALL.into_iter().zip(COLUMN_WIDTHS).enumerate() {
        let text = cell_of(column);
        if index < LEFT_ALIGNED_COLUMNS {
            line += &pad(&clip(&text, columns), columns);
        } else {
            line += &align_right(&text, columns);
        }
    }
    line
}

pub(crate) fn list_heading(lang: Lang) -> String {
    table_line(|column| match column {
        Column::Efficiency => tr!(lang, "효율", "Effic."),
        _ => column_name(lang, column).to_owned(),
    })
}

pub(crate) fn game_row(lang: Lang, game: &GameFacts) -> String {
    table_line(|column| match column {
        // A space keeps a long kind apart from the next column.
        Column::Level => clip(&cell(lang, column, game), COLUMN_WIDTHS[1] - 1),
        _ => cell(lang, column, game),
    })
}

/// Returns the heading of the table that `mines review` prints for many games.
pub(crate) fn review_heading(lang: Lang) -> String {
    let guesses = align_right(lang.pick("추측", "Guesses"), GUESSES_WIDTH);
    format!("{}{guesses}  {}", list_heading(lang), lang.pick("파일", "File"))
}

pub(crate) fn review_row(lang: Lang, game: &GameFacts, guesses: usize, file: &str) -> String {
    let guesses = align_right(&guesses.to_string(), GUESSES_WIDTH);
    format!("{}{guesses}  {}", game_row(lang, game), printable(file))
}

/// Names a game by its date, its level, its result and its time.
pub(crate) fn short_description(lang: Lang, game: &GameFacts) -> String {
    let columns = [Column::Date, Column::Level, Column::Result, Column::Time];
    columns.map(|column| cell(lang, column, game)).join(", ")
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
