//! The form for the settings. Each change takes effect and is saved at once.

use std::rc::Rc;

use super::area::Area;
use super::form::{Form, FormEvent};
use super::keys::KeysPage;
use super::list::ListRow;
use crate::input::Input;
use crate::screen::Screen;
use crate::spec::ProgramSpec;
use crate::storage::SettingsChange;
use crate::ui::{Context, Effect, Effects, Page};

pub(super) struct SettingsPage {
    spec: Rc<ProgramSpec>,
    form: Form,
}

impl SettingsPage {
    pub(super) fn new(spec: Rc<ProgramSpec>) -> Self {
        Self { form: Form::new(spec.settings()), spec }
    }
}

impl Page for SettingsPage {
    fn handle(&mut self, input: Input, cx: &Context, effects: &mut Effects) {
        match self.form.handle(input, &cx.settings, 1) {
            Some(FormEvent::Changed(setting, value)) => {
                let change = SettingsChange::Setting { name: setting.name, value };
                effects.push(Effect::SaveSettings(change));
            }
            Some(FormEvent::Pressed(_)) => {
                effects.open(KeysPage::new(self.spec.controls_by_page()))
            }
            None => {}
        }
    }

    fn draw(&self, cx: &Context, screen: &mut Screen) {
        let area = Area::below_title(cx.lang.pick("설정", "Settings"), cx, screen);
        let keys = ListRow::new(cx.lang.pick("키 바꾸기", "Keys"), "");
        self.form.draw(area, &cx.settings, &[keys], cx.lang, screen);
    }
}
