//! Folders of recordings: on the command line, and in the library and the insights of the menu.

use std::fs;
use std::os::unix::fs::symlink;
use std::path::PathBuf;

use crate::common::keys::{DOWN, END, ENTER, ESC};
use crate::common::listener::Listener;
use crate::common::{Home, assert_contains, reference};

/// Writes a RAWVF on the board `0*0*0` over two empty rows. Its second click, after `seconds`, is on
/// the tile `column` of the top row, and if that is safe, its next clicks win.
fn recording(timestamp: &str, seconds: u32, column: u32) -> String {
    let mut text = format!("Timestamp: {timestamp}\nBoard:\n0*0*0\n00000\n00000\nEvents:\n");
    for (time, x, y) in [(0, 2, 2), (seconds, column, 0), (seconds, 0, 0), (seconds, 4, 0)] {
        for code in ["lc", "lr"] {
            text += &format!("{time}.00 {code} ({} {})\n", x * 16 + 8, y * 16 + 8);
        }
    }
    text
}

/// Makes the folder `games`, with two wins, five losses, a damaged file and two that are no games.
fn home_with_folder() -> Home {
    let home = Home::new();
    fs::create_dir_all(home.path().join("games/2021/lost")).unwrap();
    home.write("games/slow.rawvf", recording("31.12.2017.20:39:46:1107", 9, 2));
    home.write("games/2021/quick.txt", recording("2021-05-23T17:55:44", 4, 2));
    for day in 1..=5 {
        let timestamp = format!("2021-01-0{day} 10:00:00");
        home.write(&format!("games/2021/lost/{day}.rawvf"), recording(&timestamp, 2, 1));
    }
    home.write("games/cut.avf", [52, 9, 9]);
    home.write("games/photo.png", [0x89, b'P', b'N', b'G', 0, 1]);
    home.write("games/notes.txt", "my best games\n");
    home.write("games/._slow.rawvf", [0, 5, 22, 7]);
    symlink(".", home.path().join("games/itself")).unwrap();
    symlink("../..", home.path().join("games/2021/home")).unwrap();
    home
}

#[test]
fn each_form_of_date_is_read_and_one_without_a_zone_is_local() {
    let home = Home::new();
    for (timestamp, expected) in [
        ("5.3.2020.10:15:02:1125", "2020-03-05T01:15:02.000Z"),
        ("2021-05-23T17:55:44", "2021-05-23T08:55:44.000Z"),
        ("2021-05-23T17:55:44.5+02:00", "2021-05-23T15:55:44.000Z"),
        ("1379586811", "2013-09-19T10:33:31.000Z"),
        ("1379586811000", "2013-09-19T10:33:31.000Z"),
        ("31.2.2020.10:15:02", "1970-01-01T00:00:00.000Z"),
    ] {
        let file = home.write("game.rawvf", recording(timestamp, 3, 2));
        let mut command = home.command(crate::BINARY, &["replay", "--check", &file]);
        let output = command.env("TZ", "KST-9").output().unwrap();
        assert_contains(&String::from_utf8_lossy(&output.stdout), expected);
    }
}

#[test]
fn a_folder_has_records_of_its_own_and_a_damaged_file_stops_nothing() {
    let home = home_with_folder();
    let output = home.run(&["stats", "games", "games/2021", "--json"]);
    assert_contains(&output.stderr, "games/cut.avf: this AVF replay is cut short");
    assert_contains(&output.stderr, "2 other files were not games");
    let stats = output.json();
    let records = &stats["records"][0];
    assert_eq!((&records["played"], &records["won"]), (&7.into(), &2.into()));
    assert_eq!(records["best_seconds"], 4.0);
    assert_eq!(stats["games"][0]["file"], "games/2021/quick.txt");
    assert_eq!(stats["games"][6]["started"], "2017-12-31T20:39:46.000Z");
    assert_eq!(home.run(&["stats", "games", "--csv"]).stdout.lines().count(), 8);
    assert_eq!(home.stats()["games"], serde_json::json!([]));

    home.run(&["stats", "nowhere"]).assert_refused(1, "cannot read nowhere");
    home.run(&["stats", "games", "games/notes.txt"]).assert_refused(1, "games/notes.txt");
}

#[test]
fn every_subcommand_that_takes_several_files_takes_a_folder() {
    let home = home_with_folder();
    let reviews = home.run(&["review", "games", "--json"]).json_lines();
    assert_eq!((reviews.len(), &reviews[6]["file"]), (7, &"games/slow.rawvf".into()));
    assert_eq!(reviews[6]["patterns"][1]["pattern"], "1-1");
    assert_eq!(reviews[6]["patterns"][1]["seconds"], 9.0);
    let table = home.run(&["review", "games"]).stdout;
    assert_eq!(table.lines().count(), 8, "{table}");
    assert_contains(&home.run(&["review", "games", "--full"]).stdout, "== games/slow.rawvf");

    home.write("games/position.txt", "3x1 1\n1..\n");
    let analyses = home.run(&["analyze", "games", "--json"]).json_lines();
    assert_eq!((analyses.len(), &analyses[6]["file"]), (8, &"games/position.txt".into()));

    let insights = home.run(&["insights", "games", "--json"]).json();
    assert_eq!((&insights["games"], &insights["patterns"][4]["missed"]), (&7.into(), &5.into()));
    home.play(&["learn", "mistakes", "games"]).wait_for("but a tile was safe").quit();
    home.play(&["replay", "games"]).wait_for("7 recordings in all").quit();
    home.run(&["export", "games", "--format", "mbf"]).assert_refused(1, "this is a folder");
}

fn index_files(home: &Home) -> Vec<PathBuf> {
    let entries = fs::read_dir(home.data_dir().join("library/index")).into_iter().flatten();
    entries.map(|entry| entry.unwrap().path()).collect()
}

#[test]
fn the_index_serves_unchanged_files_and_only_those() {
    let home = home_with_folder();
    let best =
        || home.run(&["stats", "games", "--json"]).json()["records"][0]["best_seconds"].clone();
    home.run(&["stats", "games", "--no-save"]);
    assert!(index_files(&home).is_empty());
    assert_eq!(best(), 4.0);

    // A file with its old length and its old time of change is not read again.
    let path = home.path().join("games/2021/quick.txt");
    let modified = fs::metadata(&path).unwrap().modified().unwrap();
    fs::write(&path, recording("2021-05-23T17:55:44", 3, 2)).unwrap();
    fs::File::options().write(true).open(&path).unwrap().set_modified(modified).unwrap();
    assert_eq!(best(), 4.0);

    let index = index_files(&home).remove(0);
    fs::write(&index, fs::read_to_string(&index).unwrap().replace("4000", "1000")).unwrap();
    assert_eq!(best(), 3.0);
    fs::write(&path, recording("2021-05-23T17:55:44", 12, 2)).unwrap();
    assert_eq!(best(), 9.0);
}

#[test]
fn a_folder_is_added_in_the_menu_and_its_games_are_filtered_reviewed_and_compared() {
    let home = home_with_folder();
    let mut game = home.play(&[]);
    game.send("mg").wait_for("Add a folder of recordings from").send(ENTER);
    game.wait_for("[ Choose this folder ]").send("games").send(ENTER);
    game.wait_for("~/games").send(ENTER);
    game.wait_for("5x3, 2 mines: 7 played, 2 won")
        .wait_for("best time 4.00s")
        .wait_for("2017-12")
        .wait_for("1 file could not be read");
    game.click_on("Files with problems").wait_for("cut.avf").send(ESC);

    game.wait_for("best time").click_on("List of games").wait_for("7 of 7 games").send("f");
    game.wait_for("Sort by").click_on("Time at least").send("soon").send(ENTER);
    game.wait_for("'soon' is not a number").send("3").send(ENTER);
    game.wait_for("2 of 7 games").send(END).send(ENTER);
    game.wait_for("2 of 7 games. Sorted by Date").send(ENTER);
    game.wait_for("Review: 5x3").wait_for("1-1 (4.00s)").send(ESC);
    game.wait_for("Sorted by")
        .send("c")
        .wait_for("Choose a game to compare")
        .send(DOWN)
        .send(ENTER);
    game.wait_for("3BV cleared over time").wait_for("o 2017-12-31 20:39, 5x3, 2 mines, Won, 9.00s");
    // The filters last while the library is open, and a narrow window keeps the main columns.
    game.send(ESC).wait_for("Sorted by").send(ESC).wait_for("best time").send(ENTER);
    game.wait_for("2 of 7 games")
        .resize(60, 20)
        .wait_for("Result        Time  3BV  3BV/s Effic.")
        .quit();

    home.play(&[]).send("mr").wait_for("Recordings are under Library").quit();
    let mut game = home.play(&["library", "--lang", "ko"]);
    game.wait_for("7판 2승").click_on("추가한 폴더").wait_for("~/games").send("x");
    game.wait_for("다른 지뢰찾기 프로그램의").quit();
    assert!(home.path().join("games/slow.rawvf").exists());
}

#[test]
fn advice_leads_to_the_players_own_examples_and_to_puzzles() {
    let home = home_with_folder();
    let mut game = home.play(&["library", "games"]);
    game.wait_for("best time").click_on("Insights");
    game.wait_for("1. Practise '1-2-1'. You lost 5 games by guessing instead.").send("1");
    game.wait_for("Solve puzzles").click_on("move 2: missed it, and lost");
    game.wait_for("1-2-1: the tile marked > is safe.").send(ESC);
    game.wait_for("Solve puzzles").click_on("Solve puzzles").wait_for("every second puzzle").quit();

    home.play(&[]).send("mi").wait_for("too few games").quit();
    assert_contains(&home.run(&["insights"]).stdout, "too few games");
}

#[test]
fn the_best_run_of_puzzles_is_kept_and_practice_is_no_record() {
    let home = Home::new();
    fs::create_dir_all(home.data_dir().join("lessons")).unwrap();
    let progress = home.data_dir().join("lessons/progress.txt");
    let answers = |run: &str, count| format!("puzzles right 2.000 {run} 1-1\n").repeat(count);
    fs::write(&progress, answers("17", 4) + &answers("practice", 9) + &answers("18", 2)).unwrap();
    home.play(&[]).send("mp").wait_for("Best run   4").send("t").wait_for("1 of 3").quit();
    home.play(&[]).send("mr").wait_for("Best run of puzzles: 4.").quit();
    assert_contains(&fs::read_to_string(progress).unwrap(), "puzzles wrong");
}

#[test]
#[ignore = "needs REFERENCE_DATA"]
fn a_real_library_has_arbiters_figures_and_the_known_cost_of_a_pair() {
    let home = Home::new();
    let folder = reference::path("library");
    let stats = home.run(&["stats", &folder, "--json"]).json();
    let games = stats["games"].as_array().unwrap();
    let expected = fs::read_to_string(format!("{folder}/expected.tsv")).unwrap();
    assert_eq!(games.len(), expected.lines().count() - 1);
    for row in expected.lines().skip(1) {
        let [file, seconds, bbbv] = row.split('\t').collect::<Vec<_>>()[..] else {
            panic!("{row}")
        };
        let game = games.iter().find(|game| game["file"] == format!("{folder}/{file}")).unwrap();
        assert_eq!(game["seconds"], seconds.parse::<f64>().unwrap(), "{file}");
        assert_eq!(game["3BV"], bbbv.parse::<u64>().unwrap(), "{file}");
        assert!(game["started"].as_str().unwrap().starts_with("20"), "{file}");
    }
    // Another count of this player's clicks put a pair of numbers at about a quarter of a second.
    let insights = home.run(&["insights", &folder, "--json"]).json();
    let extra = insights["patterns"][1]["extra_seconds"].as_f64().unwrap();
    assert!((0.15..0.4).contains(&extra), "{extra}");
}

#[test]
fn without_sight_the_chart_and_the_table_are_words() {
    let home = home_with_folder();
    let (mut game, line) = Listener::start(&home, &["library", "games"]);
    assert_contains(&line, "The latest wins are 5.00s faster than the first.");
    game.ask(DOWN);
    assert_contains(&game.ask(ENTER), "Won, 4.00s, 3BV ");
}
