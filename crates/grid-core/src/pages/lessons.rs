//! A game's course, with the progress in each lesson and the one to take next.

use super::list::{Area, List, QUIET, Row};
use crate::keys::Input;
use crate::stage::{Context, Page, Wish, Wishes};
use crate::{Key, Lesson, Rules, Screen, Style};

pub(crate) struct Lessons {
    lessons: &'static [Lesson],
    list: List,
    /// The selection moves with the suggestion, whenever that changes.
    suggested: Option<usize>,
}

impl Lessons {
    pub(crate) fn new(lessons: &'static [Lesson]) -> Self {
        Self { lessons, list: List::default(), suggested: None }
    }
}

impl<R: Rules> Page<R> for Lessons {
    fn handle(&mut self, input: Input, _: &Context, wishes: &mut Wishes<R>) {
        let picked = match self.list.handle(input, self.lessons.len()) {
            Some(Key::Enter) => Some(self.list.selected),
            Some(Key::Char(digit @ '1'..='9')) => Some(usize::from(digit as u8 - b'1')),
            _ => None,
        };
        if let Some((place, &lesson)) =
            picked.and_then(|place| Some((place, self.lessons.get(place)?)))
        {
            self.list.selected = place;
            wishes.push(Wish::Learn(lesson));
        }
    }

    fn update(&mut self, cx: &Context, _: &mut Wishes<R>) {
        let suggested = Lesson::suggested(self.lessons, &cx.attempts);
        if std::mem::replace(&mut self.suggested, suggested) != suggested {
            self.list.selected = suggested.unwrap_or(self.list.selected);
        }
    }

    fn draw(&self, cx: &Context, screen: &mut Screen) {
        let lang = cx.lang;
        let mut area = Area::titled(lang.pick("배우기", "Learn"), cx, screen);
        area.foot(
            lang.pick("방향키 고르기   Enter 시작", "Arrows choose   Enter start"),
            QUIET,
            screen,
        );
        area.foot(
            self.lessons.get(self.list.selected).map_or("", |it| lang.of(it.about)),
            Style::PLAIN,
            screen,
        );
        let row = |place: usize| {
            let lesson = self.lessons[place];
            let next = (self.suggested == Some(place))
                .then(|| lang.pick("다음 차례", "up next").to_owned());
            let progress =
                lesson.is_begun(&cx.attempts).then(|| lesson.progress(&cx.attempts, lang));
            let note: Vec<String> = next.into_iter().chain(progress).collect();
            let key = if place < 9 { (place + 1).to_string() } else { String::new() };
            Row { key, ..Row::new(lang.of(lesson.title), note.join(": ")) }
        };
        self.list.draw(area, self.lessons.len(), row, screen);
    }
}
