//! Properties of the reader: how a text is laid out, encoded and cut never matters.

use std::io::{self, Read};

use anyhow::Result;
use rand::RngExt;
use rand::seq::IndexedRandom;

use super::buffer::Buffer;
use super::testing::{Chopped, Rng, trials};
use super::{BUFFER_SIZE, Count, Format, Gap, InputError, Position, Reader};

const LINE_ENDS: [&str; 3] = ["\n", "\r\n", "\r "];
const SEPARATORS: &str = " \t\x0b\x0c,;，；\u{a0}\u{3000}\u{200b}\u{2060}\u{feff}";
const HEADINGS: [&str; 5] = ["", "示例 #1：\n", "Sample Input\n", "样例输入：\r\n", "𠮷 input\n"];

fn read_all(source: &mut dyn Read) -> Result<Vec<(Count, Position)>> {
    let mut reader = Reader::new::<Count>(source, Format::Forgiving)?;
    let mut counts = Vec::new();
    while reader.advance()? {
        counts.push((reader.read(Gap::Space)?, reader.position()));
    }
    Ok(counts)
}

/// A text of numbers in every accepted disguise, and where each was put.
fn disguised(rng: &mut Rng) -> (String, Vec<(Count, Position)>) {
    let separators = Vec::from_iter(SEPARATORS.chars());
    let mut text = HEADINGS.choose(rng).unwrap().to_string();
    let mut line = 1 + u64::from(!text.is_empty());
    let mut expected = Vec::new();
    for _ in 0..rng.random_range(1..12) {
        let number = rng.random::<u64>() >> rng.random_range(0..64);
        let column = text.chars().rev().take_while(|c| !"\r\n".contains(*c)).count() as u64 + 1;
        expected.push((Count(number), Position { line, column }));
        for digit in format!("{number:0width$}", width = rng.random_range(0..5)).chars() {
            let wide = "０１２３４５６７８９".chars().nth(digit as usize - 48).unwrap();
            text.push(if rng.random() { digit } else { wide });
        }
        for _ in 0..rng.random_range(1..4) {
            if rng.random() {
                text.push(*separators.choose(rng).unwrap());
            } else {
                text += LINE_ENDS.choose(rng).unwrap();
                line += 1;
            }
        }
    }
    match rng.random_range(0..3) {
        0 => text.truncate(text.trim_end().len()),
        1 => text += "\x1a\r\n ",
        _ => {}
    }
    (text, expected)
}

#[test]
fn separators_encodings_and_cuts_never_change_values_or_positions() {
    for (seed, mut rng) in trials() {
        let (text, expected) = disguised(&mut rng);
        let marked = format!("\u{feff}{text}");
        for bytes in [
            text.clone().into_bytes(),
            marked.clone().into_bytes(),
            marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
            marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        ] {
            let found = read_all(&mut Chopped::new(&bytes, &mut rng));
            assert_eq!(found.unwrap(), expected, "seed {seed}: {text:?}");
        }
    }
}

#[test]
fn arbitrary_bytes_give_one_printable_result_however_they_are_cut() {
    let awkward = b"\xff\xfe\xef\xbb\xbf\xbc\x91\xd8\xdc\xa3\xb1\0\x1a\x1b\r\n 01a";
    for (seed, mut rng) in trials() {
        let mut bytes =
            [&b""[..], b"\xff\xfe", b"\xfe\xff", b"1 "].choose(&mut rng).unwrap().to_vec();
        for _ in 0..rng.random_range(0..100) {
            let any = rng.random_ratio(1, 4).then(|| rng.random());
            bytes.push(any.unwrap_or(*awkward.choose(&mut rng).unwrap()));
        }
        let message = |error: anyhow::Error| error.downcast::<InputError>().unwrap().to_string();
        let whole = read_all(&mut &bytes[..]).map_err(message);
        let chopped = read_all(&mut Chopped::new(&bytes, &mut rng)).map_err(message);
        assert_eq!(whole, chopped, "seed {seed}");
        let shown = whole.err().unwrap_or_default();
        assert!(!shown.contains(|c: char| c.is_control() && c != '\n'), "seed {seed}");
    }
}

#[test]
fn endless_junk_is_refused_after_one_read() {
    for start in ["", "1\n"] {
        for junk in ["\0", "a", "0", "y\n", "y ", "样"] {
            let bytes = junk.repeat(2 * BUFFER_SIZE);
            let mut rest = bytes.as_bytes();
            let error = read_all(&mut start.as_bytes().chain(&mut rest)).unwrap_err();
            assert!(error.is::<InputError>(), "{junk:?}: {error}");
            assert!(bytes.len() - rest.len() <= BUFFER_SIZE + "\u{feff}".len(), "{junk:?}");
        }
    }
}

#[test]
fn headings_may_hold_exactly_one_kibibyte() {
    let read = |size: usize| {
        let text = format!("{}\r\n\r\n{} b\r\n7", "样".repeat(100), "a".repeat(size - 302));
        read_all(&mut text.as_bytes())
    };
    assert_eq!(read(1024).unwrap()[0].0, Count(7));
    assert!(read(1025).unwrap_err().to_string().contains("1 KiB"));
}

/// Stands for someone who has typed no more.
struct Stalled;

impl Read for Stalled {
    fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
        Err(io::ErrorKind::TimedOut.into())
    }
}

#[test]
fn a_failed_read_is_not_the_end_of_the_input() {
    let error = read_all(&mut b"1 2".chain(Stalled)).unwrap_err();
    assert!(error.is::<io::Error>());
}

#[test]
fn nothing_is_read_past_the_separator_that_ends_a_value() {
    for typed in ["7\u{3000}".as_bytes(), b"\xff\xfe7\0\n\0"] {
        assert!(Reader::new::<Count>(&mut typed.chain(Stalled), Format::Forgiving).is_ok());
    }
    let error = read_all(&mut b"1 \xff\n".chain(Stalled)).unwrap_err();
    assert!(error.is::<InputError>());
}

/// The fast paths wait for a large read, so they would never run if this were wrong.
#[test]
fn the_buffer_knows_the_size_of_its_last_read() {
    let mut source = b"abcde".chain(&b"fg"[..]);
    let mut buffer = Buffer::new(Box::new(&mut source));
    for (length, size) in [(1, 5), (6, 2)] {
        buffer.peek(length).unwrap();
        assert_eq!(buffer.last_read_size(), size);
    }
}
