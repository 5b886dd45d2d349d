mod decks;

use grid_core::{Dir, Simulation};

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
            let journal = Journal::new(Game::new(Cards::deal(size, 1), Setup::usual(Players::ONE)));
            let mut game = Simulation::<CoupleConsole>::seated(&[("view", view)], journal, 1);
            // With no colour, even the largest cards have their numbers in brackets.
            let mut ends = game.letters(false);
            ends.retain(|letter| letter.1 == ']');
            assert_eq!(ends.len(), size.area(), "{size}");
            assert!(shows(&mut game, "Arrows:move. Space:flip. Esc:quit"));

            let Pos { x, y } = ends[size.area() - 1].0;
            game.wait(2000).click(Button::Left, x - 1, y);
            assert_eq!(game.journal().state().up, Some(size.pos(size.area() - 1)), "{size}");
        }
    }
}

#[test]
fn random_input_never_panics() {
    let players = [
        Players::ONE,
        Players::People(2),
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
    for seed in 0..24 {
        let pick = |values: &[&'static str]| values[seed as usize % values.len()];
        let kind = [
            ("deck", pick(&["korean", "", "sums", "animals", "korean"])),
            ("size", pick(&["2x1", "8x6", "1x6", "4x4"])),
            ("face-up", pick(&["true", "true", "false"])),
            ("names", pick(&["", "", "", "가,나,다,라", "Ａ,{\"b", "", ""])),
        ];
        let mut game = Simulation::<CoupleConsole>::start(&[], &kind, seed);
        game.monkey(seed, 300);
        Simulation::watch(CoupleConsole::default(), game.journal().clone(), Lang::Ko)
            .monkey(seed, 100);
    }
}

#[test]
fn keys_typed_during_a_mismatch_are_not_the_other_players_flips() {
    let mut game = play("1 2 3/1 2 3, preview 0, players 2");
    assert_eq!(cards(game.keys(" d d ").wait(1000)), "? ? ? ? ? ?");
    assert_eq!(cards(game.keys(" ")), "? 2 ? ? ? ?");
}

#[test]
fn keys_typed_while_the_computer_plays_are_not_spent_blind() {
    let mut game = play("1 2 3 4 5 6/1 2 3 4 5 6, preview 0, vs easy");
    assert!(shows(game.keys(" d s ").wait(1000), "The computer's turn"));
    assert!((0..100).any(|_| shows(game.keys("s ").wait(250), "Your turn")));
    assert_eq!(game.journal().state().up, None);
    assert_eq!(game.keys(" ").journal().state().up, Some(Pos::new(1, 0)));
}

#[test]
fn the_menu_opens_at_once_during_every_pause() {
    let duel = "1 2/2 1, preview 0, vs perfect";
    for (board, keys, wait) in
        [(SMALL, "", 0), (BLIND, " d ", 0), ("1 1, preview 0", " d ", 0), (duel, " d ", 1200)]
    {
        let mut game = play(board);
        let before = game.keys(keys).wait(wait).rows();
        assert!(shows(game.keys("m"), "Custom game"), "{board}");
        assert_eq!(game.wait(9000).press(Key::Esc).rows()[..23], before[..23], "{board}");
    }
}

#[test]
fn the_large_preview_counts_down_and_either_can_be_skipped() {
    let mut game = play("1 2/2 1, preview 2.5");
    assert!(!shows(&mut game, "Preview") && shows(game.keys("v"), "Preview : hiding in 3"));
    assert!(shows(game.wait(500), "hiding in 2") && shows(game.wait(1999), "hiding in 1"));
    assert!(!shows(game.wait(1), "Preview") && !shows(&mut game, "skip"));

    assert_eq!(cards(play(SMALL).keys("d x")), "? 2 ? ?");
    assert_eq!(cards(play(SMALL).keys("x d ").wait(999).keys("x")), "1 2 ? ?");
    let mut game = play(SMALL);
    let x = game.rows()[23].find("x skip preview").unwrap();
    assert_eq!(cards(game.click(Button::Left, x, 23)), "? ? ? ?");
}

#[test]
fn large_cards_keep_a_margin_and_have_block_digits_where_they_fit() {
    let mut game = Simulation::<CoupleConsole>::start(&[("view", "large")], &[], 1);
    let hatched = game.keys("x").letters(false);
    assert!(hatched.iter().all(|(pos, ..)| pos.y == 23 || (1..22).contains(&pos.y)));
    assert!(shows(game.keys("n"), "[8]"));
    assert!(!shows(game.resize(Size::new(100, 36)), "[8]") && shows(&mut game, "Preview"));
}

#[test]
fn four_players_take_turns_by_name_and_their_wins_are_tallied() {
    let kind = [("size", "2x1"), ("names", "Ann, 민수,,Dad")];
    let mut game = Simulation::<CoupleConsole>::start(&[], &kind, 1);
    for name in ["Ann", "민수", "Player 3", "Dad", "Ann"] {
        assert!(shows(&mut game, &format!("{name}'s turn")));
        assert!(shows(game.keys(" d "), &format!("{name} wins, 1:0:0:0")));
        game.wait(2000);
    }
    assert!(shows(&mut game, "  Ann       0 pairs, 2 wins"));
    assert!(shows(&mut game, "> 민수      0 pairs, 1 win"));
    assert!(!shows(game.keys("m4"), " win"), "other players have a tally of their own");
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
        for keys in ["sdsd", "m8t", " ", "d "] {
            assert_eq!(game.keys(keys).faint_letters(), [], "{colours}");
        }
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

#[test]
fn the_replay_of_a_game_that_can_set_a_record_gives_no_second_look() {
    let mut game = Simulation::<CoupleConsole>::start(&[], &[("size", "2x2")], 1);
    assert_eq!(cards(game.keys("x e")), "? ? ? ?");
    assert!(shows(game.wait(5000), "its cards stay hidden") && cards(&mut game) == "? ? ? ?");
    assert!(
        cards(game.press(Key::Esc).keys("te").press(Key::Home)).starts_with('['),
        "it is practice now"
    );
}
