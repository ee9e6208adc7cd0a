//! The rules against the statement's four patterns, written out as text.

use super::rules::{Board, Direction, Move, Piece, Point};
use super::turn::{Illegal, Turn};

fn mv(piece: u8, direction: Direction) -> Move {
    let piece = Piece::new(piece).unwrap();
    Move { piece, direction }
}

/// Lands a piece on `index` of a line that then reads `text`, and checks the result.
fn land(text: &str, index: usize, line: usize, is_row: bool, own: u8, enemy: u8) {
    let at = |line, index| {
        let (row, column) = if is_row { (line, index) } else { (index, line) };
        Point { row, column }
    };
    let mut expected = Board::EMPTY;
    for (n, spot) in (0..).zip(text.chars()) {
        let number = match spot {
            'A' => own + n,
            'e' => enemy + n,
            _ => 0,
        };
        expected.set(at(line, n.into()), Piece::new(number));
    }

    // The mover comes in sideways, from the next line.
    let (outside, direction) = match (line, is_row) {
        (0, true) => (1, Direction::Up),
        (0, false) => (1, Direction::Left),
        (_, true) => (line - 1, Direction::Down),
        (_, false) => (line - 1, Direction::Right),
    };
    let mover = mv(own + index as u8, direction);
    let mut board = expected;
    board.set(at(line, index), None);
    board.set(at(outside, index), Some(mover.piece));

    let mut captures = Vec::new();
    if ["AAe.", ".AAe", "eAA.", ".eAA"].contains(&text) {
        let point = at(line, text.find('e').unwrap());
        captures.push((point, expected.get(point).unwrap()));
        expected.set(point, None);
    }
    let turn = Turn::new(board, mover).unwrap();
    assert_eq!(turn.landing, at(line, index));
    assert_eq!(Vec::from_iter(turn.captures()), captures, "{text}, line {line}");
    assert_eq!(turn.after, expected, "{text}, line {line}");
}

#[test]
fn every_content_of_every_line_for_both_sides() {
    let mut tried = 0;
    for content in 0..81 {
        let text = String::from_iter([1, 3, 9, 27].map(|n| ['A', 'e', '.'][content / n % 3]));
        for (index, _) in text.match_indices('A') {
            for line in 0..8 {
                for (own, enemy) in [(1, 7), (7, 3)] {
                    land(&text, index, line % 4, line < 4, own, enemy);
                    tried += 1;
                }
            }
        }
    }
    assert_eq!(tried, 8 * 4 * 2 * 27);
}

#[test]
fn an_illegal_move_says_why_and_changes_nothing() {
    let mut board = Board::opening();
    board.play(mv(10, Direction::Down)).unwrap();
    board.play(mv(1, Direction::Right)).unwrap();
    let before = board;
    let blocked = Illegal::Occupied(Piece::new(12).unwrap());
    for (refused, why) in [
        (mv(10, Direction::Up), Illegal::Captured),
        (mv(7, Direction::Right), Illegal::OffTheBoard),
        (mv(11, Direction::Down), blocked),
    ] {
        assert_eq!(Turn::new(board, refused).err(), Some(why));
        assert_eq!(board.play(refused), None);
        assert_eq!(board, before);
    }
}
