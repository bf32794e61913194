//! The folder that a report is written to.

use std::fs::{self, File};
use std::io::{BufReader, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use bench_cli::results::Summary;
use corpus_gen::command::{Output, Threads};

use crate::charts::KINDS;
use crate::draw::is_our_png;
use crate::{charts, markdown};

#[derive(Debug)]
pub struct Folder(PathBuf);

impl Folder {
    pub fn new(path: PathBuf) -> Result<Self> {
        ensure!(path != Path::new("-"), "--out takes a folder: a report is several files");
        ensure!(!path.is_file(), "--out takes a folder, but {} is a file", path.display());
        Ok(Self(path))
    }

    /// Writes the charts and `summary.md`, and returns their paths.
    pub fn write(&self, summary: &Summary, sources: &[String], threads: Threads) -> Result<Vec<PathBuf>> {
        let (mut charts, mut written) = (Vec::new(), Vec::new());
        let draw = |kind: &charts::Kind| kind.chart(summary).map(|chart| (chart.png(), chart));
        threads.map_in_order(KINDS.iter().map(anyhow::Ok), draw, |drawn| {
            if let Some((png, chart)) = drawn {
                written.push(self.save(chart.file, &png?)?);
                charts.push(chart);
            }
            Ok(())
        })?;
        written.push(self.save("summary.md", markdown(summary, sources, &charts).as_bytes())?);
        // An earlier report's chart would pass for one of this report's.
        for path in KINDS.iter().map(|kind| self.0.join(kind.file)).filter(|path| !written.contains(path)) {
            if path.is_file() && File::open(&path).is_ok_and(|file| is_our_png(BufReader::new(file))) {
                fs::remove_file(&path).with_context(|| format!("cannot remove {}", path.display()))?;
            }
        }
        Ok(written)
    }

    fn save(&self, name: &str, bytes: &[u8]) -> Result<PathBuf> {
        let path = self.0.join(name);
        let mut output = Output::create(&path)?;
        output.write_all(bytes)?;
        output.finish()?;
        Ok(path)
    }
}
