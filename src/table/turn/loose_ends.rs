//! What must follow any action: a death or a removal reaches every contest, whatever caused it.

use super::{Done, Turn};
use crate::rules::Seat;
use crate::table::{Contest, Id, Refusal, Stage};

impl Turn {
    pub(super) fn tie_up_loose_ends(&mut self) -> Done {
        self.catch_up_contests()?;
        for extra in self.idle_extras() {
            self.remove(extra);
        }
        Ok(())
    }

    pub(super) fn idle_extras(&self) -> Vec<Id> {
        let idle = self.game.cast.iter().filter(|it| it.is_extra() && !self.game.in_contest(it.id));
        idle.map(|extra| extra.id).collect()
    }

    pub(super) fn catch_up_contests(&mut self) -> Done {
        let touched = self.game.contests.iter().filter(|contest| {
            matches!(contest.stage, Stage::Deciding(_))
                || contest.sides.iter().any(|side| self.has_left(contest, side.who))
        });
        for id in touched.map(|contest| contest.id).collect::<Vec<_>>() {
            self.with_contest(id, &mut Self::catch_up)?;
        }
        Ok(())
    }

    /// Deleted, or dead without the contest knowing it yet.
    fn has_left(&self, contest: &Contest, who: Id) -> bool {
        let known = contest.conflict().is_some_and(|conflict| conflict.out.contains(&who));
        self.game.character(who).is_none_or(|character| character.condition.dead && !known)
    }

    /// Says whether the contest can go on.
    fn catch_up(&mut self, contest: &mut Contest) -> Result<bool, Refusal> {
        let sides = contest.sides.iter().map(|side| side.who);
        let (deleted, dead): (Vec<Id>, Vec<Id>) = sides
            .filter(|&who| self.has_left(contest, who))
            .partition(|&who| self.game.character(who).is_none());
        let goes_on = match contest.conflict() {
            Some(_) => {
                !deleted.contains(&contest.seated(Seat::First))
                    && contest.sides.len() > deleted.len() + 1
            }
            None => deleted.is_empty() && dead.is_empty(),
        };
        if !goes_on {
            return self.end_exchange(contest).map(|()| false);
        }
        deleted.into_iter().for_each(|who| contest.drop_opponent(who));
        dead.iter().try_for_each(|&who| contest.put_out(who))?;
        dead.into_iter().try_for_each(|who| self.withdraw_dead(contest, who))?;
        self.move_on(contest).map(|()| true)
    }
}
