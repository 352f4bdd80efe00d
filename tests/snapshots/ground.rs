use super::{Review, record};

#[test]
fn cells() {
    let (mut review, trace) = (Review::default(), record("cells").trace);
    review.stages("cells", &trace, &["astar", "midpoints", "sight"]);
    review.digests("cells", &trace);
}

#[test]
fn bake() {
    let mut review = Review::default();
    review.digests("bake", &record("bake").trace);
    review.stages(
        "bake-coarse",
        &record("bake?cell-size=0.5&simplification-error=0.65").trace,
        &["polygons", "end"],
    );
}

#[test]
fn server() {
    let mut review = Review::default();
    for player in ["wall-walk", "speed", "teleport"] {
        let trace = record(&format!("server?player={player}&seconds=8")).trace;
        let is_rare = |name: &str| {
            ["client.tap", "client.snap", "server.correct", "server.notice", "network.lose", "end"]
                .contains(&name)
        };
        review.events(
            &format!("server-{player}"),
            &trace,
            trace.events.iter().filter(|record| is_rare(record.kind.name)),
        );
    }
}
