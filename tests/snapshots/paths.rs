use super::{HALL, Review, record};

#[test]
fn the_mesh_of_a_small_room() {
    let mut review = Review::default();
    review.stages(
        "random",
        &record("navmesh?seed=1&width=60&height=40&max-crates=3").trace,
        &["room"],
    );
    let sampled =
        record("navmesh?map=room.json&builder=sampled&wall-spacing=20&crate-spacing=12").trace;
    review.stages("sampled-room", &sampled, &["points", "filter"]);
    review.stages(
        "exact-room",
        &record("navmesh?map=room.json").trace,
        &["floor", "walls", "flood"],
    );
}

#[test]
fn the_mesh_of_a_full_room() {
    let mut review = Review::default();
    for seed in [1, 2, 3] {
        let trace = record(&format!("navmesh?seed={seed}")).trace;
        let builds =
            |stage: &str| ["room", "points", "delaunay", "filter", "mesh"].contains(&stage);
        review.digest(&format!("full-room-{seed}"), &trace, &builds);
    }
}

#[test]
fn the_searches_across_a_yard() {
    let mut review = Review::default();
    let yard = "map=yard.obj&from=2,3&to=37,25";
    for weight in [0, 1, 3] {
        let trace = record(&format!("navmesh?{yard}&weight={weight}")).trace;
        review.stages(&format!("yard-weight-{weight}"), &trace, &["astar"]);
    }
    review.stages("yard", &record(&format!("optimal?{yard}")).trace, &["mesh", "polyanya"]);
}

#[test]
fn a_path_down_a_hall() {
    let mut review = Review::default();
    let first_try = ["corridor", "portals", "funnel", "check", "end"];
    review.stages("hall", &record(&format!("navmesh?{HALL}")).trace, &first_try);
    let mirrored = record(&format!("navmesh?{HALL}&fault=mirrored")).trace;
    review.stages(
        "flip-retry",
        &mirrored,
        &["portals", "funnel", "check", "portals-2", "funnel-2", "check-2"],
    );
}

#[test]
fn the_lessons_on_one_algorithm() {
    let mut review = Review::default();
    review.stages("eight-points", &record("delaunay").trace, &["delaunay"]);
    let in_line = record("delaunay?scene=line&points=6&method=walk").trace;
    review.stages("points-in-a-line", &in_line, &["delaunay"]);
    review.stages("bare-portals", &record("funnel").trace, &["funnel"]);
}
