//! An output file that is never left half written.

use std::fs::{self, File, TryLockError};
use std::io::{self, BufWriter, IsTerminal, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use indicatif::ProgressBar;

/// Buffered output to a file, or to standard output for the path `-`.
///
/// A file streams to `FILE.partial`, which replaces `FILE` in [`finish`](Self::finish). A run that ends without that
/// keeps both the previous `FILE` and what it wrote.
#[derive(Debug)]
pub struct Output {
    sink: BufWriter<Sink>,
    path: PathBuf,
}

#[derive(Debug)]
enum Sink {
    Stdout(io::Stdout),
    /// A device or a named pipe, which must not be replaced.
    Device(File),
    Partial {
        file: File,
        partial: PathBuf,
        whole: PathBuf,
    },
}

impl Output {
    /// Opens the output, making its folder if need be. Call it before long work, so that a bad path fails at once.
    ///
    /// # Errors
    ///
    /// If the file cannot be written, or another run is writing it.
    pub fn create(path: impl AsRef<Path>) -> Result<Self> {
        let path = path.as_ref();
        let sink = Sink::open(path).with_context(|| cannot_write(path))?;
        Ok(Self { sink: BufWriter::with_capacity(1 << 16, sink), path: path.to_owned() })
    }

    /// Whether the data goes to standard output.
    pub fn is_stdout(&self) -> bool {
        matches!(self.sink.get_ref(), Sink::Stdout(_))
    }

    /// The path as it was given, if it names an ordinary file.
    pub fn file(&self) -> Option<&Path> {
        matches!(self.sink.get_ref(), Sink::Partial { .. }).then_some(&self.path)
    }

    /// Where the output to `path` lies until it is whole.
    pub fn partial_path(path: &Path) -> PathBuf {
        let mut name = follow_links(path).into_os_string();
        name.push(".partial");
        name.into()
    }

    /// Writes and flushes `bytes`, taking `bar` out of their way if they go to the terminal.
    ///
    /// # Errors
    ///
    /// If the output fails.
    pub fn write_past(&mut self, bar: &ProgressBar, bytes: &[u8]) -> io::Result<()> {
        let shares_terminal = !bar.is_hidden() && self.is_stdout() && io::stdout().is_terminal();
        let mut write = || self.write_all(bytes).and_then(|()| self.flush());
        if shares_terminal { bar.suspend(write) } else { write() }
    }

    /// Writes what is still buffered, and puts the file in its place.
    ///
    /// # Errors
    ///
    /// If either fails.
    pub fn finish(mut self) -> Result<()> {
        self.flush()?;
        if let Sink::Partial { file, partial, whole } = self.sink.get_ref() {
            file.sync_all().and_then(|()| fs::rename(partial, whole)).with_context(|| cannot_write(&self.path))?;
        }
        Ok(())
    }

    #[cold]
    fn named(&self, error: io::Error) -> io::Error {
        io::Error::new(error.kind(), format!("{}: {error}", cannot_write(&self.path)))
    }
}

fn cannot_write(path: &Path) -> String {
    if path == Path::new("-") {
        "cannot write standard output".into()
    } else {
        format!("cannot write {}", path.display())
    }
}

/// A link stays a link: the file behind it is the one to replace.
fn follow_links(path: &Path) -> PathBuf {
    fs::canonicalize(path).unwrap_or_else(|_| path.to_owned())
}

impl Write for Output {
    #[inline]
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.sink.write(bytes).map_err(|error| self.named(error))
    }

    #[inline]
    fn write_all(&mut self, bytes: &[u8]) -> io::Result<()> {
        self.sink.write_all(bytes).map_err(|error| self.named(error))
    }

    fn flush(&mut self) -> io::Result<()> {
        self.sink.flush().map_err(|error| self.named(error))
    }
}

impl Sink {
    fn open(path: &Path) -> Result<Self> {
        if path == Path::new("-") {
            return Ok(Self::Stdout(io::stdout()));
        }
        let previous = fs::metadata(path).ok();
        if previous.as_ref().is_some_and(fs::Metadata::is_dir)
            || path.to_string_lossy().ends_with(std::path::is_separator)
        {
            bail!("it is a folder; give a file's name");
        }
        match &previous {
            Some(previous) if !previous.is_file() => return Ok(Self::Device(File::create(path)?)),
            Some(previous) if previous.permissions().readonly() => bail!("it is read-only"),
            _ => path.parent().map_or(Ok(()), fs::create_dir_all)?,
        }
        let partial = Output::partial_path(path);
        let file = File::options().write(true).create(true).truncate(false).open(&partial)?;
        // A file system without locks is still worth writing to.
        if let Err(TryLockError::WouldBlock) = file.try_lock() {
            bail!("another run is writing it");
        }
        file.set_len(0)?;
        if let Some(previous) = previous {
            file.set_permissions(previous.permissions())?;
        }
        Ok(Self::Partial { file, partial, whole: follow_links(path) })
    }

    fn writer(&mut self) -> &mut dyn Write {
        match self {
            Self::Stdout(stdout) => stdout,
            Self::Device(file) | Self::Partial { file, .. } => file,
        }
    }
}

impl Write for Sink {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.writer().write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.writer().flush()
    }
}

impl Drop for Sink {
    /// A run that failed before it wrote anything leaves nothing behind.
    fn drop(&mut self) {
        if let Self::Partial { file, partial, .. } = self
            && file.metadata().is_ok_and(|written| written.len() == 0)
        {
            _ = fs::remove_file(partial);
        }
    }
}
