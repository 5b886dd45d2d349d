//! Checks against exact answers and real replays, which are not part of the project.

use std::fs;
use std::path::PathBuf;

use crate::common::Home;

fn folder(name: &str) -> PathBuf {
    PathBuf::from(std::env::var_os("REFERENCE_DATA").expect("REFERENCE_DATA is not set")).join(name)
}

#[test]
#[ignore = "needs REFERENCE_DATA"]
fn odds_match_every_reference_position() {
    let paths = fs::read_dir(folder("positions")).unwrap().map(|entry| entry.unwrap().path());
    let paths: Vec<_> =
        paths.filter(|path| path.extension().is_some_and(|it| it == "txt")).collect();
    assert!(!paths.is_empty());
    for path in paths {
        let answer = Home::new().run(&["analyze", "--json", path.to_str().unwrap()]).json();
        let rows = answer["odds"].as_array().unwrap();
        let ours: Vec<_> = rows.iter().flat_map(|row| row.as_array().unwrap()).collect();
        let expected = fs::read_to_string(path.with_extension("prob")).unwrap();
        assert_eq!(ours.len(), expected.split_whitespace().count());
        for (ours, expected) in ours.into_iter().zip(expected.split_whitespace()) {
            let (ours, expected) =
                (ours.as_f64().unwrap_or(-1.0), expected.parse().unwrap_or(-1.0));
            assert!((ours - expected).abs() < 1e-9, "{path:?}: {ours} and {expected}");
        }
        assert_eq!(answer["exact"], true);
    }
}

#[test]
#[ignore = "needs REFERENCE_DATA"]
fn real_replays_give_their_figures_and_reach_their_ends() {
    let (home, folder) = (Home::new(), folder("replays"));
    let table = fs::read_to_string(folder.join("expected.tsv")).unwrap();
    let rows: Vec<Vec<_>> = table.lines().map(|line| line.split('\t').collect()).collect();
    assert!(rows.len() > 1);
    for row in &rows[1..] {
        let file = |extension| folder.join(row[0]).with_extension(extension).display().to_string();
        let [game, board] =
            ["rawvf", "mbf"].map(|it| home.run(&["review", "--json", &file(it)]).json());
        for (&name, expected) in rows[0].iter().zip(row).skip(1) {
            assert_eq!(game[name].as_f64(), expected.parse().ok(), "{} {name}", row[0]);
            assert!(name == "seconds" || board[name] == game[name]);
        }
        let result = if row[0].ends_with("lost") { "lost" } else { "won" };
        assert_eq!(home.run(&["replay", "--check", &file("rawvf")]).json()["result"], result);
    }
}

#[test]
#[ignore = "needs REFERENCE_DATA"]
fn real_recordings_give_their_figures_and_export_as_the_same_game() {
    let (home, folder) = (Home::new(), folder("recordings"));
    let table = fs::read_to_string(folder.join("expected.tsv")).unwrap();
    let rows: Vec<Vec<_>> = table.lines().map(|line| line.split('\t').collect()).collect();
    assert!(rows.len() > 1);
    for row in &rows[1..] {
        // Under a name that tells nothing.
        let file = home.write("game", fs::read(folder.join(row[0])).unwrap());
        let game = home.run(&["review", "--json", &file]).json();
        for (&name, &expected) in rows[0].iter().zip(row).skip(2) {
            let slack = if name == "path" { 0.051 } else { 1e-9 };
            let is_near = |(ours, theirs): (f64, f64)| (ours - theirs).abs() < slack;
            let agrees = game[name] == expected
                || game[name].as_f64().zip(expected.parse().ok()).is_some_and(is_near);
            assert!(agrees, "{}: {name} is {} and not {expected}", row[0], game[name]);
        }
        home.run(&["export", &file, "--format", "rawvf", "--output", "export"]);
        assert_eq!(home.run(&["review", "--json", "export"]).json(), game, "{}", row[0]);
    }
}

#[test]
#[ignore = "needs REFERENCE_DATA"]
fn files_as_people_write_them_give_their_answers() {
    let folder = folder("inputs");
    let cases = fs::read_to_string(folder.join("expected.jsonl")).unwrap();
    let cases = cases.lines().map(|line| serde_json::from_str::<serde_json::Value>(line).unwrap());
    let cases: Vec<_> =
        cases.filter(|case| case["run"].as_str().unwrap().starts_with("mines ")).collect();
    assert!(!cases.is_empty());
    for case in cases {
        let file = folder.join(case["file"].as_str().unwrap()).display().to_string();
        let words = case["run"].as_str().unwrap().split(' ').skip(1);
        let output = Home::new()
            .run(&words.map(|word| if word == "{}" { &file } else { word }).collect::<Vec<_>>());
        if let Some(cause) = case["refused"].as_str() {
            output.assert_refused(1, cause);
            continue;
        }
        let (lines, expected) = (output.json_lines(), case["expect"].as_array().unwrap());
        assert_eq!(lines.len(), expected.len(), "{file}");
        for (line, expected) in lines.iter().zip(expected) {
            expected
                .as_object()
                .unwrap()
                .iter()
                .for_each(|(name, value)| assert_eq!(&line[name], value, "{file}"));
        }
    }
}
