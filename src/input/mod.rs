//! Bytes to values, in constant memory.
//!
//! `text` decodes bytes into characters and knows their positions; `reader`
//! groups characters into values; `value` turns one into a typed field or an error.

pub mod clean;
mod error;
mod file;
mod heading;
mod reader;
#[cfg(test)]
pub mod testing;
#[cfg(test)]
mod tests;
mod text;
mod value;

pub use error::{InputError, Position};
pub use file::InputFile;
pub use reader::Reader;
pub use text::BUFFER_SIZE;
pub use value::{Count, Field, Value, number};
