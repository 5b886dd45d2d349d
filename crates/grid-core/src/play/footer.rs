//! The rows under a console: the seed and the main keys, a finished game's result, or a replay's
//! buttons.

use std::rc::Rc;

use super::any_console::AnyConsole;
use super::controls::{FASTER, NEXT_MOMENT, PLAY, SLOWER, STEP_BACK, STEP_FORWARD};
use super::replay::Replay;
use super::session::{Aid, Session};
use super::{Hint, Hints, Priority, Role};
use crate::grid::Size;
use crate::input::{ActionId, Input, Key};
use crate::model::{Lesson, Origin, Outcome, Practice, Summary};
use crate::records::{Comparison, RecordCache, report};
use crate::screen::{Screen, Style, is_large_window};
use crate::text::{Lang, minutes_and_seconds, plural, stopwatch};
use crate::tr;
use crate::ui::Context;

const DIM: Style = Style::PLAIN.dim();
const BOLD: Style = Style::PLAIN.bold();

/// A finished game, and how it compares with the player's others.
pub(super) struct Ending {
    summary: Summary,
    /// It is `None` until the saved games have been read.
    comparison: Option<Comparison>,
    /// The records that it was compared with.
    pub(super) records: Rc<RecordCache>,
}

impl Ending {
    pub(super) fn new(summary: Summary, cx: &Context) -> Self {
        Self { comparison: cx.records.compare(&summary), summary, records: cx.records.clone() }
    }

    /// Names the first `limit` of the records that the game set. It is empty if there are none.
    fn new_records(&self, limit: usize, cx: &Context) -> String {
        let Some(comparison) = &self.comparison else { return String::new() };
        let mut beaten = report::beaten(&cx.rules, &self.summary, comparison, cx.lang);
        beaten.truncate(limit);
        if beaten.is_empty() {
            return String::new();
        }
        report::new_record(&beaten.join(", "), cx.lang)
    }
}

/// Draws the footer of any page but a replay.
pub(super) fn draw(console: &dyn AnyConsole, ending: Option<&Ending>, screen: &mut Screen) {
    let session = console.session();
    let line = match (session.role, ending) {
        (Role::Game, Some(ending)) if session.cx.has_menu => {
            return draw_ending(session, ending, screen);
        }
        (Role::Game, _) => game_line(console, ending),
        (Role::Lesson(lesson), _) => lesson_line(console, lesson),
        (Role::Page | Role::Replay, _) => page_line(console),
    };
    let room = session.room();
    screen.gotoxy(0, room.height);
    line.within(room.width).draw(screen, DIM);
}

/// Adds the hints that lead to other pages.
pub(super) fn add_navigation(line: &mut Hints, session: &Session) {
    let lang = session.cx.lang;
    if !session.is_players_game() {
        let back = Hint::with_key(lang.pick("Esc 뒤로", "Esc back"), Priority::High);
        line.push(back.on_click(Input::Key(Key::Esc)));
    }
    line.push(session.hint(ActionId::HELP, lang.pick("도움말", "help"), Priority::High));
    if session.is_players_game() && session.cx.has_menu {
        line.push(session.hint(ActionId::MENU, lang.pick("메뉴", "menu"), Priority::High));
    }
}

/// Adds those hints, and then the console's own.
fn add_all_keys(line: &mut Hints, console: &dyn AnyConsole) {
    add_navigation(line, console.session());
    for hint in console.footer_hints().0 {
        line.push(hint);
    }
}

fn game_line(console: &dyn AnyConsole, ending: Option<&Ending>) -> Hints {
    let session = console.session();
    let cx = &session.cx;
    let mut line = Hints::default();
    line.push(Hint::new(seed_text(session), Priority::Low));
    add_all_keys(&mut line, console);
    line.push(Hint::new(practice_note(session), Priority::High));
    if let Some(ending) = ending {
        line.push(Hint::new(ending.new_records(2, cx), Priority::High));
    }
    let count = cx.records.unfinished_count();
    if session.shows_reminder && count > 0 {
        let text = reminder(count, cx.lang);
        line.push(Hint::new(text, Priority::Medium).on_click(Input::Action(ActionId::MENU)));
    }
    line.push(Hint::new(console.status(), Priority::Medium));
    line
}

pub(super) fn reminder(unfinished: usize, lang: Lang) -> String {
    let games = plural(unfinished, "unfinished game");
    tr!(lang, "메뉴에 이어 할 게임이 {unfinished}판 있습니다", "{games} to continue in the menu")
}

/// Draws the line for a finished game. It has to keep the seed in sight, since this is when a player
/// wants to share it.
fn draw_ending(session: &Session, ending: &Ending, screen: &mut Screen) {
    let room = session.room();
    let mut line = ending_line(session, ending);
    for hint in &mut line.0 {
        if hint.click.is_some_and(|input| screen.has_button(input)) {
            hint.priority = Priority::Low;
        }
    }
    line.push(Hint::new(seed_text(session), Priority::High));

    let row_above = room.height.saturating_sub(1);
    if line.width() > room.width && screen.is_row_blank(row_above) {
        let seed = seed_text(session);
        line.0.retain(|hint| hint.text != seed);
        screen.gotoxy(0, row_above).paint(&seed, DIM);
    }
    screen.gotoxy(0, room.height);
    line.within(room.width).draw(screen, DIM);
}

/// Makes the line for a finished game: its time, its records, and what can be done next.
pub(super) fn ending_line(session: &Session, ending: &Ending) -> Hints {
    let lang = session.cx.lang;
    let time = stopwatch(lang, ending.summary.time);
    let comparison = ending.comparison.clone().unwrap_or_default();
    let style = if ending.summary.outcome == Outcome::Won { BOLD } else { Style::PLAIN };

    let mut line = Hints::default();
    line.push(Hint::new(time_against_best(&time, &comparison, lang), Priority::High).styled(style));
    line.push(Hint::new(practice_note(session), Priority::Medium));
    if !comparison.is_fastest {
        line.push(Hint::new(ending.new_records(1, &session.cx), Priority::Medium));
    }
    let next_actions = [
        (ActionId::NEXT, lang.pick("한 판 더", "play again")),
        (ActionId::AGAIN, lang.pick("같은 판", "same board")),
        (ActionId::REPLAY, lang.pick("다시 보기", "rewatch")),
        (ActionId::MENU, lang.pick("메뉴", "menu")),
    ];
    for (action, label) in next_actions {
        line.push(session.hint(action, label, Priority::High));
    }
    line.push(session.hint(ActionId::HELP, lang.pick("도움말", "help"), Priority::Low));

    // If the note about practice does not fit, the best time is dropped to make room for it.
    if session.game.practice().is_some() {
        let hints_that_fit = line.clone().within(session.room().width).0.len();
        let time_and_practice = 2;
        if hints_that_fit < time_and_practice + next_actions.len() {
            line.0[0].text = time;
        }
    }
    line
}

fn time_against_best(time: &str, comparison: &Comparison, lang: Lang) -> String {
    let best = comparison.best_time.map(|best| stopwatch(lang, best));
    match best {
        Some(best) if comparison.is_fastest => {
            tr!(lang, "신기록! {time} (이전 {best})", "New record: {time} (was {best})")
        }
        Some(best) => tr!(lang, "{time} (최고 {best})", "{time} (best {best})"),
        None if comparison.is_fastest => report::new_record(time, lang),
        None => time.to_owned(),
    }
}

fn lesson_line(console: &dyn AnyConsole, lesson: Lesson) -> Hints {
    let session = console.session();
    let lang = session.cx.lang;
    let attempts = &session.cx.attempts;
    let mut line = Hints::default();
    add_all_keys(&mut line, console);
    if lesson.has_goal() || lesson.is_begun(attempts) {
        line.push(Hint::new(lesson.progress(attempts, lang), Priority::Medium));
    }
    if lesson.is_passed(attempts) {
        let label = lang.pick("다음 수업", "next lesson");
        line.push(session.hint(ActionId::NEXT_LESSON, label, Priority::High).styled(BOLD));
    }
    let mut status = console.status();
    if status.is_empty()
        && let Some(seed) = session.exercise_seed
    {
        status = seed_label(seed, lang);
    }
    line.push(Hint::new(status, Priority::Low));
    line
}

fn page_line(console: &dyn AnyConsole) -> Hints {
    let mut line = Hints::default();
    add_all_keys(&mut line, console);
    line.push(Hint::new(console.status(), Priority::Medium));
    line
}

/// Returns [`practice_text`], with what practice means if the window has room for that.
fn practice_note(session: &Session) -> String {
    let text = practice_text(session);
    if text.is_empty() || !is_large_window(session.cx.window) {
        return text.to_owned();
    }
    tr!(session.cx.lang, "{text} (기록에 안 오름)", "{text}, so no record")
}

/// Says why the game cannot set a record. It is empty if the game can.
pub(super) fn practice_text(session: &Session) -> &'static str {
    let words = match session.game.practice() {
        None => return "",
        Some(Practice::Seed) => ["연습: 고른 판 번호", "practice: chosen seed"],
        Some(Practice::Board) if session.is_restart => ["연습: 같은 판", "practice: same board"],
        Some(Practice::Board) => ["연습: 지정한 판", "practice: given board"],
        Some(Practice::SecondTry) => ["연습: 재도전", "practice: second try"],
        Some(Practice::Undo) => ["연습: 무르기", "practice: undo"],
        Some(Practice::Aid) => match session.aid {
            Some(Aid::Tip) => ["연습: 힌트 사용", "practice: tip used"],
            Some(Aid::BoardSeen) => ["연습: 따로 본 판", "practice: board seen"],
            None => ["연습: 도움 받음", "practice: helped"],
        },
    };
    session.cx.lang.of(words)
}

pub(super) fn seed_text(session: &Session) -> String {
    let lang = session.cx.lang;
    match session.game.metadata().origin {
        Origin::Daily(seed) | Origin::DailyAgain(seed) => {
            tr!(lang, "오늘의 판, 판 번호 {seed}", "daily, seed {seed}")
        }
        Origin::Random(seed) | Origin::Seed(seed) => seed_label(seed, lang),
        Origin::Board => String::new(),
    }
}

fn seed_label(seed: u64, lang: Lang) -> String {
    tr!(lang, "판 번호 {seed}", "seed {seed}")
}

/// Draws a replay's buttons, with the caption of the current moment above them or after them.
pub(super) fn draw_for_replay(console: &dyn AnyConsole, replay: &Replay, screen: &mut Screen) {
    let session = console.session();
    let lang = session.cx.lang;
    let room = session.room();
    let last_row = room.height + session.footer_height() - 1;
    screen.gotoxy(0, last_row);
    let state = if replay.is_playing {
        [" 재생 ", " replay "]
    } else {
        [" 재생 멈춤 ", " replay paused "]
    };
    screen.action_button(lang.of(state), Style::PLAIN.reverse(), PLAY);
    let time = minutes_and_seconds(session.clock.played);
    screen.print(&format!(" {}/{}", replay.current_step(session), replay.last_step()));
    screen.print(&format!("  {time}  x{}  ", replay.speed()));

    screen.action_button("< ", BOLD, STEP_BACK);
    screen.paint(lang.pick("한 수", "step"), DIM);
    screen.action_button(" > ", BOLD, STEP_FORWARD);

    let slower_key = session.cx.key_for(SLOWER, &session.controls);
    let faster_key = session.cx.key_for(FASTER, &session.controls);
    screen.action_button(&format!(" {slower_key} "), BOLD, SLOWER);
    screen.paint(lang.pick("속도", "speed"), DIM);
    screen.action_button(&format!(" {faster_key} "), BOLD, FASTER);
    screen.print(" ");

    let mut line = Hints::default();
    let label = if replay.is_playing { ["멈춤", "pause"] } else { ["재생", "play"] };
    // A narrow window has room for this key or for the console's own, which are harder to guess.
    let priority = if console.footer_hints().0.is_empty() { Priority::High } else { Priority::Low };
    line.push(session.hint(PLAY, lang.of(label), priority));
    if replay.has_moments() {
        line.push(session.hint(
            NEXT_MOMENT,
            lang.pick("다음 장면", "next highlight"),
            Priority::Medium,
        ));
    }
    add_all_keys(&mut line, console);
    let columns_left = room.width.saturating_sub(screen.pen().x);
    line.within(columns_left).draw(screen, DIM);

    if let Some(moment) = replay.current_moment(session) {
        if last_row == room.height {
            screen.print("   ");
        } else {
            screen.gotoxy(0, room.height);
        }
        screen.paint(&moment.text, BOLD);
    }
}

/// Asks for a larger window. The size comes first, so that even the tiniest window shows it.
pub(super) fn draw_too_small(console: &dyn AnyConsole, screen: &mut Screen) {
    let session = console.session();
    let board = console.needs();
    let needs = Size::new(board.width, board.height + session.footer_height());
    let has = session.cx.window;
    screen.centre(&tr!(
        session.cx.lang,
        "{needs} 필요\n창이 너무 작습니다 (지금 {has}).",
        "Needs {needs}\nThe window is too small (now {has})."
    ));
}
