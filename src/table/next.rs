//! What a contest is waiting for. The screen draws exactly this.

use super::{Contest, Game, Id, Kind, Loss, Offer, Progress, Stage};
use crate::rules::{Cost, Outcome, Seat, Severity, break_tie};

#[derive(Clone, Debug, PartialEq)]
pub enum Next {
    /// The first of the pair gave up a conflict to the second in this scene.
    ConfirmRematch([Id; 2]),
    Roll,
    /// A result stands and costs nobody a choice: roll again, or close.
    Result,
    Choose(Choice),
    /// A winner without a fate point cannot decline a fair offer.
    Answer {
        offer: Offer,
        may_decline_fair: bool,
    },
    Over,
}

/// The choice after a lost roll.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Choice {
    pub loss: Loss,
    pub loser: Id,
    pub winner: Id,
    pub listed: Cost,
    /// After wrapping up, by the slots as they are now.
    pub cost: Cost,
    pub options: Options,
    pub defiant: bool,
    pub declined: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Options {
    ConcedeOrPressOn,
    /// Conceding has been declined, or given up by defiance.
    PressOn(Severity),
    AcceptOrDefy,
    Die,
}

/// One set of dice that the next roll needs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Roller {
    pub who: Id,
    /// For the task that follows extra effort.
    pub stamina: bool,
}

impl Game {
    pub fn next(&self, contest: &Contest) -> Next {
        if let Some(offer) = contest.offer() {
            let winner = self.character(contest.pair(offer.opponent)[offer.loser.other().index()]);
            let may_decline_fair = winner.is_some_and(|winner| self.fate_of(winner).get() > 0);
            Next::Answer { offer: offer.clone(), may_decline_fair }
        } else if let Some(choice) = self.choice(contest) {
            Next::Choose(choice)
        } else if contest.finish().is_some() || !contest.is_in(contest.seated(Seat::First)) {
            Next::Over
        } else if contest.exchange().is_some() {
            Next::Result
        } else {
            self.rematch(contest).map_or(Next::Roll, Next::ConfirmRematch)
        }
    }

    pub(super) fn choice(&self, contest: &Contest) -> Option<Choice> {
        let loss = contest.pending_loss()?;
        let pair = contest.pair(loss.opponent);
        let (loser, winner) = (pair[loss.loser.index()], pair[loss.loser.other().index()]);
        let listed = Cost::listed(loss.margin);
        let cost = listed.wrapped(self.character(loser)?.free_slots());
        let defiant = contest.conflict()?.defiant.contains(&loser);
        let progress = match &contest.stage {
            Stage::Deciding(deciding) => &deciding.progress,
            _ => &Progress::Choosing,
        };
        let options = match cost {
            _ if *progress == Progress::Choosing && !defiant && listed != Cost::TakenOut => {
                Options::ConcedeOrPressOn
            }
            Cost::Consequence(severity) => Options::PressOn(severity),
            Cost::TakenOut if defiant => Options::Die,
            Cost::TakenOut => Options::AcceptOrDefy,
        };
        let declined = *progress == Progress::Declined;
        Some(Choice { loss, loser, winner, listed, cost, options, defiant, declined })
    }

    fn rematch(&self, contest: &Contest) -> Option<[Id; 2]> {
        let opponents =
            contest.sides.iter().skip(1).filter(|side| !side.cleared && contest.is_in(side.who));
        (opponents.map(|side| contest.pair(side.who)))
            .flat_map(|[a, b]| [[a, b], [b, a]])
            .find(|pair| self.common.settled.contains(pair))
    }

    /// The contest, if any, that keeps the clock waiting.
    pub fn holding_up_clock(&self) -> Option<Id> {
        self.contests.iter().find(|contest| contest.is_waiting()).map(|contest| contest.id)
    }
}

impl Contest {
    /// The dice that `Step::Roll` takes, in order.
    pub fn rollers(&self) -> Vec<Roller> {
        let playing = self.sides.iter().filter(|side| self.is_in(side.who));
        let straining =
            playing.clone().filter(|side| side.approach.effort && self.kind() == Kind::Match);
        let rolls = playing.map(|side| Roller { who: side.who, stamina: false });
        rolls.chain(straining.map(|side| Roller { who: side.who, stamina: true })).collect()
    }

    /// Who would win if the table broke the first side's tie with `opponent`.
    pub fn tie_breaker(&self, opponent: Id) -> Option<Id> {
        let (Stage::Rolled(exchange), Kind::Opposed | Kind::Conflict) = (&self.stage, self.kind())
        else {
            return None;
        };
        let tied = exchange.outcomes().contains(&(opponent, Outcome::Tie)) && self.is_in(opponent);
        let outcome =
            break_tie(exchange.throws.first()?.attempt, exchange.throw(opponent)?.attempt);
        Some(self.pair(opponent)[outcome.winner().filter(|_| tied)?.index()])
    }
}
