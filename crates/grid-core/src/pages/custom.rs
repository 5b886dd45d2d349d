//! The form for a custom game. It offers everything that the flags do.

use anyhow::Error;

use super::area::Area;
use super::form::{Form, FormEvent};
use super::list::ListRow;
use crate::error::UsageError;
use crate::input::{Input, Key};
use crate::model::Origin;
use crate::options::{OptionSpec, OptionValues};
use crate::screen::Screen;
use crate::text::{Lang, excerpt, printable};
use crate::tr;
use crate::ui::{Context, Effect, Effects, NewGame, Page};

pub(super) const DAILY: OptionSpec = OptionSpec::switch("daily", ["오늘의 판", "Daily"])
    .help(["오늘 누구에게나 똑같이 나오는 판", "Today's deal, the same for everyone"])
    .conflicts_with(&["seed", "board"]);
const SEED: OptionSpec = OptionSpec::text("seed", ["판 번호", "Seed"], "N", &[])
    .help([
        "0 이상의 정수. 같은 수는 같은 판이 됩니다 (연습)",
        "A whole number from 0; the same one gives the same board (practice)",
    ])
    .conflicts_with(&["board"]);
const BOARD: OptionSpec = OptionSpec::text("board", ["지정한 판", "Given board"], "TEXT", &[])
    .help([
        "판을 직접 쓰거나 파일 이름을 쓰세요 (연습)",
        "A board written out, or the name of its file (practice)",
    ]);
const SAVE: OptionSpec = OptionSpec::switch("save", ["저장", "Save the game"])
    .help([
        "끄면 이어 하기와 기록에 남지 않습니다",
        "When off, it cannot be continued and sets no record",
    ])
    .default_value("true");

/// The rows that follow the game's own options.
const COMMON_OPTIONS: [OptionSpec; 4] = [DAILY, SEED, BOARD, SAVE];

pub(super) struct CustomGamePage {
    /// The options of the form, and those of the game that have no row in it.
    all_options: Vec<OptionSpec>,
    form: Form,
    values: OptionValues,
}

impl CustomGamePage {
    pub(super) fn new(game_options: &[OptionSpec], values: OptionValues) -> Self {
        let all_options = [game_options, &COMMON_OPTIONS].concat();
        let mut rows = all_options.clone();
        rows.retain(|option| option.has_row);
        Self { all_options, form: Form::new(rows), values }
    }

    fn change(&mut self, option: &OptionSpec, value: &str) {
        if option.value(&self.values) != value {
            self.values.choose(option, value, &self.all_options);
            self.form.error = None;
        }
    }

    fn start_game(&mut self, cx: &Context, effects: &mut Effects) {
        // The deal is random, unless the form names a seed, a board or the daily deal.
        let mut new_game = NewGame::random(self.values.clone(), cx);
        for option in COMMON_OPTIONS {
            new_game.options.remove(option.name);
        }
        new_game.may_show_page_first = true;
        new_game.unsaved = !SAVE.is_on(&self.values);
        if let Some(seed) = self.values.get(SEED.name) {
            let Ok(seed) = seed.parse() else {
                self.show_invalid_value(SEED.name, cx.lang);
                return;
            };
            new_game.origin = Origin::Seed(seed);
        } else if let Some(board) = self.values.get(BOARD.name) {
            new_game.origin = Origin::Board;
            new_game.board = board.to_owned();
        } else if DAILY.is_on(&self.values) {
            new_game.origin = Origin::daily(cx.date);
        }
        effects.push(Effect::StartGame(new_game));
    }

    /// Selects the option called `name`, and says that its value is wrong and what it can be.
    fn show_invalid_value(&mut self, name: &str, lang: Lang) {
        let Some(index) = self.form.options.iter().position(|option| option.name == name) else {
            return;
        };
        let option = self.form.options[index];
        let label = lang.of(option.label);
        let value = excerpt(option.value(&self.values));
        let help = lang.of(option.help);
        self.form.list.selected = index;
        self.form.error = Some(tr!(
            lang,
            "{label}에 쓸 수 없는 값: {value}\n{help}",
            "{label} cannot be {value}.\n{help}"
        ));
    }
}

impl Page for CustomGamePage {
    fn handle(&mut self, input: Input, cx: &Context, effects: &mut Effects) {
        if self.form.is_typing() {
            let Some(FormEvent::Changed(option, value)) = self.form.handle_typing(input) else {
                return;
            };
            self.change(&option, &value);
            // Enter only ends the typing, but Tab, an arrow or a click also moves the selection.
            if input == Input::Key(Key::Enter) {
                return;
            }
        }
        match self.form.handle(input, &self.values, 1) {
            Some(FormEvent::Changed(option, value)) => self.change(&option, &value),
            Some(FormEvent::Pressed(_)) => self.start_game(cx, effects),
            None => {}
        }
    }

    fn draw(&self, cx: &Context, screen: &mut Screen) {
        let area =
            Area::beside_sample(cx.lang.pick("맞춤 게임", "Custom game"), &self.values, cx, screen);
        let start = ListRow::new(cx.lang.pick("[ 시작 ]", "[ Start ]"), "");
        self.form.draw(area, &self.values, &[start], cx.lang, screen);
    }

    fn takes_text(&self) -> bool {
        self.form.is_typing()
    }

    fn deal_failed(&mut self, error: &Error, cx: &Context) -> bool {
        let cause = printable(&format!("{error:#}"));
        match error.downcast_ref::<UsageError>() {
            Some(UsageError { option: Some(name), .. })
                if self.form.options.iter().any(|option| option.name == *name) =>
            {
                self.show_invalid_value(name, cx.lang)
            }
            Some(_) => self.form.error = Some(cause),
            None => {
                self.form.error = Some(tr!(cx.lang, "이 판을 열 수 없습니다. {cause}", "{cause}"))
            }
        }
        true
    }
}
