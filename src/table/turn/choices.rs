//! The choices of a conflict: concede or press on, accept Taken Out or defy it.

use super::{Done, Turn, remember};
use crate::rules::{Cost, Seat};
use crate::table::refusal::require;
use crate::table::{
    Aspect, Choice, Contest, Deciding, Event, How, Id, Nature, Offer, Options, Progress, Refusal,
    Stage, Terms,
};

impl Contest {
    /// The first choice made closes the exchange to aspects.
    pub(super) fn deciding(&mut self) -> Result<&mut Deciding, Refusal> {
        if let Stage::Rolled(exchange) = &mut self.stage {
            self.stage = Stage::Deciding(Deciding {
                exchange: std::mem::take(exchange),
                ..Deciding::default()
            });
        }
        if let Stage::Deciding(deciding) = &mut self.stage {
            Ok(deciding)
        } else {
            Err(Refusal::NotNow)
        }
    }

    pub(super) fn offer_mut(&mut self) -> Result<&mut Offer, Refusal> {
        match &mut self.stage {
            Stage::Parley(offer)
            | Stage::Deciding(Deciding { progress: Progress::Offered(offer), .. }) => Ok(offer),
            _ => Err(Refusal::NotNow),
        }
    }

    /// Drops an offer or half-made choice in a pairing that is about to end.
    pub(super) fn forget_choice_in(&mut self, opponent: Id) {
        let choosing = self.pending_loss().is_some_and(|loss| loss.opponent == opponent);
        match &mut self.stage {
            Stage::Parley(offer) if offer.opponent == opponent => self.stage = Stage::Ready,
            Stage::Deciding(deciding) if choosing => deciding.progress = Progress::Choosing,
            _ => {}
        }
    }

    /// The loser giving way on the winner's present intent.
    pub(super) fn giving_way(&mut self, opponent: Id, loser: Seat) -> Result<Offer, Refusal> {
        let terms = self.open_pairing(opponent)?.intents[loser.other().index()].terms.clone();
        Ok(Offer { opponent, loser, terms })
    }

    pub(super) fn mark_decided(&mut self, opponent: Id) -> Done {
        let deciding = self.deciding()?;
        deciding.decided.push(opponent);
        deciding.progress = Progress::Choosing;
        Ok(())
    }

    /// Ends the loser's choice with their fall; the pairing itself ends with the exchange.
    pub(super) fn fall(&mut self, choice: &Choice, terms: Option<Terms>) -> Done {
        let mut fall = self.giving_way(choice.loss.opponent, choice.loss.loser)?;
        fall.terms = terms.unwrap_or(fall.terms);
        self.deciding()?.fallen.push(fall);
        self.put_out(choice.loser)?;
        self.mark_decided(choice.loss.opponent)
    }

    pub(super) fn put_out(&mut self, who: Id) -> Done {
        let out = &mut self.conflict_mut()?.out;
        if !out.contains(&who) {
            out.push(who);
        }
        Ok(())
    }
}

impl Turn {
    fn choice(&self, contest: &Contest, open: impl Fn(Options) -> bool) -> Result<Choice, Refusal> {
        let choice = self.game.choice(contest).filter(|_| contest.offer().is_none());
        choice.filter(|choice| open(choice.options)).ok_or(Refusal::NotNow)
    }

    /// Puts on record each intent that is about to be tested for the first time.
    pub(super) fn record_intents(&mut self, contest: &mut Contest) {
        let actor = contest.seated(Seat::First);
        let pairings =
            contest.conflict_mut().into_iter().flat_map(|conflict| &mut conflict.pairings);
        for pairing in pairings.filter(|pairing| pairing.ending.is_none()) {
            let pairs = [[actor, pairing.opponent], [pairing.opponent, actor]];
            for (intent, about) in pairing.intents.iter_mut().zip(pairs) {
                let words = &intent.terms.words;
                if !words.trim().is_empty() && intent.record.last() != Some(words) {
                    self.log(Event::Intended, &about).words(words);
                    intent.record.retain(|earlier| earlier != words);
                    remember(&mut intent.record, words.clone());
                }
            }
        }
    }

    pub(super) fn offer(&mut self, contest: &mut Contest, opponent: Id, seat: Seat) -> Done {
        let pairing = contest.open_pairing(opponent)?.clone();
        require(contest.may_offer(&pairing, seat), Refusal::NotNow)?;
        self.record_intents(contest);
        contest.open_pairing(opponent)?.offered[seat.index()] = true;
        contest.stage = Stage::Parley(contest.giving_way(opponent, seat)?);
        Ok(())
    }

    pub(super) fn concede(&mut self, contest: &mut Contest) -> Done {
        let loss = self.choice(contest, |options| options == Options::ConcedeOrPressOn)?.loss;
        let offer = contest.giving_way(loss.opponent, loss.loser)?;
        contest.deciding()?.progress = Progress::Offered(offer);
        Ok(())
    }

    pub(super) fn accept(&mut self, contest: &mut Contest) -> Done {
        let offer = contest.offer_mut()?.clone();
        self.log(Event::Conceded, &contest.loser_and_winner(&offer)).words(&offer.terms.words);
        self.lose(contest, &offer, How::Conceded, true)
    }

    pub(super) fn decline(&mut self, contest: &mut Contest, fair: bool) -> Done {
        let offer = contest.offer_mut()?.clone();
        let [loser, winner] = contest.loser_and_winner(&offer);
        if fair {
            self.move_fate(winner, -1)?;
            self.move_fate(loser, 1)?;
        }
        self.log(Event::Declined, &[winner, loser])
            .words(&offer.terms.words)
            .numbers(&[fair.into()]);
        match &mut contest.stage {
            Stage::Deciding(deciding) => deciding.progress = Progress::Declined,
            stage => *stage = Stage::Ready,
        }
        Ok(())
    }

    pub(super) fn press_on(&mut self, contest: &mut Contest) -> Done {
        let choice = self.choice(contest, |options| {
            matches!(options, Options::ConcedeOrPressOn | Options::PressOn(_))
        })?;
        let Cost::Consequence(severity) = choice.cost else {
            contest.deciding()?.progress = Progress::Pressed;
            return Ok(());
        };
        self.log(Event::PressedOn, &[choice.loser]).nature = Some(severity.into());
        self.inflict(contest, &choice, Aspect::new(severity.into(), ""))
    }

    fn inflict(&mut self, contest: &mut Contest, choice: &Choice, mut consequence: Aspect) -> Done {
        if self.game.common.settings.tag_consequences {
            consequence.tags.push(self.game.member(choice.winner)?.tag());
        }
        self.leave_on(contest, choice.loser, consequence)?;
        contest.mark_decided(choice.loss.opponent)
    }

    /// Leaves an aspect on someone, to be worded afterwards if it has no words yet.
    pub(super) fn leave_on(&mut self, contest: &mut Contest, who: Id, aspect: Aspect) -> Done {
        let unworded = aspect.text.trim().is_empty();
        let id = self.place(Some(who), aspect)?;
        if unworded {
            remember(&mut contest.conflict_mut()?.fresh, [who, id]);
        }
        Ok(())
    }

    pub(super) fn accept_taken_out(&mut self, contest: &mut Contest, terms: Terms) -> Done {
        let choice = self.choice(contest, |options| options == Options::AcceptOrDefy)?;
        terms.validate()?;
        self.log(Event::TakenOut, &[choice.loser, choice.winner]).words(&terms.words);
        contest.fall(&choice, Some(terms))
    }

    pub(super) fn defy(&mut self, contest: &mut Contest, how: String, consequence: &str) -> Done {
        let choice = self.choice(contest, |options| options == Options::AcceptOrDefy)?;
        contest.conflict_mut()?.defiant.push(choice.loser);
        contest.deciding()?.defied.push(choice.loser);
        self.log(Event::Defied, &[choice.loser]).words(consequence).note = how;
        self.inflict(contest, &choice, Aspect::new(Nature::Lasting, consequence))
    }

    pub(super) fn die(&mut self, contest: &mut Contest) -> Done {
        let choice = self.choice(contest, |options| options == Options::Die)?;
        self.set_dead(choice.loser, true)?;
        contest.fall(&choice, None)
    }
}
