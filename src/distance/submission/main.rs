// Chessboard distance (POJ 1657). Builds with Rust 1.41 or later.

use std::io::{self, BufWriter, Read, Write};

use rules::{Answer, Pair, Square};

fn main() -> io::Result<()> {
    let mut input = Vec::new();
    io::stdin().read_to_end(&mut input)?;
    let text = String::from_utf8_lossy(&input);
    // Splitting at all but letters and digits forgives any spacing, and a Ctrl-Z.
    let mut words = text.split(|c: char| !c.is_ascii_alphanumeric());

    let squares: Vec<Square> =
        words.clone().filter_map(|word| Square::parse(word.as_bytes())).collect();
    // One version of the problem has no count: its pairs run to the end.
    let count = match words.find(|word| !word.is_empty()).map(str::parse) {
        Some(Ok(count)) => count,
        _ => squares.len() / 2,
    };

    let mut out = BufWriter::new(io::stdout());
    for pair in squares.chunks_exact(2).take(count) {
        let (from, to) = (pair[0], pair[1]);
        writeln!(out, "{}", Answer(Pair { from, to }))?;
    }
    out.flush()
}
