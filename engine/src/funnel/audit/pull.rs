//! Ties the funnel and its check to the portals. Which way each end should go is for the rules to
//! say, since funnels differ in their ties.

use crate::audit::{Audit, Statement, Tie, follows, given, holds};
use crate::funnel::{
    CheckEvent, FunnelEvent, Portal, PortalEvent, PortalId, Side, WaypointId, check_exactly,
};
use crate::geometry::{self, Bounds, BoxIndex, Point, nearest_on_segment, path_length};
use crate::trace::{Events, Recorder, Silent};

/// Gives the path that the funnel ends with, if the trace tells of it.
pub(crate) fn audit(audit: &mut Audit, portals: &[Portal]) -> Option<Vec<Point>> {
    let [start, goal] = audit.trace.world.ends()?;
    let events = &audit.trace.events;
    // In a mesh, no portals may only mean that the trace does not tell of them.
    let is_untold = portals.is_empty()
        && !events.has(PortalEvent::KIND.Begin)
        && !events.has(FunnelEvent::KIND.Begin);
    if is_untold || portals.iter().any(|portal| !(portal.left + portal.right).is_finite()) {
        return None;
    }
    let portals: Vec<_> =
        portals.iter().copied().chain([Portal { left: goal, right: goal }]).collect();
    let corners: Vec<_> =
        portals.iter().flat_map(|it| [it.left, it.right]).chain([start]).collect();
    let mut judge = Judge {
        index: BoxIndex::new(corners.iter().map(|&corner| Bounds::around([corner]))),
        corners,
        portals,
        start,
        tells_of_sides: events.has(FunnelEvent::KIND.Tighten) && events.has(FunnelEvent::KIND.Apex),
        tells_of_crossing: events.has(FunnelEvent::KIND.Cross),
        pull: Pull::new(start),
        first_try: None,
        check: None,
        flaw: None,
    };
    audit.hear(|said| {
        if let Some(event) = said.record.event() {
            judge.pull(said, event);
        } else if let Some(event) = said.record.event() {
            judge.check(said, event);
        } else if let Some(PortalEvent::FlipRetry { portals }) = said.record.event() {
            follows!(said, Counted; portals = judge.count());
            judge.portals.iter_mut().for_each(|portal| *portal = portal.flipped());
            judge.first_try =
                Some((std::mem::replace(&mut judge.pull, Pull::new(start)), judge.flaw));
        }
        judge.pull.is_lost |= said.is_gap_in::<FunnelEvent>();
        if said.is_gap_in::<CheckEvent>() {
            judge.check = None;
        }
    });
    judge.path()
}

/// One pull, with every point as the portals have it.
struct Pull {
    /// Whether a point of the path has gone unsaid.
    is_lost: bool,
    apexes: u32,
    path: Vec<Point>,
    /// The far end of each side, where that is known.
    tips: [Option<Point>; 2],
    /// The portal being looked at, and the one whose turn is next.
    current: Option<usize>,
    next: Option<usize>,
    /// After a crossing, where the path must bend if that is known.
    bend: Option<Option<Point>>,
}

impl Pull {
    fn new(start: Point) -> Self {
        let (path, tips) = (vec![start], [Some(start); 2]);
        Self { is_lost: false, apexes: 0, path, tips, current: None, next: Some(0), bend: None }
    }

    fn apex(&self) -> Point {
        self.path[self.path.len() - 1]
    }
}

struct Judge {
    /// The goal is the last of them.
    portals: Vec<Portal>,
    corners: Vec<Point>,
    index: BoxIndex,
    start: Point,
    tells_of_sides: bool,
    tells_of_crossing: bool,
    pull: Pull,
    first_try: Option<(Pull, Option<Point>)>,
    /// What the exact check finds, and how much of that the trace has told.
    check: Option<(Events, usize)>,
    flaw: Option<Point>,
}

impl Judge {
    fn count(&self) -> u32 {
        self.portals.len() as u32 - 1
    }

    fn goal(&self) -> Point {
        self.portals[self.portals.len() - 1].left
    }

    /// Not every program says that the path ends at the goal.
    fn path(&self) -> Option<Vec<Point>> {
        let mut path = self.pull.path.clone();
        path.push(self.goal());
        path.dedup();
        (self.pull.apexes > 0 && !self.pull.is_lost).then_some(path)
    }

    /// The start, or the end of a portal, that a rounded point stands for.
    fn corner_at(&self, said: &Statement, point: Point) -> Option<Point> {
        let near = self.index.near(Bounds::around([point]).grown(said.slack));
        let near = near.into_iter().map(|corner| self.corners[corner as usize]);
        let nearest = near.min_by(|a, b| a.distance(point).total_cmp(&b.distance(point)));
        nearest.filter(|&nearest| said.is_near(nearest, point))
    }

    fn is_apex_on(&self, said: &Statement, portal: usize) -> bool {
        let apex = self.pull.apex();
        self.portals
            .get(portal)
            .is_some_and(|&ends| said.is_near(nearest_on_segment(ends.into(), apex), apex))
    }

    fn pull(&mut self, said: &mut Statement, event: FunnelEvent) {
        match event {
            FunnelEvent::Begin { portals } => follows!(said, Counted; portals = self.count()),
            FunnelEvent::Apex { point, waypoint } => self.bend(said, point, waypoint),
            FunnelEvent::Portal { portal } => self.look(said, portal),
            FunnelEvent::Skip { portal } => {
                self.look(said, portal);
                holds!(said, Decided; portal => self.knows_apex().then(|| self.is_apex_on(said, portal.index())));
            }
            FunnelEvent::Hold { portal, side, point, cross } => {
                self.weigh(said, (portal, side, point), (side, cross));
            }
            FunnelEvent::Tighten { portal, side, point, cross } => {
                let end = self.weigh(said, (portal, side, point), (side, cross));
                match given!(said.side) {
                    Some(side) => self.pull.tips[side as usize] = end,
                    None => self.pull.tips = [None; 2],
                }
            }
            FunnelEvent::Cross { portal, side, point, cross } => {
                self.weigh(said, (portal, side, point), (side.other(), cross));
                self.pull.bend = Some(given!(said.side).and_then(|side| self.tip(side.other())));
            }
            FunnelEvent::Restart { portal } => {
                let resumed = portal.index();
                let is_at_apex =
                    [resumed.saturating_sub(1), resumed].map(|it| self.is_apex_on(said, it));
                holds!(said, InTurn; portal => self.knows_apex().then_some(is_at_apex.contains(&true)));
                self.pull.next = given!(said.portal).map(PortalId::index);
            }
            FunnelEvent::Done { length } => {
                follows!(said, Measured; length = self.path().map(|path| path_length(&path)));
            }
        }
    }

    fn knows_apex(&self) -> bool {
        self.pull.apexes > 0 && !self.pull.is_lost
    }

    fn tip(&self, side: Side) -> Option<Point> {
        self.pull.tips[side as usize].filter(|_| self.tells_of_sides && !self.pull.is_lost)
    }

    fn look(&mut self, said: &mut Statement, portal: PortalId) {
        let index = portal.index();
        // A portal that the apex stands on may be passed over in silence.
        let is_due =
            |next| next <= index && (next..index).all(|passed| self.is_apex_on(said, passed));
        let is_due = self.pull.next.filter(|_| self.knows_apex()).is_none_or(is_due);
        holds!(said, InTurn; portal => index < self.portals.len() && is_due);
        self.pull.current = given!(said.portal).map(PortalId::index);
        self.pull.next = self.pull.current.map(|current| current + 1);
    }

    /// Judges an end that is set against a side of the funnel, and gives that end.
    fn weigh(
        &self,
        said: &mut Statement,
        (portal, side, point): (PortalId, Side, Point),
        (against, cross): (Side, f64),
    ) -> Option<Point> {
        follows!(said, InTurn; portal = self.pull.current.map(|current| PortalId(current as u32)));
        holds!(said, InTurn; portal => portal.index() < self.portals.len());
        let ends = given!(said.portal)
            .map(PortalId::index)
            .or(self.pull.current)
            .and_then(|it| self.portals.get(it));
        let end = match ends.zip(given!(said.side)) {
            Some((ends, side)) => Some(ends.end(side)),
            None => self.corner_at(said, point),
        };
        holds!(said, AtPortalEnd; point => end.map_or(Some(false), |_| None));
        follows!(said, AtPortalEnd; point = end);

        if let Some((tip, end)) = self.tip(against).zip(end).filter(|_| said.gives("side")) {
            let apex = self.pull.apex();
            // Single precision keeps seven digits of each product.
            let slack = said.slack
                + 1e-6
                    * (apex.length() + apex.distance(tip))
                    * (apex.length() + apex.distance(end));
            follows!(said, Measured, slack; cross = geometry::cross(apex, tip, end));
        }
        end
    }

    fn bend(&mut self, said: &mut Statement, point: Point, waypoint: WaypointId) {
        follows!(said, InTurn; waypoint = WaypointId(self.pull.apexes));
        self.pull.apexes += 1;
        let corner = self.corner_at(said, point);
        holds!(said, AtPortalEnd; point => corner.is_some());
        match self.pull.bend.take() {
            Some(bend) => follows!(said, Decided; point = bend),
            None if self.tells_of_crossing => {
                holds!(said, Decided; point => [self.start, self.goal()].map(Some).contains(&corner));
            }
            None => {}
        }
        let Some(corner) = corner else { return self.pull.is_lost = true };
        if corner != self.pull.apex() {
            self.pull.path.push(corner);
            (self.pull.tips, self.pull.next) = ([Some(corner); 2], None);
        }

        // The rules judge the path at `end`, which a program that prints only its apexes lacks.
        let is_last = said.record.step == said.trace.events.len();
        if let Some(path) = self.path().filter(|_| is_last && corner == self.goal()) {
            let flaw =
                check_exactly(&path, &self.portals[..self.count() as usize], &mut Silent).err();
            holds!(said, Shortest; flaw.is_none());
            flaw.into_iter().for_each(|flaw| said.point_at(flaw.point));
        }
    }

    fn check(&mut self, said: &mut Statement, event: CheckEvent) {
        match event {
            CheckEvent::Begin { .. } => {
                let is_sampled = said.trace.events.has(CheckEvent::KIND.Sampled);
                self.check = self.path().filter(|_| !is_sampled).map(|path| {
                    let mut recorder = Recorder::default();
                    let verdict =
                        check_exactly(&path, &self.portals[..self.count() as usize], &mut recorder);
                    self.flaw = verdict.err().map(|flaw| flaw.point);
                    (recorder.finish(), 0)
                });
            }
            CheckEvent::KeepFirst { point } => {
                if let Some((pull, flaw)) = self.first_try.take() {
                    (self.pull, self.flaw) = (pull, flaw);
                }
                return follows!(said, Repeated; point = self.flaw);
            }
            _ => {}
        }
        if let Some((findings, told)) = &mut self.check {
            let events = &said.trace.events;
            let next = findings.range(*told..findings.len()).find(|it| events.has(it.kind));
            *told = next.map_or(usize::MAX, |next| next.step);
            said.repeats(Tie::Decided, next);
        }
    }
}
