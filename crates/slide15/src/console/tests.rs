use grid_core::{Journal, Rules, Simulation};

use super::*;

const BOARD: &str = "8 2 0/4 6 1/3 7 5";

fn play(board: &str, view: View) -> Simulation<Slide15> {
    let view = if view == View::Large { "large" } else { "classic" };
    Simulation::seated(&[("view", view)], Journal::new(board.parse().unwrap()), 0)
}

/// The key and the count in the tip on screen.
fn tip(game: &mut Simulation<Slide15>) -> Option<(String, usize)> {
    let row = game.rows().into_iter().find(|row| row.contains("Tip: "))?;
    let words: Vec<_> = row.split_whitespace().collect();
    Some((words[1].into(), words[6].parse().unwrap()))
}

#[test]
fn following_the_tips_counts_down_to_the_goal() {
    for (side, view) in [(3, View::Classic), (5, View::Large)] {
        let mut game = play(&Board::deal(Size::new(side, side), 1).to_string(), view);
        game.keys("twwa");
        let mut last = usize::MAX;
        while let Some((key, left)) = tip(&mut game) {
            assert!(left < last);
            last = left;
            game.keys(&key);
        }
        assert!(game.journal().state().is_solved() && last == 1);
    }
}

#[test]
fn a_second_t_hides_the_tip() {
    let mut game = play(BOARD, View::Classic);
    assert!(game.keys("t").rows()[5].ends_with("24 to go, proved shortest."));
    assert!(tip(game.keys("at")).is_some());
    assert!(tip(game.keys("t")).is_none());
    assert!(tip(game.keys("tn")).is_none());
}

#[test]
fn an_answer_that_comes_late_is_still_a_solution() {
    let mut board: Board = BOARD.parse().unwrap();
    let mut coach = Coach::new(&board);
    let asked = coach.ask().unwrap();
    for dir in [Dir::Up, Dir::Right, Dir::Down, Dir::Left, Dir::Up] {
        assert!(board.play(&Move(dir)));
        coach.follow(&board);
        assert!(coach.ask().is_none());
    }
    coach.answer(solve(&asked, Effort::Quick, &Watch::default()));
    assert_eq!(coach.ask().as_ref(), Some(&board));
    let plan = coach.plan().unwrap();
    assert!(!plan.optimal && plan.moves.iter().all(|step| board.play(step)) && board.is_solved());
}

#[test]
fn g_plays_at_a_steady_pace_until_a_key() {
    let mut game = play(BOARD, View::Classic);
    assert_eq!(game.keys("g").wait(460).journal().line().len(), 3);
    assert_eq!(game.keys("s").wait(5000).journal().line().len(), 3);
    assert_eq!(game.keys("g").wait(150).keys("u").wait(5000).journal().line().len(), 3);
    assert!(game.keys("g").wait(5000).journal().state().is_solved());
    assert_eq!(game.journal().line().len(), 24);
}

#[test]
fn the_pace_shows_from_the_first_move() {
    let mut game = play(BOARD, View::Classic);
    assert_eq!(game.wait(9000).rows()[23], "? help   m menu   practice: given board");
    assert_eq!(
        game.keys("aas").wait(2000).rows()[23],
        "? help   m menu   practice: given board   moves 3   0:02   1.5/s"
    );
}

#[test]
fn every_size_fits_80x24_and_takes_clicks_on_its_tiles() {
    for (width, height) in (2..=10).flat_map(|w| (2..=10).map(move |h| (w, h))) {
        for view in [View::Classic, View::Large] {
            let board = Board::deal(Size::new(width, height), 4);
            let mut game = play(&board.to_string(), view);
            let rows = game.rows();
            let place = |tile: u8| {
                let rows = rows.iter().map(|row| format!(" {} ", row.replace(['[', ']'], " ")));
                rows.enumerate().find_map(|(y, row)| Some((row.find(&format!(" {tile} "))?, y)))
            };
            // On the smallest boards, the large view's digits are made of blocks.
            if view == View::Classic || height > 2 {
                assert!((1..board.size().area() as u8).all(|tile| place(tile).is_some()));
                let (x, y) = place(board.tiles()[Pos::new(width - 1, 0)]).unwrap();
                assert_eq!(game.click(Button::Left, x, y).journal().line().len(), height - 1);
            }
        }
    }
}

#[test]
fn the_help_fits_80x24() {
    for lang in ["ko", "en"] {
        let rows = Simulation::<Slide15>::start(&[("lang", lang)], &[], 0).keys("?").rows();
        assert!(rows.iter().any(|row| row.contains("Ctrl-L")));
        assert!(rows.iter().all(|row| width(row) < 80 && !row.contains("1/2")), "{rows:#?}");
    }
}

#[test]
fn a_win_shows_before_the_solver_has_answered_and_a_key_ends_the_wait() {
    let mut game = play("1 2 3/4 5 6/7 0 8", View::Classic);
    assert_eq!(game.delay_work().keys("d").rows()[3], "All the numbers are in order.");
    assert!(!game.has_quit() && game.keys("x").has_quit());
}

#[test]
fn a_sitting_shows_its_times_and_one_key_deals_the_next() {
    let mut game = Simulation::<Slide15>::start(&[("stay", "true")], &[("size", "2")], 1);
    for millis in [1000, 5000, 2000, 3000, 4019] {
        game.keys(" w").wait(millis);
        // Turning the blank round and round passes through every position of a 2×2.
        for key in ["a", "s", "d", "w"].repeat(3) {
            game.keys(key);
        }
    }
    assert_eq!(game.rows()[4], "Times:  1.00s  5.00s  2.00s  3.00s  4.01s   ao5 3.00s");
    assert!(!game.has_quit());
}

#[test]
fn the_blank_follows_the_pointer_only_when_it_is_to() {
    for (hover, moves) in [("true", 3), ("false", 0)] {
        let mut game = Simulation::<Slide15>::start(&[("hover", hover)], &[], 1);
        game.point(0, 0).point(16, 4).point(16, 3).point(70, 3);
        assert_eq!(game.journal().line().len(), moves);
    }
}

#[test]
fn every_scheme_can_be_read() {
    for colours in ["usual", "grey", "colour-blind"] {
        for board in [Board::deal(Size::new(10, 10), 1), Board::solved(Size::new(10, 10))] {
            let settings = [("view", "large"), ("colours", colours)];
            let mut game = Simulation::<Slide15>::seated(&settings, Journal::new(board), 0);
            assert!(game.letters(true).iter().filter(|it| it.2.contrast().is_some()).count() > 180);
            assert_eq!(game.faint_letters(), [], "{colours}");
        }
    }
}

#[test]
fn each_preset_deals_its_size() {
    Simulation::<Slide15>::start(&[], &[], 0).check_presets();
}

#[test]
fn random_input_breaks_neither_play_nor_replay() {
    for (seed, size) in (0..).zip(["2", "3x2", "3", "2x5", "7x4"]) {
        for (view, lang) in [("classic", "ko"), ("large", "en")] {
            let other = if seed % 2 == 0 { "invert" } else { "hover" };
            let settings = [("view", view), ("lang", lang), ("stay", "true"), (other, "true")];
            let mut game = Simulation::<Slide15>::start(&settings, &[("size", size)], seed);
            game.monkey(seed, 150);
            Simulation::watch(Slide15::default(), game.journal().clone(), Lang::En)
                .monkey(seed, 50);
        }
    }
}
