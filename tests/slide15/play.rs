use crate::common::{DOWN, Home, LEFT, Pty, RIGHT, UP, click};

const NEARLY: &str = "1 2 3/0 4 6/7 5 8";
const SEED_1: [&str; 5] = [
    "8       10      15      17      7",
    "6       24      11      21      19",
    "14      1       5       13      22",
    "2       9       23      12      4",
    "16      3       18      20      *",
];

/// The row and the column of some text, on a screen with no wide letters.
fn find(game: &Pty, text: &str) -> (u16, u16) {
    let place = (0..).zip(game.rows()).find_map(|(y, row)| Some((y, row.find(text)? as u16)));
    place.unwrap()
}

#[test]
fn the_original_screen_stays_after_quitting() {
    for (lang, prompt, cursor, farewell) in [
        ("ko", "w : 위 s : 아래 a : 왼쪽 d : 오른쪽 q : 종료 : ", 47, "게임을 종료합니다"),
        ("en", "w : up s : down a : left d : right q : quit : ", 46, "Exiting the game"),
    ] {
        let home = Home::new();
        let mut game = home.play(&["--seed", "1", "--lang", lang]);
        game.wait_for_rows(0, &SEED_1).wait_for_rows(5, &[prompt, ""]).wait_for_cursor(cursor, 5);
        assert_eq!(game.send("sdxQ").exit_status(), 0);
        game.wait_for_rows(0, &SEED_1).wait_for_rows(5, &[prompt, farewell, ""]).assert_restored();
    }
}

#[test]
fn seeds_deal_what_the_first_release_dealt_at_every_size() {
    for (size, board) in include_str!("deals.txt").lines().filter_map(|line| line.split_once(' ')) {
        assert_eq!(
            Home::new().run(&["generate", "--size", size, "--seed", "7"]).stdout.trim(),
            board
        );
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
    for (lang, [win, farewell, own, solver]) in [("ko", korean), ("en", english)] {
        let home = Home::new();
        let mut game = home.play(&["--board", NEARLY, "--lang", lang]);
        assert_eq!(game.send(format!("wS{RIGHT}{DOWN}d")).exit_status(), 0);
        let board = ["1       2       3", "4       5       6", "7       8       *"];
        game.wait_for_rows(0, &board).wait_for_rows(3, &[win, "", farewell]);
        game.wait_for(own).wait_for_rows(7, &[solver]).assert_restored();
    }
}

#[test]
fn a_whole_deal_is_won_by_the_solvers_letters_with_invert() {
    let home = Home::new();
    let solution = home.feed(&["solve"], home.run(&["generate", "--seed", "1"]).stdout).stdout;
    let arrow = |letter| match letter {
        'U' => UP,
        'D' => DOWN,
        'L' => LEFT,
        _ => RIGHT,
    };
    let keys: String = crate::solve::letters(solution.trim()).into_iter().map(arrow).collect();
    let mut game = home.play(&["--seed", "1", "--invert"]);
    assert_eq!(game.send(keys).exit_status(), 0);
    game.wait_for_rows(4, &["21      22      23      24      *", "All the numbers are in order."]);
    assert_eq!(home.stats()["games"][0]["result"], "won");
}

#[test]
fn a_click_slides_every_tile_between() {
    let home = Home::new();
    let mut game = home.play(&["--seed", "1"]);
    game.send(click(0, 0, 0) + &click(2, 32, 0) + &click(0, 9, 4)).wait_for("moves 3");
    game.wait_for_rows(0, &SEED_1[..4]).wait_for_rows(4, &["16      *       3       18      20"]);
}

#[test]
fn tips_and_g_make_a_game_practice() {
    let home = Home::new();
    let mut game = home.play(&["--board", NEARLY]);
    game.send("t").wait_for_rows(5, &["Tip: d (right) slides tile 4; 3 to go, proved shortest."]);
    game.send("w").wait_for_rows(5, &["Tip: s (down) slides tile 1; 4 to go, proved shortest."]);

    let home = Home::new();
    let mut game = home.play(&["--size", "2"]);
    assert_eq!(game.send("g").exit_status(), 0);
    assert!(game.wait_for("Aided: ").shows("Solver: ") && !game.shows("You:"));
    let played = &home.stats()["games"][0];
    assert!(played["result"] == "won" && played["practice"] == true);
}

#[test]
fn the_korean_tip_names_a_tile_and_not_a_count() {
    let home = Home::new();
    let tip = "힌트: d (오른쪽) 키로 4번 타일 밀기. 이동 3회 남음 (최단)";
    home.play(&["--board", NEARLY, "--lang", "ko"]).send("t").wait_for_rows(5, &[tip]);
}

#[test]
fn the_large_view_marks_home_tiles_with_and_without_colour() {
    for env in [&[][..], &[("NO_COLOR", "1")]] {
        let home = Home::new();
        let mut game = home.play_with(env, &["--board", NEARLY, "--view", "large"]);
        game.wait_for("[7]");
        assert!(game.shows("[1]") && !game.shows("[4]"));
        let (y, x) = find(&game, "[1]");
        let tile = game.screen().cell(y, x).unwrap();
        assert_eq!(tile.inverse(), !env.is_empty());
        assert_eq!(tile.bgcolor() == vt100::Color::Default, !env.is_empty());
        game.send("d").wait_for("[4]").send("v").wait_for_rows(1, &["4       *       6"]);
    }
}

#[test]
fn a_slide_takes_few_bytes() {
    let home = Home::new();
    let mut game = home.play(&["--seed", "1", "--hover"]);
    game.send("w").wait_for("moves 1 ");
    let before = game.output.len();
    for (moves, key) in (2..42).zip("asdw".chars().cycle()) {
        game.send(key.to_string()).wait_for(&format!("moves {moves} "));
    }
    assert!(game.output.len() - before <= 40 * 64, "{}", game.output.len() - before);
}

#[test]
fn impossible_flags_and_boards_are_refused_before_the_terminal() {
    let home = Home::new();
    for size in ["1", "11x2", "0x0"] {
        home.run(&["--size", size]).assert_refused(2, "from 2 to 10");
        home.run(&["generate", "--size", size]).assert_refused(2, "from 2 to 10");
    }
    home.run(&["--size", "4", "--board", NEARLY]).assert_refused(2, "3x3, but --size is 4x4");
    home.run(&["--invert", "solve", NEARLY]).assert_refused(2, "--invert");
    home.run(&["solve", NEARLY, "--view", "large"]).assert_refused(2, "--view");
    home.run(&["--board", "1 2/3 0"]).assert_refused(1, "already solved");
    home.run(&["--board", "2 1/3 0"]).assert_refused(1, "swap tiles 1 and 2");
}

#[test]
fn a_game_saved_in_format_1_opens() {
    let home = Home::new();
    let file = home.write("game.txt", include_str!("format-1.txt"));
    let game = home.run(&["replay", &file, "--check"]).json();
    assert!(game["result"] == "won" && game["moves"] == 5 && game["seconds"] == 3.5, "{game}");
    let mut replay = home.play(&["replay", &file]);
    replay.send("\x1b[F").wait_for("All the numbers are in order.");
    assert_eq!(replay.send("q").exit_status(), 0);
    assert!(replay.rows().iter().all(String::is_empty));
}

#[test]
fn a_single_digit_is_in_the_middle_of_its_tile() {
    for size in ["3", "4", "5", "6", "10"] {
        let home = Home::new();
        let mut game = home.play(&["--size", size, "--seed", "4", "--view", "large"]);
        let (y, x) = find(game.wait_for("v view"), " 2 ");
        let paper = |x: u16| game.screen().cell(y, x).unwrap().bgcolor();
        let margin = |way: i16| {
            (1..)
                .take_while(|n| {
                    (x + 1).checked_add_signed(n * way).is_some_and(|it| paper(it) == paper(x))
                })
                .count()
        };
        assert!(margin(-1) == margin(1) && margin(1) > 1, "{size}");
    }
}

#[test]
fn motion_is_asked_for_only_while_the_blank_follows_the_pointer() {
    let home = Home::new();
    let mut game = home.play(&["--seed", "1"]);
    let motion =
        |game: &Pty| game.screen().mouse_protocol_mode() == vt100::MouseProtocolMode::AnyMotion;
    assert!(!motion(&game));
    game.send("o").wait("reports of motion", |game| motion(game));
    game.send("\x1b[<35;9;5M").wait_for_rows(4, &["16      *       3       18      20"]);
    game.send("o").wait("their end", |game| !motion(game));
}

#[test]
fn keys_that_run_on_past_the_win_do_not_reach_the_shell() {
    let home = Home::new();
    let script = format!(
        "{} --board '{NEARLY}'; echo ready; read line; echo \"got [$line]\"",
        crate::BINARY
    );
    let mut shell = Pty::spawn(home.command("/bin/sh", &["-c", &script]), 80, 24);
    shell.wait_for("q : quit").send("dsdwasd").wait_for("ready").send("x\r").wait_for("got [x]");
    assert!(shell.shows("Solution (by fringe): LUL"));
}

#[test]
fn a_game_from_the_menu_stays_and_one_key_deals_the_next() {
    let home = Home::new();
    let mut game = home.play(&[]);
    game.send("m3").wait_for_rows(3, &["w : up s : down a : left d : right q : quit : "]);
    game.send("g").wait_for("Aided: ").wait_for("y review").send(" ").wait_for("q : quit");
    assert_eq!(game.send("q").exit_status(), 0);
}

#[test]
fn a_lesson_is_reached_from_the_menu_and_its_progress_is_kept() {
    let home = Home::new();
    let mut game = home.play(&["--lang", "ko"]);
    game.send("ml\r").wait_for("1번을 제자리로 옮기세요.").send("g").wait_for("완성!");
    assert_eq!(game.send("q").exit_status(), 0);
    let list = home.run(&["learn", "--list"]).stdout;
    assert!(
        list.starts_with("tile") && list.contains("0 of 3 in a row") && list.contains("5x5"),
        "{list}"
    );
    home.play(&["learn", "swapped"]).wait_for("They are swapped.");
}

#[test]
fn review_gives_the_solution_and_each_stage() {
    let home = Home::new();
    let file = home.write("game.txt", include_str!("format-1.txt"));
    let review = home.run(&["review", &file, "--json"]).json();
    assert_eq!(review["solution"], "DULUL");
    let stage = serde_json::json!({"tiles": [5, 6, 8], "moves": 2, "seconds": 1.1, "fewest": 2, "solution": "UL"});
    assert_eq!(review["stages"][3], stage);
    assert!(home.run(&["review", &file, "--lang", "ko"]).stdout.contains("1.10초"));
    home.run(&["review"]).assert_refused(1, "no saved game");
}

#[test]
fn a_game_saved_in_format_2_opens() {
    let home = Home::new();
    let file = home.write("game.txt", include_str!("format-2.txt"));
    let game = home.run(&["replay", &file, "--check"]).json();
    assert!(
        game["kind"] == "3x3 fewest" && game["excess"] == 2.0 && game["practice"] == false,
        "{game}"
    );
}
