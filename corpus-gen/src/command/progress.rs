//! The progress bar.

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

/// A bar on standard error that counts `things` up to `total`, or just counts where that is not known.
///
/// It shows only on a terminal, is drawn by the thread that advances it, and clears itself when dropped.
pub fn progress_bar(total: Option<u64>, things: &'static str) -> ProgressBar {
    let (bar, template) = match total {
        Some(total) => (ProgressBar::new(total), "{wide_bar} {human_pos}/{human_len} {prefix}, {eta} left"),
        None => (ProgressBar::no_length(), "{spinner} {human_pos} {prefix} in {elapsed}"),
    };
    let style = ProgressStyle::with_template(template).expect("the template is valid");
    bar.with_style(style).with_prefix(things).with_finish(ProgressFinish::AndClear)
}
