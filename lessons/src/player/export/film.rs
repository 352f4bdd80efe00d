//! A range of steps as a GIF.

use gif::{Encoder, Frame, Repeat};
use tiny_skia::{IntRect, Pixmap};

use super::lettering::Font;
use super::raster;
use super::still::{SIZE, Studio};
use crate::run::Run;

const RATIO: f64 = 0.625;
/// A longer range is sampled evenly.
const MOST_FRAMES: usize = 100;
/// In hundredths of a second: how long a film of steps lasts, and how long its last frame stays.
const LENGTH: usize = 1200;
const REST: u16 = 200;

pub(super) fn write(
    studio: &mut Studio,
    range: [usize; 2],
    font: &Font,
    progress: &dyn Fn(f64),
) -> Option<Vec<u8>> {
    let (steps, delay) = schedule(&studio.runs[0], range);
    studio.is_following = false;
    let mut encoder =
        Encoder::new(Vec::new(), (SIZE.x * RATIO) as u16, (SIZE.y * RATIO) as u16, &[]).ok()?;
    encoder.set_repeat(Repeat::Infinite).ok()?;

    let mut shown: Option<Pixmap> = None;
    for (index, &step) in steps.iter().enumerate() {
        progress(index as f64 / steps.len() as f64);
        let pixels = raster::paint(&studio.still(step), font, RATIO)?;
        let area = changed(shown.as_ref(), &pixels)?;
        let mut patch = pixels.clone_rect(area)?;
        let frame =
            Frame::from_rgba_speed(area.width() as u16, area.height() as u16, patch.data_mut(), 12);
        let delay = if index + 1 == steps.len() { REST } else { delay };
        encoder
            .write_frame(&Frame { left: area.x() as u16, top: area.y() as u16, delay, ..frame })
            .ok()?;
        shown = Some(pixels);
    }
    encoder.into_inner().ok()
}

/// The steps to show, and the time between them. A simulation plays whole ticks, in real time.
fn schedule(run: &Run, [first, last]: [usize; 2]) -> (Vec<usize>, u16) {
    let evenly = |first: usize, last: usize, most: usize| {
        let gaps = last.saturating_sub(first).min(most - 1) as u64;
        let span = last.saturating_sub(first) as u64;
        (0..=gaps).map(move |index| first + (span * index / gaps.max(1)) as usize)
    };
    match run.ticks.as_ref().filter(|ticks| ticks.at(last) > ticks.at(first) + 2) {
        Some(ticks) => {
            let hundredths = 100.0 * (run.time_of(last) - run.time_of(first));
            let most = (hundredths as usize / 5).clamp(2, MOST_FRAMES);
            let ticked = evenly(ticks.at(first) as usize, ticks.at(last) as usize, most);
            let steps: Vec<_> = ticked.map(|tick| ticks.last_step(tick as u64).min(last)).collect();
            let delay = (hundredths / steps.len() as f64).round().clamp(4.0, 20.0);
            (steps, delay as u16)
        }
        None => {
            let steps: Vec<_> = evenly(first, last, MOST_FRAMES).collect();
            let delay = (LENGTH / steps.len()).min(90);
            (steps, delay as u16)
        }
    }
}

/// The box around the pixels that differ from the frame before. It is never empty.
fn changed(before: Option<&Pixmap>, now: &Pixmap) -> Option<IntRect> {
    let Some(before) = before else { return IntRect::from_xywh(0, 0, now.width(), now.height()) };
    let width = now.width() as i32;
    let differing =
        (0..).zip(before.pixels().iter().zip(now.pixels())).filter(|(_, (a, b))| a != b);
    let boxes =
        differing.map(|(index, _)| [index % width, index / width, index % width, index / width]);
    let union =
        |a: [i32; 4], b: [i32; 4]| [a[0].min(b[0]), a[1].min(b[1]), a[2].max(b[2]), a[3].max(b[3])];
    let [left, top, right, bottom] = boxes.reduce(union).unwrap_or_default();
    IntRect::from_ltrb(left, top, right + 1, bottom + 1)
}
