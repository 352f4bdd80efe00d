//! Numbers over time, or over the turns of a loop.

use navtrace_engine::geometry::Point;

use crate::text::Text;

#[derive(Clone, Debug, PartialEq)]
pub struct Plot {
    /// With the unit. Two runs' plots of one title are drawn as one.
    pub title: Text,
    pub axis: Axis,
    pub series: Vec<Series>,
    /// The series that is this run’s own, if the others are methods that it does not use.
    pub own: Option<usize>,
    /// Where this step is along the axis.
    pub cursor: Option<f64>,
}

impl Plot {
    /// What to draw of it. Beside another run it stands for its run, and so leaves out its rivals.
    pub fn shown(&self, is_comparing: bool) -> &[Series] {
        let own = self.own.filter(|_| is_comparing).and_then(|own| self.series.get(own..=own));
        own.unwrap_or(&self.series)
    }
}

/// What runs from left to right.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Axis {
    /// The clock of the live show, so that a tap on the plot can go there.
    Seconds,
    Other(Text),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Series {
    pub name: Text,
    /// From left to right. One that is not finite breaks the line.
    pub points: Vec<Point>,
}

impl Series {
    /// The value at `cursor`, or just before it.
    pub fn at(&self, cursor: f64) -> Option<f64> {
        self.points.iter().rfind(|point| point.x <= cursor + 1e-9).map(|point| point.y)
    }

    /// At most twice `buckets` points, among them every peak, trough and break that would show.
    pub fn thinned(&self, buckets: usize) -> Vec<Point> {
        let extremes = |bucket: &[Point]| {
            let by_height = |a: &&Point, b: &&Point| a.y.total_cmp(&b.y);
            let ends = [bucket.iter().min_by(by_height), bucket.iter().max_by(by_height)];
            let mut ends: Vec<Point> = ends.into_iter().flatten().copied().collect();
            ends.sort_by(|a, b| a.x.total_cmp(&b.x));
            ends.dedup();
            ends
        };
        self.points.chunks(self.points.len().div_ceil(buckets).max(1)).flat_map(extremes).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn thinning_keeps_a_spike_and_a_break() {
        let mut points: Vec<_> = (0..10_000).map(|x| Point::new(x.into(), 0.0)).collect();
        (points[4321].y, points[77].y) = (9.0, f64::NAN);
        let thinned = Series { name: Text::new("", ""), points }.thinned(100);
        assert!(thinned.len() <= 200 && thinned.is_sorted_by_key(|point| point.x));
        assert!(thinned.contains(&Point::new(4321.0, 9.0)));
        assert!(thinned.iter().any(|point| point.y.is_nan()));
    }
}
