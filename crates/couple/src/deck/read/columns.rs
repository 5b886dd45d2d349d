//! Which row holds the headings, and which two columns the faces.

use anyhow::{Context, Result, bail};
use grid_core::{Lang, excerpt, tr};

use super::anki::Header;
use super::rows::{MOST_COLUMNS, Row};
use super::separator::SAMPLE;
use crate::deck::face::tidy;
use crate::deck::list::Why;

/// What the column of a face is called. Two words of one entry are a pair, and not headings.
const HEADINGS: [&str; 24] = [
    "front 앞면 앞",
    "back 뒷면 뒤",
    "word words vocabulary term 단어 낱말 어휘 용어 mot wort palabra",
    "meaning 뜻 의미 bedeutung significado",
    "definition 정의",
    "translation 번역 해석 traduction übersetzung traducción",
    "question 질문 문제",
    "answer 답 정답 대답",
    "phrase expression 표현",
    "source 원문",
    "target",
    "country 나라",
    "capital 수도",
    "english en 영어 영단어 anglais englisch inglés",
    "korean ko 한국어 한글 우리말",
    "japanese ja 일본어 日本語",
    "chinese zh 중국어 中文",
    "french fr 프랑스어 français",
    "german 독일어 deutsch",
    "spanish 스페인어 español",
    "italian 이탈리아어 italiano",
    "portuguese 포르투갈어 português",
    "russian 러시아어",
    "latin 라틴어",
];
const OF_ROW_NUMBERS: [&str; 7] = ["no", "no.", "nr", "#", "id", "번호", "순번"];

/// How far down the headings may be.
const MOST_TITLES: usize = 10;

pub(super) struct Layout {
    heading: Option<usize>,
    columns: [usize; 2],
}

impl Layout {
    /// `picked` is the player's own choice of columns.
    pub(super) fn of(
        rows: &[Row],
        header: &Header,
        picked: Option<&str>,
        lang: Lang,
    ) -> Result<Self> {
        let picked: Vec<String> = picked.iter().flat_map(|it| it.split(',')).map(folded).collect();
        let heading = heading(rows, &picked).filter(|_| !header.is_anki);
        let names: Vec<String> = match heading {
            Some(place) => rows[place].cells.iter().map(|cell| folded(cell)).collect(),
            None => header.names().into_iter().take(MOST_COLUMNS).map(folded).collect(),
        };
        let body = &rows[heading.map_or(0, |place| place + 1)..];
        let count = body.iter().map(|row| row.cells.len()).max().unwrap_or(0);
        let find = |name: &String| {
            let numbered = name.parse().ok().filter(|it| (1..=count).contains(it));
            let column = numbered.map(|it: usize| it - 1);
            column
                .or(names.iter().position(|it| it == name))
                .with_context(|| no_column(name, &names, count, lang))
        };
        let columns = match &picked[..] {
            [] => guess(&body[..body.len().min(SAMPLE)], &names, &header.left_out),
            [both] => [find(both)?; 2],
            [front, back] => [find(front)?, find(back)?],
            _ => bail!(lang.pick("열은 2,3처럼 두 개를 고르세요", "pick two columns, such as 2,3")),
        };
        Ok(Self { heading, columns })
    }

    /// The two cells of the row at `place`, as they are.
    pub(super) fn faces<'a>(&self, rows: &'a [Row], place: usize) -> Result<[&'a str; 2], Why> {
        let is_narrower =
            |row: &Row| row.filled().count() == 1 && self.columns[0] != self.columns[1];
        match self.heading {
            Some(heading) if place < heading => Err(Why::Title),
            // Files that were joined have them again.
            Some(heading) if rows[place].cells == rows[heading].cells => Err(Why::Headings),
            None if place == 0 && is_narrower(&rows[0]) => Err(Why::Title),
            _ => Ok(self.columns.map(|column| rows[place].cell(column))),
        }
    }
}

fn no_column(name: &str, names: &[String], count: usize, lang: Lang) -> String {
    let names = names.iter().filter(|it| !it.is_empty()).take(10);
    let (name, names) =
        (excerpt(name), names.map(|it| format!(", {}", excerpt(it))).collect::<String>());
    tr!(
        lang,
        "{name} 열이 없습니다. 있는 열: 1~{count}{names}",
        "there is no column {name}: pick from 1 to {count}{names}"
    )
}

fn folded(cell: &str) -> String {
    tidy(cell).to_lowercase()
}

/// The entry of [`HEADINGS`] that has this name.
fn meaning(name: &str) -> Option<usize> {
    HEADINGS.iter().position(|entry| entry.split(' ').any(|word| word == name))
}

/// Rows above the headings are titles, so they must be narrower or stand apart.
fn heading(rows: &[Row], picked: &[String]) -> Option<usize> {
    (0..rows.len().min(MOST_TITLES)).find(|&place| {
        let (above, row, below) = (&rows[..place], &rows[place], &rows[place + 1..]);
        let names: Vec<String> = row.filled().map(folded).collect();
        let is_on_top = above.iter().all(|it| it.filled().count() < names.len())
            || (place <= 3
                && !below.is_empty()
                && above.last().is_some_and(|it| it.line + 1 < row.line));
        let is_picked = |name: &String| name.parse::<usize>().is_err() && names.contains(name);
        picked.iter().any(is_picked)
            || (is_on_top && looks_like_headings(row, &names, &below[..below.len().min(SAMPLE)]))
    })
}

fn looks_like_headings(row: &Row, names: &[String], below: &[Row]) -> bool {
    let meanings: Vec<usize> = names.iter().filter_map(|name| meaning(name)).collect();
    if names.len() == 1 {
        return meanings.len() == 1
            && !below.is_empty()
            && below.iter().all(|it| it.filled().count() == 1);
    }
    let starts_a_count = number(row.cell(0)).is_none()
        && below.first().and_then(|it| number(it.cell(0))).is_some_and(|first| first <= 1)
        && is_a_count(below, 0);
    // Such as `Animal,Name` over `dog,개`.
    let own = script(&names[0]);
    let is_foreign = |column: usize| {
        !row.cell(column).is_empty()
            && below.iter().filter(|it| !it.cell(column).is_empty()).count() >= 2
            && below.iter().all(|it| script(it.cell(column)) != own || it.cells == row.cells)
    };
    let stands_out = own.is_some()
        && names[0] != names[1]
        && names.iter().all(|name| script(name) == own)
        && (0..row.cells.len().min(2)).any(is_foreign);
    meanings.iter().any(|&it| it != meanings[0]) || starts_a_count || stands_out
}

/// Whether any of its letters is Latin, if it has letters.
fn script(text: &str) -> Option<bool> {
    text.contains(char::is_alphabetic)
        .then(|| text.contains(|it: char| it.is_alphabetic() && it < '\u{250}'))
}

fn number(cell: &str) -> Option<u32> {
    cell.trim_end_matches(".0").trim_end_matches(['.', ')']).parse().ok()
}

/// Whether `column` numbers the rows. Some may have been deleted or sorted since.
fn is_a_count(rows: &[Row], column: usize) -> bool {
    let cells = rows.iter().filter(|row| row.filled().count() > 1).map(|row| row.cell(column));
    let (mut numbers, mut others) = (Vec::new(), 0);
    cells.for_each(|cell| number(cell).map_or_else(|| others += 1, |it| numbers.push(it)));
    numbers.sort_unstable();
    let steps = numbers.windows(2).filter(|it| it[1] - it[0] == 1).count();
    numbers.len() > 2 * others && 2 * steps + 1 >= numbers.len()
}

/// The two columns that are called as faces are, or else the first two that are in use.
fn guess(rows: &[Row], names: &[String], left_out: &[usize]) -> [usize; 2] {
    let widest = rows.iter().map(|row| row.cells.len()).max().unwrap_or(0);
    let mut columns: Vec<usize> = (0..widest).filter(|it| !left_out.contains(it)).collect();
    let is_full = |row: &&Row| columns.iter().filter(|&&it| !row.cell(it).is_empty()).count() > 1;
    let mut full: Vec<&Row> = rows.iter().filter(is_full).collect();
    if full.is_empty() {
        full = rows.iter().collect();
    }
    let filled = |column: usize| full.iter().filter(|row| !row.cell(column).is_empty()).count();
    columns.retain(|&column| 2 * filled(column) >= full.len());
    let name = |column: usize| names.get(column).map_or("", String::as_str);
    // With one other column the numbers are faces, as in `1,one`.
    if let [first, _, ref others @ ..] = columns[..]
        && (OF_ROW_NUMBERS.contains(&name(first))
            || (!others.is_empty() && is_a_count(rows, first)))
    {
        columns.remove(0);
    }
    let called: Vec<usize> =
        columns.iter().copied().filter(|&it| meaning(name(it)).is_some()).collect();
    match (&called[..], &columns[..]) {
        (&[front, back, ..], _) | (_, &[front, back, ..]) => [front, back],
        _ => [columns.first().copied().unwrap_or(0); 2],
    }
}
