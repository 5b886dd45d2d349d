use grid_core::{ActionId, Console, Control, Event, Help, Lang, Screen, Size, Style, Table};

const ROOM: Size = Size::new(10, 10);

#[derive(Default)]
struct Walker;

impl Console for Walker {
    type Rules = Walk;
    type Answer = ();
    const CONTROLS: &[Control] = &[Control::UP, Control::LEFT, Control::DOWN, Control::RIGHT];

    fn on_action(&mut self, action: ActionId, table: &mut Table<Self>) {
        if let Some(dir) = action.dir()
            && let Some(to) = ROOM.step(table.state().0, dir)
        {
            table.play(to);
        }
    }

    fn handle(&mut self, _: Event<()>, _: &mut Table<Self>) {}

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
