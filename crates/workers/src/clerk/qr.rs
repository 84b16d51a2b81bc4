use hunch_protocol::clerk::QrCode;
use qrcodegen::QrCodeEcc;

/// The code for `link`, unless that is too long for one.
pub fn encode(link: &str) -> Option<QrCode> {
    let code = &qrcodegen::QrCode::encode_text(link, QrCodeEcc::Low).ok()?;
    let row = |y| (0..code.size()).map(move |x| code.get_module(x, y));
    Some(QrCode {
        side: code.size() as u32,
        dark: (0..code.size()).flat_map(row).collect(),
    })
}
