//! No real game can be made to panic, so this test runs itself as one that can.

use std::io::{Read, Write};

use crate::Options;

use super::sum::{Keypad, Sum};

const KEY: &str = "PANIC_TEST_GAME";

#[test]
fn a_panic_on_any_thread_restores_the_terminal_before_its_message() {
    if std::env::var_os(KEY).is_some() {
        Options { no_save: true, ..Options::default() }
            .play(Keypad::default(), |_| Ok(Sum::default()))
            .unwrap();
    }
    for key in ["!", "@"] {
        let (mut pty, pts) = pty_process::blocking::open().unwrap();
        let before = rustix::termios::tcgetattr(&pty).unwrap().local_modes;
        let command = pty_process::blocking::Command::new(std::env::current_exe().unwrap());
        let command = command
            .args(["a_panic_on_any_thread", "--nocapture"])
            .env(KEY, "1")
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
        assert!(output.split_once("\x1b[?1049l\x1b[?25h").unwrap().1.contains("as asked"));
    }
}
