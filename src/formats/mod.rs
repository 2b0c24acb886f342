//! Bytes in and out. Nothing here trusts its input.

pub mod import;
pub mod typed;
