//! However a game ends or stops, the terminal is restored.

use rustix::process::{Signal, kill_process, test_kill_process};

use super::{assert_clock_stops, fixture, snapshot, start_and_move, wait_for_snapshot};
use crate::BINARY;
use crate::common::keys::{CTRL_C, CTRL_Z, ESC, PASTE_START};
use crate::common::{Home, Pty, poll_until};

#[test]
fn every_way_to_quit_restores_the_terminal() {
    for key in ["q", ESC, CTRL_C] {
        let home = Home::new();
        let mut game = start_and_move(&home);
        assert!(game.screen().alternate_screen());
        assert!(game.screen().bracketed_paste());
        assert_eq!(game.screen().mouse_protocol_mode(), vt100::MouseProtocolMode::PressRelease);
        assert_eq!(game.send(key).exit_status(), 0);
        game.assert_restored();
    }
}

#[test]
fn signals_restore_the_terminal_and_keep_the_game() {
    for signal in [Signal::INT, Signal::TERM, Signal::QUIT, Signal::HUP] {
        let home = Home::new();
        let mut game = start_and_move(&home);
        assert_eq!(game.signal(signal).exit_status(), 128 + signal.as_raw());
        game.assert_restored();
        assert_eq!(home.latest_game()["moves"], 1);
    }
}

#[test]
fn unread_input_does_not_reach_the_shell() {
    let home = Home::new();
    let mut game = start_and_move(&home);
    game.send(format!("q{}", "echo oops\n".repeat(150)));
    assert_eq!(game.exit_status(), 0);
    assert_eq!(game.unread_input(), 0);
}

#[test]
#[cfg(target_os = "linux")]
fn closing_the_terminal_ends_the_game_even_when_no_sighup_comes() {
    let home = Home::new();
    // Only the session's leader is sent SIGHUP, and this one ignores it.
    let mut command = home.command("sh", &["-c", r#"trap '' HUP; "$0" "$@"; exit $?"#, BINARY]);
    command.args(fixture().fixed_board);
    let mut game = Pty::spawn(command);
    game.wait_for("? help").send(fixture().first_move).settle();
    assert_eq!(game.hang_up().exit_status(), 129);

    // The status is the same when the game is the leader and does get the signal.
    assert_eq!(start_and_move(&home).hang_up().exit_status(), 129);
}

/// Starts the fixed board from an interactive shell, and makes the first move.
/// `wrapper` is typed before the game's path, and may be empty.
fn start_in_shell(home: &Home, wrapper: &str) -> Pty {
    let mut command = home.command("sh", &["-i"]);
    command.env("PS1", "prompt> ");
    let mut shell = Pty::spawn(command);
    let args: Vec<String> = fixture().fixed_board.iter().map(|arg| format!("'{arg}'")).collect();
    shell.wait_for("prompt>").send(format!("{wrapper} '{BINARY}' {}\n", args.join(" ")));
    shell.wait_for("? help").send(fixture().first_move).settle();
    shell
}

#[derive(Clone, Copy)]
enum SuspendBy {
    CtrlZ,
    Signal,
}

#[test]
fn suspending_gives_back_the_shell_and_fg_the_same_game() {
    let wrapper_script = r#"sh -c '"$0" "$@"; exit'"#;
    let cases =
        [("", SuspendBy::CtrlZ), ("", SuspendBy::Signal), (wrapper_script, SuspendBy::CtrlZ)];
    for (wrapper, suspend_by) in cases {
        assert_clock_stops(|home, break_time| {
            let mut shell = start_in_shell(home, wrapper);
            let before = snapshot(&shell);
            match suspend_by {
                SuspendBy::CtrlZ => {
                    shell.send(CTRL_Z);
                }
                SuspendBy::Signal => kill_process(shell.foreground_job(), Signal::TSTP).unwrap(),
            }
            shell.wait_for("Stopped").send("echo $((6 * 700))\n").wait_for("4200");
            assert!(!shell.screen().alternate_screen());
            assert!(shell.cursor().is_some());

            std::thread::sleep(break_time);
            shell.send("fg\n");
            wait_for_snapshot(&mut shell, &before);
            shell.send(fixture().second_move).settle().send("q").wait_for("--resume");
        });
    }
}

#[test]
fn a_suspended_game_can_be_killed() {
    let home = Home::new();
    let mut shell = start_in_shell(&home, "");
    let game = shell.foreground_job();
    shell.send(CTRL_Z).wait_for("Stopped");
    poll_until("the end of the game", || {
        // The shell has to run a command to notice that its job is gone.
        // The quotes keep the echo of the typed line from matching "done".
        shell.send("clear; kill -TERM %1; kill -CONT %1; sleep 0.1; echo do''ne\n");
        shell.wait_for("done");
        // The screen is cleared so that the next round does not find this round's "done".
        shell.inject_output("\x1b[2J");
        test_kill_process(game).is_err()
    });
    assert!(!shell.screen().alternate_screen());
}

#[test]
fn ctrl_z_does_nothing_where_no_shell_could_bring_the_game_back() {
    let home = Home::new();
    start_and_move(&home).send(CTRL_Z).settle().quit();
}

#[test]
fn half_a_sequence_does_not_make_the_game_deaf_to_signals() {
    let home = Home::new();
    let mut game = start_and_move(&home);
    // The `?` and the paste come in one read, so the help shows that the paste has begun.
    game.send(format!("?{PASTE_START}a paste that never ends")).wait_for("Ctrl-L");
    assert_eq!(game.signal(Signal::TERM).exit_status(), 143);
    game.assert_restored();
}
