use super::{Review, record};

const SMALL_ROOM: &str = "width=36&height=28&max-crates=1&wall-spacing=20&crate-spacing=20";

#[test]
fn the_mesh_of_a_small_room() {
    let mut review = Review::default();
    for seed in [1, 2] {
        let trace = record(&format!("navmesh?seed={seed}&{SMALL_ROOM}")).trace;
        review.stages(
            &format!("small-room-{seed}"),
            &trace,
            &["room", "points", "delaunay", "filter", "mesh"],
        );
    }
    let exact = record(
        "navmesh?seed=5&width=60&height=40&max-crates=3&crate-gap=0.5&wall-gap=1&builder=exact",
    )
    .trace;
    review.stages("exact-room", &exact, &["walls", "flood"]);
}

#[test]
fn a_path_across_a_full_room() {
    let mut review = Review::default();
    for seed in [1, 2, 3] {
        let (name, trace) =
            (format!("navmesh-seed-{seed}"), record(&format!("navmesh?seed={seed}")).trace);
        review.stages(&name, &trace, &["astar", "portals", "funnel"]);
        review.digests(&name, &trace);
    }
}

#[test]
fn the_flip_retry() {
    let trace =
        record(&format!("navmesh?seed=2&{SMALL_ROOM}&from=2,14&to=34,14&fault=mirrored")).trace;
    let stages =
        ["corridor", "portals", "funnel", "check", "portals-2", "funnel-2", "check-2", "end"];
    Review::default().stages("flip-retry", &trace, &stages);
}

#[test]
fn the_lessons_on_one_algorithm() {
    let mut review = Review::default();
    review.stages("eight-points", &record("delaunay").trace, &["delaunay"]);
    review.stages(
        "points-in-a-line",
        &record("delaunay?scene=line&points=6&method=walk").trace,
        &["delaunay"],
    );
    review.stages("bare-portals", &record("funnel").trace, &["funnel"]);
    review.stages(
        "optimal",
        &record("optimal?width=60&height=40&max-crates=2").trace,
        &["polyanya"],
    );
}
