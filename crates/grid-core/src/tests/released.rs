//! A game that is written on the names of earlier releases must still play.

#![expect(deprecated, reason = "these tests are of the deprecated items")]

use anyhow::Result;

use super::sum::{Add, Sum};
use crate::{
    Button, Choices, Console, Control, Dir, Event, Field, Help, Journal, Key, Lang, Lesson, Listed,
    Opening, Order, Preset, Program, Screen, Simulation, Size, Store, Style, Table, Words, action,
};

const ADD: Key = Key::Char('x');
const TIP: Key = Key::Char('t');

/// Up and down choose a digit, `x` adds it, and `t` shows the sum as advice.
#[derive(Default)]
struct Dial {
    digit: u32,
    tip: Option<u32>,
}

impl Console for Dial {
    type Rules = Sum;
    type Answer = u32;
    const CONTROLS: &[Control] = &[
        Control::UP,
        Control::DOWN,
        Control::new("add", &[ADD, Key::Enter], ["더하기", "add"]),
        Control::new("tip", &[TIP], ["힌트", "tip"]).advising(),
    ];

    fn handle(&mut self, event: Event<u32>, table: &mut Table<Self>) {
        match event {
            Event::Key(ADD) => {
                let factor = if table.is_on("double") { 2 } else { 1 };
                table.play(Add(self.digit * factor));
            }
            Event::Key(TIP) => {
                let total = table.state().total;
                table.aid();
                table.think(move |_| total);
            }
            Event::Key(key) if key.dir() == Some(Dir::Up) => self.digit += 1,
            Event::Key(key) if key.dir() == Some(Dir::Down) => self.digit = 0,
            Event::Answer(total) => self.tip = Some(total),
            _ => {}
        }
    }

    fn draw(&self, table: &Table<Self>, screen: &mut Screen) {
        screen.print(&format!("{} + {}, tip {:?}", table.state().total, self.digit, self.tip));
        screen.gotoxy(0, 1).button("[add]", Style::PLAIN, ADD);
        screen.gotoxy(0, 2).button("[undo]", Style::PLAIN, action::UNDO);
    }

    fn needs(&self, _: &Table<Self>) -> Size {
        Size::new(20, 5)
    }

    fn help(&self, _: Lang) -> Help {
        Help::default()
    }

    fn offers(&self, _: &Table<Self>) -> Vec<(Key, &'static str)> {
        vec![(TIP, "peek")]
    }
}

impl Program for Dial {
    const FIELDS: &[Field] = &[Field::text("from", ["시작", "From"], "N", &[]).usually("10")];
    const PRESETS: &[Preset] = &[Preset::new('1', ["끝", "End"], &[("from", "999999")], "plain")];
    const SETTINGS: &[Field] = &[Field::switch("double", ["두 배", "Double"])];
    const LESSONS: &[Lesson] = &[Lesson::new("add", ["더하기", "Adding"], ["", ""], 1)];
    const LIST: Option<Words> = Some(["목록", "Sums"]);

    fn deal(order: &Order<Sum>) -> Result<Sum> {
        Ok(order.value("from", str::parse)?.unwrap_or_default())
    }

    fn lesson(_: &Lesson) -> Option<Opening<Sum>> {
        Some(Opening::page(Self::default(), Journal::new(Sum { total: 500, digest: 0 })))
    }

    fn listed(_: &Store, _: Lang) -> Vec<Listed> {
        vec![Listed::new("Seven".into(), String::new(), Choices::of(&[("from", "7")]))]
    }
}

fn top(game: &mut Simulation<Dial>) -> String {
    game.rows().remove(0)
}

#[test]
fn a_game_on_the_released_interface_takes_keys_clicks_and_settings() {
    let mut game = Simulation::<Dial>::start(&[("lang", "en"), ("double", "true")], &[], 1);
    assert_eq!(top(&mut game), "10 + 0, tip None");
    assert_eq!(
        top(game.keys("w").press(Key::Arrow(Dir::Up)).press(Key::Enter)),
        "14 + 2, tip None"
    );
    assert_eq!(top(game.click(Button::Left, 1, 1)), "18 + 2, tip None");
    assert_eq!(top(game.click(Button::Left, 1, 2)), "14 + 2, tip None");
    assert!(game.rows()[23].contains("t peek"), "{:?}", game.rows()[23]);
    assert_eq!(top(game.keys("t")), "14 + 2, tip Some(14)");
}

#[test]
fn a_game_on_the_released_interface_has_its_presets_lists_and_lessons() {
    let start = || Simulation::<Dial>::start(&[("lang", "en")], &[], 1);
    assert_eq!(start().keys("m1wx").journal().state().total, 1_000_000);
    assert_eq!(top(start().keys("mi").press(Key::Enter)), "7 + 0, tip None");
    assert_eq!(top(start().keys("ml").press(Key::Enter)), "500 + 0, tip None");
}
