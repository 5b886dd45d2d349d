//! Turns the descriptions of pages into lines for a screen reader.
//!
//! A screen reader speaks whatever a program writes. So the [`Narrator`] compares each
//! [`Description`] with the one before it, and answers a key with only what is new.

mod answers;
mod frame;
mod line;

use std::collections::HashSet;

use crate::grid::Size;
use crate::input::questions::{FIND, SAY_AGAIN};
use crate::input::{ActionId, Key};
use crate::screen::{Description, Screen};
use crate::text::Lang;
use crate::tr;
use line::Line;

/// The most characters that can be typed for a search.
const MAX_SEARCH_LENGTH: usize = 80;

/// Decides what is said, and remembers what has been.
#[derive(Default)]
pub(crate) struct Narrator {
    /// The last description of each page on the stack, with the top one last.
    pages: Vec<Description>,
    /// What has happened since the last line, such as `Opened 23 tiles`.
    news: Vec<String>,
    /// What the player has done since the last line.
    unanswered: Option<Request>,
    /// The text that the player is typing, to find it on the board.
    search: Option<String>,
    keys_said: HashSet<String>,
    line: Line,
    /// True if `line` answers a move, so that only its beginning is written if it is long.
    shortens_line: bool,
    /// The index of the screenful of `line` that is shown, since a long one may not fit at once.
    screenful: usize,
    /// True until `line` has been written.
    is_line_new: bool,
}

enum Request {
    /// A key that went to the page, with its action there.
    Key(Option<ActionId>),
    Question(ActionId),
    Find(String),
}

/// Input.
impl Narrator {
    pub(crate) fn add_news(&mut self, text: String) {
        self.news.push(text);
    }

    /// Notes that the page has been given a key, which must be answered even if it changes nothing.
    pub(crate) fn note_key(&mut self, action: Option<ActionId>) {
        self.unanswered = Some(Request::Key(action));
    }

    pub(crate) fn ask(&mut self, question: ActionId) {
        if question == FIND {
            self.search = Some(String::new());
        }
        self.unanswered = Some(Request::Question(question));
    }

    pub(crate) fn is_searching(&self) -> bool {
        self.search.is_some()
    }

    /// Takes a key that is typed into the search. Enter finds the text, and Esc or an arrow gives up.
    pub(crate) fn type_in_search(&mut self, key: Key) {
        let Some(mut text) = self.search.take() else { return };
        match key {
            Key::Enter => self.unanswered = Some(Request::Find(text)),
            Key::Char(ch) => {
                if key == Key::BACKSPACE {
                    text.pop();
                } else if text.chars().count() < MAX_SEARCH_LENGTH {
                    text.push(ch);
                }
                self.search = Some(text);
                self.unanswered = Some(Request::Question(FIND));
            }
            _ => self.note_key(None),
        }
    }
}

/// Output.
impl Narrator {
    /// Says that the answer to the last key will take a while, unless that has just been said.
    pub(crate) fn say_thinking(&mut self, lang: Lang) {
        let line = Line::of([tr!(lang, "생각 중입니다.", "Thinking.")]);
        if self.line != line {
            self.say(line);
        }
    }

    /// Takes in the description of the top page, which has `depth` pages under it.
    pub(crate) fn describe(&mut self, page: Description, depth: usize, window: Size, lang: Lang) {
        let has_returned = self.pages.len() > depth + 1;
        self.pages.resize_with(depth + 1, Description::default);
        let before = std::mem::take(&mut self.pages[depth]);
        let mut line = self.what_is_new(&before, &page, has_returned, lang);
        let request = self.unanswered.take();
        if let Some(Request::Key(action)) = request
            && line.is_empty()
        {
            line = nothing_new(&before, &page, action, lang);
        }
        if !line.is_empty() {
            line.after.insert(0, page.next_step.clone());
        }
        let is_question = matches!(request, Some(Request::Question(_) | Request::Find(_)));
        match request {
            Some(Request::Question(SAY_AGAIN)) if line.is_empty() => {
                if !std::mem::take(&mut self.shortens_line) {
                    let screenfuls = frame::screenfuls(&self.line, &page, window);
                    self.screenful = (self.screenful + 1) % screenfuls;
                }
                self.line.begins_page = false;
                self.is_line_new = true;
            }
            Some(Request::Question(FIND)) => {
                line.after.push(answers::search_so_far(self.search.as_deref(), lang));
            }
            Some(Request::Question(question)) => {
                line.after.extend(answers::answer(question, &page, lang));
            }
            Some(Request::Find(text)) => line.after.push(answers::find(&text, &page, lang)),
            Some(Request::Key(_)) | None => {}
        }
        if !line.is_empty() {
            let is_move = page.board.is_some() && !is_question && !line.begins_page;
            self.say(line);
            self.shortens_line = is_move;
        }
        self.pages[depth] = page;
    }

    /// Collects the news and whatever `page` has that it did not have `before`.
    fn what_is_new(
        &mut self,
        before: &Description,
        page: &Description,
        has_returned: bool,
        lang: Lang,
    ) -> Line {
        let selected_cell = |page: &Description| page.board.as_ref().map(|board| board.selected);
        let place = selected_cell(page).map(|pos| Description::place(lang, pos));
        let is_place_told = place.is_some_and(|place| self.news.concat().contains(&place));
        let has_moved = selected_cell(page) != selected_cell(before) && !is_place_told;

        let mut line = Line::of(std::mem::take(&mut self.news));
        let is_new_game = page.game_started != before.game_started;
        let starts_afresh = has_returned || is_new_game || page.title != before.title;
        line.begins_page = starts_afresh;
        // The next exercise of a lesson is announced by its task, so the title would only delay that.
        let is_next_exercise =
            !has_returned && page.title == before.title && !page.introduction.is_empty();
        if starts_afresh && !is_next_exercise {
            line.before.push(page.title.clone());
        }
        if page.introduction != before.introduction {
            line.before.push(page.introduction.clone());
        }
        for note in &page.notes {
            if is_new_game || !before.notes.contains(note) {
                line.before.push(note.clone());
            }
        }

        let selection = answers::selection(page, lang);
        // On a board, the news or a new note has told already what became of the selected cell.
        let is_told = page.board.is_some() && !line.is_empty();
        let has_changed = !is_told && selection != answers::selection(before, lang);
        let has_new_prompt = page.prompt != before.prompt && !page.prompt.is_empty();
        if starts_afresh || has_moved || has_changed {
            line.selection = selection;
        }

        if starts_afresh || has_new_prompt {
            line.after.push(page.prompt.clone());
        }
        for keys in page.keys.iter().chain(&page.first_hints) {
            if self.keys_said.insert(keys.clone()) {
                line.after.push(keys.clone());
            }
        }
        line
    }

    fn say(&mut self, line: Line) {
        self.line = line;
        self.shortens_line = false;
        self.screenful = 0;
        self.is_line_new = true;
    }

    /// Draws the board and the last line. `again_key` is the name of the key that says it again.
    pub(crate) fn draw(&mut self, again_key: &str, lang: Lang, screen: &mut Screen) {
        let no_page = Description::default();
        let page = self.pages.last().unwrap_or(&no_page);
        let more = &tr!(lang, "{again_key}: 이어서 읽기.", "There is more: {again_key} reads on.");
        let all =
            tr!(lang, "{again_key}: 끝까지 듣기.", "There is more: {again_key} says all of it.");
        let short_line = if self.shortens_line { self.line.shortened(&all) } else { None };
        let spoken = frame::Spoken {
            line: short_line.as_ref().unwrap_or(&self.line),
            screenful: self.screenful,
            is_new: std::mem::take(&mut self.is_line_new),
            more,
        };
        frame::draw(page, &spoken, screen);
    }
}

/// Answers a key that has added nothing to the page. In a field, the letters themselves are the answer.
fn nothing_new(
    before: &Description,
    page: &Description,
    action: Option<ActionId>,
    lang: Lang,
) -> Line {
    let mut line = Line::default();
    if page.field.is_some() {
        return line;
    }
    if action == Some(ActionId::UNBOUND) {
        line.before.push(tr!(lang, "여기서는 쓰지 않는 키입니다.", "That key does nothing here."));
    } else if page.is_over {
        line.before.push(tr!(lang, "이미 끝난 판입니다.", "This game is over."));
    } else if page.board.is_some() && action.and_then(ActionId::dir).is_some() {
        line.before.push(tr!(lang, "끝입니다.", "Edge."));
    } else if page.board.is_some() && page.notes == before.notes {
        line.before.push(tr!(lang, "그대로입니다.", "No change."));
    }
    line.selection = answers::selection(page, lang);
    if line.selection.is_empty() {
        line.before = [&page.notes[..], &page.keys].concat();
    }
    line
}
