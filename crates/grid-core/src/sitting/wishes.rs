//! Granting what the pages wish for.

use std::rc::Rc;

use super::{Request, Sitting};
use crate::pages::{Lessons, Pause};
use crate::stage::{Role, Wish, Wishes};
use crate::store::settings::Change;
use crate::{Choices, Console, Lang, Lesson, Opening};

impl<C: Console> Sitting<C> {
    pub(super) fn grant(&mut self, wishes: Wishes<C::Rules>) {
        wishes.0.into_iter().for_each(|wish| self.grant_one(wish));
        self.note_look();
    }

    fn grant_one(&mut self, wish: Wish<C::Rules>) {
        match wish {
            Wish::Close => self.close_page(),
            Wish::Quit => self.quitting = true,
            Wish::Help => self.open_help(),
            Wish::Pause(controls) => self.open_page(Box::new(Pause(controls)), None),
            Wish::Push(page) => self.open_page(page, None),
            Wish::Open(opening) => self.open(opening),
            Wish::Learn(lesson) => self.learn(lesson),
            Wish::LearnOn(last) => {
                let lessons = self.extras.as_ref().map_or(&[][..], |extras| extras.offer.lessons);
                self.close_page();
                if let Some(&next) = lessons.iter().skip_while(|it| it.name() != last.name()).nth(1)
                {
                    self.learn(next);
                }
            }
            Wish::Start(wanted) => self.deal(wanted, false),
            Wish::Next(wanted) => self.deal(wanted, true),
            Wish::Resume(path, started) => self.resume(path, started),
            Wish::WatchFile(path, started) => self.watch_file(path, started),
            Wish::Watch(game) => self.watch(*game),
            Wish::Retire(game) => self.requests.push(Request::Retire(game)),
            Wish::Choose { name, value, remember } => {
                self.displaced.set(name, "");
                self.set(&Choices::of(&[(name, &value)]));
                self.requests
                    .extend(remember.then_some(Request::Remember(Change::Setting(name, value))));
                self.refresh();
            }
            Wish::Rebind(keymap) => {
                self.cx.keymap = keymap.clone().into();
                self.requests.push(Request::Remember(Change::Keys(keymap)));
                self.refresh();
            }
            Wish::Answered(attempt) => {
                Rc::make_mut(&mut self.cx.attempts).push(attempt.clone());
                self.requests.push(Request::Note(attempt));
                self.refresh();
            }
            Wish::Announce(text) => self.announce(text),
            Wish::Bell => self.bells += usize::from(self.cx.settings.get("bell") != Some("false")),
            Wish::Work(job) => self.requests.push(Request::Work(job)),
        }
    }

    pub(super) fn set(&mut self, settings: &Choices) {
        self.cx.settings = Choices::clone(&self.cx.settings).overlaid(settings).into();
        self.cx.lang = Lang::chosen(&self.cx.settings).unwrap_or(self.system_lang);
    }

    pub(crate) fn open(&mut self, opening: Opening<C::Rules>) {
        let page = opening.open(&self.cx, self.dice.next_u64());
        self.open_page(page, None);
    }

    /// Opens the list of lessons, and over it `lesson` on this page.
    pub(crate) fn open_lessons(&mut self, lesson: Option<(Lesson, Opening<C::Rules>)>) {
        let lessons = self.extras.as_ref().map_or(&[][..], |extras| extras.offer.lessons);
        self.open_page(Box::new(Lessons::new(lessons)), None);
        lesson.into_iter().for_each(|(lesson, page)| self.open_lesson(lesson, page));
    }

    fn learn(&mut self, lesson: Lesson) {
        if let Some(page) = self.extras.as_ref().and_then(|extras| (extras.offer.lesson)(&lesson)) {
            self.open_lesson(lesson, page);
        }
    }

    fn open_lesson(&mut self, lesson: Lesson, mut page: Opening<C::Rules>) {
        page.role = Role::Lesson(lesson);
        self.open(page);
    }
}
