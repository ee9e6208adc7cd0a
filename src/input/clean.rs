//! What a fast path sees of the reader.
//!
//! A clean record is a pair or a move in its plainest spelling, with the same
//! ending as the value before it. A fast path takes as many as it can straight
//! from the buffer. It never reports an error: it stops, the general reader
//! deals with whatever stands there, and the fast path is tried again.

/// What follows each record.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Lf,
    CrLf,
    Space,
}

impl Ending {
    pub const ALL: [Ending; 3] = [Ending::Lf, Ending::CrLf, Ending::Space];

    pub fn text(self) -> &'static str {
        match self {
            Ending::Lf => "\n",
            Ending::CrLf => "\r\n",
            Ending::Space => " ",
        }
    }
}

/// Buffered bytes that start where a record may start.
#[derive(Clone, Copy)]
pub struct Run<'a> {
    pub bytes: &'a [u8],
    pub ending: Ending,
    /// The most records that the count still allows.
    pub limit: usize,
}

/// How much of a run a fast path took.
#[derive(Clone, Copy, Default)]
pub struct Taken {
    pub records: usize,
    pub bytes: usize,
}

/// The first eight bytes as one word, the first byte lowest.
#[inline]
pub fn word(bytes: &[u8]) -> Option<u64> {
    bytes.first_chunk().copied().map(u64::from_le_bytes)
}

/// Text of up to eight bytes as `word` would load it, with zeros after it.
pub fn pack(text: &[u8]) -> u64 {
    text.iter().rfold(0, |word, &byte| word << 8 | u64::from(byte))
}
