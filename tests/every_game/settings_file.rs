//! A change to the settings changes that setting, and nothing else.

use std::fs;
use std::os::unix::fs::{PermissionsExt, symlink};

use crate::common::keys::{END, ENTER, ESC, RIGHT};
use crate::common::{Home, Pty, assert_contains, utf16_le};

/// Changes the language from English to Korean in the menu, and quits.
fn switch_to_korean(home: &Home) {
    home.play(&[]).send("mo").send(RIGHT).wait_for("설정").quit();
}

/// Binds `key` to the first action on the page of keys.
fn rebind_first_action(game: &mut Pty, key: &str) {
    game.send("mo").send(END).send(ENTER).wait_for("Enter change its first key");
    game.send(ENTER).wait_for("Press the new key").send(key);
    game.wait_for("Enter change its first key");
}

#[test]
fn a_binding_that_was_added_in_an_editor_meanwhile_survives() {
    let home = Home::new();
    let mut game = home.play(&[]);
    home.write_settings("[keys]\npause = \"Backspace\" # mine\n");
    rebind_first_action(&mut game, "9");
    game.quit();

    let written = home.read_settings();
    assert!(written.starts_with("[keys]\npause = \"Backspace\" # mine\n"), "{written}");
    assert_contains(&written, "[\"9\"");
    assert_eq!(written.lines().count(), 3, "{written}");
}

#[test]
fn every_other_byte_of_the_file_stays() {
    let layouts: [fn(&str) -> Vec<u8>; 7] = [
        |text| text.into(),
        |text| text.replace('\n', "\r\n").into(),
        |text| text.replace('\n', "\r").into(),
        |text| text.replacen('\n', "\r\n", 1).into(),
        |text| format!("\u{feff}{text}").into(),
        |text| utf16_le(&text.replace('\n', "\r\n")),
        // The comment is in CP949, as Notepad once saved it.
        |text| [b"# \xbc\xb3\xc1\xa4\n", text.as_bytes()].concat(),
    ];
    for (index, layout) in layouts.iter().enumerate() {
        let file_with = |lang: &str| {
            let rest = "Bell\u{a0}= false\n\n[keys]  # mine\npause = 'Backspace'\n";
            layout(&format!("lang = \"{lang}\"   # the language\n{rest}"))
        };
        let home = Home::new();
        home.write_settings(file_with("system"));
        switch_to_korean(&home);
        assert_eq!(fs::read(home.settings_path()).unwrap(), file_with("ko"), "layout {index}");
    }
}

#[test]
fn the_end_marks_of_dos_editors_are_left_out_when_the_file_is_written() {
    let home = Home::new();
    home.write_settings("bell = false # quiet\x1a\x1a");
    switch_to_korean(&home);
    assert_eq!(home.read_settings(), "bell = false # quiet\nlang = \"ko\"\n");
}

#[test]
fn the_file_keeps_its_permissions() {
    let home = Home::new();
    home.write_settings("");
    fs::set_permissions(home.settings_path(), fs::Permissions::from_mode(0o600)).unwrap();
    switch_to_korean(&home);
    assert_eq!(home.read_settings(), "lang = \"ko\"\n");
    assert_eq!(fs::metadata(home.settings_path()).unwrap().permissions().mode() & 0o777, 0o600);
}

#[test]
fn a_link_to_a_file_that_does_not_exist_yet_stays_a_link() {
    let home = Home::new();
    let folder = home.settings_path().parent().unwrap().to_owned();
    fs::create_dir_all(&folder).unwrap();
    symlink("dotfile.toml", home.settings_path()).unwrap();
    switch_to_korean(&home);
    assert!(home.settings_path().is_symlink());
    assert_eq!(fs::read_to_string(folder.join("dotfile.toml")).unwrap(), "lang = \"ko\"\n");
}

#[test]
fn the_menus_own_keys_come_before_the_players() {
    let home = Home::new();
    home.write_settings(
        "[keys]\nright = [\"r\", \"o\", \"n\", \"Space\"]\nquit = [\"c\", \"End\"]\n",
    );
    let mut game = home.play(&[]);
    for (key, text) in
        [("r", "Records"), ("o", "Bell"), ("n", "Save the game"), ("c", "No game is")]
    {
        game.send("m").wait_for("press a row's own key").send(key);
        game.wait_until(text, |game| game.shows(text) && !game.shows("press a row's own key"));
        game.send(ESC).wait_for("press a row's own key").send("m").wait_for("m menu");
    }
    // End goes to the last row, which is Quit, and Space chooses it.
    game.send("m").send(END).wait_for("> c  Quit");
    assert_eq!(game.send(" ").exit_status(), 0);
}

#[test]
fn the_replays_own_keys_come_before_the_players() {
    let home = Home::new();
    home.write_settings("[keys]\nquit = [\"q\", \"+\"]\n");
    home.play(&[]).send("e").wait_for("x1").send("+").wait_for("x2").quit();
}

#[test]
fn esc_leaves_every_page_whatever_is_bound() {
    let home = Home::new();
    home.write_settings(
        "[keys]\nquit = []\nmenu = \"Esc\"\nup = \"Esc\"\npause = [\"p\", \"Esc\"]\n",
    );
    let mut game = home.play(&[]);
    game.wait_for("Esc always closes a page");
    for (key, text) in [("m", "Custom game"), ("?", "Ctrl-L"), ("p", "Paused"), ("e", "speed")] {
        game.send(key).wait_for(text).send(ESC).wait_until("the board", |game| !game.shows(text));
    }
    assert_eq!(game.send(ESC).exit_status(), 0);
}
