use super::{Review, record};

#[test]
fn each_search_of_a_small_field() {
    let field =
        "scene=field&columns=6&rows=5&painted=2,1,1,0_2,2,1,0_3,0,2,5&from=0.5,1.5&to=5.5,2.5";
    let mut review = Review::default();
    for search in ["bfs", "dijkstra", "astar", "jps", "flow"] {
        let trace = record(&format!("grid?{field}&algorithm={search}")).trace;
        review.events(&format!("grid-{search}"), &trace, trace.events.iter());
    }
    review.digest("grid-maze", &record("grid?mud=4").trace, &|_| true);
}
