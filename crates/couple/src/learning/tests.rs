//! Tests of what counts as known, and simulations of learners over weeks.

use std::collections::HashSet;
use std::time::Duration;

use chrono::Days;
use grid_core::{Action, Dice, Journal, Pos};

use super::progress::HardPair;
use super::{Day, Mistake, PairResult, Progress, Standing, State, Verdict, mistakes, results};
use crate::deck::Pair;
use crate::game::{Flip, Game};

const PAIRS_PER_GAME: usize = 8;
const GAMES_PER_DAY: usize = 3;

fn day(number: u64) -> Day {
    Day::from_ymd_opt(2026, 1, 1).unwrap() + Days::new(number)
}

fn deck(size: usize) -> Vec<Pair> {
    (0..size).map(|n| [format!("word {n}"), format!("meaning {n}")]).collect()
}

/// Someone who plays a deck, and misses only the `hard` words.
struct Learner {
    deck: Vec<Pair>,
    progress: Progress,
    dice: Dice,
    hard: HashSet<usize>,
    /// While there are fewer hard words than this, each word that is met becomes one.
    hard_count: usize,
    /// The words of each game so far.
    games: Vec<Vec<usize>>,
}

impl Learner {
    fn new(deck_size: usize, hard_count: usize, seed: u64) -> Self {
        let dice = Dice::new(seed);
        Self {
            deck: deck(deck_size),
            progress: Progress::default(),
            dice,
            hard: HashSet::new(),
            hard_count,
            games: Vec::new(),
        }
    }

    fn play(&mut self, today: Day) {
        let mut indices: Vec<usize> = (0..self.deck.len()).collect();
        self.dice.shuffle(&mut indices);
        let mut dealt = self.progress.order(&self.deck, &indices, today)[..PAIRS_PER_GAME].to_vec();
        self.dice.shuffle(&mut dealt);

        let mut results = Vec::new();
        for (place, &word) in dealt.iter().enumerate() {
            if self.hard.len() < self.hard_count {
                self.hard.insert(word);
            }
            let verdict = if self.hard.contains(&word) {
                Verdict::Missed
            } else if place + 1 == PAIRS_PER_GAME {
                Verdict::Untested
            } else {
                Verdict::Known
            };
            results.push(PairResult::new(self.deck[word].clone(), verdict));
        }
        self.progress.add_game(today, results);
        self.games.push(dealt);
    }

    fn study(&mut self, days: std::ops::Range<u64>) {
        for number in days {
            for _ in 0..GAMES_PER_DAY {
                self.play(day(number));
            }
        }
    }

    fn words_met(&self) -> HashSet<usize> {
        self.games.iter().flatten().copied().collect()
    }

    fn games_with(&self, word: usize) -> usize {
        self.games.iter().filter(|game| game.contains(&word)).count()
    }
}

#[test]
fn a_learner_who_keeps_missing_ten_words_still_meets_many() {
    for seed in 0..20 {
        let mut learner = Learner::new(300, 10, seed);
        learner.study(0..14);
        assert!(learner.words_met().len() >= 120, "seed {seed}");
        for &word in &learner.hard {
            let returns = learner.games_with(word) - 1;
            assert!((4..21).contains(&returns), "seed {seed}: {returns}");
        }
    }
}

#[test]
fn a_learner_who_knows_all_reaches_the_end_of_the_list() {
    for seed in 0..5 {
        let mut learner = Learner::new(300, 0, seed);
        learner.study(0..14);
        assert!(learner.words_met().len() >= 140, "seed {seed}");
        assert!((0..300).all(|word| learner.games_with(word) <= 7));

        learner.study(14..60);
        let counts = learner.progress.counts(&learner.deck, day(60));
        assert_eq!((counts.new, counts.known), (0, 300), "seed {seed}");
    }
}

#[test]
fn a_learner_who_returns_after_a_month_reviews_and_goes_on() {
    let mut learner = Learner::new(300, 4, 1);
    learner.study(0..7);
    let met_before = learner.words_met();
    let back = 37;
    assert_eq!(learner.progress.counts(&learner.deck, day(back)).due, met_before.len());

    learner.games.clear();
    learner.study(back..back + 1);
    assert!(learner.hard.is_subset(&learner.words_met()), "the hard words come first");
    learner.study(back + 1..back + 21);
    for game in &learner.games {
        let is_first_met = |word: &&usize| !met_before.contains(word);
        assert!(game.iter().filter(is_first_met).count() >= 3);
    }
    assert!(met_before.is_subset(&learner.words_met()));
}

#[test]
fn a_missed_word_returns_in_two_of_the_next_four_games() {
    for missed_count in 1..=PAIRS_PER_GAME {
        let mut learner = Learner::new(300, missed_count, 2);
        learner.play(day(0));
        learner.hard_count = 0;
        let missed = std::mem::take(&mut learner.hard);
        for _ in 0..4 {
            learner.play(day(0));
        }
        for word in missed {
            assert_eq!(learner.games_with(word), 3, "{missed_count} missed");
            let standing = learner.progress.standing(&learner.deck[word], day(0));
            assert_eq!(standing, Standing { state: State::Learning, returns: Some(day(1)) });
        }
    }
}

/// Returns the state of a word after these tries, each on its day, and the day when it returns.
fn after(tries: &[(u64, Verdict)]) -> (State, i64) {
    let pair = &deck(1)[0];
    let mut progress = Progress::default();
    for &(number, verdict) in tries {
        progress.add_game(day(number), vec![PairResult::new(pair.clone(), verdict)]);
    }
    let standing = progress.standing(pair, day(tries.last().unwrap().0));
    (standing.state, (standing.returns.unwrap() - day(0)).num_days())
}

#[test]
fn only_the_first_try_of_a_day_moves_a_word() {
    use Verdict::{Known, Missed, Untested};
    assert_eq!(after(&[(0, Known)]), (State::Known, 3));
    assert_eq!(after(&[(0, Known), (0, Known), (1, Known)]), (State::Known, 3));
    assert_eq!(after(&[(0, Known), (3, Known)]), (State::Known, 10));
    assert_eq!(after(&[(0, Known), (3, Untested)]), (State::Known, 4));
    assert_eq!(after(&[(0, Known), (0, Missed)]), (State::Known, 0));
    assert_eq!(after(&[(0, Known), (3, Missed)]), (State::Learning, 3));
    assert_eq!(after(&[(0, Untested), (0, Known)]), (State::Learning, 1));
    assert_eq!(after(&[(0, Missed), (0, Known), (0, Known)]), (State::Learning, 1));
    assert_eq!(after(&[(0, Missed), (1, Known)]), (State::Known, 2));
    assert_eq!(after(&[(0, Missed), (1, Missed), (2, Missed)]), (State::Resting, 9));
}

#[test]
fn a_mismatch_tells_against_the_first_card_and_the_last_pair_tells_nothing() {
    let flip = |x, y| Action::Play(Flip(Pos::new(x, y)));
    let actions = [
        vec![flip(0, 0), flip(1, 0)],              // 1 is answered with 2.
        vec![flip(1, 0), flip(1, 1)],              // 2 is found.
        vec![Action::Aid, flip(2, 0), flip(2, 1)], // 3 is found with a tip.
        vec![flip(4, 0), flip(4, 0)],              // 5 is picked and put back.
        vec![flip(3, 0), flip(3, 1)],              // 4 is found.
        vec![flip(4, 0), flip(4, 1)],              // 5 is the only pair whose answer is not known.
        vec![flip(0, 0), flip(0, 1)],              // 1 is found.
    ];
    let mut journal = Journal::<Game>::new("1 2 3 4 5/1 2 3 4 5, face up".parse().unwrap());
    for action in actions.concat() {
        assert!(journal.push(Duration::ZERO, action));
    }
    let verdicts: Vec<Verdict> = results(&journal).iter().map(|result| result.verdict).collect();
    use Verdict::{Known, Missed, Untested};
    assert_eq!(verdicts, [Missed, Known, Missed, Known, Untested]);

    let pair = |face: &str| [face.to_owned(), face.to_owned()];
    let mismatch = Mistake::Mismatch { first: pair("1"), second: pair("2") };
    assert_eq!(mistakes(&journal), [mismatch, Mistake::Tip(pair("3"))]);
}

#[test]
fn the_hardest_pair_is_the_one_most_often_missed() {
    let deck = deck(3);
    let mut progress = Progress::default();
    for missed_count in [2, 1] {
        let missed = deck[..missed_count].iter();
        progress.add_game(
            day(0),
            missed.map(|pair| PairResult::new(pair.clone(), Verdict::Missed)).collect(),
        );
    }
    let hardest = [HardPair { pair: &deck[0], misses: 2 }, HardPair { pair: &deck[1], misses: 1 }];
    assert_eq!(progress.hardest(&deck), hardest);
}

#[test]
fn a_mismatch_by_the_computer_is_not_the_players_mistake() {
    let start: Game = "1 2 3/1 2 3, preview 0, pause 1, vs easy, starter 2".parse().unwrap();
    let mut journal = Journal::new(start);
    for x in [0, 1, 1, 2] {
        assert!(journal.push(Duration::ZERO, Action::Play(Flip(Pos::new(x, 0)))));
    }
    let pair = |face: &str| [face.to_owned(), face.to_owned()];
    assert_eq!(mistakes(&journal), [Mistake::Mismatch { first: pair("2"), second: pair("3") }]);
}
