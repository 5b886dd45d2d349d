//! The page that compares two games, as curves of the 3BV cleared over time.

use grid_core::{Console, ConsolePage, Event, Help, Journal, Lang, Screen, Size, Table};

use crate::figures::Curve;
use crate::library::{GameFacts, Indexed};
use crate::rules::Game;
use crate::text;
use crate::view::curves::{self, LabelledCurve};

pub(crate) struct CompareConsole {
    games: [(GameFacts, Curve); 2],
}

impl CompareConsole {
    pub(crate) fn page(games: [Journal<Game>; 2]) -> ConsolePage<Game> {
        let console = Self { games: games.each_ref().map(|it| (GameFacts::of(it), Curve::of(it))) };
        let [first, _] = games;
        ConsolePage::new(console, first)
    }
}

impl Console for CompareConsole {
    type Rules = Game;
    type Answer = ();

    fn handle(&mut self, _: Event<()>, _: &mut Table<Self>) {}

    fn draw(&self, table: &Table<Self>, screen: &mut Screen) {
        let lang = table.lang();
        let curves = self.games.each_ref().map(|(facts, curve)| LabelledCurve {
            curve,
            label: text::compare::legend(lang, facts),
            footnote: text::compare::quarters(lang, curve),
        });
        if let Some(description) = screen.description() {
            description.title = text::compare::title(lang).to_owned();
            description.notes.extend(curves.map(|it| format!("{}\n{}", it.label, it.footnote)));
            return;
        }
        curves::draw(&curves, lang, screen);
    }

    fn needs(&self, _: &Table<Self>) -> Size {
        curves::MIN_ROOM
    }

    fn help(&self, lang: Lang) -> Help {
        Help { rules: text::compare::help(lang), ..Help::default() }
    }
}
