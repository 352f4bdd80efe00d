//! Pictures and tables to take away. The page's worker and the command share this code and one font, so they
//! draw the same, whatever fonts the machine has.

#[cfg(feature = "heavy")]
mod film;
#[cfg(feature = "heavy")]
mod lettering;
#[cfg(feature = "heavy")]
mod raster;
mod sheet;
#[cfg(feature = "heavy")]
mod still;
#[cfg(feature = "heavy")]
mod svg;

use navtrace_engine::geometry::Point;
use navtrace_engine::trace::Scenario;
use serde::{Deserialize, Serialize};

pub use self::sheet::sheet;
use crate::run::Answer;
use crate::scene::Style;
use crate::text::Lang;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Format {
    Svg,
    Png,
    Gif,
}

impl Format {
    pub const ALL: [Self; 3] = [Self::Svg, Self::Png, Self::Gif];

    pub fn extension(self) -> &'static str {
        ["svg", "png", "gif"][self as usize]
    }
}

/// What to make a picture of.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Shot {
    pub format: Format,
    /// The first and the last step of a GIF. A still is of the last.
    pub steps: [usize; 2],
    /// Holds the settings that change the picture.
    pub scenario: Scenario,
    pub lang: Lang,
    pub style: Style,
    /// Two corners of the part of the map to show. Without them, the camera frames the step.
    pub window: Option<[Point; 2]>,
    /// If there are two runs: what each is called, and the second's step at the first's last.
    pub beside: Option<([String; 2], usize)>,
    /// The question that is on the stage.
    pub question: Option<Answer>,
}

impl Shot {
    /// One step of one run, as it is by default.
    pub fn of(format: Format, step: usize, scenario: Scenario) -> Self {
        let (lang, style, window, beside, question) = Default::default();
        Self { format, steps: [step; 2], scenario, lang, style, window, beside, question }
    }
}

/// A step without a word or a font, as the gallery shows a lesson.
#[cfg(feature = "heavy")]
pub fn poster(run: &crate::run::Run, view: &crate::lesson::View) -> String {
    svg::write(&still::Still::wordless(run, view), None)
}

#[cfg(feature = "heavy")]
impl Shot {
    /// The bytes of a file that shows a run, and any second one beside it. `progress` hears what share of it is done.
    pub fn take(
        &self,
        runs: &mut [crate::run::Run],
        font: &[u8],
        progress: &dyn Fn(f64),
    ) -> Result<Vec<u8>, crate::text::Message> {
        let font = lettering::Font::new(font)
            .ok_or_else(|| message!("the font is damaged", "글꼴 파일이 손상되었습니다"))?;
        let mut studio = still::Studio::new(runs, self, &font);
        let file = match self.format {
            Format::Svg => Some(svg::write(&studio.still(self.steps[1]), Some(&font)).into_bytes()),
            Format::Png => raster::paint(&studio.still(self.steps[1]), &font, 1.5)
                .and_then(|pixels| pixels.encode_png().ok()),
            Format::Gif => film::write(&mut studio, self.steps, &font, progress),
        };
        file.ok_or_else(|| message!("the picture could not be encoded", "그림을 만들지 못했습니다"))
    }
}
