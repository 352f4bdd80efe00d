//! Small files that ask for too much.

use navtrace_engine::formats::{Cause, Limit};

use crate::{edited, refusal};

#[test]
fn each_limit_refuses_before_the_data_is_read() {
    let instances = r#"{"mesh": 0},"#.repeat(3000);
    let instanced = edited("scene.gltf", r#""scenes": [{"nodes": [0]}],"#, "")
        .replace(r#"{"mesh": 0}]"#, &format!("{instances}{{}}]"))
        .replace(r#""count": 6"#, r#""count": 6000"#);
    let nested = |open: &str, close: &str| format!("{}{}", open.repeat(5000), close.repeat(5000));
    for (text, limit) in [
        ("type octile\nheight 99999\nwidth 99999\nmap\n".into(), Limit::Cells),
        (edited("tiles.tmx", "width=\"3\"", "width=\"4000000000\""), Limit::Cells),
        ("mesh\n2\n999999999 1\n".into(), Limit::Vertices),
        (format!("v 0 0 0\nf{}", " 1".repeat(10_001)), Limit::FaceCorners),
        (edited("scene.gltf", r#""count": 4"#, r#""count": 4000000000"#), Limit::Vertices),
        (instanced, Limit::Triangles),
        (format!("<map>{}</map>", nested("<group>", "</group>")), Limit::Depth),
        (
            format!(r#"{{"tilewidth": 1, "layers": [{}]}}"#, nested(r#"{"layers": ["#, "]}")),
            Limit::Depth,
        ),
    ] {
        assert_eq!(refusal(text).1, Cause::TooLarge(limit));
    }
    assert_eq!(refusal(vec![0; Limit::Bytes.most() + 1]).1, Cause::TooLarge(Limit::Bytes));
    assert!(matches!(refusal(nested("[", "]")).1, Cause::Expected { .. }));
}
