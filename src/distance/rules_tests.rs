//! The closed formulas against a search that knows only how the pieces move.

use std::collections::VecDeque;

use super::rules::{Distance, Piece, Square};

const STRAIGHT: [(i8, i8); 4] = [(1, 0), (-1, 0), (0, 1), (0, -1)];
const DIAGONAL: [(i8, i8); 4] = [(1, 1), (1, -1), (-1, 1), (-1, -1)];

fn search(piece: Piece, start: (i8, i8)) -> [[Distance; 8]; 8] {
    let (directions, reach) = match piece {
        Piece::King => ([STRAIGHT, DIAGONAL].concat(), 1),
        Piece::Queen => ([STRAIGHT, DIAGONAL].concat(), 7),
        Piece::Rook => (STRAIGHT.to_vec(), 7),
        Piece::Bishop => (DIAGONAL.to_vec(), 7),
    };
    let mut found = [[Distance::Unreachable; 8]; 8];
    let mut queue = VecDeque::from([(start, 0)]);
    while let Some(((x, y), moves)) = queue.pop_front() {
        let on_board = (0..8).contains(&x) && (0..8).contains(&y);
        if on_board && found[x as usize][y as usize] == Distance::Unreachable {
            found[x as usize][y as usize] = Distance::Moves(moves);
            for (dx, dy) in &directions {
                queue.extend((1..=reach).map(|n| ((x + n * dx, y + n * dy), moves + 1)));
            }
        }
    }
    found
}

#[test]
fn all_4096_pairs_agree_with_breadth_first_search() {
    let square = |n: u8| Square { file: n / 8, rank: n % 8 };
    for piece in Piece::ALL {
        for from in 0..64 {
            let found = search(piece, (from as i8 / 8, from as i8 % 8));
            for (to, &expected) in (0..64).zip(found.as_flattened()) {
                let (from, to) = (square(from), square(to));
                assert_eq!(piece.distance(from, to), expected, "{piece:?} {from} {to}");
            }
        }
    }
}

#[test]
fn only_a1_to_h8_are_squares() {
    for letter in 0..=u8::MAX {
        for digit in 0..=u8::MAX {
            let real = b"abcdefghABCDEFGH".contains(&letter) && b"12345678".contains(&digit);
            let expected = real.then(|| vec![letter.to_ascii_lowercase(), digit]);
            let name = Square::parse(&[letter, digit]).map(|s| s.to_string().into_bytes());
            assert_eq!(name, expected);
        }
    }
}
