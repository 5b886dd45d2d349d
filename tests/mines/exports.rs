//! What `--output` may replace, and what other programs need of an exported game.

use std::fs;
use std::os::unix::fs::symlink;

use crate::common::{Home, assert_contains, assert_lacks};
use crate::review;

/// A won game with tiles of 24 pixels. Its last click is on the very edge of its tile.
const LARGE_TILES: &str = "Width: 4\nHeight: 2\nSquareSize: 24\nTimestamp: 5.3.2020.10:15:02:1125\n\
    Board:\n000*\n0000\nEvents:\n0.00 lc (5 5)\n0.00 lr (5 5)\n1.20 lc (95 24)\n1.25 lr (95 24)\n";

fn export_rawvf(home: &Home, file: &str) -> String {
    let output = home.run(&["export", file, "--format", "rawvf"]);
    assert_eq!(output.status, 0, "{}", output.stderr);
    output.stdout
}

#[test]
fn a_failure_leaves_the_output_as_it_was() {
    let home = Home::new();
    let kept = home.write("keep.txt", "precious");
    let impossible = ["generate", "--size", "3x3", "--mines", "1", "--logic", "evil"];
    for output in ["keep.txt", "new.txt"] {
        assert_eq!(home.run(&[&impossible[..], &["--output", output]].concat()).status, 1);
    }
    assert_eq!(home.run(&["export", "gone.avf", "--format", "mbf", "--output", &kept]).status, 1);
    assert_eq!(fs::read_to_string(&kept).unwrap(), "precious");
    assert_eq!(fs::read_dir(home.path()).unwrap().count(), 1);
}

#[test]
fn no_kind_of_link_lets_an_output_replace_the_input() {
    let home = Home::new();
    let input = home.write("game.rawvf", LARGE_TILES);
    fs::hard_link(&input, home.path().join("hard")).unwrap();
    symlink(&input, home.path().join("soft")).unwrap();
    for output in ["hard", "soft", "./game.rawvf"] {
        let args = ["export", &input, "--format", "mbf", "--output", output];
        home.run(&args).assert_refused(1, "being exported");
        assert_eq!(fs::read_to_string(&input).unwrap(), LARGE_TILES);
    }
}

#[test]
fn an_output_may_be_a_pipe() {
    let output = Home::new().run(&["generate", "--seed", "1", "--output", "/dev/stdout"]);
    assert_eq!(output.stdout, Home::new().run(&["generate", "--seed", "1"]).stdout);
    assert_contains(&output.stdout, "*");
}

#[test]
fn an_export_has_standard_tiles_a_level_its_date_and_a_bare_result() {
    let home = Home::new();
    let text = export_rawvf(&home, &home.write("game.rawvf", LARGE_TILES));
    for line in ["SquareSize: 16", "Level: Custom", "Timestamp: 5.3.2020.10:15:02:1125"] {
        assert_contains(&text, line);
    }
    assert!(text.ends_with("1.250 lr 4 2 (63 16)\nwon\n"), "{text}");
}

#[test]
fn a_flag_that_an_opening_cleared_is_taken_off_by_a_click() {
    let home = Home::new();
    let game = "mines saved game, format 1\nstarted 2026-01-01T00:00:00Z\ndeal given\n\
        board 5x2/1 field ....*/.....\n0.000 flag 1,0;\n0.500 open 0,0;\n1.000 open 4,1;\n";
    let text = export_rawvf(&home, &home.write("game.txt", game));
    assert_lacks(&text, "OpeningRemovesFlags");
    assert_contains(&text, "Timestamp: 1767225600");
    assert_contains(&text, "0.500 rr 2 1 (24 8)\n0.500 lc 1 1 (8 8)");

    // Without that line our reader too leaves flags in place, so the win shows the flag is gone.
    assert_eq!(review(&home, &home.write("game.rawvf", text))["result"], "won");
}
