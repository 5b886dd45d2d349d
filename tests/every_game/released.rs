//! What earlier releases stored must still open, whole.
//!
//! `tests/released` has a folder for each release, named by its commit. That release's own binaries
//! wrote `data` and `settings.toml` there while they were played. The later of the two releases
//! printed `stats.json` for both, because it gave daily games and short pauses their own records.

use std::fs;
use std::path::{Path, PathBuf};

use serde_json::Value;

use super::NAME;
use crate::common::keys::RIGHT;
use crate::common::{Home, assert_contains, poll_until};

const RELEASES: [&str; 2] = ["3f0c2eb", "f1f5cf3"];

/// The first release that had settings and lessons.
const WITH_SETTINGS: &str = "f1f5cf3";

fn stored_by(release: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../../tests/released").join(release).join(NAME)
}

fn home_of(release: &str) -> Home {
    let home = Home::new();
    fs::create_dir_all(home.data_dir().parent().unwrap()).unwrap();
    let mut copy = home.command("cp", &["-R"]);
    assert!(
        copy.arg(stored_by(release).join("data")).arg(home.data_dir()).status().unwrap().success()
    );
    home
}

/// Asserts that `new` has an object with all the fields of each object in `old`. It may have more.
#[track_caller]
fn assert_keeps(old: &Value, new: &Value) {
    let (old, new) = (old.as_array().unwrap(), new.as_array().unwrap());
    assert_eq!(old.len(), new.len());
    for old in old {
        let fields = old.as_object().unwrap();
        let is_same = |new: &Value| fields.iter().all(|(name, value)| new.get(name) == Some(value));
        assert!(new.iter().any(is_same), "{old:#} is not among {new:#?}");
    }
}

#[test]
fn old_games_give_the_same_results_and_records_as_before() {
    for release in RELEASES {
        let old = fs::read_to_string(stored_by(release).join("stats.json")).unwrap();
        let old: Value = serde_json::from_str(&old).unwrap();
        let output = home_of(release).run(&["stats", "--json"]);
        assert_eq!(output.stderr, "");
        assert_keeps(&old["games"], &output.json()["games"]);
        assert_keeps(&old["records"], &output.json()["records"]);
    }
}

#[test]
fn old_unfinished_games_resume_and_keep_all_their_lines() {
    for release in RELEASES {
        let home = home_of(release);
        let mut games = home.stats()["games"].as_array().unwrap().clone();
        games.retain(|game| game["result"] == "unfinished");
        assert!(!games.is_empty());
        for game in games {
            let file = game["file"].as_str().unwrap();
            let before = fs::read_to_string(file).unwrap();
            home.play(&["--resume", file]).quit();
            assert!(fs::read_to_string(file).unwrap().starts_with(&before));
            assert!(home.check_replay(file)["moves"].as_u64() >= game["moves"].as_u64());
        }
    }
}

#[test]
fn old_settings_apply_and_survive_a_change() {
    let old = fs::read_to_string(stored_by(WITH_SETTINGS).join("settings.toml")).unwrap();
    let home = Home::new();
    home.write_settings(&old);
    let mut game = home.play(&[]);
    // The file is written only if every one of its lines was understood.
    game.wait_for("메뉴").send("mo").wait_for("한국어").send(RIGHT).wait_for("English");
    poll_until("the change", || home.read_settings() == old.replace("\"ko\"", "\"en\""));
}

#[test]
fn old_progress_in_lessons_shows_in_the_list() {
    let expected: &[(&str, &str)] = match NAME {
        "slide15" => &[("tile ", "0 of 3")],
        "mines" => &[("one-number ", "0 of 5"), ("1-1 ", "0 of 5"), ("guessing ", "0.58s")],
        _ => return assert!(!stored_by(WITH_SETTINGS).join("data/lessons").exists()),
    };
    let list = home_of(WITH_SETTINGS).run(&["learn", "--list"]).stdout;
    for (lesson, progress) in expected {
        assert_contains(list.lines().find(|line| line.starts_with(lesson)).unwrap(), progress);
    }
    assert_eq!(list.matches("solved in a row").count(), expected.len());
}
