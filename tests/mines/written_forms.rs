//! Boards and positions as people post them.

use serde_json::json;

use crate::common::mouse::move_to;
use crate::common::{Home, assert_contains};

#[test]
fn text_that_is_a_board_is_a_board_even_if_it_ends_like_a_file_name() {
    for (board, saved) in [("..../..xx", "..../..**"), ("x.../..xo", "*.../..*o")] {
        let home = Home::new();
        home.play(&["--board", board]).send("waaaf").quit();
        assert_contains(&home.read_saved_game(), saved);
    }
    Home::new().run(&["--board", "gone.txt"]).assert_refused(1, "cannot read gone.txt");
}

#[test]
fn labels_and_other_signs_for_a_flag_do_not_change_a_position() {
    for position in [
        "? ? ? ?\n1 2 2 1\n0 0 0 0",
        "  0 1 2 3\n0 ? ? ? ?\n1 1 2 2 1\n2 0 0 0 0",
        "  1 2 3 4\n1 ? ? ? ?\n2 1 2 2 1\n3 0 0 0 0",
        "  A B C D\n1 ? ? ? ?\n2 1 2 2 1\n3 0 0 0 0",
        "  A B C D\n  ? ? ? ?\n  1 2 2 1\n  0 0 0 0",
        "x ! x x\n1 2 2 1\n0 0 0 0",
        "?*??\n1221\n0000",
    ] {
        let args = ["analyze", "--json", "--mines", "2"];
        let answer = Home::new().run_with_input(&args, position).json();
        assert_eq!(answer["safe"], json!([[0, 0], [3, 0]]), "{position}");
        assert_eq!(answer["mines"], json!([[1, 0], [2, 0]]), "{position}");
    }
}

#[test]
fn a_board_is_not_taken_for_a_position() {
    let output = Home::new().run_with_input(&["analyze", "--mines", "1"], "..*\n...");
    output.assert_refused(1, "--board");
}

/// Windows reports the pointer's motion whether or not it was asked to.
#[test]
fn motion_with_no_button_down_does_not_move_the_selection() {
    let home = Home::new();
    let mut game = home.play(&["--board", "..../****/...."]);
    let (x, y) = game.settle().cursor().unwrap();
    for columns in 1..12 {
        game.send(move_to(usize::from(x) + columns, y.into()));
    }
    game.send(" ").quit();
    assert_contains(&home.read_saved_game(), "open 0,0");
}

#[test]
fn a_row_is_never_skipped_as_a_comment_or_a_border() {
    let home = Home::new();
    for board in ["#..\n...\n..*", ". . .\n# . #\n. . *", "#../.../..*", "###\n#*#\n###"] {
        home.run(&["review", &home.write("board", board)]).assert_refused(1, "'#' is not a tile");
    }
    for position in ["0 1 ?\n0 1 ?\n- - -", "- - -\n1 2 1", "---\n121\n000"] {
        let output = home.run_with_input(&["analyze", "--mines", "2"], position);
        output.assert_refused(1, "'-' is not a tile");
    }
    home.run(&["--board", "- - -\n. * .\n. . ."]).assert_refused(1, "'-' is not a tile");
    assert_eq!(home.run(&["review", &home.write("framed", "---\n.*.\n...\n---")]).status, 0);
}
