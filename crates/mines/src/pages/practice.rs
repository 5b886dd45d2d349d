//! The page for one pattern of the insights: its puzzles, its lesson, and the player's own examples.

use anyhow::{Context, Result};
use grid_core::{
    GamePage, Journal, PageAction, PageContent, PageRequest, PageRow, RowInput, Style,
};

use super::folders::ProblemsPage;
use super::paragraph;
use crate::console::{MinesConsole, course, puzzles_page};
use crate::insights::{Example, ExampleKind, PatternInsight, TimedGame};
use crate::library::ScannedGame;
use crate::proof::Goal;
use crate::puzzles::{PuzzleKind, RunKind};
use crate::review::PlayerModel;
use crate::text::insights as words;
use crate::text::tips::pattern_name;

const PUZZLES_ROW: usize = 0;
const LESSON_ROW: usize = 1;
const FIRST_EXAMPLE_ROW: usize = 2;

pub(super) struct PracticePage {
    found: PatternInsight,
    game_count: usize,
    /// Each of the pattern's examples, with its game.
    examples: Vec<(Example, ScannedGame<TimedGame>)>,
}

impl PracticePage {
    /// `games` are those that the insights were made from, of which `game_count` counted.
    pub(super) fn new(
        found: &PatternInsight,
        game_count: usize,
        games: &[&ScannedGame<TimedGame>],
    ) -> Self {
        let examples = found.examples.iter().map(|&it| (it, games[it.game].clone())).collect();
        Self { found: found.clone(), game_count, examples }
    }
}

impl GamePage for PracticePage {
    fn content(&mut self, request: &PageRequest) -> PageContent {
        let lang = request.lang;
        let name = lang.of(pattern_name(self.found.pattern));
        let lesson_title = lang.of(PuzzleKind::of_pattern(self.found.pattern).title);
        let mut rows = vec![
            PageRow::new(lang.of(words::PUZZLES), lang.of(words::PUZZLES_NOTE)),
            PageRow::new(lang.of(words::LESSON), lesson_title),
        ];
        for (index, (example, game)) in self.examples.iter().enumerate() {
            let label = words::example_label(lang, &game.data.facts);
            let mut row = PageRow::new(label, words::example_note(lang, example));
            row.starts_group = index == 0;
            rows.push(row);
        }
        let mut sentence = words::about_pattern(lang, &self.found, self.game_count);
        if !self.examples.is_empty() {
            sentence = format!("{sentence}\n{}", lang.of(words::ABOUT_EXAMPLES));
        }
        PageContent {
            title: words::practice_title(lang, name),
            lines: paragraph(&sentence, Style::PLAIN, request),
            rows,
            ..PageContent::default()
        }
    }

    fn respond(&mut self, row: usize, input: RowInput, _: &PageRequest) -> PageAction {
        let pattern = self.found.pattern;
        if input != RowInput::Activate {
            return PageAction::Stay;
        }
        match row {
            PUZZLES_ROW => {
                PageAction::open_console(move || puzzles_page(RunKind::Focused(pattern)))
            }
            LESSON_ROW => {
                let name = PuzzleKind::of_pattern(pattern).lesson;
                let lesson = course::lessons().into_iter().find(|lesson| lesson.name() == name);
                lesson.map_or(PageAction::Stay, PageAction::OpenLesson)
            }
            _ => match self.examples.get(row - FIRST_EXAMPLE_ROW) {
                Some((example, game)) => {
                    open_example(example, game).unwrap_or_else(|error| ProblemsPage::open(&error))
                }
                None => PageAction::Stay,
            },
        }
    }
}

/// Shows the position before the example's move, with the proof that was slow to come or was missed.
/// The mines that the player knew are flagged, so that the proof is of this pattern alone.
fn open_example(example: &Example, game: &ScannedGame<TimedGame>) -> Result<PageAction> {
    let has_changed = || format!("{}: it has changed", game.path.display());
    let journal = game.open()?;
    let step = journal.line().get(example.step).with_context(has_changed)?;
    let mut player = PlayerModel::new(journal.start());
    for earlier in &journal.line()[..example.step] {
        player.play(earlier);
    }
    let goal = match (example.kind, player.unknown_tiles_of(step).first()) {
        (ExampleKind::Slow { .. }, Some(&tile)) => Goal::Tile(tile),
        _ => Goal::SafeTile,
    };
    let position = player.game_with_known_flags().with_context(has_changed)?;
    Ok(PageAction::open_console(move || MinesConsole::trial_page(Journal::new(position), goal)))
}
