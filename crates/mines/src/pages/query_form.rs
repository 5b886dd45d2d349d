//! The form that sorts and filters the list of games.

use std::sync::Arc;

use grid_core::{
    GamePage, Lang, Outcome, PageAction, PageContent, PageRequest, PageRow, RowInput, Style,
};

use super::{Shared, any_or, cycle, paragraph};
use crate::library::{Column, GameFacts, Query, Scan, kinds_of};
use crate::text::{self, library as words};

#[derive(Clone, Copy)]
enum Row {
    Show,
    SortBy,
    Order,
    Level,
    Result,
    Flags,
    /// The one of [`Query::bounds`] with this index.
    Bound(usize),
    Clear,
}

pub(super) struct QueryForm {
    query: Shared<Query>,
    scan: Arc<Scan<GameFacts>>,
    /// The column and the text of a bound that could not be read.
    refused: Option<(Column, String)>,
}

impl QueryForm {
    pub(super) fn new(query: Shared<Query>, scan: Arc<Scan<GameFacts>>) -> Self {
        Self { query, scan, refused: None }
    }

    fn facts(&self) -> impl Iterator<Item = &GameFacts> {
        self.scan.games.iter().map(|game| &game.data)
    }
}

fn rows(query: &Query) -> Vec<Row> {
    let mut rows = vec![Row::SortBy, Row::Order, Row::Level, Row::Result, Row::Flags];
    rows.extend((0..query.bounds.len()).map(Row::Bound));
    rows.extend([Row::Clear, Row::Show]);
    rows
}

fn describe(row: Row, query: &Query, lang: Lang) -> PageRow {
    let any = lang.of(words::ANY);
    let column = |column| words::column_name(lang, column);
    let choice =
        |label: &str, value: &str| PageRow { has_arrows: true, ..PageRow::new(label, value) };
    match row {
        Row::Show => PageRow::new(lang.of(words::SHOW_GAMES), ""),
        Row::Clear => PageRow::new(lang.of(words::CLEAR_FILTERS), ""),
        Row::SortBy => choice(lang.of(words::SORT_BY), column(query.sorted_by)),
        Row::Order => choice(lang.of(words::ORDER), words::order_name(lang, query)),
        Row::Level => {
            let kind = query.kind.as_ref().map(|kind| text::kinds::level_name(lang, kind));
            choice(column(Column::Level), kind.as_deref().unwrap_or(any))
        }
        Row::Result => {
            let name = query.outcome.map(|outcome| text::review::outcome_name(lang, outcome));
            choice(column(Column::Result), name.unwrap_or(any))
        }
        Row::Flags => {
            let name = query.has_flags.map(|has_flags| words::flags_name(lang, has_flags));
            choice(column(Column::Flags), name.unwrap_or(any))
        }
        Row::Bound(index) => {
            let bound = &query.bounds[index];
            let note = if bound.text.is_empty() { lang.of(words::NO_BOUND) } else { &bound.text };
            PageRow {
                text: Some(bound.text.clone()),
                ..PageRow::new(words::bound_name(lang, bound), note)
            }
        }
    }
}

impl GamePage for QueryForm {
    fn content(&mut self, request: &PageRequest) -> PageContent {
        let lang = request.lang;
        let query = self.query.get();
        let lines = if let Some((column, text)) = &self.refused {
            paragraph(&words::bad_bound(lang, *column, text), Style::PLAIN.bold(), request)
        } else {
            let count = self.facts().filter(|game| query.admits(game)).count();
            paragraph(&words::matching(lang, count, self.scan.games.len()), Style::PLAIN, request)
        };
        PageContent {
            title: lang.of(words::QUERY_TITLE).to_owned(),
            lines,
            rows: rows(&query).into_iter().map(|row| describe(row, &query, lang)).collect(),
            ..PageContent::default()
        }
    }

    fn respond(&mut self, row: usize, input: RowInput, _: &PageRequest) -> PageAction {
        let mut query = self.query.get();
        self.refused = None;
        match (rows(&query).get(row), &input) {
            (Some(Row::Show), RowInput::Activate) => return PageAction::Close,
            (Some(Row::Clear), RowInput::Activate) => query = Query::default(),
            (Some(Row::SortBy), _) => query.sort_by(cycle(&Column::ALL, &query.sorted_by, &input)),
            (Some(Row::Order), _) => query.is_descending = !query.is_descending,
            (Some(Row::Level), _) => {
                query.kind = cycle(&any_or(kinds_of(self.facts())), &query.kind, &input);
            }
            (Some(Row::Result), _) => {
                let outcomes = any_or([Outcome::Won, Outcome::Lost, Outcome::Unfinished]);
                query.outcome = cycle(&outcomes, &query.outcome, &input);
            }
            (Some(Row::Flags), _) => {
                query.has_flags = cycle(&any_or([true, false]), &query.has_flags, &input);
            }
            (Some(&Row::Bound(index)), RowInput::Entered(text)) => {
                let bound = &mut query.bounds[index];
                if !bound.set(text) {
                    self.refused = Some((bound.column, text.clone()));
                }
            }
            _ => {}
        }
        self.query.set(query);
        PageAction::Stay
    }
}
