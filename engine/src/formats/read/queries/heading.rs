//! Which columns of a table of queries hold what, by their names.

use crate::formats::Cause;
use crate::formats::read::table::{Row, axis};
use crate::formats::read::text::words_of;

/// Words for the start and for the goal. Of two numbered ends, the lower is the start.
const ENDS: [&[&str]; 2] = [
    &["from", "start", "source", "src", "origin", "begin", "s", "a"],
    &["to", "goal", "end", "target", "destination", "dest", "dst", "g", "e", "t", "d", "b"],
];

/// The columns of each end's coordinates.
#[derive(Clone, Copy)]
pub(super) enum Columns {
    Flat([[usize; 2]; 2]),
    Solid([[usize; 3]; 2]),
}

impl Columns {
    pub(super) const FIRST_FOUR: Self = Self::Flat([[0, 1], [2, 3]]);
    pub(super) const FIRST_SIX: Self = Self::Solid([[0, 1, 2], [3, 4, 5]]);

    /// Those of a table of four columns, which are in order unless their names plainly differ.
    pub(super) fn of_four(heading: &Row) -> Result<Self, Cause> {
        let find = |ends: &[&str], axes: &[char]| {
            heading.cells().position(|cell| {
                let name = cell.to_lowercase().replace(|it: char| !it.is_alphanumeric(), "");
                name.strip_suffix(axes).is_some_and(|end| ends.contains(&end))
            })
        };
        let end = |ends| Some([find(ends, &['x'])?, find(ends, &['y', 'z'])?]);
        if let Some(ends) = end(&["from", "start"][..]).zip(end(&["to", "goal", "end"])) {
            return Ok(Self::Flat(ends.into()));
        }
        let axes: Vec<_> = heading.cells().map(axis).collect();
        match axes[..] {
            [Some('x'), Some('y' | 'z'), Some('x'), Some('y' | 'z'), ..] => Ok(Self::FIRST_FOUR),
            _ if axes.iter().flatten().count() < 4 => Ok(Self::FIRST_FOUR),
            _ => Err(Cause::expected("from_x,from_y,to_x,to_y", &heading.joined())),
        }
    }

    /// Those that `heading` names, if it leaves no doubt. The `#` of `# sx sy` may be no column.
    pub(super) fn of_many(heading: &Row, width: usize) -> Option<Self> {
        let shift = usize::from(heading.cell(0) == "#" && heading.width() > width);
        let names: Vec<_> = heading.cells().skip(shift).map(Name::of).collect();
        let along = |axis| -> Vec<(usize, &Name)> {
            let named =
                names.iter().enumerate().filter_map(|(at, name)| Some((at, name.as_ref()?)));
            let (mut known, others): (Vec<_>, _) = named
                .filter(|(_, name)| name.axis == axis)
                .partition(|(_, name)| name.side().is_some());
            if known.is_empty() {
                known = others.into_iter().filter(|(_, name)| name.end.is_empty()).collect();
            }
            known.sort_by_key(|(_, name)| (name.side(), name.number));
            known
        };
        let [x, y, z] = ['x', 'y', 'z'].map(along);
        let pair = |found: &[(usize, &Name)]| match *found {
            [(from, a), (to, b)] if a.side().is_none() || a.side() != b.side() => Some([from, to]),
            _ => None,
        };
        let x = pair(&x)?;
        Some(match (pair(&y), pair(&z)) {
            (Some(y), Some(z)) => Self::Solid([0, 1].map(|end| [x[end], y[end], z[end]])),
            (Some(other), None) | (None, Some(other)) if y.is_empty() || z.is_empty() => {
                Self::Flat([0, 1].map(|end| [x[end], other[end]]))
            }
            _ => return None,
        })
    }
}

/// A column's name, such as `from_x`, `Goal Y`, `sx`, `x_start` or `y2`.
struct Name {
    axis: char,
    /// All its other letters.
    end: String,
    number: Option<u32>,
}

impl Name {
    fn of(cell: &str) -> Option<Self> {
        const AXES: [char; 3] = ['x', 'y', 'z'];
        let mut words = words_of(cell.split(['(', '[']).next()?);
        words.retain(|word| !["pos", "position", "point", "p"].contains(&word.as_str()));
        let letters = words.concat();
        let (axis, end) = match letters.strip_suffix(AXES) {
            Some(end) => (letters.chars().last()?, end),
            None => (letters.chars().next()?, letters.strip_prefix(AXES)?),
        };
        let number = cell.chars().find_map(|letter| letter.to_digit(10));
        Some(Self { axis, end: end.to_owned(), number })
    }

    /// 0 for the start, and 1 for the goal.
    fn side(&self) -> Option<usize> {
        ENDS.iter().position(|words| words.contains(&self.end.as_str()))
    }
}
