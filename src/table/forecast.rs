//! The odds of a contest as it now stands.

use super::{Choice, Contest, Finish, Game, Id, Side, Stakes};
use crate::rules::odds::{MatchOdds, Odds, Spread, match_odds, outlook};
use crate::rules::{ADVANTAGE, Cost, Outcome, Rank, Reading, Seat, Severity, Through};

/// The chance of each result of the next roll.
pub enum Forecast {
    Task(Spread<Reading>, Rank),
    /// Against one opponent.
    Versus(Id, Spread<Outcome>),
    Block(Spread<Through>),
}

impl Game {
    fn readings(&self, contest: &Contest, side: &Side) -> Spread<Reading> {
        Spread::of(self.sum(contest, side).attempt)
    }

    fn outcomes(&self, contest: &Contest, opponent: Id) -> Option<Spread<Outcome>> {
        let first = self.readings(contest, contest.sides.first()?);
        let second = self.readings(contest, contest.side(opponent)?);
        Some(first.opposing(&second, self.common.settings.failures))
    }

    /// One for each opponent still in, or none if the table hides its odds.
    pub fn forecasts(&self, contest: &Contest) -> Vec<Forecast> {
        match (&contest.stakes, contest.sides.as_slice()) {
            _ if !self.common.settings.show_odds => Vec::new(),
            (Stakes::Task(rank), [side]) => {
                vec![Forecast::Task(self.readings(contest, side), *rank)]
            }
            (Stakes::Block, [attack, defence]) => {
                let defence = self.readings(contest, defence);
                vec![Forecast::Block(self.readings(contest, attack).attacking(&defence))]
            }
            (_, sides) => (sides.iter().skip(1).filter(|side| contest.is_in(side.who)))
                .filter_map(|side| {
                    Some(Forecast::Versus(side.who, self.outcomes(contest, side.who)?))
                })
                .collect(),
        }
    }

    /// The chance that `seat` takes the other out first, once it has taken `taking`.
    pub fn outlook(
        &self,
        contest: &Contest,
        opponent: Id,
        seat: Seat,
        taking: Option<Severity>,
    ) -> Option<Odds> {
        contest.conflict().filter(|_| self.common.settings.show_odds)?;
        let [first, second] = contest.pair(opponent).map(|who| self.character(who));
        let mut free = [first?.free_slots(), second?.free_slots()];
        if let Some(severity) = taking {
            free[seat.index()] = free[seat.index()].less(severity);
        }
        let odds = outlook(&self.outcomes(contest, opponent)?, free)?;
        Some(if seat == Seat::First { odds } else { odds.reversed() })
    }

    /// The loser's outlook after pressing on, or after defying Taken Out, which fills no slot.
    pub fn outlook_after(&self, contest: &Contest, choice: &Choice) -> Option<Odds> {
        let taking =
            if let Cost::Consequence(severity) = choice.cost { Some(severity) } else { None };
        self.outlook(contest, choice.loss.opponent, choice.loss.loser, taking)
    }

    /// A match's odds from the present score, with no further effort. A forfeit leaves none.
    pub fn match_odds(&self, contest: &Contest) -> Option<MatchOdds> {
        if !matches!(contest.finish(), None | Some(Finish::OnPoints(_))) {
            return None;
        }
        let settings = &self.common.settings;
        let (scoring, tally) = contest.score().filter(|_| settings.show_odds)?;
        let [first, second] = contest.sides.as_slice() else { return None };
        let attempts = [first, second].map(|side| self.steady_sum(side).attempt);
        Some(match_odds(scoring, &tally, |server| {
            let bonus = |seat| if server == Some(seat) { ADVANTAGE } else { 0 };
            let [a, b] =
                Seat::BOTH.map(|seat| Spread::of(attempts[seat.index()].plus(bonus(seat))));
            a.opposing(&b, settings.failures)
        }))
    }
}
