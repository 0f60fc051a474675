//! A bar on a terminal, and an occasional plain line anywhere else.

use std::time::{Duration, Instant};

use indicatif::{DecimalBytes, ProgressBar, ProgressFinish, ProgressStyle};

const LINE_INTERVAL: Duration = Duration::from_secs(5);
const BAR: &str = "{msg} {wide_bar} {decimal_bytes}/{decimal_total_bytes} {eta:>4}";

pub(crate) struct Progress {
    bar: ProgressBar,
    size: u64,
    last_line: Option<Instant>,
}

impl Progress {
    pub fn new(label: String, size: u64) -> Self {
        let bar = ProgressBar::new(size)
            .with_style(ProgressStyle::with_template(BAR).expect("the template is valid"))
            .with_message(label)
            .with_finish(ProgressFinish::Abandon);
        Self { bar, size, last_line: None }
    }

    pub fn show(&mut self, done: u64) {
        self.bar.set_position(done);
        if self.bar.is_hidden() && self.last_line.is_none_or(|at| at.elapsed() >= LINE_INTERVAL) {
            let (percent, size) = (done * 100 / self.size.max(1), DecimalBytes(self.size));
            eprintln!("Downloading {}: {percent}% of {size}", self.bar.message());
            self.last_line = Some(Instant::now());
        }
    }
}
