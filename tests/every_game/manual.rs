//! Runs each command that the READMEs and the manual give for this game, and follows their links.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use super::{NAME, fixture, save_unfinished_game};
use crate::BINARY;
use crate::common::{Home, Pty};

/// The word lists that the commands name.
const WORD_LISTS: [(&str, &str); 3] = [
    ("words.csv", "Word,Meaning\ndog,개\ncat,고양이\n"),
    ("words.txt", "dog - 개\ncat - 고양이\n"),
    ("단어.txt", "# 1과\ndog - 개\ncat - 고양이\n# 2과\napple - 사과\ngrape - 포도\n"),
];

/// Returns the path and the text of each page.
fn pages() -> Vec<(PathBuf, String)> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
    let mut pages = Vec::new();
    for folder in [root.join("docs"), root] {
        for entry in fs::read_dir(folder).unwrap() {
            let path = entry.unwrap().path();
            if path.extension().is_some_and(|extension| extension == "md") {
                let text = fs::read_to_string(&path).unwrap();
                pages.push((path, text));
            }
        }
    }
    pages
}

/// Finds the commands in `page`, both within sentences and in blocks for a shell.
fn commands_in(page: &str) -> Vec<&str> {
    let mut commands = Vec::new();
    for (index, part) in page.split("```").enumerate() {
        let is_block = index % 2 == 1;
        if !is_block {
            commands.extend(part.split('`').skip(1).step_by(2));
        } else if part.starts_with("sh\n") || part.starts_with("console\n") {
            commands.extend(part.lines().map(|line| line.trim_start_matches("$ ")));
        }
    }
    commands.retain(|command| command.starts_with(&format!("{NAME} ")));
    commands
}

/// Fills in the placeholders of `command`, and leaves out its optional parts and any pipe.
fn filled_in(command: &str) -> String {
    let command = command.split(" | ").next().unwrap();
    let required: Vec<&str> = command.split(['[', ']']).step_by(2).collect();
    let mut words = Vec::new();
    for word in required.join(" ").split_whitespace() {
        words.push(match word {
            "FILE" => "game.avf".to_owned(),
            "FOLDER" => "recordings".to_owned(),
            "LESSON" => if NAME == "mines" { "1-1" } else { "tile" }.to_owned(),
            // The measurement of the win rate would take an hour at its full length.
            "N" | "400000" => "5".to_owned(),
            _ => word.to_owned(),
        });
    }
    words.join(" ")
}

/// Makes a home with an unfinished game, and with the files that the commands name.
fn furnished_home() -> Home {
    let home = Home::new();
    let unfinished = fs::read(save_unfinished_game(&home)).unwrap();
    for (name, text) in WORD_LISTS {
        home.write(name, text);
    }
    // A file is recognised by its content, so a saved game can stand in for a recording.
    fs::create_dir(home.path().join("recordings")).unwrap();
    home.write("game.avf", unfinished);
    home.write("game.evf", fixture().format_1_game);
    home.write("recordings/game.avf", fixture().format_1_game);
    home
}

#[test]
fn every_command_in_the_manual_works() {
    let pages = pages();
    let found = pages.iter().flat_map(|(_, page)| commands_in(page));
    let commands: BTreeSet<String> = found.map(filled_in).collect();
    assert!(commands.len() >= 10, "{commands:?}");

    for command in commands {
        println!("{command}");
        let home = furnished_home();
        let script = command.replacen(NAME, "exec \"$0\"", 1);
        let shell = || home.command("sh", &["-c", &script, BINARY]);
        let output = shell().output().unwrap();
        let errors = String::from_utf8_lossy(&output.stderr);
        if errors.contains("this needs a terminal") {
            let mut game = Pty::spawn(shell());
            game.wait_until("the first frame", |game| !game.non_blank_rows().is_empty());
            assert_eq!(game.send("\x03").exit_status(), 0, "{command}: {:#?}", game.rows());
        } else {
            assert!(output.status.success(), "{command}: {errors}");
        }
    }
}

#[test]
fn every_link_in_the_manual_leads_to_a_file_and_a_heading() {
    for (path, page) in pages() {
        for rest in page.split("](").skip(1).filter(|rest| !rest.starts_with("https:")) {
            let (link, _) = rest.split_once(')').unwrap();
            let (file, anchor) = link.split_once('#').unwrap_or((link, ""));
            let target = if file.is_empty() { path.clone() } else { path.with_file_name(file) };
            assert!(target.exists(), "{path:?} links to {link}");
            if !anchor.is_empty() {
                let text = fs::read_to_string(target).unwrap().to_lowercase().replace(' ', "-");
                assert!(text.contains(&format!("#-{anchor}\n")), "{path:?} links to {link}");
            }
        }
    }
}
