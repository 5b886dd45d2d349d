//! Decks, from the file to the records.

use std::fs;

use serde_json::json;

use crate::common::{Home, assert_contains, reference};

#[test]
fn a_whole_game_with_a_korean_deck_is_saved_with_its_faces() {
    let home = Home::new();
    // The bytes are 개 and 고양이 in EUC-KR, and the third line lacks a face.
    let euc_kr = b"dog,\xb0\xb3\r\ncat,\xb0\xed\xbe\xe7\xc0\xcc\r\nbird,\r\n";
    let deck_file = home.write("단어 1.csv", euc_kr);
    let mut game = home.play(&["--deck", &deck_file, "--lang", "ko", "--preview", "600"]);
    for text in ["미리 보기 :", "고양이", "단어_1.csv", "남은 카드 : 4"] {
        game.wait_for(text);
    }
    game.send("x").wait_for("읽지 못한 줄이 1개 있습니다 (3번째 줄: 한쪽 면이 비어 있습니다)");
    assert!(!game.shows("고양이"));
    game.send("t t ").wait_for("시도 횟수 : 1");
    game.send("t t ").wait_for("이번 판 : 시도 2회, 실수 0회").quit();

    // The saved game can be replayed without the deck's file.
    fs::remove_file(deck_file).unwrap();
    let summary = home.latest_game();
    assert_eq!(summary["result"], "won");
    assert_eq!(summary["kind"], "2x2:단어_1.csv preview 600");
    let path = summary["file"].as_str().unwrap();
    assert!(fs::read_to_string(path).unwrap().starts_with("couple saved game, format 2\n"));
    home.play(&["replay", path]).wait_for("[고양이]").wait_for("[dog]");
}

#[test]
fn the_menu_lists_the_folder_of_decks_and_those_of_earlier_games() {
    let home = Home::new();
    let earlier = home.write("earlier.csv", "a,b,c\nd,e,f");
    home.play(&["--deck", &earlier, "--columns", "1,3", "--face-up"]).send(" ").settle().quit();
    let decks_dir = home.data_dir().join("decks");
    fs::create_dir(&decks_dir).unwrap();
    fs::write(decks_dir.join("fruit.txt"), "apple - 사과").unwrap();
    fs::write(decks_dir.join("book.xlsx"), "PK\x03\x04").unwrap();
    assert_eq!(home.run(&["deck", "fruit", "--json"]).json()["pairs"], json!([["apple", "사과"]]));

    let mut game = home.play(&["--preview", "600"]);
    game.click_on("m menu").click_on("Decks");
    game.wait_for("this is a workbook").wait_for("/decks").wait_for("a = c");
    game.click_on("earlier.csv(1,3)").wait_for("[c]").click_on("Start").wait_for("Cards left : 4");
    game.send("mi")
        .click_on("fruit.txt")
        .click_on("Start")
        .wait_for("Cards left : 2")
        .wait_for("사과");
    game.send("mi1").wait_for("Cards left : 16");
}

#[test]
fn deck_shows_the_pairs_and_the_skipped_lines() {
    let home = Home::new();
    let file = home.write("words.csv", "Word,Meaning\ndog,개\x1b[2J\nthank you,고맙습니다\ncat\n");
    let expected = json!({
        "pairs": [["dog", "개[2J"], ["thank you", "고맙습니다"]],
        "skipped": [{"line": 1, "why": "the headings", "text": "Word,Meaning"}, {"line": 4, "why": "a face is missing", "text": "cat"}],
        "encoding": "UTF-8",
        "separator": ",",
        "columns": [1, 2],
        "heading": true,
        "doubts": [],
        "lessons": [],
        "words": [{"state": "new", "returns": null}, {"state": "new", "returns": null}],
        "due": 0,
    });
    assert_eq!(home.run(&["deck", &file, "--json"]).json(), expected);

    let table = home.run(&["deck", &file, "--columns", "meaning,word", "--lang", "ko"]).stdout;
    assert_contains(&table, "고맙습니다  thank you\n\n2쌍\n건너뛴 1번째 줄: 열 이름입니다");

    let misspelt = home.run(&["deck", "word.csv"]);
    misspelt.assert_refused(1, "no file called 'word.csv', and the built-in decks are animals,");
    home.run(&["--deck", "sums", "--columns", "1,2"]).assert_refused(1, "only a file has columns");
}

#[test]
fn each_deck_has_a_daily_of_its_own() {
    let home = Home::new();
    for name in ["과일.csv", "단어.csv"] {
        let file = home.write(name, "dog,개\ncat,고양이");
        let mut game = home.play(&["--deck", &file, "--daily"]);
        game.wait_for("daily").settle();
        assert!(!game.shows("second try"));
        game.quit();
    }
}

#[test]
fn format_2_opens() {
    let home = Home::new();
    let file = home.write("old.txt", include_str!("format-2.txt"));
    let summary = home.check_replay(&file);
    assert_eq!(summary["draw"], true);
    assert_eq!(summary["moves"], 3);
    assert_eq!(summary["seconds"], 5.25);
    assert_eq!(summary["kind"], "2x2:week_1.csv(2,3) face up players 3");
    home.play(&["replay", &file]).wait_for("고양이！").wait_for("cat, \"Tom\"").wait_for("민수");
}

#[test]
fn games_with_numbers_stay_in_format_1() {
    let home = Home::new();
    home.play(&["--board", "1 2/2 1", "--players", "2"]).send(" ").settle().quit();
    let text = home.read_saved_game();
    assert!(text.starts_with("couple saved game, format 1\n"));
    assert_contains(&text, "\nboard 1 2/2 1, preview 0, pause 1, players 2, starter 1\n");
}

#[test]
#[ignore = "needs the samples in REFERENCE_DATA"]
fn the_reference_samples_give_their_answers() {
    let home = Home::new();
    let cases = reference::input_cases("couple deck --json {}");
    let sample_count = fs::read_dir(reference::path("inputs/couple")).unwrap().count();
    assert_eq!(cases.len(), sample_count);
    for case in cases {
        let output = home.run(&case.args());
        if let Some(cause) = &case.refusal {
            output.assert_refused(1, cause);
        } else {
            assert_eq!(output.json()["pairs"], case.expected[0]["pairs"], "{}", case.file);
            assert_eq!(output.json()["doubts"], json!([]), "{}", case.file);
        }
    }
}
