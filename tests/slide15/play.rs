//! Whole games, lessons and saved games.

use serde_json::json;

use crate::BINARY;
use crate::common::keys::{DOWN, END, LEFT, RIGHT, UP};
use crate::common::mouse::{self, LEFT_BUTTON, RIGHT_BUTTON, click};
use crate::common::{Home, Pty, assert_contains};
use crate::solution::expand_moves;

/// A board that the keys `dsd` solve.
const NEARLY_SOLVED: &str = "1 2 3/0 4 6/7 5 8";

/// The board that `--seed 1` deals, as it is drawn.
const SEED_1: [&str; 5] = [
    "8       10      15      17      7",
    "6       24      11      21      19",
    "14      1       5       13      22",
    "2       9       23      12      4",
    "16      3       18      20      *",
];

/// The column and the row at which `text` first appears, on a screen that has only ASCII.
#[track_caller]
fn position_of(game: &Pty, text: &str) -> (u16, u16) {
    for (y, row) in game.rows().iter().enumerate() {
        if let Some(x) = row.find(text) {
            return (x as u16, y as u16);
        }
    }
    panic!("{text:?} is not on the screen");
}

#[test]
fn the_original_screen_stays_after_quitting() {
    let cases = [
        ("ko", "w : 위 s : 아래 a : 왼쪽 d : 오른쪽 q : 종료 : ", 47, "게임을 종료합니다"),
        ("en", "w : up s : down a : left d : right q : quit : ", 46, "Exiting the game"),
    ];
    for (lang, prompt, cursor_x, exit_message) in cases {
        let home = Home::new();
        let mut game = home.play(&["--seed", "1", "--lang", lang]);
        game.wait_for_rows(0, &SEED_1);
        game.wait_for_rows(5, &[prompt, ""]).wait_for_cursor(cursor_x, 5);
        assert_eq!(game.send("sdxQ").exit_status(), 0);
        game.wait_for_rows(0, &SEED_1);
        game.wait_for_rows(5, &[prompt, exit_message, ""]);
        game.assert_restored();
    }
}

#[test]
fn seeds_deal_what_the_first_release_dealt_at_every_size() {
    for line in include_str!("deals.txt").lines() {
        let (size, board) = line.split_once(' ').unwrap();
        let output = Home::new().run(&["generate", "--size", size, "--seed", "7"]);
        assert_eq!(output.stdout.trim(), board);
    }
}

#[test]
fn a_win_ends_the_program_with_a_comparison() {
    let korean = [
        "숫자를 모두 맞췄습니다.",
        "게임을 종료합니다",
        "나:        이동 5회, 밀기 5회, ",
        "자동 풀이: 이동 3회, 밀기 3회 (최단)",
    ];
    let english = [
        "All the numbers are in order.",
        "Exiting the game",
        "You:    5 moves, 5 slides, ",
        "Solver: 3 moves, 3 slides (the fewest moves)",
    ];
    for (lang, lines) in [("ko", korean), ("en", english)] {
        let [win_message, exit_message, player_score, solver_score] = lines;
        let home = Home::new();
        let mut game = home.play(&["--board", NEARLY_SOLVED, "--lang", lang]);
        assert_eq!(game.send(format!("wS{RIGHT}{DOWN}d")).exit_status(), 0);
        game.wait_for_rows(0, &["1       2       3", "4       5       6", "7       8       *"]);
        game.wait_for_rows(3, &[win_message, "", exit_message]);
        game.wait_for(player_score).wait_for_rows(7, &[solver_score]);
        game.assert_restored();
    }
}

/// The arrow key for a letter of a solution.
fn arrow_key(direction: char) -> &'static str {
    match direction {
        'U' => UP,
        'D' => DOWN,
        'L' => LEFT,
        'R' => RIGHT,
        _ => panic!("{direction:?} is not a direction"),
    }
}

#[test]
fn a_whole_deal_is_won_by_the_solvers_letters_with_invert() {
    let home = Home::new();
    let board = home.run(&["generate", "--seed", "1"]).stdout;
    let solution = home.run_with_input(&["solve"], board).stdout;
    let keys: String = expand_moves(solution.trim()).into_iter().map(arrow_key).collect();

    let mut game = home.play(&["--seed", "1", "--invert"]);
    assert_eq!(game.send(keys).exit_status(), 0);
    game.wait_for_rows(4, &["21      22      23      24      *", "All the numbers are in order."]);
    assert_eq!(home.latest_game()["result"], "won");
}

#[test]
fn a_click_slides_every_tile_between() {
    let home = Home::new();
    let mut game = home.play(&["--seed", "1"]);
    // Only the last click is both with the left button and in line with the blank.
    let clicks = [click(LEFT_BUTTON, 0, 0), click(RIGHT_BUTTON, 32, 0), click(LEFT_BUTTON, 9, 4)];
    game.send(clicks.concat()).wait_for("moves 3");
    game.wait_for_rows(0, &SEED_1[..4]);
    game.wait_for_rows(4, &["16      *       3       18      20"]);
}

#[test]
fn a_tip_follows_the_player_and_autoplay_makes_a_game_practice() {
    let home = Home::new();
    let mut game = home.play(&["--board", NEARLY_SOLVED]);
    game.send("t").wait_for_rows(5, &["Tip: d (right) slides tile 4; 3 to go, proved shortest."]);
    game.send("w").wait_for_rows(5, &["Tip: s (down) slides tile 1; 4 to go, proved shortest."]);

    let home = Home::new();
    let mut game = home.play(&["--size", "2"]);
    assert_eq!(game.send("g").exit_status(), 0);
    game.wait_for("Aided: ");
    assert!(game.shows("Solver: "));
    assert!(!game.shows("You:"));
    let summary = home.latest_game();
    assert_eq!(summary["result"], "won");
    assert_eq!(summary["practice"], true);
}

#[test]
fn the_korean_tip_names_a_tile_and_not_a_count() {
    let home = Home::new();
    let tip = "힌트: d (오른쪽) 키로 4번 타일 밀기. 이동 3회 남음 (최단)";
    home.play(&["--board", NEARLY_SOLVED, "--lang", "ko"]).send("t").wait_for_rows(5, &[tip]);
}

#[test]
fn the_large_view_marks_home_tiles_with_and_without_colour() {
    for no_colour in [false, true] {
        let env: &[(&str, &str)] = if no_colour { &[("NO_COLOR", "1")] } else { &[] };
        let home = Home::new();
        let mut game = home.play_with_env(env, &["--board", NEARLY_SOLVED, "--view", "large"]);
        game.wait_for("[7]");
        assert!(game.shows("[1]"));
        assert!(!game.shows("[4]"));

        let (x, y) = position_of(&game, "[1]");
        let cell = game.screen().cell(y, x).unwrap();
        assert_eq!(cell.inverse(), no_colour);
        assert_eq!(cell.bgcolor() == vt100::Color::Default, no_colour);

        game.send("d").wait_for("[4]");
        game.send("v").wait_for_rows(1, &["4       *       6"]);
    }
}

#[test]
fn a_slide_takes_few_bytes() {
    let home = Home::new();
    let mut game = home.play(&["--seed", "1", "--hover"]);
    game.send("w").wait_for("moves 1 ");
    let bytes_before = game.output.len();
    let mut moves = 1;
    for _ in 0..10 {
        for key in ["a", "s", "d", "w"] {
            moves += 1;
            game.send(key).wait_for(&format!("moves {moves} "));
        }
    }
    let bytes = game.output.len() - bytes_before;
    assert!(bytes <= 40 * 64, "{bytes}");
}

#[test]
fn impossible_flags_and_boards_are_refused_before_the_terminal() {
    let home = Home::new();
    for size in ["1", "11x2", "0x0"] {
        home.run(&["--size", size]).assert_refused(2, "from 2 to 10");
        home.run(&["generate", "--size", size]).assert_refused(2, "from 2 to 10");
    }
    let wrong_size = home.run(&["--size", "4", "--board", NEARLY_SOLVED]);
    wrong_size.assert_refused(2, "3x3, but --size is 4x4");
    home.run(&["--invert", "solve", NEARLY_SOLVED]).assert_refused(2, "--invert");
    home.run(&["solve", NEARLY_SOLVED, "--view", "large"]).assert_refused(2, "--view");
    home.run(&["--board", "1 2/3 0"]).assert_refused(1, "already solved");
    home.run(&["--board", "2 1/3 0"]).assert_refused(1, "swap tiles 1 and 2");
}

#[test]
fn a_game_saved_in_format_1_opens() {
    let home = Home::new();
    let file = home.write("game.txt", include_str!("format-1.txt"));
    let summary = home.check_replay(&file);
    assert_eq!(summary["result"], "won");
    assert_eq!(summary["moves"], 5);
    assert_eq!(summary["seconds"], 3.5);

    let mut replay = home.play(&["replay", &file]);
    replay.send(END).wait_for("All the numbers are in order.").quit();
    assert!(replay.non_blank_rows().is_empty());
}

/// How many cells of row `y`, taken in the order of `columns`, have the background `colour`
/// before the first that does not.
fn count_background(
    game: &Pty,
    y: u16,
    columns: impl Iterator<Item = u16>,
    colour: vt100::Color,
) -> usize {
    columns.take_while(|&x| game.screen().cell(y, x).unwrap().bgcolor() == colour).count()
}

#[test]
fn a_single_digit_is_in_the_middle_of_its_tile() {
    for size in ["3", "4", "5", "6", "10"] {
        let home = Home::new();
        let mut game = home.play(&["--size", size, "--seed", "4", "--view", "large"]);
        game.wait_for("v view");
        let (x, y) = position_of(&game, " 2 ");
        let tile_colour = game.screen().cell(y, x).unwrap().bgcolor();
        let digit_x = x + 1;
        let left_margin = count_background(&game, y, (0..digit_x).rev(), tile_colour);
        let right_margin = count_background(&game, y, digit_x + 1..80, tile_colour);
        assert_eq!(left_margin, right_margin, "{size}");
        assert!(right_margin > 1, "{size}");
    }
}

/// True if the game has asked the terminal to report every movement of the pointer.
fn reports_motion(game: &Pty) -> bool {
    game.screen().mouse_protocol_mode() == vt100::MouseProtocolMode::AnyMotion
}

#[test]
fn motion_is_asked_for_only_while_the_blank_follows_the_pointer() {
    let home = Home::new();
    let mut game = home.play(&["--seed", "1"]);
    assert!(!reports_motion(&game));
    game.send("o").wait_until("reports of motion", |game| reports_motion(game));
    game.send(mouse::move_to(8, 4)).wait_for_rows(4, &["16      *       3       18      20"]);
    game.send("o").wait_until("no reports of motion", |game| !reports_motion(game));
}

#[test]
fn keys_that_run_on_past_the_win_do_not_reach_the_shell() {
    let home = Home::new();
    let script =
        format!("{BINARY} --board '{NEARLY_SOLVED}'; echo ready; read line; echo \"got [$line]\"");
    let mut shell = Pty::spawn(home.command("/bin/sh", &["-c", &script]));
    shell.wait_for("q : quit").send("dsdwasd");
    shell.wait_for("ready").send("x\r").wait_for("got [x]");
    assert!(shell.shows("Moves made (you solved rows and columns in turn): LUL"));
}

#[test]
fn a_game_from_the_menu_stays_and_one_key_deals_the_next() {
    let home = Home::new();
    let mut game = home.play(&[]);
    game.send("m3").wait_for_rows(3, &["w : up s : down a : left d : right q : quit : "]);
    game.send("g").wait_for("Aided: ").wait_for("y review");
    game.send(" ").wait_for("q : quit").quit();
}

#[test]
fn a_lesson_is_reached_from_the_menu_and_its_progress_is_kept() {
    let home = Home::new();
    let mut game = home.play(&["--lang", "ko"]);
    game.send("ml\r").wait_for("방향키는 빈칸을 움직입니다.");
    game.send("ds ").wait_for("1번을 제자리인 (1) 칸으로 옮기세요.");
    game.send("g").wait_for("시범이 끝났습니다").quit();

    let list = home.run(&["learn", "--list"]).stdout;
    assert!(list.starts_with("tile"), "{list}");
    assert_contains(&list, "0 of 3 solved in a row");
    assert_contains(&list, "5x5");
    home.play(&["learn", "swapped", "--seed", "7"])
        .wait_for("4 cannot get behind 3")
        .wait_for("seed 7");
}

#[test]
fn review_gives_the_solution_and_each_stage() {
    let home = Home::new();
    let file = home.write("game.txt", include_str!("format-1.txt"));
    let review = home.run(&["review", &file, "--json"]).json();
    assert_eq!(review["solution"], "DULUL");
    assert_eq!(
        review["stages"][3],
        json!({"tiles": [5, 6, 8], "moves": 2, "seconds": 1.1, "fewest": 2, "solution": "UL"})
    );
    assert_contains(&home.run(&["review", &file, "--lang", "ko"]).stdout, "1.10초");
    home.run(&["review"]).assert_refused(1, "no saved game");
}

#[test]
fn a_game_saved_in_format_2_opens() {
    let home = Home::new();
    let file = home.write("game.txt", include_str!("format-2.txt"));
    let summary = home.check_replay(&file);
    assert_eq!(summary["kind"], "3x3 fewest");
    assert_eq!(summary["excess"], 2.0);
    assert_eq!(summary["practice"], false);
}

#[test]
fn a_size_is_a_choice_even_if_it_is_the_default() {
    let output = Home::new().run(&["--size", "5", "--board", "1 2/0 3"]);
    output.assert_refused(2, "--size is 5x5");
}

#[test]
fn the_game_last_chosen_in_the_menu_comes_back_large_in_a_large_window() {
    let home = Home::new();
    home.play(&[]).send("m3").wait_for("w : up").quit();
    let mut game = Pty::spawn_with_size(home.command(BINARY, &[]), 120, 40);
    game.wait_for("avg of 12");
    assert!(!game.shows("w : up"));
}
