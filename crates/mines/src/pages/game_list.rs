//! The list of a library's games, from which one is reviewed or replayed, or two are compared.

use std::sync::Arc;

use anyhow::Result;
use grid_core::{
    ConsolePage, GamePage, PageAction, PageContent, PageRequest, PageRow, PageWidth, RowInput,
    Style, typed_path,
};

use super::folders::ProblemsPage;
use super::query_form::QueryForm;
use super::{Shared, cycle, paragraph};
use crate::console::{CompareConsole, MinesConsole};
use crate::library::{Column, GameFacts, Query, Scan};
use crate::text::library as words;

const FILTER_KEY: char = 'f';
const REPLAY_KEY: char = 'e';
const COMPARE_KEY: char = 'c';

pub(super) struct GameListPage {
    scan: Arc<Scan<GameFacts>>,
    query: Shared<Query>,
    /// For each row, the index of its game in `scan`.
    listed: Vec<usize>,
    /// The index of the game that is waiting for another to be compared with.
    to_compare: Option<usize>,
}

impl GameListPage {
    pub(super) fn new(scan: Arc<Scan<GameFacts>>, query: Shared<Query>) -> Self {
        Self { scan, query, listed: Vec::new(), to_compare: None }
    }

    /// Acts on the game with this index.
    fn respond_to_game(&mut self, index: usize, input: &RowInput) -> Result<PageAction> {
        let open = |index: usize| self.scan.games[index].open();
        if *input == RowInput::Key(REPLAY_KEY) {
            let game = open(index)?;
            return Ok(PageAction::open_console(|| {
                ConsolePage::replay(MinesConsole::default(), game)
            }));
        }
        match self.to_compare.take() {
            Some(first) if first == index => Ok(PageAction::Stay),
            Some(first) => {
                let games = [open(first)?, open(index)?];
                Ok(PageAction::open_console(|| CompareConsole::page(games)))
            }
            None if *input == RowInput::Key(COMPARE_KEY) => {
                self.to_compare = Some(index);
                Ok(PageAction::Stay)
            }
            None => {
                let game = open(index)?;
                Ok(PageAction::open_console(move || MinesConsole::review_page(&game)))
            }
        }
    }
}

impl GamePage for GameListPage {
    fn content(&mut self, request: &PageRequest) -> PageContent {
        let lang = request.lang;
        let query = self.query.get();
        let games = &self.scan.games;
        let listed = query.select(games.iter().map(|game| &game.data));
        let selected = if listed == self.listed { None } else { Some(0) };
        self.listed = listed;

        let columns = words::columns_that_fit(request.room.width, query.sorted_by);
        let spare = words::spare_width(request.room.width, &columns);
        let mut rows = Vec::with_capacity(self.listed.len());
        for &index in &self.listed {
            let game = &games[index];
            let label = if request.is_accessible {
                words::game_in_words(lang, &game.data)
            } else {
                words::game_row(lang, &columns, spare, &game.data)
            };
            let mut row = PageRow::new(label, "");
            if !request.is_accessible {
                row.help = typed_path::shorten(&game.path);
            }
            rows.push(row);
        }
        let (lines, enter_label) = if let Some(index) = self.to_compare {
            let line = words::choose_second_game(lang, &games[index].data);
            (paragraph(&line, Style::PLAIN.bold(), request), words::COMPARE)
        } else {
            let line = words::list_summary(lang, &query, rows.len(), games.len());
            let mut lines = paragraph(&line, Style::PLAIN, request);
            lines.extend(paragraph(lang.of(words::COLUMNS_EXPLAINED), Style::PLAIN.dim(), request));
            (lines, words::REVIEW)
        };
        PageContent {
            title: lang.of(words::LIST).to_owned(),
            lines,
            heading: words::list_heading(lang, &columns, spare),
            rows,
            selected,
            width: PageWidth::Wide,
            enter_label: Some(lang.of(enter_label)),
            keys: vec![
                (REPLAY_KEY, lang.of(words::REPLAY)),
                (COMPARE_KEY, lang.of(words::COMPARE_TWO)),
                (FILTER_KEY, lang.of(words::SORT_AND_FILTER)),
            ],
            ..PageContent::default()
        }
    }

    fn respond(&mut self, row: usize, input: RowInput, _: &PageRequest) -> PageAction {
        match input {
            RowInput::Key(FILTER_KEY) => {
                PageAction::Open(Box::new(QueryForm::new(self.query.clone(), self.scan.clone())))
            }
            RowInput::Previous | RowInput::Next => {
                let mut query = self.query.get();
                query.sort_by(cycle(&Column::ALL, &query.sorted_by, &input));
                self.query.set(query);
                PageAction::Stay
            }
            _ => {
                let Some(&index) = self.listed.get(row) else { return PageAction::Stay };
                self.respond_to_game(index, &input)
                    .unwrap_or_else(|error| ProblemsPage::open(&error))
            }
        }
    }
}
