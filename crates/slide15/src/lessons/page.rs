//! The page of a lesson, which sets one exercise after another. Each exercise is the page's game.

use std::time::Duration;

use grid_core::{
    ActionId, Console, ConsolePage, Control, Event, Help, Journal, Lang, Pos, Rect, Screen, Size,
    Style, Table, wrap,
};

use super::list::{LESSONS, WARM_UP};
use super::spec::{Guidance, LessonSpec};
use crate::console::{MethodTips, controls};
use crate::method::{self, Stage};
use crate::options::INVERT;
use crate::rules::{Board, Move};
use crate::text;
use crate::view::{AUTOPLAY_INTERVAL, BoardWidget, Caption, Marks};

/// The room that a lesson's title and explanation need beside the board.
pub(super) const PANEL_SIZE: Size = Size::new(31, 17);

/// Autoplay is slower in a lesson than in a game, so that the eye can follow it.
const SLOW_AUTOPLAY_INTERVAL: Duration = AUTOPLAY_INTERVAL.saturating_mul(3);

pub(crate) struct LessonPage {
    lesson: &'static LessonSpec,
    /// True while the first lesson shows what the game is, before its first exercise.
    is_warm_up: bool,
    widget: BoardWidget,
    /// The tips follow the player even while they are hidden, to tell when the exercise is done.
    tips: MethodTips,
    shows_tips: bool,
    /// True if the player has followed the blank's way in this exercise, or has had it played.
    was_helped: bool,
    /// True if autoplay made the exercise's last move.
    was_demonstrated: bool,
    /// The moves that this exercise takes if each step is done in as few as possible.
    par: usize,
}

impl LessonPage {
    /// Makes the page. An exercise needs a seed, which only an open page can get, so the page
    /// starts on a solved board and replaces that at once.
    pub(super) fn open(lesson: &'static LessonSpec) -> ConsolePage<Board> {
        let is_warm_up = lesson.name == LESSONS[0].name;
        let board = if is_warm_up { WARM_UP.deal_exercise(0) } else { Board::solved(lesson.size) };
        ConsolePage::new(Self::new(lesson, is_warm_up, &board), Journal::new(board))
    }

    fn new(lesson: &'static LessonSpec, is_warm_up: bool, board: &Board) -> Self {
        let spec = if is_warm_up { &WARM_UP } else { lesson };
        let course = spec.course();
        let par = count_par(&course, board);
        let mut tips = MethodTips::new(course, board);
        tips.shows_way = spec.guidance == Guidance::Way;
        tips.way_has_a_cost = lesson.guidance != Guidance::Way;
        Self {
            lesson,
            is_warm_up,
            widget: BoardWidget::in_large_view(PANEL_SIZE),
            tips,
            shows_tips: spec.guidance != Guidance::None,
            was_helped: false,
            was_demonstrated: false,
            par,
        }
    }

    /// Returns the declaration of the exercise that is on the board.
    fn spec(&self) -> &'static LessonSpec {
        if self.is_warm_up { &WARM_UP } else { self.lesson }
    }

    fn is_exercise_done(&self) -> bool {
        self.tips.are_all_stages_done()
    }

    fn deal_exercise(&mut self, table: &mut Table<Self>) {
        self.is_warm_up = false;
        let mut board = self.lesson.deal_exercise(table.next_exercise_seed());
        // The last three tiles have so few orders that the same board would often come twice.
        while board == *table.journal().start() {
            board = self.lesson.deal_exercise(table.next_exercise_seed());
        }
        table.replace_game(Journal::new(board));
    }

    /// Shows the step at the first request and the blank's way at the second. The third hides the
    /// way, and the step too if the lesson began without it.
    fn cycle_tips(&mut self) {
        let guidance = self.spec().guidance;
        if !self.shows_tips {
            self.shows_tips = true;
        } else if !self.tips.shows_way {
            self.tips.shows_way = true;
        } else {
            self.tips.shows_way = false;
            self.shows_tips = guidance != Guidance::None;
        }
    }

    /// Plays `moves` until the exercise is done, and then records the attempt.
    fn play_moves(&mut self, moves: &[Move], table: &mut Table<Self>) {
        for &step in moves {
            if self.is_exercise_done() || !table.play(step) {
                continue;
            }
            // Only a move along the way is help, because hiding the tips passes through that level.
            self.was_helped |= self.tips.shows_way && self.tips.way_has_a_cost;
            self.tips.follow(table.state());
            // Only when the whole board is to be solved may the player choose the order.
            if self.spec().ends_with_solved_board() {
                self.tips.adopt_players_order();
            }
            if self.is_exercise_done() {
                self.was_demonstrated = self.widget.is_autoplaying();
                self.widget.stop_autoplay();
                if !self.is_warm_up {
                    table.record_attempt(!self.was_helped, table.clock(), "");
                }
            }
        }
    }

    fn autoplay_next_move(&mut self, table: &mut Table<Self>) {
        if let Some(step) = self.tips.next_move() {
            self.play_moves(&[step], table);
        }
        self.widget.continue_autoplay(SLOW_AUTOPLAY_INTERVAL, table);
    }

    fn caption(&self, table: &Table<Self>) -> Caption {
        if self.is_exercise_done() {
            return self.caption_when_done(table);
        }
        if self.shows_tips {
            let mut caption = self.tips.caption(&self.widget, table);
            let has_marks = !table.is_accessible();
            if self.is_warm_up && has_marks && !self.tips.shows_way && !table.journal().has_begun()
            {
                caption.details = vec![text::lessons::meaning_of_marks(table.lang()).to_owned()];
            }
            return caption;
        }
        let lang = table.lang();
        let hints = table.action_hints(&[
            (controls::METHOD, lang.of(text::hints::METHOD)),
            (controls::AUTOPLAY, lang.of(text::hints::DEMONSTRATE)),
        ]);
        Caption { hints, ..Caption::default() }
    }

    fn caption_when_done(&self, table: &Table<Self>) -> Caption {
        let lang = table.lang();
        let move_count = table.journal().line().len();
        let mut headline = if self.was_demonstrated {
            text::lessons::demonstration_done(lang, move_count)
        } else {
            text::lessons::exercise_done(lang, move_count, self.par)
        };
        let mut details = Vec::new();
        if self.is_warm_up {
            headline = text::lessons::warm_up_done(lang).to_owned();
            details.push(text::lessons::exercises_follow(lang).to_owned());
        } else if self.was_helped {
            details.push(text::lessons::done_with_help(lang).to_owned());
        }
        let hints = table.action_hints(&[(controls::DEAL, lang.of(text::hints::NEXT_EXERCISE))]);
        Caption { headline, details, hints }
    }

    /// Draws the title, an empty row, and as much of the explanation as fits.
    fn draw_panel(&self, panel: Rect, table: &Table<Self>, screen: &mut Screen) {
        let lang = table.lang();
        let words = &self.spec().text;
        let mut explanation = lang.of(words.explanation).to_owned();
        if self.is_warm_up {
            explanation += text::lessons::how_keys_move(lang, INVERT.is_on(table.settings()));
        }
        let Pos { x, y: top } = panel.corner;
        screen.gotoxy(x, top).paint(lang.of(words.title), Style::PLAIN.bold());
        let lines = wrap(&explanation, panel.size.width);
        for (y, line) in (top + 2..panel.bottom()).zip(lines) {
            screen.gotoxy(x, y).print(&line);
        }
    }
}

/// Adds up the moves of the shortest solution of each step in turn, starting from `board`.
fn count_par(course: &[Stage], board: &Board) -> usize {
    method::solve_in_steps(course, board).iter().map(|(_step, moves)| moves.len()).sum()
}

impl Console for LessonPage {
    type Rules = Board;
    type Answer = ();
    const CONTROLS: &[Control] = controls::IN_LESSON;

    fn on_action(&mut self, action: ActionId, table: &mut Table<Self>) {
        if self.widget.is_autoplaying() {
            self.widget.stop_autoplay();
            return;
        }
        if self.is_exercise_done() {
            if action == controls::DEAL {
                self.deal_exercise(table);
            }
            return;
        }
        match action {
            controls::METHOD => self.cycle_tips(),
            controls::AUTOPLAY => {
                self.shows_tips = true;
                self.was_helped = true;
                self.widget.start_autoplay(table);
            }
            _ => {
                let moves = self.widget.moves_for_action(action, table);
                self.play_moves(&moves, table);
            }
        }
    }

    fn handle(&mut self, event: Event<()>, table: &mut Table<Self>) {
        match event {
            // No exercise is solved when it is dealt, so this is the board that the page opened on.
            Event::Dealt if table.state().is_solved() => self.deal_exercise(table),
            Event::Dealt => *self = Self::new(self.lesson, self.is_warm_up, table.state()),
            Event::Mouse(mouse) => {
                let moves = self.widget.handle_mouse(mouse, table);
                self.play_moves(&moves, table);
            }
            Event::Wake if self.widget.is_autoplaying() => self.autoplay_next_move(table),
            _ => {}
        }
    }

    fn point(&mut self, pointer: Pos, table: &mut Table<Self>) {
        let moves = self.widget.moves_for_hover(pointer, table);
        self.play_moves(&moves, table);
    }

    fn draw(&self, table: &Table<Self>, screen: &mut Screen) {
        if !self.is_exercise_done() {
            self.widget.track_pointer(table, screen);
        }
        let marks = if self.shows_tips { self.tips.marks(table) } else { Marks::default() };
        self.widget.draw(&marks, self.caption(table), table, screen);
        if let Some(description) = screen.description() {
            description.introduction = self.spec().text.spoken_explanation(table.lang()).to_owned();
            description.is_over = self.is_exercise_done();
        } else if let Some(panel) = self.widget.panel_area(table) {
            self.draw_panel(panel, table, screen);
        }
    }

    fn needs(&self, table: &Table<Self>) -> Size {
        self.widget.needs(table)
    }

    fn describe_change(&self, before: &Board, table: &Table<Self>) -> String {
        text::spoken::change(table.lang(), before, table.state())
    }

    fn spoken_help(&self, lang: Lang) -> Help {
        Help { rules: self.spec().text.spoken_explanation(lang), ..Help::default() }
    }

    fn help(&self, lang: Lang) -> Help {
        let mut help = text::game::help(lang);
        help.rules = lang.of(self.spec().text.explanation);
        help.keys.extend(text::lessons::legend(lang));
        help
    }
}
