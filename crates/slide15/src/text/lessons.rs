//! The words of the lessons: what each one explains, and what is said after an exercise.

use grid_core::{Lang, Words, plural, tr};

/// The words of one lesson.
pub(crate) struct LessonText {
    pub(crate) title: Words,
    /// One short line for the list of lessons.
    pub(crate) about: Words,
    /// The paragraphs beside the board. They must fit an 80×24 window, which a test checks.
    pub(crate) explanation: Words,
}

pub(crate) const ONE_TILE: LessonText = LessonText {
    title: ["타일 하나", "One tile"],
    about: ["빈칸을 돌려서 1번 옮기기", "Walk the blank round a tile"],
    explanation: [
        "빈칸 옆의 타일을 클릭하거나 방향키를 누르면 타일이 움직입니다.\n\n\
         밝게 표시된 1번을 (1) 자리로 옮기세요. 다른 타일은 섞여도 됩니다.\n\n\
         1번을 한 칸 밀면 빈칸이 그 뒤에 남습니다. 1번을 건드리지 말고 빙 돌아서 다시 앞으로 \
         가세요.",
        "Click a tile beside the blank, or press an arrow.\n\n\
         Take the lit tile, 1, to the place marked (1). The other tiles do not matter yet.\n\n\
         Each step of 1 leaves the blank behind it. Walk the blank round 1, not through it.",
    ],
};

pub(crate) const NEXT_TILE: LessonText = LessonText {
    title: ["다음 타일", "The next tile"],
    about: ["맞춘 타일은 그대로 두기", "Leave placed tiles alone"],
    explanation: [
        "1번은 제자리에 있습니다. 제자리에 온 타일은 색이 짙어집니다.\n\n\
         한 번 맞춘 타일은 다시 움직이지 않습니다. 1번을 그대로 둔 채 2번을 옮기세요.",
        "Tile 1 is home. A tile at home is darker.\n\n\
         A placed tile never moves again. Bring 2 home, and keep the blank away from 1.",
    ],
};

pub(crate) const LAST_TWO_OF_ROW: LessonText = LessonText {
    title: ["가로줄의 마지막 둘", "The last two of a row"],
    about: ["둘을 함께 돌려 넣기", "They go in together"],
    explanation: [
        "3번을 먼저 맞추면 4번이 들어갈 길이 막힙니다.\n\n\
         그래서 둘 중 하나를 상대의 자리에 놓고, 남은 하나를 바로 그 아래에 세웁니다.\n\n\
         빈칸을 윗줄의 남은 칸으로 보낸 뒤 두 타일을 차례로 미세요.",
        "If 3 goes home first, 4 is locked out.\n\n\
         So put one of them on the other's home, and the other just below it.\n\n\
         Take the blank to the row's other open place, and slide the two in, one after the other.",
    ],
};

pub(crate) const SWAPPED_PAIR: LessonText = LessonText {
    title: ["서로 바뀐 둘", "Two that are swapped"],
    about: ["하나를 멀리 빼내기", "Take one well away"],
    explanation: [
        "3번과 4번이 서로의 자리에 있습니다. 그 자리에서 아무리 돌려도 순서는 바뀌지 않습니다.\n\n\
         하나를 두 줄 아래로 빼내세요. 그다음은 앞에서 배운 대로 둘을 세워서 함께 넣습니다.",
        "3 and 4 are on each other's homes. Turning them round there never changes their order.\n\n\
         Take one of them two rows down. Then line them up as before, and turn them in.",
    ],
};

pub(crate) const LAST_TWO_OF_COLUMN: LessonText = LessonText {
    title: ["세로줄의 마지막 둘", "The last two of a column"],
    about: ["같은 요령을 옆으로", "The same trick, on its side"],
    explanation: [
        "윗줄 다음은 왼쪽 줄입니다. 여기서도 마지막 둘은 함께 넣습니다.\n\n\
         하나를 상대의 자리에 놓고, 남은 하나를 바로 그 오른쪽에 세운 뒤 돌려 넣으세요.",
        "After the top row comes the left column. Its last two go in together as well.\n\n\
         Put one on the other's home, and the other just right of it. Then turn them in.",
    ],
};

pub(crate) const LAST_THREE: LessonText = LessonText {
    title: ["마지막 세 타일", "The last three"],
    about: ["빙빙 돌리기", "Round and round"],
    explanation: [
        "네 칸만 남으면 돌리기만 하면 됩니다.\n\n\
         빈칸을 그 네 칸 안에서 한 방향으로 계속 돌리세요. 어느 쪽으로 돌려도 맞춰집니다.",
        "With four cells left, all that you can do is turn them.\n\n\
         Keep the blank going round those four. Either way round gets there.",
    ],
};

pub(crate) const LAST_TWO_ROWS: LessonText = LessonText {
    title: ["마지막 두 줄", "The last two rows"],
    about: ["왼쪽부터 세로로 둘씩", "A column at a time"],
    explanation: [
        "두 줄이 남았을 때 윗줄부터 맞추면 아랫줄을 고칠 수 없습니다.\n\n\
         왼쪽부터 위아래 두 타일을 함께 넣으세요. 마지막 세 타일은 돌려서 맞춥니다.",
        "With two rows left, finishing the upper one leaves no room to mend the lower.\n\n\
         Go from the left, and put in the two tiles of each column together. The last three turn \
         into place.",
    ],
};

pub(crate) const WHOLE_3X3: LessonText = LessonText {
    title: ["3x3 전체", "A whole 3x3"],
    about: ["배운 것을 차례대로", "All of it, in order"],
    explanation: [
        "윗줄, 왼쪽 줄, 마지막 세 타일 순서로 맞추세요.",
        "Solve the top row, then the left column, then the last three.",
    ],
};

pub(crate) const COLOURS: LessonText = LessonText {
    title: ["색의 뜻", "The colours"],
    about: ["한 번에 한 색씩", "One colour at a time"],
    explanation: [
        "색은 맞추는 순서를 알려 줍니다. 윗줄과 왼쪽 줄에 갈 타일이 한 색이고, 그 안쪽이 다음 \
         색입니다.\n\n\
         타일은 제자리에 오면 짙어집니다.\n\n\
         1번과 같은 색의 타일 일곱 개를 맞추세요.",
        "The colours give the order. The tiles of the top row and the left column share one, and \
         those just inside them share the next.\n\n\
         A tile turns darker at home.\n\n\
         Place the seven tiles that have the colour of 1.",
    ],
};

pub(crate) const WHOLE_4X4: LessonText = LessonText {
    title: ["4x4 전체", "A whole 4x4"],
    about: ["15 퍼즐", "The 15-puzzle"],
    explanation: [
        "윗줄과 왼쪽 줄을 맞추면 3x3이 남습니다.\n\n\
         한 번에 한 색만 찾으세요.",
        "Once the top row and the left column are placed, a 3x3 is left.\n\n\
         Look for one colour at a time.",
    ],
};

pub(crate) const WHOLE_5X5: LessonText = LessonText {
    title: ["5x5 전체", "A whole 5x5"],
    about: ["원작의 크기", "The original's size"],
    explanation: [
        "윗줄과 왼쪽 줄을 맞추면 4x4가 남습니다.\n\n\
         판이 아무리 커도 방법은 같습니다.",
        "Once the top row and the left column are placed, a 4x4 is left.\n\n\
         Any larger board is solved the same way.",
    ],
};

/// Says that an exercise was done in `count` moves, and how that compares with the `par`.
pub(crate) fn exercise_done(lang: Lang, count: usize, par: usize) -> String {
    let moves = plural(count, "move");
    if count <= par {
        tr!(
            lang,
            "완성! 이동 {count}회, 군더더기가 없습니다.",
            "Done in {moves}, with none to spare!"
        )
    } else {
        tr!(
            lang,
            "완성! 이동 {count}회. {par}회로도 됩니다.",
            "Done in {moves}! {par} would have done."
        )
    }
}

pub(crate) fn done_with_help(lang: Lang) -> &'static str {
    lang.pick(
        "도움을 받았습니다. 다음 문제는 혼자 풀어 보세요.",
        "That was with help. Try the next one by yourself.",
    )
}
