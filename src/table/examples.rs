//! The two tables offered on a first visit, each with a conflict ready to roll.

use std::rc::Rc;

use super::{
    Ability, Approach, Character, Conflict, Contest, Fate, Game, Ids, Intent, Pairing, Role, Sheet,
    Side, Stakes, Stamp, Stunt, Terms, USUAL_ATTRIBUTES,
};
use crate::rules::Dice;

struct Part {
    name: &'static str,
    concept: &'static str,
    aspects: [&'static str; 3],
    attributes: &'static [i32],
    /// The first is the one they bring to the conflict.
    skills: &'static [(&'static str, i32)],
    stunt: [&'static str; 2],
    /// What they want, and the aspect it would leave.
    intent: [&'static str; 2],
}

const FUDGE: [Part; 2] = [
    Part {
        name: "Captain Marrow",
        concept: "Smuggler of the salt marshes",
        aspects: [
            "Knows every channel at low tide",
            "Never left a crewman behind",
            "Wanted in three ports",
        ],
        attributes: &[],
        skills: &[
            ("Bluff", 4),
            ("Sail", 5),
            ("Fight", 3),
            ("Notice", 3),
            ("Stealth", 2),
            ("Resolve", 2),
        ],
        stunt: ["Fog runner", "+2 to Sail when nobody can see the shore."],
        intent: ["Get my ship released before the tide turns", "Signed the release"],
    },
    Part {
        name: "Warden Quill",
        concept: "Keeper of the harbour chain",
        aspects: ["Everything goes in the ledger", "Passed over for promotion", "Cannot swim"],
        attributes: &[],
        skills: &[("Resolve", 3), ("Law", 4), ("Notice", 3), ("Command", 2), ("Fight", 1)],
        stunt: ["By the book", "+2 to Law when quoting harbour rules."],
        intent: ["Have the hold searched, plank by plank", "Marked by the harbour watch"],
    },
];

const PERCENTILE: [Part; 2] = [
    Part {
        name: "Ines Varga",
        concept: "Forger with one last job",
        aspects: ["A steady hand and a false name", "Owes the wrong people", "Reads upside down"],
        attributes: &[8, 10, 13, 13, 12, 10, 11],
        skills: &[("Bluff", 14), ("Forgery", 18), ("Stealth", 13), ("Hacking", 11)],
        stunt: ["Old ink", "Can age a document in an hour."],
        intent: ["Be waved onto the night train", "Vouched for a stranger"],
    },
    Part {
        name: "Inspector Holt",
        concept: "Border police, twenty years in",
        aspects: ["Never forgets a face", "Three weeks from a pension", "Trusts dogs, not papers"],
        attributes: &[11, 12, 9, 11, 14, 13, 8],
        skills: &[("Interrogate", 12), ("Search", 15), ("Melee", 11), ("Law", 13)],
        stunt: ["One more question", "Always gets a last word at the door."],
        intent: ["Hold her for questioning until morning", "On the watch list"],
    },
];

/// `seed` gives it ids of its own, and `stamp` is its first change.
pub fn example(dice: Dice, seed: u64, stamp: Stamp) -> Game {
    let (name, title, parts) = match dice {
        Dice::Fudge => ("Low Tide", "The harbour chain", &FUDGE),
        Dice::Percentile => ("Night Train", "The last checkpoint", &PERCENTILE),
    };
    let mut ids = Ids(seed);
    let blank = Game::new(ids.draw(), name, dice);
    let mut game = blank.clone();
    let mut contest = Contest { id: ids.draw(), title: title.to_owned(), ..Contest::default() };
    let mut pairing = Pairing::default();
    for (index, (part, role)) in parts.iter().zip([Role::Player, Role::Gm]).enumerate() {
        let mut character =
            Character { id: ids.draw(), sheet: part.sheet(dice, role), ..Character::default() };
        character.condition.fate = character.sheet.refresh;
        let approach = Approach { ability: part.skills[0].0.to_owned(), ..Approach::default() };
        contest.sides.push(Side { who: character.id, approach, ..Side::default() });
        let [words, aspect] = part.intent.map(str::to_owned);
        pairing.intents[index] =
            Intent { terms: Terms { words, aspect, ..Terms::default() }, record: Vec::new() };
        pairing.opponent = character.id;
        game.cast.push(Rc::new(character));
    }
    contest.stakes = Stakes::Conflict(Conflict { pairings: vec![pairing], ..Conflict::default() });
    game.contests.push(Rc::new(contest));
    game.stamp(&blank, stamp);
    game
}

impl Part {
    fn sheet(&self, dice: Dice, role: Role) -> Sheet {
        let attributes = USUAL_ATTRIBUTES.iter().zip(self.attributes);
        let attributes = attributes.map(|(name, &score)| Ability::attribute(name, score));
        let skills = self.skills.iter().map(|&(name, value)| Ability::skill(name, value));
        let [name, text] = self.stunt.map(str::to_owned);
        Sheet {
            name: self.name.to_owned(),
            concept: self.concept.to_owned(),
            role,
            refresh: Fate::usual_refresh(dice),
            aspects: self.aspects.map(str::to_owned).into(),
            abilities: attributes.chain(skills).collect(),
            stunts: vec![Stunt { name, text }],
            ..Sheet::default()
        }
    }
}
