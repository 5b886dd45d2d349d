//! The flags and subcommands that every game has.

use std::process::Stdio;

use super::NAME;
use crate::BINARY;
use crate::common::Home;

#[test]
fn it_describes_itself() {
    let home = Home::new();
    assert_eq!(home.run(&["--version"]).stdout, format!("{NAME} {}\n", env!("CARGO_PKG_VERSION")));
    assert!(home.run(&["--help"]).stdout.contains("Examples:"));
    let manual = home.run(&["man"]).stdout;
    assert!(
        [".TH", ".SS replay", r"\-\-check", ".SH EXAMPLES"]
            .iter()
            .all(|part| manual.contains(part))
    );
    for shell in ["bash", "zsh", "fish", "powershell", "elvish"] {
        assert!(home.run(&["completions", shell]).stdout.contains("no-save"), "{shell}");
    }
}

#[test]
fn a_wrong_command_line_is_refused_before_the_terminal() {
    for (args, cause) in [
        (&["--seed", "x"][..], "--seed"),
        (&["--seed", "1", "--daily"], "cannot be used with"),
        (&["--size", "4", "--resume"], "cannot be used with"),
        (&["--size", "big"], "WIDTHxHEIGHT"),
        (&["--size", "0"], "0x0"),
        (&["--size", "99999999999x99999999999"], "99999999999"),
        (&["--lang", "fr"], "ko, en"),
        (&["--daily", "stats"], "--daily"),
    ] {
        Home::new().run(args).assert_refused(2, cause);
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
    for args in [&["man"][..], &["completions", "bash"], &["stats"]] {
        let (home, (_, writer)) = (Home::new(), std::io::pipe().unwrap());
        let output =
            home.command(BINARY, args).stdout(writer).stderr(Stdio::piped()).output().unwrap();
        assert_eq!((output.status.code(), output.stderr), (Some(0), Vec::new()));
    }
}

#[test]
fn no_argument_or_file_name_is_printed_as_control_codes() {
    const SLY: &str = "a\x1b[2J\u{9b}\x7f\u{202e}\x07.txt";
    let home = Home::new();
    let file = home.data().join(SLY);
    std::fs::rename(super::left_game(&home), &file).unwrap();
    let flag = format!("--{SLY}");
    for args in [
        &[SLY][..],
        &[&flag],
        &["--seed", SLY],
        &["--size", SLY],
        &["--lang", SLY],
        &["--board", SLY],
        &["replay", SLY],
        &["replay", "--check"],
        &["stats"],
        &["stats", "--json"],
        &["stats", "--csv"],
    ] {
        let output = home.run(args);
        let said = output.stdout + &output.stderr;
        assert!(said.contains("[2J"), "{args:?}: {said}");
        assert!(!said.contains(['\x1b', '\u{9b}', '\x7f', '\u{202e}', '\x07']), "{said:?}");
    }
    assert_eq!(home.stats()["games"][0]["file"], file.to_str().unwrap());
}
