//! Whole games, by keyboard and by mouse.

use crate::common::keys::{DOWN, ENTER, ESC, RIGHT};
use crate::common::mouse::{
    CTRL_LEFT_BUTTON, LEFT_BUTTON, MIDDLE_BUTTON, RIGHT_BUTTON, click, press, release,
};
use crate::common::{Home, Pty, assert_contains, assert_lacks};
use crate::review;

const BOARD: &str = "...*./...../...../*....";

/// The number of screen columns that one tile takes.
const TILE_WIDTH: usize = 3;

/// The column and the row of the cursor, once the game has drawn everything.
fn settled_cursor(game: &mut Pty) -> (usize, usize) {
    let (x, y) = game.settle().cursor().unwrap();
    (usize::from(x), usize::from(y))
}

/// Indents a row by the margin that centres a narrow field in 80 columns.
fn centred(row: &str) -> String {
    " ".repeat(24) + row
}

#[test]
fn the_first_screen_in_both_languages() {
    let cases = [
        (
            "en",
            "+ Mines 10 --- :) ---- Time 0 +",
            "Arrows move   Space open   f flag   t tip   o odds",
        ),
        (
            "ko",
            "+ 지뢰 10 ---- :) ---- 시간 0 +",
            "방향키 이동   Space 열기   f 깃발   t 힌트   o 확률",
        ),
    ];
    for (lang, top_border, keys) in cases {
        let mut rows = vec![centred(top_border)];
        for _ in 0..9 {
            rows.push(centred("|  .  .  .  .  .  .  .  .  .  |"));
        }
        rows.push(centred("+ 9x9 ------------------------+"));
        rows.push(String::new());
        let keys_margin = (80 - grid_core::width(keys)) / 2;
        rows.push(" ".repeat(keys_margin) + keys);

        let home = Home::new();
        home.play(&["--lang", lang]).wait_for_rows(4, &rows).wait_for_cursor(27, 5);
    }
}

/// The text of row `y`, without the border of the box that it is in.
fn text_in_box(game: &Pty, y: usize) -> String {
    game.row(y).trim_matches([' ', '+', '-', '|']).to_owned()
}

#[test]
fn a_seeded_game_is_won_by_keyboard_in_both_languages() {
    let field = Home::new().run(&["generate", "--seed", "1", "--start", "0,0"]).stdout;
    let cases = [
        ("en", "Victory!", "You found all the mines.  Victory!"),
        ("ko", "승리!", "지뢰를 다찾았습니다.  승리!"),
    ];
    for (lang, title, message) in cases {
        let home = Home::new();
        let mut game = home.play(&["--seed", "1", "--lang", lang]);
        // The cursor visits every tile, row by row, and opens those that are not mines.
        for row in field.split_whitespace() {
            let mut keys = String::new();
            for tile in row.chars() {
                if tile != '*' {
                    keys += ENTER;
                }
                keys += "l";
            }
            game.send(keys).send("aaaaaaaaa").send(DOWN);
        }
        game.wait_for(message).wait_for("%)");
        assert_eq!(text_in_box(&game, 16), title);
        assert_eq!(text_in_box(&game, 17), message);
        assert_eq!(game.rows()[5..14].concat().matches('*').count(), 10);

        assert_eq!(game.send(ESC).exit_status(), 0);
        game.assert_restored();
        assert_eq!(home.latest_game()["result"], "won");
    }
}

#[test]
fn a_game_is_won_by_mouse_with_flags_and_chords() {
    let home = Home::new();
    let mut game = home.play(&["--board", BOARD]);
    // The cursor starts on the top left tile.
    let (x, y) = settled_cursor(&mut game);

    game.send(press(LEFT_BUTTON, x, y)).settle();
    assert!(game.row(y).contains("    .  .  .  ."), "a press alone only holds the tile down");
    game.send(click(RIGHT_BUTTON, x, y)).send(release(LEFT_BUTTON, x, y)).settle();
    assert!(game.row(y).contains(".  .  .  .  ."), "both buttons do not open a covered tile");

    let mine_x = x + 3 * TILE_WIDTH;
    game.send(click(LEFT_BUTTON, x, y));
    game.send(click(RIGHT_BUTTON, mine_x, y));
    game.wait_for("1  F  .").wait_for("Mines 1");
    game.send(click(MIDDLE_BUTTON, mine_x, y + 1));
    game.wait_for("You found all the mines.  Victory!");
}

#[test]
fn without_colour_the_smallest_tiles_point_at_the_blast_as_they_do_in_a_tip() {
    let home = Home::new();
    let mut game = home.play_with_env(&[("NO_COLOR", "1")], &["--board", BOARD, "--tiles", "tiny"]);
    game.send(" ").send(RIGHT.repeat(3)).send(" ").wait_for("1 >*o ");
}

#[test]
fn without_colour_a_loss_shows_the_mines_the_blast_and_the_wrong_flags() {
    let home = Home::new();
    let mut game = home.play_with_env(&[("NO_COLOR", "1")], &["--board", BOARD]);
    game.send(" ").send(RIGHT.repeat(4)).send("fh ").wait_for("Another tile, marked o, was safe");
    let rows = [
        "|              1 >*<Xo        |",
        "|              1  1  1        |",
        "|        1  1                 |",
        "|        *  1                 |",
    ];
    game.wait_for_rows(7, &rows.map(centred));
    game.send("u").wait_for("1  .  F");
}

/// A mouse report in the X10 format of terminals without SGR reports. Cells are counted from 0.
fn x10_report(button: u8, x: usize, y: usize) -> [u8; 6] {
    [0x1b, b'[', b'M', 32 + button, 33 + x as u8, 33 + y as u8]
}

#[test]
fn neither_a_ctrl_click_nor_an_old_terminals_right_click_opens_a_mine() {
    /// In the X10 format, a release has this code whichever button it was.
    const ANY_RELEASE: u8 = 3;

    let home = Home::new();
    let mut game = home.play(&["--board", ".......*/.o*...../......../*....*../......../.*.....*"]);
    // The cursor starts on tile 1,1, and tile 0,3 is a mine.
    let (cursor_x, cursor_y) = settled_cursor(&mut game);
    let (x, y) = (cursor_x - TILE_WIDTH, cursor_y + 2);

    game.send(click(CTRL_LEFT_BUTTON, x, y)).wait_for("Mines 5");
    game.send(x10_report(RIGHT_BUTTON, x, y)).send(x10_report(ANY_RELEASE, x, y));
    game.wait_for("Mines 6").settle();
    assert!(game.shows(":)"));
    assert!(!game.shows("Boom!"));
}

#[test]
fn a_long_search_shows_that_it_works_and_does_not_hold_up_quitting() {
    let home = Home::new();
    let mut game = home.play(&["--size", "255", "--mines", "64000", "--no-guess"]);
    game.send(" ").wait_for("Thinking").quit();
    assert_lacks(&game.output_text(), "Found no");
}

#[test]
fn dailies_have_their_own_records_and_the_free_opening_is_a_click() {
    let home = Home::new();
    home.play(&["--daily"]).send("t".repeat(200)).wait_for("Victory!").quit();
    let summary = home.latest_game();
    assert_eq!(summary["kind"], "9x9/10 daily");
    let moves = summary["moves"].as_u64().unwrap();
    let figures = review(&home, home.saved_games()[0].to_str().unwrap());
    assert_eq!(figures["clicks"], moves + 1);
    assert!(summary["efficiency"].as_f64() <= Some(1.0));
}

#[test]
fn a_loss_is_named_in_the_records_and_becomes_an_exercise() {
    let home = Home::new();
    home.play(&["--board", "o.../*..*"]).send("d dds ").wait_for("Boom!").quit();
    let page = home.run(&["stats"]).stdout;
    assert_contains(&page, "Costliest pattern: 1-1 (missed in 1 of 1 lost game)");

    // Another player has no mistakes of their own, but can practise on the file.
    let lost_game = home.saved_games().remove(0);
    let other_home = Home::new();
    other_home.play(&["learn", "mistakes"]).wait_for("There is no mistake");
    for _ in 0..2 {
        let mut lesson = other_home.play(&["learn", "mistakes", lost_game.to_str().unwrap()]);
        lesson.wait_for("You guessed at").send("gg ").wait_for("Space next").quit();
    }
    let progress_path = other_home.data_dir().join("lessons/progress.txt");
    let progress = std::fs::read_to_string(progress_path).unwrap();
    assert_eq!(progress.matches("\nmistakes ").count(), 2);

    home.play(&["learn", "mistakes"]).wait_for("You guessed at");
}

#[test]
fn the_counter_goes_below_zero() {
    Home::new().play(&["--board", BOARD]).send("fdfdf").wait_for("Mines -1");
}

#[test]
fn a_burst_of_tips_wins_a_no_guess_expert_game_as_practice() {
    let home = Home::new();
    let mut game = home.play(&["--level", "expert", "--no-guess"]);
    game.send("t".repeat(1000)).wait_for("Victory!").wait_for("0 guesses").quit();
    assert_eq!(home.latest_game()["practice"], true);
}

#[test]
fn the_daily_board_starts_open_and_is_no_guess() {
    let home = Home::new();
    let mut game = home.play(&["--daily", "--level", "intermediate"]);
    game.wait_for("16x16 no-guess").wait_for("Time 0");
    let covered_tiles = game.rows()[1..17].concat().matches('.').count();
    assert!(covered_tiles <= 256 - 9);
}

#[test]
fn the_odds_can_be_read_without_colour() {
    let home = Home::new();
    let mut game = home.play_with_env(&[("NO_COLOR", "1")], &["--board", "o..*/...."]);
    game.send("oddd").wait_for("1 50%").wait_for("Selected tile: 50.0% chance of a mine");
    game.send("t").wait_for("A coin toss: the tile marked > is 50/50.");
}

#[test]
fn autoplay_can_be_watched_and_saves_nothing() {
    let home = Home::new();
    let mut game = home.play(&["autoplay", "--size", "5", "--mines", "2", "--seed", "3"]);
    game.wait_for("3BV").quit();
    assert!(home.saved_games().is_empty());
}
