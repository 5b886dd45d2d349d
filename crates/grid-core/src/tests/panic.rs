//! No real game can be made to panic, so this test runs itself as one that can.

use std::io::{Read, Write};

use clap::Parser;

use super::sum::Keypad;
use crate::Flags;

/// This environment variable is set in the copy of the test that plays the game.
const IS_THE_GAME: &str = "PANIC_TEST_GAME";

#[derive(Parser)]
struct Cli {
    #[command(flatten)]
    flags: Flags<Keypad>,
}

#[test]
fn a_panic_on_any_thread_restores_the_terminal_before_its_message() {
    if std::env::var_os(IS_THE_GAME).is_some() {
        Cli::parse_from(["sum", "--no-save"]).flags.play().unwrap();
    }
    let home = tempfile::tempdir().unwrap();
    for key in ["!", "@"] {
        let (mut pty, pts) = pty_process::blocking::open().unwrap();
        let before = rustix::termios::tcgetattr(&pty).unwrap().local_modes;
        let command = pty_process::blocking::Command::new(std::env::current_exe().unwrap());
        let command = command
            .args(["a_panic_on_any_thread", "--nocapture"])
            .env(IS_THE_GAME, "1")
            .env("HOME", home.path())
            .env_remove("XDG_CONFIG_HOME")
            .env_remove("XDG_DATA_HOME")
            .env("TERM", "xterm");
        let mut child = command.spawn(pts).unwrap();
        let mut output = Vec::new();
        while !output.ends_with(b"sum") {
            let mut byte = [0];
            pty.read_exact(&mut byte).unwrap();
            output.extend(byte);
        }
        pty.write_all(key.as_bytes()).unwrap();
        _ = pty.read_to_end(&mut output);
        assert_eq!(child.wait().unwrap().code(), Some(101));
        assert_eq!(rustix::termios::tcgetattr(&pty).unwrap().local_modes, before);
        let output = String::from_utf8_lossy(&output);
        let (_, after_restoring) = output.split_once("\x1b[?1049l\x1b[?25h").unwrap();
        assert!(after_restoring.contains("as asked"));
    }
}
