//! How pairings, exchanges and whole conflicts come to an end.

use super::{Done, Turn, remember};
use crate::rules::{Cost, Seat};
use crate::table::refusal::require;
use crate::table::{
    Aspect, Contest, Ending, Event, How, Id, Nature, Offer, Refusal, Scope, Stage, Terms,
};

impl Contest {
    pub fn loser_and_winner(&self, offer: &Offer) -> [Id; 2] {
        [offer.loser, offer.loser.other()].map(|seat| self.pair(offer.opponent)[seat.index()])
    }

    fn open_opponents(&self) -> Vec<Id> {
        self.conflict().iter().flat_map(|conflict| conflict.open()).map(|it| it.opponent).collect()
    }

    fn is_out(&self, who: Id) -> bool {
        self.conflict().is_some_and(|conflict| conflict.out.contains(&who))
    }

    fn end_pairing(&mut self, opponent: Id, ending: Ending) -> Done {
        self.forget_choice_in(opponent);
        self.open_pairing(opponent)?.ending = Some(ending);
        Ok(())
    }
}

impl Turn {
    fn is_dead(&self, who: Id) -> bool {
        self.game.character(who).is_some_and(|character| character.condition.dead)
    }

    /// Ends a pairing on `offer`'s terms, and perhaps plants their aspect with the winner's free tag.
    pub(super) fn lose(
        &mut self,
        contest: &mut Contest,
        offer: &Offer,
        how: How,
        plant: bool,
    ) -> Done {
        let [loser, winner] = contest.loser_and_winner(offer);
        let scope = contest.open_pairing(offer.opponent)?.scope;
        let Terms { words, aspect, ends, fragile } = offer.terms.clone();
        contest.end_pairing(
            offer.opponent,
            Ending { how, winner: Some(offer.loser.other()), words },
        )?;
        if how == How::Died {
            return Ok(());
        }
        if scope == Scope::Whole || how == How::TakenOut {
            remember(&mut self.common().settled, [loser, winner]);
        }
        if plant {
            let nature =
                if fragile || scope == Scope::Action { Nature::Fragile } else { Nature::Sticky };
            let tags = vec![self.game.member(winner)?.tag()];
            let planted = Aspect { ends, tags, ..Aspect::new(nature, &aspect) };
            self.log(Event::Planted, &[winner, loser]).aspect(&planted);
            self.leave_on(contest, loser, planted)?;
        }
        Ok(())
    }

    /// Passes over the losses that need no answer, and ends the exchange when none is left.
    pub(super) fn move_on(&mut self, contest: &mut Contest) -> Done {
        while let Stage::Deciding(deciding) = &contest.stage {
            let Some(choice) = self.game.choice(contest) else {
                let fallen = deciding.fallen.clone();
                self.end_exchange(contest)?;
                return self.end_pairings_of_the_out(contest, &fallen);
            };
            // Nobody is Taken Out twice by one exchange: the one answer covers both.
            let again = choice.cost == Cost::TakenOut;
            if self.is_dead(choice.loser) || again && contest.is_out(choice.loser) {
                contest.fall(&choice, None)?;
            } else if again && deciding.defied.contains(&choice.loser) {
                contest.mark_decided(choice.loss.opponent)?;
            } else {
                break;
            }
        }
        Ok(())
    }

    /// Whoever is out loses every open pairing, and one with both members out has no winner.
    fn end_pairings_of_the_out(&mut self, contest: &mut Contest, fallen: &[Offer]) -> Done {
        for opponent in contest.open_opponents() {
            match contest.pair(opponent).map(|who| contest.is_out(who)) {
                [false, false] => {}
                [true, true] => self.call_off(contest, Some(opponent))?,
                [actor_out, _] => {
                    let seat = if actor_out { Seat::First } else { Seat::Second };
                    let fall =
                        fallen.iter().find(|fall| fall.opponent == opponent && fall.loser == seat);
                    let offer =
                        fall.cloned().map_or_else(|| contest.giving_way(opponent, seat), Ok)?;
                    let [loser, winner] = contest.loser_and_winner(&offer);
                    let how = if self.is_dead(loser) { How::Died } else { How::TakenOut };
                    self.log(Event::Prevailed, &[winner, loser]).words(&offer.terms.words);
                    self.lose(
                        contest,
                        &offer,
                        how,
                        fall.is_some() || !offer.terms.aspect.is_empty(),
                    )?;
                }
            }
        }
        Ok(())
    }

    /// Someone who died elsewhere loses here at once. A death in this exchange waits for its end.
    pub(super) fn withdraw_dead(&mut self, contest: &mut Contest, who: Id) -> Done {
        contest.put_out(who)?;
        if matches!(contest.stage, Stage::Deciding(_)) {
            return Ok(());
        }
        self.end_pairings_of_the_out(contest, &[])?;
        if contest.open_opponents().is_empty() { self.end_exchange(contest) } else { Ok(()) }
    }

    /// Consequences already taken stay.
    pub(super) fn call_off(&mut self, contest: &mut Contest, opponent: Option<Id>) -> Done {
        contest.conflict_mut()?;
        for opponent in opponent.map_or_else(|| contest.open_opponents(), |one| vec![one]) {
            contest.end_pairing(
                opponent,
                Ending { how: How::CalledOff, winner: None, words: String::new() },
            )?;
            if contest.rolls > 0 {
                self.log(Event::CalledOff, &contest.pair(opponent));
            }
        }
        if contest.open_opponents().is_empty() { self.end_exchange(contest) } else { Ok(()) }
    }

    pub(super) fn carry_on(&mut self, contest: &mut Contest, opponent: Id) -> Done {
        let pairing = contest.conflict().and_then(|conflict| conflict.pairing(opponent));
        require(pairing.is_some_and(|pairing| contest.may_carry_on(pairing)), Refusal::NotNow)?;
        for pairing in
            contest.conflict_mut()?.pairings.iter_mut().filter(|it| it.opponent == opponent)
        {
            (pairing.ending, pairing.offered) = (None, [false; 2]);
            pairing.intents.iter_mut().for_each(|intent| intent.terms = Terms::default());
        }
        self.log(Event::CarriedOn, &contest.pair(opponent));
        Ok(())
    }

    pub(super) fn close(&mut self, contest: &mut Contest) -> Done {
        if contest.conflict().is_some() {
            self.call_off(contest, None)?;
        }
        self.end_exchange(contest)
    }
}
