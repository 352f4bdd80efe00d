//! The JSON Schema of a trace's lines, made from the same descriptions that read and write them.

use serde_json::{Map, Value as Json, json};

use crate::{FORMAT, Family, FieldInfo, FieldType, TraceEvent, VERSION, event_types};

/// A schema that every line of a trace of `lesson` matches.
pub fn json_schema(lesson: &str, families: &[Family]) -> Json {
    let header = json!({
        "description": "The first line.",
        "required": ["format", "version", "lesson"],
        "properties": {
            "format": { "const": FORMAT },
            "version": { "const": VERSION },
            "lesson": { "const": lesson },
            "seed": { "type": "integer", "minimum": 0 },
            "start": { "$ref": "#/$defs/place" },
            "goal": { "$ref": "#/$defs/place" },
            "portals": { "type": "array", "items": tuple(json!({ "$ref": "#/$defs/point" }), 2) },
            "points": { "type": "array", "items": { "$ref": "#/$defs/point" } },
        },
    });
    let events =
        event_types(families).filter(|kind| *kind != TraceEvent::KIND.Unknown).map(|kind| {
            let mut fields = properties(kind.fields);
            fields.insert("type".into(), json!({ "const": kind.name }));
            json!({ "description": kind.doc.trim(), "required": ["type"], "properties": fields })
        });
    json!({
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": format!("A line of a navtrace trace of the lesson `{lesson}`"),
        "type": "object",
        "oneOf": std::iter::once(header).chain(events).collect::<Json>(),
        "$defs": {
            "number": { "oneOf": [{ "type": "number" }, { "enum": ["NaN", "inf", "-inf"] }] },
            "point": tuple(json!({ "$ref": "#/$defs/number" }), 2),
            "place": { "type": "array", "items": { "type": "number" }, "minItems": 2, "maxItems": 3 },
        },
    })
}

fn tuple(item: Json, count: usize) -> Json {
    json!({ "type": "array", "items": item, "minItems": count, "maxItems": count })
}

fn properties(fields: &[FieldInfo]) -> Map<String, Json> {
    let described = |field: &FieldInfo| {
        let mut schema = schema(field.kind);
        schema["description"] = field.doc.trim().into();
        (field.name.to_owned(), schema)
    };
    fields.iter().map(described).collect()
}

fn schema(kind: FieldType) -> Json {
    match kind {
        FieldType::Flag => json!({ "type": "boolean" }),
        FieldType::Count | FieldType::BigCount => json!({ "type": "integer", "minimum": 0 }),
        FieldType::Id(_) => json!({ "type": "integer" }),
        FieldType::Number => json!({ "$ref": "#/$defs/number" }),
        FieldType::Point | FieldType::RoughPoint => json!({ "$ref": "#/$defs/point" }),
        FieldType::Edge => tuple(json!({ "type": "integer" }), 2),
        FieldType::Triangle => tuple(json!({ "type": "integer" }), 3),
        FieldType::Word(words) => json!({ "enum": words }),
        FieldType::Json => json!({}),
        FieldType::Text => json!({ "type": "string" }),
        FieldType::Optional(&inner) => json!({ "oneOf": [schema(inner), { "type": "null" }] }),
        FieldType::List(&item) => json!({ "type": "array", "items": schema(item) }),
        FieldType::Object(fields) => {
            let required: Json = fields.iter().map(|field| field.name).collect();
            json!({ "type": "object", "required": required, "properties": properties(fields) })
        }
    }
}
