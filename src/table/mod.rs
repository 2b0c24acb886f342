//! One group's game. [`Table::apply`] is the only way to change it.
//!
//! The files here hold the nouns and what can be asked of them; `turn/` holds the verbs.

mod action;
mod aspect;
mod character;
mod chronicle;
mod clock;
mod conflict;
mod contest;
mod examples;
mod exchange;
mod field;
mod forecast;
mod game;
mod history;
mod ids;
mod invoking;
pub mod limits;
mod matches;
mod next;
mod parcel;
pub mod presets;
mod refusal;
mod sheet;
mod side;
mod standing;
mod turn;
mod validate;
mod version;

pub use action::*;
pub use aspect::*;
pub use character::*;
pub use chronicle::*;
pub use clock::*;
pub use conflict::*;
pub use contest::*;
pub use examples::example;
pub use exchange::*;
pub use field::*;
pub use forecast::*;
pub use game::*;
pub use history::{Table, UNDO_DEPTH};
pub use ids::*;
pub use invoking::*;
pub use matches::*;
pub use next::*;
pub use parcel::*;
pub use refusal::Refusal;
pub use sheet::*;
pub use side::*;
pub use standing::*;
pub use version::*;

/// Lets stored data leave out what has its usual value.
fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}
