//! Names from earlier releases that no game here uses any more. They must keep working, so each is
//! deprecated and forwards to what replaced it. Nothing new belongs in this file.

#![expect(deprecated, reason = "this module implements the deprecated items")]

use std::marker::PhantomData;
use std::path::PathBuf;
use std::process::ExitCode;
use std::time::Duration;

use anyhow::Result;
use clap::CommandFactory;

use crate::cli::{Launcher, SubcommandContext};
use crate::input::Input;
use crate::model::RulesInfo;
use crate::play::{Hint, PageInit, PlayPage, Priority, Role};
use crate::storage::StoredSettings;
use crate::{
    ActionId, Cancel, CommonFlags, Console, ConsolePage, Control, DealRequest, Dir, Flags, Font,
    GameList, GamePreset, GameSpec, Hints, Journal, Key, Lang, Lesson, ListItem, OptionSpec,
    OptionValues, Params, Rules, Screen, Size, Source, Start, Store, Style, Subcommand, Table,
    View, Words,
};

/// The former name of [`OptionSpec`].
#[deprecated(note = "use `OptionSpec`")]
pub type Field = OptionSpec;

/// The former name of [`OptionValues`].
#[deprecated(note = "use `OptionValues`")]
pub type Choices = OptionValues;

/// The former name of [`ConsolePage`].
#[deprecated(note = "use `ConsolePage`")]
pub type Opening<R> = ConsolePage<R>;

/// The former name of [`ListItem`].
#[deprecated(note = "use `ListItem`")]
pub type Listed = ListItem;

/// The former name of [`CommonFlags`].
#[deprecated(note = "use `Flags`")]
pub type Options = CommonFlags;

/// The predecessor of [`GameSpec`], whose options are text. Every `Program` is a `GameSpec`.
#[deprecated(note = "implement `GameSpec`")]
pub trait Program: Console + Default {
    /// See [`Params::OPTIONS`].
    const FIELDS: &'static [OptionSpec];
    /// See [`GameSpec::presets`].
    const PRESETS: &'static [Preset];
    /// See [`GameSpec::settings`].
    const SETTINGS: &'static [OptionSpec] = &[];
    /// See [`GameSpec::lessons`].
    const LESSONS: &'static [Lesson] = &[];
    /// See [`GameSpec::page_controls`].
    const PAGES: &'static [&'static [Control]] = &[];
    /// See [`GameList::title`].
    const LIST: Option<Words> = None;
    /// See [`GameList::note`].
    const LIST_NOTE: Words = ["", ""];
    /// See [`GameList::option_names`].
    const LIST_FIELDS: &'static [&'static str] = &[];

    /// See [`GameSpec::new_board`].
    fn deal(order: &Order<Self::Rules>) -> Result<Self::Rules>;

    /// See [`GameSpec::read_replay`].
    fn read_game(source: &Source) -> Result<Journal<Self::Rules>> {
        Rules::read_game(source)
    }

    /// See [`GameSpec::open_lesson`].
    fn lesson(_lesson: &Lesson) -> Option<ConsolePage<Self::Rules>> {
        None
    }

    /// See [`GameList::find_items`].
    fn listed(_store: &Store, _lang: Lang) -> Vec<ListItem> {
        Vec::new()
    }

    /// See [`GameSpec::record_notes`].
    fn remarks(_kind: &str, _store: &Store, _lang: Lang, _cancel: &Cancel) -> Vec<String> {
        Vec::new()
    }
}

/// The [`Params`] of a [`Program`], which stay as text.
#[doc(hidden)]
pub struct TextParams<P>(OptionValues, PhantomData<P>);

impl<P: Program> Params for TextParams<P> {
    const OPTIONS: &'static [OptionSpec] = P::FIELDS;

    fn decode(values: &OptionValues) -> Result<Self> {
        Ok(Self(values.clone(), PhantomData))
    }

    fn encode(&self) -> OptionValues {
        self.0.clone()
    }

    /// Only [`GamePreset::new`] asks for this, and a [`Preset`] states its kind itself.
    fn kind(&self) -> String {
        String::new()
    }
}

impl<P: Program> GameSpec for P {
    type Params = TextParams<P>;

    fn presets() -> Vec<GamePreset> {
        let convert = |preset: &Preset| GamePreset {
            key: preset.key,
            name: preset.name,
            options: OptionValues::of(preset.options),
            kind: preset.kind.to_owned(),
        };
        P::PRESETS.iter().map(convert).collect()
    }

    fn new_board(
        params: &Self::Params,
        previous: Option<&Journal<P::Rules>>,
        request: &DealRequest,
    ) -> Result<P::Rules> {
        let mut kind = OptionValues::defaults(P::FIELDS);
        kind.extend(&params.0);
        P::deal(&Order {
            kind,
            start: request.start.clone(),
            is_random: request.is_random,
            previous: previous.cloned(),
            lang: request.lang,
            store: request.store,
            cancel: request.cancel,
        })
    }

    fn next_params(start: &P::Rules) -> Option<Self::Params> {
        Some(TextParams(start.next_kind()?, PhantomData))
    }

    fn settings() -> &'static [OptionSpec] {
        P::SETTINGS
    }

    fn page_controls() -> Vec<&'static [Control]> {
        P::PAGES.to_vec()
    }

    fn lessons() -> Vec<Lesson> {
        P::LESSONS.to_vec()
    }

    fn open_lesson(lesson: &Lesson) -> Option<ConsolePage<P::Rules>> {
        P::lesson(lesson)
    }

    fn list() -> Option<GameList> {
        Some(GameList {
            title: P::LIST?,
            note: P::LIST_NOTE,
            option_names: P::LIST_FIELDS,
            find_items: P::listed,
        })
    }

    fn read_replay(source: &Source) -> Result<Journal<P::Rules>> {
        <P as Program>::read_game(source)
    }

    fn record_notes(kind: &str, store: &Store, lang: Lang, cancel: &Cancel) -> Vec<String> {
        P::remarks(kind, store, lang, cancel)
    }
}

/// A [`GamePreset`] whose options are text.
#[deprecated(note = "use `GamePreset`")]
#[derive(Clone, Copy, Debug)]
pub struct Preset {
    key: char,
    name: Words,
    options: &'static [(&'static str, &'static str)],
    kind: &'static str,
}

impl Preset {
    /// `key` is a digit. `kind` is the [`Rules::kind`] of the games that `options` give.
    pub const fn new(
        key: char,
        name: Words,
        options: &'static [(&'static str, &'static str)],
        kind: &'static str,
    ) -> Self {
        Self { key, name, options, kind }
    }
}

/// The arguments of [`GameSpec::new_board`] as one value.
#[deprecated(note = "use `DealRequest`")]
#[non_exhaustive]
pub struct Order<'a, R: Rules> {
    /// The value of each option that was given or has a default.
    pub kind: OptionValues,
    /// See [`DealRequest::start`].
    pub start: Start,
    /// See [`DealRequest::is_random`].
    pub is_random: bool,
    /// The game just played, if this one comes from its [`Rules::next_kind`].
    pub previous: Option<Journal<R>>,
    /// See [`DealRequest::lang`].
    pub lang: Lang,
    /// See [`DealRequest::store`].
    pub store: &'a Store,
    /// See [`DealRequest::cancel`].
    pub cancel: &'a Cancel,
}

impl<R: Rules> Order<'_, R> {
    /// See [`OptionSpec::parse`].
    pub fn value<T>(
        &self,
        name: &'static str,
        parse: impl FnOnce(&str) -> Result<T>,
    ) -> Result<Option<T>> {
        option_named(name).parse(&self.kind, parse)
    }
}

/// Makes a stand-in for an option of which only the name is known.
fn option_named(name: &'static str) -> OptionSpec {
    OptionSpec::text(name, ["", ""], "", &[])
}

impl OptionSpec {
    /// See [`OptionSpec::help`].
    #[deprecated(note = "use `help`")]
    pub const fn about(self, about: Words) -> Self {
        self.help(about)
    }

    /// See [`OptionSpec::value_labels`].
    #[deprecated(note = "use `value_labels`")]
    pub const fn naming(self, labels: &'static [(&'static str, Words)]) -> Self {
        self.value_labels(labels)
    }

    /// See [`OptionSpec::default_value`].
    #[deprecated(note = "use `default_value`")]
    pub const fn usually(self, value: &'static str) -> Self {
        self.default_value(value)
    }

    /// See [`OptionSpec::conflicts_with`].
    #[deprecated(note = "use `conflicts_with`")]
    pub const fn excluding(self, names: &'static [&'static str]) -> Self {
        self.conflicts_with(names)
    }

    /// See [`OptionSpec::allowed_with_board`].
    #[deprecated(note = "use `allowed_with_board`")]
    pub const fn suiting_a_board(self) -> Self {
        self.allowed_with_board()
    }
}

impl OptionValues {
    /// Returns true if the switch called `name` is on.
    #[deprecated(note = "use `OptionSpec::is_on`")]
    pub fn is_on(&self, name: &str) -> bool {
        self.get(name) == Some("true")
    }
}

impl<R: Rules> ConsolePage<R> {
    /// See [`ConsolePage::new`].
    #[deprecated(note = "use `new`")]
    pub fn page<C: Console<Rules = R>>(console: C, game: Journal<R>) -> Self {
        Self::new(console, game)
    }
}

impl View {
    /// Returns the other view.
    #[deprecated(note = "use `View::switch`")]
    pub fn switched(self) -> Self {
        match self {
            Self::Classic => Self::Large,
            Self::Large => Self::Classic,
        }
    }
}

// Before actions had names, the first default key of a control stood for its action.

/// The keys that stand for the actions which every game has.
#[deprecated(note = "use the constants of `ActionId`")]
pub mod action {
    use crate::Key;

    /// Deals the next game.
    pub const NEXT: Key = Key::Char('n');
    /// Starts the same board from its beginning.
    pub const AGAIN: Key = Key::Char('b');
    /// Replays the game on the board.
    pub const REPLAY: Key = Key::Char('e');
    /// Takes a move back.
    pub const UNDO: Key = Key::Char('u');
    /// Plays a move that was taken back.
    pub const REDO: Key = Key::Char('r');
    /// Stops the clock and hides the board.
    pub const PAUSE: Key = Key::Char('p');
    /// Opens the menu.
    pub const MENU: Key = Key::Char('m');
    /// Opens the help.
    pub const HELP: Key = Key::Char('?');
    /// Ends the program.
    pub const QUIT: Key = Key::Char('q');
    /// Switches the view.
    pub const VIEW: Key = Key::Char('v');
}

impl Key {
    /// The key that stands for [`ActionId::UNBOUND`].
    #[deprecated(note = "use `ActionId::UNBOUND`")]
    pub const OTHER: Self = Self::Char('\0');

    /// Returns the direction of an arrow, or of `w`, `a`, `s` or `d`.
    #[deprecated(note = "use `ActionId::dir`")]
    pub fn dir(self) -> Option<Dir> {
        match self {
            Self::Arrow(dir) => Some(dir),
            Self::Char('w') => Some(Dir::Up),
            Self::Char('s') => Some(Dir::Down),
            Self::Char('a') => Some(Dir::Left),
            Self::Char('d') => Some(Dir::Right),
            _ => None,
        }
    }
}

impl Control {
    /// See [`Control::for_action`].
    #[deprecated(note = "use `for_action`")]
    pub const fn new(name: &'static str, keys: &'static [Key], label: Words) -> Self {
        let control = Self::for_action(ActionId::new(name), keys, label);
        Self { works_when_too_small: matches!(keys[0], action::VIEW), ..control }
    }

    /// See [`Control::gives_advice`].
    #[deprecated(note = "use `gives_advice`")]
    pub const fn advising(self) -> Self {
        self.gives_advice()
    }

    /// See [`Control::skips_hold`].
    #[deprecated(note = "use `skips_hold`")]
    pub const fn at_once(self) -> Self {
        self.skips_hold()
    }
}

/// Finds the action that `key` stands for among `controls`.
fn action_of_key(key: Key, controls: &[Control]) -> Option<ActionId> {
    let control = controls.iter().find(|control| control.default_keys.first() == Some(&key))?;
    Some(control.action)
}

/// Turns a click on a [`Screen::button`] of `page` into the action that its key stands for.
pub(crate) fn resolve_key_button(click: Input, page: Option<&PlayPage>) -> Input {
    if let Input::Key(key) = click
        && let Some(page) = page
        && let Some(action) = action_of_key(key, &page.session().controls)
    {
        return Input::Action(action);
    }
    click
}

impl Screen {
    /// Draws text that triggers the action which `key` stands for when it is clicked.
    #[deprecated(note = "use `action_button`")]
    pub fn button(&mut self, text: &str, style: Style, key: Key) -> &mut Self {
        self.clickable(text, style, Input::Key(key))
    }
}

impl<C: Console> Table<C> {
    /// Returns the key that stands for `action`.
    pub(crate) fn default_key_of(&self, action: ActionId) -> Key {
        let control = self.session.controls.iter().find(|control| control.action == action);
        control.and_then(|control| control.default_keys.first().copied()).unwrap_or(Key::OTHER)
    }

    /// Names the key that the player has for the action which `key` stands for.
    #[deprecated(note = "use `key_for`")]
    pub fn key_name(&self, key: Key) -> String {
        match action_of_key(key, &self.session.controls) {
            Some(action) => self.key_for(action),
            None => key.name(self.lang()),
        }
    }

    /// See [`Table::action_hints`].
    #[deprecated(note = "use `action_hints`")]
    pub fn hints(&self, keys: &[(Key, &str)]) -> Hints {
        let mut hints = Hints::default();
        for &(key, label) in keys {
            let text = format!("{} {label}", self.key_name(key));
            hints.push(Hint::new(text, Priority::High).on_click(Input::Key(key)));
        }
        hints
    }

    /// Returns the value of the setting called `name`.
    #[deprecated(note = "use `OptionSpec::value` with `settings`")]
    pub fn setting(&self, name: &str) -> &str {
        self.settings().get(name).unwrap_or_default()
    }

    /// Returns true if the setting called `name` is on.
    #[deprecated(note = "use `OptionSpec::is_on` with `settings`")]
    pub fn is_on(&self, name: &str) -> bool {
        self.settings().is_on(name)
    }

    /// See [`Table::set_setting`].
    #[deprecated(note = "use `set_setting`")]
    pub fn choose(&mut self, name: &'static str, value: &str) {
        self.set_setting(&option_named(name), value);
    }

    /// See [`Table::record_aid`].
    #[deprecated(note = "use `record_aid`")]
    pub fn aid(&mut self) {
        self.record_aid();
    }

    /// See [`Table::replace_game`].
    #[deprecated(note = "use `replace_game`")]
    pub fn lay(&mut self, game: Journal<C::Rules>) {
        self.replace_game(game);
    }

    /// See [`Table::record_attempt`].
    #[deprecated(note = "use `record_attempt`")]
    pub fn answered(&mut self, right: bool, time: Duration, exercise: &str) {
        self.record_attempt(right, time, exercise);
    }

    /// See [`Table::drop_held_input`].
    #[deprecated(note = "use `drop_held_input`")]
    pub fn drop_waiting(&mut self) {
        self.drop_held_input();
    }

    /// See [`Table::spawn`].
    #[deprecated(note = "use `spawn`")]
    pub fn think(&mut self, work: impl FnOnce(&Cancel) -> C::Answer + Send + 'static) {
        self.spawn(work);
    }

    /// See [`Table::spawn_for_game`].
    #[deprecated(note = "use `spawn_for_game`")]
    pub fn think_ahead(&mut self, work: impl FnOnce(&Cancel) -> C::Answer + Send + 'static) {
        self.spawn_for_game(work);
    }
}

// The first release had no menu. Its games took `CommonFlags` and `Command`.

impl<G: GameSpec> Flags<G> {
    /// Returns the flags that every game has.
    #[deprecated(note = "`GameSpec::new_board` is told of the seed and the board")]
    pub fn options(&self) -> &CommonFlags {
        &self.parsed.common
    }
}

impl CommonFlags {
    /// Plays in the terminal until the player quits, with no menu. `deal` makes the first board,
    /// unless a game is resumed.
    #[deprecated(note = "use `Flags::play`")]
    pub fn play<C: Console>(
        &self,
        console: C,
        deal: impl FnOnce(Start) -> Result<C::Rules>,
    ) -> Result<ExitCode> {
        let mut launcher = self.launcher_without_menu(RulesInfo::of::<C::Rules>());
        let game = match launcher.resumed_game()? {
            Some(game) => game,
            None => {
                let first = launcher.first_deal()?;
                Box::new(Journal::dealt(deal(first.start)?, first.origin, first.date))
            }
        };
        launcher.app.start_game(PageInit::new(console, game, Role::Game));
        launcher.run()
    }

    fn launcher_without_menu(&self, rules: RulesInfo) -> Launcher<'_> {
        Launcher::new(self, rules, None, StoredSettings::default(), OptionValues::default())
    }
}

/// The subcommands of a game with no menu. They are [`Subcommand`]'s, without `stats --csv`.
#[deprecated(note = "use `Subcommand`")]
#[derive(Clone, Debug, clap::Subcommand)]
#[command(about = None, long_about = None)]
pub enum Command {
    /// Show your records and latest games
    Stats {
        /// Print one JSON object, with every game
        #[arg(long)]
        json: bool,
    },
    /// Watch a saved game
    Replay {
        /// The game [default: the last one played]
        file: Option<PathBuf>,
        /// Only check every move, and print the game's JSON object
        #[arg(long)]
        check: bool,
    },
    /// Print completions for a shell
    Completions {
        /// The shell to complete for
        shell: clap_complete::Shell,
    },
    /// Print the manual page, in roff
    Man,
}

impl Command {
    /// Runs the subcommand, for the program whose whole command line is `Cli`.
    pub fn run<Cli: CommandFactory, C: Console>(
        self,
        flags: &CommonFlags,
        console: C,
    ) -> Result<ExitCode> {
        let subcommand = match self {
            Self::Stats { json } => Subcommand::Stats { json, csv: false, bom: false },
            Self::Replay { file, check } => Subcommand::Replay { file, check },
            Self::Completions { shell } => Subcommand::Completions { shell },
            Self::Man => Subcommand::Man,
        };
        let rules = RulesInfo::of::<C::Rules>();
        subcommand.run_with(SubcommandContext {
            rules,
            store: Store::for_game(rules.name, !flags.no_save),
            command_line: Cli::command,
            lang: &|| flags.lang(),
            is_accessible: &|| false,
            record_notes: |_, _, _, _| Vec::new(),
            read_replay: |source| Ok(Box::new(C::Rules::read_game(source)?)),
            watch: Box::new(|game| {
                let page = PageInit::new(console, game, Role::Replay);
                flags.launcher_without_menu(rules).run_page(page)
            }),
        })
    }
}

impl Screen {
    /// The cells that [`Screen::digits`] takes for `number`.
    #[deprecated(note = "use `Font`")]
    pub fn digits_size(number: &str) -> Size {
        Font::FIVE_ROWS.size_of(number)
    }

    /// Draws digits, points and colons five rows high, with their top left at the pen. They are
    /// made of spaces, so `style` must have a background or be reversed.
    #[deprecated(note = "use `Font`")]
    pub fn digits(&mut self, number: &str, style: Style) -> &mut Self {
        let corner = self.pen();
        for block in Font::FIVE_ROWS.blocks(number, corner) {
            self.fill(block, style);
        }
        // The pen ends one block, which is two columns, after the last digit.
        let gap = if number.is_empty() { 0 } else { 2 };
        self.gotoxy(corner.x + Self::digits_size(number).width + gap, corner.y)
    }
}
