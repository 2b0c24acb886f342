//! Part of a game on its way to another device, and how it joins the game there.

mod characters;
mod common;
mod comparison;
mod contests;
mod merge;
mod packing;

use std::rc::Rc;

use serde::{Deserialize, Serialize};

pub use comparison::*;
pub use merge::Merged;
pub use packing::Packing;

use super::refusal::require;
use super::{Character, Contest, Entry, Game, Id, Refusal, Role, Stamp, Version, limits};
use crate::rules::Dice;

/// What is shared.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Subject {
    Character(Id),
    /// Only how a character is, for someone who has the sheet.
    Changes(Id),
    Standing(Id),
    Contest(Id),
    Table,
}

/// A game cut down to one subject, so that it is read and checked as any other game is.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Parcel {
    subject: Subject,
    game: Game,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    entries: Vec<Entry>,
}

/// A parcel that the user has accepted.
#[derive(Clone, Debug)]
pub struct Delivery {
    pub parcel: Parcel,
    /// A difference with no pick here gets the suggested one.
    pub picks: Vec<(Topic, Pick)>,
    /// The stamp of every entry already in this table's chronicle.
    pub known: Vec<Stamp>,
}

impl Parcel {
    pub fn subject(&self) -> Subject {
        self.subject
    }

    pub fn dice(&self) -> Dice {
        self.game.dice
    }

    /// As much of the sender's game as was packed.
    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn cast(&self) -> &[Rc<Character>] {
        &self.game.cast
    }

    pub fn entries(&self) -> &[Entry] {
        &self.entries
    }

    /// The contest, when that is the subject.
    pub fn contest(&self) -> Option<&Rc<Contest>> {
        if let Subject::Contest(id) = self.subject { self.game.contest(id) } else { None }
    }

    pub fn title(&self) -> String {
        match self.subject {
            Subject::Character(id) | Subject::Changes(id) => self.game.name_of(id).to_owned(),
            Subject::Standing(_) => {
                self.game.common.standing.first().map_or("", |result| result.name()).to_owned()
            }
            Subject::Contest(id) => self.game.contest_heading(id),
            Subject::Table => self.game.name().to_owned(),
        }
    }

    /// How good a home `game` is for this, the higher the better. None with the other dice.
    pub fn affinity(&self, game: &Game) -> Option<u32> {
        let holds_contest = self.contest().is_some_and(|it| game.version_of(it.id).is_some());
        let known = self.cast().iter().filter(|it| game.character(it.id).is_some()).count()
            + self.game.common.standing.iter().filter(|it| game.result(it.id).is_some()).count();
        let score = 2000 * u32::from(holds_contest)
            + 1000 * u32::from(game.id == self.game.id)
            + known.min(999) as u32;
        (game.dice == self.dice()).then_some(score)
    }

    /// An empty game to receive this into, on a device with no table that fits.
    pub fn new_game(&self, fresh: Id) -> Game {
        let is_copy = matches!(self.subject, Subject::Contest(_) | Subject::Table);
        self.game.bare(if is_copy { self.game.id } else { fresh })
    }

    /// Its characters, to be enlisted beside the copies already here.
    pub fn into_strangers(self) -> Vec<Character> {
        let mut strangers: Vec<_> = self.game.cast.into_iter().map(Rc::unwrap_or_clone).collect();
        // An extra in no contest would leave at once.
        for extra in strangers.iter_mut().filter(|it| it.is_extra()) {
            extra.sheet.role = Role::Gm;
        }
        strangers
    }

    /// The checks that any game passes, and that it holds its subject and nothing besides.
    pub fn validate(&self) -> Result<(), Refusal> {
        let Game { cast, contests, closed, common, .. } = &self.game;
        self.game.validate()?;
        self.entries.iter().try_for_each(Entry::validate)?;
        limits::list("settled conflicts", common.settled.len())?;
        (cast.iter().flat_map(|character| &character.versions))
            .chain(contests.iter().map(|contest| &contest.version))
            .chain(closed.iter().map(|(_, version)| version))
            .chain([&common.version])
            .try_for_each(Version::validate)?;

        let counts = [cast.len(), contests.len(), common.standing.len(), closed.len()];
        let fits = match self.subject {
            Subject::Character(id) | Subject::Changes(id) => {
                counts == [1, 0, 0, 0] && self.game.character(id).is_some()
            }
            Subject::Standing(id) => counts == [0, 0, 1, 0] && self.game.result(id).is_some(),
            Subject::Contest(_) => {
                self.contest().is_some_and(|contest| counts == [contest.sides.len(), 1, 0, 0])
            }
            Subject::Table => true,
        };
        require(fits, Refusal::Inconsistent("it does not hold what it says it holds"))
    }
}

impl Game {
    /// An open contest's title, or else who is in it.
    pub fn contest_heading(&self, id: Id) -> String {
        let Some(contest) = self.contest(id) else { return "A closed contest".to_owned() };
        if !contest.title.trim().is_empty() {
            return contest.title.trim().to_owned();
        }
        let mut heading = String::new();
        for (index, side) in contest.sides.iter().enumerate() {
            heading.push_str(["", " against ", ", "][index.min(2)]);
            heading.push_str(self.name_of(side.who));
        }
        heading
    }

    /// The standing result with this id.
    pub fn result(&self, id: Id) -> Option<&super::Standing> {
        self.common.standing.iter().find(|result| result.id == id)
    }

    /// The version of a contest, open or closed.
    fn version_of(&self, id: Id) -> Option<&Version> {
        let closed = || self.closed.iter().find(|(closed, _)| *closed == id).map(|(_, it)| it);
        self.contest(id).map(|contest| &contest.version).or_else(closed)
    }

    /// A game with this one's name, settings, clock and pool, and nobody in it.
    fn bare(&self, id: Id) -> Self {
        let mut game = Self::new(id, &self.common.name, self.dice);
        let common = Rc::make_mut(&mut game.common);
        common.settings = self.common.settings;
        common.clock = self.common.clock;
        common.pool = self.common.pool;
        game
    }
}
