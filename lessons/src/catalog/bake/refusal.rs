//! Why a level cannot be baked.

use navtrace_engine::bake::BakeError;

use crate::messages::translated;
use crate::text::Message;

pub(super) fn words(error: BakeError) -> Message {
    let korean = match error {
        BakeError::BadSetting(name) => format!("설정 `{name}`[은/는] 범위 안의 수여야 하고, 크기는 0보다 커야 합니다"),
        BakeError::NoLevel => "레벨에 삼각형이 없거나, 삼각형이 없는 정점을 가리킵니다".to_owned(),
        BakeError::GridTooLarge { columns, rows, fitting } => {
            format!("이 레벨에서 {columns} × {rows}칸 격자는 메모리에 들어가지 않습니다. 셀 크기가 {fitting}이면 들어갑니다")
        }
        BakeError::RadiusTooWide { fitting } => {
            format!("반지름이 Recast가 셀 수 있는 칸 수를 넘습니다. 셀 크기가 {fitting}이면 됩니다")
        }
        BakeError::TooTall { fitting } => {
            format!("레벨이나 에이전트의 높이가 Recast가 셀 수 있는 칸 수를 넘습니다. 셀 높이가 {fitting}이면 됩니다")
        }
        BakeError::TooIntricate => "층, 영역, 정점이 Recast가 셀 수 있는 것보다 많습니다. 셀을 키우세요".to_owned(),
        BakeError::NoFloor => {
            "남은 바닥이 없습니다. y가 위쪽인지, 바닥이 위를 향하는지, 반지름과 키가 레벨의 단위인지 확인하세요".to_owned()
        }
    };
    translated(&error, &korean)
}

pub(super) fn perhaps_flipped() -> Message {
    message!(
        "its faces may be flipped, since its solids face inwards or its floors down; say whether they are, with `--faces flipped` or `--faces kept`",
        "입체가 안쪽을, 또는 바닥이 아래를 향하고 있어서 면이 뒤집힌 것 같습니다. `--faces flipped`나 `--faces kept`로 정하세요",
    )
}

pub(super) fn turned_round() -> Message {
    message!(
        "its faces are flipped, so they were turned round; `--faces kept` leaves them",
        "면이 뒤집혀 있어서 돌려놓고 구웠습니다. 그대로 두려면 `--faces kept`를 쓰세요",
    )
}
