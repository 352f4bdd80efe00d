//! The tile numbers of a layer, in any of their encodings.

use std::io::Read;

use flate2::read::{GzDecoder, ZlibDecoder};
use ruzstd::decoding::StreamingDecoder;

use super::element::Element;
use super::tileset::Gid;
use crate::formats::read::Context;
use crate::formats::read::text::{from_base64, whole};
use crate::formats::{Cause, Limit, ReadError};
use crate::geometry::Point;

/// A rectangle of tiles: a whole layer, or a piece of an infinite one.
pub(super) struct Chunk {
    /// Its first cell.
    pub(super) corner: Point,
    pub(super) width: usize,
    pub(super) gids: Vec<Gid>,
}

/// Unpacks the chunks of `layer`, one at a time.
pub(super) fn for_each_chunk(
    layer: &Element,
    context: &mut Context,
    mut use_chunk: impl FnMut(Chunk) -> Result<(), Cause>,
) -> Result<(), ReadError> {
    let data = layer.child("data").unwrap_or(layer);
    let mut parts: Vec<_> = data.all("chunk").map(|chunk| (chunk, chunk)).collect();
    if !data.text.is_empty() || data.child("tile").is_some() {
        parts.push((layer, data));
    }
    let packing = [data.get("encoding"), data.get("compression")];
    for (frame, content) in parts {
        let width: usize = frame.whole("width")?;
        let count = width.saturating_mul(frame.whole("height")?);
        let allowed = Limit::Cells.check(count).and_then(|count| context.spend(count));
        allowed.map_err(|cause| frame.error(cause))?;
        let gids = unpack(content, packing, count)?;
        if gids.len() != count || count == 0 {
            return Err(content.error(Cause::Damaged("data".into())));
        }
        use_chunk(Chunk { corner: frame.pair("x", "y")?, width, gids })
            .map_err(|it| frame.error(it))?;
    }
    Ok(())
}

/// Stops just past `count` tiles, however many more there are.
fn unpack(
    content: &Element,
    packing: [Option<&str>; 2],
    count: usize,
) -> Result<Vec<Gid>, ReadError> {
    match packing {
        [Some("base64"), compression] => {
            let broken = || content.error(Cause::Damaged("data".into()));
            let packed = from_base64(&content.text).ok_or_else(broken)?;
            let reader: Box<dyn Read> = match compression {
                None => Box::new(&packed[..]),
                Some("zlib") => Box::new(ZlibDecoder::new(&packed[..])),
                Some("gzip") => Box::new(GzDecoder::new(&packed[..])),
                Some("zstd") => Box::new(StreamingDecoder::new(&packed[..]).map_err(|_| broken())?),
                Some(other) => return Err(content.unsupported("compression", other)),
            };
            let mut bytes = Vec::new();
            reader.take(4 * (count as u64 + 1)).read_to_end(&mut bytes).map_err(|_| broken())?;
            Ok(bytes.as_chunks().0.iter().map(|&gid| Gid(u32::from_le_bytes(gid))).collect())
        }
        [None, _] if content.text.is_empty() => {
            let gid =
                |tile: &Element| tile.get("gid").map_or(Ok(0), |_| tile.whole("gid")).map(Gid);
            content.all("tile").map(gid).collect()
        }
        [None | Some("csv"), _] => {
            let gid = |word| whole(word).map(Gid).map_err(|cause| content.error_in(word, cause));
            content
                .text
                .trim()
                .split_terminator(',')
                .map(str::trim)
                .take(count + 1)
                .map(gid)
                .collect()
        }
        [Some(other), _] => Err(content.unsupported("encoding", other)),
    }
}
