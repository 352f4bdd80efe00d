//! A map as an engine's search sees it.

use std::rc::Rc;
use std::sync::Arc;

use navtrace_engine::detour::{courtyard, polygons_of};
use navtrace_engine::map::{Map, Surface};
use navtrace_engine::mesh::{ImportOptions, NavMesh, import};
use navtrace_engine::polymesh::PolyMesh;
use navtrace_engine::trace::{Scenario, World};

use crate::lesson::{Refusal, Source, Workshop};
use crate::messages;
use crate::stages::plan::settings::RADIUS;
use crate::text::Message;

pub(crate) struct Level {
    pub(crate) mesh: NavMesh,
    /// What the engine saved, or else the triangles of `mesh`.
    pub(crate) polygons: Arc<PolyMesh>,
    pub(crate) world: World,
    remarks: Vec<Message>,
}

impl Level {
    /// The user's map, or else the courtyard.
    pub(crate) fn of(scenario: &Scenario, workshop: &mut Workshop) -> Result<Rc<Self>, Refusal> {
        let radius = RADIUS.number(scenario);
        let level = match workshop.source {
            None if radius == 0.0 => Rc::new(Self::courtyard()?),
            source => {
                workshop.need_heavy()?;
                let own = || Source::new("courtyard", Map::Surface(own_surface()), true);
                match source {
                    Some(it) => it.remember(format!("level {radius}"), || Self::new(it, radius))?,
                    None => Rc::new(Self::new(&own(), radius)?),
                }
            }
        };
        workshop.remarks.extend(level.remarks.iter().cloned());
        Ok(level)
    }

    fn courtyard() -> Result<Self, Message> {
        let surface = own_surface();
        let (mesh, _) =
            import(&surface, ImportOptions::default()).map_err(messages::import_error)?;
        Ok(Self::with(mesh, surface.polygons, true, Vec::new()))
    }

    fn new(source: &Source, radius: f64) -> Result<Self, Message> {
        let radius = (radius - source.done.radius).max(0.0);
        let (mesh, mut remarks) = source.navmesh(radius)?;
        let saved = source.polygons().filter(|_| radius == 0.0).cloned();
        // The search runs on the polygons as they were saved, whatever their triangles needed.
        remarks.retain(|_| saved.is_none());
        Ok(Self::with(mesh, saved, source.y_down, remarks))
    }

    fn with(
        mesh: NavMesh,
        saved: Option<Arc<PolyMesh>>,
        y_down: bool,
        remarks: Vec<Message>,
    ) -> Self {
        let polygons = saved.unwrap_or_else(|| polygons_of(&mesh).into());
        let mut world = World::default();
        (world.mesh, world.polygons) = (Some((&mesh).into()), Some(polygons.clone()));
        world.y_down = y_down;
        Self { mesh, polygons, world, remarks }
    }
}

fn own_surface() -> Surface {
    Arc::new(courtyard()).into()
}
