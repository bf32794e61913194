//! The manifest that says how a generated file was made, and what it held.

use std::fmt;
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

/// The contents of `FILE.manifest.json`.
#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct Manifest {
    /// The program and its version.
    pub generator: String,
    pub version: String,
    /// The options that decide the contents, by the names of their flags.
    pub parameters: serde_json::Value,
    /// The number of puzzles.
    pub count: u64,
    /// Of the file's bytes, in lower-case hexadecimal.
    pub sha256: String,
}

impl Manifest {
    /// Where the manifest of `file` lies.
    pub fn path(file: &Path) -> PathBuf {
        let mut name = file.as_os_str().to_owned();
        name.push(".manifest.json");
        name.into()
    }

    /// The manifest at `path`, if there is one.
    pub fn read(path: &Path) -> Result<Option<Self>> {
        match fs::read(path) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(None),
            bytes => Ok(Some(serde_json::from_slice(&bytes?)?)),
        }
    }
}

/// The SHA-256 of the bytes written to it. It prints as a manifest states it.
#[derive(Default)]
pub(crate) struct Checksum(Sha256);

impl Checksum {
    pub fn of_file(path: &Path) -> Result<Self> {
        let mut checksum = Self::default();
        let copied = File::open(path).and_then(|mut file| io::copy(&mut file, &mut checksum));
        copied.with_context(|| path.display().to_string())?;
        Ok(checksum)
    }
}

impl Write for Checksum {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.update(bytes);
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

impl fmt::Display for Checksum {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.clone().finalize().iter().try_for_each(|byte| write!(f, "{byte:02x}"))
    }
}
