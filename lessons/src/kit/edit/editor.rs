//! What a finger does to a drawing, and how to take it back.

use std::f64::consts::TAU;

use navtrace_engine::geometry::{Bounds, Point, Ring, nearest_on_segment, ring_edges, ring_holds};

use super::{Drawing, Medium};
use crate::scene::{Sketch, ink};

/// Turning goes by this angle at a press of its button.
const NOTCH: f64 = TAU / 24.0;
/// A press of an arrow key moves a piece by this share of the drawing.
const NUDGE: f64 = 0.01;
const MOST_UNDOS: usize = 200;

#[derive(Clone, Debug, PartialEq)]
pub struct Editor {
    drawing: Drawing,
    selected: Option<usize>,
    undone: Vec<Drawing>,
    earlier: Vec<Drawing>,
    drag: Option<Drag>,
}

/// What a button or a key asks of the editor.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Change {
    Add,
    SelectNext,
    Nudge(Point),
    Turn,
    Delete,
    Undo,
    Redo,
}

#[derive(Clone, Debug, PartialEq)]
struct Drag {
    grip: Grip,
    from: Point,
    /// The drawing as the finger came down. Each move starts from it, so rounding does not add up.
    before: Drawing,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Grip {
    /// Bare floor, where a drag draws a new piece.
    Floor,
    Body(usize),
    Corner(usize, usize),
    Knob(usize),
}

fn middle(ring: &[Point]) -> Point {
    ring.iter().fold(Point::ZERO, |sum, &corner| sum + corner) / ring.len() as f64
}

fn turned(ring: &[Point], angle: f64) -> Ring {
    let (centre, turn) = (middle(ring), Point::from_angle(angle));
    ring.iter().map(|&at| centre + (at - centre) * turn.x + (at - centre).perp() * turn.y).collect()
}

/// Where the knob that turns a piece is: `gap` beyond the middle of its first side.
fn knob(ring: &[Point], gap: f64) -> Option<Point> {
    let [first, second, ..] = *ring else { return None };
    let (side, across) = (first.lerp(second, 0.5), (second - first).perp().unit());
    Some(side + across * if across.dot(side - middle(ring)) < 0.0 { -gap } else { gap })
}

impl Editor {
    pub fn new(drawing: Drawing) -> Self {
        Self { drawing, selected: None, undone: Vec::new(), earlier: Vec::new(), drag: None }
    }

    pub fn drawing(&self) -> &Drawing {
        &self.drawing
    }

    pub fn selected(&self) -> Option<usize> {
        self.selected
    }

    pub fn can_undo(&self) -> bool {
        !self.earlier.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.undone.is_empty()
    }

    pub fn make(&mut self, change: Change) {
        match change {
            Change::Add => self.add(),
            Change::SelectNext => self.select_next(),
            Change::Nudge(way) => self.nudge(way),
            Change::Turn => self.turn(),
            Change::Delete => self.delete(),
            Change::Undo => self.undo(),
            Change::Redo => self.redo(),
        }
    }

    /// A finger comes down. Whatever is within `reach` of it can be gripped.
    pub fn press(&mut self, at: Point, reach: f64) {
        let grip = self.grip(at, reach);
        self.drag = Some(Drag { grip, from: at, before: self.drawing.clone() });
    }

    fn grip(&self, at: Point, reach: f64) -> Grip {
        let pieces = &self.drawing.pieces;
        if let Some(index) = self.selected.filter(|&index| pieces[index].len() > 1) {
            let piece = &pieces[index];
            let corners = piece
                .iter()
                .enumerate()
                .map(|(corner, &point)| (point, Grip::Corner(index, corner)));
            let knob = knob(piece, 1.6 * reach).map(|point| (point, Grip::Knob(index)));
            // A small piece must leave some of itself to be moved by.
            let grips = corners.chain(knob).chain([(middle(piece), Grip::Body(index))]);
            let nearest = grips.min_by(|a, b| a.0.distance(at).total_cmp(&b.0.distance(at)));
            if let Some((_, grip)) = nearest.filter(|(point, _)| point.distance(at) <= 0.8 * reach)
            {
                return grip;
            }
        }
        let distance = |piece: &Ring| match ring_holds(piece, at) && piece.len() > 2 {
            true => 0.0,
            false => {
                let sides = ring_edges(piece).map(|side| nearest_on_segment(side, at).distance(at));
                sides.fold(piece[0].distance(at), f64::min)
            }
        };
        let reach = if self.drawing.medium == Medium::Room { 0.3 * reach } else { 0.8 * reach };
        let near = pieces.iter().map(distance).enumerate().rev().filter(|&(_, gap)| gap <= reach);
        near.min_by(|a, b| a.1.total_cmp(&b.1)).map_or(Grip::Floor, |(index, _)| Grip::Body(index))
    }

    /// The finger has moved.
    pub fn drag(&mut self, to: Point) {
        let Some(Drag { grip, from, before }) = self.drag.clone() else { return };
        self.drawing = before;
        let piece = |index: usize| self.drawing.pieces[index].clone();
        match grip {
            Grip::Floor => self.insert(from, to),
            Grip::Body(index) => {
                self.reshape(index, piece(index).iter().map(|&at| at + (to - from)).collect())
            }
            Grip::Corner(index, corner) => {
                let mut piece = piece(index);
                piece[corner] = piece[corner] + (to - from);
                self.reshape(index, piece);
            }
            Grip::Knob(index) => {
                let (piece, centre) = (piece(index), middle(&piece(index)));
                self.reshape(
                    index,
                    turned(&piece, (to - centre).angle() - (from - centre).angle()),
                );
            }
        }
    }

    /// The finger lifts. If it never moved, it selects what is under it, or sets down a point.
    pub fn release(&mut self, was_tap: bool) {
        let Some(Drag { grip, from, before }) = self.drag.take() else { return };
        match grip {
            _ if !was_tap => {}
            Grip::Floor if self.drawing.medium == Medium::Points => self.insert(from, from),
            Grip::Floor => self.selected = None,
            Grip::Body(index) | Grip::Corner(index, _) | Grip::Knob(index) => {
                self.selected = Some(index)
            }
        }
        self.remember(before);
    }

    /// A second finger has come down, so the first meant to move the camera.
    pub fn abandon(&mut self) {
        if let Some(drag) = self.drag.take() {
            self.go_back_to(drag.before);
        }
    }

    fn reshape(&mut self, index: usize, piece: Ring) {
        self.drawing.pieces[index] = piece.into_iter().map(self.drawing.rounder()).collect();
        self.selected = Some(index);
    }

    /// Draws the piece that a stroke means.
    fn insert(&mut self, from: Point, to: Point) {
        let Drawing { medium, frame, pieces } = &self.drawing;
        let (index, piece): (usize, Ring) = match medium {
            Medium::Room if from.x == to.x || from.y == to.y => return self.selected = None,
            Medium::Room => (pieces.len(), Bounds::around([from, to]).corners().into()),
            Medium::Points => (pieces.len(), vec![to]),
            Medium::Portals => {
                // It goes where it makes the way the least longer, and faces along that way.
                let middles = pieces.iter().map(|piece| middle(piece));
                let way: Vec<_> = [frame[0]].into_iter().chain(middles).chain([frame[1]]).collect();
                let at = from.lerp(to, 0.5);
                let detour = |leg: usize| {
                    way[leg].distance(at) + at.distance(way[leg + 1])
                        - way[leg].distance(way[leg + 1])
                };
                let leg = (0..=pieces.len())
                    .min_by(|&a, &b| detour(a).total_cmp(&detour(b)))
                    .unwrap_or(0);
                let starts_left = (way[leg + 1] - way[leg]).perp_dot(from - to) > 0.0;
                (leg, if starts_left { vec![from, to] } else { vec![to, from] })
            }
        };
        if self.drawing.corners().count() + piece.len() <= Drawing::MOST_CORNERS {
            let piece = piece.into_iter().map(self.drawing.rounder()).collect();
            self.drawing.pieces.insert(index, piece);
            self.selected = Some(index);
        }
    }

    fn remember(&mut self, before: Drawing) {
        if before != self.drawing {
            self.undone.clear();
            self.earlier.drain(..self.earlier.len().saturating_sub(MOST_UNDOS));
            self.earlier.push(before);
        }
    }

    /// Makes one change that can be undone.
    fn change(&mut self, change: impl FnOnce(&mut Self)) {
        self.abandon();
        let before = self.drawing.clone();
        change(self);
        self.remember(before);
    }

    /// Adds a piece in the middle, for those who have no pointer to draw it with.
    pub fn add(&mut self) {
        let bounds = self.drawing.bounds();
        let half = Point::new(if self.drawing.medium == Medium::Room { 0.05 } else { 0.0 }, 0.05)
            * bounds.extent().max(1.0);
        self.change(|editor| editor.insert(bounds.centre() - half, bounds.centre() + half));
    }

    pub fn select_next(&mut self) {
        self.selected =
            self.selected.map_or(0, |index| index + 1).checked_rem(self.drawing.pieces.len());
    }

    /// Moves the selected piece a little in the direction `way`.
    pub fn nudge(&mut self, way: Point) {
        let shift = way * (NUDGE * self.drawing.bounds().extent().max(1.0));
        self.change_selected(|piece| piece.iter().map(|&corner| corner + shift).collect());
    }

    pub fn turn(&mut self) {
        self.change_selected(|piece| turned(piece, NOTCH));
    }

    fn change_selected(&mut self, reshaped: impl FnOnce(&[Point]) -> Ring) {
        self.change(|editor| {
            if let Some(index) = editor.selected {
                editor.reshape(index, reshaped(&editor.drawing.pieces[index]));
            }
        });
    }

    /// Whether there is a selected piece that can go. Points must keep one.
    pub fn can_delete(&self) -> bool {
        self.selected.is_some()
            && (self.drawing.pieces.len() > 1 || self.drawing.medium != Medium::Points)
    }

    pub fn delete(&mut self) {
        self.change(|editor| {
            let can_go = editor.can_delete();
            if let Some(index) = editor.selected.take_if(|_| can_go) {
                editor.drawing.pieces.remove(index);
            }
        });
    }

    pub fn undo(&mut self) {
        self.abandon();
        if let Some(earlier) = self.earlier.pop() {
            let undone = self.go_back_to(earlier);
            self.undone.push(undone);
        }
    }

    pub fn redo(&mut self) {
        self.abandon();
        if let Some(undone) = self.undone.pop() {
            let earlier = self.go_back_to(undone);
            self.earlier.push(earlier);
        }
    }

    fn go_back_to(&mut self, drawing: Drawing) -> Drawing {
        self.selected.take_if(|_| drawing.pieces.len() != self.drawing.pieces.len());
        std::mem::replace(&mut self.drawing, drawing)
    }

    /// Draws the selected piece, with its corners and its knob. `reach` is as for [`press`](Self::press).
    pub fn draw(&self, reach: f64, sketch: &mut Sketch) {
        let Some(piece) = self.selected.map(|index| &self.drawing.pieces[index]) else { return };
        if let Some(knob) = knob(piece, 1.6 * reach) {
            sketch.polygon(piece).tint(ink::CHALK, 0.15, 2.0);
            sketch.line(piece[0].lerp(piece[1], 0.5), knob).dotted(ink::CHALK, 1.6);
            sketch.dot(knob, 11.0).fill(ink::CORRIDOR).stroke(ink::CHALK, 1.6);
            let arc = Sketch::arc(knob, sketch.pixels(5.0), 0.0, 0.72 * TAU);
            sketch.polyline(&arc).stroke(ink::SHADOW, 1.8);
            sketch.dots(arc.last().copied(), 2.2).fill(ink::SHADOW);
        }
        let radius = if piece.len() == 1 { 10.0 } else { 5.0 };
        sketch
            .dots(piece.iter().copied(), radius)
            .fill(ink::CORRIDOR.fade(0.7))
            .stroke(ink::CHALK, 1.8);
    }
}
