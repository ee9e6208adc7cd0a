//! A place in the read buffer, from which a fast path may take plain ASCII values.

/// Buffered bytes, from just after white space.
#[derive(Clone, Copy)]
pub struct Cursor<'a> {
    pub rest: &'a [u8],
    /// Line ends passed so far.
    pub lines: u64,
}

impl Cursor<'_> {
    /// Passes any spaces, tabs, LF and CRLF.
    pub fn skip_space(&mut self) {
        // Every value starts above the space, so one comparison usually ends the loop.
        while let [0..=b' ', ..] = self.rest {
            match self.rest {
                [b'\n', rest @ ..] | [b'\r', b'\n', rest @ ..] => {
                    self.rest = rest;
                    self.lines += 1;
                }
                [b' ' | b'\t', rest @ ..] => self.rest = rest,
                _ => return,
            }
        }
    }

    /// Passes a value of this length and the white space after it, which must be there.
    pub fn pass(&mut self, length: usize) -> Option<&[u8]> {
        let (value, rest) = self.rest.split_at_checked(length)?;
        self.rest = rest;
        self.skip_space();
        (self.rest.len() < rest.len()).then_some(value)
    }
}
