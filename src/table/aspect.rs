//! Aspects that come and go: consequences, planted aspects and aspects on the scene.

use serde::{Deserialize, Serialize};

use super::{Id, Refusal, Time, is_default, limits};
use crate::rules::{Age, Healing, Severity};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Nature {
    Mild,
    Moderate,
    Severe,
    Lasting,
    /// Stays until removed.
    #[default]
    Sticky,
    /// Goes when first tagged.
    Fragile,
}

impl Nature {
    pub const ALL: [Self; 6] =
        [Self::Mild, Self::Moderate, Self::Severe, Self::Lasting, Self::Sticky, Self::Fragile];

    /// The slot it fills, if any.
    pub fn severity(self) -> Option<Severity> {
        Severity::ALL.into_iter().find(|&severity| Self::from(severity) == self)
    }

    pub fn is_consequence(self) -> bool {
        self <= Self::Lasting
    }
}

impl From<Severity> for Nature {
    fn from(severity: Severity) -> Self {
        Self::ALL[severity as usize]
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Aspect {
    pub id: Id,
    pub nature: Nature,
    /// May be empty: wording never holds up play.
    pub text: String,
    /// What ends it, in the table's words.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub ends: String,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub tags: Vec<Tag>,
    #[serde(skip_serializing_if = "is_default")]
    pub age: Age,
    /// When a Lasting consequence was taken.
    #[serde(skip_serializing_if = "is_default")]
    pub since: Time,
    #[serde(skip_serializing_if = "is_default")]
    pub permanent: bool,
}

/// A free tag. It carries its holder's name for devices whose cast does not include them.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Tag {
    pub holder: Id,
    pub name: String,
}

/// Points at any aspect that can be invoked, tagged or compelled.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum AspectKey {
    /// One of a sheet's own, by its words.
    Sheet(String),
    /// One that comes and goes.
    Borne(Id),
}

/// Who or what an aspect is on: a character, or the scene.
pub type Bearer = Option<Id>;

impl Aspect {
    pub fn new(nature: Nature, text: &str) -> Self {
        Self { nature, text: text.to_owned(), ..Self::default() }
    }

    /// How time clears it, if it does.
    pub fn healing(&self, bearer: Bearer) -> Option<Healing> {
        match self.nature {
            Nature::Lasting => (!self.permanent).then_some(Healing::Lasting),
            Nature::Sticky if bearer.is_some() => None,
            nature => Some(nature.severity().map_or(Healing::Fleeting, Healing::Consequence)),
        }
    }

    pub fn has_tag(&self, holder: Id) -> bool {
        self.tags.iter().any(|tag| tag.holder == holder)
    }

    pub(super) fn validate_all(aspects: &[Self]) -> Result<(), Refusal> {
        limits::list("consequences and planted aspects in one place", aspects.len())?;
        for (index, aspect) in aspects.iter().enumerate() {
            limits::phrase("An aspect", &aspect.text)?;
            limits::phrase("A note of what ends an aspect", &aspect.ends)?;
            limits::list("free tags", aspect.tags.len())?;
            aspect.tags.iter().try_for_each(|tag| limits::phrase("A name", &tag.name))?;
            if aspects[..index].iter().any(|other| other.id == aspect.id) {
                return Err(Refusal::Inconsistent("two aspects share an id"));
            }
        }
        Ok(())
    }
}
