use navtrace_engine::crowd::{Method, Scene};

use super::{Review, record};

#[test]
fn what_an_agent_thinks_by_each_method() {
    let mut review = Review::default();
    for method in Method::ALL.iter().map(|method| method.word()) {
        let link = format!("crowd?method={method}&agents=3&from=1,0&watch=0&seconds=0.5");
        let trace = record(&link).trace;
        review.events(&format!("crowd-{method}"), &trace, trace.events.iter());
    }
}

#[test]
fn a_whole_chase_in_each_scene() {
    let mut review = Review::default();
    for scene in Scene::ALL.iter().map(|scene| scene.word()) {
        let trace = record(&format!("crowd?scene={scene}&seconds=50")).trace;
        review.digest(&format!("crowd-{scene}"), &trace, &|_| true);
    }
}
