//! What an audit finds, in plain words.

use navtrace_engine::audit::{Discrepancy, Tie};

use super::contrast;
use crate::text::{Message, Text};

pub(crate) fn discrepancy(Discrepancy { tie, field, values, .. }: &Discrepancy) -> Message {
    let detail = field.as_ref().map(|field| match values {
        Some([given, expected]) => {
            let [given, expected] = contrast([given, expected]);
            message!(
                "Here {field} is {given}, and should be {expected}.",
                "{field} 값이 {given}인데, 맞는 값은 {expected}입니다.",
            )
        }
        None => message!("Here it is {field} that is wrong.", "여기서는 {field} 값이 틀렸습니다."),
    });
    Message::joined([Some(words(*tie).into()), detail])
}

fn words(tie: Tie) -> Text {
    match tie {
        Tie::Repeated => Text::new(
            "An event must agree with the input, and with the events before it.",
            "이벤트는 입력과도, 앞선 이벤트와도 맞아야 합니다.",
        ),
        Tie::Measured => Text::new(
            "A number must follow from the input and the events before it.",
            "숫자는 입력과 앞선 이벤트로 계산한 값이어야 합니다.",
        ),
        Tie::Counted => Text::new(
            "A count must be that of the things counted.",
            "개수는 실제로 센 수와 같아야 합니다.",
        ),
        Tie::InTurn => Text::new(
            "An event must name a thing that is there, and whose turn it is.",
            "이벤트는 실제로 있고 차례가 된 것만 가리켜야 합니다.",
        ),
        Tie::Adjacent => Text::new(
            "Triangles and edges that follow one another must touch.",
            "이어지는 삼각형과 변은 서로 맞닿아 있어야 합니다.",
        ),
        Tie::Decided => Text::new(
            "A decision must follow from what was known when it was made.",
            "결정은 그때까지 알던 것에서 나와야 합니다.",
        ),
        Tie::AtPortalEnd => Text::new(
            "The funnel may look only at the ends of its portals.",
            "깔때기는 문의 끝점만 살펴야 합니다.",
        ),
        Tie::Covered => Text::new(
            "The triangles must cover all that they should, once, with no hole.",
            "삼각형은 덮어야 할 곳을 구멍 없이 한 겹으로 덮어야 합니다.",
        ),
        Tie::OnFloor => Text::new(
            "A path must run from the start to the goal, and nothing may leave the floor.",
            "길은 출발점에서 목표까지 이어져야 하고, 무엇도 바닥을 벗어나면 안 됩니다.",
        ),
        Tie::Shortest => Text::new(
            "What is given as the best way must be the best, and “no way” must be true.",
            "가장 좋다고 내놓은 길은 정말 가장 좋아야 하고, 길이 없다는 답은 사실이어야 합니다.",
        ),
        Tie::Baked => Text::new(
            "Each stage must give what Recast gives for this level and these settings.",
            "각 단계의 결과는 같은 레벨과 설정으로 Recast가 내는 결과와 같아야 합니다.",
        ),
        Tie::Replayed => Text::new(
            "Each step must be what the search gives when it is run again on this mesh with these settings.",
            "각 스텝은 같은 메시와 설정으로 탐색을 다시 실행한 결과와 같아야 합니다.",
        ),
        Tie::Simulated => Text::new(
            "A tick must follow from the checkpoint, and from what the user did since.",
            "각 틱은 체크포인트와 그 뒤의 입력에서 나와야 합니다.",
        ),
    }
}
