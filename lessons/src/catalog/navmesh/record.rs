//! Runs the recipe as a scenario asks.

use navtrace_engine::pipeline::{NavmeshEnd, RouteOptions, centroid_route};
use navtrace_engine::polyanya::find_path;
use navtrace_engine::recipe::Recipe;
use navtrace_engine::route::{Status, explain_no_route};
use navtrace_engine::trace::{Detail, Scenario, Trace, Tracer};

use super::faults::{
    CENTROID_FILTER, MIRRORED, MIXED_PORTALS, NO_RETRY, NO_WELD, SAMPLED_CHECK, STOP_ON_OPEN,
};
use super::settings::{BUILDER, CRATE_SPACING, JITTER, PROBE_INSET, RECORD, SCENE, WALL_SPACING};
use crate::lesson::{Refusal, Workshop};
use crate::stages::astar::WEIGHT;
use crate::stages::delaunay::{NAIVE_CIRCUMCIRCLE, SMALL_SUPER_TRIANGLE};
use crate::stages::funnel::NO_RESTART;
use crate::stages::plan::build::{Plan, build};
use crate::stages::plan::ends;
use crate::stages::plan::settings::{DETAIL, FUNNEL};

/// The mesh's events go with every new problem, so unless one stage is asked for they stay few.
const MESH_STAGE_BUDGET: usize = 1 << 19;

pub(super) fn record(scenario: &Scenario, workshop: &mut Workshop) -> Result<Trace, Refusal> {
    let plan = plan(scenario);
    let built = build(scenario, &plan, workshop)?;
    let mesh = &built.mesh;
    let ends = ends::choose(scenario, mesh)?;
    let mut world = built.world.clone();
    [world.start, world.goal] = ends.map(Some);

    let detail = Detail { coarse_stages: plan.detail.coarse_stages, ..Detail::default() };
    let mut recorder = workshop.recorder(built.events.clone(), detail);
    let (status, path, centre_path) =
        match centroid_route(mesh, ends, route_options(scenario), &mut recorder) {
            Ok(route) => (Status::Found, route.path, route.centre_path),
            Err(why) => (explain_no_route(why, mesh, ends, &mut recorder), Vec::new(), Vec::new()),
        };
    // A faulty triangulation may overlap itself, and then has no optimum to speak of.
    let is_sound = plan.recipe.is_none_or(|recipe| !recipe.naive_circumcircle);
    let best = (is_sound && status == Status::Found)
        .then(|| find_path(mesh, ends[0], ends[1]).ok())
        .flatten();
    recorder.emit(|| NavmeshEnd::End {
        status,
        path,
        centre_path,
        optimum: best.as_ref().map(|best| best.points()).unwrap_or_default(),
        optimal_corridor: best
            .iter()
            .flat_map(|best| &best.corridor)
            .map(|&id| mesh.triangle(id))
            .collect(),
    });
    Ok(Trace::new(scenario.clone(), world, recorder.finish()))
}

fn plan(scenario: &Scenario) -> Plan {
    let mut recipe = Recipe::default();
    recipe.wall_spacing = WALL_SPACING.number(scenario);
    recipe.crate_spacing = CRATE_SPACING.number(scenario);
    recipe.jitter = JITTER.number(scenario);
    recipe.probe_inset = PROBE_INSET.number(scenario);
    recipe.centroid_filter = CENTROID_FILTER.is_on(scenario);
    recipe.naive_circumcircle = NAIVE_CIRCUMCIRCLE.is_on(scenario);
    recipe.small_super_triangle = SMALL_SUPER_TRIANGLE.is_on(scenario);
    let has_recipe_fault =
        recipe.centroid_filter || recipe.naive_circumcircle || recipe.small_super_triangle;
    let is_sampled = match BUILDER.word(scenario).as_str() {
        "auto" => scenario.map.is_none() || has_recipe_fault,
        chosen => chosen == "sampled",
    };

    let asked = RECORD.word(scenario);
    let mut detail = Detail { fine: DETAIL.word(scenario) == "full", ..Detail::default() };
    if asked != "all" {
        let stages = ["points", "delaunay", "walls", "flood", "filter", "astar"];
        detail.coarse_stages = stages.into_iter().filter(|&stage| stage != asked).collect();
    } else if !detail.fine {
        detail.stage_budget = MESH_STAGE_BUDGET;
    }
    Plan {
        recipe: is_sampled.then_some(recipe),
        // Only a mesh that came from an exporter has anything to weld.
        exported: SCENE.word(scenario) == "exported" || NO_WELD.is_on(scenario),
        weld: !NO_WELD.is_on(scenario),
        detail,
    }
}

fn route_options(scenario: &Scenario) -> RouteOptions {
    let mut options = RouteOptions::default();
    options.search.weight = WEIGHT.number(scenario);
    options.search.stop_on_open = STOP_ON_OPEN.is_on(scenario);
    options.skip_funnel = !FUNNEL.is_on(scenario);
    options.faults.mirrored = MIRRORED.is_on(scenario);
    options.faults.mixed_portals = MIXED_PORTALS.is_on(scenario);
    options.faults.no_restart = NO_RESTART.is_on(scenario);
    options.faults.sampled_check = SAMPLED_CHECK.is_on(scenario);
    options.faults.no_retry = NO_RETRY.is_on(scenario);
    options
}
