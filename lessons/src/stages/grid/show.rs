//! The live show: the search spreads, the path is read off, and a character walks it.

use navtrace_engine::grid::{Algorithm, GridEnd, GridEvent, TrailEvent};

use crate::lesson::{Act, Phase, Programme, Show, View};
use crate::text::Text;

const SEARCH: Text = Text::new("Search", "탐색");

const PROGRAMME: Programme = Programme {
    introduction: Text::new(
        "A grid, a flag and a pin. Step forward to see the search find a way from one to the other.",
        "격자와 깃발과 핀입니다. 한 스텝씩 나아가며 탐색이 길을 찾는 모습을 보세요.",
    ),
    acts: &[
        Act::new(SEARCH, 7.0, &[GridEvent::KIND.Begin]),
        Act::new(Text::new("Trail", "길 읽기"), 3.0, &[TrailEvent::KIND.Begin])
            .saying("The path is read off along the arrows.", "화살표를 따라 길을 읽어 냅니다."),
        Act::new(Text::new("Walk", "걷기"), 6.0, &[GridEnd::KIND.End]),
    ],
    opening: 0,
};

pub(crate) struct Spread;

impl Show for Spread {
    fn introduction(&self) -> Text {
        PROGRAMME.introduction
    }

    fn phases(&self, view: &View) -> Vec<Phase> {
        PROGRAMME.phases(view)
    }

    fn caption(&self, view: &View) -> Option<String> {
        if view.phase()?.0.title != SEARCH {
            return PROGRAMME.caption(view);
        }
        let words = match view.fact() {
            Algorithm::Astar => Text::new(
                "A* tries the most promising cell first. Green cells wait their turn, and violet ones have had it.",
                "A*는 가장 유망한 칸부터 확장합니다. 초록 칸은 차례를 기다리고, 보라 칸은 끝난 칸입니다.",
            ),
            Algorithm::BreadthFirst => Text::new(
                "Breadth-first search spreads a step at a time, in every direction alike.",
                "너비 우선 탐색은 모든 방향으로 똑같이 한 걸음씩 퍼집니다.",
            ),
            Algorithm::Dijkstra => Text::new(
                "Dijkstra’s algorithm spreads by cost, with no idea where the pin is.",
                "다익스트라 알고리즘은 핀이 어디 있는지 모른 채 비용이 싼 순서로 퍼집니다.",
            ),
            Algorithm::JumpPoint => Text::new(
                "Jump point search scans in straight lines, and opens only the cells where a path may turn.",
                "점프 포인트 탐색은 직선으로 훑어 나가며, 길이 꺾일 수 있는 칸만 엽니다.",
            ),
            Algorithm::Flow => Text::new(
                "A flow field spreads from the pin, and leaves an arrow in every cell.",
                "흐름장은 핀에서부터 퍼지며 모든 칸에 화살표를 남깁니다.",
            ),
        };
        Some(words.get(view.lang).to_owned())
    }
}
