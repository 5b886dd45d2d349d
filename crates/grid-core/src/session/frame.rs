//! The frame around a game: the bottom rows, and the pages that hide the board.

use super::replay::Replay;
use super::{Cover, Session, words};
use crate::journal::Origin;
use crate::{Console, Rules, Screen, Size, Style, width, wrap};

const QUIET: Style = Style::PLAIN.dim();
const STRONG: Style = Style::PLAIN.bold();

/// Lines longer than this are hard to read, however wide the window.
const PAGE_WIDTH: usize = 80;

impl<C: Console> Session<C> {
    pub(crate) fn draw(&mut self, colour: bool) -> Screen {
        let lang = self.table.lang;
        let mut screen =
            Screen::new(if self.is_hidden() { self.window } else { self.table.room }, colour);
        match self.cover {
            Some(Cover::Help) => self.draw_help(&mut screen),
            Some(Cover::Pause) => draw_page(&mut screen, words::paused(lang)),
            None if !self.fits() => {
                let needs = self.console.needs(&self.table);
                let height = needs.height + if self.table.watching { 2 } else { 1 };
                let needs = Size::new(needs.width, height);
                draw_page(&mut screen, &words::too_small(lang, needs, self.window));
            }
            None => {
                self.console.draw(&self.table, &mut screen);
                screen.extend_to(self.window.height);
                match &self.replay {
                    Some(replay) => self.draw_replay_rows(replay, &mut screen),
                    None => self.draw_quiet_line(&mut screen),
                }
            }
        }
        screen
    }

    fn draw_quiet_line(&mut self, screen: &mut Screen) {
        screen.gotoxy(0, self.table.room.height);
        if let Some(notice) = &mut self.table.notice {
            notice.drawn = true;
            screen.paint(&notice.text, STRONG);
            return;
        }
        let lang = self.table.lang;
        let deal = match self.table.journal.origin {
            Origin::Daily(seed) | Origin::DailyAgain(seed) => words::daily(lang, seed),
            Origin::Random(seed) | Origin::Seed(seed) => words::seed(lang, seed),
            Origin::Board => words::given_board(lang).to_owned(),
        };
        let parts = [deal, words::help_key(lang).to_owned(), self.console.status(&self.table)];
        screen.paint(parts.join("   ").trim_end(), QUIET);
    }

    fn draw_replay_rows(&self, replay: &Replay<C::Rules>, screen: &mut Screen) {
        let (table, top) = (&self.table, self.table.room.height);
        if let Some(moment) = replay.moment(&table.journal) {
            screen.gotoxy(0, top).paint(&moment.text, STRONG);
        }
        let state = words::replay_state(table.lang, replay.playing);
        let (step, steps, speed) = (replay.step(&table.journal), replay.steps(), replay.speed());
        let (minutes, seconds) = (table.clock.as_secs() / 60, table.clock.as_secs() % 60);
        screen
            .gotoxy(0, top + 1)
            .paint(&format!(" {state} "), Style::PLAIN.reverse())
            .print(&format!(" {step}/{steps}  {minutes}:{seconds:02}  x{speed}  "))
            .paint(&words::replay_hint(table.lang, replay.has_moments()), QUIET);
    }

    fn draw_help(&self, screen: &mut Screen) {
        let lang = self.table.lang;
        let help = self.console.help(lang);
        let keys = match self.replay {
            Some(_) => [words::replay_keys(lang), help.keys_in_replay].concat(),
            None => [help.keys, words::shared_keys(lang, C::Rules::UNDO)].concat(),
        };
        screen
            .gotoxy(1, 0)
            .paint(C::Rules::NAME, STRONG)
            .print("   ")
            .paint(words::close_help(lang), QUIET);
        let columns = self.window.width.min(PAGE_WIDTH).saturating_sub(2);
        let indent = keys.iter().map(|(key, _)| width(key)).max().unwrap_or(0) + 4;
        let mut y = 2;
        for line in wrap(help.rules, columns) {
            screen.gotoxy(1, y).print(&line);
            y += 1;
        }
        for (y, (key, action)) in (y + 1..).zip(keys) {
            screen.gotoxy(1, y).paint(key, STRONG).gotoxy(indent, y).print(action);
        }
    }
}

fn draw_page(screen: &mut Screen, text: &str) {
    let Size { width: columns, height: rows } = screen.size();
    let lines = wrap(text, columns);
    for (y, line) in (rows.saturating_sub(lines.len()) / 2..).zip(&lines) {
        screen.gotoxy(columns.saturating_sub(width(line)) / 2, y).print(line);
    }
}
