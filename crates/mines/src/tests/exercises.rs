//! Tests that the words of each lesson, its marks and the moves that it accepts agree.

use std::collections::HashSet;

use grid_core::{Cancel, Dice, Lang, Pos, Size, width, wrap};

use super::{odds_of, random_field};
use crate::console::course::{Activity, LESSONS};
use crate::explanation::exercise::{about_move, example, next_move, solution};
use crate::explanation::{Explanation, Sentence, Sign};
use crate::figures::Plan;
use crate::lessons::{Exercise, GuessIdea, Task, Topic, Verdict, fewest_clicks};
use crate::proof::{self, Depth, PatternMatch};
use crate::rules::{Board, Game, Move, MoveKind, Tile};
use crate::solver::Position;
use crate::text;

/// The width of the panel under the board.
const COLUMNS: usize = 78;

pub(super) fn topics() -> Vec<Topic> {
    let mut topics = Vec::new();
    for lesson in LESSONS {
        if let Activity::Exercises(topic) = lesson.activity {
            topics.push(topic);
        }
    }
    topics
}

fn exercises(topic: Topic, count: u64) -> impl Iterator<Item = Exercise> {
    (0..count).map(move |seed| topic.exercise(seed, &Cancel::default()).unwrap())
}

fn examples(topic: Topic) -> impl Iterator<Item = Exercise> {
    (0..topic.example_count()).map(move |index| topic.example(index, &Cancel::default()).unwrap())
}

/// Checks that each mark which a sentence names is on the board, and that the sentence fits.
fn check_sentence(sentence: &Sentence, heading: &str, lang: Lang) {
    let words = sentence.text.of(lang);
    assert!(wrap(&format!("(10/10) {words}"), COLUMNS).len() <= 2, "{words}");
    let names = |sign: char| {
        let phrase = match (lang, sign) {
            (Lang::Ko, '>') => "꺾쇠".to_owned(),
            (Lang::Ko, _) => format!("{sign} 표시"),
            (Lang::En, _) => format!("marked {sign}"),
        };
        words.contains(&phrase) || heading.contains(&phrase)
    };
    assert_eq!(names('>'), sentence.pointed.is_some(), "{heading} {words}");
    let signs = sentence.subjects.iter().chain(&sentence.givens);
    let shown: HashSet<char> = signs.map(|(_, sign)| sign.to_char()).collect();
    for sign in "!oABCDE".chars().filter(|&sign| names(sign)) {
        // The lessons on speed mark every covered tile.
        assert!(shown.contains(&sign) || words == text::speed::marks(lang), "{words}");
    }
    if words.contains(lang.pick("강조된", "highlighted")) {
        assert!(!sentence.numbers.is_empty(), "{words}");
    }
}

fn check_words(explanation: &Explanation, remark: &str, lang: Lang) {
    let heading = explanation.heading.of(lang);
    assert!(width(remark) + 1 + width(heading) <= COLUMNS, "{heading}");
    for sentence in &explanation.sentences {
        check_sentence(sentence, heading, lang);
    }
}

/// Lists the moves that `exercise` takes as an answer, each with its verdict.
fn verdicts(exercise: &Exercise) -> Vec<(Move, Verdict)> {
    let mut verdicts = Vec::new();
    for pos in exercise.game.size().positions() {
        for kind in [exercise.game.open_or_chord(pos), MoveKind::Flag] {
            let step = Move::new(kind, pos);
            if let Ok(verdict) = exercise.clone().answer(&step) {
                verdicts.push((step, verdict));
            }
        }
    }
    verdicts
}

/// Returns true if `heading` tells a reader that `step` was wrong.
fn says_wrong(heading: &str, step: &Move, exercise: &Exercise) -> bool {
    match &exercise.task {
        Task::Guess { idea, ways, answers } => {
            let best = about_move(exercise, &Move::new(MoveKind::Open, answers[0])).unwrap();
            let is_corner_task = *idea == GuessIdea::Corner;
            heading != best.heading.of(Lang::En) && (is_corner_task || ways.risk(step.pos) > 0.0)
        }
        Task::CoinToss(_) => heading.contains("not part of"),
        _ if heading.contains("will do") || heading.contains("may be") => true,
        _ if step.kind == MoveKind::Flag => heading.ends_with("is safe."),
        _ => heading.ends_with("is a mine."),
    }
}

#[test]
fn every_answer_is_explained_as_it_is_judged() {
    for topic in topics() {
        for exercise in exercises(topic, 12) {
            let verdicts = verdicts(&exercise);
            assert!(verdicts.iter().any(|(_, verdict)| *verdict != Verdict::Wrong), "{topic:?}");
            assert!(verdicts.iter().any(|(_, verdict)| *verdict == Verdict::Wrong), "{topic:?}");
            for (step, verdict) in verdicts {
                // Outside the lessons on speed, a chord is always right and is never asked about.
                let Some(explanation) = about_move(&exercise, &step) else {
                    assert_eq!((step.kind, verdict == Verdict::Wrong), (MoveKind::Chord, false));
                    continue;
                };
                let heading = explanation.heading.of(Lang::En);
                let is_wrong = verdict == Verdict::Wrong;
                assert_eq!(says_wrong(heading, &step, &exercise), is_wrong, "{step:?} {heading}");
                if is_wrong {
                    assert!(explanation.sentences.iter().all(|it| it.pointed == Some(step.pos)));
                }
                for lang in [Lang::Ko, Lang::En] {
                    check_words(&explanation, text::lessons::forgiven_slip(lang), lang);
                }
            }
        }
    }
}

/// Returns the move that the last sentence of `explanation` tells the learner to make.
fn move_that_it_shows(explanation: &Explanation) -> Move {
    let last = explanation.sentences.last().unwrap();
    let tile = last.pointed.unwrap_or_else(|| last.subjects[0].0);
    let is_mine = explanation.heading.of(Lang::En).ends_with("is a mine.");
    Move::new(if is_mine { MoveKind::Flag } else { MoveKind::Open }, tile)
}

#[test]
fn the_solution_of_each_exercise_is_accepted() {
    for topic in topics() {
        let hundred: Vec<Exercise> = exercises(topic, 100).collect();
        let positions: HashSet<_> = hundred.iter().map(|it| it.game.position().numbers).collect();
        assert!(positions.len() > 90, "{topic:?}");
        for mut exercise in hundred.into_iter().chain(examples(topic)) {
            check_openings_are_complete(&exercise.game.position());
            if exercise.task == Task::Settle {
                let asked = patterns_in(&exercise.game);
                assert!(!asked.is_empty(), "{topic:?}");
                assert!(asked.iter().all(|it| topic.teaches(it, &exercise.game)), "{topic:?}");
            }
            if !exercise.task.is_whole_board() {
                let explanation = solution(&exercise, exercise.start).unwrap();
                for lang in [Lang::Ko, Lang::En] {
                    check_words(&explanation, text::lessons::right_answer(lang), lang);
                }
                assert_eq!(exercise.answer(&move_that_it_shows(&explanation)), Ok(Verdict::Solved));
                continue;
            }
            loop {
                let (step, reason) = next_move(&exercise).unwrap();
                assert_eq!(reason.pointed, Some(step.pos));
                for lang in [Lang::Ko, Lang::En] {
                    let heading = text::lessons::instruction(lang, step.kind, "Space");
                    check_sentence(&reason, &heading, lang);
                }
                match exercise.answer(&step).unwrap() {
                    Verdict::Solved => break,
                    verdict => assert_eq!(verdict, Verdict::RightSoFar, "{topic:?}"),
                }
            }
        }
    }
}

/// Checks that every neighbour of an empty tile is open, as it would be in a real game.
fn check_openings_are_complete(position: &Position) {
    let numbers = &position.numbers;
    for (pos, &number) in numbers.iter() {
        if number == Some(0) {
            assert!(numbers.size().neighbours(pos).all(|near| numbers[near].is_some()));
        }
    }
}

fn patterns_in(game: &Game) -> Vec<PatternMatch> {
    proof::simplest_patterns(&game.position(), &game.flags(), Depth::ShortChain)
}

/// Finds the tiles that `numbers` settle by themselves, by trying every filling of their tiles.
fn settled_by(numbers: &[Pos], game: &Game) -> HashSet<(Pos, bool)> {
    let around = |number: Pos, tile: Tile| -> Vec<Pos> {
        game.size().neighbours(number).filter(|&pos| game.tile(pos) == tile).collect()
    };
    let tiles: HashSet<Pos> = numbers.iter().flat_map(|&pos| around(pos, Tile::Covered)).collect();
    let tiles = Vec::from_iter(tiles);
    let mut possible = HashSet::new();
    for bits in 0..1_u32 << tiles.len() {
        let filling: HashSet<(Pos, bool)> =
            tiles.iter().enumerate().map(|(index, &pos)| (pos, bits >> index & 1 == 1)).collect();
        let fits = numbers.iter().all(|&number| {
            let covered = around(number, Tile::Covered);
            let mines = covered.iter().filter(|&&pos| filling.contains(&(pos, true))).count();
            game.number(number) == Some((mines + around(number, Tile::Flagged).len()) as u8)
        });
        if fits {
            possible.extend(filling);
        }
    }
    possible
        .iter()
        .copied()
        .filter(|&(pos, is_mine)| !possible.contains(&(pos, !is_mine)))
        .collect()
}

#[test]
fn an_example_settles_its_whole_pattern_and_each_pattern_asked_has_one() {
    for topic in topics() {
        let mut shown_patterns = HashSet::new();
        for exercise in examples(topic).filter(|exercise| !exercise.task.is_whole_board()) {
            let explanation = example(&exercise).unwrap();
            for lang in [Lang::Ko, Lang::En] {
                check_words(&explanation, &text::lessons::example(lang, 0, 2), lang);
            }
            if exercise.task != Task::Settle {
                continue;
            }
            let summary = explanation.sentences.last().unwrap();
            let patterns = patterns_in(&exercise.game);
            let shown = patterns.iter().find(|found| found.numbers == summary.numbers).unwrap();
            shown_patterns.insert(shown.pattern);
            let mut settled = HashSet::new();
            for &(pos, sign) in &summary.subjects {
                let is_mine = sign == Sign::Mine;
                assert_eq!(exercise.odds.risks[pos], Some(f64::from(u8::from(is_mine))));
                settled.insert((pos, is_mine));
            }
            if topic != Topic::Counting {
                assert_eq!(settled, settled_by(&summary.numbers, &exercise.game), "{topic:?}");
            }
        }
        if !shown_patterns.is_empty() {
            for exercise in exercises(topic, 50) {
                let asked = patterns_in(&exercise.game);
                assert!(
                    asked.iter().all(|found| shown_patterns.contains(&found.pattern)),
                    "{topic:?}"
                );
            }
        }
    }
}

#[test]
fn a_guess_that_is_counted_by_hand_is_best_by_the_exact_odds() {
    for idea in [GuessIdea::Ways, GuessIdea::FarTile, GuessIdea::Corner] {
        for exercise in exercises(Topic::Guess(idea), 20) {
            let Task::Guess { ways, answers, .. } = &exercise.task else { panic!() };
            let risks = odds_of(&exercise.game.position()).risks;
            let mut rivals = ways.near_tiles.clone();
            if idea != GuessIdea::Ways {
                rivals.extend(&ways.far_tiles);
            }
            for rival in rivals {
                assert!(risks[answers[0]].unwrap() <= risks[rival].unwrap() + 1e-9, "{idea:?}");
            }
        }
    }
}

#[test]
fn the_fewest_clicks_are_those_of_the_plan_for_a_whole_board() {
    let mut dice = Dice::new(1);
    for _ in 0..100 {
        let field = random_field(&mut dice, Size::new(4, 3), 2);
        let plan = Plan::of(&field, &Cancel::default());
        let game = Game::from_board(Board { field, start: None });
        assert_eq!(fewest_clicks(&game).len(), plan.clicks().len());
    }
}

#[test]
fn a_lucky_guess_is_a_wrong_answer() {
    let mut exercise = Topic::Reduction.exercise(1, &Cancel::default()).unwrap();
    let risks = odds_of(&exercise.game.position()).risks;
    let field = exercise.game.field().unwrap();
    let is_lucky = |&pos: &Pos| !field.is_mine(pos) && risks[pos].is_some_and(|risk| risk > 0.0);
    let lucky_tile = field.size().positions().find(is_lucky).unwrap();
    for kind in [MoveKind::Open, MoveKind::Flag] {
        assert_eq!(exercise.answer(&Move::new(kind, lucky_tile)), Ok(Verdict::Wrong));
    }
}

#[test]
fn no_example_says_a_step_twice() {
    for exercise in topics().into_iter().flat_map(examples).filter(|it| it.task == Task::Settle) {
        let mut seen = HashSet::new();
        for sentence in example(&exercise).unwrap().sentences {
            let words = sentence.text.of(Lang::En).to_owned();
            assert!(seen.insert((words, sentence.numbers, sentence.subjects.len())));
        }
    }
}

#[test]
fn a_mixed_guess_takes_no_far_tile_but_a_corner() {
    check_kinds_of_guess(exercises(Topic::Guessing, 30));
    check_kinds_of_guess(examples(Topic::Guessing));
}

/// Checks that `mixed` has a coin toss, a tile beside the numbers and a corner among its answers.
fn check_kinds_of_guess(mixed: impl Iterator<Item = Exercise>) {
    let mut kinds = HashSet::new();
    for exercise in mixed {
        let game = &exercise.game;
        for (step, _) in verdicts(&exercise).iter().filter(|(_, it)| *it == Verdict::Solved) {
            let is_far = !game.touches_a_number(step.pos);
            assert!(!is_far || game.size().neighbours(step.pos).count() == 3);
            kinds.insert((is_far, matches!(exercise.task, Task::CoinToss(_))));
        }
    }
    assert_eq!(kinds.len(), 3);
}

#[test]
fn no_lesson_on_guessing_is_passed_with_far_tiles_alone() {
    for topic in [Topic::Guess(GuessIdea::FarTile), Topic::Guessing] {
        let is_near = |exercise: Exercise| match exercise.task {
            Task::Guess { ways, answers, .. } => !ways.is_far(answers[0]),
            _ => false,
        };
        let answers: Vec<bool> = exercises(topic, 12).map(is_near).collect();
        assert!(answers.windows(3).all(|three| three.contains(&true) && three.contains(&false)));
    }
}
