//! The rules as they are played through `Table::apply`.

mod aspects;
mod cast;
mod conceding;
mod conflicts;
mod history;
mod matches;
mod odds;
mod opposing;
mod play;
mod properties;
#[path = "../support/random_play.rs"]
mod random_play;
mod recovery;
mod taken_out;
mod wording;
