//! The kinds of game that a game lists itself, under a few fields that go with any of them.

use super::form::{Form, Outcome};
use super::list::{Area, QUIET, Row};
use crate::keys::Input;
use crate::program::Offer;
use crate::stage::{Context, Deal, Page, Wanted, Wish, Wishes};
use crate::work::Pending;
use crate::{Choices, Field, Key, Lang, Listed, Rules, Screen, Words, printable};

pub(super) struct Listing {
    title: Words,
    fields: &'static [Field],
    kind: Choices,
    finding: Option<Pending<Vec<Listed>>>,
    rows: Vec<Listed>,
    remarks: Vec<Listed>,
    form: Form,
}

impl Listing {
    pub(super) fn new<R: Rules>(
        title: Words,
        offer: &Offer<R>,
        kind: Choices,
        lang: Lang,
        wishes: &mut Wishes<R>,
    ) -> Self {
        let (listed, fields) = (offer.listed, offer.fields);
        let finding = wishes.work(move |store, _| listed(store, lang));
        let shown = fields.iter().filter(|field| offer.list_fields.contains(&field.name));
        let mut form = Form::new(shown.copied().collect());
        form.may_type = false;
        Self { title, fields, kind, finding, rows: Vec::new(), remarks: Vec::new(), form }
    }
}

impl<R: Rules> Page<R> for Listing {
    fn handle(&mut self, input: Input, _: &Context, wishes: &mut Wishes<R>) {
        let outcome = match input {
            Input::Key(Key::Char(digit @ '1'..='9')) => {
                Some(Outcome::Picked(usize::from(digit as u8 - b'1')))
            }
            _ => self.form.handle(input, &self.kind, self.rows.len()),
        };
        match outcome {
            Some(Outcome::Changed(field, value)) => {
                let value = if value == field.usual { "" } else { &value };
                self.kind.choose(&field, value, self.fields);
            }
            Some(Outcome::Picked(place)) => {
                let Some(row) = self.rows.get(place) else { return };
                let mut kind = self.kind.clone();
                for field in self.fields {
                    row.choices.get(field.name).inspect(|it| kind.choose(field, it, self.fields));
                }
                wishes.push(Wish::Start(Wanted::new(kind, Deal::Random)));
            }
            None => {}
        }
    }

    fn update(&mut self, _: &Context, _: &mut Wishes<R>) {
        if let Some(found) = Pending::take(&mut self.finding) {
            (self.remarks, self.rows) = found.into_iter().partition(|row| row.choices.is_empty());
            self.form.list.selected = self.form.fields.len();
        }
    }

    fn is_waiting(&self) -> bool {
        self.finding.is_some()
    }

    fn draw(&self, cx: &Context, screen: &mut Screen) {
        let mut area = Area::titled(cx.lang.of(self.title), cx, screen);
        for remark in &self.remarks {
            area.paragraph(&printable(&remark.note), QUIET, screen);
        }
        area.top += usize::from(!self.remarks.is_empty());
        let row = |(place, row): (usize, &Listed)| Row {
            key: if place < 9 { (place + 1).to_string() } else { String::new() },
            ..Row::new(printable(&row.name), printable(&row.note))
        };
        let rows: Vec<Row> = self.rows.iter().enumerate().map(row).collect();
        self.form.draw(area, &self.kind, &rows, cx, screen);
    }
}
