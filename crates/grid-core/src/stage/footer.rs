//! The rows under a console: the quiet line, what an ending offers, and a replay's controls.

use super::board::Ending;
use super::controls::NEXT_LESSON;
use super::replay::Replay;
use super::replay_keys::{BACK, FASTER, FORWARD, NEXT_MOMENT, PLAY, SLOWER};
use super::{Board, Console, Hints, Lesson, Role};
use crate::game::{Origin, Practice};
use crate::records::report;
use crate::{Key, Lang, Outcome, Screen, Size, Style, action, plural, stopwatch, tr};

const QUIET: Style = Style::PLAIN.dim();
const STRONG: Style = Style::PLAIN.bold();

/// What is left out first where the line is too long.
const MAY_GO: usize = 0;
const USEFUL: usize = 1;
const NEEDED: usize = 2;

impl<C: Console> Board<C> {
    pub(super) fn draw_footer(&self, screen: &mut Screen) {
        let (room, mut line) = (self.table.room(), Hints::default());
        match (self.table.role, &self.replay, &self.ending) {
            (_, Some(replay), _) => return self.draw_replay_rows(replay, screen),
            (Role::Game, _, Some(ending)) if self.table.cx.has_menu => {
                self.ending_line(ending, &mut line)
            }
            (Role::Game, ..) => self.quiet_line(&mut line),
            (Role::Lesson(lesson), ..) => self.lesson_line(lesson, &mut line),
            _ => {
                self.ways_out(&mut line);
                line.add(USEFUL, self.console.status(&self.table), None);
            }
        }
        line.within(room.width).draw(screen.gotoxy(0, room.height), QUIET);
    }

    fn offer(&self, line: &mut Hints, rank: usize, key: Key, words: &str) {
        line.add(rank, format!("{} {words}", self.table.key_name(key)), Some(key));
    }

    fn ways_out(&self, line: &mut Hints) {
        let lang = self.table.lang();
        if !matches!(self.table.role, Role::Game) {
            line.add(NEEDED, lang.pick("Esc 뒤로", "Esc back"), Some(Key::Esc));
        }
        self.offer(line, NEEDED, action::HELP, lang.pick("도움말", "help"));
        if self.table.cx.has_menu && matches!(self.table.role, Role::Game) {
            self.offer(line, NEEDED, action::MENU, lang.pick("메뉴", "menu"));
        }
        for (key, words) in self.console.offers(&self.table) {
            self.offer(line, NEEDED, key, words);
        }
    }

    fn practice(&self) -> &'static str {
        self.table.lang().of(match self.table.journal.practice() {
            None => ["", ""],
            Some(Practice::Seed) => ["연습: 고른 시드", "practice: chosen seed"],
            Some(Practice::Board) if self.table.is_again => {
                ["연습: 같은 판", "practice: same board"]
            }
            Some(Practice::Board) => ["연습: 지정한 판", "practice: given board"],
            Some(Practice::SecondTry) => ["연습: 재도전", "practice: second try"],
            Some(Practice::Undo) => ["연습: 무르기", "practice: undo"],
            Some(Practice::Aid) => ["연습: 힌트", "practice: tip"],
        })
    }

    fn quiet_line(&self, line: &mut Hints) {
        let (table, lang) = (&self.table, self.table.lang());
        line.add(MAY_GO, deal(table.journal.origin, lang), None);
        self.ways_out(line);
        line.add(NEEDED, self.practice(), None);
        if let Some(Ending { game, standing: Some(standing), .. }) = &self.ending {
            line.add(
                NEEDED,
                records_set(&report::beaten::<C::Rules>(game, standing, lang), 2, lang),
                None,
            );
        }
        if let count @ 1.. = table.cx.ledger.unfinished_count
            && table.reminds
        {
            let games = plural(count, "unfinished game");
            let text = tr!(
                lang,
                "메뉴에 이어 할 게임이 {count}판 있습니다",
                "{games} to continue in the menu"
            );
            line.add(USEFUL, text, Some(action::MENU));
        }
        line.add(USEFUL, self.console.status(table), None);
    }

    fn ending_line(&self, Ending { game, standing, .. }: &Ending, line: &mut Hints) {
        let (table, lang) = (&self.table, self.table.lang());
        let (time, standing) = (stopwatch(lang, game.time), standing.clone().unwrap_or_default());
        let best = standing.best_time.map(|best| stopwatch(lang, best));
        let result = match (best, standing.is_fastest) {
            (Some(best), true) => {
                tr!(lang, "신기록! {time} (이전 {best})", "New record: {time} (was {best})")
            }
            (None, true) => report::new_record(&time, lang),
            (Some(best), false) => tr!(lang, "{time} (최고 {best})", "{time} (best {best})"),
            (None, false) => time,
        };
        line.add_styled(
            NEEDED,
            result,
            if game.outcome == Outcome::Won { STRONG } else { Style::PLAIN },
        );
        line.add(USEFUL, self.practice(), None);
        if !standing.is_fastest {
            line.add(
                USEFUL,
                records_set(&report::beaten::<C::Rules>(game, &standing, lang), 1, lang),
                None,
            );
        }
        let offers = [
            (action::NEXT, lang.pick("새 판", "next")),
            (action::AGAIN, lang.pick("같은 판", "again")),
            (action::REPLAY, lang.pick("다시 보기", "replay")),
            (action::MENU, lang.pick("메뉴", "menu")),
        ];
        offers.into_iter().for_each(|(key, words)| self.offer(line, NEEDED, key, words));
        self.offer(line, MAY_GO, action::HELP, lang.pick("도움말", "help"));
        line.add(MAY_GO, deal(table.journal.origin, lang), None);
        // Where the best time leaves no room, that a game was practice matters more.
        if table.journal.practice().is_some()
            && line.clone().within(table.room().width).0.len() < 2 + offers.len()
        {
            line.0[0].text = stopwatch(lang, game.time);
        }
    }

    fn lesson_line(&self, lesson: Lesson, line: &mut Hints) {
        let (lang, attempts) = (self.table.lang(), &self.table.cx.attempts);
        self.ways_out(line);
        if lesson.has_goal() || lesson.is_begun(attempts) {
            line.add(USEFUL, lesson.progress(attempts, lang), None);
        }
        if lesson.is_passed(attempts) {
            self.offer(line, NEEDED, NEXT_LESSON, lang.pick("다음 단계", "next lesson"));
            line.0.iter_mut().rev().take(1).for_each(|part| part.style = Some(STRONG));
        }
        line.add(MAY_GO, self.console.status(&self.table), None);
    }

    fn draw_replay_rows(&self, replay: &Replay<C::Rules>, screen: &mut Screen) {
        let (table, lang, room) = (&self.table, self.table.lang(), self.table.room());
        if let Some(moment) = replay.moment(&table.journal) {
            screen.gotoxy(0, room.height).paint(&moment.text, STRONG);
        }
        let state = if replay.playing {
            lang.pick(" 재생 ", " replay ")
        } else {
            lang.pick(" 멈춤 ", " paused ")
        };
        let (step, steps, speed) = (replay.step(&table.journal), replay.steps(), replay.speed());
        let (minutes, seconds) = (table.clock.as_secs() / 60, table.clock.as_secs() % 60);
        let place = format!(" {step}/{steps}  {minutes}:{seconds:02}  x{speed}  ");
        screen.gotoxy(0, room.height + 1).button(state, Style::PLAIN.reverse(), PLAY).print(&place);
        let (slower, faster) = (table.key_name(SLOWER), table.key_name(FASTER));
        screen.button("< ", STRONG, BACK).paint(lang.pick("한 수", "step"), QUIET);
        screen.button(" > ", STRONG, FORWARD);
        screen
            .button(&format!(" {slower} "), STRONG, SLOWER)
            .paint(lang.pick("속도", "speed"), QUIET);
        screen.button(&format!(" {faster} "), STRONG, FASTER);
        let mut line = Hints::default();
        self.offer(&mut line, MAY_GO, PLAY, lang.pick("재생", "play"));
        if replay.has_moments() {
            self.offer(&mut line, USEFUL, NEXT_MOMENT, lang.pick("다음 장면", "next"));
        }
        self.ways_out(&mut line);
        let left = room.width.saturating_sub(screen.print(" ").pen().x);
        line.within(left).draw(screen, QUIET);
    }

    /// The size comes first, so that the tiniest window still shows it.
    pub(super) fn draw_too_small(&self, screen: &mut Screen) {
        let (table, has) = (&self.table, self.table.cx.window);
        let needs = self.console.needs(table);
        let needs = Size::new(needs.width, needs.height + if table.is_replay() { 2 } else { 1 });
        screen.centre(&tr!(
            table.lang(),
            "{needs} 필요\n창이 너무 작습니다 (지금 {has}).",
            "Needs {needs}\nThe window is too small (now {has})."
        ));
    }
}

fn records_set(beaten: &[String], most: usize, lang: Lang) -> String {
    match beaten.len().min(most) {
        0 => String::new(),
        shown => report::new_record(&beaten[..shown].join(", "), lang),
    }
}

fn deal(origin: Origin, lang: Lang) -> String {
    match origin {
        Origin::Daily(seed) | Origin::DailyAgain(seed) => {
            tr!(lang, "오늘의 판, 시드 {seed}", "daily, seed {seed}")
        }
        Origin::Random(seed) | Origin::Seed(seed) => tr!(lang, "시드 {seed}", "seed {seed}"),
        Origin::Board => String::new(),
    }
}
