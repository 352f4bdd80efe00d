//! Files of starts and goals.

use navtrace_engine::formats::{Cause, Note, Up, read_queries};
use navtrace_engine::level;

use crate::fixture;

/// The numbers of each query, on the built-in level or on a flat map, and the note.
#[track_caller]
fn rows(text: &str, is_3d: bool) -> (Vec<Vec<f64>>, Option<Note>) {
    let level = level::navmesh();
    let queries = read_queries(text.as_bytes(), is_3d.then_some((&level, Up::Y))).unwrap();
    (queries.all.iter().map(|query| query.ends.map(Vec::from).concat()).collect(), queries.note)
}

#[test]
fn queries_keep_their_lines() {
    for text in [
        &fixture("queries.scen"),
        "\n1.5\t4.5\t8.5\t3.5\t7.07\n\n0.5\t0.5\t2.5\t2.5\t2.83\n",
        "id,Goal Y,Goal X,Start Y,Start X\n1,3.5,8.5,4.5,1.5\n\n2,2.5,2.5,0.5,0.5\n",
        "from_x;from_y;to_x;to_y\n1,5;4,5;8,5;3,5\n# next\n0,5;0,5;2,5;2,5\n",
    ] {
        let lines = read_queries(text.as_bytes(), None).unwrap().all.into_iter().map(|it| it.line);
        assert_eq!(Vec::from_iter(lines), [2, 4]);
        assert_eq!(rows(text, false).0, [[1.5, 4.5, 8.5, 3.5], [0.5, 0.5, 2.5, 2.5]]);
    }
    assert_eq!(read_queries(b"1 2 3 4\n1 2 3\n", None).unwrap_err().line, Some(2));
}

#[test]
fn a_header_finds_the_ends_among_other_columns() {
    for text in [
        "id,sx,sy,gx,gy\n9,1,2,3,4",
        "id,x1,y1,x2,y2\n9,1,2,3,4",
        "x1,x0,y1,y0,index\n3,1,4,2,9",
        "# id sx sy gx gy\n9 1 2 3 4",
        "#,ax,az,bx,bz\n9,1,2,3,4",
        "Week 3\nname,targetPosX,targetPosY,x_source (m),y_source (m),max\nana,3,4,1,2,9",
        "x,y,x,y,length\n1,2,3,4,9",
        "Routes, by Ana\n1,2,3,4,9",
    ] {
        assert_eq!(rows(text, false), (vec![vec![1., 2., 3., 4.]], None), "{text}");
    }
    for text in [
        "sx,sy,sz,gx,gy,gz\n1,7,2,3,8,4",
        "n,end.x,end.y,end.z,start.x,start.y,start.z\n0,3,8,4,1,7,2",
    ] {
        assert_eq!(rows(text, true).0, [[1., 7., 2., 3., 8., 4.]]);
        assert_eq!(
            rows(text, false),
            (vec![vec![1., 2., 3., 4.]], Some(Note::QueriesFlattened(Up::Y)))
        );
    }
    assert_eq!(rows("sx,sy,sz,gx,gy,gz\n1,2,0,3,4,0", false).0, [[1., 2., 3., 4.]]);
}

#[test]
fn four_columns_are_in_order_and_more_are_asked_about() {
    for header in ["gx,gy,sx,sy", "a,b,c,d", "x_to,y_to,x_from,y_from", "출발x,출발y,도착x,도착y"]
    {
        assert_eq!(rows(&format!("{header}\n1,2,3,4"), true).0, [[1., 2., 3., 4.]]);
    }
    for header in ["id,a,b,c,d", "sx,sy,sz,gx,gy", "sx,sy,sx,sy,n", "x,y,x,y,x"] {
        let error = read_queries(format!("\n{header}\n1,2,3,4,5").as_bytes(), None).unwrap_err();
        assert_eq!((error.line, error.cause), (Some(2), Cause::UnclearQueries(header.into())));
    }
}

#[test]
fn six_bare_numbers_have_heights_if_those_are_near_floors() {
    let standing = "10 0.9 5 10 3.9 5\n1 0 1 26 0 20";
    assert_eq!(rows(standing, true).0[0], [10., 0.9, 5., 10., 3.9, 5.]);
    assert_eq!(rows(standing, true).1, Some(Note::QueriesWithHeights));
    assert_eq!(rows(standing, false), (vec![vec![10., 0.9, 5., 10.], vec![1., 0., 1., 26.]], None));
    let measured = rows("1 1 10 12 14.2 7", true);
    assert_eq!(measured, (vec![vec![1., 1., 10., 12.]], Some(Note::QueriesWithoutHeights)));
}

#[test]
fn one_fraction_makes_a_whole_scenario_exact() {
    let text = "version 1\n0 m 9 9 1 2 3 4 5\n0 m 9 9 1 2.25 -3 4 5";
    let expected = vec![vec![1., 2., 3., 4.], vec![1., 2.25, -3., 4.]];
    assert_eq!(rows(text, false), (expected, Some(Note::ExactScenario)));
}
