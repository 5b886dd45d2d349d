//! The flags and subcommands that every game has.

use std::process::Stdio;

use super::{NAME, save_unfinished_game};
use crate::BINARY;
use crate::common::{Home, assert_contains, split_args};

#[test]
fn it_describes_itself() {
    let home = Home::new();
    assert_eq!(home.run(&["--version"]).stdout, format!("{NAME} {}\n", env!("CARGO_PKG_VERSION")));
    assert_contains(&home.run(&["--help"]).stdout, "Examples:");
    let manual = home.run(&["man"]).stdout;
    for part in [".TH", ".SS replay", r"\-\-check", ".SH EXAMPLES"] {
        assert_contains(&manual, part);
    }
    for shell in ["bash", "zsh", "fish", "powershell", "elvish"] {
        assert!(home.run(&["completions", shell]).stdout.contains("no-save"), "{shell}");
    }
}

#[test]
fn a_wrong_command_line_is_refused_before_the_terminal() {
    let cases = [
        ("--seed x", "--seed"),
        ("--seed 1 --daily", "cannot be used with"),
        ("--size 4 --resume", "cannot be used with"),
        ("--size big", "WIDTHxHEIGHT"),
        ("--size 0", "0x0"),
        ("--size 99999999999x99999999999", "99999999999"),
        ("--lang fr", "ko, en"),
        ("--daily stats", "--daily"),
    ];
    for (line, cause) in cases {
        Home::new().run(&split_args(line)).assert_refused(2, cause);
    }
}

#[test]
fn a_missing_or_endless_file_is_refused() {
    let home = Home::new();
    for flag in ["--board", "--resume", "replay"] {
        home.run(&[flag, "missing.txt"]).assert_refused(1, "cannot read missing.txt");
        home.run(&[flag, "/dev/zero"]).assert_refused(1, "too large");
    }
}

#[test]
fn a_closed_pipe_is_a_quiet_success() {
    for line in ["man", "completions bash", "stats"] {
        let home = Home::new();
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let mut command = home.command(BINARY, &split_args(line));
        let output = command.stdout(writer).stderr(Stdio::piped()).output().unwrap();
        assert_eq!(output.status.code(), Some(0), "{output:?}");
        assert!(output.stderr.is_empty(), "{output:?}");
    }
}

#[test]
fn no_argument_or_file_name_is_printed_as_control_codes() {
    const BAD_NAME: &str = "a\x1b[2J\u{9b}\x7f\u{202e}\x07.txt";
    let home = Home::new();
    let file = home.data_dir().join(BAD_NAME);
    std::fs::rename(save_unfinished_game(&home), &file).unwrap();
    let bad_flag = format!("--{BAD_NAME}");
    let cases: [&[&str]; _] = [
        &[BAD_NAME],
        &[&bad_flag],
        &["--seed", BAD_NAME],
        &["--size", BAD_NAME],
        &["--lang", BAD_NAME],
        &["--board", BAD_NAME],
        &["replay", BAD_NAME],
        &["replay", "--check"],
        &["stats"],
        &["stats", "--json"],
        &["stats", "--csv"],
    ];
    for args in cases {
        let output = home.run(args);
        let printed = output.stdout + &output.stderr;
        // The name is printed, but none of its control characters are.
        assert!(printed.contains("[2J"), "{args:?}: {printed}");
        assert!(!printed.contains(['\x1b', '\u{9b}', '\x7f', '\u{202e}', '\x07']), "{printed:?}");
    }
    assert_eq!(home.latest_game()["file"], file.to_str().unwrap());
}
