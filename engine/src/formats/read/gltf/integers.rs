//! glTF lets any integer be written like `4.0` or `4e0`, which serde takes for no integer.

use std::borrow::Cow;

/// `json` with such numbers written plainly. Each keeps its line, for the sake of messages.
pub(super) fn plain(json: &str) -> Cow<'_, str> {
    let (mut plain, mut copied) = (String::new(), 0);
    for (start, number) in numbers(json).filter(|(_, number)| number.contains(['.', 'e', 'E'])) {
        let value = number.parse::<f64>().ok();
        if let Some(whole) = value.filter(|&value| f64::from(value as u32) == value) {
            plain += &json[copied..start];
            plain += &format!("{:<width$}", whole as u32, width = number.len());
            copied = start + number.len();
        }
    }
    if copied == 0 { json.into() } else { (plain + &json[copied..]).into() }
}

/// The numbers of valid JSON, each after its offset.
fn numbers(json: &str) -> impl Iterator<Item = (usize, &str)> {
    let mut bytes = json.bytes().enumerate().peekable();
    std::iter::from_fn(move || {
        loop {
            match bytes.next()? {
                (_, b'"') => {
                    while bytes.find(|(_, byte)| b"\"\\".contains(byte))?.1 == b'\\' {
                        bytes.next();
                    }
                }
                (start, b'-' | b'0'..=b'9') => {
                    while bytes.next_if(|(_, byte)| b"0123456789.eE+-".contains(byte)).is_some() {}
                    return Some((start, &json[start..bytes.peek()?.0]));
                }
                _ => {}
            }
        }
    })
}
