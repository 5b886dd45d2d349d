//! The plan of the fewest clicks, played click by click, and a map of the player's own.

use std::time::Duration;

use grid_core::{
    Console, Control, Event, Help, Journal, Key, Lang, Opening, Rules, Screen, Size, Style, Table,
};

use super::keys::{LAST_STEP, NEXT_STEP};
use crate::figures::{Plan, Spending};
use crate::rules::{Board, Clicks, Game, Tally};
use crate::text::figures as text;
use crate::view::panel::{self, STRONG};
use crate::view::{Layout, MOVES, Mark, Picture, Viewport};

pub(super) const CLICKS: Key = Key::Char('c');
const PLAY: Key = Key::Char(' ');

const PACE: Duration = Duration::from_millis(450);

pub(super) struct Comparison {
    plan: Plan,
    spending: Spending,
    own: Clicks,
    /// The board before the plan's first click.
    start: Game,
}

#[derive(Default)]
pub(super) struct PlanPage {
    comparison: Option<Box<Comparison>>,
    /// The board after so many of the plan's clicks.
    shown: Option<(usize, Game)>,
    is_paused: bool,
    shows_own: bool,
    view: Viewport,
}

impl PlanPage {
    pub(super) fn of(game: &Journal<Game>) -> Opening<Game> {
        Opening::page(Self::default(), game.clone())
    }

    fn played(&self) -> usize {
        self.shown.as_ref().map_or(0, |shown| shown.0)
    }

    /// Shows the board after this many clicks, with the next one selected.
    fn go_to(&mut self, clicks: usize, table: &mut Table<Self>) {
        let Some(Comparison { plan: Plan(plan), start, .. }) = self.comparison.as_deref() else {
            return;
        };
        let clicks = clicks.min(plan.len());
        let (played, mut game) =
            self.shown.take().filter(|shown| shown.0 <= clicks).unwrap_or((0, start.clone()));
        plan[played..clicks].iter().for_each(|step| _ = game.play(step));
        self.shown = Some((clicks, game));
        match plan.get(clicks) {
            Some(next) => self.view.select(next.pos, self.view.layout(table)),
            None => self.is_paused = true,
        }
        if !self.is_paused {
            table.wake_in(PACE);
        }
    }
}

impl Console for PlanPage {
    type Rules = Game;
    type Answer = Option<Box<Comparison>>;
    const CONTROLS: &[Control] = &[
        MOVES[0],
        MOVES[1],
        MOVES[2],
        MOVES[3],
        Control::new("play", &[PLAY, Key::Char('p'), Key::Enter], ["재생, 멈춤", "play, pause"]),
        Control::new("next-step", &[NEXT_STEP], ["다음 클릭", "the next click"]),
        Control::new("last-step", &[LAST_STEP], ["이전 클릭", "the click before"]),
        Control::new(
            "clicks",
            &[CLICKS],
            ["내 클릭과 최소 클릭 번갈아 보기", "switch between your clicks and the fewest"],
        ),
    ];

    fn handle(&mut self, event: Event<Self::Answer>, table: &mut Table<Self>) {
        let layout = self.view.layout(table);
        match event {
            Event::Dealt | Event::Loaded => {
                let game = table.journal().clone();
                table.wait_for(move |_, cancel| {
                    let (field, own) = (game.state().field()?.clone(), Tally::of(&game).clicks);
                    let (plan, spending) = (Plan::of(&field, cancel), Spending::of(&game)?);
                    Some(
                        Comparison {
                            plan,
                            spending,
                            own,
                            start: Game::given(Board { field, start: None }),
                        }
                        .into(),
                    )
                });
            }
            Event::Answer(comparison) => {
                self.comparison = comparison;
                self.go_to(0, table);
            }
            Event::Wake if !self.is_paused => self.go_to(self.played() + 1, table),
            Event::Key(CLICKS) => (self.shows_own, self.is_paused) = (!self.shows_own, true),
            Event::Key(PLAY) => {
                let is_over =
                    self.comparison.as_ref().is_some_and(|it| it.plan.0.len() == self.played());
                (self.is_paused, self.shows_own) = (!self.is_paused, false);
                self.go_to(if is_over { 0 } else { self.played() }, table);
            }
            Event::Key(key @ (NEXT_STEP | LAST_STEP)) => {
                (self.is_paused, self.shows_own) = (true, false);
                self.go_to(
                    self.played().saturating_add_signed(if key == NEXT_STEP { 1 } else { -1 }),
                    table,
                );
            }
            Event::Key(key) => _ = self.view.press(key, table.state(), layout),
            Event::Wheel(dir) => self.view.scroll(dir, layout),
            _ => {}
        }
    }

    fn draw(&self, table: &Table<Self>, screen: &mut Screen) {
        let (Some(comparison), Some((played, game))) = (self.comparison.as_deref(), &self.shown)
        else {
            return;
        };
        let (Comparison { plan, spending, own, .. }, lang, layout) =
            (comparison, table.lang(), self.view.layout(table));
        let mut picture = Picture::of(
            if self.shows_own { table.state() } else { game },
            Some(self.view.selected),
        );
        let (words, keys) = if self.shows_own {
            picture.marks.extend(
                spending
                    .tiles
                    .iter()
                    .map(|(&pos, &(count, is_idle))| (pos, Mark::Clicked(count, is_idle))),
            );
            picture.marks.retain(|&pos, _| table.state().blast() != Some(pos));
            (
                text::spending(lang, spending, *own, plan),
                vec![(CLICKS, lang.pick("최소 클릭 보기", "the fewest clicks"))],
            )
        } else {
            let keys = vec![
                (CLICKS, lang.pick("내 클릭 보기", "your clicks")),
                (NEXT_STEP, lang.pick("다음", "next")),
                (LAST_STEP, lang.pick("이전", "back")),
                (
                    PLAY,
                    if self.is_paused {
                        lang.pick("재생", "play")
                    } else {
                        lang.pick("멈춤", "pause")
                    },
                ),
            ];
            (
                [
                    text::next_click(lang, plan, *played),
                    text::fewest(lang, plan),
                    text::own(lang, *own),
                ],
                keys,
            )
        };
        picture.draw(layout, screen);
        let words: Vec<_> = words.into_iter().zip([STRONG, Style::PLAIN, Style::PLAIN]).collect();
        panel::say(&words, table.hints(&keys), layout, screen);
    }

    fn needs(&self, table: &Table<Self>) -> Size {
        Layout::needs(table.state().size())
    }

    fn help(&self, lang: Lang) -> Help {
        let rules = lang.pick(
            "지뢰 위치를 다 알 때 이 판을 가장 적게 클릭해 푸는 방법입니다. 내 클릭에서 +는 3BV를 풀었거나 이웃 열기에 쓰인 클릭이고, x는 그렇지 않은 클릭입니다. 두 번 이상 클릭한 칸에는 두 개가 붙습니다.",
            "The fewest clicks that a search finds for this board, with the mines known. Among your clicks, + cleared some 3BV or served a chord, and x did not. A tile that was clicked more than once has two signs.",
        );
        Help { rules, ..Help::default() }
    }
}
