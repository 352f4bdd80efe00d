//! The numbers behind an accessor.

use std::borrow::Cow;

use gltf::json::accessor::ComponentType;
use gltf::json::validation::{Checked::Valid, USize64};
use percent_encoding::percent_decode_str;

use super::{Document, damaged, item};
use crate::formats::Cause;
use crate::formats::read::Context;
use crate::formats::read::text::from_base64;

/// A document's buffers, each fetched when first needed.
pub(super) struct Buffers<'a, 'b> {
    document: &'a Document,
    context: &'a mut Context<'b>,
    loaded: Vec<Option<Cow<'a, [u8]>>>,
}

fn size(number: USize64) -> usize {
    usize::try_from(number.0).unwrap_or(usize::MAX)
}

impl<'a, 'b> Buffers<'a, 'b> {
    pub(super) fn new(
        document: &'a Document,
        binary: Option<&'a [u8]>,
        context: &'a mut Context<'b>,
    ) -> Self {
        let mut loaded = vec![None; document.buffers.len()];
        if document.buffers.first().is_some_and(|buffer| buffer.uri.is_none()) {
            loaded[0] = binary.map(Cow::Borrowed);
        }
        Self { document, context, loaded }
    }

    /// The elements of an accessor, whose count the caller has checked against the limits.
    pub(super) fn read<const N: usize>(&mut self, index: usize) -> Result<Vec<[f64; N]>, Cause> {
        let accessor = item(&self.document.accessors, "accessors", index)?;
        let broken = || damaged("accessors", index);
        let (Valid(component), Valid(shape)) = (accessor.component_type, accessor.type_) else {
            return Err(broken());
        };
        if shape.multiplicity() != N {
            return Err(broken());
        }
        let (component, count) = (component.0, size(accessor.count));
        let mut elements = match accessor.buffer_view {
            Some(view) => {
                let offset = accessor.byte_offset.unwrap_or_default();
                self.elements(view.value(), offset, component, count)?
            }
            None if accessor.sparse.is_some() => vec![[0.0; N]; count],
            None => return Err(broken()),
        };
        if let Some(sparse) = &accessor.sparse {
            let (indices, values, changed) = (&sparse.indices, &sparse.values, size(sparse.count));
            let (Valid(slot_type), true) = (indices.component_type, changed <= count) else {
                return Err(broken());
            };
            let view = indices.buffer_view.value();
            let slots = self.elements::<1>(view, indices.byte_offset, slot_type.0, changed)?;
            let view = values.buffer_view.value();
            let values = self.elements(view, values.byte_offset, component, changed)?;
            for ([slot], value) in slots.into_iter().zip(values) {
                *elements.get_mut(slot as usize).ok_or_else(broken)? = value;
            }
        }
        let full_scale = match component {
            _ if !accessor.normalized || N == 1 => return Ok(elements),
            ComponentType::I8 => 127.0,
            ComponentType::U8 => 255.0,
            ComponentType::I16 => 32767.0,
            ComponentType::U16 => 65535.0,
            ComponentType::U32 | ComponentType::F32 => return Err(broken()),
        };
        for value in elements.as_flattened_mut() {
            *value = (*value / full_scale).max(-1.0);
        }
        Ok(elements)
    }

    fn elements<const N: usize>(
        &mut self,
        view_index: usize,
        offset: USize64,
        component: ComponentType,
        count: usize,
    ) -> Result<Vec<[f64; N]>, Cause> {
        let view = item(&self.document.buffer_views, "bufferViews", view_index)?;
        let width = N * component.size();
        let stride = view.byte_stride.map(|stride| stride.0).filter(|&it| it > 0).unwrap_or(width);
        let needed = count
            .checked_sub(1)
            .map_or(0, |last| last.saturating_mul(stride).saturating_add(width));
        let bytes = (self.buffer(view.buffer.value())?)
            .get(size(view.byte_offset.unwrap_or_default())..)
            .and_then(|rest| rest.get(..size(view.byte_length))?.get(size(offset)..)?.get(..needed))
            .filter(|_| stride >= width)
            .ok_or_else(|| damaged("bufferViews", view_index))?;
        let element = |bytes: &[u8]| {
            std::array::from_fn(|at| number(component, &bytes[at * component.size()..]))
        };
        Ok(bytes.chunks(stride).map(element).collect())
    }

    fn buffer(&mut self, index: usize) -> Result<&[u8], Cause> {
        let uri = item(&self.document.buffers, "buffers", index)?.uri.as_deref();
        if let (None, Some(uri)) = (&self.loaded[index], uri) {
            self.loaded[index] = match uri.strip_prefix("data:") {
                Some(data) => data.split_once(";base64,").and_then(|(_, data)| from_base64(data)),
                None => Some(self.context.companion(&percent_decode_str(uri).decode_utf8_lossy())?),
            }
            .map(Cow::Owned);
        }
        self.loaded[index].as_deref().ok_or_else(|| damaged("buffers", index))
    }
}

fn number(component: ComponentType, bytes: &[u8]) -> f64 {
    match component {
        ComponentType::I8 => bytes[0].cast_signed().into(),
        ComponentType::U8 => bytes[0].into(),
        ComponentType::I16 => i16::from_le_bytes([bytes[0], bytes[1]]).into(),
        ComponentType::U16 => u16::from_le_bytes([bytes[0], bytes[1]]).into(),
        ComponentType::U32 => u32::from_le_bytes([bytes[0], bytes[1], bytes[2], bytes[3]]).into(),
        ComponentType::F32 => f32::from_le_bytes([bytes[0], bytes[1], bytes[2], bytes[3]]).into(),
    }
}
