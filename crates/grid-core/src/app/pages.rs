//! The stack of pages.

use super::App;
use crate::input::ActionId;
use crate::model::Lesson;
use crate::pages::{GamePageView, HelpPage, LessonsPage, MenuPage};
use crate::play::{PageInit, PlayPage, Role};
use crate::spec::GamePage;
use crate::tr;
use crate::ui::{Context, Effects, NewGame, Page};

impl App {
    /// Returns true if another page hides the player's game.
    pub(crate) fn is_game_covered(&self) -> bool {
        !self.pages.is_empty()
    }

    pub(super) fn top_page(&self) -> Option<&dyn Page> {
        match self.pages.last() {
            Some(page) => Some(page.as_ref()),
            None => Some(self.game.as_ref()?),
        }
    }

    /// Returns the top page if a console runs on it.
    pub(super) fn top_play_page(&self) -> Option<&PlayPage> {
        self.top_page()?.downcast_ref()
    }

    pub(super) fn top_play_page_mut(&mut self) -> Option<&mut PlayPage> {
        match self.pages.last_mut() {
            Some(page) => page.downcast_mut(),
            None => self.game.as_mut(),
        }
    }

    pub(super) fn top_page_is<P: Page>(&self) -> bool {
        self.pages.last().is_some_and(|page| page.is::<P>())
    }

    /// Runs `call` on the top page, and then applies the effects that the page asked for.
    pub(super) fn call_top_page(
        &mut self,
        call: impl FnOnce(&mut dyn Page, &Context, &mut Effects),
    ) {
        let mut effects = Effects::default();
        if let Some(page) = self.pages.last_mut() {
            call(page.as_mut(), &self.cx, &mut effects);
        } else if let Some(game) = &mut self.game {
            call(game, &self.cx, &mut effects);
        }
        self.apply_all(effects);
    }

    /// Lets the game and the top page react to a changed context or a finished thread.
    pub(super) fn update_pages(&mut self) {
        let mut effects = Effects::default();
        if let Some(game) = &mut self.game {
            game.update(&self.cx, &mut effects);
        }
        if let Some(page) = self.pages.last_mut() {
            page.update(&self.cx, &mut effects);
        }
        self.apply_all(effects);
    }

    pub(super) fn open_page(&mut self, page: Box<dyn Page>) {
        self.pages.push(page);
        // A notice that has been seen was about the page below.
        self.notice.take_if(|notice| notice.shown_for.is_some());
        self.update_pages();
    }

    pub(crate) fn open_play_page(&mut self, init: PageInit) {
        let page = PlayPage::new(init, &self.cx, self.dice.next_u64());
        self.open_page(Box::new(page));
    }

    /// Opens a page of the game's own, from which `new_game` may be started with other options.
    pub(crate) fn open_game_page(&mut self, page: Box<dyn GamePage>, mut new_game: NewGame) {
        new_game.may_show_page_first = false;
        self.open_page(Box::new(GamePageView::new(page, new_game)));
    }

    /// Closes the top page. If that is the game or the only page, the program ends.
    pub(super) fn close_page(&mut self) {
        match self.pages.len() {
            0 => self.is_quitting = true,
            count => self.keep_pages(count - 1),
        }
        if self.top_page().is_none() {
            self.is_quitting = true;
        }
        self.update_pages();
    }

    /// Removes all but the lowest `count` of the pages over the game, and the input that they held.
    pub(super) fn keep_pages(&mut self, count: usize) {
        self.pages.truncate(count);
        self.queue.drop_held_from(count + 1);
    }

    /// Opens the help for the topmost console.
    pub(super) fn open_help(&mut self) {
        let topmost = self.pages.iter().rev().find_map(|page| page.downcast_ref::<PlayPage>());
        let page = if let Some(page) = topmost.or(self.game.as_ref()) {
            let mut help = HelpPage::new(page.help(&self.cx), page.session().controls.clone());
            help.esc_goes_back = topmost.is_some();
            help
        } else if let Some(spec) = &self.spec {
            HelpPage::new((spec.help)(&self.cx), spec.controls_in_play())
        } else {
            return;
        };
        self.open_page(Box::new(page));
    }

    /// Opens the menu, or goes back to it if it is already open under other pages.
    pub(super) fn open_menu(&mut self) {
        if let Some(index) = self.pages.iter().position(|page| page.is::<MenuPage>()) {
            self.keep_pages(index + 1);
            return;
        }
        let Some(spec) = self.spec.clone() else { return };
        if self.top_page_is::<HelpPage>() {
            self.pages.pop();
        }
        let current_kind = self.game.as_ref().map(|game| game.session().game.kind());
        let menu = MenuPage::new(spec, current_kind, &self.cx);
        self.open_page(Box::new(menu));
        // Another copy of the program may have saved games since the folder was last read.
        self.read_folder();
    }

    fn lessons(&self) -> Vec<Lesson> {
        self.spec.as_ref().map(|spec| spec.lessons.clone()).unwrap_or_default()
    }

    pub(super) fn count_passed_lessons(&self) -> usize {
        self.lessons().iter().filter(|lesson| lesson.is_passed(&self.cx.attempts)).count()
    }

    /// Says that the lesson on the screen has just been passed, and how to go on.
    pub(super) fn announce_pass(&mut self) {
        let Some(page) = self.top_play_page() else { return };
        let lang = self.cx.lang;
        let key = self.cx.key_for(ActionId::NEXT_LESSON, &page.session().controls);
        let notice = if Lesson::suggested(&self.lessons(), &self.cx.attempts).is_some() {
            tr!(
                lang,
                "이 수업을 통과했습니다! {key}: 다음 수업",
                "You have passed this lesson! {key} goes on to the next."
            )
        } else {
            tr!(lang, "모든 수업을 통과했습니다!", "You have passed every lesson!")
        };
        self.show_notice(notice);
    }

    pub(crate) fn open_lesson_list(&mut self) {
        self.open_page(Box::new(LessonsPage::new(self.lessons())));
    }

    pub(crate) fn open_lesson(&mut self, lesson: Lesson) {
        if let Some(spec) = &self.spec
            && let Some(init) = (spec.open_lesson)(&lesson)
        {
            self.open_as_lesson(init, lesson);
        }
    }

    pub(crate) fn open_as_lesson(&mut self, mut init: PageInit, lesson: Lesson) {
        init.role = Role::Lesson(lesson);
        let mut page = PlayPage::new(init, &self.cx, self.dice.next_u64());
        page.session_mut().next_exercise_seed = self.lesson_seed;
        self.open_page(Box::new(page));
    }

    /// Closes the page of `finished`, and opens the next lesson of the course if there is one.
    pub(super) fn open_lesson_after(&mut self, finished: Lesson) {
        self.close_page();
        let lessons = self.lessons();
        if let Some(index) = lessons.iter().position(|lesson| lesson.name() == finished.name())
            && let Some(&next) = lessons.get(index + 1)
        {
            self.open_lesson(next);
        }
    }
}
