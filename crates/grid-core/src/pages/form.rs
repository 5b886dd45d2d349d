//! The one form: a list whose first rows are fields.

use super::list::{Area, List, QUIET, Row, STRONG};
use crate::choices::Values;
use crate::keys::Input;
use crate::stage::Context;
use crate::text::is_command;
use crate::{Choices, Dir, Field, Key, Screen, pad, printable, width};

/// Room for the path of a file, or for a small board.
const LONGEST_TEXT: usize = 4096;

pub(super) struct Form {
    pub(super) fields: Vec<Field>,
    pub(super) list: List,
    /// Whether a text can be typed, and not only stepped through.
    pub(super) may_type: bool,
    /// What is being typed into the selected field.
    typed: Option<String>,
    /// Why the values were refused.
    pub(super) refusal: Option<String>,
}

pub(super) enum Outcome {
    Changed(Field, String),
    /// One of the rows after the fields was picked.
    Picked(usize),
}

impl Form {
    pub(super) fn new(fields: Vec<Field>) -> Self {
        Self { fields, list: List::default(), may_type: true, typed: None, refusal: None }
    }

    pub(super) fn is_typing(&self) -> bool {
        self.typed.is_some()
    }

    /// Ends the typing, unless `input` goes on with it.
    pub(super) fn type_in(&mut self, input: Input) -> Option<Outcome> {
        let typed = self.typed.as_mut()?;
        match input {
            Input::Key(Key::BACKSPACE) => _ = typed.pop(),
            Input::Key(Key::Esc) => self.typed = None,
            Input::Key(Key::Enter | Key::TAB | Key::Arrow(Dir::Up | Dir::Down))
            | Input::Row(..) => {
                // A file that is dropped on a terminal comes in quotes.
                let text = self.typed.take()?.trim().trim_matches(['"', '\'']).to_owned();
                return Some(Outcome::Changed(*self.fields.get(self.list.selected)?, text));
            }
            Input::Key(Key::Char(letter)) | Input::Pasted(letter) if typed.len() < LONGEST_TEXT => {
                let is_function_key =
                    (1..=12).any(|number| Key::function(number) == Key::Char(letter));
                typed.extend((!is_command(letter) && !is_function_key).then_some(letter));
            }
            _ => {}
        }
        None
    }

    /// `more` rows follow the fields.
    pub(super) fn handle(
        &mut self,
        input: Input,
        values: &Choices,
        more: usize,
    ) -> Option<Outcome> {
        let key = match input {
            Input::Pasted(letter) => Key::Char(letter),
            _ => self.list.handle(input, self.fields.len() + more)?,
        };
        let Some(&field) = self.fields.get(self.list.selected) else {
            return (key == Key::Enter)
                .then_some(Outcome::Picked(self.list.selected - self.fields.len()));
        };
        let (value, steps) = (field.value(values), field.steps());
        let is_text = self.may_type && matches!(field.values, Values::Text { .. });
        let place = steps.iter().position(|&step| step == value);
        let next = match key {
            Key::Arrow(Dir::Left) => place.map_or(0, |place| place + steps.len() - 1),
            Key::Arrow(Dir::Right) => place.map_or(0, |place| place + 1),
            Key::Enter if !is_text => place.map_or(0, |place| place + 1),
            Key::Enter | Key::BACKSPACE if is_text => return self.start_typing(value, input),
            Key::Char('0'..='9') if is_text => return self.start_typing("", input),
            _ if is_text && matches!(input, Input::Pasted(_)) => {
                return self.start_typing("", input);
            }
            _ => return None,
        };
        Some(Outcome::Changed(field, steps[next.checked_rem(steps.len())?].to_owned()))
    }

    fn start_typing(&mut self, text: &str, first: Input) -> Option<Outcome> {
        self.typed = Some(text.to_owned());
        let only_opens = matches!(first, Input::Key(Key::Enter | Key::Char(' ')) | Input::Row(..));
        if only_opens { None } else { self.type_in(first) }
    }

    pub(super) fn draw(
        &self,
        mut area: Area,
        values: &Choices,
        more: &[Row],
        cx: &Context,
        screen: &mut Screen,
    ) {
        let (lang, field) = (cx.lang, self.fields.get(self.list.selected));
        let keys = match field.map(|field| field.values) {
            _ if self.is_typing() => lang.pick("Enter 확인   Esc 취소", "Enter done   Esc cancel"),
            Some(Values::Text { .. }) if self.may_type => lang.pick(
                "방향키 고르기, 바꾸기   Enter 직접 입력",
                "Arrows choose and change   Enter type",
            ),
            Some(_) => lang.pick("방향키 고르기, 바꾸기", "Arrows choose and change"),
            None => lang.pick("방향키 고르기   Enter 선택", "Arrows choose   Enter go"),
        };
        area.foot(keys, QUIET, screen);
        match &self.refusal {
            Some(refusal) => area.foot(refusal, STRONG, screen),
            None => area.foot(
                field.map_or("", |field| lang.of(field.about)),
                crate::Style::PLAIN,
                screen,
            ),
        }
        let row = |place: usize| {
            let Some(field) = self.fields.get(place) else {
                let place = place - self.fields.len();
                return more[place].clone().apart(place == 0);
            };
            let typed = self.typed.as_deref().filter(|_| place == self.list.selected);
            let note = printable(typed.unwrap_or(field.show(field.value(values), lang)));
            let has_steps = !field.steps().is_empty();
            // Each value takes the same room, so that the arrow stays under the pointer.
            let widest = field.steps().iter().map(|step| width(field.show(step, lang))).max();
            let note = match widest {
                _ if typed.is_some() => note,
                Some(widest) => pad(&note, widest),
                None => format!("   {note}"),
            };
            Row { has_steps, is_typed: typed.is_some(), ..Row::new(lang.of(field.label), note) }
        };
        self.list.draw(area, self.fields.len() + more.len(), row, screen);
    }
}
