//! The engine and its peers on the same input, in the same run. A ratio under 1 means we are faster.

mod crowd;
mod detour;
mod grids;
mod meshes;
mod recording;

fn main() {
    navtrace_bench::run(&[
        ("delaunay", meshes::delaunay),
        ("mesh", meshes::exact_mesh),
        ("paths", meshes::paths),
        ("grid", grids::searches),
        ("detour", detour::searches),
        ("crowd", crowd::against_dodgy),
        ("recording", recording::overhead),
    ]);
}
