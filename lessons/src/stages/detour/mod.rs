//! An engine's own search, the path that it gives, and why that path is as it is.

mod causes;
mod filter;
mod picture;
mod result;
mod search;
mod show;

use navtrace_engine::detour::{DetourState, Options, Preset};
use navtrace_engine::polymesh::{Engine, PolyMesh};
use navtrace_engine::trace::Scenario;

pub(crate) use self::causes::Why;
pub use self::causes::{Cause, Teller};
pub(crate) use self::filter::filter_of;
pub use self::filter::{COSTS, EXCLUDE, FLAGS, NODES, REACH, unknown_areas};
pub(crate) use self::picture::{AreaNames, Polygons};
pub(crate) use self::result::{Straight, Verdict};
pub(crate) use self::search::Search;
pub(crate) use self::show::Replay;
use crate::lesson::{Fault, Known, Panel, Setting, View};
use crate::text::Text;

impl Known for DetourState {}

pub static PRESET: Setting = Setting::one_of(
    "engine",
    Text::new("Search", "탐색"),
    &[
        ("auto", Text::new("As saved", "파일에 맞게")),
        ("detour", Text::new("Detour", "Detour")),
        ("godot", Text::new("Godot", "Godot")),
    ],
)
.on(Panel::Main);

pub(crate) static PRICE_ENTERED: Fault = Fault {
    name: "price-entered",
    title: Text::new("The wrong polygon’s cost", "엉뚱한 다각형의 비용"),
    about: Text::new(
        "A step is priced by the polygon ahead, and not by the one that it crosses. Mud then starts and ends a polygon early.",
        "한 걸음의 값을 지나가는 다각형이 아니라 그 앞의 다각형으로 매깁니다. 진흙이 다각형 하나만큼 일찍 시작하고 일찍 끝납니다.",
    ),
    scene: "problem=1",
};

pub(crate) static NO_REOPEN: Fault = Fault {
    name: "no-reopen",
    title: Text::new("Closed nodes stay closed", "닫힌 노드를 다시 열지 않음"),
    about: Text::new(
        "A textbook A* never reopens a node. Detour must, since a cost under 1 makes its estimate too high.",
        "교과서의 A*는 노드를 다시 열지 않습니다. 하지만 비용이 1보다 작으면 추정값이 너무 커지므로 Detour는 다시 열어야 합니다.",
    ),
    scene: "problem=1&costs=2%3D0.25",
};

/// The filter, the limits and the faults that a scenario gives its search.
pub fn options(scenario: &Scenario) -> Options {
    let mut options = filter_of(scenario);
    options.preset = Preset::ALL.iter().copied().find(|it| it.word() == PRESET.word(scenario));
    options.faults.price_entered = PRICE_ENTERED.is_on(scenario);
    options.faults.no_reopen = NO_REOPEN.is_on(scenario);
    options
}

fn preset(view: &View) -> Preset {
    let mesh = view.trace.world.polygons.as_deref();
    mesh.map_or(Preset::Detour, |mesh| options(&view.trace.scenario).preset_for(mesh))
}

fn name(preset: Preset) -> &'static str {
    if preset == Preset::Godot { "Godot" } else { "Detour" }
}

/// How far a search on `mesh` can be taken for the game's own.
pub fn fidelity(preset: Preset, mesh: &PolyMesh) -> Text {
    match (preset, mesh.engine) {
        (Preset::Detour, Engine::Detour) => Text::new("exactly Detour", "Detour와 똑같음"),
        (Preset::Godot, Engine::Godot) => {
            Text::new("as Godot’s source, not compared", "Godot 소스대로, 실행 비교는 안 함")
        }
        (_, Engine::Unity) => Text::new("only similar to Unity", "Unity와는 비슷할 뿐"),
        (_, Engine::None) => {
            Text::new("on triangles, not a game’s polygons", "게임의 다각형이 아닌 삼각형 위에서")
        }
        _ => Text::new("not this file’s own search", "이 파일의 엔진과 다른 탐색"),
    }
}
