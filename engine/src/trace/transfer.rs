//! A trace as one flat buffer, to pass from a worker to the page. It is never stored, so its layout
//! may change freely.

use super::field::pack_bytes;
use super::store::Entry;
use super::{BareMesh, Events, Family, Field, Packed, Scenario, Trace, World, event_types};
use crate::geometry::Place;

impl Trace {
    /// The trace as bytes that [`from_transfer`](Self::from_transfer) reads at the speed of a copy.
    pub fn to_transfer(&self) -> Vec<u8> {
        let Self { scenario, world, events, origin } = self;
        let mut out = Vec::with_capacity(events.bytes());

        let World { y_down, start, goal, .. } = *world;
        let (room, portals) = (world.room.clone(), world.portals.clone());
        let small = World { y_down, start, goal, room, portals, ..World::default() };
        let names: Vec<_> = events.types.iter().map(|kind| kind.name).collect();
        pack_bytes(
            &serde_json::to_vec(&(scenario, small, names, origin)).unwrap_or_default(),
            &mut out,
        );

        world.floor.pack(&mut out);
        world.points.pack(&mut out);
        world.mesh.is_some().pack(&mut out);
        if let Some(BareMesh { vertices, triangles }) = &world.mesh {
            (vertices.len() as u32).pack(&mut out);
            for vertex in vertices {
                vertex.point.pack(&mut out);
                vertex.height.pack(&mut out);
            }
            triangles.as_flattened().to_vec().pack(&mut out);
        }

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
        let (scenario, mut world, names, origin): (Scenario, World, Vec<String>, _) =
            serde_json::from_slice(input.take_bytes()).ok()?;
        let families = families(&scenario.lesson)?;
        let type_named = |name: &String| event_types(families).find(|kind| kind.name == name);
        let types = names.iter().map(type_named).collect::<Option<_>>()?;

        world.floor = Field::unpack(input);
        world.points = Field::unpack(input);
        world.mesh = bool::unpack(input).then(|| BareMesh {
            vertices: (0..input.take_length())
                .map(|_| Place { point: Field::unpack(input), height: Field::unpack(input) })
                .collect(),
            triangles: Vec::<u32>::unpack(input).as_chunks().0.to_vec(),
        });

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
