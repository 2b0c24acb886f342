//! A parcel as a link, and back. `docs/links.md` describes the format.

mod describe;
mod dictionary;
mod envelope;
mod pasted;
mod preview;

use std::fmt;

use crate::table::Parcel;

/// The characters in a version 20 QR code, the densest that phone cameras manage.
pub const QR_LIMIT: usize = 858;
/// The characters in one chat message.
pub const CHAT_LIMIT: usize = 2000;
/// The bytes of JSON at which inflating stops.
pub const MAX_BYTES: usize = 2_000_000;

const ROUTE: &str = "#/open/";

/// Why a link does not open.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum LinkError {
    CutShort,
    Altered,
    NewerVersion,
    TooLarge,
    /// It arrived whole, but holds something that could not have been typed.
    Invalid(String),
}

impl fmt::Display for LinkError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::CutShort => "This link was cut short. Copy all of it, or ask for it as a file.",
            Self::Altered => "This link was altered on its way here. Ask for it to be sent again.",
            Self::NewerVersion => {
                "This link is from a newer version of Press On. Update the app, then open it again."
            }
            Self::TooLarge => "This link is too large: it holds more than 2 MB.",
            Self::Invalid(cause) => return write!(f, "This link holds invalid data. {cause}"),
        })
    }
}

impl std::error::Error for LinkError {}

fn json(parcel: &Parcel) -> String {
    // Nothing in a parcel can fail to serialize.
    serde_json::to_string(parcel).unwrap_or_default()
}

/// `address` is where the app is served. Any fragment on it is dropped.
pub fn write(address: &str, parcel: &Parcel) -> String {
    let page = address.split('#').next().unwrap_or(address);
    format!("{page}{ROUTE}{}", seal(&json(parcel)))
}

/// The payload that carries `json`, whatever it says.
pub fn seal(json: &str) -> String {
    envelope::seal(&dictionary::deflate(json.as_bytes()))
}

/// Whether its link would be small enough to open.
pub fn fits(parcel: &Parcel) -> bool {
    json(parcel).len() <= MAX_BYTES
}

/// The first whole link in `text`, or else what is wrong with the first. None if it has none.
pub fn read(text: &str) -> Option<Result<Parcel, LinkError>> {
    let mut failure = None;
    for payload in pasted::Pasted::new(text).payloads() {
        match envelope::open(&payload) {
            Ok(body) => return Some(unpack(&body)),
            Err(error) => failure = failure.or(Some(error)),
        }
    }
    failure.map(Err)
}

fn unpack(body: &[u8]) -> Result<Parcel, LinkError> {
    let bytes = dictionary::inflate(body)?;
    let invalid = LinkError::Invalid;
    let json = std::str::from_utf8(&bytes).map_err(|_| invalid("It is not text.".to_owned()))?;
    let parcel: Parcel = serde_json::from_str(json).map_err(|error| invalid(cause(&error)))?;
    parcel.validate().map_err(|refusal| invalid(refusal.to_string()))?;
    Ok(parcel)
}

/// A number out of range explains itself. The parser's own complaints are for programmers.
fn cause(error: &serde_json::Error) -> String {
    let message = error.to_string();
    let said: String = message.split(" at line ").next().unwrap_or("").chars().take(200).collect();
    if said.ends_with('.') { said } else { format!("It cannot be read: {said}.") }
}
