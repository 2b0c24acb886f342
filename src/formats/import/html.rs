//! Other apps' rich text as plain text.

const BREAKS: &str = "br p div li tr ul ol h1 h2 h3 h4 h5 h6 hr blockquote";

/// The names of U+00C0 to U+00FF.
const LETTERS: &str = "Agrave Aacute Acirc Atilde Auml Aring AElig Ccedil Egrave Eacute Ecirc Euml \
    Igrave Iacute Icirc Iuml ETH Ntilde Ograve Oacute Ocirc Otilde Ouml times Oslash Ugrave Uacute \
    Ucirc Uuml Yacute THORN szlig agrave aacute acirc atilde auml aring aelig ccedil egrave eacute \
    ecirc euml igrave iacute icirc iuml eth ntilde ograve oacute ocirc otilde ouml divide oslash \
    ugrave uacute ucirc uuml yacute thorn yuml";
const SIGN_NAMES: &str = "amp lt gt quot apos nbsp ndash mdash lsquo rsquo ldquo rdquo hellip bull \
    laquo raquo minus deg middot iexcl iquest oelig euro pound copy";
const SIGNS: &str = "&<>\"' –—‘’“”…•«»−°·¡¿œ€£©";

pub fn plain(html: &str) -> String {
    let mut out = String::new();
    let mut rest = html;
    // Inside a script or a style sheet.
    let mut hidden = false;
    while let Some(letter) = rest.chars().next() {
        let mut length = letter.len_utf8();
        if let Some((name, tag_length)) = tag(rest) {
            length = tag_length;
            if name == "script" || name == "style" {
                hidden = !rest.starts_with("</");
            } else if name == "td" {
                out.push(' ');
            } else if BREAKS.split(' ').any(|word| word == name)
                && (name == "br" || !out.ends_with('\n'))
            {
                out.push('\n');
            }
        } else if !hidden {
            let shown;
            (shown, length) = entity(rest).unwrap_or((letter, length));
            match shown {
                '\u{a0}' => out.push(' '),
                '\n' | '\t' => out.push(shown),
                _ => out.extend((!shown.is_control()).then_some(shown)),
            }
        }
        rest = &rest[length..];
    }
    out.trim().to_owned()
}

/// The name and length of a tag at the start. "a < b" has none.
fn tag(text: &str) -> Option<(String, usize)> {
    let inside = text.strip_prefix('<')?;
    // Stopping at the next "<" keeps a run of them linear.
    let end = inside.find(['<', '>']).filter(|&end| inside[end..].starts_with('>'))?;
    let named = inside[..end].trim_start_matches('/');
    let name: String = named.chars().take_while(char::is_ascii_alphanumeric).collect();
    let is_tag = named.starts_with(|c: char| c.is_ascii_alphabetic() || c == '!');
    is_tag.then(|| (name.to_ascii_lowercase(), end + 2))
}

fn entity(text: &str) -> Option<(char, usize)> {
    let inside = text.strip_prefix('&')?;
    let name = &inside[..inside.bytes().take(10).position(|byte| byte == b';')?];
    let letter = match name.strip_prefix('#') {
        Some(code) => char::from_u32(match code.strip_prefix(['x', 'X']) {
            Some(hex) => u32::from_str_radix(hex, 16).ok()?,
            None => code.parse().ok()?,
        })?,
        // Fari puts whole labels in capitals, "&AMP;" included.
        None => match SIGN_NAMES.split(' ').position(|sign| sign.eq_ignore_ascii_case(name)) {
            Some(index) => SIGNS.chars().nth(index)?,
            None => char::from(0xc0 + LETTERS.split(' ').position(|letter| letter == name)? as u8),
        },
    };
    Some((letter, name.len() + 2))
}
