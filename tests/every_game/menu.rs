//! Everything can be reached from the board, by keys and by mouse, in both languages.

use serde_json::json;

use super::{
    NAME, assert_clock_stops, field_of_each_game, fixture, save_unfinished_game, snapshot,
    snapshot_after, start_and_move, start_fixed_board, wait_for_snapshot, win_tiny_game,
};
use crate::common::keys::{BACKSPACE, DOWN, END, ENTER, ESC, F2, F3};
use crate::common::{Home, Pty};

/// The texts of the menu in one language.
struct MenuText {
    lang: &'static str,
    /// The label in the footer that opens the menu.
    open: &'static str,
    /// The label that closes a page.
    back: &'static str,
    /// A text that only the menu itself shows.
    prompt: &'static str,
    /// The last row of the menu.
    quit: &'static str,
    pages: [MenuPage; 5],
}

/// A page that the menu opens.
struct MenuPage {
    key: &'static str,
    /// The page's row in the menu.
    label: &'static str,
    /// A text that only this page shows.
    content: &'static str,
}

const KOREAN: MenuText = MenuText {
    lang: "ko",
    open: "m 메뉴",
    back: "Esc 뒤로",
    prompt: "줄 앞의 키",
    quit: "q  종료",
    pages: [
        MenuPage { key: "c", label: "이어 하기", content: "Enter 이어 하기" },
        MenuPage { key: "n", label: "맞춤 게임", content: "지정한 판" },
        MenuPage { key: "r", label: "기록", content: "최근 게임" },
        MenuPage { key: "o", label: "설정", content: "키 바꾸기" },
        MenuPage { key: "?", label: "도움말", content: "Ctrl-L" },
    ],
};

const ENGLISH: MenuText = MenuText {
    lang: "en",
    open: "m menu",
    back: "Esc back",
    prompt: "press a row's own key",
    quit: "q  Quit",
    pages: [
        MenuPage { key: "c", label: "Continue", content: "Enter go on" },
        MenuPage { key: "n", label: "Custom game", content: "Save the game" },
        MenuPage { key: "r", label: "Records", content: "Latest games" },
        MenuPage { key: "o", label: "Settings", content: "Bell" },
        MenuPage { key: "?", label: "Help", content: "Ctrl-L" },
    ],
};

#[derive(Clone, Copy)]
enum Device {
    Keyboard,
    Mouse,
}

impl Device {
    /// Chooses something on the screen, either by typing `keys` or by clicking on `label`.
    #[track_caller]
    fn choose(self, game: &mut Pty, keys: &str, label: &str) {
        match self {
            Self::Keyboard => game.send(keys),
            Self::Mouse => game.click_on(label),
        };
    }
}

/// Asserts that the screen has no English word of four letters or more, except for the names of
/// keys and the few other words that stay in English on a Korean screen.
#[track_caller]
fn assert_no_english(game: &Pty) {
    const ALLOWED: &str = "Esc Enter Space Tab Ctrl Home End PgUp PgDn Backspace Language \
        English slide mines couple";
    let text = game.rows().join(" ");
    for word in text.split(|ch: char| !ch.is_ascii_alphabetic()) {
        assert!(word.len() <= 3 || ALLOWED.contains(word), "{word:?} in {:#?}", game.rows());
    }
}

/// Opens and closes each page of the menu, goes back to the board, and quits from the menu.
fn visit_every_page(text: &MenuText, device: Device) {
    let home = Home::new();
    let mut game = start_fixed_board(&home, &["--lang", text.lang]);
    game.send(fixture().first_move).settle();
    let before = snapshot(&game);

    device.choose(&mut game, "m", text.open);
    for page in &text.pages {
        game.wait_for(text.prompt);
        device.choose(&mut game, page.key, &format!("{}  {}", page.key, page.label));
        game.wait_for(page.content);
        if text.lang == "ko" {
            assert_no_english(&game);
        }
        device.choose(&mut game, ESC, text.back);
    }
    game.wait_for(text.prompt);
    device.choose(&mut game, ESC, text.back);
    wait_for_snapshot(&mut game, &before);

    device.choose(&mut game, "m", text.open);
    game.wait_for(text.prompt);
    device.choose(&mut game, &format!("{END}{ENTER}"), text.quit);
    assert_eq!(game.exit_status(), 0);
    game.assert_restored();
}

#[test]
fn each_page_opens_and_closes_by_keys_and_by_mouse() {
    for text in [KOREAN, ENGLISH] {
        visit_every_page(&text, Device::Keyboard);
        visit_every_page(&text, Device::Mouse);
    }
}

#[test]
fn a_bare_start_mentions_unfinished_games_and_continue_opens_them() {
    let home = Home::new();
    assert!(!home.play(&[]).settle().shows("continue"));
    save_unfinished_game(&home);

    let mut game = home.play(&[]);
    game.click_on("1 unfinished game to continue").click_on("Continue");
    game.wait_for("Enter go on").send(ENTER);
    wait_for_snapshot(&mut game, &snapshot_after(fixture().first_move));
    game.send(fixture().second_move).quit();
    assert_eq!(field_of_each_game(&home, "moves"), json!([2]));
}

#[test]
fn the_clock_stands_still_under_the_menu() {
    assert_clock_stops(|home, break_time| {
        let mut game = start_and_move(home);
        game.send("m").wait_for(ENGLISH.prompt);
        std::thread::sleep(break_time);
        game.send("m").send(fixture().second_move).quit();
    });
}

#[test]
fn records_replay_a_game_and_esc_comes_back() {
    let home = Home::new();
    for _ in 0..3 {
        win_tiny_game(&home, &[]);
    }
    let mut game = home.play(&[]);
    game.send("mr").wait_for("3 played, 3 won").wait_for("Times of the last 3 wins");
    game.send(DOWN).send(ENTER).wait_for("paused");
    game.send(ESC).wait_for("Latest games");
    game.click_on("won   ").wait_for("paused");
    game.click_on("Esc back").wait_for("Latest games");
}

/// The keys that erase a field of a form, type `text` and confirm it.
fn retype(text: &str) -> String {
    format!("{}{text}{ENTER}", BACKSPACE.repeat(9))
}

#[test]
fn the_form_refuses_a_value_with_its_range_and_starts_a_good_one() {
    let cases = [
        ("ko", "크기", "쓸 수 없는 값", "판 번호", "시작"),
        ("en", "Size", "cannot be", "Seed", "Start"),
    ];
    for (lang, size, refusal, seed, start) in cases {
        let home = Home::new();
        let mut game = home.play(&["--lang", lang]);
        game.send("mn").click_on(&format!(" {size}  ")).send(retype("999"));
        game.click_on(start).wait_for(refusal);
        let rows = game.rows();
        let refusal_row = rows.iter().position(|row| row.contains(refusal)).unwrap();
        let allowed_range = &rows[refusal_row + 1];
        assert!(allowed_range.contains(|ch: char| ch.is_ascii_digit()), "{rows:#?}");

        game.send(ENTER).send(retype("6x4"));
        game.click_on(&format!(" {seed}  ")).send(format!("77{ENTER}"));
        game.click_on(start).wait_for(&format!("{} 77", seed.to_lowercase()));
    }
}

/// Waits for a freshly dealt game, whose footer starts with its seed.
#[track_caller]
fn wait_for_new_deal(game: &mut Pty) {
    game.wait_until("a new game", |game| game.footer().starts_with("seed"));
}

#[test]
fn an_ending_shows_the_best_and_its_offers_can_be_clicked() {
    let home = Home::new();
    win_tiny_game(&home, &[]);
    let mut flags = fixture().tiny_board.to_vec();
    // Without this flag, slide15 exits as soon as it is won.
    if NAME == "slide15" {
        flags.push("--stay");
    }
    let mut game = home.play(&flags);
    game.send(fixture().winning_keys);
    game.wait_until("the best time", |game| game.shows("(best ") || game.shows("(was "));

    game.click_on("e rewatch").wait_for("paused").send(ESC);
    // mines has large buttons for the menu and the next game, which leave the footer room for the seed.
    let (menu, next) =
        if NAME == "mines" { ("m Menu", "n Play again") } else { ("m menu", "n play again") };
    game.click_on(menu).wait_for(ENGLISH.prompt).send(ESC);
    game.click_on("b same board").wait_for("practice: same board").send(fixture().winning_keys);
    game.click_on(next);
    wait_for_new_deal(&mut game);
    game.quit();
    assert_eq!(field_of_each_game(&home, "practice"), json!([true, false, false]));
}

#[test]
fn an_ending_still_shows_the_seed() {
    for lang in ["en", "ko"] {
        let home = Home::new();
        let mut flags = [fixture().tiny_board, &["--lang", lang, "--seed", "4000000000"]].concat();
        if NAME == "slide15" {
            flags.push("--stay");
        }
        let mut game = home.play(&flags);
        game.send(fixture().winning_keys);
        game.wait_until("the ending", |game| game.shows("rewatch") || game.shows("다시 보기"));
        assert!(game.shows(" 4000000000"), "{:#?}", game.rows());
    }
}

#[test]
fn f2_deals_and_f3_starts_again() {
    let home = Home::new();
    let mut game = start_and_move(&home);
    game.send(F3).wait_for("same board").settle();
    assert_eq!(snapshot(&game).rows, snapshot_after("").rows);
    game.send(F2);
    wait_for_new_deal(&mut game);
}
