//! Sizes, boards, duels and saved games.

use crate::common::{Home, assert_contains, assert_lacks, split_args};

#[test]
fn impossible_flags_are_refused_with_the_range() {
    let cases = [
        ("--size 3", "1 to 8 wide and 1 to 6 high, with an even number"),
        ("--size 10x2", "1 to 8 wide"),
        ("--preview -1", "from 0 to 600"),
        ("--pause NaN", "from 0 to 600"),
        ("--players 5", "from 1 to 4"),
        ("--players 2 --names A,B,C", "3 names, but only 2 can play"),
        ("--names A,B,C,D,E", "5 names, but only 4 can play"),
        ("--names A,Pneumonoultramicroscopic", "up to 20 columns"),
        ("--columns 1,2", "only a file given to --deck"),
        ("--face-up --preview 1", "cannot be used with"),
        ("--players 2 --vs easy", "cannot be used with"),
    ];
    for (line, cause) in cases {
        Home::new().run(&split_args(line)).assert_refused(2, cause);
    }
}

#[test]
fn a_malformed_board_is_refused_with_the_reason() {
    let home = Home::new();
    let file = home.write("cards.txt", "# mine\n1 2\n2 x\n");
    let cases = [
        ("1 2/2 3", "1 has no partner"),
        ("1 1/1 1", "1 is there 4 times"),
        ("1 2/2", "row 2 is 1 wide, but the first row is 2 wide"),
        ("1 1/2 2/3 3/4 4/5 5/6 6/7 7", "at most 6 high"),
        ("", "no cards"),
        ("dog,개", "give a list of words to --deck"),
        (&file, "cards.txt, line 3: 'x' is not a card"),
    ];
    for (board, cause) in cases {
        home.run(&["--board", board]).assert_refused(1, cause);
    }
}

#[test]
fn a_board_file_reads_as_people_save_it() {
    let home = Home::new();
    let file = home.write("cards.csv", "\u{feff}# a gift\r\n 10,\"2\",\r\n\r\n2\t10\r\n,,\r\n");
    let mut game = home.play(&["--board", &file, "--preview", "600"]);
    game.wait_for(" [10] [2] ").wait_for(" [2]  [10]");
}

#[test]
fn the_side_text_makes_way_for_a_wide_board() {
    let home = Home::new();
    let mut game = home.play(&["--size", "8x6", "--preview", "0"]);
    let cards = "  ?  ".repeat(8);
    game.wait_for_rows(2, &[format!("{cards}  Matching Pairs Ver 1.0")]);
}

#[test]
fn records_are_kept_apart_by_size_and_preview() {
    let home = Home::new();
    for preview in ["0", "0.05"] {
        let mut game = home.play(&["--size", "2x1", "--preview", preview]);
        game.send(" d ").wait_for("New record").quit();
    }
    let records = &home.stats()["records"];
    assert_eq!(records[0]["kind"], "2x1 preview 0.05");
    assert_eq!(records[1]["kind"], "2x1 preview 0");
    assert_contains(&home.run(&["stats"]).stdout, "lapses           ▁  0");
}

#[test]
fn a_tip_makes_the_game_practice() {
    let home = Home::new();
    let mut game = home.play(&["--size", "2x1", "--preview", "0"]);
    assert_eq!(game.send("t t q").exit_status(), 0);
    let summary = home.latest_game();
    assert_eq!(summary["result"], "won");
    assert_eq!(summary["practice"], true);
}

#[test]
fn a_duel_resumes_in_the_computers_turn() {
    let home = Home::new();
    let mut game = home.play(&["--board", "1 2/2 1", "--vs", "perfect", "--pause", "600"]);
    assert_eq!(game.wait_for("Your turn").send(" d q").exit_status(), 0);
    home.play(&["--resume"]).wait_for("The computer wins, 2:0").quit();
    let stats = home.stats();
    let oldest_game = stats["games"].as_array().unwrap().last().unwrap();
    assert_eq!(oldest_game["result"], "lost");
}

#[test]
fn format_1_opens() {
    let home = Home::new();
    let file = home.write("old.txt", include_str!("format-1.txt"));
    let summary = home.check_replay(&file);
    assert_eq!(summary["result"], "won");
    assert_eq!(summary["moves"], 4);
    assert_eq!(summary["seconds"], 5.95);
    assert_eq!(summary["kind"], "3x2 preview 0 vs perfect pause 0.5");
}

#[test]
fn another_pause_has_records_of_its_own() {
    let home = Home::new();
    let mut game = home.play(&["--size", "2x1", "--preview", "0", "--pause", "0"]);
    game.send(" d ").wait_for("New record").quit();
    assert_eq!(home.stats()["records"][0]["kind"], "2x1 preview 0 pause 0");
    let page = home.run(&["stats", "--lang", "ko"]).stdout;
    assert_contains(&page, "2x1, 미리 보기 없음, 멈춤 0초");
}

#[test]
fn a_duel_that_player_2_wins_is_not_listed_as_lost() {
    let home = Home::new();
    let mut game = home.play(&["--board", "1 2/2 1", "--players", "2", "--pause", "0"]);
    game.send(" d ").wait_for("Player 2's turn");
    game.send(" sa w sd ").wait_for("Player 2 wins").quit();
    assert_eq!(home.latest_game()["winner"], 2);
    let page = home.run(&["stats"]).stdout;
    assert_contains(&page, "player 2");
    assert_lacks(&page, "lost");
}

/// The first item of a footer, which in a daily game has the date.
fn first_item(footer: &str) -> &str {
    footer.split("   ").next().unwrap()
}

#[test]
fn a_daily_that_was_only_previewed_has_been_tried() {
    let home = Home::new();
    let mut first_game = home.play(&["--daily", "--preview", "600"]);
    let first_footer = first_game.wait_for("daily").footer();
    first_game.quit();

    let mut second_game = home.play(&["--daily"]);
    let second_footer = second_game.wait_for("daily").settle().footer();
    // Midnight may come between the two games.
    let same_day = first_item(&first_footer) == first_item(&second_footer);
    assert_eq!(second_footer.contains("second try"), same_day, "{second_footer}");
}

#[test]
fn the_line_of_keys_shows_those_that_were_rebound() {
    let home = Home::new();
    home.write_settings("[keys]\nflip = [\"f\"]\nup = [\"z\"]\n");
    home.play(&[]).wait_for("z a s d:move. f:flip. Esc:quit");
}
