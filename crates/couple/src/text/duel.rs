//! The words for a game with two or more sides.

use grid_core::{Lang, plural, tr};

use super::computer_name;
use crate::rules::{Board, COMPUTER_SIDE, Players};

/// Returns the name that a side was given, or else one such as `Player 2` or `You`.
pub(crate) fn side_name(lang: Lang, board: &Board, side: usize) -> String {
    if let Some(name) = board.names.get(side)
        && !name.is_empty()
    {
        return name.clone();
    }
    match board.setup.players {
        Players::Computer(level) if side == COMPUTER_SIDE => computer_name(lang, level).to_owned(),
        Players::Computer(_) => tr!(lang, "나", "You"),
        Players::People(_) => {
            let number = side + 1;
            tr!(lang, "플레이어 {number}", "Player {number}")
        }
    }
}

pub(crate) fn whose_turn(lang: Lang, board: &Board, side: usize) -> String {
    match board.setup.players {
        Players::Computer(_) if side == COMPUTER_SIDE => {
            tr!(lang, "컴퓨터 차례", "The computer's turn")
        }
        Players::Computer(_) if board.names.is_empty() => tr!(lang, "내 차례", "Your turn"),
        _ => {
            let name = side_name(lang, board, side);
            tr!(lang, "{name} 차례", "{name}'s turn")
        }
    }
}

/// Says who has won the finished game on `board`, and by what score.
pub(crate) fn result(lang: Lang, board: &Board) -> String {
    let score = scores_from_highest(board);
    let Some(winner) = board.leader() else {
        return tr!(lang, "무승부, {score}", "A draw, {score}");
    };
    match board.setup.players {
        Players::Computer(_) if winner == COMPUTER_SIDE => {
            tr!(lang, "컴퓨터 승리, {score}", "The computer wins, {score}")
        }
        Players::Computer(_) if board.names.is_empty() => {
            tr!(lang, "이겼습니다! {score}", "You win, {score}")
        }
        _ => {
            let name = side_name(lang, board, winner);
            tr!(lang, "{name} 승리, {score}", "{name} wins, {score}")
        }
    }
}

/// Returns text such as `5:2:1`.
fn scores_from_highest(board: &Board) -> String {
    let mut scores = board.scores().to_vec();
    scores.sort();
    let scores: Vec<String> = scores.iter().rev().map(usize::to_string).collect();
    scores.join(":")
}

pub(crate) fn last_result(lang: Lang, board: &Board) -> String {
    let result = result(lang, board);
    tr!(lang, "지난 판 : {result}", "Last game : {result}")
}

pub(crate) fn wins(lang: Lang, count: usize) -> String {
    lang.pick(format!("{count}승"), plural(count, "win"))
}

pub(crate) fn computer_withheld(lang: Lang) -> &'static str {
    lang.pick(
        "컴퓨터는 새 카드를 보여 주지 않으려고\n아는 카드를 뒤집었습니다.",
        "The computer turned a known card,\nso as to reveal nothing.",
    )
}

/// Returns the words under the large number of pairs that the winner has.
pub(crate) fn pairs_for(lang: Lang, name: &str) -> String {
    tr!(lang, "{name}의 짝", "pairs for {name}")
}
