//! The corridor, the portals, and the path as the funnel pulls it.

use super::{CheckEvent, CorridorEvent, Flaw, FunnelEvent, PortalEvent, PortalId};
use crate::geometry::Point;
use crate::mesh::Triangle;
use crate::trace::{Record, State, World};

/// What is known of the path.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct PathState {
    /// The corridor so far.
    pub corridor: Vec<Triangle>,
    /// The zigzag through its centroids.
    pub centre_path: Vec<Point>,
    /// How many portals have their sides.
    pub portals: usize,
    /// Whether left and right are swapped for a second try.
    pub flipped: bool,
    /// The path so far. Its last point is the apex.
    pub path: Vec<Point>,
    /// The end of the funnel's left and right side, and the portal that put it there.
    pub sides: [Option<(Point, PortalId)>; 2],
    /// The portal being looked at.
    pub current: Option<PortalId>,
    /// How many portals have passed the check.
    pub checked: usize,
    /// Where the path failed its check.
    pub flaw: Option<Flaw>,
    /// The first path and its flaw, during the second try.
    pub first_try: Option<(Vec<Point>, Option<Flaw>)>,
}

impl PathState {
    /// The state before any event: bare portals are already there.
    pub fn new(world: &World) -> Self {
        Self { portals: world.portals.len(), ..Self::default() }
    }

    fn pull(&mut self, event: FunnelEvent) {
        match event {
            FunnelEvent::Begin { .. } => self.path.clear(),
            FunnelEvent::Apex { point, .. } => {
                self.path.push(point);
                self.sides = [None; 2];
            }
            FunnelEvent::Tighten { portal, side, point, .. } => {
                self.sides[side as usize] = Some((point, portal));
                self.current = Some(portal);
            }
            FunnelEvent::Portal { portal }
            | FunnelEvent::Skip { portal }
            | FunnelEvent::Hold { portal, .. }
            | FunnelEvent::Cross { portal, .. }
            | FunnelEvent::Restart { portal } => self.current = Some(portal),
            FunnelEvent::Done { .. } => self.current = None,
        }
    }

    fn check(&mut self, event: CheckEvent) {
        match event {
            CheckEvent::Meets { .. } => self.checked += 1,
            CheckEvent::Fail { flaw: kind, point, portal } => {
                self.flaw = Some(Flaw { kind, point, portal });
            }
            CheckEvent::KeepFirst { .. } => {
                if let Some(first) = self.first_try.take() {
                    (self.path, self.flaw) = first;
                    self.flipped = false;
                }
            }
            _ => {}
        }
    }
}

impl State for PathState {
    fn apply(&mut self, record: Record) {
        if let Some(event) = record.event() {
            self.pull(event);
        } else if let Some(event) = record.event() {
            self.check(event);
        } else if let Some(event) = record.event() {
            match event {
                CorridorEvent::Begin { .. } => {}
                CorridorEvent::Add { triangle, .. } => self.corridor.push(triangle),
                CorridorEvent::CentrePath { points, .. } => self.centre_path = points,
            }
        } else if let Some(event) = record.event() {
            match event {
                PortalEvent::Begin { .. } => {}
                PortalEvent::Add { .. } => self.portals += 1,
                PortalEvent::FlipRetry { .. } => {
                    self.first_try = Some((std::mem::take(&mut self.path), self.flaw.take()));
                    (self.flipped, self.checked) = (true, 0);
                }
            }
        }
    }
}
