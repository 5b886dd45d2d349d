//! Shows a [`GamePage`], and runs its methods on a thread.

use std::time::SystemTime;

use super::area::{Area, DIM};
use super::list::{List, ListEvent, ListRow, MARKER_WIDTH, NoteType};
use super::text_field::{TextField, ends_typing, typed_char};
use crate::grid::Size;
use crate::input::{ActionId, Input, Key};
use crate::model::since_epoch;
use crate::options::OptionValues;
use crate::play::{Hint, Hints, PlayPage, Priority};
use crate::screen::Screen;
use crate::spec::{GamePage, PageAction, PageContent, PageRequest, PageRow, PageWidth, RowInput};
use crate::storage::Store;
use crate::text::{Lang, clip, pad, printable, width, wrap};
use crate::ui::{Context, Effect, Effects, NewGame, Page, menu_action_for};
use crate::work::{Cancel, Progress, Task};

/// The rows that the hints take, with the empty one above them.
const HINT_ROWS: usize = 2;
/// The rows that are kept for the selected row's help, on a page that has any.
const HELP_ROWS: usize = 2;

/// The room of a page that is read out. It is so wide that each paragraph stays in one line.
const ROOM_FOR_WORDS: Size = Size::new(1000, 20);

pub(crate) struct GamePageView {
    /// The page is `None` while a thread has it.
    page: Option<Box<dyn GamePage>>,
    task: Option<Task<Reply>>,
    progress: Progress,
    content: PageContent,
    /// The language and the room that `content` was made for, or `None` if it is out of date.
    made_for: Option<(Lang, Size)>,
    list: List,
    /// The text that is being typed into the selected row.
    field: Option<TextField>,
    /// The click that ended the typing, until the page has looked at the text.
    pending_click: Option<Input>,
    /// The game that the page starts, apart from its options.
    new_game: NewGame,
}

/// What comes back from the thread.
struct Reply {
    page: Box<dyn GamePage>,
    action: PageAction,
    content: PageContent,
}

impl GamePageView {
    pub(crate) fn new(page: Box<dyn GamePage>, new_game: NewGame) -> Self {
        Self {
            page: Some(page),
            task: None,
            progress: Progress::default(),
            content: PageContent::default(),
            made_for: None,
            list: List::default(),
            field: None,
            pending_click: None,
            new_game,
        }
    }

    /// Has the page respond to `input` on the selected row, if there is any, and describe itself.
    fn ask(&mut self, input: Option<RowInput>, cx: &Context, effects: &mut Effects) {
        let Some(page) = self.page.take() else { return };
        self.progress = Progress::default();
        let question = Question {
            row: self.list.selected,
            input,
            lang: cx.lang,
            date: cx.date,
            room: self.room(cx),
            is_accessible: cx.is_accessible(),
            progress: self.progress.clone(),
            options: OptionValues::clone(&cx.chosen_options),
        };
        self.made_for = Some((question.lang, question.room));
        self.task = Some(effects.spawn(move |store, cancel| question.put_to(page, store, cancel)));
    }

    fn room(&self, cx: &Context) -> Size {
        if cx.is_accessible() {
            return ROOM_FOR_WORDS;
        }
        let size = Area::size_below_title(self.content.width, cx);
        Size::new(size.width, size.height.saturating_sub(HINT_ROWS))
    }

    fn selected_row(&self) -> Option<&PageRow> {
        self.content.rows.get(self.list.selected)
    }

    fn has_key(&self, key: char) -> bool {
        self.content.keys.iter().any(|&(own_key, _)| own_key == key)
    }

    fn is_searching(&self) -> bool {
        self.content.search_row == Some(self.list.selected)
    }

    /// Handles input while the player is typing.
    fn handle_typing(&mut self, input: Input, cx: &Context, effects: &mut Effects) {
        let Some(mut field) = self.field.take() else { return };
        let old_text = field.text().to_owned();
        if input == Input::Key(Key::Esc) {
            if self.is_searching() {
                self.ask(Some(RowInput::Searched(String::new())), cx, effects);
            }
        } else if !ends_typing(input) {
            field.handle(input);
            if self.is_searching() && field.text() != old_text {
                self.ask(Some(RowInput::Searched(field.text().to_owned())), cx, effects);
            }
            self.field = Some(field);
        } else if self.is_searching() && input != Input::Key(Key::Enter) {
            self.handle_choosing(input, cx, effects);
        } else {
            self.ask(Some(RowInput::Entered(old_text)), cx, effects);
            self.list.handle(input, self.content.rows.len());
            self.pending_click = Some(input).filter(|input| matches!(input, Input::Row(..)));
        }
    }

    /// Handles input while the player is not typing.
    fn handle_choosing(&mut self, input: Input, cx: &Context, effects: &mut Effects) {
        if let Input::Key(Key::Char(key)) = input
            && self.has_key(key)
        {
            self.ask(Some(RowInput::Key(key)), cx, effects);
            return;
        }
        let event = self.list.handle(input, self.content.rows.len());
        let Some(row) = self.selected_row() else { return };
        match (event, &row.text) {
            (Some(ListEvent::Activate), Some(text)) => self.field = Some(TextField::new(text)),
            (Some(ListEvent::Activate), None) => self.ask(Some(RowInput::Activate), cx, effects),
            (Some(ListEvent::Left), _) => self.ask(Some(RowInput::Previous), cx, effects),
            (Some(ListEvent::Right), _) => self.ask(Some(RowInput::Next), cx, effects),
            _ => {}
        }
    }

    /// Returns the row that `input` begins to type into, if it does.
    fn row_typed_into(&self, input: Input) -> Option<usize> {
        let is_text = typed_char(input).is_some_and(|ch| ch != ' ');
        if self.content.search_row.is_some() && (is_text || input == Input::Key(Key::BACKSPACE)) {
            return self.content.search_row;
        }
        let is_digit_or_paste =
            matches!(input, Input::Key(Key::Char('0'..='9')) | Input::Pasted(_));
        let takes_text = self.selected_row()?.text.is_some();
        if takes_text && is_digit_or_paste { Some(self.list.selected) } else { None }
    }

    fn key_hints(&self, lang: Lang) -> &'static str {
        if self.field.is_some() {
            return lang.pick("Enter 확인   Esc 취소", "Enter done   Esc cancel");
        }
        let row = self.selected_row().cloned().unwrap_or_default();
        lang.of(match (row.has_arrows, row.text.is_some()) {
            (true, true) => [
                "위아래 고르기   좌우 바꾸기   Enter 직접 입력",
                "Up, Down choose   Left, Right change   Enter type",
            ],
            (true, false) => {
                ["위아래 고르기   좌우 바꾸기", "Up, Down choose   Left, Right change"]
            }
            (false, true) => ["위아래 고르기   Enter 직접 입력", "Up, Down choose   Enter type"],
            (false, false) => ["위아래 고르기   Enter 선택", "Up, Down choose   Enter go"],
        })
    }

    /// Draws the hints at the bottom of `area`, and takes their rows out of it.
    fn draw_hints(&self, area: &mut Area, lang: Lang, screen: &mut Screen) {
        let usual = match self.content.enter_label {
            Some("") => String::new(),
            Some(label) => format!("Enter {label}"),
            None if self.content.rows.is_empty() => String::new(),
            None => self.key_hints(lang).to_owned(),
        };
        let mut hints = Hints::from_text(&clip(&usual, area.width));
        for &(key, label) in self.content.keys.iter().filter(|(_, label)| !label.is_empty()) {
            let hint = Hint::with_key(format!("{key} {label}"), Priority::High);
            hints.push(hint.on_click(Input::Key(Key::Char(key))));
        }
        if let Some(description) = screen.description() {
            description.keys.insert(0, hints.text());
        }
        screen.gotoxy(area.left, area.bottom.saturating_sub(1));
        hints.within(area.width).draw(screen, DIM);
        area.bottom = area.bottom.saturating_sub(HINT_ROWS);
    }

    fn list_row(&self, index: usize, value_width: usize, cx: &Context) -> ListRow {
        let lang = cx.lang;
        let row = &self.content.rows[index];
        let mut list_row = ListRow::new(printable(&row.label), printable(&row.note));
        list_row.starts_group = row.starts_group;
        list_row.swatch = row.swatch.map(|style_in| style_in(cx.scheme()));
        if index == self.list.selected
            && let Some(field) = &self.field
        {
            list_row.note_type = NoteType::Editing(field.clone());
        } else if row.has_arrows {
            list_row.note = pad(&list_row.note, value_width);
            list_row.note_type = NoteType::Value;
        } else if row.note.is_empty() && self.content.search_row == Some(index) {
            list_row.note = lang.pick("   (바로 입력하세요)", "   (just start typing)").to_owned();
        } else if !row.note.is_empty() {
            list_row.note.insert_str(0, "   ");
        }
        list_row
    }
}

/// What the thread is to ask of a page.
struct Question {
    row: usize,
    input: Option<RowInput>,
    lang: Lang,
    date: SystemTime,
    room: Size,
    is_accessible: bool,
    progress: Progress,
    options: OptionValues,
}

impl Question {
    fn put_to(self, mut page: Box<dyn GamePage>, store: &Store, cancel: &Cancel) -> Reply {
        let Self { row, input, lang, date, room, is_accessible, progress, options } = self;
        let request = PageRequest {
            store,
            lang,
            date,
            room,
            is_accessible,
            cancel,
            progress,
            options: &options,
        };
        let action = match input {
            Some(input) => page.respond(row, input, &request),
            None => PageAction::Stay,
        };
        let content = page.content(&request);
        Reply { page, action, content }
    }
}

/// Does what a page has asked for. `new_game` is the game that it may start, apart from its options.
pub(super) fn carry_out(
    action: PageAction,
    new_game: NewGame,
    cx: &Context,
    effects: &mut Effects,
) {
    match action {
        PageAction::Stay => {}
        PageAction::Open(page) => effects.open(GamePageView::new(page, new_game)),
        PageAction::StartGame(options) => {
            effects.push(Effect::StartGame(NewGame { options, ..new_game }));
        }
        PageAction::Close => effects.push(Effect::ClosePage),
        PageAction::OpenLesson(lesson) => effects.push(Effect::OpenLesson(lesson)),
        PageAction::OpenConsole(maker) => {
            // The date makes each opening differ, since the context's seed changes only with a deal.
            let seed = cx.next_seed ^ since_epoch(cx.date).as_nanos() as u64;
            effects.open(PlayPage::new((maker.0)(), cx, seed));
        }
    }
}

impl Page for GamePageView {
    fn handle(&mut self, input: Input, cx: &Context, effects: &mut Effects) {
        if self.field.is_none() || self.page.is_none() {
            // The app leaves Esc to a page that takes text.
            if input == Input::Key(Key::Esc) {
                effects.push(Effect::ClosePage);
                return;
            }
            if let Some(row) = self.row_typed_into(input) {
                self.list.selected = row;
                let text = self.content.rows[row].text.as_deref();
                self.field = Some(TextField::new(text.unwrap_or_default()));
            }
        }
        if self.field.is_some() {
            self.handle_typing(input, cx, effects);
        } else {
            self.handle_choosing(input, cx, effects);
        }
    }

    fn update(&mut self, cx: &Context, effects: &mut Effects) {
        if let Some(reply) = Task::take_result(&mut self.task) {
            self.page = Some(reply.page);
            self.content = reply.content;
            if let Some(selected) = self.content.selected
                && self.field.is_none()
            {
                self.list.selected = selected;
            }
            let click = self.pending_click.take().filter(|_| self.content.accepts_text);
            if !matches!(reply.action, PageAction::Stay) {
                // The page that opens may change what this one shows, so it is described on return.
                self.made_for = None;
                carry_out(reply.action, self.new_game.clone(), cx, effects);
                return;
            }
            if let Some(click) = click {
                self.handle_choosing(click, cx, effects);
            }
        }
        // A page that a subcommand opens is updated once before the size of the window is known.
        if cx.window != Size::default() && self.made_for != Some((cx.lang, self.room(cx))) {
            self.ask(None, cx, effects);
        }
    }

    fn draw(&self, cx: &Context, screen: &mut Screen) {
        /// Values are at least this wide, so that an arrow mostly stays under the pointer.
        const MIN_VALUE_WIDTH: usize = 40;
        const MIN_VALUE_WIDTH_IF_NARROW: usize = 18;

        let content = &self.content;
        let mut area =
            Area::below_title(&printable(&content.title), self.content.width, cx, screen);
        match self.selected_row().and_then(|row| row.lesson) {
            Some(lesson) => area.draw_lesson_sample(&lesson, cx, screen),
            None => {
                area.draw_sample(content.sample.as_ref().unwrap_or(&cx.chosen_options), cx, screen)
            }
        }
        self.draw_hints(&mut area, cx.lang, screen);
        if content.rows.iter().any(|row| !row.help.is_empty()) {
            let help = printable(self.selected_row().map_or("", |row| &row.help));
            // The help is cut to its rows, so that the list above it keeps still.
            let mut lines = wrap(&help, area.width);
            lines.truncate(HELP_ROWS);
            let help = if cx.is_accessible() { help } else { lines.join("\n") };
            area.row_help(&help, HELP_ROWS, screen);
        }
        if let Some(description) = screen.description() {
            description.notes.extend(content.lines.iter().map(|(line, _)| printable(line)));
        }
        // In a small window the rows matter more than the lines above them.
        let most_lines =
            area.height().saturating_sub(content.rows.len().min(area.height() / 3) + 1);
        for (line, style) in content.lines.iter().take(most_lines) {
            let line = clip(&printable(line), area.width);
            area.next_line(screen).paint(&line, *style);
        }
        if !content.lines.is_empty() {
            area.top += 1;
        }
        if !content.heading.is_empty() {
            let heading = " ".repeat(MARKER_WIDTH) + &printable(&content.heading);
            let heading = clip(&heading, area.width);
            area.next_line(screen).paint(&heading, DIM);
        }
        let values = content.rows.iter().filter(|row| row.has_arrows);
        let is_narrow = matches!(content.width, PageWidth::Narrow);
        let min_width = if is_narrow { MIN_VALUE_WIDTH_IF_NARROW } else { MIN_VALUE_WIDTH };
        let value_width = values.map(|row| width(&row.note)).fold(min_width, usize::max);
        self.list.draw(
            area,
            content.rows.len(),
            &|index| self.list_row(index, value_width, cx),
            screen,
        );
    }

    fn action_for(&self, key: Key, cx: &Context) -> Option<ActionId> {
        // The keys that the page shows must work, whatever the player has bound to them.
        if matches!(key, Key::Char(key) if self.has_key(key)) {
            None
        } else {
            menu_action_for(key, cx)
        }
    }

    fn progress(&self) -> String {
        self.progress.get()
    }

    fn takes_text(&self) -> bool {
        self.field.is_some() || self.content.search_row.is_some()
    }

    fn is_waiting(&self) -> bool {
        self.task.is_some()
    }
}
