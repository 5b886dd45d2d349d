//! The records of one kind of game at a time, with its charts and its latest games.

use std::rc::Rc;

use super::area::{Area, BOLD, DIM};
use super::list::{List, ListEvent, ListRow};
use super::record_charts;
use super::unfinished::READING;
use crate::grid::Dir;
use crate::input::{Input, Key};
use crate::records::report;
use crate::records::{Records, StoredGame, without_restarts};
use crate::screen::{Screen, Style};
use crate::spec::{PageWidth, ProgramSpec};
use crate::text::{Lang, Words, clip, fill_lines, printable, width, wrap};
use crate::tr;
use crate::ui::{Context, Effect, Effects, Page};
use crate::work::Task;

/// The most rows that the game's own notes may take. If they need more, a key shows them all.
const MAX_NOTE_ROWS: usize = 5;
const ALL_NOTES_KEY: Key = Key::Char('n');
/// The columns that the arrows take on the title's row. The counts move to the next row if they must.
const COLUMNS_BESIDE_TITLE: usize = "[<]  (10/10) [>]".len();
const TITLE: Words = ["기록", "Records"];

pub(super) struct RecordsPage {
    spec: Rc<ProgramSpec>,
    /// The kind of game that is shown. It is `None` until there are any records.
    kind: Option<String>,
    list: List,
    /// The game's own lines about this kind, and the thread that works them out.
    notes: Vec<String>,
    notes_task: Option<Task<Vec<String>>>,
    /// The game's line about its other records, and the thread that works it out.
    other_records: Option<String>,
    other_records_task: Option<Task<Option<String>>>,
}

impl RecordsPage {
    pub(super) fn new(spec: Rc<ProgramSpec>, lang: Lang, effects: &mut Effects) -> Self {
        let other_records = spec.other_records;
        Self {
            spec,
            kind: None,
            list: List::default(),
            notes: Vec::new(),
            notes_task: None,
            other_records: None,
            other_records_task: Some(effects.spawn(move |store, _| other_records(store, lang))),
        }
    }

    /// Returns the index of the shown kind among all kinds that have records.
    fn kind_index(&self, cx: &Context) -> Option<usize> {
        let kind = self.kind.as_ref()?;
        cx.records.all_records().iter().position(|records| records.kind == *kind)
    }

    /// Lists the games of the shown kind, newest first, without the restarts.
    fn games<'a>(&self, cx: &'a Context) -> Vec<&'a StoredGame> {
        let mut games = without_restarts(&cx.rules, cx.records.games().rev().collect());
        games.retain(|game| self.kind.as_ref() == Some(&game.summary.kind));
        games
    }

    fn show_kind(&mut self, index: usize, cx: &Context, effects: &mut Effects) {
        let Some(records) = cx.records.all_records().get(index) else { return };
        let kind = records.kind.clone();
        self.kind = Some(kind.clone());
        self.list = List::default();
        self.notes.clear();
        let record_notes = self.spec.record_notes;
        let lang = cx.lang;
        let task = effects.spawn(move |store, cancel| record_notes(&kind, store, lang, cancel));
        self.notes_task = Some(task);
    }

    fn note_rows(&self, cx: &Context) -> Vec<String> {
        let columns = Area::size_below_title(PageWidth::Wide, cx).width;
        self.notes.iter().flat_map(|note| wrap(&printable(note), columns)).collect()
    }

    /// Words all that [`RecordsPage::draw_records`] shows.
    fn records_in_words(&self, index: usize, cx: &Context) -> String {
        let lang = cx.lang;
        let all_records = cx.records.all_records();
        let records = &all_records[index];
        let name = report::kind_name(&cx.rules, &records.kind, lang);
        let number = index + 1;
        let count = all_records.len();
        let mut lines = vec![
            tr!(lang, "{name}, {count}가지 중 {number}번째", "{name}, kind {number} of {count}"),
            counts(records, cx),
        ];
        for (label, value) in report::facts(&cx.rules, records, lang) {
            lines.push(format!("{label} {value}"));
        }
        lines.extend(self.notes.iter().map(|note| printable(note)));
        for chart in report::charts(&cx.rules, records, lang) {
            if chart.heights.len() > 1 {
                lines.push(format!("{}: {}", chart.label, chart.in_words(lang)));
            }
        }
        lines.push(report::latest_games(lang).to_owned());
        lines.join("\n")
    }

    /// Draws the name of the kind between the buttons for the others, and then its records.
    fn draw_records(&self, index: usize, area: &mut Area, cx: &Context, screen: &mut Screen) {
        let all_records = cx.records.all_records();
        let records = &all_records[index];
        if let Some(description) = screen.description() {
            description.notes.push(self.records_in_words(index, cx));
            return;
        }
        let title_width = area.width.saturating_sub(COLUMNS_BESIDE_TITLE);
        let title = clip(&report::kind_name(&cx.rules, &records.kind, cx.lang), title_width);
        area.next_line(screen);
        if all_records.len() == 1 {
            screen.paint(&title, BOLD);
        } else {
            screen.clickable("[<] ", DIM, Input::Key(Key::Arrow(Dir::Left))).paint(&title, BOLD);
            screen.paint(&format!(" ({}/{})", index + 1, all_records.len()), DIM);
            screen.clickable(" [>]", DIM, Input::Key(Key::Arrow(Dir::Right)));
        }
        let counts = counts(records, cx);
        if screen.print("   ").pen().x + width(&counts) > area.left + area.width {
            area.next_line(screen);
        }
        screen.print(&counts);

        if area.is_roomy && records.won > 0 {
            record_charts::draw_headline(records, &self.games(cx), area, cx.lang, screen);
        }

        for line in fill_lines(report::facts(&cx.rules, records, cx.lang), area.width) {
            area.next_line(screen);
            for (label, value) in line {
                screen.print(&label).print(" ").paint(&value, BOLD).print("   ");
            }
        }
        let notes = self.note_rows(cx);
        let shown = if notes.len() > MAX_NOTE_ROWS { MAX_NOTE_ROWS - 1 } else { notes.len() };
        for note in &notes[..shown] {
            area.next_line(screen).print(note);
        }
        if shown < notes.len() {
            let more = notes.len() - shown;
            let hint = tr!(cx.lang, "n 나머지 {more}줄 보기", "n shows {more} more lines");
            area.next_line(screen).clickable(&hint, DIM, Input::Key(ALL_NOTES_KEY));
        }
        area.top += 1;
        record_charts::draw_charts(
            &report::charts(&cx.rules, records, cx.lang),
            area,
            cx.lang,
            screen,
        );
    }
}

/// Says how many games were played and won. Someone wins every duel, so those have no wins.
fn counts(records: &Records, cx: &Context) -> String {
    let is_duel =
        |game: &StoredGame| game.summary.kind == records.kind && game.summary.winner.is_some();
    if cx.records.games().any(is_duel) {
        let played = records.played;
        return tr!(cx.lang, "{played}판", "{played} played");
    }
    report::counts(records, cx.lang)
}

impl Page for RecordsPage {
    fn handle(&mut self, input: Input, cx: &Context, effects: &mut Effects) {
        let Some(index) = self.kind_index(cx) else { return };
        let kind_count = cx.records.all_records().len();
        let games = self.games(cx);
        match self.list.handle(input, games.len()) {
            Some(ListEvent::Left) => {
                self.show_kind((index + kind_count - 1) % kind_count, cx, effects)
            }
            Some(ListEvent::Right) => self.show_kind((index + 1) % kind_count, cx, effects),
            Some(ListEvent::Activate) => {
                if let Some(&game) = games.get(self.list.selected) {
                    effects.push(Effect::ReplayStoredGame(game.clone()));
                }
            }
            Some(ListEvent::OtherKey(ALL_NOTES_KEY)) if !self.notes.is_empty() => {
                effects.open(NotesPage { rows: self.note_rows(cx), list: List::default() });
            }
            _ => {}
        }
    }

    fn update(&mut self, cx: &Context, effects: &mut Effects) {
        if self.kind_index(cx).is_none() {
            self.show_kind(0, cx, effects);
        }
        if let Some(notes) = Task::take_result(&mut self.notes_task) {
            self.notes = notes;
        }
        if let Some(line) = Task::take_result(&mut self.other_records_task) {
            self.other_records = line;
        }
    }

    fn is_busy(&self) -> bool {
        self.notes_task.is_some() || self.other_records_task.is_some()
    }

    fn draw(&self, cx: &Context, screen: &mut Screen) {
        let lang = cx.lang;
        let mut area = match self.kind_index(cx) {
            Some(_) => Area::below_title(lang.of(TITLE), PageWidth::Wide, cx, screen),
            None => Area::beside_sample(lang.of(TITLE), &cx.chosen_options, cx, screen),
        };
        if let Some(line) = &self.other_records {
            area.paragraph(line, Style::PLAIN, screen);
        }
        let Some(index) = self.kind_index(cx) else {
            let text =
                if cx.records.is_loaded() { report::no_games(lang) } else { lang.of(READING) };
            area.paragraph(text, Style::PLAIN, screen);
            return;
        };
        let mut hints =
            tr!(lang, "위아래 게임 고르기   Enter 다시 보기", "Up, Down choose   Enter replay");
        if cx.records.all_records().len() > 1 {
            hints.insert_str(
                0,
                lang.pick("좌우 다른 종류   ", "Left, Right other kinds of game   "),
            );
        }
        area.key_hints(&hints, screen);
        // This page is short of rows, so it takes back the free one above the footer.
        area.bottom += 1;
        self.draw_records(index, &mut area, cx, screen);

        area.next_line(screen).paint(report::latest_games(lang), DIM);
        let games = self.games(cx);
        let make_row = |index: usize| {
            let game = &games[index].summary;
            let label = report::date_and_result(game, lang);
            ListRow::new(label.trim_end(), report::figures(&cx.rules, game, lang))
        };
        self.list.draw(area, games.len(), &make_row, screen);
    }
}

/// All of the game's own notes on a kind, as a list that scrolls.
struct NotesPage {
    rows: Vec<String>,
    list: List,
}

impl Page for NotesPage {
    fn handle(&mut self, input: Input, _: &Context, _: &mut Effects) {
        self.list.handle(input, self.rows.len());
    }

    fn draw(&self, cx: &Context, screen: &mut Screen) {
        let area = Area::below_title(cx.lang.of(TITLE), PageWidth::Wide, cx, screen);
        self.list.draw(area, self.rows.len(), &|index| ListRow::new(&self.rows[index], ""), screen);
    }
}
