//! The one check that typed, stored and linked data all pass.

use std::rc::Rc;

use super::refusal::require;
use super::{
    Aspect, ChainLink, Common, Conflict, Contest, Entry, Exchange, Game, Kind, Progress, Refusal,
    Side, Stage, Stakes, Standing, Terms, check_rating, limits,
};
use crate::rules::{Attempt, Dice, OutOfRange, Seat};

/// More than any legal run of modifiers and aspects can add up to.
const LARGEST_SUM: i32 = 1_000_000;

fn sound(holds: bool, what: &'static str) -> Result<(), Refusal> {
    require(holds, Refusal::Inconsistent(what))
}

fn distinct<T: PartialEq>(items: &[T]) -> bool {
    items.iter().enumerate().all(|(index, item)| !items[..index].contains(item))
}

impl Game {
    pub fn validate(&self) -> Result<(), Refusal> {
        self.validate_since(None)
    }

    /// Skips the characters shared with `before`, which has passed already.
    pub(super) fn validate_since(&self, before: Option<&Self>) -> Result<(), Refusal> {
        let kept = self.cast.iter().filter(|character| !character.is_extra()).count();
        let too_many = Refusal::TooMany { what: "cast members at a table", limit: limits::CAST };
        require(kept <= limits::CAST && self.cast.len() - kept <= limits::CAST, too_many)?;
        for (index, character) in self.cast.iter().enumerate() {
            if !before
                .and_then(|old| old.cast.get(index))
                .is_some_and(|old| Rc::ptr_eq(old, character))
            {
                character.validate(self.dice)?;
                let twins = self.cast.iter().filter(|other| other.id == character.id).count();
                sound(twins == 1, "two characters share an id")?;
            }
        }
        limits::list("open contests", self.contests.len())?;
        limits::list("closed contests on record", self.closed.len())?;
        let ids: Vec<_> = self.contests.iter().map(|contest| contest.id).collect();
        sound(distinct(&ids), "two contests share an id")?;
        self.contests.iter().try_for_each(|contest| self.validate_contest(contest))?;
        if before.is_some_and(|old| Rc::ptr_eq(&old.common, &self.common)) {
            return Ok(());
        }
        self.common.validate(self.dice)
    }

    fn validate_contest(&self, contest: &Contest) -> Result<(), Refusal> {
        limits::phrase("A title", &contest.title)?;
        limits::phrase("A note on ties", &contest.tie_means)?;
        limits::list("sides", contest.sides.len())?;
        require(Kind::playable(self.dice).contains(&contest.kind()), Refusal::WrongDice)?;
        let ids: Vec<_> = contest.sides.iter().map(|side| side.who).collect();
        require(distinct(&ids), Refusal::AgainstThemself)?;
        contest.sides.iter().try_for_each(|side| self.validate_side(side))?;
        let sides_fit = match &contest.stakes {
            Stakes::Task(_) => ids.len() == 1,
            Stakes::Opposed | Stakes::Block => ids.len() == 2,
            Stakes::Match(play) => ids.len() == 2 && play.scoring.allows(&play.tally),
            Stakes::Conflict(conflict) => {
                conflict.validate()?;
                ids.len() > 1 && conflict.pairings.iter().map(|it| &it.opponent).eq(&ids[1..])
            }
        };
        sound(sides_fit, "a contest's sides or score do not fit its kind")?;
        if let Some(exchange) = contest.exchange() {
            exchange.validate(self.dice)?;
            let threw: Vec<_> = exchange.throws.iter().map(|throw| throw.who).collect();
            let fits = match contest.kind() {
                Kind::Conflict => {
                    threw.first() == ids.first() && threw.iter().all(|who| ids.contains(who))
                }
                _ => threw == ids,
            };
            sound(fits && distinct(&threw), "a roll is not by the contest's sides")?;
        }
        validate_stage(contest)
    }

    fn validate_side(&self, side: &Side) -> Result<(), Refusal> {
        self.member(side.who)?;
        let approach = &side.approach;
        limits::phrase("An ability's name", &approach.ability)?;
        limits::phrase("An ability's name", &approach.stamina)?;
        approach.typed.map(|value| check_rating(self.dice, value)).transpose()?;
        limits::list("modifiers", approach.modifiers.len())?;
        for modifier in &approach.modifiers {
            limits::phrase("A modifier's label", &modifier.label)?;
            limits::modifier(modifier.value)?;
            validate_chain(&modifier.chain)?;
        }
        Ok(())
    }
}

fn validate_stage(contest: &Contest) -> Result<(), Refusal> {
    if let Some(offer) = contest.offer() {
        offer.terms.validate()?;
        let open = contest
            .conflict()
            .is_some_and(|it| it.open().any(|open| open.opponent == offer.opponent));
        sound(open, "an offer is made outside an open pairing")?;
    }
    let Stage::Deciding(deciding) = &contest.stage else { return Ok(()) };
    let loss =
        contest.pending_loss().ok_or(Refusal::Inconsistent("a choice has no loss behind it"))?;
    if let Progress::Offered(offer) = &deciding.progress {
        sound(
            (offer.opponent, offer.loser) == (loss.opponent, loss.loser),
            "an offer is not the loser's",
        )?;
    }
    deciding.fallen.iter().try_for_each(|fall| {
        sound(fall.opponent != contest.seated(Seat::First), "the actor opposes themself")?;
        fall.terms.validate()
    })
}

fn validate_chain(chain: &[ChainLink]) -> Result<(), Refusal> {
    limits::list("links in a chain", chain.len())?;
    chain.iter().try_for_each(|link| limits::phrase("A result's name", &link.name))
}

impl Standing {
    pub fn validate(&self) -> Result<(), Refusal> {
        limits::phrase("A result's name", &self.name)?;
        validate_chain(&self.chain)
    }
}

impl Common {
    fn validate(&self, dice: Dice) -> Result<(), Refusal> {
        limits::phrase("A table's name", &self.name)?;
        OutOfRange::check("A decisive margin", self.settings.decisive_from, 1, 9)?;
        OutOfRange::check("The bonus for effort", self.settings.effort_bonus, 0, 9)?;
        Aspect::validate_all(&self.scene)?;
        sound(
            self.scene.iter().all(|it| !it.nature.is_consequence()),
            "the scene bears a consequence",
        )?;
        limits::list("standing results", self.standing.len())?;
        require(dice == Dice::Percentile || self.standing.is_empty(), Refusal::WrongDice)?;
        self.standing.iter().try_for_each(Standing::validate)
    }
}

impl Conflict {
    fn validate(&self) -> Result<(), Refusal> {
        for pairing in &self.pairings {
            for intent in &pairing.intents {
                intent.terms.validate()?;
                limits::phrases("intents on record", "An intent", &intent.record)?;
            }
            pairing
                .ending
                .iter()
                .try_for_each(|ending| limits::phrase("An ending", &ending.words))?;
        }
        Ok(())
    }
}

impl Terms {
    pub(super) fn validate(&self) -> Result<(), Refusal> {
        limits::phrase("An intent or its terms", &self.words)?;
        limits::phrase("An aspect", &self.aspect)?;
        limits::phrase("A note of what ends an aspect", &self.ends)
    }
}

impl Exchange {
    fn validate(&self, dice: Dice) -> Result<(), Refusal> {
        for throw in &self.throws {
            require(throw.roll.dice() == dice && throw.attempt.dice() == dice, Refusal::WrongDice)?;
            limits::phrase("An ability's name", &throw.ability)?;
            let (Attempt::Fudge { modifier: sum, .. } | Attempt::Percentile { ease: sum, .. }) =
                throw.attempt;
            OutOfRange::check("A sum of modifiers", sum, -LARGEST_SUM, LARGEST_SUM)?;
        }
        Ok(())
    }
}

impl Entry {
    pub fn validate(&self) -> Result<(), Refusal> {
        limits::note("A note", &self.words)?;
        limits::list("throws in a roll", self.throws.len())?;
        let thrown = self.throws.iter().flat_map(|throw| [&throw.who, &throw.ability]);
        let mut phrases = [&self.who, &self.whom, &self.note].into_iter().chain(thrown);
        phrases.try_for_each(|text| limits::phrase("A name or phrase", text))?;
        sound(
            self.score.as_deref().is_none_or(|(scoring, tally)| scoring.allows(tally)),
            "a score is impossible",
        )
    }
}
