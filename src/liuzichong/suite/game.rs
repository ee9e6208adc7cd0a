//! A legal game, and the shorter ones that can be made from it.

use crate::check::fewer;
use crate::liuzichong::rules::{Board, Move, Piece};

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

    /// This game, continued in the same way.
    pub fn then(&self, moves: impl IntoIterator<Item = Move>) -> Game {
        let mut game = self.clone();
        let legal = moves.into_iter().filter(|&next| game.board.play(next).is_ok());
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

    /// Shorter games, none of them empty, the most promising first.
    pub fn shorter(&self) -> impl Iterator<Item = Game> {
        let length = self.moves.len();
        // Every prefix in turn: a difference can heal, so bisection might pass it by.
        let prefixes = (1..length).map(move |end| self.keep(|index, _| index < end));
        let stretches = fewer(&self.moves).map(Game::new);
        // One move can seldom go alone: a piece's whole part can, or a step and the step back.
        let pieces = Piece::all().map(move |piece| self.keep(|_, next| next.piece != piece));
        let twos = (1..length).flat_map(move |gap| {
            (gap..length)
                .map(move |last| self.keep(|index, _| index != last && index != last - gap))
        });
        let all = prefixes.chain(stretches).chain(pieces).chain(twos);
        all.filter(move |game| (1..length).contains(&game.moves.len()))
    }

    fn keep(&self, wanted: impl Fn(usize, Move) -> bool) -> Game {
        let moves = self.moves.iter().copied().enumerate();
        Game::new(moves.filter(|&(index, next)| wanted(index, next)).map(|(_, next)| next))
    }
}
