//! What the game's screen says, in either view.

use grid_core::{Action, Console, Dir, Motion, Screen, Table, View, action, clip};

use super::keys::{DEAL, GO, METHOD, REVIEW, TIP};
use super::teacher::Teacher;
use crate::method::Review;
use crate::rules::{Board, spell};
use crate::solver::Solution;
use crate::text;
use crate::view::large::Layout;
use crate::view::{Caption, Marks, classic, panel, steering};

pub(super) enum Tip<'a> {
    None,
    /// The solver's plan, once it has one.
    Shortest(Option<&'a Solution>),
    Method(&'a Teacher),
}

/// All that there is to show.
pub(super) struct Scene<'a, C: Console> {
    pub(super) table: &'a Table<C>,
    pub(super) tip: Tip<'a>,
    pub(super) is_playing: bool,
    pub(super) verdict: Option<&'a (Option<Solution>, Review)>,
}

/// Whether a win leaves the program running.
pub(super) fn stays<C: Console<Rules = Board>>(table: &Table<C>) -> bool {
    table.is_on("stay") || table.is_from_menu() || table.state().target.is_some()
}

pub(super) fn prompt<C: Console<Rules = Board>>(table: &Table<C>) -> String {
    if table.state().is_solved() {
        return text::win(table.lang()).into();
    }
    let [w, s, a, d] =
        [Dir::Up, Dir::Down, Dir::Left, Dir::Right].map(|way| steering::key_name(way, table));
    text::prompt(table.lang(), [w, s, a, d, table.key_name(action::QUIT)])
}

pub(super) fn layout<C: Console<Rules = Board>>(table: &Table<C>) -> Layout {
    Layout::new(table.state().size(), table.room(), panel::LEAST)
}

impl<C: Console<Rules = Board>> Scene<'_, C> {
    pub(super) fn draw(&self, screen: &mut Screen) {
        let table = self.table;
        let (board, marks) = (table.state(), self.marks());
        if table.is_on("hover") && !table.is_replay() && !board.is_solved() {
            screen.follow_pointer(Motion::Always);
        }
        if View::of(table) == View::Large {
            let layout = layout(table);
            layout.draw(board, marks, table.scheme(), screen);
            layout.panel.into_iter().for_each(|place| panel::draw(table, place, screen));
            return layout.draw_caption(self.caption(), screen);
        }
        let Caption { mut headline, detail, keys } = self.caption();
        let mut lines = vec![detail];
        if board.is_solved() && !table.is_replay() {
            headline = self.score().unwrap_or_else(|| text::sitting(table.lang(), &table.times()));
            // Under the prompt come a gap, the headline and the keys.
            lines = self.verdict(table.room().height.saturating_sub(board.size().height + 4));
        }
        let keys =
            if headline.is_empty() && !board.is_solved() { Default::default() } else { keys };
        classic::draw_caption(board.size(), &headline, &lines, keys, screen);
        classic::draw(board, marks, &prompt(table), screen);
    }

    fn marks(&self) -> Marks<'_> {
        let table = self.table;
        match self.tip {
            Tip::Shortest(Some(plan)) => Marks {
                next: plan.moves.first().and_then(|&step| steering::key_for(step, table)),
                stage: None,
            },
            Tip::Method(teacher) => teacher.marks(table),
            _ => Marks::default(),
        }
    }

    fn caption(&self) -> Caption {
        let table = self.table;
        let (board, lang) = (table.state(), table.lang());
        let keys = |keys: &[_]| table.hints(if table.is_replay() { &[] } else { keys });
        if board.is_solved() {
            let offers =
                [(DEAL, lang.pick("새 판", "next")), (REVIEW, lang.pick("분석", "review"))];
            let solution =
                clip(&spell(table.journal().line()), table.room().width.saturating_sub(4));
            let is_large = View::of(table) == View::Large;
            return Caption {
                headline: self.score().unwrap_or_else(|| {
                    if is_large { text::win(lang).into() } else { String::new() }
                }),
                detail: solution,
                keys: keys(if stays(table) { &offers } else { &[] }),
            };
        }
        let headline = match (&self.tip, self.marks().next) {
            (Tip::Method(teacher), _) => return teacher.caption(self.is_playing, table),
            (Tip::None, _) => String::new(),
            (Tip::Shortest(None), _) | (_, None) => text::thinking(lang).into(),
            (Tip::Shortest(Some(plan)), _) if self.is_playing => text::playing(lang, plan),
            (Tip::Shortest(Some(plan)), Some((pos, way))) => {
                let key = text::key_and_way(lang, &steering::key_name(way, table), way);
                text::tip(lang, &key, board.tiles()[pos], plan)
            }
        };
        let offers = [
            (METHOD, lang.pick("요령", "how")),
            (TIP, lang.pick("힌트", "tip")),
            (GO, lang.pick("자동 풀이", "solve")),
            (action::VIEW, lang.pick("화면", "view")),
        ];
        Caption { headline, detail: String::new(), keys: keys(&offers) }
    }

    /// In a game for the fewest moves, how far it was from the best known solution.
    fn score(&self) -> Option<String> {
        let table = self.table;
        let game = table.journal();
        Some(text::score(table.lang(), game.line().len(), game.start().target?))
    }

    /// The player's moves beside the solver's, and the review if `rows` are enough for it too.
    fn verdict(&self, rows: usize) -> Vec<String> {
        let table = self.table;
        let (game, lang, columns) = (table.journal(), table.lang(), table.room().width);
        let was_aided = game.entries().iter().any(|entry| entry.action == Action::Aid);
        let mut lines = vec![text::played(lang, game.line(), game.time(), was_aided)];
        if let Some((best, review)) = self.verdict {
            lines.extend(best.iter().map(|best| text::solvers(lang, best)));
            let left = rows.saturating_sub(lines.len());
            lines.extend(
                Some(text::review::lines(lang, review, columns, left))
                    .filter(|it| it.len() <= left)
                    .unwrap_or_default(),
            );
        }
        lines
    }

    pub(super) fn farewell(&self) -> Vec<String> {
        let table = self.table;
        let (game, lang) = (table.journal(), table.lang());
        let mut lines = classic::farewell(game.state(), &prompt(table), lang);
        if game.is_over() {
            lines.extend(self.score());
            // The board must stay in sight, above the shell's prompt.
            let verdict = self.verdict(table.room().height.saturating_sub(lines.len()));
            let has_review = verdict.len() > 2;
            lines.extend(verdict);
            lines.extend((!has_review).then(|| text::review::pointer(lang).into()));
        }
        lines
    }
}
