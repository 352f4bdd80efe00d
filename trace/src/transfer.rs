//! A trace as one flat buffer, to pass from a worker to the page. It is never stored, so its layout
//! may change freely.

use crate::store::Entry;
use crate::{Events, Family, Field, Packed, Scenario, Trace, event_types, pack_bytes};

/// A world that can cross without its bulk going through JSON.
pub trait Transfer: Sized {
    /// Appends its bytes.
    fn send(&self, out: &mut Vec<u8>);
    /// Reads back what [`send`](Self::send) wrote.
    fn receive(input: &mut Packed) -> Option<Self>;
}

#[doc(hidden)]
impl<W: Transfer> Trace<W> {
    /// The trace as bytes that [`from_transfer`](Self::from_transfer) reads at the speed of a copy.
    pub fn to_transfer(&self) -> Vec<u8> {
        let Self { scenario, world, events, origin } = self;
        let mut out = Vec::with_capacity(events.bytes());
        let names: Vec<_> = events.types.iter().map(|kind| kind.name).collect();
        pack_bytes(&serde_json::to_vec(&(scenario, names, origin)).unwrap_or_default(), &mut out);
        world.send(&mut out);

        (events.len() as u32).pack(&mut out);
        for Entry { offset, kind, given } in &events.entries {
            offset.pack(&mut out);
            out.extend([kind.to_le_bytes(), given.to_le_bytes()].as_flattened());
        }
        pack_bytes(&events.payload, &mut out);
        out
    }

    /// Reads what the same release's [`to_transfer`](Self::to_transfer) wrote.
    pub fn from_transfer(
        bytes: &[u8],
        families: &dyn Fn(&str) -> Option<&'static [Family]>,
    ) -> Option<Self> {
        let input = &mut Packed(bytes);
        let (scenario, names, origin): (Scenario, Vec<String>, _) =
            serde_json::from_slice(input.take_bytes()).ok()?;
        let families = families(&scenario.lesson)?;
        let type_named = |name: &String| event_types(families).find(|kind| kind.name == name);
        let types = names.iter().map(type_named).collect::<Option<_>>()?;

        let world = W::receive(input)?;
        let entries = (0..input.take_length())
            .map(|_| Entry {
                offset: Field::unpack(input),
                kind: u16::from_le_bytes(input.take()),
                given: u16::from_le_bytes(input.take()),
            })
            .collect();
        let events = Events { types, entries, payload: input.take_bytes().to_vec() };
        Some(Self { scenario, world, events, origin })
    }
}
