//! The limits of a class, and what is said at each.

use crate::text::{Message, count};

pub const MOST_CLASSES: usize = 32;
/// In one class. Any number of them may share an address.
pub const MOST_DEVICES: usize = 1_000;
/// Room for the longest link, with a poll and its results.
pub const MOST_TEACHER_BYTES: usize = 160 << 10;
pub const MOST_STUDENT_BYTES: usize = 4 << 10;
/// From one device, or from the teacher.
pub const LETTERS_A_SECOND: u32 = 50;
/// Of all the files of one class.
pub const MOST_FILE_BYTES: usize = 32 << 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    WrongSecret,
    WrongKey,
    NoSuchClass,
    TooManyClasses,
    TooManyDevices,
    TooLong,
    TooFast,
    FilesTooLarge,
    Garbled,
}

impl Refusal {
    pub fn words(self) -> Message {
        match self {
            Self::WrongSecret => message!(
                "That is not this server’s secret. Open the address that `navtrace serve --class` printed.",
                "이 서버의 비밀 값이 아닙니다. `navtrace serve --class`가 출력한 주소를 여세요.",
            ),
            Self::WrongKey => message!(
                "That is not this class’s key. If the server’s secret has changed, start a new class.",
                "이 수업의 키가 아닙니다. 서버의 비밀 값이 바뀌었다면 수업을 새로 시작하세요.",
            ),
            Self::NoSuchClass => message!(
                "This class is not on. It has ended, or its teacher is not back yet.",
                "진행 중인 수업이 아닙니다. 끝났거나 선생님이 아직 돌아오지 않았습니다.",
            ),
            Self::TooManyClasses => message!(
                "This server has its limit of {MOST_CLASSES} classes. End one, or start another server.",
                "이 서버의 수업이 한도인 {MOST_CLASSES}개에 이르렀습니다. 하나를 끝내거나 서버를 하나 더 띄우세요.",
            ),
            Self::TooManyDevices => message!(
                "This class is full: its limit is {most} devices.",
                "수업이 가득 찼습니다. 기기는 {most}대까지 들어올 수 있습니다.",
                most = count(MOST_DEVICES),
            ),
            Self::TooLong => message!(
                "The message is too long: the limit is {teacher} KB for a teacher, and {student} KB for a student.",
                "메시지가 너무 깁니다. 한도는 선생님 {teacher} KB, 학생 {student} KB입니다.",
                teacher = MOST_TEACHER_BYTES >> 10,
                student = MOST_STUDENT_BYTES >> 10,
            ),
            Self::TooFast => message!(
                "Too many messages: the limit is {LETTERS_A_SECOND} a second.",
                "메시지가 너무 잦습니다. 한도는 1초에 {LETTERS_A_SECOND}개입니다.",
            ),
            Self::FilesTooLarge => message!(
                "The open files are over {most} MB, so the class cannot be sent them.",
                "열린 파일이 {most} MB를 넘어서 학생들에게 보낼 수 없습니다.",
                most = MOST_FILE_BYTES >> 20,
            ),
            Self::Garbled => message!(
                "The server did not understand the message. Reload the page.",
                "서버가 메시지를 이해하지 못했습니다. 페이지를 새로 고치세요.",
            ),
        }
    }
}
