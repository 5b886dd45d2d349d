//! Who plays and what is on the cards, as flags, presets and given boards choose them.

use std::fs;

use crate::common::{Home, assert_contains, assert_lacks};

#[test]
fn one_player_is_a_choice_even_though_it_is_the_default() {
    let output = Home::new().run(&["--players", "1", "--names", "A,B"]);
    output.assert_refused(2, "2 names, but only 1");
}

#[test]
fn a_preset_for_the_players_keeps_the_cards_and_one_for_the_cards_keeps_the_players() {
    let home = Home::new();
    let mut game = home.play(&["--names", "Ann,Bo,Cy", "--deck", "letters", "--size", "6x4"]);
    let mut settings_after = |keys: &str| {
        game.send(keys).settle();
        home.read_settings()
    };

    let two_players = settings_after("m4");
    for line in ["names = \"Ann,Bo\"", "players = \"2\"", "deck = \"letters\"", "size = \"6x4\""] {
        assert_contains(&two_players, line);
    }
    let pictures = settings_after("m7");
    for line in ["names = \"Ann,Bo\"", "players = \"2\"", "deck = \"animals\""] {
        assert_contains(&pictures, line);
    }
    let rival = settings_after("m5");
    assert_contains(&rival, "deck = \"animals\"");
    assert_contains(&rival, "vs = \"easy\"");
    assert_lacks(&rival, "players");

    assert_eq!(settings_after("m1").trim(), "[game]");
}

#[test]
fn a_board_reads_the_same_however_it_is_written() {
    for board in [
        "[[1,2],[2,1]]",
        "| 1 | 2 |\n|---|---|\n| 2 | 1 |",
        "My cards\n\n1 2\n2 1",
        "```\n1 2\n2 1\n```",
        "sep=;\n1;2\n2.0;\"1\"",
        "2x2\n1 2\n2 1",
        "1 2\n\n2 1",
    ] {
        let home = Home::new();
        home.play(&["--board", board, "--preview", "0"]).send(" ").quit();
        assert_contains(&home.read_saved_game(), "board 1 2/2 1,");
    }
}

#[test]
fn the_csv_tells_a_draw_from_a_loss_in_its_last_column() {
    let home = Home::new();
    let game = "couple saved game, format 1\nstarted 2026-01-01T00:00:00Z\ndeal given\n\
        board 1 2 3 4 1 2 3 4, preview 0, pause 1, players 2, starter 1\n";
    let flips = [0, 4, 1, 5, 2, 3, 2, 6, 3, 7].map(|x| format!("0.000 flip {x},0;\n")).concat();
    fs::create_dir_all(home.data_dir()).unwrap();
    fs::write(home.data_dir().join("draw.txt"), format!("{game}{flips}")).unwrap();

    let csv = home.run(&["stats", "--csv"]).stdout;
    let rows: Vec<&str> = csv.lines().collect();
    assert!(rows[0].ends_with(",file,draw"), "{csv}");
    assert_contains(rows[1], ",lost,");
    assert!(rows[1].ends_with("draw.txt,true"), "{csv}");
}
