//! The lessons in their order, and the page that each one opens.

use grid_core::{Cancel, ConsolePage, Journal, Lang, Lesson, Screen};

use super::autoplay::AutoplayConsole;
use super::lesson::LessonConsole;
use super::tip_viewer::TipViewer;
use crate::explanation;
use crate::lessons::{GuessIdea, SpeedIdea, Topic};
use crate::proof::Pattern;
use crate::rules::{FieldSpec, FirstTileRule, Game};
use crate::text::course::{self as label, LessonLabel};
use crate::view::sample;

/// The name of the lesson on the player's own mistakes.
pub(crate) const MISTAKES: &str = "mistakes";

pub(crate) const LESSONS: &[CourseEntry] = &[
    exercises("rules", label::RULES, Topic::Rules),
    exercises("one-number", label::ONE_NUMBER, Topic::Pattern(Pattern::OneNumber)),
    exercises("1-1", label::ONE_ONE, Topic::Pattern(Pattern::OneOne)),
    exercises("1-2", label::ONE_TWO, Topic::Pattern(Pattern::OneTwo)),
    exercises("1-2-1", label::ONE_TWO_ONE, Topic::Pattern(Pattern::OneTwoOne)),
    exercises("1-2-2-1", label::ONE_TWO_TWO_ONE, Topic::Pattern(Pattern::OneTwoTwoOne)),
    exercises("reduction", label::REDUCTION, Topic::Reduction),
    exercises("holes", label::HOLES, Topic::Holes),
    exercises("corners", label::CORNERS, Topic::Corners),
    exercises("chains", label::CHAINS, Topic::Chains),
    exercises("counting", label::COUNTING, Topic::Counting),
    exercises("coin-toss", label::COIN_TOSS, Topic::CoinToss),
    exercises("ways", label::WAYS, Topic::Guess(GuessIdea::Ways)),
    exercises("far-tile", label::FAR_TILE, Topic::Guess(GuessIdea::FarTile)),
    exercises("corner-guess", label::CORNER_GUESS, Topic::Guess(GuessIdea::Corner)),
    exercises("guessing", label::GUESSING, Topic::Guessing),
    exercises("chording", label::CHORDING, Topic::Speed(SpeedIdea::Chording)),
    exercises("flags", label::FLAGS, Topic::Speed(SpeedIdea::FlagsThatPay)),
    exercises("openings", label::OPENINGS, Topic::Speed(SpeedIdea::OpeningsFirst)),
    CourseEntry { name: MISTAKES, label: label::MISTAKES, activity: Activity::Mistakes },
    CourseEntry { name: "watch", label: label::WATCH, activity: Activity::WatchSolver },
];

pub(crate) struct CourseEntry {
    /// The word for the lesson in `mines learn NAME` and in the progress file.
    pub(crate) name: &'static str,
    label: LessonLabel,
    pub(crate) activity: Activity,
}

/// What the player does in a lesson.
#[derive(Clone, Copy)]
pub(crate) enum Activity {
    Exercises(Topic),
    Mistakes,
    WatchSolver,
}

const fn exercises(name: &'static str, label: LessonLabel, topic: Topic) -> CourseEntry {
    CourseEntry { name, label, activity: Activity::Exercises(topic) }
}

impl CourseEntry {
    fn to_lesson(&self) -> Lesson {
        let right_answers_to_pass = match self.activity {
            // Each exercise on the rules is a whole board, so fewer are enough.
            Activity::Exercises(Topic::Rules) => 2,
            Activity::Exercises(Topic::CoinToss | Topic::Guess(_) | Topic::Speed(_)) => 3,
            Activity::Exercises(_) => 5,
            // These go on without end, and are never passed.
            Activity::Mistakes | Activity::WatchSolver => 0,
        };
        Lesson::new(self.name, self.label.title, self.label.summary, right_answers_to_pass)
    }
}

pub(crate) fn lessons() -> Vec<Lesson> {
    LESSONS.iter().map(CourseEntry::to_lesson).collect()
}

/// Finds the lesson that teaches `pattern`.
pub(crate) fn lesson_on(pattern: Pattern) -> Option<Lesson> {
    for entry in LESSONS {
        if let Activity::Exercises(topic) = entry.activity
            && topic == Topic::of_pattern(pattern)
        {
            return Some(entry.to_lesson());
        }
    }
    None
}

/// Draws the first example of `lesson` with the marks of its answer, if the lesson has such an example.
pub(crate) fn draw_sample(lesson: &Lesson, lang: Lang, screen: &mut Screen) {
    let Some(entry) = LESSONS.iter().find(|entry| entry.name == lesson.name()) else { return };
    let Activity::Exercises(topic) = entry.activity else { return };
    let Some(example) = topic.example(0, &Cancel::default()) else { return };
    if example.task.is_whole_board() {
        return;
    }
    let Some(explanation) = explanation::exercise::example(&example) else { return };
    let mut viewer = TipViewer::new(explanation);
    while viewer.has_next_step() {
        viewer.next_step();
    }
    sample::draw(&example.game, viewer.marks(), lang, screen);
}

/// Makes the page of `lesson`. The lesson on mistakes looks for them in `named_games`, or in the
/// player's latest games if that list is empty.
pub(crate) fn page(lesson: &Lesson, named_games: Vec<Journal<Game>>) -> Option<ConsolePage<Game>> {
    let entry = LESSONS.iter().find(|entry| entry.name == lesson.name())?;
    let page = match entry.activity {
        Activity::Exercises(topic) => LessonConsole::topic_page(topic, entry.label.title),
        Activity::Mistakes => LessonConsole::mistakes_page(named_games),
        Activity::WatchSolver => {
            AutoplayConsole::page(FieldSpec::INTERMEDIATE, FirstTileRule::Empty, None)
        }
    };
    Some(page)
}
