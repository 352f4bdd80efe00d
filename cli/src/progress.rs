//! A bar on standard error, for work that turns out to be long. It shows only on a terminal.

use std::time::Duration;

use indicatif::{ProgressBar, ProgressStyle};

const UNNOTICED: Duration = Duration::from_millis(500);
const STEPS: u64 = 1000;

pub(crate) struct Progress(ProgressBar);

impl Progress {
    pub(crate) fn new() -> Self {
        let style = ProgressStyle::with_template("{msg:10} {wide_bar} {percent:>3}%");
        Self(
            ProgressBar::new(STEPS)
                .with_style(style.unwrap_or_else(|_| ProgressStyle::default_bar())),
        )
    }

    pub(crate) fn show(&self, stage: &str, share: f64) {
        if self.0.elapsed() > UNNOTICED {
            self.0.set_message(stage.to_owned());
            self.0.set_position((share * STEPS as f64) as u64);
        }
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        self.0.finish_and_clear();
    }
}
