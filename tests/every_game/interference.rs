//! Whatever is done to the files, "Saved" is true and nothing that a person wrote is destroyed.

use std::fs;
use std::path::{Path, PathBuf};

use rustix::process::Signal;
use serde_json::json;

use super::{field_of_each_game, fixture, save_unfinished_game, start_and_move};
use crate::common::{Home, assert_contains};

/// Plays two moves, and calls `interfere` between them with the saved game's path and text.
/// Asserts that the game says "Saved." at the end, and that one game with both moves is saved.
#[track_caller]
fn assert_game_survives(home: &Home, interfere: impl FnOnce(&Path, String)) {
    let mut game = start_and_move(home);
    interfere(&home.saved_games()[0], home.read_saved_game());
    game.send(fixture().second_move).quit();
    assert!(game.shows("Saved."));
    assert_eq!(field_of_each_game(home, "moves"), json!([2]));
}

#[test]
fn a_game_outlives_its_folder() {
    assert_game_survives(&Home::new(), |file, _| {
        fs::remove_dir_all(file.parent().unwrap()).unwrap();
    });
}

/// Adds a comment as `sed -i` would, by renaming a new file over the old one.
fn add_comment_by_renaming(file: &Path, text: String) {
    let new_file = file.with_extension("tmp");
    fs::write(&new_file, text + "# mine\n").unwrap();
    fs::rename(new_file, file).unwrap();
}

/// Adds a comment as a Windows editor would, in place and with CRLF line endings.
fn add_comment_with_crlf(file: &Path, text: String) {
    fs::write(file, text.replace('\n', "\r\n") + "# mine").unwrap();
}

#[test]
fn a_file_that_is_replaced_or_rewritten_is_added_to() {
    for add_comment in [add_comment_by_renaming, add_comment_with_crlf] {
        let home = Home::new();
        assert_game_survives(&home, add_comment);
        assert_contains(&home.read_saved_game(), "# mine\n");
    }
}

#[test]
fn a_file_that_became_something_else_is_left_and_the_game_gets_another() {
    for keeps_length in [false, true] {
        let home = Home::new();
        let mut overwritten_file = PathBuf::new();
        let mut new_text = String::new();
        assert_game_survives(&home, |file, text| {
            let length = if keeps_length { text.len() } else { 9 };
            new_text = "x".repeat(length);
            overwritten_file = file.to_owned();
            fs::write(file, &new_text).unwrap();
        });
        assert!(fs::read_to_string(overwritten_file).unwrap().starts_with(&new_text));
    }
}

#[test]
fn an_editors_copy_is_no_second_game() {
    let home = Home::new();
    let file = save_unfinished_game(&home);
    for extension in ["txt~", "txt.bak", "txt.orig"] {
        fs::copy(&file, file.with_extension(extension)).unwrap();
    }
    assert_eq!(field_of_each_game(&home, "moves"), json!([1]));
}

#[test]
fn a_pipe_in_the_place_of_any_file_holds_nothing_up() {
    let home = Home::new();
    fs::create_dir_all(home.settings_path().parent().unwrap()).unwrap();
    fs::create_dir_all(home.data_dir().join("lessons")).unwrap();
    let mut mkfifo = home.command("mkfifo", &[]);
    for name in [".index", ".played", "game.txt", "lessons/progress.txt"] {
        mkfifo.arg(home.data_dir().join(name));
    }
    mkfifo.arg(home.settings_path());
    assert!(mkfifo.status().unwrap().success());

    let mut game = start_and_move(&home);
    game.send("m").wait_for("1 unfinished game");
    assert_eq!(game.signal(Signal::TERM).exit_status(), 143);
    game.assert_restored();
    assert_eq!(field_of_each_game(&home, "moves"), json!([1]));
}
