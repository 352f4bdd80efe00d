//! A QR code, as SVG.

use leptos::prelude::*;
use qrcode::{Color, EcLevel, QrCode};

/// More would take over 137 modules a side, which a phone cannot read from the back of a room.
pub(super) const MOST_BYTES: usize = 1_732;
/// The standard's quiet zone.
const MARGIN: usize = 4;

pub(super) fn code(text: &str, name: Signal<&'static str>) -> Option<AnyView> {
    let code = (text.len() <= MOST_BYTES)
        .then(|| QrCode::with_error_correction_level(text, EcLevel::L).ok())??;
    let (width, modules) = (code.width(), code.into_colors());
    let dark = modules.iter().enumerate().filter(|&(_, &module)| module == Color::Dark);
    let square =
        |(index, _)| format!("M{} {}h1v1h-1z", index % width + MARGIN, index / width + MARGIN);
    let side = width + 2 * MARGIN;
    let squares: String = dark.map(square).collect();
    let view = view! {
        <svg class="qr" role="img" aria-label=move || name.get() viewBox=format!("0 0 {side} {side}") shape-rendering="crispEdges">
            <path d=squares />
        </svg>
    };
    Some(view.into_any())
}
