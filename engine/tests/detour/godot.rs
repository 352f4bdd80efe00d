//! Godot's search, on scenes small enough to work out on paper from its source.

use navtrace_engine::detour::{DetourEvent, Options, Route, Searcher};
use navtrace_engine::geometry::Point;
use navtrace_engine::trace::Recorder;

use crate::polygons;

/// A row of squares 100 wide, each a region with these properties, and then `more`.
fn row(regions: &[&str], more: &str) -> String {
    let region = |(index, properties)| {
        format!(
            "[node name=\"R{index}\" type=\"NavigationRegion2D\" parent=\".\"]\n\
             position = Vector2({}, 0)\nnavigation_polygon = SubResource(\"a\")\n{properties}\n",
            100 * index
        )
    };
    format!(
        "[gd_scene format=3]\n[sub_resource type=\"NavigationPolygon\" id=\"a\"]\n\
         vertices = PackedVector2Array(0, 0, 100, 0, 100, 100, 0, 100)\n\
         polygons = [PackedInt32Array(0, 1, 2, 3)]\n[node name=\"Root\" type=\"Node2D\"]\n{}{more}",
        String::from_iter(regions.iter().enumerate().map(region))
    )
}

/// The route, and the g of each node that was opened.
fn search(scene: &str, ends: [[f64; 2]; 2]) -> (Route, Vec<f64>) {
    let (mesh, mut recorder) = (polygons(scene.as_bytes()), Recorder::default());
    let ends = ends.map(|end| Point::from(end).into());
    let route = Searcher::new(&mesh, Options::default()).search(ends, &mut recorder).unwrap();
    let g = |event| if let DetourEvent::Open { g, .. } = event { Some(g) } else { None };
    (route, recorder.finish().of().filter_map(g).collect())
}

fn points(route: &Route) -> Vec<[f32; 2]> {
    route.path.iter().map(|at| [at.x, at.z]).collect()
}

#[test]
fn a_step_costs_what_the_region_left_does_and_its_entry_is_charged_a_region_late() {
    let scene = row(&["travel_cost = 2.0", "travel_cost = 3.0\nenter_cost = 7.0", "", ""], "");
    let (route, costs) = search(&scene, [[50.0, 10.0], [350.0, 90.0]]);
    // Each is entered level with the start, and not at a midpoint.
    assert_eq!(costs, [50.0 * 2.0, 100.0 + 100.0 * 3.0, 400.0 + 100.0 + 7.0]);
    assert_eq!(points(&route), [[50.0, 10.0], [350.0, 90.0]]);
}

#[test]
fn an_unreachable_goal_becomes_the_nearest_point_that_can_be_reached() {
    for broken in ["enabled = false", "navigation_layers = 2"] {
        let (route, costs) = search(&row(&["", "", broken, ""], ""), [[50.0, 10.0], [350.0, 90.0]]);
        assert!(route.is_partial && costs == [50.0, 50.0], "{costs:?}");
        assert_eq!(points(&route), [[50.0, 10.0], [200.0, 90.0]]);
    }
}

#[test]
fn regions_join_within_the_margin_and_no_further() {
    let reaches =
        |second: &str| !search(&row(&["", second], ""), [[5.0, 5.0], [150.0, 95.0]]).0.is_partial;
    assert!(reaches("position = Vector2(100.9, 30)"));
    assert!(!reaches("position = Vector2(101.1, 30)"));
    assert!(!reaches("position = Vector2(100.9, 30)\nuse_edge_connections = false"));
}

#[test]
fn a_link_is_taken_only_its_own_way_and_only_from_near_the_floor() {
    let with_link = |properties: &str| {
        let link = "[node name=\"L\" type=\"NavigationLink2D\" parent=\".\"]\n\
                    start_position = Vector2(90, 50)\nend_position = Vector2(197, 50)\n";
        row(&["", "enabled = false", ""], &format!("{link}{properties}"))
    };
    let (there, back) = ([[10.0, 10.0], [290.0, 10.0]], [[290.0, 10.0], [10.0, 10.0]]);
    let (route, _) = search(&with_link(""), there);
    assert_eq!(points(&route), [[10.0, 10.0], [90.0, 50.0], [200.0, 50.0], [290.0, 10.0]]);
    assert!(!search(&with_link(""), back).0.is_partial);
    assert!(!search(&with_link("bidirectional = false"), there).0.is_partial);
    assert!(search(&with_link("bidirectional = false"), back).0.is_partial);
    assert!(search(&with_link("end_position = Vector2(195, 50)"), there).0.is_partial);
}
