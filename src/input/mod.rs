//! Bytes to values, in constant memory.
//!
//! `buffer` reads bytes; `text` decodes them into characters and knows their
//! positions; `reader` groups characters into values; `value` turns one into a
//! typed field or an error. `heading` and `strict` extend the reader, and `cursor`
//! is the way round it for the fast paths.

mod buffer;
mod cursor;
mod error;
mod file;
mod heading;
mod reader;
mod strict;
#[cfg(test)]
pub mod testing;
#[cfg(test)]
mod tests;
mod text;
mod value;

pub use buffer::BUFFER_SIZE;
pub use cursor::Cursor;
pub use error::{InputError, Position};
pub use file::{InputFile, list_folder};
pub use reader::Reader;
pub use strict::{Format, Gap};
pub use text::narrow;
use value::Value;
pub use value::{Count, Field, number};
