//! The help, written from the table of controls, and the pause.

use super::list::{Area, QUIET, STRONG, flow};
use crate::keys::Input;
use crate::stage::{Context, Page, Wish, Wishes};
use crate::{Control, Dir, Help, Key, Rules, Screen, Style, action, pad, tr, width, wrap};

/// Keys beyond this many columns are left to the page of keys.
const WIDEST_KEYS: usize = 24;

type Line = Vec<(String, Style)>;

pub(crate) struct HelpPage {
    help: Help,
    controls: Vec<Control>,
    /// Which screenful is on show, where it takes several.
    turns: usize,
}

impl HelpPage {
    pub(crate) fn new((help, controls): (Help, Vec<Control>)) -> Self {
        Self { help, controls, turns: 0 }
    }

    /// The first key of each of `group`, then the second of each, and so on.
    fn keys(&self, group: &[Control], cx: &Context) -> String {
        let keys: Vec<Vec<Key>> =
            group.iter().map(|control| cx.keymap.keys(control, &self.controls)).collect();
        let mut text = String::new();
        for place in 0..keys.iter().map(Vec::len).max().unwrap_or(0) {
            let set: Vec<Key> = keys.iter().filter_map(|keys| keys.get(place).copied()).collect();
            let names = match set.len() == Dir::ALL.len()
                && set.iter().all(|key| matches!(key, Key::Arrow(_)))
            {
                true => cx.lang.pick("방향키", "Arrows").to_owned(),
                false => set.iter().map(|key| key.name(cx.lang)).collect::<Vec<_>>().join(" "),
            };
            if place == 0 || width(&text) + width(&names) <= WIDEST_KEYS {
                text += &(names + "  ");
            }
        }
        text.trim_end().to_owned()
    }

    fn lines(&self, columns: usize, cx: &Context) -> Vec<Line> {
        let (shared, own): (Vec<Control>, Vec<Control>) =
            self.controls.iter().partition(|it| it.is_shared());
        let row = |group: &[Control]| {
            (self.keys(group, cx), cx.lang.of(group[0].group.unwrap_or(group[0].label)))
        };
        let mut rows: Vec<_> =
            own.chunk_by(|a, b| a.group.is_some() && a.group == b.group).map(row).collect();
        rows.extend(self.help.keys.iter().map(|&(keys, words)| (keys.to_owned(), words)));
        let indent = rows.iter().map(|(keys, _)| width(keys) + 3).max().unwrap_or(0);
        let mut lines: Vec<Line> = wrap(self.help.rules, columns)
            .into_iter()
            .map(|line| vec![(line, Style::PLAIN)])
            .collect();
        lines.push(Vec::new());
        for (mut keys, words) in rows {
            for line in wrap(words, columns.saturating_sub(indent)) {
                lines.push(vec![
                    (pad(&std::mem::take(&mut keys), indent), STRONG),
                    (line, Style::PLAIN),
                ]);
            }
        }
        lines.push(Vec::new());
        let brief = shared
            .chunks(1)
            .map(row)
            .map(|(keys, words)| (keys.replace("  ", " "), words.to_owned()));
        let item = |(keys, words)| [(keys, STRONG), (format!(" {words}   "), Style::PLAIN)];
        lines.extend(
            flow(brief.collect(), columns)
                .into_iter()
                .map(|line| line.into_iter().flat_map(item).collect()),
        );
        lines
    }
}

impl<R: Rules> Page<R> for HelpPage {
    fn handle(&mut self, input: Input, _: &Context, wishes: &mut Wishes<R>) {
        match input {
            Input::Key(Key::Enter | Key::Char(' ')) => wishes.push(Wish::Close),
            Input::Key(Key::Arrow(Dir::Down) | Key::PageDown) | Input::Wheel(Dir::Down) => {
                self.turns += 1
            }
            Input::Key(Key::Arrow(Dir::Up) | Key::PageUp) | Input::Wheel(Dir::Up) => {
                self.turns = self.turns.saturating_sub(1)
            }
            _ => {}
        }
    }

    fn draw(&self, cx: &Context, screen: &mut Screen) {
        let (lang, mut area) = (cx.lang, Area::titled(R::NAME, cx, screen));
        let keys = match cfg!(unix) {
            true => [
                "Ctrl-C 종료   Ctrl-Z, Ctrl-L 셸로 잠시 나가기, 화면 다시 그리기",
                "Ctrl-C quit   Ctrl-Z, Ctrl-L suspend, redraw",
            ],
            false => ["Ctrl-C 종료   Ctrl-L 화면 다시 그리기", "Ctrl-C quit   Ctrl-L redraw"],
        };
        area.foot(lang.of(keys), QUIET, screen);
        let lines = self.lines(area.width, cx);
        let (fits, more) = (lines.len() <= area.rows() + 1, area.bottom);
        let screenfuls: Vec<_> = lines.chunks((area.rows() + usize::from(fits)).max(1)).collect();
        let shown = self.turns % screenfuls.len();
        for line in screenfuls[shown] {
            area.line(screen);
            line.iter().for_each(|(text, style)| _ = screen.paint(text, *style));
        }
        if let (count @ 2.., shown) = (screenfuls.len(), shown + 1) {
            let text = tr!(
                lang,
                " {shown}/{count}  아래 방향키: 더 보기 ",
                " {shown}/{count}  Down: more "
            );
            screen.gotoxy(area.left, more).button(
                &text,
                Style::PLAIN.reverse(),
                Key::Arrow(Dir::Down),
            );
        }
    }
}

/// Hides the board. It holds the board's controls, to know its own key.
pub(crate) struct Pause(pub(crate) Vec<Control>);

impl<R: Rules> Page<R> for Pause {
    fn handle(&mut self, input: Input, _: &Context, wishes: &mut Wishes<R>) {
        if matches!(
            input,
            Input::Key(action::PAUSE) | Input::Mouse(crate::Mouse { down: true, .. })
        ) {
            wishes.push(Wish::Close);
        }
    }

    fn draw(&self, cx: &Context, screen: &mut Screen) {
        let key = cx.key_name(action::PAUSE, &self.0);
        screen.centre(&tr!(
            cx.lang,
            "일시 정지\n\n{key} 키를 누르면 계속합니다.",
            "Paused\n\nPress {key} to go on."
        ));
    }

    fn translate(&self, key: Key, cx: &Context) -> Key {
        cx.keymap.find(key, &self.0).map_or(Key::OTHER, Control::key)
    }
}
