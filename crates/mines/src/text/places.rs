//! Puts places where a sentence speaks of marks, for a player who cannot see the board.
//!
//! "The highlighted 1 needs the tile marked !" becomes "The 1 at row 2, column 3 needs the tile at
//! row 3, column 3". The sentences name marks in only a few ways, and a test goes through them all.

use std::collections::BTreeMap;

use grid_core::{Lang, Pos, Words, tr};

/// The key in [`Places`] of the tiles that a sentence calls "highlighted".
pub(crate) const HIGHLIGHTED: char = '[';

/// A sentence names at most this many tiles for one mark.
const MAX_PLACES: usize = 10;

/// The tiles that have each mark: `>`, `o`, `!`, a group's letter, or [`HIGHLIGHTED`].
pub(crate) type Places = BTreeMap<char, Vec<Pos>>;

/// Phrases about the picture or the mouse that name no tile, and what is said instead.
const PHRASES: [(Words, Words); 9] = [
    (["(.)", " (.)"], [""; 2]),
    (["(F)", " (F)"], [""; 2]),
    (["판 위쪽의 '지뢰'", "The top of the board"], ["'남은 지뢰'", "\"Mines left\""]),
    ([", 또는 클릭", ", or click it"], [""; 2]),
    ([", 또는 오른쪽 클릭", ", or right-click it"], [""; 2]),
    (["!와 o를", "each ! and o"], ["지뢰와 안전한 칸을", "those mines and safe tiles"]),
    (
        ["o로 미리 표시해 두었습니다", "are marked o for you"],
        ["미리 알려 줍니다", "are named for you"],
    ),
    (
        ["안전한 칸은 o, 지뢰는 !입니다.", "Safe tiles are marked o, and mines are marked !."],
        ["칸마다 안전한지 지뢰인지 알려 줍니다.", "Each tile says whether it is safe or a mine."],
    ),
    (
        [
            "o 표시 칸은 안전하고, ! 표시 칸은 지뢰입니다.",
            "A tile marked o is safe, and one marked ! is a mine.",
        ],
        ["칸마다 안전한지 지뢰인지 알려 줍니다.", "Each tile says whether it is safe or a mine."],
    ),
];

pub(crate) fn with_places(lang: Lang, text: &str, places: &Places) -> String {
    let mut text = text.replace(['[', ']'], "");
    for (phrase, instead) in PHRASES {
        text = text.replace(lang.of(phrase), lang.of(instead));
    }
    if let Some(tiles) = places.get(&'>').or(places.get(&'A')) {
        let list = list_of(lang, tiles);
        let named = tr!(lang, "{list} 칸", "a tile at {list}");
        text = text.replace(lang.pick("표시된 칸", "a marked tile"), &named);
    }
    for (&mark, tiles) in places {
        let list = list_of(lang, tiles);
        text = match (mark, lang) {
            (HIGHLIGHTED, Lang::Ko) => text.replace("강조된", &format!("{list}의")),
            (HIGHLIGHTED, Lang::En) => place_after_highlighted_nouns(&text, &list),
            ('>', Lang::Ko) => text.replace("꺾쇠(>)", &list).replace("(>)", &format!("({list})")),
            ('o' | '!', Lang::Ko) => text.replace(&format!("{mark} 표시"), &list),
            (_, Lang::Ko) => text.replace(&format!("{mark} 표시"), &format!("{mark} 묶음({list})")),
            ('>' | 'o' | '!', Lang::En) => {
                text.replace(&format!("marked {mark}"), &format!("at {list}"))
            }
            (_, Lang::En) => {
                text.replace(&format!("marked {mark}"), &format!("at {list} (group {mark})"))
            }
        };
    }
    text
}

/// Turns `the highlighted 2` into `the 2 at` and then `list`.
fn place_after_highlighted_nouns(text: &str, list: &str) -> String {
    let text = text.replace("(highlighted)", &format!("(at {list})"));
    let mut parts = text.split("highlighted ");
    let mut result = parts.next().unwrap_or_default().to_owned();
    for part in parts {
        let long_noun =
            ["pair of numbers", "empty tile"].into_iter().find(|noun| part.starts_with(noun));
        let word_end = part.find(|ch: char| !ch.is_alphanumeric()).unwrap_or(part.len());
        let (noun, rest) = part.split_at(long_noun.map_or(word_end, str::len));
        result += &format!("{noun} at {list}{rest}");
    }
    result
}

/// Names `tiles` row by row, as in `row 2, columns 3 and 4, and row 3, column 4`.
pub(crate) fn list_of(lang: Lang, tiles: &[Pos]) -> String {
    let mut tiles = tiles.to_vec();
    tiles.sort_by_key(|pos| (pos.y, pos.x));
    tiles.dedup();
    let left_out = tiles.len().saturating_sub(MAX_PLACES);
    tiles.truncate(MAX_PLACES);

    let mut rows = Vec::new();
    for in_row in tiles.chunk_by(|a, b| a.y == b.y) {
        let row = in_row[0].y + 1;
        let numbers: Vec<String> = in_row.iter().map(|pos| (pos.x + 1).to_string()).collect();
        let mut columns = numbers.join(", ");
        if let (Lang::En, Some((others, last))) = (lang, columns.rsplit_once(", ")) {
            columns = format!("{others} and {last}");
        }
        let noun = if numbers.len() == 1 { "column" } else { "columns" };
        rows.push(tr!(lang, "{row}행 {columns}열", "row {row}, {noun} {columns}"));
    }
    let list = rows.join(lang.pick("과 ", ", and "));
    if left_out == 0 {
        list
    } else {
        tr!(lang, "{list} 외 {left_out}곳", "{list}, and {left_out} more")
    }
}

#[test]
fn marks_become_places() {
    let places = Places::from([
        (HIGHLIGHTED, vec![Pos::new(0, 0)]),
        ('A', vec![Pos::new(1, 1), Pos::new(1, 0), Pos::new(0, 1)]),
    ]);
    assert_eq!(
        with_places(
            Lang::En,
            "The highlighted 1 needs 1 mine, so the tiles marked A hold 1.",
            &places
        ),
        "The 1 at row 1, column 1 needs 1 mine, so the tiles at row 1, column 2, and row 2, \
         columns 1 and 2 (group A) hold 1."
    );
    assert_eq!(
        with_places(Lang::Ko, "강조된 1 때문에 A 표시 칸에 있습니다.", &places),
        "1행 1열의 1 때문에 A 묶음(1행 2열과 2행 1, 2열) 칸에 있습니다."
    );
}
