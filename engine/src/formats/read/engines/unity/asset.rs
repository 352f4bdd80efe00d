//! A serialized file of Unity's: a header, a tree that describes each type, a table of objects,
//! and the objects' bytes.

use crate::formats::Cause;
use crate::formats::read::engines::bytes::Bytes;
use crate::formats::read::engines::{damaged, unknown_version};

const NAV_MESH_DATA: i32 = 238;
/// The class whose types name their script too.
const MONO_BEHAVIOUR: i32 = 114;
/// A name with this bit is in a table inside Unity. None that we look for is.
const BUILT_IN_NAME: usize = 1 << 31;
/// `NavMeshData` has about 160, and they nest 8 deep. Far more would only be slow to walk.
const MOST_FIELDS: usize = 400;
const MOST_DEPTH: u8 = 12;

/// The file's `NavMeshData`.
pub(super) struct Asset<'a> {
    /// The fields of its type, each followed by its own.
    fields: Vec<Field<'a>>,
    object: &'a [u8],
}

struct Field<'a> {
    name: &'a [u8],
    depth: u8,
    size: i32,
    /// Its own two fields are then a count and the type of an item.
    is_array: bool,
    is_padded: bool,
}

/// A field of the object: its type, which is the first of `fields`, and where it starts.
#[derive(Clone, Copy)]
pub(super) struct Value<'a> {
    fields: &'a [Field<'a>],
    object: &'a [u8],
    start: usize,
}

/// The header has no magic number. It starts with big-endian numbers, of which the third is small.
pub(in crate::formats::read::engines) fn is_start(file: &[u8]) -> bool {
    matches!(file, [0, _, _, _, _, _, _, _, 0, 0, 0, 9..=255, _, _, _, _, 0 | 1, 0, 0, 0, ..])
}

pub(super) fn open(file: &[u8]) -> Result<Asset<'_>, Cause> {
    let mut bytes = Bytes(file);
    let [_, _, version, data_start] = bytes.several(Bytes::u32)?.map(u32::swap_bytes);
    if !(17..=22).contains(&version) {
        return Err(unknown_version("Unity asset", version, "17–22 (Unity 5.5–6)"));
    }
    if bytes.u32()? != 0 {
        return Err(Cause::Unsupported("big-endian".into()));
    }
    let mut data_start = u64::from(data_start);
    if version >= 22 {
        bytes.take(4)?;
        [_, data_start, _] = bytes.several(Bytes::u64)?.map(u64::swap_bytes);
    }
    let (_unity, _platform, has_types) = (bytes.until_zero()?, bytes.u32()?, bytes.u8()? != 0);
    if !has_types {
        return Err(Cause::OtherFormat("Unity build"));
    }

    let mut wanted = None;
    for index in 0..bytes.count()? {
        let (class, fields) = read_type(&mut bytes, version)?;
        wanted = wanted.or((class == NAV_MESH_DATA).then_some((index, fields)));
    }
    let (wanted, fields) = wanted.ok_or(Cause::NoFaces)?;
    for _ in 0..bytes.count()? {
        let padding = (file.len() - bytes.0.len()).wrapping_neg() % 4;
        let _id = bytes.take(padding + 8)?;
        let start = if version >= 22 { bytes.u64()? } else { bytes.u32()?.into() };
        let [size, kind] = bytes.several(Bytes::count)?;
        if kind == wanted {
            let mut rest = Bytes(file);
            rest.take(data_start.saturating_add(start).try_into().unwrap_or(usize::MAX))?;
            return Ok(Asset { fields: checked(fields)?, object: rest.take(size)?.0 });
        }
    }
    Err(Cause::NoFaces)
}

fn read_type<'a>(bytes: &mut Bytes<'a>, version: u32) -> Result<(i32, Vec<Field<'a>>), Cause> {
    let class = bytes.i32()?;
    let _script_and_hashes = bytes.take(if class == MONO_BEHAVIOUR { 35 } else { 19 })?;
    let [count, names] = bytes.several(Bytes::count)?;
    let size = if version >= 19 { 32 } else { 24 };
    let (mut records, names) = (bytes.take(count.saturating_mul(size))?, bytes.take(names)?.0);
    if version >= 21 {
        let dependencies = bytes.count()?;
        bytes.take(dependencies.saturating_mul(4))?;
    }
    if class == NAV_MESH_DATA && count > MOST_FIELDS {
        return Err(damaged("NavMeshData"));
    }
    let fields =
        records.records(if class == NAV_MESH_DATA { count } else { 0 }, size, |field| {
            let [_, _, depth, kind] = field.array()?;
            let [_type_name, name] = field.several(Bytes::count)?;
            let [size, _index, flags] = field.several(Bytes::i32)?;
            let name = match name {
                BUILT_IN_NAME.. => &[][..],
                _ => Bytes(names.get(name..).unwrap_or_default()).until_zero()?,
            };
            Ok(Field { name, depth, size, is_array: kind & 1 == 1, is_padded: flags & 0x4000 != 0 })
        })?;
    Ok((class, fields))
}

/// Every field must take up bytes, or a count could keep us walking on the spot.
fn checked(fields: Vec<Field>) -> Result<Vec<Field>, Cause> {
    let is_sound = |index: usize| {
        let (field, own) = (&fields[index], children(&fields[index..]).count());
        field.depth <= MOST_DEPTH
            && if field.is_array { own == 2 } else { own > 0 || field.size > 0 }
    };
    let is_whole = !fields.is_empty() && (0..fields.len()).all(is_sound);
    if is_whole { Ok(fields) } else { Err(damaged("NavMeshData")) }
}

/// The fields of the first of `fields`, each with all that follows it.
fn children<'a>(fields: &'a [Field<'a>]) -> impl Iterator<Item = &'a [Field<'a>]> {
    let depth = fields[0].depth;
    let within = (1..fields.len()).take_while(move |&index| fields[index].depth > depth);
    within.filter(move |&index| fields[index].depth - 1 == depth).map(|index| &fields[index..])
}

impl Asset<'_> {
    pub(super) fn root(&self) -> Value<'_> {
        Value { fields: &self.fields, object: self.object, start: 0 }
    }
}

impl<'a> Value<'a> {
    /// The object from here on.
    pub(super) fn bytes(self) -> Bytes<'a> {
        Bytes(self.object.get(self.start..).unwrap_or_default())
    }

    pub(super) fn field(self, name: &str) -> Result<Self, Cause> {
        let mut start = self.start;
        for fields in children(self.fields) {
            let child = Self { fields, start, ..self };
            if fields[0].name == name.as_bytes() {
                return Ok(child);
            }
            start = child.end()?;
        }
        Err(damaged(name))
    }

    /// The items of a vector, whose one field is an array.
    pub(super) fn items(self) -> Result<Vec<Self>, Cause> {
        let array = children(self.fields).next().filter(|array| array[0].is_array);
        let array = Self { fields: array.ok_or_else(|| damaged("vector"))?, ..self };
        let mut items = Vec::new();
        array.walk(|item| items.push(item))?;
        Ok(items)
    }

    /// Visits the items of an array, and returns where they end.
    fn walk(self, mut visit: impl FnMut(Self)) -> Result<usize, Cause> {
        let fields = children(self.fields).last().unwrap_or(self.fields);
        (0..self.bytes().count()?).try_fold(self.start + 4, |start, _| {
            let item = Self { fields, start, ..self };
            visit(item);
            item.end()
        })
    }

    fn end(self) -> Result<usize, Cause> {
        let own = &self.fields[0];
        let end = if own.is_array {
            self.walk(drop)?
        } else if children(self.fields).next().is_none() {
            self.start.saturating_add(own.size as usize)
        } else {
            children(self.fields)
                .try_fold(self.start, |start, fields| Self { fields, start, ..self }.end())?
        };
        if end > self.object.len() {
            return Err(Cause::CutShort);
        }
        Ok(if own.is_padded { end.next_multiple_of(4) } else { end })
    }
}
