//! From a scenario to a navmesh, with the events of its making.

use std::rc::Rc;

use navtrace_engine::delaunay::constrained;
use navtrace_engine::floor::{ExactMesh, Floor, FloorEvent, mesh_map, shrink};
use navtrace_engine::geometry::{Point, Ring};
use navtrace_engine::map::{Map, Room, Surface};
use navtrace_engine::mesh::{ImportOptions, NavMesh, import};
use navtrace_engine::recipe::{Recipe, RoomOptions, point_count, random_room, sampled_mesh};
use navtrace_engine::route::RouteEvent;
use navtrace_engine::trace::{Detail, Events, Recorder, Scenario, Silent, Tracer, World};

use super::settings::{
    CRATE_GAP, HEIGHT, MAX_CRATES, MIN_CRATES, MIRROR_X, RADIUS, WALL_GAP, WIDTH,
};
use crate::lesson::{Refusal, Reshaping, Source, Workshop, seed};
use crate::messages;
use crate::text::{Message, count, num};

/// The page itself scans up to this many points. More go to the worker.
const MOST_LIGHT_POINTS: f64 = 600.0;
const MOST_SAMPLED_POINTS: f64 = 200_000.0;
/// A faulty triangulation must scan, which is quadratic.
const MOST_FAULTY_POINTS: f64 = 5_000.0;

/// How to make the mesh.
#[derive(Clone, Debug)]
pub(crate) struct Plan {
    /// The classic recipe, or `None` for the exact builder.
    pub(crate) recipe: Option<Recipe>,
    /// Hand the lesson's own room over as an exporter would, and import it.
    pub(crate) exported: bool,
    pub(crate) weld: bool,
    pub(crate) detail: Detail,
}

pub(crate) struct Built {
    pub(crate) world: World,
    pub(crate) events: Events,
    pub(crate) mesh: NavMesh,
    remarks: Vec<Message>,
}

pub(crate) fn is_floor_plan(map: &Map) -> bool {
    !matches!(map, Map::Points(_) | Map::Portals(_))
}

impl Source {
    /// The navmesh of this map, for an agent of `radius`, and what was mended on the way.
    pub fn navmesh(&self, radius: f64) -> Result<(NavMesh, Vec<Message>), Message> {
        let built = match &self.map {
            Map::Surface(surface) => {
                imported(surface, ImportOptions::default().gap(self.options.weld), radius)
            }
            Map::Points(_) | Map::Portals(_) => Err(message!(
                "this is a bare list of points or portals, which has no floor",
                "점이나 문의 목록일 뿐이어서 바닥이 없습니다",
            )),
            map => mesh_map(map, radius, &mut Silent)
                .map(|exact| (Vec::from_iter(self_crossing(&exact)), exact.mesh))
                .map(|(remarks, mesh)| (mesh, remarks))
                .map_err(messages::floor_error),
        };
        built.map_err(|message| message.about(&self.name))
    }
}

pub(crate) fn build(
    scenario: &Scenario,
    plan: &Plan,
    workshop: &mut Workshop,
) -> Result<Rc<Built>, Refusal> {
    let builder = Builder {
        scenario,
        plan,
        workshop,
        recorder: workshop.recorder(Events::default(), plan.detail.clone()),
        world: World::default(),
        remarks: Vec::new(),
    };
    let built = match workshop.source {
        None => Rc::new(builder.finish(Builder::own_room)?),
        Some(source) => {
            let key = format!(
                "{plan:?} {:?}",
                (seed(scenario), RADIUS.number(scenario), MIRROR_X.is_on(scenario))
            );
            let built =
                source.remember(key, || builder.finish(|builder| builder.users_map(source)));
            built.map_err(|refusal| match refusal {
                Refusal::Because(message) => message.about(&source.name).into(),
                other => other,
            })?
        }
    };
    workshop.remarks.extend(built.remarks.iter().cloned());
    Ok(built)
}

struct Builder<'a> {
    scenario: &'a Scenario,
    plan: &'a Plan,
    workshop: &'a Workshop<'a>,
    recorder: Recorder<'a>,
    world: World,
    remarks: Vec<Message>,
}

impl Builder<'_> {
    fn finish(
        mut self,
        make: impl FnOnce(&mut Self) -> Result<NavMesh, Refusal>,
    ) -> Result<Built, Refusal> {
        let mesh = make(&mut self)?;
        self.recorder.emit(|| RouteEvent::linked(&mesh));
        Ok(Built { world: self.world, events: self.recorder.finish(), mesh, remarks: self.remarks })
    }

    fn own_room(&mut self) -> Result<NavMesh, Refusal> {
        let (scenario, mut options) = (self.scenario, RoomOptions::default());
        options.size = Point::new(WIDTH.number(scenario), HEIGHT.number(scenario));
        let most = MAX_CRATES.number(scenario);
        options.crates = [MIN_CRATES.number(scenario).min(most) as u32, most as u32];
        (options.crate_gap, options.wall_gap) =
            (CRATE_GAP.number(scenario), WALL_GAP.number(scenario));

        if self.plan.exported {
            self.workshop.need_heavy()?;
            let rings = random_room(seed(scenario), options, &mut Silent).wound_rings();
            let mesh = constrained(&Floor { rings }, &mut Silent).map_err(messages::floor_error)?;
            return self.import(&as_exported(&mesh), 0.0, Reshaping::default());
        }
        let room = random_room(seed(scenario), options, &mut self.recorder);
        let rings = room.wound_rings();
        self.world.room = Some(room.clone());
        if RADIUS.number(scenario) > 0.0 {
            return self.outlines(&Map::Room(room));
        }
        match self.plan.recipe {
            Some(recipe) => self.sample(&rings, recipe),
            None => {
                Ok(constrained(&Floor { rings }, &mut self.recorder)
                    .map_err(messages::floor_error)?)
            }
        }
    }

    fn users_map(&mut self, source: &Source) -> Result<NavMesh, Refusal> {
        self.workshop.need_heavy()?;
        self.world.y_down = source.y_down;
        let mesh = match &source.map {
            Map::Surface(surface) => self.import(surface, source.options.weld, source.done)?,
            other => self.outlines(other)?,
        };
        let (triangles, pieces) = (count(mesh.triangles().len()), count(mesh.piece_count()));
        // Of a drawing, this would be said anew at every stroke.
        self.remarks.extend(self.scenario.map.is_some().then(|| {
            message!(
                "triangles: {triangles}; pieces: {pieces}",
                "삼각형 {triangles}개, 조각 {pieces}개"
            )
        }));
        Ok(mesh)
    }

    fn import(&mut self, surface: &Surface, gap: f64, done: Reshaping) -> Result<NavMesh, Refusal> {
        let radius = RADIUS.number(self.scenario) - done.radius;
        if radius < 0.0 {
            return Err(message!(
                "this trace holds its navmesh already shrunk by {done}; for a smaller radius, open the map",
                "이 트레이스의 내비 메시는 이미 {done}만큼 깎여 있습니다. 반지름을 줄이려면 맵을 여세요",
                done = num(done.radius),
            )
            .into());
        }
        let mirror_x = MIRROR_X.is_on(self.scenario) != done.is_mirrored;
        let options = ImportOptions::default().weld(self.plan.weld).gap(gap).mirror_x(mirror_x);
        let (mesh, remarks) = imported(surface, options, radius)?;
        self.remarks.extend(remarks);
        // A mirror changes the coordinates' handedness, and must not change the level's.
        self.world.y_down ^= mirror_x && self.workshop.source.is_some();
        self.world.mesh = Some((&mesh).into());
        self.world.polygons = surface.polygons.clone().filter(|_| !mirror_x && radius == 0.0);
        Ok(mesh)
    }

    fn outlines(&mut self, map: &Map) -> Result<NavMesh, Refusal> {
        self.workshop.need_heavy()?;
        let mut recorder = self.workshop.recorder(Events::default(), self.plan.detail.clone());
        let exact = mesh_map(map, RADIUS.number(self.scenario), &mut recorder)
            .map_err(messages::floor_error)?;
        let events = recorder.finish();
        self.remarks.extend(self_crossing(&exact));
        self.world.room = room_of(map).cloned();
        let merged = events.of().find_map(|event| match event {
            FloorEvent::Merge { rings, .. } => Some(rings),
            _ => None,
        });
        self.world.floor = merged.unwrap_or_default();

        // The recipe takes over once the walls are known.
        let is_kept = |stage| self.plan.recipe.is_none() || stage == Some("floor");
        self.recorder.append(events.iter().filter(|record| is_kept(record.kind.stage())));
        match self.plan.recipe {
            Some(recipe) => self.sample(&exact.floor.rings, recipe),
            None => Ok(exact.mesh),
        }
    }

    fn sample(&mut self, rings: &[Ring], recipe: Recipe) -> Result<NavMesh, Refusal> {
        let points = point_count(rings, recipe);
        let is_faulty = recipe.naive_circumcircle || recipe.small_super_triangle;
        let most = if is_faulty { MOST_FAULTY_POINTS } else { MOST_SAMPLED_POINTS };
        if points > most {
            let (points, most) = (count(points as u64), count(most as u64));
            return Err(message!(
                "the recipe would place {points} points, and its limit here is {most}; widen the spacing, or use the exact builder",
                "점을 {points}개 찍어야 하는데 한도는 {most}개입니다. 간격을 넓히거나 정확한 빌더를 쓰세요",
            )
            .into());
        }
        if points > MOST_LIGHT_POINTS {
            self.workshop.need_heavy()?;
        }
        Ok(sampled_mesh(rings, recipe, seed(self.scenario), &mut self.recorder))
    }
}

fn room_of(map: &Map) -> Option<&Room> {
    if let Map::Room(room) = map { Some(room) } else { None }
}

fn self_crossing(exact: &ExactMesh) -> Option<Message> {
    let rings = Some(exact.self_crossing).filter(|&rings| rings > 0)?;
    Some(message!(
        "rings that cross themselves, filled wherever they wind: {rings}",
        "스스로 교차하는 외곽선 {rings}개는 둘러싼 곳을 모두 채웠습니다",
    ))
}

fn imported(
    surface: &Surface,
    options: ImportOptions,
    radius: f64,
) -> Result<(NavMesh, Vec<Message>), Message> {
    let (mesh, repairs) = import(surface, options).map_err(messages::import_error)?;
    let mut remarks: Vec<_> = repairs.iter().map(messages::repair).collect();
    if radius == 0.0 {
        return Ok((mesh, remarks));
    }
    remarks.push(message!(
        "shrunk by {radius}, on top of any radius that the navmesh was baked for",
        "구울 때 반영된 반지름에 더해 {radius}만큼 더 깎았습니다",
        radius = num(radius),
    ));
    Ok((shrink(&mesh, radius).map_err(messages::floor_error)?, remarks))
}

/// `mesh` as an engine exports it: in tiles, each with its own copies of the vertices.
fn as_exported(mesh: &NavMesh) -> Surface {
    let middle = mesh.bounds().centre().x;
    let mut surface = Surface { vertices: mesh.vertices().repeat(2), ..Surface::default() };
    for id in mesh.ids() {
        let first_of_tile =
            if mesh.centroid(id).x < middle { 0 } else { mesh.vertices().len() as u32 };
        surface.corners.extend(mesh.triangle(id).corners().map(|corner| first_of_tile + corner.0));
        surface.face_sizes.push(3);
    }
    surface
}
