//! With no flags but the seed and the language, the game is the same as its original.

use crate::common::Home;
use crate::common::keys::{DOWN, ENTER, ESC, LEFT, RIGHT, UP};
use crate::common::mouse::{LEFT_BUTTON, click};

/// What `--seed 1` deals, in every release.
const DEAL: [[usize; 4]; 4] = [[8, 2, 5, 6], [7, 3, 4, 1], [3, 8, 4, 2], [5, 1, 6, 7]];

/// A row of four cards that lie face down.
const HIDDEN: &str = "  ?    ?    ?    ?";

/// The byte that rings the terminal's bell.
const BELL: u8 = 7;

/// The texts of the original screen in one language.
struct ScreenText {
    lang: &'static str,
    title: &'static str,
    keys: &'static str,
    attempts: &'static str,
    cards_left: &'static str,
    congratulation: &'static str,
}

impl ScreenText {
    /// The rows above the footer, for four rows of cards and the two counters beside them.
    fn screen(&self, cards: &[impl AsRef<str>; 4], attempts: u32, cards_left: u32) -> Vec<String> {
        let mut rows = vec![String::new(); 23];
        for (index, row_of_cards) in cards.iter().enumerate() {
            rows[3 * index + 2] = row_of_cards.as_ref().to_owned();
        }
        let side_lines = [
            self.title.to_owned(),
            self.keys.to_owned(),
            format!("{} : {attempts}", self.attempts),
            format!("{} : {cards_left}", self.cards_left),
        ];
        for (index, line) in side_lines.iter().enumerate() {
            let y = 2 * index + 2;
            rows[y] = format!("{:30}{line}", rows[y]);
        }
        rows
    }
}

/// A row of [`DEAL`] as it is drawn when all its cards are face up.
fn face_up_row(numbers: [usize; 4]) -> String {
    let cards = numbers.map(|number| format!(" [{number}] "));
    cards.concat().trim_end().to_owned()
}

/// The keys that flip both cards with this number, wherever the cursor is.
fn keys_to_match(number: usize) -> String {
    let to_top_left = UP.repeat(3) + &LEFT.repeat(3);
    let mut keys = String::new();
    for (y, row) in DEAL.iter().enumerate() {
        for (x, &card) in row.iter().enumerate() {
            if card == number {
                keys += &format!("{to_top_left}{}{} ", RIGHT.repeat(x), DOWN.repeat(y));
            }
        }
    }
    keys
}

/// Wins the deal of seed 1 with one miss, and compares the whole screen at each stage.
fn play_to_the_win(text: &ScreenText) {
    let all_face_up = DEAL.map(face_up_row);
    let all_hidden = [HIDDEN; 4];
    let home = Home::new();
    let mut game = home.play(&["--seed", "1", "--lang", text.lang]);

    // The preview shows every card, and then hides them.
    game.wait_until_drawn(0, &text.screen(&all_face_up, 0, 16));
    game.wait_for_rows(0, &text.screen(&all_hidden, 0, 16)).wait_for_cursor(2, 2);

    // The cursor stops at the edges, and a second Space on the same card does nothing.
    game.send(format!("{UP}{LEFT}  {RIGHT}")).wait_for_cursor(7, 2);
    let one_flipped = ["  8    ?    ?    ?", HIDDEN, HIDDEN, HIDDEN];
    game.wait_for_rows(0, &text.screen(&one_flipped, 0, 16));

    game.send(" ");
    let missed = ["  8    2    ?    ?", HIDDEN, HIDDEN, HIDDEN];
    game.wait_until_drawn(0, &text.screen(&missed, 1, 16));

    game.send(keys_to_match(2));
    let one_pair_found = ["  ?   [2]   ?    ?", HIDDEN, "  ?    ?    ?   [2]", HIDDEN];
    game.wait_for_rows(0, &text.screen(&one_pair_found, 2, 14));

    // The win is shown for a moment, and then the next game starts.
    game.send([1, 3, 4, 5, 6, 7, 8].map(keys_to_match).concat());
    game.wait_until_drawn(0, &text.screen(&all_face_up, 9, 0)[..12]);
    game.wait_until_drawn(22, &[" ".repeat(26) + text.congratulation]);
    game.wait_for_rows(0, &text.screen(&all_hidden, 0, 16)[..12]).wait_for_cursor(2, 2);
    assert_eq!(game.row(22), "");
    let bells = game.output.iter().filter(|&&byte| byte == BELL).count();
    assert_eq!(bells, 8);

    assert_eq!(game.send(ESC).exit_status(), 0);
    let summary = home.latest_game();
    assert_eq!(summary["result"], "won");
    assert_eq!(summary["moves"], 9);
    assert_eq!(summary["lapses"], 1);
}

#[test]
fn plays_to_the_win_in_korean() {
    play_to_the_win(&ScreenText {
        lang: "ko",
        title: "짝 맞추기 게임 Ver 1.0",
        keys: "커서키:이동. 공백:뒤집기. Esc:종료",
        attempts: "총 시도 회수",
        cards_left: "아직 못 찾은 것",
        congratulation: "축하합니다. 다시 시작합니다.",
    });
}

#[test]
fn plays_to_the_win_in_english() {
    play_to_the_win(&ScreenText {
        lang: "en",
        title: "Matching Pairs Ver 1.0",
        keys: "Arrows:move. Space:flip. Esc:quit",
        attempts: "Attempts",
        cards_left: "Cards left",
        congratulation: "Congratulations. Starting again.",
    });
}

#[test]
fn esc_works_during_a_pause() {
    let home = Home::new();
    assert_eq!(home.play(&["--preview", "600"]).send(ESC).exit_status(), 0);
    let mut game = home.play(&["--seed", "1", "--preview", "0", "--pause", "600"]);
    game.send(" d ").wait_for("  8    2");
    assert_eq!(game.send(ESC).exit_status(), 0);
}

#[test]
fn enter_and_clicks_flip() {
    let home = Home::new();
    let mut game = home.play(&["--seed", "1", "--preview", "0"]);
    game.send(ENTER).wait_for("  8    ?");
    game.send(click(LEFT_BUTTON, 7, 8)).wait_for("  ?   [8]").wait_for_cursor(7, 8);
}
