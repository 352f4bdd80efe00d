//! The things of the game, drawn by code: floor, crates, flag, pin and character.

use navtrace_engine::geometry::{Bounds, Point, Ring, signed_area};

use super::{Colour, Figure, Segment, Sketch, ink};

/// A stone floor within walls. `bounds` are those of the whole map.
pub(crate) fn walled_floor(sketch: &mut Sketch, bounds: Bounds, rings: &[Ring]) {
    let is_plain = rings.iter().map(Vec::len).sum::<usize>() < 600;
    if !is_plain {
        return sketch.maze(rings, ink::STONE, ink::WALL);
    }
    sketch.polygons(rings).stroke(ink::SHADOW.fade(0.35), 13.0);
    sketch.polygons(rings).stroke(ink::WALL.mix(ink::STONE, 0.35), 6.0);
    sketch.polygons(rings).fill(ink::STONE);
    sketch.within(rings, |sketch| flagstones(sketch, bounds));
}

/// Flagstones over all of `bounds`, to be clipped to the floor.
pub(crate) fn flagstones(sketch: &mut Sketch, bounds: Bounds) {
    let slab = Point::new(1.0, 0.625) * (bounds.extent() / 16.0);
    if !slab.x.is_normal() {
        return;
    }
    let mut shades: [Vec<[Point; 4]>; 3] = Default::default();
    for row in 0..=(bounds.size().y / slab.y) as u32 {
        for column in 0..=16_u32 {
            let shift = f64::from(row % 2) / 2.0;
            let min = bounds.min
                + Point::new((f64::from(column) - shift) * slab.x, f64::from(row) * slab.y);
            let shade = (row * 31 + column * 17).wrapping_mul(2_654_435_761) >> 16;
            shades[shade as usize % 3].push(Bounds { min, max: min + slab }.corners());
        }
    }
    for (slabs, light) in shades.into_iter().zip([0.0, 0.018, 0.036]) {
        sketch.polygons(slabs).fill(ink::CHALK.fade(light)).stroke(ink::SHADOW.fade(0.13), 1.0);
    }
}

/// Obstacles as wooden crates. `solidity` fades them while triangles run through them.
pub(crate) fn crates(sketch: &mut Sketch, rings: &[Ring], solidity: f64) {
    // Where rings that wind opposite ways overlap, they would cancel out.
    let wound = |ring: &Ring| match signed_area(ring) < 0.0 {
        true => ring.iter().rev().copied().collect(),
        false => ring.clone(),
    };
    let (camera, rings) = (sketch.camera, &Vec::from_iter(rings.iter().map(wound)));
    let fall = camera.to_map(Point::new(3.0, 5.0) * sketch.zoom()) - camera.to_map(Point::ZERO);
    for reach in [1.5, 1.0, 0.5] {
        let shadows =
            rings.iter().map(|ring| ring.iter().map(|&at| at + fall * reach).collect::<Ring>());
        sketch.polygons(shadows).fill(ink::SHADE.fade(0.2 * solidity));
    }
    sketch
        .polygons(rings)
        .fill(ink::WOOD.fade(solidity))
        .stroke(ink::DARK_WOOD.fade(solidity), 1.4);

    for ring in rings.iter().take(200) {
        let [a, b, c, d] = ring[..] else { continue };
        let is_box = (a + c).distance(b + d) < 0.02 * a.distance(c);
        let (long, short) = (a.distance(b).max(b.distance(c)), a.distance(b).min(b.distance(c)));
        if !is_box || short < sketch.pixels(9.0) {
            continue;
        }
        // Planks run along the longer side, within a frame and under a brace.
        let (along, across) = if a.distance(b) == long { (b - a, d - a) } else { (d - a, b - a) };
        let frame = 0.15 * short;
        let at = |u: f64, v: f64| {
            a + along.unit() * (frame + u * (long - 2.0 * frame))
                + across.unit() * (frame + v * (short - 2.0 * frame))
        };
        let (dark, light) = (ink::DARK_WOOD.fade(solidity), ink::LIGHT_WOOD.fade(solidity));
        let panel = [at(0.0, 0.0), at(1.0, 0.0), at(1.0, 1.0), at(0.0, 1.0)];
        sketch.polygon(panel).fill(dark.fade(0.3));
        sketch
            .lines([0.25, 0.5, 0.75].map(|v| [at(0.0, v), at(1.0, v)]))
            .stroke(dark.fade(0.55), 0.8);
        let (u, v) = (0.8 * frame / (long - 2.0 * frame), 0.6 * frame / (short - 2.0 * frame));
        let brace = [
            at(0.0, 0.0),
            at(u, 0.0),
            at(1.0, 1.0 - v),
            at(1.0, 1.0),
            at(1.0 - u, 1.0),
            at(0.0, v),
        ];
        sketch
            .polygon(brace)
            .fill(ink::WOOD.mix(ink::LIGHT_WOOD, 0.35).fade(solidity))
            .stroke(dark.fade(0.7), 0.8);
        sketch.polygon(panel).stroke(dark.fade(0.8), 1.0);
        let nails = panel.map(|corner| corner + (corner - at(0.5, 0.5)).unit() * (0.6 * frame));
        sketch.dots(nails, 0.8).fill(light);
    }
}

/// Draws in pixels about a point of the map, with y down, upright however the map is turned.
pub(crate) struct Sprite<'a> {
    sketch: &'a mut Sketch,
    origin: Point,
}

impl<'a> Sprite<'a> {
    pub(crate) fn at(sketch: &'a mut Sketch, point: Point) -> Option<Self> {
        let origin = sketch.camera.to_screen(point);
        let stage = Bounds { min: Point::ZERO, max: sketch.camera.size };
        stage.grown(60.0).holds(origin).then_some(Self { sketch, origin })
    }

    fn pixel(&self, offset: [f64; 2]) -> Point {
        self.origin + Point::from(offset) * self.sketch.zoom()
    }

    pub(crate) fn disc(&mut self, centre: [f64; 2], radius: f64) -> &mut Figure {
        let circle = Segment::Circle(self.pixel(centre), radius * self.sketch.zoom());
        self.sketch.figure(vec![circle])
    }

    /// A closed outline of quadratic curves: a start, then a control point and an end for each.
    pub(crate) fn blob(&mut self, start: [f64; 2], curves: &[[f64; 4]]) -> &mut Figure {
        let curve =
            |&[cx, cy, x, y]: &[f64; 4]| Segment::Curve(self.pixel([cx, cy]), self.pixel([x, y]));
        let outline =
            [Segment::Move(self.pixel(start))].into_iter().chain(curves.iter().map(curve));
        let outline = outline.chain([Segment::Close]).collect();
        self.sketch.figure(outline)
    }

    fn shadow(&mut self, width: f64) {
        let (w, h) = (width, 0.45 * width);
        let quarters = [[w, h, 0.0, h], [-w, h, -w, 0.0], [-w, -h, 0.0, -h], [w, -h, w, 0.0]];
        self.blob([w, 0.0], &quarters).fill(ink::SHADE.fade(0.4));
    }
}

pub(crate) const MARKER_SPACE: Bounds =
    Bounds { min: Point::new(-9.0, -28.0), max: Point::new(14.0, 3.0) };

pub(crate) fn flag(sketch: &mut Sketch, point: Point) {
    sketch.keep_clear(point, MARKER_SPACE);
    let Some(mut sprite) = Sprite::at(sketch, point) else { return };
    sprite.shadow(6.0);
    let cloth = [
        [5., -30., 10., -27.],
        [14., -25., 19., -27.],
        [17., -21., 19., -16.],
        [14., -13., 10., -15.],
        [5., -18., 0., -15.],
    ];
    sprite.blob([0.0, -27.0], &cloth).fill(ink::START).stroke(ink::SHADOW.fade(0.6), 1.0);
    sprite.blob([0.0, 0.0], &[[0.0, -14.0, 0.0, -28.0]]).stroke(ink::CHALK, 2.0);
    sprite.disc([0.0, 0.0], 2.6).fill(ink::START);
}

pub(crate) fn pin(sketch: &mut Sketch, point: Point) {
    sketch.keep_clear(point, MARKER_SPACE);
    let Some(mut sprite) = Sprite::at(sketch, point) else { return };
    sprite.shadow(5.0);
    let drop = [
        [-9., -12., -9., -18.],
        [-8.4, -26.6, 0., -27.],
        [8.4, -26.6, 9., -18.],
        [9., -12., 0., 0.],
    ];
    sprite.blob([0.0, 0.0], &drop).fill(ink::GOAL).stroke(ink::SHADOW.fade(0.6), 1.0);
    sprite.disc([0.0, -18.0], 3.4).fill(Colour::hex(0xffffff));
}

/// A round little walker. `stride` is the phase of its steps, and `heading` a direction on the map.
pub(crate) fn character(sketch: &mut Sketch, point: Point, heading: Point, stride: f64) {
    const COAT: Colour = Colour::hex(0xfff3dc);
    const OUTLINE: Colour = Colour::hex(0x2a2138);
    let look = (sketch.camera.to_screen(point + heading) - sketch.camera.to_screen(point)).unit();
    let Some(mut sprite) = Sprite::at(sketch, point) else { return };
    let swing = libm::sin(stride);
    let y = -12.0 - 2.0 * swing.abs();
    sprite.shadow(8.5);
    for side in [-1.0, 1.0] {
        let foot = [side * (3.8 + 2.5 * swing * look.x), -2.0 - (side * swing).max(0.0) * 2.0];
        sprite.disc(foot, 3.0).fill(Colour::hex(0xf59e4a)).stroke(OUTLINE, 1.2);
        sprite.disc([side * 5.8 - look.x, y - 7.4], 3.3).fill(COAT).stroke(OUTLINE, 1.4);
    }
    sprite.disc([0.0, y], 9.0).fill(COAT).stroke(OUTLINE, 1.5);
    for side in [-1.0, 1.0] {
        let eye = [side * 3.1 + 2.6 * look.x, y - 0.5 + 1.5 * look.y];
        sprite.disc([eye[0] + side * 1.8, eye[1] + 3.2], 1.5).fill(ink::GOAL.fade(0.45));
        sprite.disc(eye, 1.35).fill(OUTLINE);
    }
}

/// Rings that draw the eye to where something is wrong.
pub(crate) fn alarm_ring(sketch: &mut Sketch, point: Point) {
    sketch.dots([point], 22.0).stroke(ink::SHADOW.fade(0.6), 5.5);
    sketch.dots([point], 22.0).tint(ink::BAD, 0.12, 2.8);
    sketch.dots([point], 28.0).dashed(ink::BAD.fade(0.7), 1.2);
}

/// A finished path, with a dot at each bend.
pub(crate) fn taut_path(sketch: &mut Sketch, path: &[Point]) {
    sketch.glowing(path, ink::PATH, 3.0);
    let bends = path.iter().copied().take(path.len().saturating_sub(1)).skip(1);
    sketch.dots(bends, 3.6).fill(ink::CHALK).stroke(ink::PATH, 2.0);
}

/// A glow for each tap, which add up where many fell. However many there are, a few still show.
pub(crate) fn heat(sketch: &mut Sketch, taps: &[Point]) {
    let strength = (0.5 / (taps.len() as f64).sqrt()).max(0.035);
    for (radius, colour) in
        [(30.0, ink::GOAL.fade(0.6)), (19.0, ink::GOAL), (10.0, Colour::hex(0xffc233))]
    {
        taps.iter().for_each(|&tap| _ = sketch.dots([tap], radius).fill(colour.fade(strength)));
    }
}
