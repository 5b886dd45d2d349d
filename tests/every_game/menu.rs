//! Everything can be reached from the board, by keys and by mouse, in both languages.

use serde_json::json;

use super::{
    NAME, assert_clock_stops, begun, column, left_game, picture, picture_after, script, win,
};
use crate::common::{DOWN, ESC, Home, Pty};

const LANGS: [&str; 2] = ["ko", "en"];

/// The key of each page of the menu, its row, and something that only that page shows.
const PAGES: [(&str, [&str; 2], [&str; 2]); 5] = [
    ("c", ["이어 하기", "Continue"], ["Enter 이어 하기", "Enter go on"]),
    ("n", ["맞춤 게임", "Custom game"], ["지정한 판", "Save it"]),
    ("r", ["기록", "Records"], ["최근 게임", "Latest games"]),
    ("o", ["설정", "Settings"], ["키 바꾸기", "Bell"]),
    ("?", ["도움말", "Help"], ["Ctrl-L"; 2]),
];

const MENU: [&str; 2] = ["m 메뉴", "m menu"];
const BACK: [&str; 2] = ["Esc 뒤로", "Esc back"];
const IN_MENU: [&str; 2] = ["줄 앞의 키", "Press a row's key"];

/// Whether the screen has a word of English. Keys have their English names in Korean too.
fn has_english(game: &Pty) -> Option<String> {
    const NAMES: &str = "Esc Enter Space Tab Ctrl Home End PgUp PgDn Backspace UTC Language \
        English slide mines couple";
    let text = game.rows().join(" ");
    let words = text.split(|letter: char| !letter.is_ascii_alphabetic());
    words.filter(|word| word.len() > 3 && !NAMES.contains(word)).map(str::to_owned).next()
}

#[test]
fn each_page_opens_and_closes_by_keys_and_by_mouse() {
    for (lang, by_mouse) in [(0, false), (0, true), (1, false), (1, true)] {
        let home = Home::new();
        let mut game = home.play(&[script().board, &["--lang", LANGS[lang]]].concat());
        let before = picture(game.send(script().moves[0]).settle());
        let go = |game: &mut Pty, key: &str, text: &str| {
            _ = if by_mouse { game.click_on(text) } else { game.send(key) }
        };
        go(&mut game, "m", MENU[lang]);
        for (key, row, sign) in PAGES {
            go(game.wait_for(IN_MENU[lang]), key, &format!("{key}  {}", row[lang]));
            game.wait_for(sign[lang]);
            assert_eq!(has_english(&game).filter(|_| lang == 0), None, "{:#?}", game.rows());
            go(&mut game, ESC, BACK[lang]);
        }
        go(game.wait_for(IN_MENU[lang]), ESC, BACK[lang]);
        game.wait("the board", |game| picture(game) == before);
        go(&mut game, "m", MENU[lang]);
        go(game.wait_for(IN_MENU[lang]), "\x1b[F\r", ["q  종료", "q  Quit"][lang]);
        assert_eq!(game.exit_status(), 0);
        game.assert_restored();
    }
}

#[test]
fn a_bare_start_mentions_unfinished_games_and_continue_opens_them() {
    let home = Home::new();
    assert!(!home.play(&[]).settle().shows("continue"));
    left_game(&home);
    let mut game = home.play(&[]);
    game.click_on("1 unfinished game to continue").click_on("Continue").wait_for("Enter go on");
    let first = picture_after(script().moves[0]);
    game.send("\r").wait("the old game", |game| picture(game) == first);
    assert_eq!(game.send(script().moves[1]).send("q").exit_status(), 0);
    assert_eq!(column(&home, "moves"), json!([2]));
}

#[test]
fn the_clock_stands_still_under_the_menu() {
    assert_clock_stops(|home, stay_away| {
        let mut game = begun(home);
        game.send("m").wait_for(IN_MENU[1]);
        stay_away();
        assert_eq!(game.send("m").send(script().moves[1]).send("q").exit_status(), 0);
    });
}

#[test]
fn records_replay_a_game_and_esc_comes_back() {
    let home = Home::new();
    (0..3).for_each(|_| _ = win(&home, &[]));
    let mut game = home.play(&[]);
    game.send("mr").wait_for("3 played, 3 won").wait_for("Times of the last 3 wins");
    game.send(DOWN).send("\r").wait_for("paused").send(ESC).wait_for("Latest games");
    game.click_on("won   ").wait_for("paused").click_on("Esc back").wait_for("Latest games");
}

#[test]
fn the_form_refuses_a_value_with_its_range_and_starts_a_good_one() {
    let [korean, english] =
        [["크기", "쓸 수 없는 값", "시드", "시작"], ["Size", "cannot be", "Seed", "Start"]];
    for (lang, [size, refusal, seed, start]) in LANGS.into_iter().zip([korean, english]) {
        let home = Home::new();
        let mut game = home.play(&["--lang", lang]);
        let retype = |text: &str| format!("{}{text}\r", "\x7f".repeat(9));
        game.send("mn").click_on(&format!(" {size}  ")).send(retype("999")).click_on(start);
        let rows = game.wait_for(refusal).rows();
        let range = &rows[rows.iter().position(|row| row.contains(refusal)).unwrap() + 1];
        assert!(range.contains(|letter: char| letter.is_ascii_digit()), "{rows:#?}");
        game.send("\r").send(retype("6x4")).click_on(&format!(" {seed}  ")).send("77\r");
        game.click_on(start).wait_for(&format!("{} 77", seed.to_lowercase()));
    }
}

#[test]
fn an_ending_shows_the_best_and_its_offers_can_be_clicked() {
    let home = Home::new();
    win(&home, &[]);
    // Only the original slide15 ends with its win.
    let stay: &[&str] = if NAME == "slide15" { &["--stay"] } else { &[] };
    let mut game = home.play(&[script().tiny, stay].concat());
    game.send(script().win)
        .wait("the best time", |game| game.shows("(best ") || game.shows("(was "));
    game.click_on("e replay").wait_for("paused").send(ESC);
    game.click_on("m menu").wait_for(IN_MENU[1]).send(ESC);
    game.click_on("b again").wait_for("practice: same board").send(script().win);
    game.click_on("n next").wait("a new game", |game| game.row(23).starts_with("seed"));
    assert_eq!(game.send("q").exit_status(), 0);
    assert_eq!(column(&home, "practice"), json!([true, false, false]));
}

#[test]
fn f2_deals_and_f3_starts_again() {
    let home = Home::new();
    let mut game = begun(&home);
    assert_eq!(picture(game.send("\x1bOR").wait_for("same board").settle()).0, picture_after("").0);
    game.send("\x1bOQ").wait("a new game", |game| game.row(23).starts_with("seed"));
}
