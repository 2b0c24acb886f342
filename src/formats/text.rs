//! From a file's bytes to text, however it was saved.

use super::import::MAX_BYTES;

/// How the files that people most often pick by mistake begin.
const FOREIGN: [(&[u8], &str); 10] = [
    (b"%PDF-", "a PDF"),
    (b"\x89PNG", "an image"),
    (b"\xff\xd8\xff", "an image"),
    (b"GIF87a", "an image"),
    (b"GIF89a", "an image"),
    (b"PK\x03\x04", "a zip archive, or a document such as .docx or .xlsx"),
    (b"\xd0\xcf\x11\xe0", "a Word or Excel document"),
    (b"{\\rtf", "a rich text document"),
    (b"\x1f\x8b", "a compressed archive"),
    (b"\xff\xfe\0\0", "UTF-32 text"),
];

/// Bytes 0x80 to 0x9F in Windows-1252. The rest are Unicode's first code points.
const WINDOWS: &str = "€\u{81}‚ƒ„…†‡ˆ‰Š‹Œ\u{8d}Ž\u{8f}\u{90}‘’“”•–—˜™š›œ\u{9d}žŸ";

/// Reads UTF-8, UTF-16 or Windows-1252, and ends every line with LF.
pub fn decode(bytes: &[u8]) -> Result<String, String> {
    if bytes.len() > MAX_BYTES {
        return Err("This is over 20 MB, the most that can be opened.".to_owned());
    }
    let foreign = |what| format!("This is {what}, which cannot be read. Paste its text instead.");
    if let Some((_, what)) = FOREIGN.iter().find(|(start, _)| bytes.starts_with(start)) {
        return Err(foreign(*what));
    }
    if matches!(bytes.get(8..12), Some(b"WEBP" | b"heic" | b"avif")) {
        return Err(foreign("an image"));
    }
    let text = utf16(bytes).unwrap_or_else(|| eight_bit(bytes));
    // Some programs pad a file, or end it with Ctrl+Z.
    let text = text.trim_start_matches('\u{feff}').trim_end_matches(['\0', '\x1a']);
    let controls = text.bytes().filter(|byte| matches!(byte, 0..=8 | 14..=26 | 28..=31)).count();
    if controls > 2 + text.len() / 50 {
        return Err(foreign("a binary file"));
    }
    let mut plain = String::with_capacity(text.len());
    let mut previous = ' ';
    for letter in text.chars() {
        match letter {
            '\n' if previous == '\r' => {}
            '\r' => plain.push('\n'),
            other => plain.push(other),
        }
        previous = letter;
    }
    Ok(plain)
}

fn utf16(bytes: &[u8]) -> Option<String> {
    // Without a mark, spaces, digits and line ends betray it: their high byte is zero.
    let zeros = |from| bytes.iter().skip(from).step_by(2).filter(|&&byte| byte == 0).count();
    let marked = matches!(bytes, [0xff, 0xfe, ..] | [0xfe, 0xff, ..]);
    let (even, odd) = (zeros(0), zeros(1));
    let big_endian = if marked { bytes[0] == 0xfe } else { even > odd };
    if !marked && even.abs_diff(odd) <= (bytes.len() / 40).max(even.min(odd)).max(1) {
        return None;
    }
    let order = if big_endian { u16::from_be_bytes } else { u16::from_le_bytes };
    let units = bytes.chunks_exact(2).map(|pair| order([pair[0], pair[1]]));
    Some(char::decode_utf16(units).map(|letter| letter.unwrap_or('\u{fffd}')).collect())
}

/// Mostly UTF-8 stays UTF-8, so that one stray byte does not garble the rest.
fn eight_bit(bytes: &[u8]) -> String {
    let balance = |chunk: std::str::Utf8Chunk| {
        chunk.valid().bytes().filter(|&byte| byte >= 0xc0).count() as i64
            - chunk.invalid().len() as i64
    };
    let windows = |&byte: &u8| match byte {
        0x80..=0x9f => WINDOWS.chars().nth(usize::from(byte - 0x80)).unwrap_or('\u{fffd}'),
        _ => char::from(byte),
    };
    if bytes.utf8_chunks().map(balance).sum::<i64>() < 0 && !bytes.starts_with(b"\xef\xbb\xbf") {
        return bytes.iter().map(windows).collect();
    }
    let mut text = String::with_capacity(bytes.len());
    for chunk in bytes.utf8_chunks() {
        text.push_str(chunk.valid());
        text.extend(chunk.invalid().iter().map(windows));
    }
    text
}
