//! "Which way does it go?"

use navtrace_engine::crowd::{CrowdEvent, CrowdState};
use navtrace_engine::geometry::{Bounds, Point};
use navtrace_engine::random::Random;

use super::radius_of;
use crate::lesson::{Choice, Question, View, Worth, seed};
use crate::text::{Message, Text};

/// In degrees. A smaller turn cannot be read off the dial.
const LEAST_TURN: f64 = 12.0;
/// Most wishes are granted, so only one in so many of those is asked about.
const GRANTS_TO_A_QUESTION: usize = 90;

pub(super) fn which_way(view: &View, decision: CrowdEvent) -> Option<Question> {
    let CrowdEvent::Choose { agent, velocity, squeezed: false, .. } = decision else { return None };
    let state = view.state::<CrowdState>();
    let (_, thought) = state.thoughts.iter().find(|(id, _)| *id == agent)?;
    let (wish, least_speed) = (thought.preferred?, 0.2 * state.top_speed?);
    if thought.planes.is_empty() || wish.length().min(velocity.length()) < least_speed {
        return None;
    }

    let is_granted = thought.planes.iter().all(|(.., plane)| plane.breach(wish) <= 0.0);
    let turn = Point::new(wish.dot(velocity), wish.perp_dot(velocity)).angle().to_degrees();
    let leftward = if view.trace.world.y_down { -turn } else { turn };
    let luck = Random::new(seed(view.scenario), view.step as u64).below(GRANTS_TO_A_QUESTION);
    let answer = match is_granted {
        true if luck == 0 => 1,
        false if leftward > LEAST_TURN => 0,
        false if leftward < -LEAST_TURN => 2,
        _ => return None,
    };

    let why = |index: usize| -> Message {
        match (index == answer, is_granted) {
            (true, true) => message!(
                "The tip of its wish is outside all the red, so it takes just that.",
                "선호 속도의 끝이 빨간 영역 밖에 있어서 그대로 갑니다.",
            ),
            (true, false) => message!(
                "The allowed velocity that is nearest to its wish is {turn:.0}° that way.",
                "허용된 속도 가운데 선호 속도에 가장 가까운 것은 그쪽으로 {turn:.0}° 튼 속도입니다.",
                turn = turn.abs(),
            ),
            (false, true) => message!("Nothing is in its way.", "피할 것이 없습니다."),
            (false, false) if index == 1 => {
                message!("Its wish ends in the red.", "선호 속도의 끝이 빨간 영역 안에 있습니다.")
            }
            (false, false) => {
                message!(
                    "The red ends sooner on the other side.",
                    "반대쪽이 빨간 영역을 더 빨리 벗어납니다."
                )
            }
        }
    };
    let names = [
        Text::new("Bear left", "왼쪽으로"),
        Text::new("Keep on", "그대로"),
        Text::new("Bear right", "오른쪽으로"),
    ];
    let choice = |(index, name): (usize, Text)| {
        let worth = if index == answer { Worth::Right } else { Worth::Wrong };
        Choice::new(name.into(), Vec::new(), worth, why(index))
    };
    let around = Bounds::around([state.agent(agent)?.position]).grown(5.0 * radius_of(view));
    Some(Question {
        step: view.step,
        reveal: view.step + 1,
        prompt: message!(
            "On the dial, the blue arrow is this enemy’s wish, and red velocities would collide. Facing as its wish does, what will it do?",
            "원판의 파란 화살표는 이 적의 선호 속도이고, 빨간 영역은 부딪히는 속도입니다. 화살표 방향을 바라볼 때 어디로 갈까요?",
        ),
        spot: None,
        context: around.corners().into(),
        choices: names.into_iter().enumerate().map(choice).collect(),
        is_multiple: false,
    })
}
