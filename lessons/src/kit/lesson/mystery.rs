//! A run with a hidden fault.
//!
//! Its code is a salt and a hash of the fault's name. So a link gives nothing away, and means the
//! same fault after a lesson has gained others.

use navtrace_engine::trace::{Scenario, SettingValue};

use super::{Fault, Lesson, Setting};
use crate::text::{Message, Text};

pub static MYSTERY: Setting = Setting::ranged(
    "mystery",
    Text::new("The code of a hidden fault", "숨은 버그의 코드"),
    0.0,
    [0.0, u32::MAX as f64, 1.0],
)
.only_if(|_| false);

fn code(salt: u16, fault: &Fault) -> u32 {
    let bytes = salt.to_le_bytes().into_iter().chain(fault.name.bytes());
    let fnv = bytes
        .fold(0x811c_9dc5_u32, |hash, byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193));
    u32::from(salt) << 16 | fnv >> 16
}

/// The faults that show without another's help.
pub fn suspects(lesson: &Lesson) -> Vec<&'static Fault> {
    lesson.faults.iter().copied().filter(|fault| !fault.scene.contains("fault=")).collect()
}

/// With fewer than three suspects, a guess would do.
pub fn is_offered(lesson: &Lesson) -> bool {
    suspects(lesson).len() >= 3
}

/// The fault that the mystery of this number hides, and its code, if the lesson has any to hide.
pub(crate) fn numbered(lesson: &Lesson, number: u16) -> Option<(&'static Fault, SettingValue)> {
    let suspects = suspects(lesson);
    let fault = suspects.get(usize::from(number).checked_rem(suspects.len())?)?;
    // The salt is never 0, which is no mystery, and never one on which two names collide.
    let is_clear = |&code: &u32| {
        code >> 16 > 0 && decode(lesson, code).is_some_and(|it| it.name == fault.name)
    };
    let code = (0..).map(|more| code(number.wrapping_add(more), fault)).find(is_clear)?;
    Some((fault, SettingValue::Number(code.into())))
}

fn decode(lesson: &Lesson, wanted: u32) -> Option<&'static Fault> {
    lesson.faults.iter().copied().find(|fault| code((wanted >> 16) as u16, fault) == wanted)
}

pub fn is_on(scenario: &Scenario) -> bool {
    MYSTERY.number(scenario) > 0.0
}

/// The fault that `scenario` hides, if it hides one.
pub fn culprit(lesson: &Lesson, scenario: &Scenario) -> Result<Option<&'static Fault>, Message> {
    let code = MYSTERY.number(scenario) as u32;
    let unknown = || {
        message!("this lesson has no mystery {code}", "이 수업에는 {code}번 숨은 버그가 없습니다")
    };
    is_on(scenario).then(|| decode(lesson, code).ok_or_else(unknown)).transpose()
}
