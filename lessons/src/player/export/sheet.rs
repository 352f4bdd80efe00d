//! Tables that a spreadsheet opens as they are.

/// The bytes of a CSV file.
pub fn sheet<const N: usize>(
    columns: [&str; N],
    rows: impl Iterator<Item = [String; N]>,
) -> Vec<u8> {
    // Without this mark, a Korean Excel reads the file as CP949.
    let mark = Vec::from("\u{feff}");
    let mut sheet = csv::WriterBuilder::new().terminator(csv::Terminator::CRLF).from_writer(mark);
    for row in [columns.map(str::to_owned)].into_iter().chain(rows) {
        sheet.write_record(row.map(|cell| as_text(&cell))).expect("a vector takes any bytes");
    }
    sheet.into_inner().expect("a vector takes any bytes")
}

/// A cell that is shown as it is, and never taken for a formula.
fn as_text(cell: &str) -> String {
    let cell = cell.replace(char::is_control, " ");
    let starts_formula =
        cell.trim_start().starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']);
    if starts_formula { format!("'{cell}") } else { cell }
}
