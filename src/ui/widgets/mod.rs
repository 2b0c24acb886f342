//! Pieces of the game that several screens show.

mod dice;
mod odds;
mod people;

pub use dice::*;
pub use odds::*;
pub use people::*;
