//! Building a contest: its kind, and who takes each side.

use std::rc::Rc;

use super::{Done, Turn};
use crate::rules::{Dice, Rank, Scoring, Seat};
use crate::table::presets::StartingPoint;
use crate::table::refusal::require;
use crate::table::{
    Approach, Conflict, Contest, Id, Kind, Match, Pairing, Refusal, STAND_INS, Side, Stakes, Step,
};

impl Turn {
    pub(super) fn open(&mut self, kind: Kind, first: Option<(Id, String)>) -> Done {
        let (who, ability) = first.unzip();
        who.map_or(Ok(()), |who| self.clear_the_way(who))?;
        let mut contest = Contest { id: self.ids.draw(), ..Contest::default() };
        let side = self.side_for(&contest, who, Seat::First, &ability.unwrap_or_default())?;
        contest.sides.push(side);
        self.become_kind(&mut contest, kind)?;
        self.game.contests.push(Rc::new(contest));
        Ok(())
    }

    /// Rolling from a sheet replaces that character's last task, and any contest still blank.
    fn clear_the_way(&mut self, who: Id) -> Done {
        let untouched = |side: &Side| {
            side.approach == Approach::on_the_spot(self.game.dice, "")
                && self.game.character(side.who).is_some_and(|it| it.is_stand_in())
        };
        let stale = self.game.contests.iter().filter(|it| {
            it.kind() == Kind::Task && it.side(who).is_some()
                || it.is_fresh() && it.title.is_empty() && it.sides.iter().all(untouched)
        });
        let stale: Vec<Id> = stale.map(|contest| contest.id).collect();
        stale.into_iter().try_for_each(|id| self.step(id, Step::Close))
    }

    /// A side for a cast member or someone new. They use `wanted`, or else their best skill.
    fn side_for(
        &mut self,
        contest: &Contest,
        who: Option<Id>,
        seat: Seat,
        wanted: &str,
    ) -> Result<Side, Refusal> {
        let who = who.unwrap_or_else(|| self.new_extra(STAND_INS[seat.index()]));
        let character = self.game.member(who)?;
        require(!character.condition.dead, Refusal::Dead(character.name().to_owned()))?;
        require(contest.side(who).is_none(), Refusal::AgainstThemself)?;
        Ok(Side { who, approach: self.approach_for(who, wanted)?, ..Side::default() })
    }

    fn approach_for(&self, who: Id, wanted: &str) -> Result<Approach, Refusal> {
        let (character, dice) = (self.game.member(who)?, self.game.dice);
        let sheet = &character.sheet;
        let best =
            || sheet.abilities.iter().rev().max_by_key(|it| (!it.attribute, sheet.rating(it)));
        let mut approach = Approach::on_the_spot(dice, wanted);
        match if wanted.is_empty() { best() } else { sheet.ability(wanted) } {
            Some(ability) => approach.use_ability(&ability.name),
            None => {
                approach.lacking =
                    dice == Dice::Percentile && !wanted.is_empty() && !character.is_extra()
            }
        }
        Ok(approach)
    }

    pub(super) fn become_kind(&mut self, contest: &mut Contest, kind: Kind) -> Done {
        require(contest.is_fresh(), Refusal::NotNow)?;
        if contest.kind() == kind && contest.sides.len() > 1 {
            return Ok(());
        }
        contest.tie_means.clear();
        contest.sides.truncate(if kind == Kind::Task { 1 } else { 2 });
        if kind != Kind::Task && contest.sides.len() < 2 {
            let side = self.side_for(contest, None, Seat::Second, "")?;
            contest.sides.push(side);
        }
        contest.stakes = match kind {
            Kind::Task => {
                Stakes::Task(Rank::clamped(if self.game.dice == Dice::Fudge { 2 } else { 0 }))
            }
            Kind::Opposed => Stakes::Opposed,
            Kind::Block => Stakes::Block,
            Kind::Match => Stakes::Match(Match::default()),
            Kind::Conflict => {
                let pairing =
                    Pairing { opponent: contest.seated(Seat::Second), ..Pairing::default() };
                Stakes::Conflict(Conflict { pairings: vec![pairing], ..Conflict::default() })
            }
        };
        Ok(())
    }

    pub(super) fn start_from(&mut self, contest: &mut Contest, start: &StartingPoint) -> Done {
        self.become_kind(contest, start.kind)?;
        (contest.title, contest.tie_means) = (start.title.to_owned(), start.tie_means.to_owned());
        for (side, ability) in contest.sides.iter_mut().zip(start.abilities) {
            side.approach = self.approach_for(side.who, ability)?;
        }
        start.scoring.map_or(Ok(()), |scoring| Self::choose_scoring(contest, scoring, Seat::First))
    }

    pub(super) fn choose_scoring(contest: &mut Contest, scoring: Scoring, opener: Seat) -> Done {
        require(contest.is_fresh() && contest.kind() == Kind::Match, Refusal::NotNow)?;
        contest.stakes = Stakes::Match(Match::new(scoring, opener));
        Ok(())
    }

    /// The newcomer keeps the side's modifiers and intents, and an ability that was asked for.
    pub(super) fn reseat(&mut self, contest: &mut Contest, from: Id, to: Option<Id>) -> Done {
        let old = contest.side_mut(from)?.clone();
        require(contest.may_reseat(&old), Refusal::NotNow)?;
        let seat = if contest.seated(Seat::First) == from { Seat::First } else { Seat::Second };
        let ability = &old.approach.ability;
        let shared = to.and_then(|id| self.game.character(id)?.sheet.ability(ability)).is_some();
        let wanted = if shared || old.approach.typed.is_some() { ability } else { "" };
        let mut new = self.side_for(contest, to, seat, wanted)?;
        new.approach.modifiers = old.approach.modifiers;
        if let Ok(pairing) = contest.open_pairing(from) {
            pairing.opponent = new.who;
        }
        *contest.side_mut(from)? = new;
        if seat == Seat::First {
            contest.sides.iter_mut().for_each(|side| side.cleared = false);
        }
        if let Stakes::Match(play) = &mut contest.stakes {
            (play.collapsed, play.retired) = ([false; 2], None);
        }
        contest.ties = 0;
        Ok(())
    }

    pub(super) fn join(&mut self, contest: &mut Contest, who: Option<Id>) -> Done {
        require(contest.may_join(), Refusal::NotNow)?;
        let side = self.side_for(contest, who, Seat::Second, "")?;
        let pairings = &mut contest.conflict_mut()?.pairings;
        let mut pairing = Pairing { opponent: side.who, ..Pairing::default() };
        // The actor most often wants the same of everyone.
        if let Some(last) = pairings.iter().rfind(|it| it.ending.is_none()) {
            pairing.intents[0].terms = last.intents[0].terms.clone();
        }
        pairings.push(pairing);
        contest.sides.push(side);
        Ok(())
    }
}
