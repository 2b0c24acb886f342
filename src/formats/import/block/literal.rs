//! Text between ‹ and › is literal. While a block is parsed it is disguised as one plain word.

use crate::formats::stat_block::is_hidden;

/// Control characters are dropped from the input, so these cannot occur in it.
const OPEN: char = '\u{1}';
const CLOSE: char = '\u{2}';

/// Disguises a line's literals, and evens out its invisible characters.
pub fn hide(line: &str) -> String {
    let mut out = String::with_capacity(line.len());
    for (index, piece) in line.split('‹').enumerate() {
        let mut rest = piece;
        if let Some((inside, after)) = piece.split_once('›').filter(|_| index > 0) {
            out.push(OPEN);
            let halves = |byte: u8| [byte >> 4, byte & 15].map(|half| char::from(b'a' + half));
            out.extend(unescape(inside).bytes().flat_map(halves));
            out.push(CLOSE);
            rest = after;
        } else if index > 0 {
            out.push('‹');
        }
        out.extend(rest.chars().filter_map(|letter| match letter {
            _ if letter == '\t' || !is_hidden(letter) => Some(letter),
            _ => letter.is_whitespace().then_some(' '),
        }));
    }
    out
}

/// The text as it was meant.
pub fn show(text: &str) -> String {
    let mut pieces = text.split(OPEN);
    let mut out = pieces.next().unwrap_or_default().replace(CLOSE, "");
    for piece in pieces {
        let (inside, after) = piece.split_once(CLOSE).unwrap_or((piece, ""));
        let half = |letter: u8| letter.wrapping_sub(b'a') & 15;
        let bytes: Vec<u8> = inside
            .as_bytes()
            .chunks_exact(2)
            .map(|pair| half(pair[0]) << 4 | half(pair[1]))
            .collect();
        out.extend([&String::from_utf8_lossy(&bytes), after]);
    }
    out
}

/// Whether it is one literal and nothing else.
pub fn is_whole(text: &str) -> bool {
    text.starts_with(OPEN) && text.find(CLOSE) == Some(text.len() - 1)
}

fn unescape(text: &str) -> String {
    let mut pieces = text.split("\\u{");
    let mut out = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        let coded = piece.split_once('}').and_then(|(hex, after)| {
            Some((char::from_u32(u32::from_str_radix(hex, 16).ok()?)?, after))
        });
        match coded {
            Some((letter, after)) => {
                out.push(letter);
                out.push_str(after);
            }
            None => out.extend(["\\u{", piece]),
        }
    }
    out
}
