//! The one reader of puzzle files.

mod batch;
mod input;

use std::collections::VecDeque;
use std::fs::{self, File};
use std::io::{self, BufRead, BufReader, Read};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::{fmt, iter};

use batch::Found;
pub use batch::{Batch, Record, Stated};
pub use input::{Input, ReadOptions};

/// Why a file, or a line of it, was refused. It prints as the file, the line and the cause.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct ReadError(String);

type Lines = BufReader<Box<dyn Read + Send>>;

/// Streams the puzzles of several files, in order.
pub struct Reader {
    paths: VecDeque<PathBuf>,
    current: Option<(Arc<str>, Lines, u64)>,
    count: u64,
    skip: Option<Box<dyn FnMut(ReadError) + Send>>,
}

impl fmt::Debug for Reader {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Reader").field("paths", &self.paths).finish_non_exhaustive()
    }
}

impl Reader {
    /// A reader of these files. The path `-`, or no path at all, is standard input.
    ///
    /// # Errors
    ///
    /// If one of them is missing.
    pub fn open(paths: &[impl AsRef<Path>]) -> Result<Self, ReadError> {
        let mut paths: VecDeque<_> = paths.iter().map(|path| path.as_ref().to_owned()).collect();
        for path in paths.iter().filter(|&path| path != Path::new("-")) {
            fs::metadata(path).map_err(|error| ReadError(format!("{}: {error}", path.display())))?;
        }
        if paths.is_empty() {
            paths.push_back("-".into());
        }
        Ok(Self { paths, current: None, count: 0, skip: None })
    }

    /// A reader of `bytes`, which messages call `name`.
    pub fn new(name: &str, bytes: impl Read + Send + 'static) -> Self {
        Self { paths: VecDeque::new(), current: Some(Self::start(name, bytes)), count: 0, skip: None }
    }

    fn start(name: &str, bytes: impl Read + Send + 'static) -> (Arc<str>, Lines, u64) {
        (name.into(), BufReader::with_capacity(1 << 17, Box::new(bytes)), 0)
    }

    /// Hands each bad line to `report` and carries on, instead of ending there.
    pub fn skip_invalid(self, report: impl FnMut(ReadError) + Send + 'static) -> Self {
        Self { skip: Some(Box::new(report)), ..self }
    }

    /// The next puzzles, up to `most`. It waits for input only while it has no puzzle to give.
    ///
    /// # Errors
    ///
    /// At a bad line or file, once every puzzle before it has been handed over.
    pub fn next_batch(&mut self, most: usize) -> Result<Option<Batch>, ReadError> {
        let mut found = Found::default();
        let mut text = String::new();
        loop {
            let Some((name, lines, line)) = &mut self.current else {
                let Some(path) = self.paths.pop_front() else { return Ok(None) };
                self.current = Some(if path == Path::new("-") {
                    Self::start("standard input", io::stdin())
                } else {
                    let file = File::open(&path).map_err(|error| ReadError(format!("{}: {error}", path.display())))?;
                    Self::start(&path.to_string_lossy(), file)
                });
                continue;
            };
            let ready = lines.buffer().get(81).is_some_and(|&end| end == b'\n');
            if !found.puzzles.is_empty() && (!ready || found.puzzles.len() >= most) {
                let (range, first_number) = (0..found.puzzles.len(), self.count + 1);
                self.count += range.len() as u64;
                return Ok(Some(Batch { found: Arc::new(found), range, source: name.clone(), first_number }));
            }
            text.clear();
            *line += 1;
            if lines.read_line(&mut text).map_err(|error| ReadError(format!("{name}: {error}")))? == 0 {
                self.current = None;
            } else if let Some(word) = text.split_whitespace().next().filter(|word| !word.starts_with('#')) {
                match (word.parse().map_err(|error| ReadError(format!("{name}:{line}: {error}"))), &mut self.skip) {
                    (Ok(puzzle), _) => {
                        found.puzzles.push(puzzle);
                        found.lines.push(*line);
                    }
                    (Err(error), Some(report)) => report(error),
                    (Err(error), None) => return Err(error),
                }
            }
        }
    }

    /// Every [`next_batch`](Self::next_batch) in turn.
    pub fn batches(mut self, most: usize) -> impl Iterator<Item = Result<Batch, ReadError>> + Send {
        iter::from_fn(move || self.next_batch(most).transpose())
    }
}
