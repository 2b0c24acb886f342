//! Routes each step of a contest to the rule that plays it.

use std::rc::Rc;

use super::{Done, Turn, remember};
use crate::table::refusal::require;
use crate::table::{Conflict, Contest, Event, Id, Pairing, Refusal, Side, Stage, Stakes, Step};

impl Turn {
    /// Works on a copy of a contest. `change` says whether it stays open.
    pub(super) fn with_contest(
        &mut self,
        id: Id,
        change: &mut dyn FnMut(&mut Self, &mut Contest) -> Result<bool, Refusal>,
    ) -> Done {
        let at = self
            .game
            .contests
            .iter()
            .position(|it| it.id == id)
            .ok_or(Refusal::Missing("contest"))?;
        let mut contest = Contest::clone(&self.game.contests[at]);
        let pool = self.game.common.pool.get();
        self.within = Some(id);
        let stays = change(self, &mut contest)?;
        self.within = None;
        contest.pool_moved = contest.pool_moved.saturating_add(self.game.common.pool.get() - pool);
        if stays {
            self.game.contests[at] = Rc::new(contest);
        } else {
            self.game.contests.remove(at);
            contest.version.stamp(self.stamp);
            remember(&mut self.game.closed, (id, contest.version));
        }
        Ok(())
    }

    pub(super) fn step(&mut self, id: Id, step: Step) -> Done {
        let mut step = Some(step);
        self.with_contest(id, &mut |turn, contest| {
            let step = step.take().ok_or(Refusal::NotNow)?;
            let stays = !matches!(step, Step::Close);
            turn.take_step(contest, step).map(|()| stays)
        })
    }

    fn take_step(&mut self, contest: &mut Contest, step: Step) -> Done {
        match step {
            Step::Title(title) => contest.title = title,
            Step::Invoke { who, bearer, key, free, reroll } => {
                self.invoke(contest, who, (bearer, key), free, reroll)?
            }
            Step::BreakTie(opponent) => self.break_tie(contest, opponent)?,
            Step::Keep(who, name) => {
                let quality = contest.keepable(who).ok_or(Refusal::NotNow)?;
                self.keep(&[who], name, quality).chain = contest.side_mut(who)?.approach.chain();
            }
            Step::Concede => self.concede(contest)?,
            Step::Reword(terms) => contest.offer_mut()?.terms = terms,
            Step::Accept => self.accept(contest)?,
            Step::Decline { fair } => self.decline(contest, fair)?,
            Step::PressOn => self.press_on(contest)?,
            Step::Word { who, aspect, words } => {
                require(contest.conflict_mut()?.fresh.contains(&[who, aspect]), Refusal::NotNow)?;
                let aspect = self.aspect(Some(who), aspect)?;
                aspect.text = words;
                let aspect = aspect.clone();
                self.log(Event::Worded, &[who]).aspect(&aspect);
            }
            Step::AcceptTakenOut(terms) => self.accept_taken_out(contest, terms)?,
            Step::Defy { how, consequence } => self.defy(contest, how, &consequence)?,
            Step::Die => self.die(contest)?,
            Step::CallOff(opponent) => self.call_off(contest, opponent)?,
            Step::Close => self.close(contest)?,
            step => {
                // Everything else belongs between rolls, so it clears a finished result away.
                require(!contest.is_waiting(), Refusal::NotNow)?;
                self.end_exchange(contest)?;
                self.take_step_between_rolls(contest, step)?;
            }
        }
        Ok(())
    }

    fn take_step_between_rolls(&mut self, contest: &mut Contest, step: Step) -> Done {
        match step {
            Step::Become(kind) => self.become_kind(contest, kind)?,
            Step::StartFrom(start) => self.start_from(contest, start)?,
            Step::Difficulty(rank) => {
                let Stakes::Task(difficulty) = &mut contest.stakes else {
                    return Err(Refusal::NotNow);
                };
                *difficulty = rank;
            }
            Step::Score(scoring, opener) => Self::choose_scoring(contest, scoring, opener)?,
            Step::Reseat { side, to } => self.reseat(contest, side, to)?,
            Step::Approach(who, approach) => contest.side_mut(who)?.approach = approach,
            Step::Join(who) => self.join(contest, who)?,
            Step::Dismiss(who) => {
                require(contest.may_dismiss(who), Refusal::NotNow)?;
                contest.drop_opponent(who);
            }
            Step::Intend { opponent, seat, terms } => {
                contest.open_pairing(opponent)?.intents[seat.index()].terms = terms
            }
            Step::Scope(opponent, scope) => contest.open_pairing(opponent)?.scope = scope,
            Step::ConfirmNewSubject => {
                contest.sides.iter_mut().for_each(|side| side.cleared = true)
            }
            Step::Roll(rolls) => self.roll(contest, &rolls)?,
            Step::PlayOut(stretch, rolls) => self.play_out(contest, stretch, &rolls)?,
            Step::Retire(seat) => self.retire(contest, seat)?,
            Step::Offer(opponent, seat) => self.offer(contest, opponent, seat)?,
            Step::CarryOn(opponent) => self.carry_on(contest, opponent)?,
            _ => {}
        }
        Ok(())
    }
}

impl Contest {
    pub(super) fn side_mut(&mut self, who: Id) -> Result<&mut Side, Refusal> {
        self.sides.iter_mut().find(|side| side.who == who).ok_or(Refusal::Missing("side"))
    }

    pub(super) fn conflict_mut(&mut self) -> Result<&mut Conflict, Refusal> {
        if let Stakes::Conflict(conflict) = &mut self.stakes {
            Ok(conflict)
        } else {
            Err(Refusal::NotNow)
        }
    }

    pub(super) fn open_pairing(&mut self, opponent: Id) -> Result<&mut Pairing, Refusal> {
        let mut pairings = self.conflict_mut()?.pairings.iter_mut();
        pairings.find(|it| it.opponent == opponent && it.ending.is_none()).ok_or(Refusal::NotNow)
    }

    /// Removes every trace of one opponent from a conflict.
    pub(super) fn drop_opponent(&mut self, who: Id) {
        self.forget_choice_in(who);
        self.sides.retain(|side| side.who != who);
        if let Stakes::Conflict(conflict) = &mut self.stakes {
            conflict.pairings.retain(|pairing| pairing.opponent != who);
            conflict.defiant.retain(|&id| id != who);
            conflict.out.retain(|&id| id != who);
            conflict.fresh.retain(|&[bearer, _]| bearer != who);
        }
        if let Stage::Rolled(exchange) | Stage::Deciding(crate::table::Deciding { exchange, .. }) =
            &mut self.stage
        {
            exchange.throws.retain(|throw| throw.who != who);
            exchange.broken.retain(|&id| id != who);
            exchange.owed.retain(|&id| id != who);
        }
        if let Stage::Deciding(deciding) = &mut self.stage {
            deciding.decided.retain(|&id| id != who);
            deciding.defied.retain(|&id| id != who);
            deciding.fallen.retain(|fall| fall.opponent != who);
        }
    }
}
