//! Results kept under a name, for later tasks to build on or work against.

use serde::{Deserialize, Serialize};

use super::{Id, Modifier, is_default};
use crate::rules::Quality;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Standing {
    pub id: Id,
    pub name: String,
    pub quality: Quality,
    /// What led to it, oldest first. A copy, so it outlives the results it names.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub chain: Vec<ChainLink>,
}

/// A standing result as a later task used it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ChainLink {
    pub id: Id,
    pub name: String,
    pub quality: Quality,
    #[serde(default, skip_serializing_if = "is_default")]
    pub against: bool,
}

impl Standing {
    pub fn name(&self) -> &str {
        if self.name.trim().is_empty() { "A kept result" } else { &self.name }
    }

    pub fn modifier(&self, against: bool) -> Modifier {
        let (id, name, quality) = (self.id, self.name().to_owned(), self.quality);
        let value = if against { quality.working_against() } else { quality.building_on() };
        let mut chain = self.chain.clone();
        chain.push(ChainLink { id, name: name.clone(), quality, against });
        Modifier { label: name, value, difficulty: false, chain }
    }
}
