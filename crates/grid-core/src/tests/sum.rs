//! The least of games: add digits until the sum is a million.

use std::fmt;
use std::str::FromStr;

use anyhow::{Error, Result};

use crate::{Choices, Journal, Preset, Program, Rules, Screen, Size, Store, Table, Words};
use crate::{Console, Event, Field, Help, Key, Lang, Lesson, Listed, Opening, Order, Outcome};

/// The digest depends on every move and on their order.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Sum {
    pub(crate) total: u32,
    pub(crate) digest: u32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Add(pub(crate) u32);

impl Rules for Sum {
    type Move = Add;
    const NAME: &str = "sum";

    fn play(&mut self, &Add(digit): &Add) -> bool {
        let legal = (1..=9).contains(&digit);
        if legal {
            self.total += digit;
            self.digest = self.digest.wrapping_mul(31).wrapping_add(digit);
        }
        legal
    }

    fn outcome(&self) -> Outcome {
        if self.total >= 1_000_000 { Outcome::Won } else { Outcome::Unfinished }
    }

    fn redeal(&self, _: u64) -> Self {
        Self::default()
    }

    fn kind(&self) -> String {
        "plain".into()
    }
}

impl fmt::Display for Sum {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.total)
    }
}

impl FromStr for Sum {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        Ok(Self { total: text.parse()?, digest: 0 })
    }
}

impl fmt::Display for Add {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.0)
    }
}

impl FromStr for Add {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        Ok(Self(text.parse()?))
    }
}

/// Digits are moves, `t` thinks of the sum and shows it, and `w` makes input wait for that.
/// `!` panics, and `@` panics on the thinking thread.
#[derive(Default)]
pub(crate) struct Keypad(Option<u32>);

impl Console for Keypad {
    type Rules = Sum;
    type Answer = u32;

    fn handle(&mut self, event: Event<u32>, table: &mut Table<Self>) {
        let total = table.state().total;
        match event {
            Event::Key(Key::Char('!')) => panic!("as asked"),
            Event::Key(Key::Char('@')) => table.think(|_| panic!("as asked")),
            Event::Key(Key::Char('t')) => table.think(move |_| total),
            Event::Key(Key::Char('w')) => table.wait_for(move |_, _| total),
            Event::Key(Key::Char(key)) => _ = table.play(Add(key.to_digit(10).unwrap_or(0))),
            Event::Answer(total) => self.0 = Some(total),
            _ => {}
        }
    }

    fn draw(&self, table: &Table<Self>, screen: &mut Screen) {
        screen.print(&format!("sum {} at {}", table.state().total, table.clock().as_millis()));
        screen.gotoxy(0, 1).print(&self.0.map_or(String::new(), |it| format!("thought of {it}")));
    }

    fn needs(&self, _: &Table<Self>) -> Size {
        Size::new(20, 5)
    }

    fn help(&self, _: Lang) -> Help {
        Help::default()
    }
}

impl Program for Keypad {
    const FIELDS: &[Field] = &[Field::text("from", ["시작", "From"], "N", &["0", "999990"])];
    const PRESETS: &[Preset] = &[Preset::new('1', ["끝", "End"], &[("from", "999990")], "plain")];
    const LESSONS: &[Lesson] = &[Lesson::new("add", ["더하기", "Adding"], ["", ""], 1)];
    const LIST: Option<Words> = Some(["목록", "Sums"]);

    fn deal(order: &Order<Sum>) -> Result<Sum> {
        Ok(order.value("from", str::parse)?.unwrap_or_default())
    }

    fn lesson(_: &Lesson) -> Option<Opening<Sum>> {
        Some(Opening::page(Self::default(), Journal::new(Sum::default())))
    }

    fn listed(_: &Store, _: Lang) -> Vec<Listed> {
        vec![Listed::new("Seven".into(), String::new(), Choices::of(&[("from", "7")]))]
    }
}
