//! Bytes to values, in constant memory.
//!
//! `buffer` reads bytes; `text` decodes them into characters and knows their
//! positions; `reader` groups characters into values; `value` turns one into a
//! typed field or an error. `clean` is the way round all that for the fast paths.

mod buffer;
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

pub use buffer::BUFFER_SIZE;
pub use error::{InputError, Position};
pub use file::InputFile;
pub use reader::Reader;
pub use value::{Count, Field, Value, number};
