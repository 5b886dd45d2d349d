//! However a game ends or stops, the terminal is left whole.

use rustix::process::{Signal, kill_process, test_kill_process};

use super::{assert_clock_stops, begun, picture, script};
use crate::BINARY;
use crate::common::{ESC, Home, Pty, wait_until};

#[test]
fn every_way_to_quit_restores_the_terminal() {
    for key in ["q", ESC, "\x03"] {
        let home = Home::new();
        let mut game = begun(&home);
        assert!(game.screen().alternate_screen() && game.screen().bracketed_paste());
        assert_eq!(game.screen().mouse_protocol_mode(), vt100::MouseProtocolMode::PressRelease);
        assert_eq!(game.send(key).exit_status(), 0);
        game.assert_restored();
    }
}

#[test]
fn signals_restore_the_terminal_and_keep_the_game() {
    for signal in [Signal::INT, Signal::TERM, Signal::QUIT, Signal::HUP] {
        let home = Home::new();
        let mut game = begun(&home);
        assert_eq!(game.signal(signal).exit_status(), 128 + signal.as_raw());
        game.assert_restored();
        assert_eq!(home.stats()["games"][0]["moves"], 1);
    }
}

#[test]
fn unread_input_does_not_reach_the_shell() {
    let home = Home::new();
    let mut game = begun(&home);
    assert_eq!(game.send(format!("q{}", "echo oops\n".repeat(150))).exit_status(), 0);
    assert_eq!(game.unread_input(), 0);
}

#[test]
#[cfg(target_os = "linux")]
fn closing_the_terminal_ends_the_game_even_when_no_sighup_comes() {
    let home = Home::new();
    // Only the session's leader is sent SIGHUP, and this one ignores it.
    let args = [&["-c", r#"trap '' HUP; "$0" "$@"; exit $?"#, BINARY], script().board].concat();
    let mut game = Pty::spawn(home.command("sh", &args), 80, 24);
    game.wait_for("? help").send(script().moves[0]).settle();
    assert_eq!(game.hang_up().exit_status(), 129);
    assert_eq!(begun(&home).hang_up().exit_status(), 129);
}

/// The fixed board after its first move, started from an interactive shell by `launcher`.
fn in_shell(home: &Home, launcher: &str) -> Pty {
    let mut command = home.command("sh", &["-i"]);
    command.env("PS1", "prompt> ");
    let mut shell = Pty::spawn(command, 80, 24);
    let args: Vec<_> = script().board.iter().map(|arg| format!("'{arg}'")).collect();
    shell.wait_for("prompt>").send(format!("{launcher} '{BINARY}' {}\n", args.join(" ")));
    shell.wait_for("? help").send(script().moves[0]).settle();
    shell
}

#[test]
fn suspending_gives_back_the_shell_and_fg_the_same_game() {
    for (launcher, by_key) in [("", true), ("", false), (r#"sh -c '"$0" "$@"; exit'"#, true)] {
        assert_clock_stops(|home, stay_away| {
            let mut shell = in_shell(home, launcher);
            let before = picture(&shell);
            match by_key {
                true => _ = shell.send("\x1a"),
                false => kill_process(shell.foreground(), Signal::TSTP).unwrap(),
            }
            shell.wait_for("Stopped").send("echo $((6 * 700))\n").wait_for("4200");
            assert!(!shell.screen().alternate_screen() && shell.cursor().is_some());
            stay_away();
            shell.send("fg\n").wait("the same game", |shell| picture(shell) == before);
            shell.send(script().moves[1]).settle().send("q").wait_for("--resume");
        });
    }
}

#[test]
fn a_suspended_game_can_be_killed() {
    let home = Home::new();
    let mut shell = in_shell(&home, "");
    let game = shell.foreground();
    shell.send("\x1a").wait_for("Stopped");
    wait_until("the end of the game", || {
        // The shell has to run a command to notice that its job is gone.
        shell.send("clear; kill -TERM %1; kill -CONT %1; sleep 1; echo do''ne\n").wait_for("done");
        shell.scribble("\x1b[2J");
        test_kill_process(game).is_err()
    });
    assert!(!shell.screen().alternate_screen());
}

#[test]
fn ctrl_z_does_nothing_where_no_shell_could_bring_the_game_back() {
    let home = Home::new();
    assert_eq!(begun(&home).send("\x1a").settle().send("q").exit_status(), 0);
}

#[test]
fn half_a_sequence_does_not_make_the_game_deaf_to_signals() {
    let home = Home::new();
    let mut game = begun(&home);
    // Both come in one read, so the help shows that the paste has begun.
    game.send("?\x1b[200~a paste that never ends").wait_for("Ctrl-L");
    assert_eq!(game.signal(Signal::TERM).exit_status(), 143);
    game.assert_restored();
}
