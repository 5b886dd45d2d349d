//! Every option and setting of the game. Each becomes a flag, a row in the menu and a line of the
//! settings file.
//!
//! A *setting* changes how any game looks or is controlled. To add one, declare it here, list it in
//! [`SETTINGS`], and read it where it matters, as in `MY_SWITCH.is_on(table.settings())`.
//!
//! An *option* chooses what is dealt. To add one, declare it here, list it in `OPTIONS`, and give it a
//! field in [`GameParams`] with a line in `decode` and in `encode`. Then use the field in
//! `program/deal.rs`. The next game keeps only what is stored in the [`Game`]: it comes from
//! `Game::redeal`, or from [`GameParams::of_game`] if there is a deck.
//!
//! An option that changes the rules needs more: see "Adding an option" in `docs/architecture.md`.

use anyhow::{Result, bail};
use grid_core::{OptionSpec, OptionValues, Params, Size, View, Words};

use crate::deck::choices::{parse_encoding, parse_separator, parse_yes_or_no};
use crate::deck::{Choices, DeckId, tidy};
use crate::game::{Game, kind};
use crate::rules::{MAX_PLAYERS, Players, Seconds, Setup, check_names, check_size};
use crate::text;

// The options.

/// The size of the original game's board. It must agree with the default value of [`SIZE`].
pub(crate) const DEFAULT_SIZE: Size = Size::new(4, 4);

/// The value of [`COLUMNS`] that leaves the choice to the program, as if none had been given.
const AUTOMATIC_COLUMNS: &str = "-";

const AUTOMATIC: Words = ["자동", "automatic"];

const SIZE: OptionSpec =
    OptionSpec::text("size", ["크기", "Size"], "WxH", &["3x2", "4x3", "4x4", "5x4", "6x6", "8x6"])
        .help([
            "가로 1~8, 세로 1~6이고 카드 수는 짝수",
            "An even number of cards, 1 to 8 wide and 1 to 6 high",
        ])
        .default_value("4x4");

const SUGGESTED_DECKS: &[&str] =
    &["", "animals", "letters", "hangul", "korean", "sums", "times", "pictures"];

const DECK_LABELS: [(&str, Words); 8] = {
    let [animals, letters, hangul, korean, sums, times, pictures] = text::decks::BUILT_IN_TITLES;
    [("", ["숫자", "numbers"]), animals, letters, hangul, korean, sums, times, pictures]
};

const DECK: OptionSpec =
    OptionSpec::text("deck", ["카드 묶음", "Deck"], "NAME|FILE", SUGGESTED_DECKS)
        .value_labels(&DECK_LABELS)
        .help([
            "숫자 대신 쓸 기본 묶음을 고르거나 단어장 파일의 이름을 쓰세요",
            "A list of words, or pictures, animals, letters, hangul, korean, sums or times",
        ]);

const COLUMNS: OptionSpec = OptionSpec::text(
    "columns",
    ["앞면과 뒷면으로 쓸 열", "Its columns"],
    "A,B",
    &["", "1,2", "1,3", "2,3"],
)
.value_labels(&[("", AUTOMATIC), (AUTOMATIC_COLUMNS, AUTOMATIC)])
.help([
    "단어장 파일에서 쓸 두 열의 번호(1부터)나 이름",
    "The two columns of the deck's file, by number from 1 or by heading",
])
.belongs_to(&DECK);

// The preview of a file has the rows for these five.

const ENCODING: OptionSpec = OptionSpec::text("encoding", ["인코딩", "Encoding"], "NAME", &[])
    .help([
        "단어장 파일의 인코딩",
        "The encoding of the deck's file, such as CP949 or windows-1252",
    ])
    .belongs_to(&DECK)
    .without_row();

const SEPARATOR: OptionSpec = OptionSpec::text("separator", ["구분자", "Separator"], "TEXT", &[])
    .help(["낱말과 뜻 사이의 글자", "The text between two faces, or tab, space, line or none"])
    .belongs_to(&DECK)
    .without_row();

const HEADING: OptionSpec =
    OptionSpec::text("heading", ["머리글 행", "Heading row"], "yes|no", &[])
        .help(["열 이름을 적은 줄이 있는지", "Whether a row of the deck's file names its columns"])
        .belongs_to(&DECK)
        .without_row();

const ONLY: OptionSpec = OptionSpec::text("only", ["단원", "Lesson"], "TEXT", &[])
    .help([
        "다른 열, 태그, 제목에 이 말이 있는 줄만",
        "Only the rows with this text in another column, their tags or the title above",
    ])
    .belongs_to(&DECK)
    .without_row();

const ROWS: OptionSpec = OptionSpec::text("rows", ["범위", "Rows"], "A-B", &[])
    .help(["이 범위의 짝만 (1부터)", "Only these pairs of the deck, counted from 1"])
    .belongs_to(&DECK)
    .without_row();

const CHOICES: [OptionSpec; 6] = [COLUMNS, ENCODING, SEPARATOR, HEADING, ONLY, ROWS];

const FACE_UP: OptionSpec =
    OptionSpec::switch("face-up", ["펼쳐 놓기 (공부용)", "Face up (to study)"])
        .help([
            "카드를 모두 펼쳐 놓고 빨리 짝을 짓습니다. 틀린 짝은 또 나옵니다",
            "Every card shows: pair them against the clock. Missed pairs come back",
        ])
        .conflicts_with(&["preview"])
        .allowed_with_board();

const PLAYERS: OptionSpec =
    OptionSpec::text("players", ["인원", "Players"], "N", &["1", "2", "3", "4"])
        .help(["한 키보드로 1~4명", "From 1 to 4, at one keyboard"])
        .default_value("1")
        .allowed_with_board();

const NAMES: OptionSpec = OptionSpec::text("names", ["이름", "Names"], "A,B,...", &[])
    .help([
        "한 사람에 하나씩 쉼표로 나눠 쓰세요. 한글은 10자까지. 컴퓨터와는 한 명만 겨룰 수 있습니다",
        "One for each player, of up to 20 letters, with commas between; only one can play the computer",
    ])
    .allowed_with_board();

const LEVEL_LABELS: &[(&str, Words)] = &[
    ("", ["안 함", "none"]),
    ("easy", ["쉬움", "easy"]),
    ("normal", ["보통", "normal"]),
    ("perfect", ["가장 강함", "perfect"]),
];

const VS: OptionSpec = OptionSpec::one_of("vs", ["컴퓨터와 대결", "Computer"], LEVEL_LABELS)
    .help(["컴퓨터와 번갈아 뒤집습니다", "Duel with the computer"])
    .conflicts_with(&["players"])
    .allowed_with_board();

const PREVIEW: OptionSpec =
    OptionSpec::text("preview", ["미리 보기", "Preview"], "SECONDS", &["", "0", "2", "5", "10"])
        .value_labels(&[("", AUTOMATIC)])
        .help([
            "처음에 카드를 모두 보여 주는 시간, 0~600초. 비워 두면 2초, 대결은 0초",
            "Seconds that all cards show at first, 0 to 600; if unset 2, or 0 in a duel",
        ])
        .allowed_with_board();

const PAUSE: OptionSpec = OptionSpec::text(
    "pause",
    ["틀린 뒤 멈춤 (초)", "Pause"],
    "SECONDS",
    &["0", "0.5", "1", "2", "3"],
)
.help(["짝이 아닌 두 장을 보여 주는 시간, 0~600초", "Seconds that a mismatch shows, 0 to 600"])
.default_value("1")
.allowed_with_board();

/// The names of the options that can be changed above the menu's list of decks.
pub(crate) const OPTIONS_ABOVE_DECK_LIST: &[&str] = &["face-up", "players"];

/// The values of all the options.
#[derive(Clone)]
pub(crate) struct GameParams {
    /// The size that was chosen. With `None` it is [`DEFAULT_SIZE`], or smaller to suit long faces.
    pub(crate) size: Option<Size>,
    /// The deck as the player named it, or `None` for numbers. It has not been looked for yet.
    pub(crate) deck: Option<DeckId>,
    pub(crate) is_face_up: bool,
    pub(crate) players: Players,
    pub(crate) names: Vec<String>,
    /// The length of the preview, or `None` for the default, which depends on who plays.
    pub(crate) preview: Option<Seconds>,
    pub(crate) pause: Seconds,
}

/// The default options give the original game.
impl Default for GameParams {
    fn default() -> Self {
        Self {
            size: None,
            deck: None,
            is_face_up: false,
            players: Players::ALONE,
            names: Vec::new(),
            preview: None,
            pause: Setup::DEFAULT_PAUSE,
        }
    }
}

impl Params for GameParams {
    const OPTIONS: &[OptionSpec] = &[
        SIZE, DECK, COLUMNS, ENCODING, SEPARATOR, HEADING, ONLY, ROWS, FACE_UP, PLAYERS, NAMES, VS,
        PREVIEW, PAUSE,
    ];

    fn decode(values: &OptionValues) -> Result<Self> {
        let size = SIZE.parse(values, |text| check_size(text.parse()?))?;
        let players = decode_players(values)?;
        let names = NAMES.parse(values, |text| check_names(split_names(text), players))?;
        Ok(Self {
            size,
            players,
            names: names.unwrap_or_default(),
            is_face_up: FACE_UP.is_on(values),
            preview: PREVIEW.parse(values, str::parse)?,
            pause: PAUSE.parse(values, str::parse)?.unwrap_or(Setup::DEFAULT_PAUSE),
            deck: decode_deck(values)?,
        })
    }

    /// Default values are left out, so that the settings file holds only what was chosen.
    fn encode(&self) -> OptionValues {
        let values = self
            .deck
            .as_ref()
            .map(options_for_deck)
            .unwrap_or_default()
            .with_option(&SIZE, self.size)
            .with_switch(&FACE_UP, self.is_face_up)
            .with_option(&NAMES, Some(self.names.join(",")))
            .with_option(&PREVIEW, self.preview)
            .with_option(&PAUSE, unless_default(self.pause, Setup::DEFAULT_PAUSE));
        match self.players {
            Players::People(count) => values.with_option(&PLAYERS, unless_default(count, 1)),
            Players::Computer(level) => values.with_option(&VS, Some(level)),
        }
    }

    fn kind(&self) -> String {
        kind::of(self.size.unwrap_or(DEFAULT_SIZE), self.deck.as_ref(), &self.setup())
    }
}

impl GameParams {
    /// Twelve cards are few enough for a young child, and have large pictures even at 80×24.
    pub(crate) const SIZE_FOR_CHILDREN: Size = Size::new(4, 3);

    /// Returns the options that deal another game like `game`.
    pub(crate) fn of_game(game: &Game) -> Self {
        let board = &game.board;
        Self {
            size: game.deck.as_ref().map_or(Some(board.cards.size()), |deck| deck.wanted_size),
            deck: game.deck_id().cloned(),
            is_face_up: board.setup.is_face_up,
            players: board.setup.players,
            names: board.names.clone(),
            preview: Some(board.setup.preview),
            pause: board.setup.pause,
        }
    }

    /// Returns these options with other `players`. Those who still play keep their names.
    pub(crate) fn with_players(&self, players: Players) -> Self {
        let mut names = self.names.clone();
        names.truncate(players.people());
        Self { players, names, ..self.clone() }
    }

    /// Returns the original game, for the same players.
    pub(crate) fn with_default_cards(&self) -> Self {
        Self { players: self.players, names: self.names.clone(), ..Self::default() }
    }

    /// Returns the part of the options that the rules need.
    pub(crate) fn setup(&self) -> Setup {
        let mut setup = Setup::new(self.players);
        setup.pause = self.pause;
        if let Some(preview) = self.preview {
            setup.preview = preview;
        }
        if self.is_face_up {
            setup.turn_face_up();
        }
        setup
    }
}

/// Returns the options that choose `deck`.
pub(crate) fn options_for_deck(deck: &DeckId) -> OptionValues {
    let mut values = OptionValues::default().with_option(&DECK, Some(&deck.name_or_path));
    for (name, value) in deck.choices.flags() {
        values = values.with(name, value);
    }
    values
}

fn unless_default<T: PartialEq>(value: T, default: T) -> Option<T> {
    if value == default { None } else { Some(value) }
}

/// Works out who plays from `--vs`, or else `--players`, or else the number of `--names`.
fn decode_players(values: &OptionValues) -> Result<Players> {
    let count = PLAYERS.parse(values, parse_player_count)?;
    if let Some(level) = VS.parse(values, str::parse)? {
        return Ok(Players::Computer(level));
    }
    if let Some(count) = count {
        return Ok(Players::People(count));
    }
    let name_count = split_names(NAMES.value(values)).len();
    Ok(Players::People(name_count.clamp(1, MAX_PLAYERS)))
}

fn parse_player_count(text: &str) -> Result<usize> {
    match text.trim().parse() {
        Ok(count @ 1..=MAX_PLAYERS) => Ok(count),
        _ => bail!("from 1 to {MAX_PLAYERS} can play"),
    }
}

/// Splits a list at its commas, which may be full-width. An empty name stands for an unnamed player.
fn split_names(text: &str) -> Vec<String> {
    text.trim_end_matches([',', ' ']).split([',', '，']).map(tidy).collect()
}

fn decode_deck(values: &OptionValues) -> Result<Option<DeckId>> {
    let name = DECK.value(values);
    let choices = decode_choices(values)?;
    if !name.is_empty() {
        return Ok(Some(DeckId { choices, ..DeckId::named(name) }));
    }
    if choices != Choices::default() {
        for option in CHOICES {
            option.parse::<()>(values, |_| {
                bail!("only a file given to --deck has columns, rows or a format")
            })?;
        }
    }
    Ok(None)
}

/// Reads the options that say how to read a deck, and which part of it to play.
pub(crate) fn decode_choices(values: &OptionValues) -> Result<Choices> {
    let columns = COLUMNS.parse(values, |text| Ok(text.to_owned()))?;
    Ok(Choices {
        encoding: ENCODING.parse(values, parse_encoding)?,
        separator: SEPARATOR.parse(values, parse_separator)?,
        heading: HEADING.parse(values, parse_yes_or_no)?,
        columns: columns.filter(|columns| columns != AUTOMATIC_COLUMNS),
        only: ONLY.parse(values, |text| Ok(text.to_owned()))?,
        rows: ROWS.parse(values, str::parse)?,
    })
}

// The settings.

/// The settings, in the order of the menu and of `--help`.
pub(crate) const SETTINGS: &[OptionSpec] = &[View::SETTING];
