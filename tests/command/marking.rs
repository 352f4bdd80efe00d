use super::{Scratch, navtrace};

#[test]
fn a_folder_is_marked_whatever_is_in_it() {
    let (scratch, class) = (Scratch::new(), Scratch::new());
    let right = navtrace(&["trace", "funnel", "--seed", "2"]).out;
    let reference = scratch.file("reference.jsonl", &right);
    class.file("a right.jsonl", right.replace('\n', "\r\n"));
    let wrong = class
        .file("b, \"wrong\".jsonl", navtrace(&["trace", "funnel", "--fault", "no-restart"]).out);
    class.file("c broken.jsonl", right.replacen("funnel.portal\"", "funnel.portal", 1));
    class.file("d empty.jsonl", "");
    class.file(".DS_Store", [0, 1, 2]);
    // 김, as a Mac spells it.
    class.file("\u{1100}\u{1175}\u{11b7}.jsonl", &right);

    let sheet = class.file("marks.csv", "from last time");
    let outcome = navtrace(&[
        "mark",
        &reference,
        &class.path(""),
        &scratch.path("missing"),
        "--lang",
        "ko",
        "-o",
        &sheet,
    ]);
    assert_eq!((outcome.status, outcome.err.trim()), (0, "same 2, different 1, unreadable 3"));

    let text = std::fs::read_to_string(sheet).unwrap();
    assert!(text.starts_with("\u{feff}file,result,step,") && text.matches("\r\n").count() == 7);
    let rows: Vec<_> =
        csv::Reader::from_reader(text.as_bytes()).into_records().map(Result::unwrap).collect();
    let results: Vec<_> = rows.iter().map(|row| &row[1]).collect();
    assert_eq!(results, ["same", "different", "error", "error", "same", "error"]);
    let diff = navtrace(&["diff", &reference, &wrong, "--json"]).json();
    assert_eq!((&rows[1][0], &rows[1][2]), (&*wrong, &*diff["step"].to_string()));
    assert!(rows[2][5].contains("4번째 줄") && rows[4][0].ends_with("김.jsonl"), "{rows:?}");
}

#[test]
fn a_name_cannot_become_a_formula() {
    let scratch = Scratch::new();
    let names = ["=1+1", "+x", "@SUM(A1)", " =2", "＝3", "-x"];
    scratch.file("reference", navtrace(&["trace", "funnel"]).out);
    names.iter().for_each(|name| _ = scratch.file(name, "no trace"));
    let mut command = assert_cmd::cargo::cargo_bin_cmd!("navtrace");
    let sheet = command
        .current_dir(scratch.path(""))
        .args(["mark", "reference", "--"])
        .args(names)
        .output()
        .unwrap()
        .stdout;
    let rows: Vec<_> =
        csv::Reader::from_reader(&sheet[..]).into_records().map(Result::unwrap).collect();
    for (row, name) in rows.iter().zip(names) {
        assert_eq!(row[0], format!("'{name}"));
        assert!(row[5].starts_with(&row[0]), "the message starts with the name too: {row:?}");
    }
    assert_eq!(rows.len(), names.len());
}
