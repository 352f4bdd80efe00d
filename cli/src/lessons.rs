//! `navtrace lessons` and `navtrace schema`.

use std::fmt::Write;

use anyhow::Result;
use navtrace_engine::trace::json_schema;
use navtrace_lessons::lesson::{Kind, Lesson, Setting};
use navtrace_lessons::{LESSONS, lesson_named};
use serde_json::{Value, json};

use crate::files::print;

#[derive(clap::Args)]
pub(crate) struct Arguments {
    /// Print JSON
    #[arg(long)]
    json: bool,
}

#[derive(clap::Args)]
pub(crate) struct SchemaArguments {
    /// The lesson's name
    lesson: String,
}

pub(crate) fn list(arguments: Arguments) -> Result<()> {
    if arguments.json {
        return print(LESSONS.iter().map(|lesson| describe(lesson)).collect::<Value>());
    }
    let mut text = String::new();
    for lesson in LESSONS {
        writeln!(text, "{}: {}", lesson.name, lesson.guide.summary.en)?;
        for setting in lesson.settings {
            let given = format!("{}={}", setting.name, Setting::write(&setting.default_value()));
            writeln!(text, "  --set {given:<26} {} [{}]", setting.title.en, setting.range())?;
        }
        for fault in lesson.faults {
            writeln!(text, "  --fault {:<24} {}", fault.name, fault.title.en)?;
        }
        text.push('\n');
    }
    print(text.trim_end())
}

fn describe(lesson: &Lesson) -> Value {
    let setting = |setting: &&Setting| {
        let mut fields = match setting.kind {
            Kind::Number { min, max, .. } => json!({ "min": min, "max": max }),
            Kind::Choice(choices) => {
                json!({ "choices": choices.iter().map(|&(name, _)| name).collect::<Value>() })
            }
            Kind::Switch { .. } | Kind::Places | Kind::Written { .. } => json!({}),
        };
        fields["name"] = json!(setting.name);
        fields["title"] = json!(setting.title.en);
        fields["default"] = json!(setting.default_value());
        fields
    };
    let faults =
        lesson.faults.iter().map(|fault| json!({ "name": fault.name, "about": fault.about.en }));
    json!({
        "name": lesson.name,
        "summary": lesson.guide.summary.en,
        "settings": lesson.settings.iter().map(setting).collect::<Value>(),
        "faults": faults.collect::<Value>(),
    })
}

pub(crate) fn schema(arguments: SchemaArguments) -> Result<()> {
    let lesson = lesson_named(&arguments.lesson)?;
    print(format_args!("{:#}", json_schema(lesson.name, lesson.stages.events)))
}
