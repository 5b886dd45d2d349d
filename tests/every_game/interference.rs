//! Whatever is done to the files, "Saved" is true and nothing that a person wrote is destroyed.

use std::fs;
use std::path::Path;

use rustix::process::Signal;
use serde_json::json;

use super::{begun, column, left_game, script};
use crate::common::Home;

/// Does `act` to the file of a game between its two moves.
fn interfere(act: impl FnOnce(&Path, String)) -> Home {
    let home = Home::new();
    let mut game = begun(&home);
    let file = &home.saved_games()[0];
    act(file, fs::read_to_string(file).unwrap());
    assert_eq!(game.send(script().moves[1]).send("q").exit_status(), 0);
    assert!(game.shows("Saved."));
    home
}

#[test]
fn a_game_outlives_its_folder() {
    let home = interfere(|file, _| fs::remove_dir_all(file.parent().unwrap()).unwrap());
    assert_eq!(column(&home, "moves"), json!([2]));
}

#[test]
fn a_file_that_is_replaced_or_rewritten_is_added_to() {
    let as_sed_does = |file: &Path, text: String| {
        let draft = file.with_extension("tmp");
        fs::write(&draft, text + "# mine\n").unwrap();
        fs::rename(draft, file).unwrap();
    };
    let with_crlf =
        |file: &Path, text: String| fs::write(file, text.replace('\n', "\r\n") + "# mine").unwrap();
    for home in [interfere(as_sed_does), interfere(with_crlf)] {
        assert_eq!(column(&home, "moves"), json!([2]));
        assert!(fs::read_to_string(&home.saved_games()[0]).unwrap().contains("# mine\n"));
    }
}

#[test]
fn a_file_that_became_something_else_is_left_and_the_game_gets_another() {
    for keeps_length in [false, true] {
        let mut theirs = None;
        let home = interfere(|file, text| {
            let text = "x".repeat(if keeps_length { text.len() } else { 9 });
            fs::write(file, &text).unwrap();
            theirs = Some((file.to_owned(), text));
        });
        let (file, text) = theirs.unwrap();
        assert!(fs::read_to_string(file).unwrap().starts_with(&text));
        assert_eq!(column(&home, "moves"), json!([2]));
    }
}

#[test]
fn an_editors_copy_is_no_second_game() {
    let home = Home::new();
    let file = left_game(&home);
    for ending in ["txt~", "txt.bak", "txt.orig"] {
        fs::copy(&file, file.with_extension(ending)).unwrap();
    }
    assert_eq!(column(&home, "moves"), json!([1]));
}

#[test]
fn a_pipe_in_the_place_of_any_file_holds_nothing_up() {
    let home = Home::new();
    home.write_settings("");
    fs::remove_file(home.settings()).unwrap();
    fs::create_dir_all(home.data().join("lessons")).unwrap();
    let names = [".index", ".played", "game.txt", "lessons/progress.txt"];
    let mut pipes = home.command("mkfifo", &[]);
    pipes.args(names.map(|name| home.data().join(name))).arg(home.settings());
    assert!(pipes.status().unwrap().success());
    let mut game = begun(&home);
    game.send("m").wait_for("1 unfinished game");
    assert_eq!(game.signal(Signal::TERM).exit_status(), 143);
    game.assert_restored();
    assert_eq!(column(&home, "moves"), json!([1]));
}
