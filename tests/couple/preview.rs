//! Opening a word list from the menu, and correcting how it is read.

use std::fs;

use serde_json::json;

use crate::common::keys::ESC;
use crate::common::{Home, assert_contains, reference};
use crate::together::next_value;

const THREE_COLUMNS: &str = "Ours;Reading;Theirs\ndog;inu;犬\ncat;neko;猫\nfish;sakana;魚\nbird\n";

#[test]
fn a_list_is_found_corrected_and_played_by_mouse_alone() {
    let home = Home::new();
    fs::create_dir(home.path().join("School")).unwrap();
    let file = home.write("School/words.csv", THREE_COLUMNS);
    let mut game = home.play(&["--preview", "600"]);
    game.click_on("m menu").click_on("Decks").click_on("Open a file");
    game.click_on("School/").click_on("words.csv");
    game.wait_for("[inu]").wait_for("3 pairs, and 2 lines skipped");
    game.wait_for("line 5: a face is missing: 'bird'").wait_for("but other columns");

    next_value(&mut game, "Second card");
    game.wait_for("[犬]").wait_for("column 3 'Theirs'");
    assert!(!game.shows("(!)"));
    game.click_on("Start").wait_for("Cards left : 6").wait_for("魚").quit();

    // The choice holds from then on, and goes with the file when that is moved or edited.
    assert_eq!(home.run(&["deck", &file, "--json"]).json()["columns"], json!([1, 3]));
    let moved = home.write("moved.csv", THREE_COLUMNS);
    home.play(&["--deck", &moved, "--face-up"]).wait_for("Time :").wait_for("魚");
    home.play(&[]).send("mi7").wait_for("Cards left : 6").quit();
    fs::write(&file, format!("{THREE_COLUMNS}cow;ushi;牛\n")).unwrap();
    home.play(&[]).send("mi7").wait_for("How words.csv is read").wait_for("[牛]");
}

#[test]
fn a_path_may_be_typed_or_dropped_in_any_terminal() {
    let home = Home::new();
    let file = home.write("my 단어.txt", "dog - 개");
    let escaped = file.replace(' ', "\\ ");
    let url = format!("file://{}", file.replace(' ', "%20"));
    for text in ["~/my 단어.txt", "단어", &format!("'{file}' "), &escaped, &url] {
        let mut game = home.play(&[]);
        game.send("mio").wait_for("Name or path");
        game.send(format!("\x1b[200~{text}\x1b[201~\r")).wait_for("[개]");
    }
    let mut game = home.play(&[]);
    game.send("mioqueer/name\r").wait_for("no such file or folder");
}

#[test]
fn a_path_in_the_form_replaces_the_old_one() {
    let home = Home::new();
    let old = home.write("old.csv", "a,b,c\nd,e,f");
    home.write("new.txt", "dog - 개");
    let mut game = home.play(&["--deck", &old, "--columns", "1,3"]);
    game.send("mnj\rew.tx\x01n\x05t\r").wait_for("new.txt");
    game.click_on("Start").wait_for("How new.txt is read").send("\r").wait_for("Cards left : 2");
}

#[test]
fn the_preview_says_when_there_is_nothing_to_play_and_when_a_game_is_no_study() {
    let home = Home::new();
    home.write("book.xlsx", b"PK\x03\x04\0\0");
    home.write("pets.txt", "dog - 개\ncat - 고양이");
    home.play(&[]).send("mio./book.xlsx\r").wait_for("No pairs were read from book.xlsx");
    let mut duel = home.play(&["--vs", "easy"]);
    duel.send("miopets\r").wait_for("How pets.txt is read");
    duel.send("j\r").wait_for("a duel is not counted as study");
}

#[test]
fn a_doubt_is_in_the_preview_in_deck_and_on_standard_error() {
    let home = Home::new();
    let file = home.write("list.txt", "dog perro\ncat gato\n");
    let output = home.run(&["deck", &file, "--json"]);
    let doubt = output.json()["doubts"][0].as_str().unwrap().to_owned();
    assert_contains(&doubt, "--separator");
    assert_contains(&output.stderr, &doubt);
    let settled = home.run(&["deck", &file, "--json", "--separator", "space"]);
    assert_eq!((&settled.json()["doubts"], settled.stderr.as_str()), (&json!([]), ""));

    let flags = ["--deck", &file, "--seed", "7", "--lang", "ko"];
    let mut game = home.play(&flags);
    game.wait_for("첫 빈칸에서 나누었습니다").send(ESC);
    assert_eq!(game.exit_status(), 0);
    assert_contains(&game.output_text(), "warning: 구분자가 없어서");

    home.play(&flags).wait_for("[perro]").send("\r").wait_for("판 번호 7").quit();
    assert!(!home.settings_path().exists(), "a flag is not kept as a choice in the menu");
    home.play(&flags).wait_for("판 번호 7");
}

#[test]
fn a_lesson_is_chosen_in_the_preview_or_by_its_flag() {
    let home = Home::new();
    let file = home
        .write("book.txt", "Lesson 1: Pets\ndog: 개\ncat: 고양이\nLesson 2: At school\npen: 펜\n");
    let mut game = home.play(&["--no-save"]);
    game.send("miobook\r")
        .wait_for("3 pairs")
        .send("jj\rschool\r")
        .wait_for("1 pair of the file's 3");
    game.click_on("Start").wait_for("book.txt, school").wait_for("Cards left : 2").quit();
    assert!(!home.data_dir().exists());

    let second = home.run(&["deck", &file, "--json", "--only", "lesson 1", "--rows", "2-5"]);
    assert_eq!(second.json()["pairs"], json!([["cat", "고양이"]]));
    home.run(&["--deck", &file, "--only", "Lesson 3"]).assert_refused(1, "'Lesson 2: At school'");
    for (flag, value) in [("--rows", "5-2"), ("--encoding", "morse"), ("--heading", "maybe")] {
        home.run(&["--deck", &file, flag, value]).assert_refused(2, flag);
        home.run(&["deck", &file, flag, value]).assert_refused(2, flag);
    }
}

#[test]
fn the_encoding_is_corrected_until_the_file_is_saved_as_utf_8() {
    let home = Home::new();
    let file = home.write("list.csv", b"cat,\xcb\xcf\xd4\n");
    let mut game = home.play(&[]);
    game.send("miolist\r").click_on("Encoding").send("koi8-r\r").wait_for("[кот]");
    game.click_on("Start").wait_for("Cards left : 2").quit();
    for contents in [&b"cat,\xcb\xcf\xd4\r\n"[..], "cat,кот".as_bytes()] {
        fs::write(&file, contents).unwrap();
        assert_eq!(home.run(&["deck", &file, "--json"]).json()["pairs"], json!([["cat", "кот"]]));
    }
}

#[test]
#[ignore = "needs the samples in REFERENCE_DATA"]
fn the_lists_that_are_easy_to_misread_give_their_answers() {
    let home = Home::new();
    for case in reference::misread_cases("couple deck --json {}") {
        for locale in ["C.UTF-8", "en_US.UTF-8", "ko_KR.UTF-8"] {
            let output =
                home.command(crate::BINARY, &case.args()).env("LANG", locale).output().unwrap();
            let deck: serde_json::Value = serde_json::from_slice(&output.stdout).unwrap();
            if case.expected.is_null() {
                assert_ne!(deck["doubts"], json!([]), "{}", case.file);
            } else {
                assert_eq!(deck["pairs"], case.expected[0]["pairs"], "{}", case.file);
            }
        }
    }
}
