use hunch_protocol::Node;
use qrcodegen::{QrCode, QrCodeEcc};

use crate::markup::element;

/// The clear margin that the standard asks for, in modules.
const QUIET_ZONE: i32 = 4;

pub fn draw(link: &str) -> Result<Node, String> {
    let code = QrCode::encode_text(link, QrCodeEcc::Low).map_err(|_| {
        "This link is too long for a QR code, which holds 2,953 characters. Use a seed or fewer secrets."
    })?;
    let mut modules = String::new();
    for y in 0..code.size() {
        for x in (0..code.size()).filter(|&x| code.get_module(x, y)) {
            modules += &format!("M{} {}h1v1h-1z", x + QUIET_ZONE, y + QUIET_ZONE);
        }
    }
    let frame = format!("0 0 {side} {side}", side = code.size() + 2 * QUIET_ZONE);
    let attributes = [
        ("class", "qr"),
        ("viewBox", &frame),
        ("role", "img"),
        ("aria-label", "QR code of the link"),
    ];
    Ok(element(
        "svg",
        &attributes,
        vec![element("path", &[("d", &modules)], vec![])],
    ))
}
