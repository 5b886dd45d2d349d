//! The page that shows how a word list is read, and on which the player can correct that.

use anyhow::Result;
use encoding_rs::Encoding;
use grid_core::{
    GamePage, Lang, PageAction, PageContent, PageRequest, PageRow, Params, RowInput, Source,
    path_of,
};

use super::whole_list::WholeListPage;
use super::{preview_lines, step};
use crate::deck::choices::{parse_encoding, parse_separator, separator_name};
use crate::deck::{self, Aspect, Choices, Deck, DeckId, RowRange, remembered};
use crate::options::GameParams;
use crate::text::preview as text;

/// In a tall window, more rows than this would part the choices from a short list.
const MAX_PREVIEW_ROWS: usize = 18;
/// The rows that are kept under the pairs, for their number and for a doubt.
const ROWS_FOR_REMARKS: usize = 4;

/// The encodings that Left and Right go through. Any other can be typed.
const ENCODINGS: [&str; 12] = [
    "UTF-8",
    "CP949",
    "windows-1252",
    "windows-1250",
    "windows-1251",
    "windows-1253",
    "windows-1254",
    "Shift_JIS",
    "EUC-JP",
    "GBK",
    "Big5",
    "UTF-16LE",
];

/// The separators that Left and Right go through. Any other can be typed.
const SEPARATORS: [&str; 10] = ["\t", ",", ";", "|", " - ", "=", ":", " ", "\n", ""];

/// Left and Right go through the list in ranges of this many pairs.
const PAIRS_IN_RANGE: usize = 20;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Row {
    Start,
    FaceUp,
    Lesson,
    Range,
    Encoding,
    Separator,
    Heading,
    /// The column of the first face or of the second.
    Column(usize),
    WholeList,
}

const ROWS: [Row; 10] = [
    Row::Start,
    Row::FaceUp,
    Row::Lesson,
    Row::Range,
    Row::Encoding,
    Row::Separator,
    Row::Heading,
    Row::Column(0),
    Row::Column(1),
    Row::WholeList,
];

pub(crate) struct PreviewPage {
    /// The file, with the choices as they stand.
    id: DeckId,
    /// The most rows that the pairs have needed. It never shrinks, so that the choices keep still.
    preview_rows: usize,
    /// The options that the game is to have, apart from its deck.
    params: GameParams,
    /// It is `None` until the file has been read from the disk.
    source: Option<Source>,
    /// The deck with the present choices. It is empty if they give an error.
    deck: Deck,
    /// Why the file cannot be read with these choices, or why a typed choice was refused.
    error: Option<String>,
}

impl PreviewPage {
    pub(crate) fn new(id: DeckId, params: GameParams) -> Self {
        Self { id, preview_rows: 0, params, source: None, deck: Deck::default(), error: None }
    }

    /// Loads the file, with the choices that were made for it last time.
    fn load(&mut self, request: &PageRequest) -> Result<()> {
        let source = Source::open(&path_of(&self.id.name_or_path))?;
        if let Some(earlier) = remembered::recall(request.store, &self.id.name_or_path, &source) {
            let choices = &mut self.id.choices;
            *choices = choices.or_reading_of(&earlier.choices);
            if earlier.is_unchanged && choices.only.is_none() && choices.rows.is_none() {
                choices.only = earlier.choices.only;
                choices.rows = earlier.choices.rows;
            }
        }
        self.source = Some(source);
        self.read(request.lang)
    }

    fn read(&mut self, lang: Lang) -> Result<()> {
        let Some(source) = &self.source else { return Ok(()) };
        self.deck = Deck::default();
        self.deck = deck::read(source, &self.id.choices, lang)?;
        self.deck.check_has_pairs(lang)
    }

    fn describe(&self, row: Row, lang: Lang) -> PageRow {
        let choices = &self.id.choices;
        let reading = self.deck.reading.as_ref();
        let mut described = match row {
            Row::Start => return text::start_row(lang, &self.deck),
            Row::WholeList => return text::whole_list_row(lang, &self.deck),
            Row::FaceUp => text::face_up_row(lang, self.params.is_face_up, self.params.players),
            Row::Lesson => text::lesson_row(lang, choices.only.as_deref(), self.deck.lessons.len()),
            Row::Range => text::range_row(lang, choices.rows),
            Row::Encoding => text::encoding_row(lang, choices, reading),
            Row::Separator => text::separator_row(lang, choices, reading),
            Row::Heading => text::heading_row(lang, choices, reading),
            Row::Column(side) => text::column_row(lang, side, reading),
        };
        described.has_arrows = true;
        described.starts_group = row == Row::Encoding;
        described.text = match row {
            Row::Lesson => Some(choices.only.clone().unwrap_or_default()),
            Row::Range => Some(choices.rows.map(|range| range.to_string()).unwrap_or_default()),
            Row::Encoding => Some(choices.encoding.map_or("", Encoding::name).to_owned()),
            Row::Separator => {
                Some(choices.separator.as_deref().map(separator_name).unwrap_or_default())
            }
            _ => None,
        };
        // The mark is the one that stands before each doubt.
        let is_in_doubt =
            self.deck.doubts.iter().any(|doubt| aspect_of(row) == Some(doubt.aspect()));
        described.label += if is_in_doubt { " (!)" } else { "    " };
        described
    }

    /// Changes the choice in `row` to the next or the previous one.
    fn step_choice(&mut self, row: Row, input: &RowInput) {
        let choices = &mut self.id.choices;
        match row {
            Row::Lesson => {
                choices.only = step(&or_none(self.deck.lessons.clone()), &choices.only, input)
            }
            Row::Range => choices.rows = step(&or_none(ranges(&self.deck)), &choices.rows, input),
            Row::Encoding => {
                let encodings = ENCODINGS.iter().filter_map(|name| parse_encoding(name).ok());
                choices.encoding = step(&or_none(encodings.collect()), &choices.encoding, input);
            }
            Row::Separator => {
                let separators = SEPARATORS.map(str::to_owned).to_vec();
                choices.separator = step(&or_none(separators), &choices.separator, input);
            }
            Row::Heading => {
                let has_heading =
                    self.deck.reading.as_ref().map(|reading| reading.heading.is_some());
                choices.heading = Some(has_heading.or(choices.heading) != Some(true));
            }
            Row::Column(side) => choices.columns = step_column(&self.deck, side, input),
            Row::Start | Row::FaceUp | Row::WholeList => {}
        }
    }

    /// Sets the choice in `row` to what was `typed`. Nothing at all leaves it to be guessed.
    fn enter_choice(&mut self, row: Row, typed: &str) -> Result<()> {
        let choices = &mut self.id.choices;
        let word = Some(typed.trim()).filter(|word| !word.is_empty());
        match row {
            Row::Lesson => choices.only = word.map(str::to_owned),
            Row::Range => choices.rows = word.map(str::parse).transpose()?,
            Row::Encoding => choices.encoding = word.map(parse_encoding).transpose()?,
            Row::Separator if typed.is_empty() => choices.separator = None,
            Row::Separator => choices.separator = Some(parse_separator(typed)?),
            _ => {}
        }
        Ok(())
    }

    /// Remembers the choices, and asks for a game with them.
    fn start(&self, request: &PageRequest) -> PageAction {
        let Some(source) = self.source.as_ref().filter(|_| !self.deck.pairs.is_empty()) else {
            return PageAction::Stay;
        };
        let mut id = self.id.clone();
        // Remembered choices are left out of the options, where they would outlive a change of file.
        if remembered::remember(request.store, &id.name_or_path, source, &id.choices).is_ok() {
            id.choices =
                Choices { only: id.choices.only, rows: id.choices.rows, ..Choices::default() };
        }
        PageAction::StartGame(GameParams { deck: Some(id), ..self.params.clone() }.encode())
    }
}

impl GamePage for PreviewPage {
    fn content(&mut self, request: &PageRequest) -> PageContent {
        let lang = request.lang;
        if self.source.is_none() {
            self.error = self.load(request).err().map(|error| format!("{error:#}"));
        }
        let mut room = request.room;
        let wanted = self.deck.pairs.len() + self.deck.skipped.len() + ROWS_FOR_REMARKS;
        self.preview_rows = self.preview_rows.max(wanted).min(MAX_PREVIEW_ROWS);
        room.height = room.height.saturating_sub(ROWS.len() + 1).min(self.preview_rows);
        PageContent {
            title: text::title(lang, &path_of(&self.id.name_or_path), &self.deck),
            lines: preview_lines::lines(&self.deck, self.error.as_deref(), room, lang),
            rows: ROWS.iter().map(|&row| self.describe(row, lang)).collect(),
            ..PageContent::default()
        }
    }

    fn respond(&mut self, row: usize, input: RowInput, request: &PageRequest) -> PageAction {
        let Some(&row) = ROWS.get(row) else { return PageAction::Stay };
        match (row, &input) {
            (Row::Start, RowInput::Activate) => return self.start(request),
            (Row::WholeList, RowInput::Activate) => {
                return PageAction::Open(Box::new(WholeListPage::new(&self.deck)));
            }
            (Row::Start | Row::WholeList, _) => return PageAction::Stay,
            (Row::FaceUp, _) => {
                self.params.is_face_up = !self.params.is_face_up;
                self.params.preview = None;
                return PageAction::Stay;
            }
            (_, RowInput::Entered(typed)) => {
                if self.enter_choice(row, typed).is_err() {
                    self.error = Some(text::refused(request.lang, aspect_of(row), typed));
                    return PageAction::Stay;
                }
            }
            _ => self.step_choice(row, &input),
        }
        // The later choices were about rows and columns that may no longer be there.
        let choices = &mut self.id.choices;
        if row == Row::Separator {
            choices.columns = None;
        }
        if row == Row::Lesson {
            choices.rows = None;
        }
        self.error = self.read(request.lang).err().map(|error| format!("{error:#}"));
        PageAction::Stay
    }
}

fn aspect_of(row: Row) -> Option<Aspect> {
    match row {
        Row::Encoding => Some(Aspect::Encoding),
        Row::Separator => Some(Aspect::Separator),
        Row::Heading => Some(Aspect::Heading),
        Row::Column(_) => Some(Aspect::Columns),
        _ => None,
    }
}

/// Puts "no choice" before `values`.
fn or_none<T>(values: Vec<T>) -> Vec<Option<T>> {
    std::iter::once(None).chain(values.into_iter().map(Some)).collect()
}

/// Divides the pairs of the chosen lesson into ranges.
fn ranges(deck: &Deck) -> Vec<RowRange> {
    let count = deck.pairs_in_lesson;
    let firsts = (1..=count).step_by(PAIRS_IN_RANGE);
    firsts.map(|first| RowRange { first, last: count.min(first + PAIRS_IN_RANGE - 1) }).collect()
}

/// Returns the choice of columns in which that of one `side` is the next or the previous with text.
fn step_column(deck: &Deck, side: usize, input: &RowInput) -> Option<String> {
    let reading = deck.reading.as_ref()?;
    let mut columns: Vec<usize> = (0..reading.columns.len()).collect();
    columns.retain(|&column| !reading.columns[column].example.is_empty());
    let mut faces = reading.face_columns;
    faces[side] = step(&columns, &faces[side], input);
    Some(format!("{},{}", faces[0] + 1, faces[1] + 1))
}
