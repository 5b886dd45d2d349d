//! The options for racing, on the command line and in a saved game.

use crate::common::Home;

#[test]
fn a_game_saved_with_the_rules_for_racing_opens() {
    let home = Home::new();
    let summary = home.check_replay(&home.write("game.txt", include_str!("format-3.txt")));
    assert_eq!(summary["kind"], "5x3/3 first-safe flag-chords");
    assert_eq!((&summary["result"], &summary["practice"]), (&"won".into(), &false.into()));
    assert!(summary["flagless_seconds"].is_null());
}

#[test]
fn a_first_tile_that_is_only_safe_is_refused_where_it_cannot_hold() {
    let home = Home::new();
    for other in [&["--no-guess"][..], &["--logic", "easy"], &["--daily"], &["--board", "o.*"]] {
        home.run(&[&["--first", "safe"], other].concat()).assert_refused(2, other[0]);
        home.play(&[&["--first", "empty"], other].concat()).quit();
    }
}
