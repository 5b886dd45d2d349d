//! Whole games, by keyboard and by mouse.

use crate::common::{DOWN, ESC, Home, Pty, RIGHT, click};

const BOARD: &str = "...*./...../...../*....";

/// The cell of a tile's glyph, on a field with three columns to the tile.
fn cell(origin: (u16, u16), x: usize, y: usize) -> (usize, usize) {
    (usize::from(origin.0) + 3 * x, usize::from(origin.1) + y)
}

fn press(game: &mut Pty, button: u8, (x, y): (usize, usize)) {
    game.send(click(button, x, y));
}

/// The rows of the field that `--seed 1` lays when it is begun at the top left.
fn seeded_rows(home: &Home) -> Vec<String> {
    let output = home.run(&["generate", "--seed", "1", "--start", "0,0"]);
    output.stdout.split_whitespace().map(str::to_owned).collect()
}

#[test]
fn the_first_screen_in_both_languages() {
    let screens = [
        ("en", "+ Mines 10 --- :) ---- Time 0 +", "Space open   f flag   t tip   o odds"),
        ("ko", "+ 지뢰 10 ---- :) ---- 시간 0 +", "Space 열기   f 깃발   t 힌트   o 확률"),
    ];
    for (lang, top, keys) in screens {
        let home = Home::new();
        let mut game = home.play(&["--lang", lang]);
        let mut rows = vec![format!("{:24}{top}", "")];
        rows.extend(vec![format!("{:24}|  .  .  .  .  .  .  .  .  .  |", ""); 9]);
        rows.extend([
            format!("{:24}+ 9x9 ------------------------+", ""),
            String::new(),
            format!("{:1$}{keys}", "", (80 - grid_core::width(keys)) / 2),
        ]);
        game.wait_for_rows(4, &rows).wait_for_cursor(27, 5);
    }
}

#[test]
fn a_seeded_game_is_won_by_keyboard_in_both_languages() {
    let words = [
        ("en", "Victory!", "You found all the mines.  Victory!"),
        ("ko", "승리!", "지뢰를 다찾았습니다.  승리!"),
    ];
    for (lang, title, message) in words {
        let home = Home::new();
        let mut game = home.play(&["--seed", "1", "--lang", lang]);
        for row in seeded_rows(&home) {
            let keys: String =
                row.chars().map(|tile| if tile == '*' { "l" } else { "\rl" }).collect();
            game.send(keys).send("aaaaaaaaa").send(DOWN);
        }
        game.wait_for(message).wait_for("3BV");
        let words = |y| game.row(y).trim_matches([' ', '+', '-', '|']).to_owned();
        assert_eq!([words(16), words(17)], [title, message]);
        assert_eq!(game.rows()[5..14].concat().matches('*').count(), 10);
        assert_eq!(game.send(ESC).exit_status(), 0);
        game.assert_restored();
        assert_eq!(home.stats()["games"][0]["result"], "won");
    }
}

#[test]
fn a_game_is_won_by_mouse_with_flags_and_chords() {
    let home = Home::new();
    let mut game = home.play(&["--board", BOARD]);
    let origin = game.settle().cursor().unwrap();
    let (x, y) = cell(origin, 0, 0);
    game.send(format!("\x1b[<0;{};{}M", x + 1, y + 1)).settle();
    assert!(game.row(y).contains("    .  .  .  ."), "a press alone only holds the tile down");
    game.send(click(2, x, y)).send(format!("\x1b[<0;{};{}m", x + 1, y + 1)).settle();
    assert!(game.row(y).contains(".  .  .  .  ."), "nor do both buttons on a covered tile");
    press(&mut game, 0, (x, y));
    press(&mut game, 2, cell(origin, 3, 0));
    game.wait_for("1  F  .").wait_for("Mines 1");
    press(&mut game, 1, cell(origin, 3, 1));
    game.wait_for("You found all the mines.  Victory!");
}

#[test]
fn without_colour_a_loss_shows_the_mines_the_blast_and_the_wrong_flags() {
    let home = Home::new();
    let mut game = home.play_with(&[("NO_COLOR", "1")], &["--board", BOARD]);
    game.send(" ").send(RIGHT.repeat(4)).send("fh ").wait_for("A safe tile was there");
    let rows = [
        "|              1 >*< X        |",
        "|              1  1  1        |",
        "|        1  1                 |",
        "|        *  1                 |",
    ];
    game.wait_for_rows(7, &rows.map(|row| format!("{:24}{row}", "")));
    game.send("u").wait_for("1  .  F");
}

#[test]
fn neither_a_ctrl_click_nor_an_old_terminals_right_click_opens_a_mine() {
    let home = Home::new();
    let mut game = home.play(&["--board", ".......*/.o*...../......../*....*../......../.*.....*"]);
    let (x, y) = cell(game.settle().cursor().unwrap(), 0, 2);
    game.send(click(16, x - 3, y)).wait_for("Mines 5");
    // Without SGR reports, a release does not name its button.
    let report = |code: u8| [0x1b, b'[', b'M', 32 + code, (30 + x) as u8, (33 + y) as u8];
    game.send(report(2)).send(report(3)).wait_for("Mines 6").settle();
    assert!(game.shows(":)") && !game.shows("Boom!"));
}

#[test]
fn a_long_search_shows_that_it_works_and_does_not_hold_up_quitting() {
    let home = Home::new();
    let mut game = home.play(&["--size", "255", "--mines", "64000", "--no-guess"]);
    assert_eq!(game.send(" ").wait_for("Thinking").send("q").exit_status(), 0);
    assert!(!String::from_utf8_lossy(&game.output).contains("Found no"));
}

#[test]
fn dailies_have_their_own_records_and_the_free_opening_is_a_click() {
    let home = Home::new();
    let mut game = home.play(&["--daily"]);
    game.send("t".repeat(200)).wait_for("Victory!").send("q").exit_status();
    let (saved, file) = (home.stats()["games"][0].clone(), home.saved_games()[0].clone());
    let review = home.run(&["review", file.to_str().unwrap(), "--json"]).json();
    assert_eq!(saved["kind"], "9x9/10 daily");
    assert_eq!(review["clicks"].as_u64(), saved["moves"].as_u64().map(|moves| moves + 1));
    assert!(saved["efficiency"].as_f64() <= Some(1.0));
}

#[test]
fn a_loss_is_named_in_the_records_and_becomes_an_exercise() {
    let home = Home::new();
    home.play(&["--board", "o.../*..*"]).send("d dds ").wait_for("Boom!").send("q").exit_status();
    assert!(
        home.run(&["stats"]).stdout.contains("Costliest pattern: 1-1 (missed in 1 of 1 lost game)")
    );
    let (file, other) = (home.saved_games()[0].to_str().unwrap().to_owned(), Home::new());
    other.play(&["learn", "mistakes"]).wait_for("There is no mistake");
    for _ in 0..2 {
        let mut lesson = other.play(&["learn", "mistakes", &file]);
        lesson
            .wait_for("You guessed here")
            .send("gg ")
            .wait_for("Space next")
            .send("q")
            .exit_status();
    }
    assert_eq!(
        std::fs::read_to_string(other.data().join("lessons/progress.txt"))
            .unwrap()
            .matches("\nmistakes ")
            .count(),
        2
    );
    home.play(&["learn", "mistakes"]).wait_for("You guessed here");
}

#[test]
fn the_counter_goes_below_zero() {
    Home::new().play(&["--board", BOARD]).send("fdfdf").wait_for("Mines -1");
}

#[test]
fn a_burst_of_tips_wins_a_no_guess_expert_game_as_practice() {
    let home = Home::new();
    let mut game = home.play(&["--level", "expert", "--no-guess"]);
    game.send("t".repeat(1000)).wait_for("Victory!").wait_for("guesses 0");
    assert_eq!(game.send("q").exit_status(), 0);
    assert_eq!(home.stats()["games"][0]["practice"], true);
}

#[test]
fn the_daily_board_starts_open_and_is_no_guess() {
    let home = Home::new();
    let mut game = home.play(&["--daily", "--level", "intermediate"]);
    game.wait_for("16x16 no-guess").wait_for("Time 0");
    assert!(game.rows()[1..17].concat().matches('.').count() <= 256 - 9);
}

#[test]
fn the_odds_can_be_read_without_colour() {
    let home = Home::new();
    let mut game = home.play_with(&[("NO_COLOR", "1")], &["--board", "o..*/...."]);
    game.send("oddd").wait_for("1  50").wait_for("3,0: 50.0% chance of a mine");
    game.send("t").wait_for("A coin toss: it is 50/50.");
}

#[test]
fn autoplay_can_be_watched_and_saves_nothing() {
    let home = Home::new();
    let mut game = home.play(&["autoplay", "--size", "5", "--mines", "2", "--seed", "3"]);
    assert_eq!(game.wait_for("3BV").send("q").exit_status(), 0);
    assert!(home.saved_games().is_empty());
}
