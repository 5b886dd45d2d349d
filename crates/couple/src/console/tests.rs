use grid_core::{Dir, Simulation, width};

use super::*;
use crate::rules::{Cards, Setup, check_size};

const SMALL: &str = "1 2/2 1, preview 2, pause 1";
const BLIND: &str = "1 2 3/1 2 3, preview 0, pause 1";

fn play(game: &str) -> Simulation<CoupleConsole> {
    Simulation::seated(&[], Journal::new(game.parse().unwrap()), 1)
}

/// The cards of the classic view, on one line.
fn cards(game: &mut Simulation<CoupleConsole>) -> String {
    let rows = game.rows();
    let cards = [2, 5].map(|y| rows[y].chars().take(30).collect::<String>()).join(" ");
    cards.split_whitespace().collect::<Vec<_>>().join(" ")
}

fn shows(game: &mut Simulation<CoupleConsole>, text: &str) -> bool {
    game.rows().iter().any(|row| row.contains(text))
}

#[test]
fn the_pauses_are_the_originals() {
    let mut game = play(SMALL);
    assert_eq!(cards(game.wait(1999)), "[1] [2] [2] [1]");
    assert_eq!(cards(game.wait(1)), "? ? ? ?");
    assert_eq!(cards(game.keys(" d ").wait(999)), "1 2 ? ?");
    assert_eq!(cards(game.wait(1)), "? ? ? ?");
    game.keys(" sa w sd ").wait(1999);
    assert_eq!(game.rows()[22], format!("{:26}Congratulations. Starting again.", ""));
    assert_eq!(game.wait(1).rows()[22], "");
    assert!(shows(&mut game, "Attempts : 0") && cards(&mut game).starts_with('['));
    game.wait(2000).keys(" ");
    assert!(shows(&mut game, "Last game : 3 attempts, 1 lapse"));
    assert!(shows(&mut game, "Perfect memory averages 2"));
}

#[test]
fn keys_wait_out_a_pause_so_a_third_card_is_never_up() {
    let mut game = play(SMALL);
    assert_eq!(cards(game.keys(" d s ").wait(2000)), "1 2 ? ?");
    assert_eq!(cards(game.wait(999)), "1 2 ? ?");
    assert_eq!(cards(game.wait(1)), "? ? ? 1");
}

#[test]
fn a_double_click_is_one_flip() {
    let mut game = play(BLIND);
    game.click(Button::Left, 2, 2).click(Button::Left, 2, 2);
    game.click(Button::Left, 7, 2).wait(150).click(Button::Left, 7, 2);
    assert_eq!(cards(&mut game), "1 2 ? ? ? ?");
    assert_eq!(cards(game.wait(2000)), "? ? ? ? ? ?");
    assert_eq!(cards(game.click(Button::Left, 7, 2)), "? 2 ? ? ? ?");
}

#[test]
fn no_card_shows_during_a_pause_and_the_preview_waits() {
    let mut game = play(SMALL);
    let paused = game.wait(500).keys("p").wait(60_000).rows().concat();
    assert!(paused.contains("Paused") && !paused.contains(['1', '2']));
    assert_eq!(cards(game.keys("p").wait(1499)), "[1] [2] [2] [1]");
    assert_eq!(cards(game.wait(1)), "? ? ? ?");
}

#[test]
fn resuming_shows_only_the_cards_that_were_up() {
    let resumed = |keys: &str| {
        let saved = play(SMALL).wait(2000).keys(keys).journal().clone();
        cards(&mut Simulation::seated(&[], saved, 1))
    };
    assert_eq!(resumed("d "), "? 2 ? ?");
    assert_eq!(resumed(" d "), "? ? ? ?");
    assert_eq!(resumed(" ds "), "[1] ? ? [1]");
}

#[test]
fn there_is_no_undo() {
    assert_eq!(cards(play(BLIND).keys(" u")), "1 ? ? ? ? ?");
}

#[test]
fn tips_use_what_has_been_shown() {
    let mut game = play(BLIND);
    assert!(shows(game.keys("t"), "a card that nobody has seen"));
    assert_eq!(cards(game.keys(" t ").wait(1000).keys("t t ")), "? ? 3 1 ? ?");
    assert!(shows(game.wait(1000).keys("t"), "you have seen this pair"));
    assert!(shows(game.keys(" "), "you saw its partner here"));
    assert_eq!(cards(game.keys("t ")), "[1] ? ? [1] ? ?");
}

#[test]
fn a_duel_shows_the_turn_the_scores_and_the_winner() {
    let mut game = play("1 2 3/1 2 3, preview 0, players 2");
    assert!(shows(game.keys(" s "), "> Player 1  1 pair"));
    assert!(shows(game.keys("d d "), "Player 1's turn"));
    assert!(shows(game.wait(1000), "Player 2's turn"));
    assert!(shows(game.keys(" w a s "), "Player 2 wins, 2:1"));
    assert!(shows(game.wait(2000), "Last game : Player 2 wins, 2:1"));
    assert!(shows(&mut game, "Player 2's turn"));
}

#[test]
fn the_computer_waits_before_each_card_and_says_when_it_withholds() {
    let mut game = play("1 2 3 4 5/1 2 3 4 5, preview 0, vs perfect");
    let flips = |game: &mut Simulation<CoupleConsole>| game.journal().line().len();
    assert_eq!(flips(game.keys(" d ").wait(1499)), 2);
    assert_eq!(flips(game.wait(1)), 3);
    assert_eq!(flips(game.wait(500)), 4);

    // With 5 pairs left and 4 cards known, passing is best.
    let mut saved =
        Journal::new("1 2 3 4 5/1 2 3 4 5, preview 0, vs perfect, starter 2".parse().unwrap());
    for x in 0..4 {
        saved.push(Duration::ZERO, Action::Play(Flip(Pos::new(x, 0))));
    }
    let mut game = Simulation::seated(&[], saved, 1);
    assert!(shows(game.wait(1000), "so as to reveal nothing"));
    assert!(game.journal().line().iter().all(|flip| flip.0.x < 4 && flip.0.y == 0));
}

#[test]
fn a_replay_marks_each_lapse() {
    let saved = play(BLIND).keys(" d sa dd ").wait(1000).journal().clone();
    let mut replay = Simulation::watch(CoupleConsole::default(), saved, Lang::En);
    assert_eq!(replay.keys("n").rows()[22], "Lapse 1: the other 1 had been shown.");
    assert_eq!(cards(replay.wait(5000)), "? ? ? 1 ? 3");
    assert_eq!(replay.press(Key::Arrow(Dir::Left)).rows()[22], "");
}

#[test]
fn every_size_fits_80_by_24_in_both_views_and_can_be_clicked() {
    for size in
        Size::new(9, 7).positions().filter_map(|pos| check_size(Size::new(pos.x, pos.y)).ok())
    {
        for view in ["classic", "large"] {
            let journal = Journal::new(Game::new(Cards::deal(size, 1), Setup::usual(Players::One)));
            let mut game = Simulation::<CoupleConsole>::seated(&[("view", view)], journal, 1);
            let replay = game.rows().concat();
            assert_eq!(replay.matches(']').count(), size.area(), "{size}");
            assert!(replay.contains("Arrows:move. Space:flip. Esc:quit"));

            let rows = game.rows();
            let y = rows.iter().rposition(|row| row.contains('[')).unwrap();
            game.wait(2000).click(Button::Left, rows[y].rfind('[').unwrap() + 1, y);
            assert_eq!(game.journal().state().up, Some(size.pos(size.area() - 1)), "{size}");
        }
    }
}

#[test]
fn the_words_fit_beside_the_board() {
    let origin = Pos::default();
    for lang in [Lang::Ko, Lang::En] {
        let tips = [Tip::Pair(origin, origin), Tip::Partner(origin), Tip::Unseen(origin)];
        let words = tips.map(|tip| text::tip(lang, tip)).join("\n");
        let words = [&words, text::withholding(lang), &text::score(lang, 999, 999)].join("\n");
        assert!(words.lines().all(|line| width(line) <= panel::SIZE.width), "{words}");
    }
}

#[test]
fn random_input_never_panics() {
    let players = [
        Players::One,
        Players::Two,
        Players::Computer(Level::Easy),
        Players::Computer(Level::Perfect),
    ];
    for seed in 0..24 {
        let size = [Size::new(2, 1), Size::new(3, 2), Size::new(8, 6)][seed as usize % 3];
        let start = Game::new(Cards::deal(size, seed), Setup::usual(players[seed as usize % 4]));
        let mut game =
            Simulation::<CoupleConsole>::seated(&[("lang", "ko")], Journal::new(start), seed);
        game.monkey(seed, 600);
        Simulation::watch(CoupleConsole::default(), game.journal().clone(), Lang::En)
            .monkey(seed, 200);
    }
}

#[test]
fn keys_typed_during_a_mismatch_are_not_the_other_players_flips() {
    let mut game = play("1 2 3/1 2 3, preview 0, players 2");
    assert_eq!(cards(game.keys(" d d ").wait(1000)), "? ? ? ? ? ?");
    assert_eq!(cards(game.keys(" ")), "? 2 ? ? ? ?");
}

#[test]
fn each_preset_deals_its_kind() {
    Simulation::<CoupleConsole>::start(&[], &[], 1).check_presets();
}

#[test]
fn every_scheme_can_be_read() {
    for colours in ["usual", "grey", "colour-blind"] {
        let settings = [("colours", colours), ("view", "large")];
        let mut game = Simulation::<CoupleConsole>::start(&settings, &[("size", "8x6")], 1);
        assert_eq!(game.faint_letters(), [], "{colours}");
        assert_eq!(game.wait(2000).keys("t").faint_letters(), [], "{colours}");
        assert_eq!(game.keys("sdsd").faint_letters(), [], "{colours}");
    }
}

/// The flips are those of release 1.0.0.
#[test]
fn a_seed_gives_the_computer_the_same_choices_in_every_release() {
    let flips = |game: &mut Simulation<CoupleConsole>| {
        game.journal().line().iter().map(|flip| flip.0.to_string()).collect::<Vec<_>>().join(" ")
    };
    let seeded = |level: &str| {
        let heading = "couple saved game, format 1\nstarted 2026-01-01T00:00:00Z\ndeal seed 5";
        let board = "5 2 7 2/8 6 3 6/7 8 4 4/1 1 5 3, preview 0, pause 0";
        let text = format!("{heading}\nboard {board}, vs {level}\n");
        Simulation::seated(&[], Journal::read(&grid_core::Source::new("", text)).unwrap(), 9)
    };
    assert_eq!(flips(seeded("easy").keys(" d ").wait(3500)), "0,0 1,0 0,2 2,0 3,0 1,0 2,3 0,0 0,1");
    let mut game = seeded("perfect");
    assert_eq!(flips(game.keys(" d ").wait(1000)), "0,0 1,0 0,2 0,0");
    assert_eq!(flips(game.keys("n").wait(1000)), "1,0 1,3");
}
