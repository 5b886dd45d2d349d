//! Adds to a console's description what the footer would show under its picture.

use super::any_console::AnyConsole;
use super::controls::{NEXT_MOMENT, STEP_BACK, STEP_FORWARD};
use super::footer::{self, Ending};
use super::replay::Replay;
use super::session::Session;
use super::{Hints, Priority, Role};
use crate::input::ActionId;
use crate::model::{Lesson, Origin};
use crate::options::common_settings::HIDE_CLOCK;
use crate::screen::Description;
use crate::text::plural;
use crate::tr;

pub(super) fn describe(
    console: &dyn AnyConsole,
    replay: Option<&Replay>,
    ending: Option<&Ending>,
    description: &mut Description,
) {
    let session = console.session();
    let lang = session.cx.lang;
    description.game_started = Some(session.game.metadata().started);
    let is_played = matches!(session.role, Role::Game | Role::Lesson(_));
    description.is_over |= is_played && session.game.is_over();
    match (session.role, replay) {
        (Role::Game, _) => describe_game(session, ending, description),
        (Role::Lesson(lesson), _) => describe_lesson(session, lesson, description),
        (_, Some(replay)) => {
            description.title.insert_str(0, lang.pick("다시 보기\n", "Replay\n"));
            describe_replay(session, replay, description);
        }
        (Role::Page | Role::Replay, None) => {}
    }
    let mut navigation = Hints::default();
    footer::add_navigation(&mut navigation, session);
    description.keys.push(navigation.text());
}

fn describe_game(session: &Session, ending: Option<&Ending>, description: &mut Description) {
    let lang = session.cx.lang;
    let practice = footer::practice_text(session);
    let seed = footer::seed_text(session);
    if let Origin::Daily(_) | Origin::DailyAgain(_) = session.game.metadata().origin {
        description.title += lang.pick("\n오늘의 판", "\nThe daily deal");
    }
    if let Some(ending) = ending {
        // The last line has the time, the records and the keys for what comes next.
        let mut line = footer::ending_line(session, ending);
        line.0.retain(|hint| hint.priority != Priority::Low);
        description.prompt += &format!("\n{}", line.text());
    } else if !practice.is_empty() {
        description.notes.push(tr!(
            lang,
            "{practice}, 기록에 오르지 않습니다",
            "{practice}, so it sets no record"
        ));
    }
    if !HIDE_CLOCK.is_on(&session.cx.settings) || session.game.is_over() {
        description.state.push(time_played(session));
    }
    description.state.push(seed);

    let count = session.cx.records.unfinished_count();
    if session.shows_reminder && count > 0 {
        description.keys.push(footer::reminder(count, lang));
    }
}

fn describe_lesson(session: &Session, lesson: Lesson, description: &mut Description) {
    let lang = session.cx.lang;
    let attempts = &session.cx.attempts;
    description.title = format!("{}\n{}", lang.of(lesson.title), description.title);
    if lesson.has_goal() || lesson.is_begun(attempts) {
        description.notes.push(lesson.progress(attempts, lang));
    }
    if lesson.is_passed(attempts) {
        let label = lang.pick("다음 수업", "next lesson");
        description.state.push(session.hint(ActionId::NEXT_LESSON, label, Priority::High).text);
    }
}

fn describe_replay(session: &Session, replay: &Replay, description: &mut Description) {
    let lang = session.cx.lang;
    let step = replay.current_step(session);
    let last = replay.last_step();
    description.notes.push(tr!(lang, "{step}수째, 전체 {last}수", "Step {step} of {last}"));
    description.notes.extend(replay.current_moment(session).map(|moment| moment.text.clone()));
    description.state.push(time_played(session));

    let mut hints = Hints::default();
    for (action, label) in [
        (STEP_FORWARD, ["한 수 앞으로", "one step forward"]),
        (STEP_BACK, ["한 수 뒤로", "one step back"]),
        (NEXT_MOMENT, ["다음 장면", "next highlight"]),
    ] {
        hints.push(session.hint(action, lang.of(label), Priority::High));
    }
    description.keys.insert(0, hints.text());
}

fn time_played(session: &Session) -> String {
    let all_seconds = session.clock.played.as_secs() as usize;
    let minutes = all_seconds / 60;
    let seconds = all_seconds % 60;
    let (korean, english) = if minutes == 0 {
        (format!("{seconds}초"), plural(seconds, "second"))
    } else {
        let english = format!("{} {}", plural(minutes, "minute"), plural(seconds, "second"));
        (format!("{minutes}분 {seconds}초"), english)
    };
    session.cx.lang.pick(korean, english)
}
