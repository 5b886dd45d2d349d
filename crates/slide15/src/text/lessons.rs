//! The words of the lessons: what each one explains, and what is said after an exercise.

use grid_core::{Lang, Words, plural, tr};

/// The words of one lesson.
pub(crate) struct LessonText {
    pub(crate) title: Words,
    /// One short line for the list of lessons.
    pub(crate) about: Words,
    /// The paragraphs beside the board. They must fit an 80×24 window, which a test checks.
    pub(crate) explanation: Words,
    /// What a player who cannot see is told instead, if the explanation needs marks or colours.
    spoken: Option<Words>,
}

impl LessonText {
    pub(crate) fn spoken_explanation(&self, lang: Lang) -> &'static str {
        lang.of(self.spoken.unwrap_or(self.explanation))
    }
}

pub(crate) const THE_GAME: LessonText = LessonText {
    title: ["이런 게임입니다", "What the game is"],
    about: ["목표와 키", "The goal and the keys"],
    explanation: [
        "숫자를 이 순서로 맞춥니다.\n\n\
         1 2 3\n4 5 6\n7 8 *\n\n\
         *은 빈칸입니다. 이 그림에서 각 타일이 놓인 칸이 그 타일의 '제자리'입니다.",
        "Put the numbers in this order:\n\n\
         1 2 3\n4 5 6\n7 8 *\n\n\
         * is the blank, the one empty cell. A tile's \"home\" is the cell that it has here.",
    ],
    spoken: Some([
        "먼저 몸풀기입니다. 숫자를 차례대로 맞춥니다. 1행은 1, 2, 3이고, 2행은 4, 5, 6이고, 3행은 7, 8, 빈칸입니다. \
         그때 각 타일이 놓이는 칸이 그 타일의 '제자리'입니다.",
        "First a warm-up. Put the numbers in order: 1, 2, 3 in row 1, then 4, 5, 6, and then 7, 8 and the blank, \
         which is the one empty cell. That cell of each tile is its \"home\".",
    ]),
};

/// Returns a paragraph to add to [`THE_GAME`], which says what a key moves.
pub(crate) fn how_keys_move(lang: Lang, is_inverted: bool) -> &'static str {
    if is_inverted {
        return lang.pick(
            "\n\n방향키를 누르면 타일이 그 방향으로 밀려 빈칸에 들어갑니다. 타일을 클릭해도 됩니다.",
            "\n\nAn arrow key slides a tile that way, into the blank. You can also click the tile.",
        );
    }
    lang.pick(
        "\n\n방향키는 빈칸을 움직입니다. 빈칸이 그쪽 타일과 자리를 바꿉니다. 그 타일을 클릭해도 \
         됩니다.",
        "\n\nAn arrow key moves the blank: it swaps with the tile on that side. You can also click \
         that tile.",
    )
}

pub(crate) const ONE_TILE: LessonText = LessonText {
    title: ["타일 하나", "One tile"],
    about: ["빈칸을 돌려서 1번 타일 옮기기", "Walk the blank round a tile"],
    explanation: [
        "1번을 제자리로 옮기세요. 다른 타일은 섞여도 됩니다.\n\n\
         타일은 빈칸으로만 움직입니다. 그래서 1번이 갈 쪽으로 빈칸을 먼저 보냅니다.\n\n\
         이때 1번을 건드리지 말고 빙 돌아가세요. 점(...)이 그 길이고, 빈칸의 화살표는 다음에 \
         누를 방향키입니다.",
        "Bring 1 home. The other tiles do not matter yet.\n\n\
         A tile can only move into the blank. So first take the blank to the side where 1 \
         should go.\n\n\
         Walk the blank round 1, not through it. The dots show the way, and the arrows in \
         the blank show which arrow key to press next.",
    ],
    spoken: Some([
        "1번을 제자리로 옮기세요. 다른 타일은 섞여도 됩니다.\n\
         타일은 빈칸으로만 움직입니다. 그래서 1번이 갈 쪽으로 빈칸을 먼저 보냅니다.\n\
         이때 1번을 건드리지 말고 빙 돌아가세요. 다음에 누를 키는 그때마다 알려 드립니다.",
        "Bring 1 home. The other tiles do not matter yet.\n\
         A tile can only move into the blank. So first take the blank to the side where 1 should go.\n\
         Walk the blank round 1, not through it. You are told which key to press next.",
    ]),
};

pub(crate) const NEXT_TILE: LessonText = LessonText {
    title: ["다음 타일", "The next tile"],
    about: ["맞춘 타일은 그대로 두기", "Leave placed tiles alone"],
    explanation: [
        "1번은 제자리에 있습니다. 짙은 타일이나 [1]처럼 괄호를 두른 타일은 고정입니다. 움직이지 \
         마세요.\n\n\
         1번을 그대로 둔 채 2번을 제자리로 옮기세요. 이번에는 빈칸의 길을 스스로 찾아 \
         보세요.",
        "Tile 1 is home. Leave alone any tile that is dark, or in brackets like [1].\n\n\
         Bring 2 home, and do not swap the blank with 1. This time, find the blank's way by \
         yourself.",
    ],
    spoken: Some([
        "1번은 제자리에 있습니다. 움직이지 마세요.\n\
         1번을 그대로 둔 채 2번을 제자리로 옮기세요. 이번에는 빈칸의 길을 스스로 찾아 보세요.",
        "Tile 1 is home, and is to be left alone.\n\
         Bring 2 home, and do not swap the blank with 1. This time, find the blank's way by yourself.",
    ]),
};

pub(crate) const LAST_TWO_OF_ROW: LessonText = LessonText {
    title: ["가로줄의 마지막 둘", "The last two of a row"],
    about: ["둘을 함께 돌려 넣기", "They go in together"],
    explanation: [
        "3번을 먼저 맞추면 4번이 들어갈 길이 막힙니다. 그래서 둘을 함께 넣습니다.\n\n\
         먼저 3번을 4번 자리인 구석에 두고, 4번을 그 아래에 세웁니다.\n\n\
         그다음 두 타일을 피해 빈칸을 3번의 제자리로 보냅니다.\n\n\
         끝으로 3번, 4번을 차례로 밀어 넣습니다.",
        "If 3 goes home first, 4 cannot get in. So they go in together.\n\n\
         First put 3 in the corner, which is 4's home. Put 4 in the cell below it.\n\n\
         Next take the blank round them both, to 3's home.\n\n\
         Last, slide 3 home, and then 4.",
    ],
    spoken: None,
};

pub(crate) const SWAPPED_PAIR: LessonText = LessonText {
    title: ["서로 바뀐 둘", "Two that are swapped"],
    about: ["하나를 멀리 빼내기", "Take one well away"],
    explanation: [
        "3번은 구석에 있지만 4번이 그 옆에 갇혔습니다. 3번을 그대로 두고는 4번을 3번 아래로 \
         보낼 수 없습니다.\n\n\
         4번을 똑바로 두 칸 아래로 빼내세요. 이때 3번은 움직여도 됩니다.\n\n\
         그다음은 앞에서 배운 대로 처음부터 다시 합니다.",
        "3 is in the corner, but 4 is shut in beside it. While 3 stays, 4 cannot get below \
         it.\n\n\
         Take 4 straight down two rows. 3 may move meanwhile.\n\n\
         Then begin again: 3 to the corner, 4 below it, and both in.",
    ],
    spoken: None,
};

pub(crate) const LAST_TWO_OF_COLUMN: LessonText = LessonText {
    title: ["세로줄의 마지막 둘", "The last two of a column"],
    about: ["같은 요령을 옆으로", "The same trick, on its side"],
    explanation: [
        "윗줄 다음은 왼쪽 줄입니다. 그 마지막 둘인 9번과 13번도 함께 넣습니다.\n\n\
         9번을 13번 자리인 구석에 두고, 13번을 그 오른쪽에 세웁니다.\n\n\
         빈칸을 9번 자리로 보낸 뒤 9번, 13번을 차례로 밀어 넣습니다.",
        "After the top row comes the left column. Its last two, 9 and 13, go in together as \
         well.\n\n\
         Put 9 in the corner, which is 13's home. Put 13 in the cell to its right.\n\n\
         Take the blank to 9's home. Slide 9 home, and then 13.",
    ],
    spoken: None,
};

pub(crate) const LAST_THREE: LessonText = LessonText {
    title: ["마지막 세 타일", "The last three"],
    about: ["빙빙 돌리기", "Round and round"],
    explanation: [
        "네 칸만 남으면 돌리기만 하면 됩니다.\n\n\
         빈칸을 그 네 칸 안에서 한 방향으로 계속 돌리세요. 어느 쪽으로 돌려도 맞춰지지만, \
         한쪽이 더 빠릅니다.",
        "With four cells left, all that you can do is turn them.\n\n\
         Keep the blank going round those four. Either way round gets there, though one way \
         is shorter.",
    ],
    spoken: None,
};

pub(crate) const LAST_TWO_ROWS: LessonText = LessonText {
    title: ["마지막 두 줄", "The last two rows"],
    about: ["왼쪽부터 세로로 둘씩", "A column at a time"],
    explanation: [
        "이 판의 목표입니다.\n1 2 3 4\n5 6 7 *\n\n\
         두 줄이 남았을 때 윗줄부터 맞추면 아랫줄을 고칠 수 없습니다.\n\n\
         왼쪽부터 세로줄의 둘을 함께 넣으세요. 1번과 5번, 다음은 2번과 6번입니다. 마지막 세 \
         타일은 돌려서 맞춥니다.",
        "The goal on this board is\n1 2 3 4\n5 6 7 *\n\n\
         With two rows left, finishing the upper one leaves no room to mend the lower.\n\n\
         So go from the left, and put in the two of each column together: 1 and 5, and then \
         2 and 6. The last three turn into place.",
    ],
    spoken: Some([
        "이 판의 목표는 1행에 1, 2, 3, 4, 2행에 5, 6, 7, 빈칸입니다.\n\
         두 줄이 남았을 때 윗줄부터 맞추면 아랫줄을 고칠 수 없습니다.\n\
         왼쪽부터 세로줄의 둘을 함께 넣으세요. 1번과 5번, 다음은 2번과 6번입니다. 마지막 세 \
         타일은 돌려서 맞춥니다.",
        "The goal on this board is 1, 2, 3, 4 in row 1, and 5, 6, 7 and the blank in row 2.\n\
         With two rows left, finishing the upper one leaves no room to mend the lower.\n\
         So go from the left, and put in the two of each column together: 1 and 5, and then 2 \
         and 6. The last three turn into place.",
    ]),
};

pub(crate) const WHOLE_3X3: LessonText = LessonText {
    title: ["3x3 전체", "A whole 3x3"],
    about: ["배운 것을 차례대로", "All of it, in order"],
    explanation: [
        "윗줄: 1번, 그다음 2번과 3번을 함께 넣습니다.\n\n\
         왼쪽 줄: 4번과 7번을 함께 넣습니다.\n\n\
         마지막 세 타일은 돌려서 맞춥니다.",
        "The top row: 1, and then 2 and 3 together.\n\n\
         The left column: 4 and 7 together.\n\n\
         The last three turn into place.",
    ],
    spoken: None,
};

pub(crate) const COLOURS: LessonText = LessonText {
    title: ["윗줄과 왼쪽 줄", "A row and a column"],
    about: ["4x4 판의 바깥쪽 일곱 타일", "The seven outer tiles of a 4x4"],
    explanation: [
        "윗줄과 왼쪽 줄에 갈 일곱 타일은 색이 같습니다. 이 일곱 타일만 맞추세요.\n\n\
         윗줄: 1번, 2번, 그다음 3번과 4번을 함께. 왼쪽 줄: 5번, 그다음 9번과 13번을 함께.\n\n\
         이제 안내는 아래의 '요령' 키를 눌러야 나옵니다. [ ]는 제자리라는 뜻일 뿐, 차례가 오기 전에는 \
         움직여도 됩니다.",
        "The seven tiles of the top row and the left column share a colour. Place just those.\n\n\
         The row: 1, 2, and then 3 and 4 together. The column: 5, and then 9 and 13 \
         together.\n\n\
         Now the steps show only if you ask \"how\". Without them, [ ] just means at home: \
         such a tile may move until its turn.",
    ],
    spoken: Some([
        "윗줄과 왼쪽 줄에 갈 일곱 타일만 맞추세요.\n\
         윗줄: 1번, 2번, 그다음 3번과 4번을 함께. 왼쪽 줄: 5번, 그다음 9번과 13번을 함께.\n\
         이제 안내는 '요령' 키를 눌러야 나옵니다.",
        "Place just the seven tiles of the top row and the left column.\n\
         The row: 1, 2, and then 3 and 4 together. The column: 5, and then 9 and 13 together.\n\
         Now the steps are given only if you ask \"how\".",
    ]),
};

pub(crate) const WHOLE_4X4: LessonText = LessonText {
    title: ["4x4 전체", "A whole 4x4"],
    about: ["4x4 판을 끝까지 맞추기", "The 15-puzzle, to its end"],
    explanation: [
        "윗줄과 왼쪽 줄을 맞추면 3x3이 남습니다.\n\n\
         한 번에 한 색만 찾으세요.",
        "Once the top row and the left column are placed, a 3x3 is left.\n\n\
         Look for one colour at a time.",
    ],
    spoken: Some([
        "윗줄과 왼쪽 줄을 맞추면 3x3이 남습니다.",
        "Once the top row and the left column are placed, a 3x3 is left.",
    ]),
};

pub(crate) const WHOLE_5X5: LessonText = LessonText {
    title: ["5x5 전체", "A whole 5x5"],
    about: ["기본 크기의 판을 끝까지 맞추기", "The size that the game starts with"],
    explanation: [
        "윗줄과 왼쪽 줄을 맞추면 4x4가 남습니다.\n\n\
         판이 아무리 커도 방법은 같습니다.",
        "Once the top row and the left column are placed, a 4x4 is left.\n\n\
         Any larger board is solved the same way.",
    ],
    spoken: None,
};

/// Says that an exercise was done in `count` moves, and how that compares with the `par`.
pub(crate) fn exercise_done(lang: Lang, count: usize, par: usize) -> String {
    let moves = plural(count, "move");
    if count <= par {
        tr!(
            lang,
            "완성! 이동 {count}회. 시범만큼 잘했습니다.",
            "Done in {moves}! That is as good as the demonstration."
        )
    } else {
        tr!(
            lang,
            "완성! 이동 {count}회. 시범은 {par}회 만에 풉니다.",
            "Done in {moves}! The demonstration would take {par}."
        )
    }
}

/// Says that the exercise was played for the player, to its end.
pub(crate) fn demonstration_done(lang: Lang, count: usize) -> String {
    let moves = plural(count, "move");
    tr!(lang, "시범이 끝났습니다. 이동 {count}회.", "That is how it is done, in {moves}.")
}

/// Returns the rows that a lesson adds to its help: the marks, and the number in the footer.
pub(crate) fn legend(lang: Lang) -> [(&'static str, &'static str); 4] {
    [
        (">5<", lang.pick("옮길 타일", "the tile to move")),
        ("(5)", lang.pick("그 타일이 갈 칸", "the cell that it goes to")),
        (
            "[1]",
            lang.pick(
                "맞춘 타일. 안내 중에는 움직이면 안 되는 타일",
                "at home; during a step, a tile to leave alone",
            ),
        ),
        lang.pick(
            ("판 번호", "learn --seed로 같은 문제를 다시 엽니다"),
            ("seed", "this exercise's number, for learn --seed"),
        ),
    ]
}

/// Explains the marks of the warm-up's first step.
pub(crate) fn meaning_of_marks(lang: Lang) -> &'static str {
    lang.pick(
        ">5<는 옮길 타일, (5)는 갈 칸입니다. 짙은 타일과 [1]은 그대로 두세요.",
        ">5< is the tile to move, and (5) is its goal. Leave a dark tile or [1] alone.",
    )
}

pub(crate) fn exercises_follow(lang: Lang) -> &'static str {
    lang.pick(
        "여기까지는 몸풀기였습니다. 이제 문제가 나옵니다.",
        "That was a warm-up. Now come the exercises.",
    )
}

pub(crate) fn warm_up_done(lang: Lang) -> &'static str {
    lang.pick(
        "모든 타일이 제자리에 왔습니다. 이것이 목표입니다!",
        "Every tile is at home. That is the goal!",
    )
}

pub(crate) fn done_with_help(lang: Lang) -> &'static str {
    lang.pick(
        "도움을 받았으므로 연속 정답이 끊깁니다. 다음 문제는 혼자 풀어 보세요.",
        "That was with help, so your streak starts again. Try the next one by yourself.",
    )
}
