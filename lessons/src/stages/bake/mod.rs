//! Recast's pipeline, from a level's triangles to a navmesh.

mod code;
mod draw;
mod question;
mod spot;
mod things;
mod words;

use navtrace_engine::bake::{BakeEnd, BakeEvent, BakeState};
use navtrace_engine::trace::{EventType, Trace};

pub(crate) use self::things::{Spots, spot_of};
use crate::lesson::{
    Act, Board, Known, Layer, Listing, Programme, Question, Row, Stage, Table, View,
};
use crate::scene::Sketch;
use crate::stages::ground;
use crate::stages::ground::Ground;
use crate::text::{Text, count, num};

const REGIONS: Text = Text::new("Regions", "영역");
const POLYGONS: Text = Text::new("Polygons", "다각형");
const OUTLINES: Text = Text::new("Outlines", "윤곽");

impl Known for BakeState {
    fn initial(trace: &Trace) -> Self {
        Self::new(trace)
    }
}

pub(crate) struct Bake;

impl Stage for Bake {
    type Event = BakeEvent;

    const CODE: &[Listing] = &[code::FLOOR, code::POLYGONS];

    const DECISIONS: &[&EventType] = &[
        BakeEvent::KIND.Slope,
        BakeEvent::KIND.Ledge,
        BakeEvent::KIND.Headroom,
        BakeEvent::KIND.Ring,
        BakeEvent::KIND.Islands,
    ];

    fn ask(view: &View, decision: BakeEvent) -> Option<Question> {
        question::which_spot(view, decision)
    }

    fn say(view: &View, event: BakeEvent) -> String {
        words::say(view, event)
    }

    fn tables(view: &View) -> Vec<Table> {
        const CORNERS: Text = Text::new("Corners", "정점");
        const OF_OUTLINE: &[Text] = &[Text::new("Region", "영역"), CORNERS];
        const OF_POLYGON: &[Text] = &[Text::new("#", "#"), Text::new("Region", "영역"), CORNERS];
        let state = view.state::<BakeState>();
        let outlines = state
            .contours
            .iter()
            .map(|(_, id, ring)| Row::new(*id, [count(id.0), count(ring.len())]));
        let polygons = state.polygons.iter();
        let polygons = polygons.map(|(id, region, ring)| {
            Row::new(*id, [count(id.0), count(region.0), count(ring.len())])
        });
        let tables = [
            Table::new(POLYGONS, OF_POLYGON, polygons),
            Table::new(OUTLINES, OF_OUTLINE, outlines),
        ];
        tables.into_iter().filter(|table| table.total > 0).take(1).collect()
    }
}

pub(crate) struct Baked;

impl Stage for Baked {
    type Event = BakeEnd;

    fn say(view: &View, BakeEnd::End { polygons, area, pieces, .. }: BakeEnd) -> String {
        say!(
            view.lang,
            "Baked: {polygons} polygons with an area of {area}. Pieces: {pieces}. Tap a bare spot to learn what removed it.",
            "다 구웠습니다. 다각형 {polygons}개, 넓이 {area}, 조각 {pieces}개입니다. 빈 곳을 누르면 왜 없어졌는지 알려 줍니다.",
            polygons = count(polygons),
            area = num(area),
            pieces = count(pieces),
        )
    }

    fn totals(view: &View) -> Vec<(Text, String)> {
        let Some(BakeEnd::End { polygons, triangles, area, pieces }) = view.last(BakeEnd::KIND.End)
        else {
            return Vec::new();
        };
        vec![
            (POLYGONS, count(polygons)),
            (Text::new("Triangles", "삼각형"), count(triangles)),
            (Text::new("Area", "넓이"), num(area)),
            (Text::new("Pieces", "조각"), count(pieces)),
        ]
    }
}

pub(crate) const BOARD: Board = Board {
    backdrop: |view, sketch| draw::backdrop(view, view.state(), ground::lens(view), sketch),
    backdrop_key: |view| ground::backdrop_key(view, view.step, is_large(view)),
    focus: |view| {
        let record = view.record().filter(|_| !view.is_live && is_large(view));
        record.and_then(|it| it.subjects().next()).map_or(Vec::new(), |it| view.outline(it))
    },
    ..ground::BOARD
};

fn is_large(view: &View) -> bool {
    view.fact::<Ground>().triangles.len() > 1000
}

impl Layer for Bake {
    fn draw(&self, view: &View, sketch: &mut Sketch) {
        draw::step(view, view.state(), ground::lens(view), sketch);
    }

    fn headline(&self, view: &View) -> Vec<String> {
        let BakeState { grid, regions, polygons, .. } = view.state::<BakeState>();
        let size = (grid.columns > 0).then(|| {
            say!(
                view.lang,
                "{x} × {z} cells",
                "{x} × {z}칸",
                x = count(grid.columns),
                z = count(grid.rows)
            )
        });
        let made = [(POLYGONS, polygons.len()), (REGIONS, regions.len())]
            .into_iter()
            .find(|&(_, made)| made > 0);
        size.into_iter()
            .chain(made.map(|(name, made)| format!("{} {}", name.get(view.lang), count(made))))
            .collect()
    }
}

pub(crate) const SHOW: Programme = Programme {
    introduction: Text::new(
        "This level is only triangles, and nothing says where one can walk. Step forward to bake it.",
        "이 레벨은 삼각형일 뿐, 어디를 걸을 수 있는지는 적혀 있지 않습니다. 한 스텝 나아가 구워 보세요.",
    ),
    acts: &[
        Act::new(Text::new("Slope", "경사"), 3.0, &[BakeEvent::KIND.Begin]).saying(
            "First the slope test: red triangles are too steep to be floor.",
            "먼저 경사 검사입니다. 붉은 삼각형은 너무 가팔라서 바닥이 될 수 없습니다.",
        ),
        Act::new(Text::new("Voxels", "복셀"), 2.5, &[BakeEvent::KIND.Voxels]).saying(
            "The level is cut into voxels. From here on, its triangles no longer matter.",
            "레벨을 복셀로 자릅니다. 여기서부터 원래 삼각형은 쓰지 않습니다.",
        ),
        Act::new(Text::new("Filters", "필터"), 3.5, &[BakeEvent::KIND.Filters]).saying(
            "Now filters go over the green floor, looking for ledges and low ceilings.",
            "이제 필터가 초록 바닥을 훑으며 낭떠러지 끝과 낮은 천장을 찾습니다.",
        ),
        Act::new(Text::new("Erosion", "침식"), 3.0, &[BakeEvent::KIND.Erosion]).saying(
            "The floor shrinks by the agent’s radius, a ring at a time.",
            "바닥을 에이전트의 반지름만큼 한 겹씩 깎습니다.",
        ),
        Act::new(Text::new("Distance", "거리장"), 2.5, &[BakeEvent::KIND.Distance]).saying(
            "The distance field: the brighter, the further from an edge.",
            "거리장입니다. 밝을수록 가장자리에서 멉니다.",
        ),
        Act::new(REGIONS, 3.5, &[BakeEvent::KIND.Regions]).saying(
            "Regions spread from its peaks, each in a colour of its own.",
            "봉우리마다 다른 색의 영역이 퍼져 나갑니다.",
        ),
        Act::new(OUTLINES, 3.5, &[BakeEvent::KIND.Contours]).saying(
            "Each region is outlined, and its jagged outline is simplified.",
            "영역마다 윤곽을 그리고 들쭉날쭉한 선을 단순화합니다.",
        ),
        Act::new(POLYGONS, 3.0, &[BakeEvent::KIND.Polygons]).saying(
            "The outlines are cut into convex polygons.",
            "윤곽을 볼록 다각형으로 자릅니다.",
        ),
        Act::new(Text::new("Heights", "높이"), 3.0, &[BakeEvent::KIND.Heights]).saying(
            "Last, the polygons get the heights of the ramp and the stairs back.",
            "끝으로 다각형에 비탈과 계단의 높이를 되살립니다.",
        ),
        Act::new(Text::new("Result", "결과"), 6.0, &[BakeEnd::KIND.End]),
    ],
    opening: 0,
};
