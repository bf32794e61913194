//! The one reader of puzzle files. It needs no format flag, and refuses what it cannot be sure of.
//!
//! ```
//! use corpus_gen::read::Reader;
//!
//! let file = "Name;Puzzle
//! Monday;..41..5272137.......7624...35.27........3.875.4...6.13472.1..5..31.62..99.....18.";
//! for batch in Reader::new("week.csv", file.as_bytes()).batches(100) {
//!     for record in batch?.records() {
//!         assert_eq!((record.stated.id, record.line, record.puzzle.clues()), (Some("Monday"), 2, 38));
//!     }
//! }
//! # Ok::<(), corpus_gen::read::ReadError>(())
//! ```

// The rule: whatever could be a puzzle is read or refused by name, never passed over. There are three stages.
//
// 1. The `reader` takes each `source` in turn, which decodes its bytes and tells its form once.
// 2. The form cuts the text into records: `lines` into puzzle lines, rows of a table and drawn grids, and `tree` into
//    the objects and elements of JSON and XML, which may also stand amid lines.
// 3. `record` tells the puzzle from its solution and the other fields. `words` reads a grid in text, and `cell` one
//    that comes value by value.
//
// The results go to `found`, of which a `batch` is a slice.
mod batch;
mod cell;
mod encoding;
mod error;
mod found;
mod kept;
mod lines;
mod note;
mod reader;
mod record;
mod source;
mod tree;
mod words;

pub use batch::{Batch, Piece, Record};
pub use encoding::{Encoding, UnknownEncoding};
pub use error::{Cause, ReadError};
pub use note::{Note, NoteKind};
pub use reader::Reader;
pub use record::Stated;
