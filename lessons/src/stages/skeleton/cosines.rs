//! The law of cosines, with a step's numbers filled in.

use navtrace_engine::skeleton::IkEvent;

use super::words::fine;
use crate::lesson::Working;
use crate::text::{Lang, Text, fixed, num, worked};

/// Near ±1, the last digits decide whether there is an angle at all.
fn decimals(cosine: f64) -> i32 {
    if (cosine.abs() - 1.0).abs() < 0.01 { 4 } else { 3 }
}

pub(super) fn law_of_cosines([upper, forearm]: [f64; 2], distance: f64, cosine: f64) -> String {
    let law = |[a, b, d]: [f64; 3]| (a * a + d * d - b * b) / (2.0 * a * d);
    let ([a, b, d], end) = worked([upper, forearm, distance], law, cosine, decimals(cosine));
    format!("cos α = ({a}² + {d}² − {b}²) / (2·{a}·{d}) {end}")
}

pub(super) fn working(event: IkEvent, lang: Lang) -> Option<Working> {
    let IkEvent::Open { upper, forearm, distance, cosine, opening } = event else { return None };
    let ([a, b, d], angle) = ([upper, forearm, distance].map(fine), fine(opening));
    let lines = vec![
        say!(
            lang,
            "upper arm a = {a}, forearm b = {b}, reach d = {d}",
            "위팔 a = {a}, 아래팔 b = {b}, 거리 d = {d}"
        ),
        "b² = a² + d² − 2·a·d·cos α".to_owned(),
        law_of_cosines([upper, forearm], distance, cosine),
    ];
    let meaning = match cosine.abs() <= 1.0 {
        true => say!(
            lang,
            "acos gives α = {angle} radians, or {degrees}°, between the upper arm and the line to the star.",
            "acos로 구한 α는 {angle}라디안, 곧 {degrees}°입니다. 위팔과 별 쪽 직선 사이의 각입니다.",
            degrees = num(opening.to_degrees().round()),
        ),
        false => say!(
            lang,
            "A cosine lies between −1 and 1, so these three lengths make no triangle.",
            "코사인은 −1과 1 사이여야 합니다. 이 세 길이로는 삼각형이 되지 않습니다.",
        ),
    };
    let numbers = vec![fixed(cosine, decimals(cosine)), angle];
    Some(Working {
        title: Text::new("The law of cosines", "코사인 법칙"), numbers, lines, meaning
    })
}
