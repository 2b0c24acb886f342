//! Everything about a table that undo restores. Copies share whatever has not changed.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::{Aspect, Bearer, Character, Clock, Contest, Fate, Id, Refusal, Standing, Version};
use crate::rules::{Dice, Failures};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Game {
    /// The same on every device that holds a copy.
    pub id: Id,
    pub dice: Dice,
    pub common: Rc<Common>,
    pub cast: Vec<Rc<Character>>,
    pub contests: Vec<Rc<Contest>>,
    /// The last contests to be closed, so that a stale link to one is known for what it is.
    pub closed: Vec<(Id, Version)>,
}

/// What belongs to the whole table rather than to a character or a contest.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Common {
    pub name: String,
    pub settings: Settings,
    pub clock: Clock,
    /// The GM's pool of fate points.
    pub pool: Fate,
    pub scene: Vec<Aspect>,
    pub standing: Vec<Standing>,
    /// Loser and winner of each whole conflict given up in this scene.
    pub settled: Vec<[Id; 2]>,
    pub version: Version,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Settings {
    /// The smallest margin that is decisive.
    pub decisive_from: i32,
    pub failures: Failures,
    pub effort_bonus: i32,
    /// Whoever inflicts a consequence gets a free tag on it.
    pub tag_consequences: bool,
    /// For new characters, and for the GM's pool.
    pub refresh: Fate,
    pub show_odds: bool,
}

impl Settings {
    pub fn usual(dice: Dice) -> Self {
        Self {
            decisive_from: 3,
            failures: Failures::Ranked,
            effort_bonus: 2,
            tag_consequences: true,
            refresh: Fate::usual_refresh(dice),
            show_odds: true,
        }
    }
}

impl Game {
    pub fn new(id: Id, name: &str, dice: Dice) -> Self {
        let settings = Settings::usual(dice);
        let common = Common {
            name: name.to_owned(),
            settings,
            clock: Clock::START,
            pool: settings.refresh,
            scene: Vec::new(),
            standing: Vec::new(),
            settled: Vec::new(),
            version: Version::default(),
        };
        let (cast, contests, closed) = Default::default();
        Self { id, dice, common: Rc::new(common), cast, contests, closed }
    }

    pub fn name(&self) -> &str {
        match self.common.name.trim() {
            "" => "Unnamed table",
            name => name,
        }
    }

    /// Names a restored table apart from the one that it duplicates.
    pub fn mark_as_copy(&mut self) {
        let stem: String = self.name().chars().take(super::limits::PHRASE - 7).collect();
        Rc::make_mut(&mut self.common).name = stem + " (copy)";
    }

    pub fn character(&self, id: Id) -> Option<&Rc<Character>> {
        self.cast.iter().find(|character| character.id == id)
    }

    pub(super) fn member(&self, id: Id) -> Result<&Rc<Character>, Refusal> {
        self.character(id).ok_or(Refusal::Missing("character"))
    }

    pub fn name_of(&self, id: Id) -> &str {
        self.character(id).map_or("Someone", |character| character.name())
    }

    pub fn contest(&self, id: Id) -> Option<&Rc<Contest>> {
        self.contests.iter().find(|contest| contest.id == id)
    }

    /// The fate points a character can spend: their own, or the GM's pool.
    pub fn fate_of(&self, character: &Character) -> Fate {
        if character.sheet.pooled { self.common.pool } else { character.condition.fate }
    }

    /// The consequences and planted aspects on a character, or the aspects on the scene.
    pub fn borne_by(&self, bearer: Bearer) -> &[Aspect] {
        match bearer {
            None => &self.common.scene,
            Some(id) => self.character(id).map_or(&[], |character| &character.condition.borne),
        }
    }

    pub fn aspect(&self, bearer: Bearer, id: Id) -> Option<&Aspect> {
        self.borne_by(bearer).iter().find(|aspect| aspect.id == id)
    }

    pub fn in_contest(&self, who: Id) -> bool {
        self.contests.iter().any(|contest| contest.side(who).is_some())
    }

    /// "Guard 2" for a second "Guard": the first such name that nobody has.
    pub fn numbered_name(&self, name: &str) -> String {
        let stem = name.trim_end_matches(|c: char| c.is_ascii_digit());
        let stem = if stem.ends_with(' ') { stem.trim_end() } else { name };
        let stem: String = stem.chars().take(super::limits::PHRASE - 5).collect();
        let taken = |name: &String| self.cast.iter().any(|other| &other.sheet.name == name);
        (2..).map(|n: u32| format!("{stem} {n}")).find(|name| !taken(name)).unwrap_or(stem)
    }
}
