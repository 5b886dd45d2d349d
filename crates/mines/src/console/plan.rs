//! The page that plays the fewest clicks for a finished game's board, or maps the player's own clicks.

use std::time::Duration;

use grid_core::{
    ActionId, Cancel, Console, ConsolePage, Control, Event, Help, Journal, Lang, Rules, Screen,
    Size, Table,
};

use super::board::BoardWidget;
use super::controls::{self, CLICKS, NEXT_STEP, PLAY, PREVIOUS_STEP};
use crate::figures::{ClickUsage, Plan};
use crate::rules::{Board, Clicks, Game, GameStats, Move};
use crate::text::{self, hints};
use crate::view::panel::Paragraph;
use crate::view::{Layout, Mark};

/// The time from one click of the plan to the next.
const CLICK_TIME: Duration = Duration::from_millis(450);

/// The plan and how far it has been played, with the player's clicks to compare it with.
pub(super) struct Comparison {
    plan: Plan,
    /// The board before the plan's first click.
    start: Game,
    /// The board after the first `clicks_played` clicks of the plan.
    current: Game,
    clicks_played: usize,
    player_clicks: Clicks,
    player_click_usage: ClickUsage,
}

impl Comparison {
    /// Searches for the plan, which is slow. Returns `None` if the game's mines were never laid.
    fn new(game: &Journal<Game>, cancel: &Cancel) -> Option<Self> {
        let field = game.state().field()?;
        let start = Game::from_board(Board { field: field.clone(), start: None });
        Some(Self {
            plan: Plan::of(field, cancel),
            current: start.clone(),
            start,
            clicks_played: 0,
            player_clicks: GameStats::of(game).clicks,
            player_click_usage: ClickUsage::of(game)?,
        })
    }

    /// Returns the plan's next click, or `None` once all have been played.
    fn next_click(&self) -> Option<&Move> {
        self.plan.clicks().get(self.clicks_played)
    }

    /// Goes to the board after `clicks` clicks of the plan, or after all if it has fewer.
    fn seek(&mut self, clicks: usize) {
        if clicks < self.clicks_played {
            self.current = self.start.clone();
            self.clicks_played = 0;
        }
        while self.clicks_played < clicks
            && let Some(click) = self.next_click().cloned()
        {
            self.current.play(&click);
            self.clicks_played += 1;
        }
    }
}

#[derive(Default)]
pub(super) struct PlanConsole {
    board: BoardWidget,
    /// It is `None` until the plan has been found.
    comparison: Option<Comparison>,
    is_paused: bool,
    /// True if the map of the player's clicks is shown in place of the plan.
    shows_player_clicks: bool,
}

impl PlanConsole {
    pub(super) fn page(game: &Journal<Game>) -> ConsolePage<Game> {
        ConsolePage::new(Self::default(), game.clone())
    }

    fn clicks_played(&self) -> usize {
        self.comparison.as_ref().map_or(0, |comparison| comparison.clicks_played)
    }

    /// Shows the board after `clicks` clicks of the plan, with the tile of the next one selected.
    fn go_to(&mut self, clicks: usize, table: &mut Table<Self>) {
        let Some(comparison) = &mut self.comparison else { return };
        comparison.seek(clicks);
        self.is_paused |= table.is_accessible();
        match comparison.next_click() {
            Some(click) => self.board.select(click.pos, table),
            None => self.is_paused = true,
        }
        if !self.is_paused {
            table.wake_in(CLICK_TIME);
        }
    }

    fn pause_at(&mut self, clicks: usize, table: &mut Table<Self>) {
        self.is_paused = true;
        self.shows_player_clicks = false;
        self.go_to(clicks, table);
    }

    /// Plays or pauses. A plan that has reached its end plays again from the start.
    fn toggle_pause(&mut self, table: &mut Table<Self>) {
        let Some(comparison) = &self.comparison else { return };
        let is_at_end = comparison.next_click().is_none();
        let clicks = if is_at_end { 0 } else { comparison.clicks_played };
        self.is_paused = !self.is_paused;
        self.shows_player_clicks = false;
        self.go_to(clicks, table);
    }

    fn draw_plan(&self, comparison: &Comparison, table: &Table<Self>, screen: &mut Screen) {
        let mut picture = self.board.picture(&comparison.current, table);
        if let Some(click) = comparison.next_click() {
            picture.marks.insert(click.pos, Mark::Pointed(None));
        }
        self.board.draw_field(&picture, table, screen);

        let lang = table.lang();
        let plan = &comparison.plan;
        let paragraphs = [
            Paragraph::bold(text::figures::next_click(lang, plan, comparison.clicks_played)),
            Paragraph::plain(text::figures::fewest_clicks(lang, plan)),
            Paragraph::plain(text::figures::own_clicks(lang, comparison.player_clicks)),
        ];
        let row = [
            (CLICKS, hints::SHOW_PLAYER_CLICKS),
            (NEXT_STEP, hints::NEXT_CLICK),
            (PREVIOUS_STEP, hints::PREVIOUS_CLICK),
            (PLAY, if self.is_paused { hints::PLAY_PLAN } else { hints::PAUSE_PLAN }),
        ];
        self.board.draw_panel(&picture, &paragraphs, &row, table, screen);
    }

    fn draw_player_clicks(
        &self,
        comparison: &Comparison,
        table: &Table<Self>,
        screen: &mut Screen,
    ) {
        let game = table.state();
        let usage = &comparison.player_click_usage;
        let mut picture = self.board.picture(game, table);
        for (&pos, clicks) in &usage.by_tile {
            if game.exploded_mine() != Some(pos) {
                let mark =
                    Mark::Clicked { count: clicks.count, any_wasted: clicks.has_useless_click };
                picture.marks.insert(pos, mark);
            }
        }
        self.board.draw_field(&picture, table, screen);

        let [heading, second_line, third_line] = text::figures::click_usage(
            table.lang(),
            usage,
            comparison.player_clicks,
            &comparison.plan,
        );
        // The second line explains the signs, which have their own words when they are spoken.
        let legend = if table.is_accessible() { String::new() } else { second_line };
        let paragraphs =
            [Paragraph::bold(heading), Paragraph::plain(legend), Paragraph::plain(third_line)];
        self.board.draw_panel(&picture, &paragraphs, &[(CLICKS, hints::SHOW_PLAN)], table, screen);
    }
}

impl Console for PlanConsole {
    type Rules = Game;
    type Answer = Option<Comparison>;
    const CONTROLS: &[Control] = controls::IN_PLAN;

    fn on_action(&mut self, action: ActionId, table: &mut Table<Self>) {
        match action {
            PLAY if table.is_accessible() => self.pause_at(self.clicks_played() + 1, table),
            PLAY => self.toggle_pause(table),
            NEXT_STEP => self.pause_at(self.clicks_played() + 1, table),
            PREVIOUS_STEP => self.pause_at(self.clicks_played().saturating_sub(1), table),
            CLICKS => {
                self.shows_player_clicks = !self.shows_player_clicks;
                self.is_paused = true;
            }
            _ => self.board.on_action(action, table),
        }
    }

    fn handle(&mut self, event: Event<Option<Comparison>>, table: &mut Table<Self>) {
        match event {
            Event::Dealt | Event::Loaded => {
                let game = table.journal().clone();
                table.wait_for(move |_, cancel| Comparison::new(&game, cancel));
            }
            Event::Answer(comparison) => {
                self.comparison = comparison;
                self.go_to(0, table);
            }
            Event::Wake if !self.is_paused => self.go_to(self.clicks_played() + 1, table),
            Event::Wheel(dir) => self.board.on_wheel(dir, table),
            _ => {}
        }
    }

    fn draw(&self, table: &Table<Self>, screen: &mut Screen) {
        let Some(comparison) = &self.comparison else { return };
        if self.shows_player_clicks {
            self.draw_player_clicks(comparison, table, screen);
        } else {
            self.draw_plan(comparison, table, screen);
        }
    }

    fn needs(&self, table: &Table<Self>) -> Size {
        Layout::min_room(table.state().size())
    }

    fn spoken_help(&self, lang: Lang) -> Help {
        Help { rules: text::spoken::without_legend(text::help::plan(lang)), ..Help::default() }
    }

    fn help(&self, lang: Lang) -> Help {
        Help { rules: text::help::plan(lang), ..Help::default() }
    }
}
