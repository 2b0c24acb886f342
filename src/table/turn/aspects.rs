//! Placing aspects, and spending them: tags, invocations and compels.

use super::{Done, Turn, remember};
use crate::rules::{Age, INVOKE_BONUS, Roll, Seat};
use crate::table::refusal::require;
use crate::table::{Aspect, AspectKey, Bearer, Contest, Event, Id, Nature, Refusal, Stage};

impl Turn {
    /// Puts a new aspect on a character or the scene.
    pub(super) fn place(&mut self, bearer: Bearer, mut aspect: Aspect) -> Result<Id, Refusal> {
        aspect.id = self.ids.draw();
        if aspect.nature == Nature::Lasting && aspect.since.0 == 0 {
            aspect.since = self.now;
        }
        let id = aspect.id;
        self.borne(bearer)?.push(aspect);
        self.reorder(bearer).map(|()| id)
    }

    fn reorder(&mut self, bearer: Bearer) -> Done {
        bearer.map_or(Ok(()), |who| self.character(who).map(|it| it.condition.tidy()))
    }

    /// By hand, a consequence still needs a free slot.
    fn check_room(&self, bearer: Bearer, nature: Nature) -> Done {
        let Some(who) = bearer else {
            return require(!nature.is_consequence(), Refusal::SceneConsequence);
        };
        let free = self.game.member(who)?.free_slots();
        require(
            nature.severity().is_none_or(|severity| free.count(severity) > 0),
            Refusal::SlotFull,
        )
    }

    pub(super) fn aspect(&mut self, bearer: Bearer, id: Id) -> Result<&mut Aspect, Refusal> {
        self.borne(bearer)?
            .iter_mut()
            .find(|aspect| aspect.id == id)
            .ok_or(Refusal::Missing("aspect"))
    }

    pub(super) fn take(&mut self, bearer: Bearer, id: Id) -> Result<Aspect, Refusal> {
        let borne = self.borne(bearer)?;
        let at =
            borne.iter().position(|aspect| aspect.id == id).ok_or(Refusal::Missing("aspect"))?;
        Ok(borne.remove(at))
    }

    pub(super) fn add_aspect(&mut self, bearer: Bearer, aspect: Aspect) -> Done {
        self.check_room(bearer, aspect.nature)?;
        self.log(Event::AspectSet, bearer.as_slice()).aspect(&aspect);
        self.place(bearer, aspect).map(drop)
    }

    /// Moving it to another slot starts its recovery afresh.
    pub(super) fn edit_aspect(&mut self, bearer: Bearer, mut aspect: Aspect) -> Done {
        let id = aspect.id;
        if self.aspect(bearer, id)?.nature != aspect.nature {
            self.check_room(bearer, aspect.nature)?;
            let since =
                if aspect.nature == Nature::Lasting { self.now } else { Default::default() };
            (aspect.age, aspect.since, aspect.permanent) = (Age::default(), since, false);
        }
        self.log(Event::AspectSet, bearer.as_slice()).aspect(&aspect);
        *self.aspect(bearer, id)? = aspect;
        self.reorder(bearer)
    }

    pub(super) fn clear_aspect(&mut self, bearer: Bearer, id: Id) -> Result<Aspect, Refusal> {
        let aspect = self.take(bearer, id)?;
        self.log(Event::AspectCleared, bearer.as_slice()).aspect(&aspect);
        Ok(aspect)
    }

    pub(super) fn move_aspect(&mut self, from: Bearer, id: Id, to: Bearer) -> Done {
        let aspect = self.clear_aspect(from, id)?;
        self.add_aspect(to, aspect)
    }

    fn take_tag(&mut self, bearer: Bearer, id: Id, holder: Id) -> Result<&mut Aspect, Refusal> {
        let aspect = self.aspect(bearer, id)?;
        let at =
            aspect.tags.iter().position(|tag| tag.holder == holder).ok_or(Refusal::NoFreeTag)?;
        aspect.tags.remove(at);
        Ok(aspect)
    }

    pub(super) fn hand_tag(&mut self, bearer: Bearer, id: Id, from: Id, to: Id) -> Done {
        let tag = self.game.member(to)?.tag();
        let aspect = self.take_tag(bearer, id, from)?;
        aspect.tags.push(tag);
        let aspect = aspect.clone();
        self.log(Event::TagHanded, &[from, to]).aspect(&aspect);
        Ok(())
    }

    /// Uses an aspect, with `tag`'s free tag if given. A fragile one goes if it is `tagged`.
    /// Returns its words.
    fn use_aspect(
        &mut self,
        bearer: Bearer,
        key: &AspectKey,
        tag: Option<Id>,
        tagged: bool,
    ) -> Result<String, Refusal> {
        let known =
            self.game.aspects_on(bearer, Id::default()).into_iter().find(|it| it.key == *key);
        let known = known.ok_or(Refusal::Missing("aspect"))?;
        let AspectKey::Borne(id) = *key else {
            return require(tag.is_none(), Refusal::NoFreeTag).map(|()| known.text);
        };
        if let Some(holder) = tag {
            self.take_tag(bearer, id, holder)?;
        }
        if tagged && known.nature == Some(Nature::Fragile) {
            self.take(bearer, id)?;
        }
        Ok(known.text)
    }

    /// The point comes from the bank, or goes to it.
    pub(super) fn compel(
        &mut self,
        who: Id,
        bearer: Bearer,
        key: &AspectKey,
        tag: Option<Id>,
        accepted: bool,
    ) -> Done {
        let about: Vec<Id> = [who].into_iter().chain(tag).collect();
        let words = self.use_aspect(bearer, key, tag, tag.is_some())?;
        self.log(Event::Compelled, &about).words(&words).numbers(&[accepted.into()]);
        self.move_fate(who, if accepted { 1 } else { -1 })
    }

    pub(super) fn invoke(
        &mut self,
        contest: &mut Contest,
        who: Id,
        (bearer, key): (Bearer, AspectKey),
        free: bool,
        reroll: Option<Roll>,
    ) -> Done {
        let (actor, before) = (contest.seated(Seat::First), contest.clone());
        let Stage::Rolled(exchange) = &mut contest.stage else { return Err(Refusal::NotNow) };
        let opposed = bearer.filter(|&it| {
            it != who && (it == actor || who == actor) && exchange.throw(it).is_some()
        });
        let throw =
            exchange.throws.iter_mut().find(|throw| throw.who == who).ok_or(Refusal::NotNow)?;
        require(!throw.used.contains(&(bearer, key.clone())), Refusal::AspectUsed)?;

        let words =
            self.use_aspect(bearer, &key, free.then_some(who), free || bearer != Some(who))?;
        if !free {
            self.move_fate(who, -1)?;
            exchange.owed.extend(opposed);
        }
        if let (None, AspectKey::Borne(id)) = (bearer, &key)
            && self.game.aspect(None, *id).is_none()
        {
            remember(&mut contest.spent, *id);
        }
        match reroll {
            Some(roll) => throw.roll = roll,
            None => throw.attempt = throw.attempt.plus(INVOKE_BONUS),
        }
        throw.used.push((bearer, key));
        let thrown = self.thrown(throw);
        let flags = [free.into(), reroll.is_some().into()];
        self.log(Event::Invoked, &[who]).words(&words).numbers(&flags).throws = vec![thrown];
        self.log_verdicts(contest, Some(&before));
        Ok(())
    }
}
