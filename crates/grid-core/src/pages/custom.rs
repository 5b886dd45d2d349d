//! The form for a custom game, which has every option that a flag has.

use anyhow::Error;

use super::form::{Form, Outcome};
use super::list::{Area, Row};
use crate::keys::Input;
use crate::program::Usage;
use crate::stage::{Context, Deal, Page, Wanted, Wish, Wishes};
use crate::{Choices, Field, Key, Lang, Rules, Screen, excerpt, printable, tr};

const DAILY: Field = Field::switch("daily", ["오늘의 판", "Daily"])
    .about(["오늘(UTC) 누구에게나 똑같이 나오는 판", "Today's deal (UTC), the same for everyone"])
    .excluding(&["seed", "board"]);
const SEED: Field = Field::text("seed", ["시드", "Seed"], "N", &[])
    .about([
        "0 이상의 정수. 같은 수는 같은 판이 됩니다 (연습)",
        "A whole number from 0; the same one gives the same board (practice)",
    ])
    .excluding(&["board"]);
const BOARD: Field = Field::text("board", ["지정한 판", "Board"], "TEXT", &[]).about([
    "판을 직접 쓰거나 파일 이름을 쓰세요 (연습)",
    "A board written out, or the name of its file (practice)",
]);
const SAVE: Field = Field::switch("save", ["저장", "Save it"])
    .about([
        "끄면 이어 하기와 기록에 남지 않습니다",
        "When off, it cannot be continued and sets no record",
    ])
    .usually("true");
const OF_THE_DEAL: [Field; 4] = [DAILY, SEED, BOARD, SAVE];

pub(super) struct Custom {
    form: Form,
    values: Choices,
}

impl Custom {
    pub(super) fn new(fields: &[Field], kind: Choices) -> Self {
        Self { form: Form::new([fields, &OF_THE_DEAL].concat()), values: kind }
    }

    fn change(&mut self, field: Field, value: &str) {
        let value = if value == field.usual { "" } else { value };
        if self.values.get(field.name).unwrap_or_default() != value {
            self.form.refusal = None;
            self.values.choose(&field, value, &self.form.fields);
        }
    }

    fn start<R: Rules>(&mut self, lang: Lang, wishes: &mut Wishes<R>) {
        let deal = match (self.values.get(SEED.name).map(str::parse), self.values.get(BOARD.name)) {
            (Some(Err(_)), _) => return self.refuse(SEED.name, lang),
            (Some(Ok(seed)), _) => Deal::Seed(seed),
            (_, Some(board)) => Deal::Board(board.to_owned()),
            _ if self.values.is_on(DAILY.name) => Deal::Daily,
            _ => Deal::Random,
        };
        let kind =
            OF_THE_DEAL.iter().fold(self.values.clone(), |kind, field| kind.with(field.name, ""));
        wishes.push(Wish::Start(Wanted {
            kind,
            deal,
            unsaved: self.values.get(SAVE.name).is_some(),
        }));
    }

    fn refuse(&mut self, name: &str, lang: Lang) {
        let Some(place) = self.form.fields.iter().position(|field| field.name == name) else {
            return;
        };
        let field = self.form.fields[place];
        let (label, value, range) =
            (lang.of(field.label), excerpt(field.value(&self.values)), lang.of(field.about));
        self.form.list.selected = place;
        self.form.refusal = Some(tr!(
            lang,
            "{label}에 쓸 수 없는 값: {value}\n{range}",
            "{label} cannot be {value}.\n{range}"
        ));
    }
}

impl<R: Rules> Page<R> for Custom {
    fn handle(&mut self, input: Input, cx: &Context, wishes: &mut Wishes<R>) {
        if self.form.is_typing() {
            let Some(Outcome::Changed(field, value)) = self.form.type_in(input) else { return };
            self.change(field, &value);
            if input == Input::Key(Key::Enter) {
                return;
            }
        }
        match self.form.handle(input, &self.values, 1) {
            Some(Outcome::Changed(field, value)) => self.change(field, &value),
            Some(Outcome::Picked(_)) => self.start(cx.lang, wishes),
            None => {}
        }
    }

    fn draw(&self, cx: &Context, screen: &mut Screen) {
        let area = Area::titled(cx.lang.pick("맞춤 게임", "Custom game"), cx, screen);
        let start = Row::new(cx.lang.pick("시작", "Start"), "");
        self.form.draw(area, &self.values, &[start], cx, screen);
    }

    fn takes_text(&self) -> bool {
        self.form.is_typing()
    }

    fn refused(&mut self, error: &Error, cx: &Context) -> bool {
        let cause = printable(&format!("{error:#}"));
        match error.downcast_ref::<Usage>().map(|usage| usage.field) {
            Some(Some(field)) => self.refuse(field, cx.lang),
            Some(None) => self.form.refusal = Some(cause),
            None => {
                self.form.refusal = Some(tr!(cx.lang, "이 판을 열 수 없습니다. {cause}", "{cause}"))
            }
        }
        true
    }
}
