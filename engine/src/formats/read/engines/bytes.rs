//! Little-endian numbers from a file that is trusted in nothing.

use crate::formats::Cause;
use crate::polymesh::{Vec3, is_usable};

/// What is left to read.
#[derive(Clone, Copy)]
pub(super) struct Bytes<'a>(pub(super) &'a [u8]);

impl<'a> Bytes<'a> {
    pub(super) fn take(&mut self, count: usize) -> Result<Self, Cause> {
        self.0.split_off(..count).map(Self).ok_or(Cause::CutShort)
    }

    /// Reads `count` records of `size` bytes each. It finds them all before it allocates for any.
    pub(super) fn records<T>(
        &mut self,
        count: usize,
        size: usize,
        mut read: impl FnMut(&mut Self) -> Result<T, Cause>,
    ) -> Result<Vec<T>, Cause> {
        let all = self.take(count.saturating_mul(size))?;
        all.0.chunks_exact(size).map(|record| read(&mut Self(record))).collect()
    }

    pub(super) fn several<T: Copy + Default, const N: usize>(
        &mut self,
        read: impl Fn(&mut Self) -> Result<T, Cause>,
    ) -> Result<[T; N], Cause> {
        let mut values = [T::default(); N];
        for value in &mut values {
            *value = read(self)?;
        }
        Ok(values)
    }

    pub(super) fn array<const N: usize>(&mut self) -> Result<[u8; N], Cause> {
        self.take(N)?.0.try_into().map_err(|_| Cause::CutShort)
    }

    pub(super) fn u8(&mut self) -> Result<u8, Cause> {
        self.array().map(u8::from_le_bytes)
    }

    pub(super) fn u16(&mut self) -> Result<u16, Cause> {
        self.array().map(u16::from_le_bytes)
    }

    pub(super) fn u32(&mut self) -> Result<u32, Cause> {
        self.array().map(u32::from_le_bytes)
    }

    pub(super) fn i32(&mut self) -> Result<i32, Cause> {
        self.array().map(i32::from_le_bytes)
    }

    pub(super) fn u64(&mut self) -> Result<u64, Cause> {
        self.array().map(u64::from_le_bytes)
    }

    pub(super) fn count(&mut self) -> Result<usize, Cause> {
        self.u32().map(|count| count as usize)
    }

    /// A length or a coordinate, within the limits.
    pub(super) fn f32(&mut self) -> Result<f32, Cause> {
        let value = self.array().map(f32::from_le_bytes)?;
        let refusal = || Cause::BadCoordinate(format!("{value:e}").as_str().into());
        is_usable(Vec3::splat(value)).then_some(value).ok_or_else(refusal)
    }

    pub(super) fn vec3(&mut self) -> Result<Vec3, Cause> {
        self.several(Self::f32).map(Vec3::from_array)
    }

    /// The bytes up to a zero, which is passed over.
    pub(super) fn until_zero(&mut self) -> Result<&'a [u8], Cause> {
        let length = self.0.iter().position(|&byte| byte == 0).ok_or(Cause::CutShort)?;
        Ok(&self.take(length + 1)?.0[..length])
    }
}
