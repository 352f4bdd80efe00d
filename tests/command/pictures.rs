use std::fs;
use std::path::Path;

use tiny_skia::Pixmap;

use super::{Scratch, navtrace};

fn render(scratch: &Scratch, trace: &str, name: &str, flags: &[&str]) -> Vec<u8> {
    let outcome = navtrace(&[&["render", trace, "-o", &scratch.path(name)], flags].concat());
    assert_eq!(outcome.status, 0, "{}", outcome.err);
    fs::read(scratch.path(name)).unwrap()
}

#[test]
fn a_still_is_lettered_in_korean_and_users_text_stays_text() {
    let scratch = Scratch::new();
    let evil = r#"{"type":"<script>&\u0001"}"#;
    let whole = navtrace(&["trace", "funnel"]).out;
    let mut lines: Vec<_> = whole.lines().collect();
    lines.insert(3, evil);
    let trace = scratch.file("t.jsonl", lines.join("\n"));

    let svg =
        String::from_utf8(render(&scratch, &trace, "a.svg", &["--step", "3", "--lang", "ko"]))
            .unwrap();
    let document = roxmltree::Document::parse(&svg).unwrap();
    let title =
        document.descendants().find(|node| node.has_tag_name("title")).unwrap().text().unwrap();
    assert!(title.contains("<script>&") && title.contains("이벤트는"), "{title}");
    assert!(document.descendants().all(|node| !node.has_tag_name("script")));

    let caption = |lang| {
        let pixels =
            Pixmap::decode_png(&render(&scratch, &trace, "a.PNG", &["--lang", lang, "--light"]))
                .unwrap();
        assert_eq!((pixels.width(), pixels.height()), (1920, 1260));
        pixels.pixels()[1920 * 1080..].iter().map(|pixel| pixel.red() < 99).collect::<Vec<_>>()
    };
    let korean = caption("ko");
    assert!(korean.iter().filter(|&&is_ink| is_ink).count() > 2000 && korean != caption("en"));
}

#[test]
fn a_gif_has_a_frame_for_each_step_and_ends_on_the_still() {
    let scratch = Scratch::new();
    let trace = scratch.file("t.jsonl", navtrace(&["trace", "funnel"]).out);
    let film = |first, last| {
        let bytes = render(&scratch, &trace, "a.gif", &["--first", first, "--step", last]);
        let mut options = gif::DecodeOptions::new();
        options.set_color_output(gif::ColorOutput::RGBA);
        let frames: Vec<_> =
            options.read_info(&bytes[..]).unwrap().into_iter().map(Result::unwrap).collect();
        let mut screen = vec![0; 800 * 525 * 4];
        for frame in &frames {
            for (row, pixels) in
                (usize::from(frame.top)..).zip(frame.buffer.chunks(usize::from(frame.width) * 4))
            {
                screen[(row * 800 + usize::from(frame.left)) * 4..][..pixels.len()]
                    .copy_from_slice(pixels);
            }
        }
        (frames.len(), screen)
    };
    let ((frames, played), (one, alone)) = (film("9", "14"), film("14", "14"));
    assert_eq!((frames, one), (6, 1));
    // Two palettes round a rare colour differently, so a few channels may be off.
    let far_off =
        |screen: &[u8]| screen.iter().zip(&alone).filter(|(a, b)| a.abs_diff(**b) > 90).count();
    let (stale, changed) = (far_off(&played), far_off(&film("9", "9").1));
    assert!(20 * stale < changed, "{stale} of {changed} channels still show an earlier frame");
}

#[test]
fn what_cannot_be_drawn_is_refused_and_writes_nothing() {
    let scratch = Scratch::new();
    let trace = scratch.file("t.jsonl", navtrace(&["trace", "funnel"]).out);
    for (name, flags, named) in [
        ("a.jpg", ["--step", "1"], ".svg, .png or .gif"),
        ("a.png", ["--step", "9999"], "there is no step 9999"),
        ("a.png", ["--set", "portals=3"], "changes the run"),
        ("a.png", ["--lang", "fr"], "en and ko"),
    ] {
        let outcome = navtrace(&["render", &trace, flags[0], flags[1], "-o", &scratch.path(name)]);
        assert!(outcome.status == 2 && outcome.err.contains(named), "{}", outcome.err);
        assert!(!Path::new(&scratch.path(name)).exists());
    }
}

#[test]
fn the_font_has_every_letter_that_a_lesson_uses() {
    let font = fs::read("lessons/font/sans.otf").unwrap();
    let font = ttf_parser::Face::parse(&font, 0).unwrap();
    let mut pending = vec![Path::new("lessons/src").to_owned()];
    while let Some(path) = pending.pop() {
        if path.is_dir() {
            pending.extend(fs::read_dir(path).unwrap().map(|entry| entry.unwrap().path()));
            continue;
        }
        let source = fs::read_to_string(&path).unwrap();
        let quoted = source
            .lines()
            .filter(|line| line.contains('"') && !line.trim_start().starts_with("//"));
        let lacking: String =
            quoted.flat_map(str::chars).filter(|&it| font.glyph_index(it).is_none()).collect();
        assert_eq!(lacking, "", "{}", path.display());
    }
}
