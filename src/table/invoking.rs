//! The aspects that a side could use on the roll in front of it.

use super::{AspectKey, Bearer, Contest, Game, Id, Nature, Stage, Verdict};
use crate::rules::INVOKE_BONUS;

#[derive(Clone, Debug, PartialEq)]
pub struct Usable {
    pub bearer: Bearer,
    pub key: AspectKey,
    pub text: String,
    /// `None` for an aspect on a sheet.
    pub nature: Option<Nature>,
    /// They hold a free tag on it.
    pub free: bool,
}

impl Game {
    /// Every aspect on a character or on the scene, as `user` would use it.
    pub fn aspects_on(&self, bearer: Bearer, user: Id) -> Vec<Usable> {
        let mut found: Vec<Usable> = Vec::new();
        for aspect in self.borne_by(bearer) {
            let (key, text) = (AspectKey::Borne(aspect.id), aspect.text.clone());
            found.push(Usable {
                bearer,
                key,
                text,
                nature: Some(aspect.nature),
                free: aspect.has_tag(user),
            });
        }
        for text in
            bearer.and_then(|id| self.character(id)).iter().flat_map(|own| &own.sheet.aspects)
        {
            let key = AspectKey::Sheet(text.clone());
            if !text.trim().is_empty() && found.iter().all(|known| known.key != key) {
                found.push(Usable { bearer, key, text: text.clone(), nature: None, free: false });
            }
        }
        found
    }

    /// Free tags first, then their own aspects, the scene's and the other sides'. Someone outside
    /// the contest lends only what is freely tagged. Empty once the first choice has been made.
    pub fn usable(&self, contest: &Contest, who: Id) -> Vec<Usable> {
        let Stage::Rolled(exchange) = &contest.stage else { return Vec::new() };
        let Some(throw) = exchange.throw(who) else { return Vec::new() };
        let mut all = self.aspects_on(Some(who), who);
        all.extend(self.aspects_on(None, who));
        for other in self.cast.iter().filter(|other| other.id != who) {
            let present = contest.side(other.id).is_some();
            if present || other.condition.borne.iter().any(|aspect| aspect.has_tag(who)) {
                all.extend(
                    self.aspects_on(Some(other.id), who)
                        .into_iter()
                        .filter(|it| present || it.free),
                );
            }
        }
        all.retain(|it| {
            !throw.used.iter().any(|(bearer, key)| *bearer == it.bearer && *key == it.key)
        });
        let (mut free, paid): (Vec<Usable>, Vec<Usable>) = all.into_iter().partition(|it| it.free);
        free.extend(paid);
        free
    }
}

impl Contest {
    /// The verdicts that +2 for `who` would change, as they would become.
    pub fn with_bonus(&self, who: Id) -> Vec<Verdict> {
        let Some(mut exchange) = self.exchange().cloned() else { return Vec::new() };
        for throw in exchange.throws.iter_mut().filter(|throw| throw.who == who) {
            throw.attempt = throw.attempt.plus(INVOKE_BONUS);
        }
        let now = self.verdicts();
        exchange
            .verdicts(&self.stakes)
            .into_iter()
            .filter(|verdict| !now.contains(verdict))
            .collect()
    }
}
