//! The form for the settings. Each change takes effect and is saved at once.

use std::rc::Rc;

use super::area::Area;
use super::custom::CustomGamePage;
use super::form::{Form, FormEvent};
use super::keys::KeysPage;
use super::list::ListRow;
use crate::input::{Input, questions};
use crate::options::OptionValues;
use crate::options::common_settings::BOARD_SYMBOLS;
use crate::screen::Screen;
use crate::spec::ProgramSpec;
use crate::storage::SettingsChange;
use crate::text::Words;
use crate::ui::{Context, Effect, Effects, Page};

/// The rows under the settings. Players look here for the rules too, so one row leads to those.
const BUTTONS: [Words; 2] =
    [["판과 규칙 (맞춤 게임)", "Board and rules (Custom game)"], ["키 바꾸기", "Keys"]];
const RULES_BUTTON: usize = 0;

pub(super) struct SettingsPage {
    spec: Rc<ProgramSpec>,
    form: Form,
    /// The options that the player last chose, for the form of a custom game.
    options: OptionValues,
}

impl SettingsPage {
    pub(super) fn new(spec: Rc<ProgramSpec>, options: OptionValues, cx: &Context) -> Self {
        let mut settings = spec.settings();
        settings.retain(|setting| setting.name != BOARD_SYMBOLS.name || cx.is_accessible());
        Self { form: Form::new(settings), spec, options }
    }
}

impl Page for SettingsPage {
    fn handle(&mut self, input: Input, cx: &Context, effects: &mut Effects) {
        match self.form.handle(input, &cx.settings, BUTTONS.len()) {
            Some(FormEvent::Changed(setting, value)) => {
                let change = SettingsChange::Setting { name: setting.name, value };
                effects.push(Effect::SaveSettings(change));
            }
            Some(FormEvent::Pressed(RULES_BUTTON)) => {
                effects.open(CustomGamePage::new(self.spec.options, self.options.clone()));
            }
            Some(FormEvent::Pressed(_)) => {
                let mut pages = self.spec.controls_by_page();
                if cx.is_accessible() {
                    for controls in &mut pages {
                        controls.extend(questions::CONTROLS);
                    }
                }
                effects.open(KeysPage::new(pages));
            }
            None => {}
        }
    }

    fn draw(&self, cx: &Context, screen: &mut Screen) {
        let area =
            Area::beside_sample(cx.lang.pick("설정", "Settings"), &cx.chosen_options, cx, screen);
        let buttons = BUTTONS.map(|label| ListRow::new(cx.lang.of(label), ""));
        self.form.draw(area, &cx.settings, &buttons, cx.lang, screen);
    }
}
