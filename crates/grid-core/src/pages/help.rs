//! The help. Its list of keys is written from the page's controls, so it follows any rebinding.

use super::area::{Area, BOLD};
use crate::grid::Dir;
use crate::input::{ActionId, Control, Input, Key, questions};
use crate::play::{Help, is_shared};
use crate::screen::{DescribedList, Description, Screen, Style};
use crate::text::{Lang, Words, fill_lines, pad, width, wrap};
use crate::tr;
use crate::ui::{Context, Effect, Effects, Page};

/// The most columns that a row's keys may take. The page for rebinding shows any that are left out.
const MAX_KEYS_WIDTH: usize = 24;

const SYSTEM_KEYS: Words = if cfg!(unix) {
    [
        "Ctrl-C 종료   Ctrl-Z 셸로 잠시 나가기   Ctrl-L 화면 다시 그리기",
        "Ctrl-C quit   Ctrl-Z suspend   Ctrl-L redraw",
    ]
} else {
    ["Ctrl-C 종료   Ctrl-L 화면 다시 그리기", "Ctrl-C quit   Ctrl-L redraw"]
};

/// A line of text, in pieces that each have a style.
type StyledLine = Vec<(String, Style)>;

pub(crate) struct HelpPage {
    help: Help,
    controls: Vec<Control>,
    /// True if the page that this describes is not the game, so that Esc closes only that page.
    pub(crate) esc_goes_back: bool,
    /// How many screenfuls the player has scrolled down. It wraps around when it is drawn.
    scrolled: usize,
}

impl HelpPage {
    pub(crate) fn new(help: Help, controls: Vec<Control>) -> Self {
        Self { help, controls, esc_goes_back: false, scrolled: 0 }
    }

    /// Lays out the rules, then a row for each of the console's own keys, then the shared keys. Those
    /// share their rows, unless the area is tall enough for one each.
    fn lines(&self, area: Area, cx: &Context) -> Vec<StyledLine> {
        let mut lines = Vec::new();
        for line in wrap(self.help.rules, area.width) {
            lines.push(vec![(line, Style::PLAIN)]);
        }
        lines.push(Vec::new());
        let own = self.own_keys(cx);
        let shared = self.shared_keys(cx);
        let table = key_table(&[own.clone(), shared.clone()].concat(), area.width);
        if lines.len() + table.len() <= area.height() {
            lines.extend(table);
        } else {
            lines.extend(key_table(&own, area.width));
            lines.push(Vec::new());
            lines.extend(keys_side_by_side(shared, area.width));
        }
        lines
    }

    /// Lists the names of the keys for each of the console's own actions, with what it does.
    fn own_keys(&self, cx: &Context) -> Vec<(String, String)> {
        let mut own = self.controls.clone();
        own.retain(|control| !is_shared(control));
        let mut rows = Vec::new();
        for group in own.chunk_by(|a, b| a.group_label.is_some() && a.group_label == b.group_label)
        {
            let label = group[0].group_label.unwrap_or(group[0].label);
            rows.push((self.key_names(group, cx), cx.lang.of(label).to_owned()));
        }
        for &(keys, label) in &self.help.keys {
            rows.push((keys.to_owned(), label.to_owned()));
        }
        rows
    }

    fn shared_keys(&self, cx: &Context) -> Vec<(String, String)> {
        let mut pairs = Vec::new();
        for &control in &self.controls {
            if is_shared(&control) {
                let mut keys = self.key_names(&[control], cx).replace("  ", " ");
                if self.esc_goes_back && control.action == ActionId::QUIT {
                    keys = keys.replace("Esc", "").trim().to_owned();
                    pairs.push(("Esc".to_owned(), cx.lang.pick("뒤로", "back").to_owned()));
                }
                pairs.push((keys, cx.lang.of(control.label).to_owned()));
            }
        }
        pairs
    }

    /// Names the first key of each control in `group`, then the second of each, and so on. For the
    /// four directions that gives `w a s d  Arrows  8 4 2 6`.
    fn key_names(&self, group: &[Control], cx: &Context) -> String {
        let keys_by_control: Vec<Vec<Key>> =
            group.iter().map(|control| cx.keymap.keys_for(control, &self.controls)).collect();
        let most_keys = keys_by_control.iter().map(Vec::len).max().unwrap_or(0);
        let mut text = String::new();
        for rank in 0..most_keys {
            let keys: Vec<Key> =
                keys_by_control.iter().filter_map(|keys| keys.get(rank).copied()).collect();
            let names = name_together(&keys, cx.lang);
            if rank == 0 || width(&text) + width(&names) <= MAX_KEYS_WIDTH {
                text += &names;
                text += "  ";
            }
        }
        text.trim_end().to_owned()
    }
}

/// The help for a player who cannot see, as a list with a row for each paragraph and each key.
impl HelpPage {
    fn describe(&self, cx: &Context, description: &mut Description) {
        let lang = cx.lang;
        let mut controls = self.controls.clone();
        controls.sort_by_key(is_shared);
        controls.extend(questions::CONTROLS);
        let mut rows: Vec<String> = self.help.rules.lines().map(str::to_owned).collect();
        rows.retain(|row| !row.is_empty());
        for control in &controls {
            let keys = cx.keymap.keys_for(control, &controls);
            let names: Vec<String> = keys.into_iter().map(|key| cx.key_name(key)).collect();
            rows.push(format!(
                "{}: {}",
                names.join(lang.pick(" 또는 ", " or ")),
                lang.of(control.label)
            ));
        }
        rows.push(lang.of(SYSTEM_KEYS).to_owned());

        description.title = tr!(lang, "도움말", "Help");
        description.keys.insert(0, tr!(lang, "아래 방향키로 이어서 읽습니다", "Down reads on"));
        let count = rows.len();
        let selected = self.scrolled % count;
        description.list =
            Some(DescribedList { rows, count, selected, ..DescribedList::default() });
    }
}

fn key_table(rows: &[(String, String)], columns: usize) -> Vec<StyledLine> {
    let indent = rows.iter().map(|(keys, _)| width(keys) + 3).max().unwrap_or(0);
    let mut lines = Vec::new();
    for (keys, label) in rows {
        for (index, text) in wrap(label, columns.saturating_sub(indent)).into_iter().enumerate() {
            let margin = pad(if index == 0 { keys } else { "" }, indent);
            lines.push(vec![(margin, BOLD), (text, Style::PLAIN)]);
        }
    }
    lines
}

fn keys_side_by_side(pairs: Vec<(String, String)>, columns: usize) -> Vec<StyledLine> {
    let mut lines = Vec::new();
    for pairs_in_line in fill_lines(pairs, columns) {
        let mut line = Vec::new();
        for (keys, label) in pairs_in_line {
            line.push((keys, BOLD));
            line.push((format!(" {label}   "), Style::PLAIN));
        }
        lines.push(line);
    }
    lines
}

/// Names `keys` one after another, or with one word if they are the four arrows.
fn name_together(keys: &[Key], lang: Lang) -> String {
    if keys.len() == Dir::ALL.len() && keys.iter().all(|key| matches!(key, Key::Arrow(_))) {
        return lang.pick("방향키", "Arrows").to_owned();
    }
    let names: Vec<String> = keys.iter().map(|key| key.name(lang)).collect();
    names.join(" ")
}

impl Page for HelpPage {
    fn handle(&mut self, input: Input, _: &Context, effects: &mut Effects) {
        match (input, input.dir()) {
            (Input::Key(Key::Enter | Key::Char(' ')), _) => effects.push(Effect::ClosePage),
            (Input::Key(Key::PageDown) | Input::Wheel(Dir::Down), _) | (_, Some(Dir::Down)) => {
                self.scrolled += 1;
            }
            (Input::Key(Key::PageUp) | Input::Wheel(Dir::Up), _) | (_, Some(Dir::Up)) => {
                self.scrolled = self.scrolled.saturating_sub(1);
            }
            _ => {}
        }
    }

    fn draw(&self, cx: &Context, screen: &mut Screen) {
        let name = cx.rules.name;
        let title = tr!(cx.lang, "{name} 도움말", "Help for {name}");
        let mut area = Area::beside_sample(&title, &cx.chosen_options, cx, screen);
        if let Some(description) = screen.description() {
            self.describe(cx, description);
            return;
        }
        area.key_hints(cx.lang.of(SYSTEM_KEYS), screen);
        let lines = self.lines(area, cx);

        // The free row above the footer holds the button for more, or else the last line of text.
        let fits = lines.len() <= area.height() + 1;
        let lines_per_screen = if fits { lines.len() } else { area.height().max(1) };
        let screenfuls: Vec<&[StyledLine]> = lines.chunks(lines_per_screen).collect();
        let count = screenfuls.len();
        let index = self.scrolled % count;
        for line in screenfuls[index] {
            area.next_line(screen);
            for (text, style) in line {
                screen.paint(text, *style);
            }
        }
        if count > 1 {
            let number = index + 1;
            let more = tr!(
                cx.lang,
                " {number}/{count}  아래 방향키: 더 보기 ",
                " {number}/{count}  Down: more "
            );
            screen.gotoxy(area.left, area.bottom);
            screen.clickable(&more, Style::PLAIN.reverse(), Input::Key(Key::Arrow(Dir::Down)));
        }
    }
}
