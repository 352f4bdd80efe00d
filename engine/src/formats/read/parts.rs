//! The nodes and groups of a 3D file, and which of them are the floor.

use super::names::Choice;
use super::text::words_of;
use super::{Context, axes};
use crate::formats::{Cause, Doubt, Note, Offer};
use crate::geometry::{Bounds, Place};
use crate::map::Surface;

/// A navmesh floats no higher than this over its level, nor than this share of its own extent. A
/// storey is higher.
const MOST_FLOAT: [f64; 2] = [1.0, 0.05];
/// How many faces of a part are tested for what lies under them.
const SAMPLES: usize = 16;

/// A tree of names, and the one that each face belongs to.
pub(super) struct Parts {
    /// Each comes after its parent.
    parts: Vec<Part>,
    owners: Vec<PartId>,
}

#[derive(Clone, Copy, Default)]
pub(super) struct PartId(u32);

#[derive(Default)]
struct Part {
    name: String,
    parent: PartId,
    is_hidden: bool,
}

/// For each part, whether it is meant.
type Selection = Vec<bool>;

impl Default for Parts {
    fn default() -> Self {
        Self { parts: vec![Part::default()], owners: Vec::new() }
    }
}

impl PartId {
    /// The whole file.
    pub(super) const ROOT: Self = Self(0);

    fn index(self) -> usize {
        self.0 as usize
    }
}

impl Parts {
    pub(super) fn add(&mut self, name: &str, parent: PartId, is_hidden: bool) -> PartId {
        self.parts.push(Part { name: name.trim().to_owned(), parent, is_hidden });
        PartId(self.parts.len() as u32 - 1)
    }

    /// The next `faces` belong to `part`.
    pub(super) fn assign(&mut self, faces: usize, part: PartId) {
        self.owners.extend(std::iter::repeat_n(part, faces));
    }

    /// The faces of `whole` that the options mean, with their heights upwards.
    pub(super) fn choose(&self, whole: Surface, context: &mut Context) -> Result<Surface, Cause> {
        let names = self.names();
        context.offer = Offer { has_axes: true, ..Offer::of(names.iter().copied()) };
        let options = context.options;
        if !options.only.is_empty() {
            let choice = Choice::among(&names, &options.only)?;
            let chosen = self.visible(self.under(|part| choice.has(&part.name)), context);
            return axes::stand_up(self.faces(whole, &chosen), options.up);
        }
        let whole = axes::stand_up(whole, options.up)?;
        let chosen = self.guess(&whole, context)?;
        Ok(self.faces(whole, &chosen))
    }

    /// A navmesh that was exported with its level must not be merged with it, or paths would run
    /// over the level's floor and through its walls.
    fn guess(&self, whole: &Surface, context: &mut Context) -> Result<Selection, Cause> {
        let called = |words: &[&str]| {
            self.under(|part| words_of(&part.name).iter().any(|word| words.contains(&&**word)))
        };
        let surely = called(&["navmesh", "nav", "navigation"]);
        let is_named = self.has_faces(&surely);
        let navmesh = if is_named { surely } else { called(&["walk", "walkable"]) };
        let rest: Selection = navmesh.iter().map(|is_navmesh| !is_navmesh).collect();
        let has_both = self.has_faces(&navmesh) && self.has_faces(&rest);
        let is_overlay = has_both && self.floats(&navmesh, &rest, whole);
        let name_of = |chosen: &Selection| self.first_name(chosen).into();
        let names = context.offer.listed();

        if context.options.is_for_baking {
            let leaves_out = has_both && (is_named || is_overlay);
            context.notes.extend(leaves_out.then(|| Note::NavmeshLeftOut(name_of(&navmesh))));
            return Ok(self.visible(if leaves_out { rest } else { self.under(|_| true) }, context));
        }
        if is_overlay {
            context.notes.push(Note::FloorPart(name_of(&navmesh)));
            return Ok(self.visible(navmesh, context));
        }
        let visible = self.visible(self.under(|_| true), context);
        let suspect =
            if has_both && is_named { Some(navmesh) } else { self.overlay(&visible, whole) };
        suspect.map_or(Ok(visible), |it| {
            Err(Doubt::LevelAndNavmesh { likely: name_of(&it), names }.into())
        })
    }

    /// One of the two largest parts without walls, if it floats just over the others.
    fn overlay(&self, visible: &Selection, whole: &Surface) -> Option<Selection> {
        let mut areas = vec![[0.0; 2]; self.parts.len()];
        for (face, owner) in whole.faces().zip(&self.owners) {
            let [x, up, z] = whole.area_vector(face).map(f64::abs);
            let [level, steep] = &mut areas[owner.index()];
            *if x.max(z) > 4.0 * up { steep } else { level } += x.max(up).max(z);
        }
        let is_floor = |&part: &usize| visible[part] && areas[part][0] > 50.0 * areas[part][1];
        let mut floors: Vec<_> = (0..areas.len()).filter(is_floor).collect();
        floors.sort_by(|&a, &b| areas[b][0].total_cmp(&areas[a][0]));
        let all: f64 = areas.iter().map(|[level, _]| level).sum();
        // A rug floats too.
        let large = floors.into_iter().take(2).filter(|&part| areas[part][0] > all / 10.0);
        let found = large.map(|part| {
            let alone: Selection = (0..areas.len()).map(|other| other == part).collect();
            let others = alone.iter().zip(visible).map(|(alone, visible)| !alone && *visible);
            self.floats(&alone, &others.collect(), whole).then_some(alone)
        });
        // A plain ground lies as near to a navmesh as that does to it, and is the larger.
        found.flatten().last()
    }

    /// Whether nearly all of `upper` lies close to a face of `lower`.
    fn floats(&self, upper: &Selection, lower: &Selection, whole: &Surface) -> bool {
        let triangles = |chosen| self.triangles(chosen, whole);
        let bounds = Bounds::around(triangles(upper).flatten().map(|corner| corner.point));
        let reach = MOST_FLOAT[0].min(MOST_FLOAT[1] * bounds.extent());
        let samples = triangles(upper).step_by(triangles(upper).count().div_ceil(SAMPLES).max(1));
        let mut bare: Vec<_> = samples.map(|[a, b, c]| a.lerp(b, 0.5).lerp(c, 1.0 / 3.0)).collect();
        let count = bare.len();
        for corners in triangles(lower) {
            let bounds = Bounds::around(corners.map(|corner| corner.point));
            let is_near = |at: Place| gap_to(corners, at).is_some_and(|gap| gap <= reach);
            bare.retain(|&at| !(bounds.holds(at.point) && is_near(at)));
        }
        5 * bare.len() < count
    }

    fn triangles<'a>(
        &'a self,
        chosen: &'a Selection,
        whole: &'a Surface,
    ) -> impl Iterator<Item = [Place; 3]> + 'a {
        let faces = whole.faces().zip(&self.owners).filter(|(_, owner)| chosen[owner.index()]);
        faces.flat_map(|(face, _)| whole.fan(face))
    }

    /// `chosen` without what is hidden, unless that is all of it: a navmesh often is.
    fn visible(&self, chosen: Selection, context: &mut Context) -> Selection {
        let hidden = self.under(|part| part.is_hidden);
        let among = |is_hidden| -> Selection {
            chosen.iter().zip(&hidden).map(|(chosen, &it)| *chosen && it == is_hidden).collect()
        };
        let (shown, left_out) = (among(false), among(true));
        if !self.has_faces(&shown) || !self.has_faces(&left_out) {
            return chosen;
        }
        context.notes.push(Note::HiddenPart(self.first_name(&left_out).into()));
        shown
    }

    /// The parts that pass `test`, and all that is in them.
    fn under(&self, test: impl Fn(&Part) -> bool) -> Selection {
        let mut chosen = Selection::new();
        for part in &self.parts {
            chosen.push(chosen.get(part.parent.index()) == Some(&true) || test(part));
        }
        chosen
    }

    fn has_faces(&self, chosen: &Selection) -> bool {
        self.owners.iter().any(|owner| chosen[owner.index()])
    }

    fn faces(&self, whole: Surface, chosen: &Selection) -> Surface {
        let kept: Vec<_> = self.owners.iter().map(|owner| chosen[owner.index()]).collect();
        if kept.contains(&false) { whole.only(&kept) } else { whole }
    }

    /// The parts that have a name, and a face somewhere in them.
    fn named(&self) -> impl Iterator<Item = (usize, &str)> {
        let mut is_filled = vec![false; self.parts.len()];
        self.owners.iter().for_each(|owner| is_filled[owner.index()] = true);
        for (index, part) in self.parts.iter().enumerate().rev() {
            is_filled[part.parent.index()] |= is_filled[index];
        }
        let names = self.parts.iter().map(|part| &*part.name).enumerate();
        names.filter(move |&(index, name)| is_filled[index] && !name.is_empty())
    }

    fn names(&self) -> Vec<&str> {
        self.named().map(|(_, name)| name).collect()
    }

    fn first_name(&self, chosen: &Selection) -> &str {
        self.named().find(|&(index, _)| chosen[index]).map_or("", |(_, name)| name)
    }
}

/// How far `at` is over or under a triangle that faces either way.
fn gap_to(corners: [Place; 3], at: Place) -> Option<f64> {
    let [a, b, c] = corners.map(|corner| corner.point);
    let weights = [(b, c), (c, a), (a, b)].map(|(p, q)| (p - at.point).perp_dot(q - at.point));
    let whole: f64 = weights.iter().sum();
    let height = corners.iter().zip(weights).map(|(corner, it)| corner.xyz()[1] * it / whole);
    let is_over = whole != 0.0 && weights.iter().all(|weight| weight / whole >= 0.0);
    is_over.then(|| (height.sum::<f64>() - at.xyz()[1]).abs())
}
