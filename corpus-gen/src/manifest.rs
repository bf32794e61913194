//! The manifest that says how a generated file was made, and what it held.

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

/// A writer that keeps the SHA-256 of what passes through it.
pub(crate) struct Hashing<W> {
    out: W,
    hash: Sha256,
}

impl<W> Hashing<W> {
    pub fn new(out: W) -> Self {
        Self { out, hash: Sha256::new() }
    }

    /// The writer, and the hash as a manifest states it.
    pub fn finish(self) -> (W, String) {
        (self.out, self.hash.finalize().iter().map(|byte| format!("{byte:02x}")).collect())
    }
}

impl<W: Write> Write for Hashing<W> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let written = self.out.write(bytes)?;
        self.hash.update(&bytes[..written]);
        Ok(written)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.out.flush()
    }
}

/// The hash of a file, as a manifest states it.
pub(crate) fn sha256_of(file: &Path) -> Result<String> {
    let mut hashing = Hashing::new(io::sink());
    let copied = File::open(file).and_then(|mut file| io::copy(&mut file, &mut hashing));
    copied.with_context(|| file.display().to_string())?;
    Ok(hashing.finish().1)
}
