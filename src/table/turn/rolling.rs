//! Throwing the dice, saying what they came to, and clearing them away.

use super::{Done, Turn};
use crate::rules::{Cost, Dice, Outcome, Reading, Roll, Seat, Through};
use crate::table::refusal::require;
use crate::table::{
    Contest, Event, Exchange, Id, Kind, Next, Refusal, Stage, Stakes, Throw, Thrown, Verdict,
};

impl Turn {
    pub(super) fn thrown(&self, throw: &Throw) -> Thrown {
        let result = match throw.reading() {
            Reading::Total(total) => total,
            Reading::Quality(quality) => quality.number(),
        };
        let who = self.game.name_of(throw.who).to_owned();
        Thrown { who, ability: throw.ability.clone(), roll: throw.roll, result }
    }

    pub(super) fn check_ready(&self, contest: &Contest) -> Done {
        match self.game.next(contest) {
            Next::Roll => Ok(()),
            Next::ConfirmRematch(_) => Err(Refusal::Rematch),
            _ => Err(Refusal::NotNow),
        }
    }

    pub(super) fn roll(&mut self, contest: &mut Contest, rolls: &[Roll]) -> Done {
        self.check_ready(contest)?;
        require(rolls.len() == contest.rollers().len(), Refusal::MissingDice)?;
        if self.collapse(contest) {
            self.log_finish(contest);
            return Ok(());
        }
        self.record_intents(contest);
        let mut rolls = rolls.iter().copied();
        let exchange = self.throw(contest, &mut rolls)?;
        let throws = exchange.throws.iter().map(|throw| self.thrown(throw)).collect();
        let title = if contest.rolls == 1 { &contest.title } else { "" };
        self.log(Event::Rolled, &[]).words(title).throws = throws;
        contest.stage = Stage::Rolled(exchange);
        self.strain(contest, &mut rolls)?;
        self.log_verdicts(contest, None);
        Ok(())
    }

    /// One roll for each side still in.
    pub(super) fn throw(
        &self,
        contest: &mut Contest,
        rolls: &mut dyn Iterator<Item = Roll>,
    ) -> Result<Exchange, Refusal> {
        let mut exchange =
            Exchange { failures: self.game.common.settings.failures, ..Exchange::default() };
        for side in contest.sides.iter().filter(|side| contest.is_in(side.who)) {
            let (sum, roll) =
                (self.game.sum(contest, side), rolls.next().ok_or(Refusal::MissingDice)?);
            require(roll.dice() == self.game.dice, Refusal::WrongDice)?;
            let (ability, attempt) = (sum.ability, sum.attempt);
            exchange.throws.push(Throw { who: side.who, ability, attempt, roll, used: Vec::new() });
        }
        for side in contest.sides.iter_mut().filter(|side| exchange.throw(side.who).is_some()) {
            (side.rolled, side.cleared) = (true, true);
        }
        if let Stakes::Conflict(conflict) = &mut contest.stakes {
            conflict.fresh.clear();
            conflict.pairings.iter_mut().for_each(|pairing| pairing.offered = [false; 2]);
        }
        contest.rolls = contest.rolls.saturating_add(1);
        Ok(exchange)
    }

    pub(super) fn break_tie(&mut self, contest: &mut Contest, opponent: Id) -> Done {
        let before = contest.clone();
        let winner = contest.tie_breaker(opponent).ok_or(Refusal::StaysTied)?;
        if let Stage::Rolled(exchange) = &mut contest.stage {
            exchange.broken.push(opponent);
        }
        let loser = if winner == opponent { contest.seated(Seat::First) } else { opponent };
        self.log(Event::TieBroken, &[winner, loser]);
        self.log_verdicts(contest, Some(&before));
        Ok(())
    }

    /// Chronicles the results that are new since `before`.
    pub(super) fn log_verdicts(&mut self, contest: &Contest, before: Option<&Contest>) {
        let known = before.map_or(Vec::new(), Contest::verdicts);
        for verdict in contest.verdicts().into_iter().filter(|verdict| !known.contains(verdict)) {
            self.log_verdict(contest, verdict);
        }
        if before.is_none_or(|before| before.finish() != contest.finish()) {
            self.log_finish(contest);
        }
    }

    fn log_verdict(&mut self, contest: &Contest, verdict: Verdict) {
        let both = contest.pair(contest.seated(Seat::Second));
        match verdict {
            Verdict::Task { success, .. } => {
                let fudge = self.game.dice == Dice::Fudge;
                let entry =
                    self.log(if success { Event::Succeeded } else { Event::Failed }, &both[..1]);
                if let (Stakes::Task(difficulty), true) = (&contest.stakes, fudge) {
                    entry.numbers(&[difficulty.get()]);
                }
            }
            Verdict::Block(Through::Lands(quality)) => {
                _ = self.log(Event::Landed, &both).numbers(&[quality.number()])
            }
            Verdict::Block(Through::Miss) => _ = self.log(Event::Missed, &both),
            Verdict::Block(stopped) => {
                self.log(Event::Blocked, &both)
                    .numbers(&[(stopped == Through::BarelyBlocked).into()]);
            }
            Verdict::Versus { opponent, outcome: Outcome::Tie, .. } => {
                self.log(Event::Tied, &contest.pair(opponent))
                    .numbers(&[contest.run_of_ties() as i32]);
            }
            Verdict::Versus { opponent, outcome: Outcome::Won(seat, margin), both_failed } => {
                let [winner, loser] =
                    [seat, seat.other()].map(|seat| contest.pair(opponent)[seat.index()]);
                let decisive = margin.is_decisive(self.game.common.settings.decisive_from);
                match contest.kind() {
                    Kind::Match => self.log_score(contest),
                    Kind::Conflict => {
                        let entry = self.log(Event::Lost, &[loser, winner]);
                        entry.numbers(&[margin.get(), both_failed.into()]);
                        if let Cost::Consequence(severity) = Cost::listed(margin) {
                            entry.nature = Some(severity.into());
                        }
                    }
                    _ => {
                        let numbers = [margin.get(), decisive.into(), both_failed.into()];
                        self.log(Event::Won, &[winner, loser]).numbers(&numbers);
                    }
                }
            }
        }
    }

    /// Makes the result on the table final: a match's point counts, and paid tags pass their points.
    pub(super) fn end_exchange(&mut self, contest: &mut Contest) -> Done {
        let Some(owed) = contest.exchange().map(|exchange| exchange.owed.clone()) else {
            return Ok(());
        };
        contest.ties = contest.run_of_ties();
        if let (Some((_, tally)), Stakes::Match(play)) = (contest.score(), &mut contest.stakes) {
            play.tally = tally;
        }
        contest.stage = Stage::Ready;
        for who in owed {
            if self.game.character(who).is_some() {
                self.move_fate(who, 1)?;
                self.log(Event::PaidBack, &[who]);
            }
        }
        Ok(())
    }
}
