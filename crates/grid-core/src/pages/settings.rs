//! The form for the settings. Each change applies and is remembered at once.

use std::rc::Rc;

use super::form::{Form, Outcome};
use super::keys::Keys;
use super::list::{Area, Row};
use crate::keys::Input;
use crate::program::Offer;
use crate::stage::{Context, Page, Wish, Wishes};
use crate::{Rules, Screen};

pub(super) struct Settings<R: Rules> {
    offer: Rc<Offer<R>>,
    form: Form,
}

impl<R: Rules> Settings<R> {
    pub(super) fn new(offer: Rc<Offer<R>>) -> Self {
        Self { form: Form::new(offer.settings.clone()), offer }
    }
}

impl<R: Rules> Page<R> for Settings<R> {
    fn handle(&mut self, input: Input, cx: &Context, wishes: &mut Wishes<R>) {
        match self.form.handle(input, &cx.settings, 1) {
            Some(Outcome::Changed(field, value)) => {
                wishes.push(Wish::Choose { name: field.name, value, remember: true })
            }
            Some(Outcome::Picked(_)) => wishes.open(Keys::new(self.offer.pages.clone())),
            None => {}
        }
    }

    fn draw(&self, cx: &Context, screen: &mut Screen) {
        let area = Area::titled(cx.lang.pick("설정", "Settings"), cx, screen);
        let keys = Row::new(cx.lang.pick("키 바꾸기", "Keys"), "");
        self.form.draw(area, &cx.settings, &[keys], cx, screen);
    }
}
