//! A lesson's page: one exercise after another.

use grid_core::{Button, Console, Control, Event, Help, Journal, Key, Lang, Lesson, Motion, Mouse};
use grid_core::{Opening, Pos, Rules, Screen, Size, Style, Table, plural, tr, wrap};

use super::course::{TOPICS, Topic};
use crate::console::keys::{DEAL, GO, GO_CONTROL, METHOD, METHOD_CONTROL};
use crate::console::teacher::{PACE, Teacher};
use crate::rules::{Board, Move};
use crate::text;
use crate::view::large::{self, Layout};
use crate::view::steering::{self, FAR};
use crate::view::{Caption, Marks};

/// The room for a lesson's text.
const PANEL: Size = Size::new(31, 17);

pub(crate) struct Drill {
    topic: &'static Topic,
    teacher: Teacher,
    shows_stage: bool,
    is_playing: bool,
    /// Whether a key was shown or played in this exercise.
    was_helped: bool,
    /// The moves that the shortest way through each stage adds up to.
    enough: usize,
}

impl Drill {
    pub(crate) fn open(lesson: &Lesson) -> Option<Opening<Board>> {
        let topic = TOPICS.iter().find(|topic| topic.lesson.name() == lesson.name())?;
        // The first exercise needs the table's dice, so it is laid once the page is open.
        let board = Board::solved(topic.size);
        Some(Opening::page(Self::new(topic, &board), Journal::new(board)))
    }

    fn new(topic: &'static Topic, board: &Board) -> Self {
        let (course, mut end, mut enough) = (topic.course(), board.clone(), 0);
        for stage in &course {
            enough += stage.way(&end).iter().filter(|step| end.play(step)).count();
        }
        let (teacher, shows_stage) = (Teacher::new(course, board), topic.is_guided());
        Self { topic, teacher, shows_stage, is_playing: false, was_helped: false, enough }
    }

    fn is_done(&self) -> bool {
        self.teacher.tutor.stage().is_none()
    }

    fn deal(&self, table: &mut Table<Self>) {
        let board = self.topic.exercise(table.fresh_seed());
        table.lay(Journal::new(board));
    }

    fn press(&mut self, key: Key, table: &mut Table<Self>) {
        match key {
            _ if self.is_playing => self.is_playing = false,
            DEAL if self.is_done() => self.deal(table),
            _ if self.is_done() => {}
            METHOD if !self.shows_stage => self.shows_stage = true,
            METHOD if self.teacher.shows_key => {
                (self.teacher.shows_key, self.shows_stage) = (false, self.topic.is_guided());
            }
            METHOD => {
                self.teacher.show_key(table.state());
                self.was_helped = true;
            }
            GO => {
                (self.is_playing, self.shows_stage, self.was_helped) = (true, true, true);
                table.wake_in(PACE);
            }
            _ => self.play(steering::moves(key, table), table),
        }
    }

    fn click(&mut self, click: Pos, table: &mut Table<Self>) {
        if !std::mem::take(&mut self.is_playing) {
            let cell = self.layout(table).cell_at(click);
            self.play(cell.map(|cell| table.state().moves_to(cell)).unwrap_or_default(), table);
        }
    }

    fn play(&mut self, moves: Vec<Move>, table: &mut Table<Self>) {
        for step in moves {
            if !self.is_done() && table.play(step) {
                self.teacher.follow(table.state());
                if !self.topic.is_part() {
                    self.teacher.tutor.take_up(table.state());
                }
                if self.is_done() {
                    self.is_playing = false;
                    table.answered(!self.was_helped, table.clock(), "");
                }
            }
        }
    }

    fn layout(&self, table: &Table<Self>) -> Layout {
        Layout::new(self.topic.size, table.room(), PANEL)
    }

    fn caption(&self, table: &Table<Self>) -> Caption {
        let (lang, enough) = (table.lang(), self.enough);
        if self.is_done() {
            let (count, moves) =
                (table.journal().line().len(), plural(table.journal().line().len(), "move"));
            let headline = match count <= enough {
                true => tr!(
                    lang,
                    "완성! 이동 {count}회, 군더더기가 없습니다.",
                    "Done in {moves}, with none to spare!"
                ),
                false => tr!(
                    lang,
                    "완성! 이동 {count}회. {enough}회로도 됩니다.",
                    "Done in {moves}! {enough} would have done."
                ),
            };
            let detail = match self.was_helped {
                true => tr!(
                    lang,
                    "도움을 받았습니다. 다음 문제는 혼자 풀어 보세요.",
                    "That was with help. Try the next one by yourself."
                ),
                false => String::new(),
            };
            Caption {
                headline,
                detail,
                keys: table.hints(&[(DEAL, lang.pick("다음 문제", "next exercise"))]),
            }
        } else if self.shows_stage {
            self.teacher.caption(self.is_playing, table)
        } else {
            let keys =
                [(METHOD, lang.pick("요령", "how")), (GO, lang.pick("시범 보기", "show me"))];
            Caption { keys: table.hints(&keys), ..Caption::default() }
        }
    }
}

impl Console for Drill {
    type Rules = Board;
    type Answer = ();
    const CONTROLS: &[Control] = &[
        Control::UP,
        Control::LEFT,
        Control::DOWN,
        Control::RIGHT,
        FAR[0],
        FAR[1],
        FAR[2],
        FAR[3],
        METHOD_CONTROL,
        GO_CONTROL,
        Control::new(
            "deal",
            &[DEAL, Key::Enter],
            ["다 푼 뒤 다음 문제", "when it is done, the next exercise"],
        ),
    ];

    fn handle(&mut self, event: Event<()>, table: &mut Table<Self>) {
        match event {
            Event::Dealt if table.state().is_solved() => self.deal(table),
            Event::Dealt => *self = Self::new(self.topic, table.state()),
            Event::Key(key) => self.press(key, table),
            Event::Mouse(Mouse { button: Button::Left, down: true, pos, .. }) => {
                self.click(pos, table)
            }
            Event::Wake if self.is_playing => {
                let step = self.teacher.tutor.ask(table.state());
                self.play(step.into_iter().collect(), table);
                // Slower than in a game, to be followed by eye.
                table.wake_in(3 * PACE);
            }
            _ => {}
        }
    }

    fn point(&mut self, cell: Pos, table: &mut Table<Self>) {
        if !self.is_playing && table.is_on("hover") {
            self.click(cell, table);
        }
    }

    fn draw(&self, table: &Table<Self>, screen: &mut Screen) {
        let (layout, lang) = (self.layout(table), table.lang());
        if table.is_on("hover") && !self.is_done() {
            screen.follow_pointer(Motion::Always);
        }
        let marks = if self.shows_stage { self.teacher.marks(table) } else { Marks::default() };
        layout.draw(table.state(), marks, table.scheme(), screen);
        layout.draw_caption(self.caption(table), screen);
        if let Some((Pos { x, y }, room)) = layout.panel {
            screen.gotoxy(x, y).paint(lang.of(self.topic.title), Style::PLAIN.bold());
            for (y, line) in
                (y + 2..y + room.height).zip(wrap(lang.of(self.topic.text), room.width))
            {
                screen.gotoxy(x, y).print(&line);
            }
        }
    }

    fn needs(&self, _: &Table<Self>) -> Size {
        large::needs(self.topic.size)
    }

    fn help(&self, lang: Lang) -> Help {
        Help { rules: lang.of(self.topic.text), ..text::help(lang) }
    }
}
