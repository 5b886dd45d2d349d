//! The library's first page: the records of one level at a time, and the way to everything else.

use std::path::PathBuf;
use std::sync::Arc;

use grid_core::{
    GamePage, Lang, PageAction, PageContent, PageRequest, PageRow, PageWidth, Records, RowInput,
    Size, Style, Summary,
};

use super::folders::{self as folder_pages, Folders, FoldersPage, ProblemsPage};
use super::game_list::GameListPage;
use super::insights::InsightsPage;
use super::{Shared, cycle, history_chart, paragraph, scan};
use crate::library::{Collection, GameFacts, Query, Scan, folders, kinds_of};
use crate::rules::Game;
use crate::text::{self, library as words};

const MAX_CHART_ROWS: usize = 24;

#[derive(Clone, Copy, PartialEq)]
enum Row {
    Level,
    List,
    Insights,
    Source,
    AddFolder,
    Folders,
    Problems,
}

pub(crate) struct LibraryPage {
    /// The paths from the command line. If there are none, the added folders are shown.
    named_paths: Vec<PathBuf>,
    folders: Folders,
    shows_own_games: bool,
    /// True from a change of the source until the page has been described again.
    has_switched_source: bool,
    /// The games, with the collection that they were read from.
    loaded: Option<(Collection, Arc<Scan<GameFacts>>)>,
    /// The kind of game whose records are shown.
    kind: String,
    /// The order and the filters of the list of games, which last while this page is open.
    query: Shared<Query>,
    rows: Vec<Row>,
}

impl LibraryPage {
    pub(crate) fn new(named_paths: Vec<PathBuf>) -> Self {
        Self {
            named_paths,
            folders: Folders::default(),
            shows_own_games: false,
            has_switched_source: false,
            loaded: None,
            kind: String::new(),
            query: Shared::default(),
            rows: Vec::new(),
        }
    }

    fn recordings(&self) -> Vec<PathBuf> {
        if self.named_paths.is_empty() { self.folders.get() } else { self.named_paths.clone() }
    }

    /// Returns the games, which are read again if the folders or the source have changed.
    fn games(&mut self, request: &PageRequest) -> Arc<Scan<GameFacts>> {
        if self.loaded.is_none() {
            self.folders.set(folders::added(request.store));
        }
        let wanted = if self.shows_own_games {
            Collection::Own
        } else {
            Collection::Paths(self.recordings())
        };
        if let Some((collection, games)) = &self.loaded
            && *collection == wanted
        {
            return games.clone();
        }
        let games: Arc<Scan<GameFacts>> = scan(&wanted, request);
        self.show_kind(most_played_kind(&games));
        self.loaded = Some((wanted, games.clone()));
        games
    }

    /// Shows the records of `kind`, and narrows the list of games to it.
    fn show_kind(&mut self, kind: String) {
        self.query.set(Query { kind: Some(kind.clone()), ..self.query.get() });
        self.kind = kind;
    }

    fn choose_rows(&self, games: &Scan<GameFacts>) -> Vec<Row> {
        let mut rows = Vec::new();
        if !games.games.is_empty() {
            rows.extend([Row::Level, Row::List, Row::Insights]);
        }
        if self.named_paths.is_empty() && !self.shows_own_games {
            rows.push(Row::AddFolder);
            if !self.folders.get().is_empty() {
                rows.push(Row::Folders);
            }
        }
        if games.problems().next().is_some() {
            rows.push(Row::Problems);
        }
        rows.push(Row::Source);
        rows
    }

    fn describe(&self, row: Row, games: &Scan<GameFacts>, lang: Lang) -> PageRow {
        let (label, note) = match row {
            Row::Level => {
                let kinds = kinds_of(games.games.iter().map(|game| &game.data));
                (words::LEVEL, words::level_among(lang, &self.kind, &kinds))
            }
            Row::List => (words::LIST, lang.of(words::LIST_NOTE).to_owned()),
            Row::Insights => (text::insights::TITLE, lang.of(text::insights::MENU_NOTE).to_owned()),
            Row::Source => {
                (words::SOURCE, words::source_name(lang, self.shows_own_games).to_owned())
            }
            Row::AddFolder => (words::ADD_FOLDER, String::new()),
            Row::Folders => (words::FOLDERS, self.folders.get().len().to_string()),
            Row::Problems => (words::PROBLEMS, games.problems().count().to_string()),
        };
        let has_arrows = matches!(row, Row::Level | Row::Source);
        PageRow { has_arrows, ..PageRow::new(lang.of(label), note) }
    }

    /// Makes the lines above the rows: how many games there are, the records, and the chart.
    fn lines(&self, scan: &Scan<GameFacts>, request: &PageRequest) -> Vec<(String, Style)> {
        let lang = request.lang;
        if !self.shows_own_games && self.recordings().is_empty() {
            return paragraph(words::no_folders(lang), Style::PLAIN, request);
        }
        let found = words::games_found(lang, self.shows_own_games, scan);
        let mut lines = paragraph(&found, Style::PLAIN.dim(), request);
        let all_games = scan.games.iter().map(|game| &game.data);
        let games: Vec<&GameFacts> =
            all_games.filter(|game| game.summary.kind == self.kind).collect();
        if games.is_empty() {
            return lines;
        }
        let summaries: Vec<&Summary> = games.iter().map(|game| &game.summary).collect();
        let mut records =
            Records::describe::<Game>(&summaries, lang, request.room.width).into_iter();
        let kind = text::kinds::level_name(lang, &self.kind);
        lines
            .push((format!("{kind}: {}", records.next().unwrap_or_default()), Style::PLAIN.bold()));
        lines.extend(records.map(|line| (line, Style::PLAIN)));

        if request.is_accessible {
            lines.extend(history_chart::in_words(&games, lang).map(|line| (line, Style::PLAIN)));
            return lines;
        }
        lines.push((String::new(), Style::PLAIN));
        let rows_left = request.room.height.saturating_sub(lines.len() + self.rows.len() + 1);
        let room = Size::new(request.room.width, rows_left.min(MAX_CHART_ROWS));
        lines.extend(history_chart::lines(&games, room, lang));
        lines
    }
}

fn most_played_kind(scan: &Scan<GameFacts>) -> String {
    let facts = || scan.games.iter().map(|game| &game.data);
    let count = |kind: &String| facts().filter(|game| game.summary.kind == *kind).count();
    kinds_of(facts()).into_iter().max_by_key(count).unwrap_or_default()
}

impl GamePage for LibraryPage {
    fn content(&mut self, request: &PageRequest) -> PageContent {
        let games = self.games(request);
        let rows = self.choose_rows(&games);
        let mut selected = None;
        if std::mem::take(&mut self.has_switched_source) {
            selected = rows.iter().position(|&row| row == Row::Source);
        } else if rows != self.rows {
            selected = Some(0);
        }
        self.rows = rows;
        PageContent {
            title: request.lang.of(words::TITLE).to_owned(),
            lines: self.lines(&games, request),
            rows: self.rows.iter().map(|&row| self.describe(row, &games, request.lang)).collect(),
            selected,
            width: if games.games.is_empty() { PageWidth::Text } else { PageWidth::Wide },
            ..PageContent::default()
        }
    }

    fn respond(&mut self, row: usize, input: RowInput, request: &PageRequest) -> PageAction {
        let games = self.games(request);
        let page: Box<dyn GamePage> = match self.rows.get(row) {
            Some(Row::Level) => {
                let kinds = kinds_of(games.games.iter().map(|game| &game.data));
                self.show_kind(cycle(&kinds, &self.kind, &input));
                return PageAction::Stay;
            }
            Some(Row::Source) => {
                self.shows_own_games = !self.shows_own_games;
                self.has_switched_source = true;
                return PageAction::Stay;
            }
            _ if input != RowInput::Activate => return PageAction::Stay,
            Some(Row::List) => Box::new(GameListPage::new(games, self.query.clone())),
            Some(Row::Insights) => Box::new(InsightsPage::new(
                self.recordings(),
                self.shows_own_games,
                Some(self.kind.clone()),
            )),
            Some(Row::AddFolder) => Box::new(folder_pages::browser(self.folders.clone())),
            Some(Row::Folders) => Box::new(FoldersPage::new(self.folders.clone())),
            Some(Row::Problems) => Box::new(ProblemsPage::new(games.problems())),
            None => return PageAction::Stay,
        };
        PageAction::Open(page)
    }
}
