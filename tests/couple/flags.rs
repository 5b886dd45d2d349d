//! Sizes, boards, duels and saved games.

use crate::common::Home;

#[test]
fn impossible_flags_are_refused_with_the_range() {
    for (args, cause) in [
        (&["--size", "3"][..], "1 to 8 wide and 1 to 6 high, with an even number"),
        (&["--size", "10x2"], "1 to 8 wide"),
        (&["--preview", "-1"], "from 0 to 600"),
        (&["--pause", "NaN"], "from 0 to 600"),
        (&["--players", "5"], "from 1 to 4"),
        (&["--players", "2", "--names", "A,B,C"], "3 names, but only 2 can play"),
        (&["--names", "A,B,C,D,E"], "5 names, but only 4 can play"),
        (&["--names", "A,Pneumonoultramicroscopic"], "up to 20 columns"),
        (&["--columns", "1,2"], "only a file given to --deck"),
        (&["--face-up", "--preview", "1"], "cannot be used with"),
        (&["--players", "2", "--vs", "easy"], "cannot be used with"),
    ] {
        Home::new().run(args).assert_refused(2, cause);
    }
}

#[test]
fn a_malformed_board_is_refused_with_the_reason() {
    let home = Home::new();
    let file = home.write("cards.txt", "# mine\n1 2\n2 x\n");
    for (board, cause) in [
        ("1 2/2 3", "1 has no partner"),
        ("1 1/1 1", "1 is there 4 times"),
        ("1 2/2", "row 2 is 1 wide, but the first row is 2 wide"),
        ("1 1/2 2/3 3/4 4/5 5/6 6/7 7", "at most 6 high"),
        ("", "no cards"),
        ("dog,개", "give a list of words to --deck"),
        (&file, "cards.txt, line 3: 'x' is not a card"),
    ] {
        home.run(&["--board", board]).assert_refused(1, cause);
    }
}

#[test]
fn a_board_file_reads_as_people_save_it() {
    let home = Home::new();
    let file = home.write("cards.csv", "\u{feff}# a gift\r\n 10,\"2\",\r\n\r\n2\t10\r\n,,\r\n");
    home.play(&["--board", &file, "--preview", "600"])
        .wait_for(" [10] [2] ")
        .wait_for(" [2]  [10]");
}

#[test]
fn the_side_text_makes_way_for_a_wide_board() {
    let home = Home::new();
    let mut game = home.play(&["--size", "8x6", "--preview", "0"]);
    game.wait_for_rows(2, &[format!("{}  Matching Pairs Ver 1.0", "  ?  ".repeat(8))]);
}

#[test]
fn records_are_kept_apart_by_size_and_preview() {
    let home = Home::new();
    for preview in ["0", "0.05"] {
        let mut game = home.play(&["--size", "2x1", "--preview", preview]);
        assert_eq!(game.send(" d ").wait_for("New record").send("q").exit_status(), 0);
    }
    let records = &home.stats()["records"];
    assert_eq!([&records[0]["kind"], &records[1]["kind"]], ["2x1 preview 0.05", "2x1 preview 0"]);
    assert!(home.run(&["stats"]).stdout.contains("lapses           ▁  0"));
}

#[test]
fn a_tip_makes_the_game_practice() {
    let home = Home::new();
    let mut game = home.play(&["--size", "2x1", "--preview", "0"]);
    assert_eq!(game.send("t t q").exit_status(), 0);
    let game = &home.stats()["games"][0];
    assert!(game["result"] == "won" && game["practice"] == true, "{game}");
}

#[test]
fn a_duel_resumes_in_the_computers_turn() {
    let home = Home::new();
    let mut game = home.play(&["--board", "1 2/2 1", "--vs", "perfect", "--pause", "600"]);
    assert_eq!(game.wait_for("Your turn").send(" d q").exit_status(), 0);
    let mut game = home.play(&["--resume"]);
    assert_eq!(game.wait_for("The computer wins, 2:0").send("q").exit_status(), 0);
    let stats = home.stats();
    assert_eq!(stats["games"].as_array().unwrap().last().unwrap()["result"], "lost");
}

#[test]
fn format_1_opens() {
    let home = Home::new();
    let file = home.write("old.txt", include_str!("format-1.txt"));
    let game = home.run(&["replay", &file, "--check"]).json();
    assert!(game["result"] == "won" && game["moves"] == 4 && game["seconds"] == 5.95, "{game}");
    assert_eq!(game["kind"], "3x2 preview 0 vs perfect pause 0.5");
}

#[test]
fn another_pause_has_records_of_its_own() {
    let home = Home::new();
    let mut game = home.play(&["--size", "2x1", "--preview", "0", "--pause", "0"]);
    assert_eq!(game.send(" d ").wait_for("New record").send("q").exit_status(), 0);
    assert_eq!(home.stats()["records"][0]["kind"], "2x1 preview 0 pause 0");
    assert!(home.run(&["stats", "--lang", "ko"]).stdout.contains("2x1, 미리 보기 없음, 멈춤 0초"));
}

#[test]
fn a_duel_that_player_2_wins_is_not_listed_as_lost() {
    let home = Home::new();
    let mut game = home.play(&["--board", "1 2/2 1", "--players", "2", "--pause", "0"]);
    game.send(" d ").wait_for("Player 2's turn").send(" sa w sd ").wait_for("Player 2 wins");
    assert_eq!(game.send("q").exit_status(), 0);
    assert_eq!(home.stats()["games"][0]["winner"], 2);
    let page = home.run(&["stats"]).stdout;
    assert!(page.contains("player 2") && !page.contains("lost"), "{page}");
}

#[test]
fn a_daily_that_was_only_previewed_has_been_tried() {
    let home = Home::new();
    let mut look = home.play(&["--daily", "--preview", "600"]);
    let first = look.wait_for("daily").row(23);
    assert_eq!(look.send("q").exit_status(), 0);
    let second = home.play(&["--daily"]).wait_for("daily").settle().row(23);
    // Midnight may come between the two.
    let same_day = first.split("   ").next() == second.split("   ").next();
    assert_eq!(second.contains("second try"), same_day, "{second}");
}

#[test]
fn the_line_of_keys_shows_those_that_were_rebound() {
    let home = Home::new();
    let folder = home.path().join(".config/couple");
    std::fs::create_dir_all(&folder).unwrap();
    std::fs::write(folder.join("settings.toml"), "[keys]\nflip = [\"f\"]\nup = [\"z\"]\n").unwrap();
    home.play(&[]).wait_for("z a s d:move. f:flip. Esc:quit");
}
