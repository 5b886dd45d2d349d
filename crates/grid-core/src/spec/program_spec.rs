//! A [`GameSpec`] as a plain value, so that the code which uses it need not be generic.

use anyhow::Result;

use super::{DealRequest, GameList, GamePage, GamePreset, GameSpec, MenuLink};
use crate::input::{Control, questions};
use crate::model::{AnyJournal, Journal, Lesson, Origin, RulesInfo};
use crate::options::{OptionSpec, OptionValues, Params, common_settings};
use crate::play::{Help, PageInit, Role, controls_for, help_of};
use crate::read::Source;
use crate::storage::{SettingsFile, Store};
use crate::text::Lang;
use crate::ui::{Context, DrawLessonSample, DrawSample, NextOptions};
use crate::work::Cancel;

/// The type of [`deal`] for one game.
type DealFn =
    fn(&OptionValues, Option<&dyn AnyJournal>, &DealRequest, Origin) -> Result<Box<dyn AnyJournal>>;

/// The type of [`GameSpec::page_before_game`], with the options encoded.
type PageBeforeGameFn = fn(&dyn AnyJournal, &OptionValues, bool) -> Option<Box<dyn GamePage>>;

/// Everything that a [`GameSpec`] declares. A field does what the method of the same name does.
pub(crate) struct ProgramSpec {
    pub(crate) rules: RulesInfo,
    pub(crate) options: &'static [OptionSpec],
    pub(crate) own_settings: &'static [OptionSpec],
    /// Lists the presets, given the options that were last chosen.
    pub(crate) presets: fn(&OptionValues) -> Vec<GamePreset>,
    pub(crate) lessons: Vec<Lesson>,
    pub(crate) list: Option<GameList>,
    pub(crate) menu_links: &'static [MenuLink],
    board_controls: &'static [Control],
    page_controls: Vec<&'static [Control]>,
    pub(crate) deal: DealFn,
    pub(crate) next_options: NextOptions,
    pub(crate) draw_sample: DrawSample,
    pub(crate) draw_lesson_sample: DrawLessonSample,
    pub(crate) warnings: fn(&dyn AnyJournal, Lang) -> Vec<String>,
    pub(crate) page_before_game: PageBeforeGameFn,
    /// Makes a page that runs the game's main console on a game.
    pub(crate) board_page: fn(Box<dyn AnyJournal>, Role) -> PageInit,
    /// Returns the main console's help, for when there is no game on the board.
    pub(crate) help: fn(&Context) -> Help,
    pub(crate) open_lesson: fn(&Lesson) -> Option<PageInit>,
    pub(crate) read_replay: fn(&Source) -> Result<Box<dyn AnyJournal>>,
    pub(crate) other_records: fn(&Store, Lang) -> Option<String>,
    pub(crate) record_notes: fn(&str, &Store, Lang, &Cancel) -> Vec<String>,
}

impl ProgramSpec {
    pub(crate) fn of<G: GameSpec>() -> Self {
        Self {
            rules: RulesInfo::of::<G::Rules>(),
            options: G::Params::OPTIONS,
            own_settings: G::settings(),
            presets: |last| match G::Params::decode(last) {
                Ok(params) => G::presets_after(&params),
                Err(_) => G::presets(),
            },
            lessons: G::lessons(),
            list: G::list(),
            menu_links: G::menu_links(),
            board_controls: G::CONTROLS,
            page_controls: G::page_controls(),
            deal: deal::<G>,
            next_options: |game| Some(G::next_params(game.typed().start())?.encode()),
            draw_sample: |options, lang, screen| {
                if let Ok(params) = G::Params::decode(options) {
                    G::draw_sample(&params, lang, screen);
                }
            },
            draw_lesson_sample: G::draw_lesson_sample,
            warnings: |game, lang| G::warnings(game.typed().start(), lang),
            page_before_game: |game, options, is_from_menu| {
                let params = G::Params::decode(options).ok()?;
                G::page_before_game(game.typed().start(), params, is_from_menu)
            },
            board_page: |game, role| PageInit::new(G::default(), game, role),
            help: |cx| help_of(&G::default(), cx),
            open_lesson: |lesson| Some(G::open_lesson(lesson)?.init),
            read_replay: |source| Ok(Box::new(G::read_replay(source)?)),
            other_records: G::other_records,
            record_notes: G::record_notes,
        }
    }

    /// Lists the settings that every game has, and then the game's own.
    pub(crate) fn settings(&self) -> Vec<OptionSpec> {
        [&common_settings::ALL, self.own_settings].concat()
    }

    /// Lists the controls that work on the board, with those that all games share.
    pub(crate) fn controls_in_play(&self) -> Vec<Control> {
        controls_for(Role::Game, self.board_controls, self.rules.has_undo, true)
    }

    /// Lists the controls of the board, then of the replay, and then of each other page.
    pub(crate) fn controls_by_page(&self) -> Vec<Vec<Control>> {
        let has_undo = self.rules.has_undo;
        let mut pages = vec![
            self.controls_in_play(),
            controls_for(Role::Replay, self.board_controls, has_undo, true),
        ];
        // Any of the other pages may be a lesson, which has one more control.
        let role = match self.lessons.first() {
            Some(&lesson) => Role::Lesson(lesson),
            None => Role::Page,
        };
        for own_controls in &self.page_controls {
            pages.push(controls_for(role, own_controls, has_undo, true));
        }
        pages
    }

    /// Returns the game's settings file, or `None` if the home folder is unknown.
    pub(crate) fn settings_file(&self) -> Option<SettingsFile> {
        Some(SettingsFile {
            path: SettingsFile::path_for(self.rules.name)?,
            settings: self.settings(),
            options: self.options,
            controls: [&self.controls_by_page().concat()[..], &questions::CONTROLS].concat(),
        })
    }
}

/// Decodes `options`, makes a board from them, and starts a journal on it.
fn deal<G: GameSpec>(
    options: &OptionValues,
    previous: Option<&dyn AnyJournal>,
    request: &DealRequest,
    origin: Origin,
) -> Result<Box<dyn AnyJournal>> {
    let params = G::Params::decode(options)?;
    let board = G::new_board(&params, previous.map(|game| game.typed()), request)?;
    Ok(Box::new(Journal::dealt(board, origin, request.date)))
}
