//! The page of insights: what is most worth practising, and then a row for each pattern.

use std::path::PathBuf;
use std::sync::Arc;

use grid_core::{
    GamePage, PageAction, PageContent, PageRequest, PageRow, PageWidth, RowInput, Style,
};

use super::practice::PracticePage;
use super::{any_or, cycle, paragraph, scan};
use crate::console::course;
use crate::insights::{Insights, PatternInsight, TimedGame};
use crate::library::{Collection, Scan, ScannedGame, folders, kinds_of};
use crate::text::insights as words;

const SOURCE_KEY: char = 'g';
const LEVEL_KEY: char = 'l';
const ADVICE_KEYS: [char; 3] = ['1', '2', '3'];

/// A page of this many rows has an empty one after each piece of advice, and explains the selected row.
const MIN_ROWS_FOR_GAPS: usize = 30;

#[derive(Default)]
pub(super) struct InsightsPage {
    /// The files and folders of recordings. It is `None` until the added folders have been read.
    recordings: Option<Vec<PathBuf>>,
    shows_own_games: bool,
    /// The kind of game that is looked at, or `None` for all.
    kind: Option<String>,
    /// It is `None` until the games have been read.
    scan: Option<Arc<Scan<TimedGame>>>,
    /// It is `None` until it has been worked out for this source and this kind.
    insights: Option<Arc<Insights>>,
}

impl InsightsPage {
    pub(super) fn new(
        recordings: Vec<PathBuf>,
        shows_own_games: bool,
        kind: Option<String>,
    ) -> Self {
        Self { recordings: Some(recordings), shows_own_games, kind, ..Self::default() }
    }

    fn scan(&mut self, request: &PageRequest) -> Arc<Scan<TimedGame>> {
        let recordings = self.recordings.get_or_insert_with(|| folders::added(request.store));
        if recordings.is_empty() {
            self.shows_own_games = true;
        }
        let collection = if self.shows_own_games {
            Collection::Own
        } else {
            Collection::Paths(recordings.clone())
        };
        self.scan.get_or_insert_with(|| scan(&collection, request)).clone()
    }

    fn games<'a>(&self, scan: &'a Scan<TimedGame>) -> Vec<&'a ScannedGame<TimedGame>> {
        let is_wanted = |kind: &String| self.kind.as_ref().is_none_or(|wanted| wanted == kind);
        scan.games.iter().filter(|game| is_wanted(&game.data.facts.summary.kind)).collect()
    }

    fn insights(&mut self, scan: &Scan<TimedGame>) -> Arc<Insights> {
        let games: Vec<&TimedGame> = self.games(scan).into_iter().map(|game| &game.data).collect();
        self.insights.get_or_insert_with(|| Arc::new(Insights::of(&games))).clone()
    }

    fn keys(&self, insights: &Insights, request: &PageRequest) -> Vec<(char, &'static str)> {
        let lang = request.lang;
        let mut keys: Vec<_> =
            ADVICE_KEYS[..insights.advice().len()].iter().map(|&it| (it, "")).collect();
        if insights.games > 0 || self.kind.is_some() {
            keys.push((LEVEL_KEY, lang.of(words::OTHER_LEVEL)));
        }
        if self.recordings.as_ref().is_some_and(|recordings| !recordings.is_empty()) {
            let label =
                if self.shows_own_games { words::TO_RECORDINGS } else { words::TO_OWN_GAMES };
            keys.push((SOURCE_KEY, lang.of(label)));
        }
        keys
    }
}

impl GamePage for InsightsPage {
    fn content(&mut self, request: &PageRequest) -> PageContent {
        let lang = request.lang;
        let width = request.room.width;
        let scan = self.scan(request);
        let is_new = self.insights.is_none();
        let insights = self.insights(&scan);
        let mut lines = Vec::new();
        for sentence in words::advice(lang, &insights) {
            let wrapped = words::wrap_numbered(&sentence, width);
            lines.extend(wrapped.into_iter().map(|line| (line, Style::PLAIN.bold())));
            if request.room.height >= MIN_ROWS_FOR_GAPS && !request.is_accessible {
                lines.push((String::new(), Style::PLAIN));
            }
        }
        if let Some(sentence) = words::travel_and_waste(lang, &insights) {
            lines.extend(paragraph(&sentence, Style::PLAIN, request));
        }
        let row = |found: &PatternInsight| {
            if request.is_accessible {
                return PageRow::new(words::row_in_words(lang, &insights, found), "");
            }
            let label = words::table_row(lang, &insights, found, width);
            let mut row = PageRow::new(label, "");
            row.lesson = course::lesson_on(found.pattern);
            if request.room.height >= MIN_ROWS_FOR_GAPS {
                row.help = words::about_guesses(lang, found, insights.games);
            }
            row
        };
        let rows: Vec<PageRow> = insights.table().into_iter().map(row).collect();
        PageContent {
            title: words::title(lang, insights.games, self.shows_own_games, self.kind.as_deref()),
            lines,
            heading: if rows.is_empty() {
                String::new()
            } else {
                words::table_heading(lang, width)
            },
            enter_label: Some(if rows.is_empty() { "" } else { lang.of(words::TO_PRACTICE) }),
            rows,
            width: PageWidth::Text,
            selected: is_new.then_some(0),
            keys: self.keys(&insights, request),
            ..PageContent::default()
        }
    }

    fn respond(&mut self, row: usize, input: RowInput, request: &PageRequest) -> PageAction {
        let scan = self.scan(request);
        let insights = self.insights(&scan);
        let row = match input {
            RowInput::Activate => row,
            RowInput::Key(SOURCE_KEY) => {
                *self = Self::new(
                    self.recordings.take().unwrap_or_default(),
                    !self.shows_own_games,
                    None,
                );
                return PageAction::Stay;
            }
            RowInput::Key(LEVEL_KEY) | RowInput::Previous | RowInput::Next => {
                let kinds = any_or(kinds_of(scan.games.iter().map(|game| &game.data.facts)));
                self.kind = cycle(&kinds, &self.kind, &input);
                self.insights = None;
                return PageAction::Stay;
            }
            // The table begins with the patterns that are advised.
            RowInput::Key(key) => ADVICE_KEYS.iter().position(|&it| it == key).unwrap_or(0),
            RowInput::Searched(_) | RowInput::Entered(_) => return PageAction::Stay,
        };
        let Some(&found) = insights.table().get(row) else { return PageAction::Stay };
        PageAction::Open(Box::new(PracticePage::new(found, insights.games, &self.games(&scan))))
    }
}
