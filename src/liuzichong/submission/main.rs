// Liuzichong (Nowcoder contest 67, problem C). Builds with Rust 1.41 or later.

use std::io::{self, BufWriter, Read, Write};

use rules::{Answer, Board, Direction, Move, Piece};

fn main() -> io::Result<()> {
    let mut input = Vec::new();
    io::stdin().read_to_end(&mut input)?;
    let text = String::from_utf8_lossy(&input);
    // Splitting at all but digits forgives any spacing, and a Ctrl-Z.
    let mut words = text.split(|c: char| !c.is_ascii_digit()).filter(|word| !word.is_empty());

    let mut out = BufWriter::new(io::stdout());
    let mut case = 0;
    while let Some(Ok(count)) = words.next().map(str::parse::<u64>) {
        let mut board = Board::opening();
        for _ in 0..count {
            let mv = match (words.next(), words.next()) {
                (Some(piece), Some(direction)) => parse_move(piece, direction),
                _ => break,
            };
            if let Some(mv) = mv {
                // A judge's data cannot be corrected, so an illegal move is skipped.
                board.play(mv);
            }
        }
        case += 1;
        write!(out, "{}", Answer { case, board })?;
    }
    out.flush()
}

fn parse_move(piece: &str, direction: &str) -> Option<Move> {
    Some(Move {
        piece: Piece::new(piece.parse().ok()?)?,
        direction: Direction::new(direction.parse().ok()?)?,
    })
}
