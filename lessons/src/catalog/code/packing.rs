//! Text as a link carries it: deflated, so that an answer of 50 lines still fits a QR code.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use miniz_oxide::{deflate, inflate};
use navtrace_judge::MOST_SOURCE_BYTES;

use crate::text::{Message, count};

/// What is left of a link once it has its input.
const MOST_PACKED: usize = 48 << 10;

pub(super) fn pack(text: &str) -> String {
    URL_SAFE_NO_PAD.encode(deflate::compress_to_vec(text.as_bytes(), 9))
}

pub(super) fn pack_source(source: &str) -> Result<String, Message> {
    let packed = (source.len() <= MOST_SOURCE_BYTES).then(|| pack(source));
    packed.filter(|it| it.len() <= MOST_PACKED).ok_or_else(|| {
        message!(
            "this answer is too long: it has {size} bytes, and the limit is {most}, or {packed} once compressed",
            "답이 너무 깁니다. {size}바이트인데 한도는 {most}바이트, 압축해서 {packed}바이트입니다",
            size = count(source.len()),
            most = count(MOST_SOURCE_BYTES),
            packed = count(MOST_PACKED / 4 * 3),
        )
    })
}

pub(super) fn unpack(packed: &str) -> Result<String, Message> {
    let deflated = URL_SAFE_NO_PAD.decode(packed).ok();
    let bytes = deflated
        .and_then(|it| inflate::decompress_to_vec_with_limit(&it, 2 * MOST_SOURCE_BYTES).ok());
    bytes.and_then(|it| String::from_utf8(it).ok()).ok_or_else(|| {
        message!(
            "the code or the input in this link is damaged; perhaps the link was cut short",
            "링크에 담긴 코드나 입력이 손상되었습니다. 링크가 중간에 잘린 것 같습니다",
        )
    })
}
