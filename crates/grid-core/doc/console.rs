use grid_core::{Console, Control, Event, Help, Lang, Screen, Size, Style, Table};

const ROOM: Size = Size::new(10, 10);

#[derive(Default)]
struct Walker;

impl Console for Walker {
    type Rules = Walk;
    type Answer = ();
    const CONTROLS: &[Control] = &[Control::UP, Control::LEFT, Control::DOWN, Control::RIGHT];

    fn handle(&mut self, event: Event<()>, table: &mut Table<Self>) {
        if let Event::Key(key) = event
            && let Some(to) = key.dir().and_then(|dir| ROOM.step(table.state().0, dir))
        {
            table.play(to);
        }
    }

    fn draw(&self, table: &Table<Self>, screen: &mut Screen) {
        let Pos { x, y } = table.state().0;
        screen.print("H").gotoxy(x, y).paint("@", Style::PLAIN.bold());
    }

    fn needs(&self, _: &Table<Self>) -> Size {
        ROOM
    }

    fn help(&self, lang: Lang) -> Help {
        Help { rules: lang.pick("집으로 가세요.", "Walk home."), ..Help::default() }
    }
}
