//! Prints a path, and saves its trace: `cargo run -- path.jsonl`, then `navtrace serve path.jsonl`.

use std::env;
use std::error::Error;
use std::fs::File;

use navtrace_engine::{NavMesh, Point, find_path, trace_path};

const AGENT_RADIUS: f64 = 0.5;

fn main() -> Result<(), Box<dyn Error>> {
    let mesh = NavMesh::read(include_bytes!("../room.json"), AGENT_RADIUS)?;
    let (from, to) = (Point::new(2.0, 2.0), Point::new(18.0, 10.0));

    let path = find_path(&mesh, from, to)?;
    println!("{:.2} long, through {} points", path.length, path.places.len());

    if let Some(file) = env::args_os().nth(1) {
        trace_path(&mesh, from, to, File::create(file)?)?;
    }
    Ok(())
}
