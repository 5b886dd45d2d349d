//! Setting a game up by mouse, and the names in the records.

use crate::common::mouse::{LEFT_BUTTON, click};
use crate::common::{Home, Pty};

/// Clicks the arrow at the right of the row with this label.
pub(crate) fn next_value(game: &mut Pty, label: &str) {
    let rows = game.settle().rows();
    let y = rows.iter().position(|row| row.contains(label)).unwrap();
    let x = grid_core::width(rows[y].trim_end()) - 1;
    game.send(click(LEFT_BUTTON, x, y));
}

#[test]
fn a_family_sets_up_a_game_by_mouse_and_finds_it_again() {
    let home = Home::new();
    let mut game = home.play(&[]);
    game.click_on("m menu").click_on("Play together").wait_for("12 cards").wait_for("Pictures");
    next_value(&mut game, "Size");
    game.click_on("Player 1").send("x".repeat(21)).click_on("[ Start ]").wait_for("too long");
    game.click_on("Player 1")
        .send("민아")
        .click_on("Player 2")
        .send("Jo, jr")
        .click_on("[ Start ]");
    game.wait_for("민아's turn").wait_for("Jo jr").wait_for("Cards left : 16").send(" ").quit();
    assert_eq!(home.latest_game()["kind"], "4x4:pictures preview 0 players 2");

    let mut game = home.play(&[]);
    game.send("mp").wait_for("16 cards").wait_for("Jo jr");
    next_value(&mut game, "Computer");
    game.click_on("[ Start ]").wait_for("민아's turn").wait_for("Computer (easy)");
}

#[test]
fn records_name_the_winner_and_keep_a_tally() {
    let home = Home::new();
    for names in ["Ann,Bob", "Bob,Ann", "ann,Cy", ",Bob"] {
        let mut game = home.play(&["--size", "2x1", "--names", names, "--view", "large"]);
        game.send(" d ").wait_for("wins, 1:0").quit();
    }
    let mut game = home.play(&[]);
    game.send("mr").wait_for("ann 2 of 3, Bob 1 of 3, Cy 0 of 1");
    game.wait_for("Bob won").wait_for("player 1 won");
    home.play(&["--lang", "ko"]).send("mr").wait_for("Bob 승리").wait_for("1번 플레이어 승리");
}

#[test]
fn the_form_says_why_three_cannot_play_the_computer() {
    let home = Home::new();
    home.run(&["--vs", "easy", "--names", "a,b,c"]).assert_refused(2, "only one person");
    let mut game = home.play(&["--vs", "perfect", "--lang", "ko"]);
    game.wait_for("가장 강한 컴퓨터").send("mn").click_on("이름").send("a,b,c\r").click_on("시작");
    game.wait_for("쓸 수 없는 값").wait_for("컴퓨터와는 한 명만");
}
