//! A game's course, with the progress in each lesson and the one to take next.

use super::area::Area;
use super::list::{List, ListEvent, ListRow, index_of_digit};
use crate::input::Input;
use crate::model::Lesson;
use crate::screen::Screen;
use crate::spec::PageWidth;
use crate::ui::{Context, Effect, Effects, Page};

pub(crate) struct LessonsPage {
    lessons: Vec<Lesson>,
    list: List,
    /// The index of the first lesson that is not yet passed. The selection follows when it changes.
    suggested: Option<usize>,
}

impl LessonsPage {
    pub(crate) fn new(lessons: Vec<Lesson>) -> Self {
        Self { lessons, list: List::default(), suggested: None }
    }

    fn row(&self, index: usize, cx: &Context) -> ListRow {
        let lesson = &self.lessons[index];
        let mut notes = Vec::new();
        if self.suggested == Some(index) {
            notes.push(cx.lang.pick("다음 차례", "up next").to_owned());
        }
        if lesson.is_begun(&cx.attempts) {
            notes.push(lesson.progress(&cx.attempts, cx.lang));
        }
        let label = format!("{:>2}. {}", index + 1, cx.lang.of(lesson.title));
        ListRow::new(label, notes.join(": "))
    }
}

impl Page for LessonsPage {
    fn handle(&mut self, input: Input, _: &Context, effects: &mut Effects) {
        let chosen = match self.list.handle(input, self.lessons.len()) {
            Some(ListEvent::Activate) => Some(self.list.selected),
            Some(ListEvent::OtherKey(key)) => index_of_digit(key),
            _ => None,
        };
        if let Some(index) = chosen
            && let Some(&lesson) = self.lessons.get(index)
        {
            self.list.selected = index;
            effects.push(Effect::OpenLesson(lesson));
        }
    }

    fn update(&mut self, cx: &Context, _: &mut Effects) {
        let suggested = Lesson::suggested(&self.lessons, &cx.attempts);
        if suggested != self.suggested
            && let Some(index) = suggested
        {
            self.list.selected = index;
        }
        self.suggested = suggested;
    }

    fn draw(&self, cx: &Context, screen: &mut Screen) {
        let lang = cx.lang;
        let mut area =
            Area::below_title(lang.pick("배우기", "Learn"), PageWidth::Narrow, cx, screen);
        if let Some(lesson) = self.lessons.get(self.list.selected) {
            area.draw_lesson_sample(lesson, cx, screen);
        }
        area.key_hints(
            lang.pick("방향키 고르기   Enter 시작", "Arrows choose   Enter start"),
            screen,
        );
        let about = self.lessons.get(self.list.selected).map_or("", |lesson| lang.of(lesson.about));
        area.row_help(about, 0, screen);
        self.list.draw(area, self.lessons.len(), &|index| self.row(index, cx), screen);
    }
}
