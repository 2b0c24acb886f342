//! What a parcel holds and what accepting it would do, in words.

use super::describe::{field_name, lines};
use crate::formats::words::{self, count};
use crate::table::{
    Arrival, Comparison, Difference, Field, Game, Handling, Merged, Parcel, Subject, Topic,
};

/// The letters of a sentence of news beyond which it only names what changed.
const BRIEF: usize = 200;

impl Parcel {
    /// A few lines for the preview.
    pub fn contents(&self) -> Vec<String> {
        let game = self.game();
        let mut contents = Vec::new();
        match self.subject() {
            Subject::Character(id) | Subject::Changes(id) => {
                if self.subject() == Subject::Changes(id) {
                    contents.push("How they are now, without their sheet".to_owned());
                }
                contents.extend(lines(game, Topic::Field(id, Field::Concept)));
                for sheet in self.cast().iter().map(|it| &it.sheet) {
                    let sizes = [
                        (sheet.aspects.len(), "aspect", "aspects"),
                        (sheet.abilities.len(), "ability", "abilities"),
                        (sheet.stunts.len(), "stunt", "stunts"),
                    ];
                    contents.extend(tally(&sizes));
                }
                let fate = self.cast().first().map_or(0, |it| it.condition.fate.get());
                contents.push(count(fate as usize, "fate point", "fate points"));
                contents.extend(lines(game, Topic::Field(id, Field::Consequences)));
                contents.extend(lines(game, Topic::Field(id, Field::Planted)));
            }
            Subject::Standing(id) => contents = lines(game, Topic::Standing(id)),
            Subject::Contest(id) => contents = lines(game, Topic::Contest(id)),
            Subject::Table => contents.extend(tally(&[
                (game.cast.len(), "character", "characters"),
                (game.contests.len(), "open contest", "open contests"),
                (game.common.standing.len(), "standing result", "standing results"),
            ])),
        }
        contents.extend(tally(&[(self.entries().len(), "chronicle entry", "chronicle entries")]));
        if self.cast().iter().any(|character| !character.sheet.gm_notes.is_empty()) {
            contents.push("Includes GM notes".to_owned());
        }
        contents.push(format!("Played with {}", words::dice(self.dice())));
        contents
    }

    /// What accepting this into `game` would take, and what it would ask.
    pub fn compare(&self, game: &Game) -> Comparison {
        let merged = self.rehearse(game);
        let (mut news, mut differences) = (Vec::new(), Vec::new());
        for &(topic, handling) in &merged.findings {
            let label = self.label(game, topic);
            match handling {
                Handling::Added => news.push(format!("{label} is new to this table.")),
                Handling::Taken => news.push(change(&label, topic, game, &merged.game)),
                Handling::Asked { older, can_combine, pick: suggested } => {
                    let [mine, theirs] = [game, self.game()].map(|it| side(it, topic, &merged));
                    differences.push(Difference {
                        topic,
                        label,
                        mine,
                        theirs,
                        older,
                        can_combine,
                        suggested,
                    });
                }
                Handling::Follows(_) => {}
            }
        }
        let is_empty = game.cast.is_empty() && game.common.version.is_empty();
        let arrival = match merged.arrival(self.subject()) {
            Arrival::Newer | Arrival::Same if is_empty && self.subject() == Subject::Table => {
                Arrival::New
            }
            arrival => arrival,
        };
        Comparison { arrival, news, differences }
    }

    fn label(&self, game: &Game, topic: Topic) -> String {
        match topic {
            Topic::Character(id) => self.game().name_of(id).to_owned(),
            Topic::Field(id, field) => format!("{}'s {}", game.name_of(id), field_name(field)),
            Topic::Contest(id) if game.contest(id).is_some() => game.contest_heading(id),
            Topic::Contest(id) => self.game().contest_heading(id),
            Topic::Standing(id) => self.game().result(id).map_or("", |it| it.name()).to_owned(),
            Topic::Scene => "The scene's aspects".to_owned(),
            Topic::Pool => "The GM's pool".to_owned(),
            Topic::Settings => "The table's settings".to_owned(),
            Topic::Common => "The table".to_owned(),
        }
    }
}

/// "10 aspects, 1 stunt", leaving out what there is none of.
fn tally(sizes: &[(usize, &str, &str)]) -> Option<String> {
    let present = sizes.iter().filter(|(number, ..)| *number > 0);
    let parts: Vec<_> = present.map(|&(number, one, many)| count(number, one, many)).collect();
    (!parts.is_empty()).then(|| parts.join(", "))
}

fn listed(lines: &[String]) -> String {
    if lines.is_empty() { "none".to_owned() } else { lines.join("; ") }
}

/// One copy's side of a difference, with the condition that goes with a contest.
fn side(game: &Game, topic: Topic, merged: &Merged) -> Vec<String> {
    let mut side = lines(game, topic);
    for &finding in &merged.findings {
        if let (follower @ Topic::Field(who, field), Handling::Follows(contest)) = finding
            && topic == Topic::Contest(contest)
        {
            let value = listed(&lines(game, follower));
            side.push(format!("{}'s {}: {value}", game.name_of(who), field_name(field)));
        }
    }
    if side.is_empty() {
        side.push("None".to_owned());
    }
    side
}

/// A sentence on how a topic changes from one game to the other.
fn change(label: &str, topic: Topic, before: &Game, after: &Game) -> String {
    let [old, new] = [before, after].map(|game| lines(game, topic));
    if let (Topic::Contest(_), Some(step)) = (topic, new.last()) {
        return format!("{label} moves on. {step}.");
    }
    let only = |these: &[String], those: &[String]| -> Vec<String> {
        these.iter().filter(|line| !those.contains(line)).cloned().collect()
    };
    let what = match (only(&old, &new), only(&new, &old)) {
        (lost, gained) if lost.is_empty() && gained.is_empty() => String::new(),
        (lost, gained) if lost.is_empty() => format!("adds {}", listed(&gained)),
        (lost, gained) if gained.is_empty() => format!("drops {}", listed(&lost)),
        (lost, gained) => format!("{} becomes {}", listed(&lost), listed(&gained)),
    };
    let what = if what.is_empty() || what.len() > BRIEF { "updated" } else { &what };
    format!("{label}: {}.", what.trim_end_matches('.'))
}
