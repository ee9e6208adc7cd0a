//! A deliberately naive Liuzichong that shares nothing with the product: a
//! grid of numbers, and captures found by comparing strings.

use rand::{Rng, RngExt};

#[derive(Clone, Copy)]
pub struct Model(pub [[u8; 4]; 4]);

impl Model {
    pub const OPENING: Model = Model([[11, 10, 9, 8], [12, 0, 0, 7], [1, 0, 0, 6], [2, 3, 4, 5]]);

    /// Returns whether the move was legal, and so was played.
    pub fn play(&mut self, piece: u8, direction: u8) -> bool {
        self.play_by(piece, direction, |_, text| {
            [b"AAe.", b".AAe", b"eAA.", b".eAA"].contains(&&text)
        })
    }

    /// The same, with a rule that says whether a row (0) or a column (1) with this text captures.
    pub fn play_by(
        &mut self,
        piece: u8,
        direction: u8,
        captures: impl Fn(usize, [u8; 4]) -> bool,
    ) -> bool {
        let Some(from) = self.0.as_flattened().iter().position(|&n| n == piece) else {
            return false;
        };
        let (dy, dx) = [(-1, 0), (1, 0), (0, -1), (0, 1)][usize::from(direction) - 1];
        let (y, x) = ((from / 4).wrapping_add_signed(dy), (from % 4).wrapping_add_signed(dx));
        if y > 3 || x > 3 || self.0[y][x] != 0 {
            return false;
        }
        self.0[from / 4][from % 4] = 0;
        self.0[y][x] = piece;
        let lines = [[0, 1, 2, 3].map(|x| (y, x)), [0, 1, 2, 3].map(|y| (y, x))];
        for (way, line) in lines.into_iter().enumerate() {
            let text = line.map(|(y, x)| match self.0[y][x] {
                0 => b'.',
                other if (other > 6) == (piece > 6) => b'A',
                _ => b'e',
            });
            if captures(way, text) {
                let (y, x) = line[text.iter().position(|&c| c == b'e').unwrap()];
                self.0[y][x] = 0;
            }
        }
        true
    }
}

/// A judge's file of random games, with what the model makes of it.
#[derive(Default)]
pub struct Games {
    pub input: String,
    pub output: String,
    pub illegal: u64,
}

impl Games {
    /// Draws moves uniformly, and keeps an illegal one with the given chance.
    pub fn random(rng: &mut impl Rng, lengths: &[usize], keep_illegal: f64) -> Games {
        let mut games = Games::default();
        for (case, &length) in (1..).zip(lengths) {
            games.input += &format!("{length}\n");
            let (mut model, mut moves) = (Model::OPENING, 0);
            while moves < length {
                let (piece, direction) = (rng.random_range(1..=12), rng.random_range(1..=4));
                let legal = model.play(piece, direction);
                if legal || rng.random_bool(keep_illegal) {
                    games.input += &format!("{piece} {direction}\n");
                    games.illegal += u64::from(!legal);
                    moves += 1;
                }
            }
            games.output += &format!("#Case {case}:\n");
            for [a, b, c, d] in model.0 {
                games.output += &format!("{a:3}{b:3}{c:3}{d:3}\n");
            }
        }
        games
    }
}
