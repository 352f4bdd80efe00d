//! What a search records.

use navtrace_engine::geometry::{Point, path_length};
use navtrace_engine::polyanya::{NodeId, Polyanya, PolyanyaEvent as Event, Sight};
use navtrace_engine::trace::Detail;

use crate::assert_close;
use crate::support::hostile::Scene;
use crate::support::{exact_mesh, last, record};

#[test]
fn the_events_hold_the_search_tree_and_the_branch_that_won() {
    let mut turns = 0;
    for seed in 0..200 {
        let Scene { room, points } = Scene::new(seed);
        let mesh = exact_mesh(&room, 0.0).unwrap().mesh;
        let ends = [points[4], points[5]];
        let (result, events) = record(Detail::default(), |tracer| {
            Polyanya::new(&mesh).search(ends.map(Into::into), tracer)
        });
        let Ok(found) = result else {
            assert!(matches!(last(&events), Event::Unreachable {} | Event::OffMesh { .. }));
            continue;
        };

        // For each node, the path to its root, and its f.
        let mut nodes: Vec<(Vec<Point>, f64)> = Vec::new();
        let (mut winner, mut expanding) = (Vec::new(), None);
        for event in events.of() {
            let way_to = |parent: Option<_>, root: Option<_>| {
                let parent = parent.map(NodeId::index);
                let mut way = parent.map_or(vec![ends[0]], |parent| nodes[parent].0.clone());
                way.extend(root.map(|root| mesh.point(root)));
                way.dedup();
                way
            };
            match event {
                Event::Push { node, parent, sight, root, left, right, g, f, .. } => {
                    assert_eq!((node.index(), parent), (nodes.len(), expanding));
                    let way = way_to(parent, root);
                    assert_close(g, path_length(&way), 1e-12);
                    let root = way[way.len() - 1];
                    assert!((right - root).perp_dot(left - root) > -1e-9);
                    assert!(parent.is_none_or(|parent| f >= nodes[parent.index()].1 - 1e-9));
                    assert_eq!(sight == Sight::Turning, way.len() > way_to(parent, None).len());
                    turns += usize::from(sight == Sight::Turning);
                    nodes.push((way, f));
                }
                Event::Expand { node, f, .. } => {
                    assert!(f == nodes[node.index()].1 && f <= found.length + 1e-9);
                    expanding = Some(node);
                }
                Event::Goal { node, root, .. } => winner = way_to(node, root),
                _ => {}
            }
        }
        assert!(found.points().iter().all(|point| winner.contains(point) || *point == ends[1]));
        let Event::Found { path, pushed, .. } = last(&events) else { panic!("seed {seed}") };
        assert_eq!((path, pushed as usize), (found.points(), nodes.len()));
    }
    assert!(turns > 100);
}
