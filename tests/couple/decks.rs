//! Decks, from the file to the records.

use serde_json::{Value, json};

use crate::common::{Home, Pty};

/// Twenty pairs of which no face is part of another.
fn list() -> String {
    ('가'..).zip(10..30).map(|(letter, number)| format!("word{number},낱말{letter}\n")).collect()
}

/// Those pairs of the deck that are on the screen.
fn dealt(game: &mut Pty) -> Vec<[String; 2]> {
    game.settle();
    let cards =
        game.rows()[2..].iter().filter(|row| !row.contains(" = ")).cloned().collect::<String>();
    let pairs = list();
    let pairs =
        pairs.lines().map(|line| line.split_once(',').unwrap()).filter(|it| cards.contains(it.0));
    pairs.map(|(front, back)| [front.to_owned(), back.to_owned()]).collect()
}

#[test]
fn a_whole_game_with_a_korean_deck_is_saved_with_its_faces() {
    let home = Home::new();
    let file =
        home.write("단어 1.csv", b"dog,\xb0\xb3\r\ncat,\xb0\xed\xbe\xe7\xc0\xcc\r\nbird,\r\n");
    let mut game = home.play(&["--deck", &file, "--lang", "ko", "--preview", "600"]);
    game.wait_for("미리 보기 :")
        .wait_for("고양이")
        .wait_for("단어_1.csv")
        .wait_for("아직 못 찾은 것 : 4");
    game.send("x").wait_for("1줄을 건너뛰었습니다 (3번째 줄: 한쪽 면이 비어 있습니다)");
    assert!(!game.shows("고양이"));
    game.send("t t ").wait_for("총 시도 회수 : 1").send("t t ");
    game.wait_for("지난 판 : 시도 2회, 실수 0회");
    assert_eq!(game.send("q").exit_status(), 0);

    std::fs::remove_file(file).unwrap();
    let won = &home.stats()["games"][0];
    assert!(won["result"] == "won" && won["kind"] == "2x2:단어_1.csv preview 600", "{won}");
    let path = won["file"].as_str().unwrap();
    assert!(std::fs::read_to_string(path).unwrap().starts_with("couple saved game, format 2\n"));
    home.play(&["replay", path]).wait_for("[고양이]").wait_for("[dog]");
}

#[test]
fn missed_pairs_come_back_and_known_ones_stay_away() {
    let home = Home::new();
    let file = home.write("words.csv", list());
    let race = ["--deck", &file, "--face-up", "--pause", "0"];
    let seeded = || dealt(home.play(&[&race[..], &["--seed", "3"]].concat()).wait_for("Time :"));
    let before = seeded();
    let mut game = home.play(&race);
    let first = dealt(game.wait_for("Time : 0.0s"));
    game.click_on(&first[0][0]).click_on(&first[1][0]).wait_for("Attempts : 1");
    for ([front, back], left) in first.iter().rev().zip((0..8).rev()) {
        game.click_on(back).click_on(front);
        game.wait_for(&if left > 0 {
            format!("Cards left : {}", 2 * left)
        } else {
            "Last game".into()
        });
    }
    let second = dealt(game.wait_for("Missed :"));
    assert_eq!(game.send("q").exit_status(), 0);
    let third = dealt(home.play(&race).wait_for("Time :"));
    for later in [second, third] {
        assert_eq!(later.len(), 8);
        assert!(later.iter().filter(|pair| first.contains(pair)).eq(&first[..2]), "{later:?}");
    }
    assert_eq!(seeded(), before);

    let hardest = format!("{} = {} (1 time)", first[0][0], first[0][1]);
    let page = home.run(&["stats"]).stdout;
    assert!(page.contains("Known: 6 of 20 pairs (30%)") && page.contains(&hardest), "{page}");
    home.play(&["--lang", "ko"]).send("mr").wait_for("아는 짝: 20쌍 중 6쌍 (30%)");
}

#[test]
fn missed_pairs_come_back_when_nothing_is_saved() {
    let home = Home::new();
    let file = home.write("words.csv", list());
    let mut game = home.play(&["--deck", &file, "--face-up", "--pause", "0", "--no-save"]);
    let first = dealt(game.wait_for("Time :"));
    game.click_on(&first[0][0]).click_on(&first[1][0]).wait_for("Attempts : 1");
    let second = dealt(game.send("n").wait_for("Attempts : 0"));
    assert!(first[..2].iter().all(|pair| second.contains(pair)), "{second:?}");
}

#[test]
fn the_menu_lists_the_folder_of_decks_and_those_of_earlier_games() {
    let home = Home::new();
    let earlier = home.write("earlier.csv", "a,b,c\nd,e,f");
    let mut game = home.play(&["--deck", &earlier, "--columns", "1,3", "--face-up"]);
    assert_eq!(game.send(" ").settle().send("q").exit_status(), 0);
    std::fs::create_dir(home.data().join("decks")).unwrap();
    std::fs::write(home.data().join("decks/fruit.txt"), "apple - 사과").unwrap();
    std::fs::write(home.data().join("decks/book.xlsx"), "PK\x03\x04").unwrap();
    assert_eq!(home.run(&["deck", "fruit", "--json"]).json()["pairs"], json!([["apple", "사과"]]));

    let mut game = home.play(&["--preview", "600"]);
    game.wait_for("m menu").click_on("m menu").wait_for("Decks").click_on("Decks");
    game.wait_for("this is a workbook")
        .wait_for("/decks")
        .wait_for("a = c")
        .click_on("earlier.csv(1,3)");
    game.wait_for("Cards left : 4").send("mi").wait_for("fruit.txt").click_on("fruit.txt");
    game.wait_for("Cards left : 2").wait_for("사과").send("mi1").wait_for("Cards left : 16");
}

#[test]
fn deck_shows_the_pairs_and_the_skipped_lines() {
    let home = Home::new();
    let file = home.write("words.csv", "Word,Meaning\ndog,개\x1b[2J\nthank you,고맙습니다\ncat\n");
    let skipped =
        json!([{"line": 1, "why": "the headings"}, {"line": 4, "why": "a face is missing"}]);
    let pairs = json!([["dog", "개[2J"], ["thank you", "고맙습니다"]]);
    assert_eq!(
        home.run(&["deck", &file, "--json"]).json(),
        json!({"pairs": pairs, "skipped": skipped})
    );
    let table = home.run(&["deck", &file, "--columns", "meaning,word", "--lang", "ko"]).stdout;
    assert!(
        table.contains("고맙습니다  thank you\n\n2쌍\n건너뛴 1번째 줄: 열 이름입니다"),
        "{table}"
    );
    home.run(&["deck", "word.csv"])
        .assert_refused(1, "'word.csv' is no file, and none of the decks animals,");
    home.run(&["--deck", "sums", "--columns", "1,2"]).assert_refused(1, "only a file has columns");
}

#[test]
fn each_deck_has_a_daily_of_its_own() {
    let home = Home::new();
    for name in ["과일.csv", "단어.csv"] {
        let mut game = home.play(&["--deck", &home.write(name, list()), "--daily"]);
        assert!(!game.wait_for("daily").settle().shows("second try"));
        assert_eq!(game.send("q").exit_status(), 0);
    }
}

#[test]
fn format_2_opens() {
    let home = Home::new();
    let file = home.write("old.txt", include_str!("format-2.txt"));
    let game = home.run(&["replay", &file, "--check"]).json();
    assert!(game["draw"] == true && game["moves"] == 3 && game["seconds"] == 5.25, "{game}");
    assert_eq!(game["kind"], "2x2:week_1.csv(2,3) face up players 3");
    home.play(&["replay", &file]).wait_for("고양이！").wait_for("cat, \"Tom\"").wait_for("민수");
}

#[test]
fn games_with_numbers_stay_in_format_1() {
    let home = Home::new();
    let mut game = home.play(&["--board", "1 2/2 1", "--players", "2"]);
    assert_eq!(game.send(" ").settle().send("q").exit_status(), 0);
    let text = std::fs::read_to_string(&home.saved_games()[0]).unwrap();
    assert!(text.starts_with("couple saved game, format 1\n"));
    assert!(text.contains("\nboard 1 2/2 1, preview 0, pause 1, players 2, starter 1\n"));
}

#[test]
#[ignore = "needs the samples in REFERENCE_DATA"]
fn the_reference_samples_give_their_answers() {
    let (home, folder) = (Home::new(), std::env::var("REFERENCE_DATA").unwrap() + "/inputs");
    let cases = std::fs::read_to_string(format!("{folder}/expected.jsonl")).unwrap();
    let cases = cases.lines().map(|line| serde_json::from_str::<Value>(line).unwrap());
    let cases: Vec<Value> = cases.filter(|case| case["run"] == "couple deck --json {}").collect();
    assert_eq!(cases.len(), std::fs::read_dir(format!("{folder}/couple")).unwrap().count());
    for case in cases {
        let output =
            home.run(&["deck", "--json", &format!("{folder}/{}", case["file"].as_str().unwrap())]);
        match case["refused"].as_str() {
            Some(cause) => output.assert_refused(1, cause),
            None => assert_eq!(output.json()["pairs"], case["expect"][0]["pairs"], "{case}"),
        }
    }
}
