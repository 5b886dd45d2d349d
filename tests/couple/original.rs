//! With no flags but the seed and the language, the game is its original.

use crate::common::{DOWN, ESC, Home, LEFT, Pty, RIGHT, UP, click};

/// What `--seed 1` deals, in every release.
const DEAL: [[usize; 4]; 4] = [[8, 2, 5, 6], [7, 3, 4, 1], [3, 8, 4, 2], [5, 1, 6, 7]];

fn turn_over(number: usize) -> String {
    let places = (0..16).filter(|index| DEAL[index / 4][index % 4] == number);
    let corner = UP.repeat(3) + &LEFT.repeat(3);
    places
        .map(|index| format!("{corner}{}{} ", RIGHT.repeat(index % 4), DOWN.repeat(index / 4)))
        .collect()
}

fn screen(cards: [&str; 4], side: [String; 4]) -> Vec<String> {
    let mut rows = vec![String::new(); 23];
    for (y, cards) in cards.into_iter().enumerate() {
        rows[3 * y + 2] = cards.into();
    }
    for (y, side) in side.into_iter().enumerate() {
        rows[2 * y + 2] = format!("{:30}{side}", rows[2 * y + 2]);
    }
    rows
}

/// Shows that a screen which soon goes away was drawn, however late the test gets to look.
#[track_caller]
fn wait_until_drawn(game: &mut Pty, top: usize, rows: &[String]) {
    let side = |cells| std::num::NonZero::new(cells).unwrap();
    let (mut emulator, mut read) = (vt100::Parser::new(side(24), side(80), 0), 0);
    game.wait(&format!("{rows:#?}"), |game| {
        game.output[read..].iter().any(|&byte| {
            read += 1;
            emulator.process(&[byte]);
            let shown = emulator.screen().rows(0, 80).skip(top);
            shown.zip(rows).all(|(shown, row)| shown.trim_end() == row)
        })
    });
}

fn plays_to_the_win(lang: &str, [title, keys, attempts, left, congratulation]: [&str; 5]) {
    let side = |tried, cards| {
        [title.into(), keys.into(), format!("{attempts} : {tried}"), format!("{left} : {cards}")]
    };
    let hidden = "  ?    ?    ?    ?";
    let all =
        DEAL.map(|row| row.map(|number| format!(" [{number}] ")).concat().trim_end().to_owned());
    let all = [0, 1, 2, 3].map(|y| all[y].as_str());
    let home = Home::new();
    let mut game = home.play(&["--seed", "1", "--lang", lang]);
    wait_until_drawn(&mut game, 0, &screen(all, side(0, 16)));
    game.wait_for_rows(0, &screen([hidden; 4], side(0, 16))).wait_for_cursor(2, 2);

    game.send(format!("{UP}{LEFT}  {RIGHT}")).wait_for_cursor(7, 2);
    game.wait_for_rows(0, &screen(["  8    ?    ?    ?", hidden, hidden, hidden], side(0, 16)));
    wait_until_drawn(
        game.send(" "),
        0,
        &screen(["  8    2    ?    ?", hidden, hidden, hidden], side(1, 16)),
    );
    game.send(turn_over(2));
    game.wait_for_rows(
        0,
        &screen(["  ?   [2]   ?    ?", hidden, "  ?    ?    ?   [2]", hidden], side(2, 14)),
    );

    game.send([1, 3, 4, 5, 6, 7, 8].map(turn_over).concat());
    wait_until_drawn(&mut game, 0, &screen(all, side(9, 0))[..12]);
    wait_until_drawn(&mut game, 22, &[format!("{:26}{congratulation}", "")]);
    game.wait_for_rows(0, &screen([hidden; 4], side(0, 16))[..12]).wait_for_cursor(2, 2);
    assert_eq!(game.row(22), "");
    assert_eq!(game.output.iter().filter(|&&byte| byte == 7).count(), 8);
    assert_eq!(game.send(ESC).exit_status(), 0);
    let won = &home.stats()["games"][0];
    assert!(won["result"] == "won" && won["moves"] == 9 && won["lapses"] == 1, "{won}");
}

#[test]
fn plays_to_the_win_in_korean() {
    plays_to_the_win(
        "ko",
        [
            "짝 맞추기 게임 Ver 1.0",
            "커서키:이동. 공백:뒤집기. Esc:종료",
            "총 시도 회수",
            "아직 못 찾은 것",
            "축하합니다. 다시 시작합니다.",
        ],
    );
}

#[test]
fn plays_to_the_win_in_english() {
    plays_to_the_win(
        "en",
        [
            "Matching Pairs Ver 1.0",
            "Arrows:move. Space:flip. Esc:quit",
            "Attempts",
            "Cards left",
            "Congratulations. Starting again.",
        ],
    );
}

#[test]
fn esc_works_during_a_pause() {
    let home = Home::new();
    assert_eq!(home.play(&["--preview", "600"]).send(ESC).exit_status(), 0);
    let mut game = home.play(&["--seed", "1", "--preview", "0", "--pause", "600"]);
    assert_eq!(game.send(" d ").wait_for("  8    2").send(ESC).exit_status(), 0);
}

#[test]
fn enter_and_clicks_flip() {
    let home = Home::new();
    let mut game = home.play(&["--seed", "1", "--preview", "0"]);
    game.send("\r")
        .wait_for("  8    ?")
        .send(click(0, 7, 8))
        .wait_for("  ?   [8]")
        .wait_for_cursor(7, 8);
}
