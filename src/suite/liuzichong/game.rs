//! A legal game, and the shorter ones that can be made from it.

use std::iter;

use crate::liuzichong::rules::{Board, Direction, Move, Piece};
use crate::liuzichong::turn::Turn;
use crate::suite::fewer;

/// No rule needs more moves than this to show itself.
pub const LONG: usize = 80;

#[derive(Clone)]
pub struct Game {
    moves: Vec<Move>,
    board: Board,
}

impl Game {
    /// Plays the moves from the opening, and leaves out those that are illegal.
    pub fn new(moves: impl IntoIterator<Item = Move>) -> Game {
        Game { moves: Vec::new(), board: Board::opening() }.then(moves)
    }

    /// The same, with each move as the judge writes it: a piece and a direction.
    pub fn of_numbers(moves: &[(u8, u8)]) -> Game {
        Game::new(moves.iter().filter_map(|&(piece, direction)| {
            Some(Move { piece: Piece::new(piece)?, direction: Direction::new(direction)? })
        }))
    }

    /// This game with more moves, again without the illegal ones.
    pub fn then(&self, moves: impl IntoIterator<Item = Move>) -> Game {
        let mut game = self.clone();
        let legal = moves.into_iter().filter(|&mv| game.board.play(mv).is_some());
        game.moves.extend(legal);
        game
    }

    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// After the last move.
    pub fn board(&self) -> Board {
        self.board
    }

    /// The game as it was after so many moves.
    pub fn start(&self, length: usize) -> Game {
        Game::new(self.moves.iter().copied().take(length))
    }

    /// The last move, with the board before it.
    pub fn last_turn(&self) -> Option<Turn> {
        let (&last, earlier) = self.moves.split_last()?;
        Turn::new(Game::new(earlier.iter().copied()).board, last).ok()
    }

    /// Shorter games, none of them empty, the most promising first.
    pub fn shorter(&self) -> impl Iterator<Item = Game> {
        let length = self.moves.len();
        let start = |end: usize| self.start(end);
        // A long game has too many candidates to try them all, so it gets only the large cuts.
        let is_long = length > LONG;
        let small_cuts = if is_long { 0..0 } else { 1..length };
        let most_stretches = if is_long { 32 } else { usize::MAX };

        // A wrong board can come right again later, so each start of the game is tried in turn.
        let starts = small_cuts.clone().map(start);
        let halvings = iter::successors(Some(length / 2), |&cut| (cut > 1).then_some(cut / 2));
        let ends_cut = halvings.map(move |cut| start(length - cut));
        let stretches = fewer(&self.moves).take(most_stretches).map(Game::new);
        // Without one move, the piece's later moves are often illegal. So also
        // drop all the moves of one piece, and any two, such as a step and the step back.
        let pieces = Piece::all().map(move |piece| self.keep(|_, mv| mv.piece != piece));
        let twos = small_cuts.flat_map(move |gap| {
            (gap..length)
                .map(move |last| self.keep(|index, _| index != last && index != last - gap))
        });
        let all = starts.chain(ends_cut).chain(stretches).chain(pieces).chain(twos);
        all.filter(move |game| (1..length).contains(&game.moves.len()))
    }

    fn keep(&self, wanted: impl Fn(usize, Move) -> bool) -> Game {
        let moves = self.moves.iter().copied().enumerate();
        Game::new(moves.filter(|&(index, mv)| wanted(index, mv)).map(|(_, mv)| mv))
    }
}
