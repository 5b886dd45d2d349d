use grid_core::{Button, Dir, Journal, Key, Lang, Pos, Rules, Simulation, Size, View, width};

use super::coach::Coach;
use super::*;
use crate::method;
use crate::rules::{Board, Move};
use crate::solver::{Effort, Metric, Watch, solve};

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
    coach.answer(solve(&asked, Effort::Quick, Metric::Moves, &Watch::default()));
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
    assert!(!game.keys("wasd").has_quit() && game.keys("x").has_quit());
}

#[test]
fn a_sitting_shows_its_times_and_one_key_deals_the_next() {
    let mut game = Simulation::<Slide15>::start(&[("stay", "true")], &[("size", "2")], 1);
    for millis in [1000, 5000, 2000, 3000, 4019] {
        turn_until_solved(game.keys(" "), millis);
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

fn shows(game: &mut Simulation<Slide15>, text: &str) -> bool {
    game.rows().iter().any(|row| row.contains(text))
}

#[test]
fn the_arrow_in_the_blank_is_that_of_the_key() {
    for (invert, key, arrows) in [("false", "s (down)", "vvv"), ("true", "w (up)", "^^^")] {
        let game = Journal::new("1 2 3/4 5 0/7 8 6".parse().unwrap());
        let mut game =
            Simulation::<Slide15>::seated(&[("view", "large"), ("invert", invert)], game, 0);
        for tip in ["t", "hh"] {
            assert!(shows(game.keys(tip), key) && shows(&mut game, arrows));
        }
        assert!(game.keys(&key[..1]).journal().is_over());
    }
}

#[test]
fn a_stage_marks_its_tiles_and_gives_its_key_only_when_asked() {
    let mut game = play("1 2 4 3/6 5 7 8/9 10 11 12/13 14 15 0", View::Classic);
    let rows = game.keys("h").rows();
    assert_eq!(rows[0], "1       2       4 (3)   3 (4)");
    assert_eq!(rows[6], "3 and 4 go in together. They are swapped.");
    assert!(rows[7].contains("well away") && game.journal().was_helped());
    let lit = game.letters(false).into_iter().filter(|it| it.2 == it.2.reverse());
    assert_eq!(lit.map(|it| it.1).collect::<String>(), "43");
    assert!(shows(game.keys("h"), "Next key: ") && !shows(game.keys("w"), "Next key: "));
    assert!(shows(game.keys("v"), ">3<") && shows(&mut game, "(4)"));
    assert!(!shows(game.keys("hh"), "together"));
}

#[test]
fn g_plays_by_stages_while_they_show() {
    let board = Board::deal(Size::new(4, 4), 7);
    let mut game = play(&board.to_string(), View::Large);
    let by_stages: Vec<_> = method::solve(&board).into_iter().flat_map(|it| it.1).collect();
    assert_eq!(game.keys("hg").wait(60_000).journal().line(), by_stages);
}

#[test]
fn one_key_slides_a_whole_line() {
    let mut game = play("1 2 3 4/5 6 7 8/9 10 11 12/13 14 0 15", View::Classic);
    assert_eq!(
        game.keys("ij").journal().state().to_string(),
        "0 1 2 4/5 6 3 8/9 10 7 12/13 14 11 15"
    );
    assert_eq!(game.keys("kl").journal().state().blank(), Pos::new(3, 3));
}

/// Solves a 2×2 in `millis`, by turning the blank round and round.
fn turn_until_solved(game: &mut Simulation<Slide15>, millis: u64) {
    game.keys("w").wait(millis).keys(&"asdw".repeat(3));
}

#[test]
fn the_large_view_has_the_sittings_times_beside_the_board() {
    let mut game =
        Simulation::<Slide15>::start(&[("stay", "true"), ("view", "large")], &[("size", "2")], 1);
    for seconds in (1..=12).rev() {
        turn_until_solved(game.keys(" "), seconds * 1000 + 250);
    }
    for row in [
        "time         1.25s    1.25s",
        "ao5          3.25s    3.25s",
        "ao12         6.75s    6.75s",
        "11.          2.25s",
        " .25s",
    ] {
        assert!(shows(&mut game, row), "{row}: {:#?}", game.rows());
    }
}

#[test]
fn a_review_shows_after_a_win_on_its_page_and_in_the_replay() {
    let game = Journal::new("1 2 3/0 4 6/7 5 8".parse().unwrap());
    let mut game = Simulation::<Slide15>::seated(&[("stay", "true")], game, 0);
    game.keys("s").wait(2500).keys("wd").wait(300).keys("s").wait(200).keys("d");
    for key in ["", "y"] {
        assert!(shows(game.keys(key), "Solution (by fringe): UDLUL"));
        assert!(
            shows(&mut game, "4 7         2.50s      3       1")
                && shows(&mut game, "5 6 8       0.50s      2       2")
        );
    }
    assert!(shows(game.press(Key::Esc).keys("en"), "A pause of 2.50s here."));
    assert!(shows(game.keys("n"), "4, 7 home: 3 moves (fewest 1), 2.50s."));
}

#[test]
fn in_a_game_for_the_fewest_moves_undo_is_free_and_the_score_is_the_excess() {
    let mut game = Simulation::<Slide15>::start(&[], &[("size", "3"), ("fewest", "true")], 1);
    let best =
        solve(game.journal().start(), Effort::Optimal, Metric::Moves, &Watch::default()).moves;
    game.keys("wwuuad");
    best.iter().for_each(|step| _ = game.press(Key::Arrow(step.0.opposite())));
    assert!(shows(&mut game, "Score +2") && !shows(&mut game, "practice") && !game.has_quit());
    assert_eq!(Board::measure(game.journal()), [Some(2.0)]);
    assert!(game.journal().to_string().starts_with("slide15 saved game, format 2"));
    assert_eq!(game.keys("n").journal().start().kind(), "3x3 fewest");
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
