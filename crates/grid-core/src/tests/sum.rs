//! The least of games: add digits until the sum is a million.

use std::fmt;
use std::str::FromStr;

use crate::{Console, Event, Help, Key, Lang, Outcome, Rules, Screen, Size, Table};
use anyhow::{Error, Result};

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

/// Digits are moves, `!` panics, and `@` panics on the thinking thread.
pub(crate) struct Keypad;

impl Console for Keypad {
    type Rules = Sum;
    type Answer = ();

    fn handle(&mut self, event: Event<()>, table: &mut Table<Self>) {
        match event {
            Event::Key(Key::Char('!')) => panic!("as asked"),
            Event::Key(Key::Char('@')) => table.think(|_| panic!("as asked")),
            Event::Key(Key::Char(key)) => _ = table.play(Add(key.to_digit(10).unwrap_or(0))),
            _ => {}
        }
    }

    fn draw(&self, table: &Table<Self>, screen: &mut Screen) {
        screen.print(&format!("sum {} at {}", table.state().total, table.clock().as_millis()));
    }

    fn needs(&self, _: &Table<Self>) -> Size {
        Size::new(20, 5)
    }

    fn help(&self, _: Lang) -> Help {
        Help::default()
    }
}
