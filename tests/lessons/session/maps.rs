//! Maps as they really come to the page: among other files, in doubt, and from an engine.

use navtrace_lessons::run::Link;
use navtrace_lessons::session::{Batch, Command, Dialog};

use super::Page;

fn case(name: &str) -> Vec<u8> {
    std::fs::read(format!("tests/cases/imports/{name}")).unwrap()
}

fn courtyard() -> Vec<u8> {
    std::fs::read("engine/assets/courtyard.navmesh").unwrap()
}

fn notices(page: &Page) -> String {
    let notices = page.session.view(0).unwrap().1.notices();
    notices.into_iter().map(|notice| notice.words).collect()
}

#[test]
fn the_map_is_chosen_by_content_and_the_rest_is_named() {
    let mut page = Page::at("#/navmesh");
    let files = [
        ("LICENSE", b"Permission is hereby granted, free of charge\n".repeat(99)),
        ("a.csv", b"0,0\n5,1\n2,7\n".repeat(999)),
        ("level", case("two-storeys.obj")),
    ];
    page.browser.shelf.extend(files.map(|(name, bytes)| (1, name.to_owned(), bytes)));
    page.send(Command::Open(Batch { stamp: 1, name: "LICENSE".to_owned(), text: None }));
    for page in [&page, &page.reloaded()] {
        assert_eq!((page.scenario().map.as_deref(), &*page.alert()), (Some("level"), ""));
        assert!(page.run().remarks.iter().any(|it| it.to_string().ends_with("`LICENSE`, `a.csv`")));
    }
}

#[test]
fn a_doubt_is_asked_about_and_its_answer_outlasts_a_reload() {
    let mut page = Page::at("#/optimal");
    page.open_file("ramp.obj", &case("z-up-ramp.obj"));
    let screen = page.session.screen();
    assert_eq!((screen.dialog, screen.doubt.is_some()), (Some(Dialog::Map), true));

    let link = "#/optimal?map=ramp.obj&file=1&from=1,1,0&to=2,10,1.5&map-up=z&at=end";
    page.send(Command::Visit(link.to_owned()));
    assert!(page.address().contains("from=1,1,0&to=2,10,1.5&map-up=z"), "{}", page.address());
    let again = page.reloaded();
    assert!(again.words()[0].0.contains("16.7") && again.session.screen().dialog.is_none());
}

#[test]
fn an_option_reads_the_map_anew() {
    let mut page = Page::at("#/optimal");
    page.open_file("tiles.obj", &case("tiles-with-margins.obj"));
    page.send(Command::Visit("#/optimal?map=tiles.obj&file=1&from=1,6&to=10,15&at=end".to_owned()));
    assert!(page.words()[0].0.contains("unreachable"));
    page.set("map-weld", "0.06");
    assert!(page.words()[0].0.contains("14.6"), "{:?}", page.words());
}

#[test]
fn an_engines_file_opens_on_its_search_and_distance_alone_judges_nothing() {
    let mut page = Page::at("#/navmesh");
    page.open_file("level.bin", &courtyard());
    assert_eq!(page.scenario().lesson, "detour");

    // Only a drop leads off the ledge.
    let query = "map=level.bin&file=1&from=2,1.625,2&to=11,0.125,2.5&at=end";
    page.send(Command::Visit(format!("#/navmesh?{query}&game-path=(2,2)(11,2.5)")));
    assert!(page.words()[0].0.contains("may still get there"), "{:?}", page.words());
    assert!(notices(&page).contains("cannot judge it"));
    page.send(Command::Visit(format!("#/detour?{query}")));
    assert!(notices(&page).contains("an off-mesh link"), "{}", notices(&page));
}

#[test]
fn a_pasted_path_is_the_replayed_one_only_if_it_is() {
    let verdict = |middle| {
        let path = format!("(11,18.5)(14,13){middle}(24.75,17)(27,17.25)(29,14.5)");
        notices(&Page::at(&format!("#/detour?problem=1&game-path={path}&at=end")))
    };
    assert!(verdict("(22,13)").contains("is the one replayed"));
    assert!(verdict("(22,12)").contains("parts from this one at (22, 12)"));
    assert!(verdict("").contains("parts from this one"));
}

#[test]
fn a_finding_leads_to_its_own_route_on_the_same_file() {
    let mut page = Page::at("#/audit");
    page.open_file("level.bin", &courtyard());
    page.send(Command::Visit(
        "#/audit?map=level.bin&file=1&costs=1%3D4&at=finding.detour".to_owned(),
    ));
    let lead = page.session.view(0).unwrap().1.lead(None).unwrap();
    page.send(Command::Follow(Link::to(lead.scenario, "why.lost").to_string()));
    assert_eq!((&*page.scenario().lesson, page.files()), ("detour", vec!["level.bin"]));
    assert!(page.words()[0].0.starts_with("The dashed path costs"), "{:?}", page.words());
}
