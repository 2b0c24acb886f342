//! Seeded random play: mostly what the table is waiting for, and now and then anything at all.

use fastrand::Rng;
use press_on::rules::*;
use press_on::table::*;

const ABILITIES: [&str; 5] = ["Fight", "Stealth", "Endurance", "Strength", "Law"];
const PHRASES: [&str; 7] =
    ["", "Mira", "Old Tom", "Open the gate", "Winded", "Élan 夜 🎲", "<b>*a* \"b\"</b>\n@c"];

/// Any command but `Receive`. Real time moves on by a day or so with each change.
pub fn random_action(rng: &mut Rng, table: &Table) -> Action {
    let now = Time(29_000_000u32.saturating_add(table.stamp().revision.saturating_mul(1_000)));
    let mut player = Player { rng, game: table.game(), now };
    let command = player.command();
    let typing = matches!(
        command,
        Command::Rename(_)
            | Command::EditSheet(..)
            | Command::Contest(_, Step::Title(_) | Step::Intend { .. } | Step::Word { .. })
    );
    Action { command, now, seed: rng.u64(..), continues: typing && rng.u8(..4) == 0 }
}

struct Player<'a> {
    rng: &'a mut Rng,
    game: &'a Game,
    now: Time,
}

impl Player<'_> {
    fn one_in(&mut self, n: u32) -> bool {
        self.rng.u32(..n) == 0
    }

    fn pick<T: Clone>(&mut self, items: &[T]) -> T {
        items[self.rng.usize(..items.len())].clone()
    }

    /// One of `ids`, or rarely one that names nothing.
    fn id(&mut self, ids: impl Iterator<Item = Id>) -> Id {
        let ids: Vec<Id> = ids.collect();
        if ids.is_empty() || self.one_in(40) { Id(self.rng.u32(..)) } else { self.pick(&ids) }
    }

    fn who(&mut self) -> Id {
        self.id(self.game.cast.iter().map(|character| character.id))
    }

    fn maybe_who(&mut self) -> Option<Id> {
        (!self.one_in(4)).then(|| self.who())
    }

    fn words(&mut self) -> String {
        if self.one_in(60) { "x".repeat(limits::PHRASE + 1) } else { self.pick(&PHRASES).into() }
    }

    fn rating(&mut self) -> i32 {
        let absurd = self.one_in(40);
        match self.game.dice {
            _ if absurd => 900,
            Dice::Fudge => self.rng.i32(-2..=7),
            Dice::Percentile => self.rng.i32(0..=26),
        }
    }

    fn roll(&mut self) -> Roll {
        match (self.game.dice == Dice::Fudge) != self.one_in(300) {
            true if self.rng.bool() => Roll::Fudge(FudgeDice::clamped(self.rng.i32(0..81))),
            true => Roll::FudgeTotal(FudgeTotal::clamped(self.rng.i32(-4..=4))),
            false => Roll::Percentile(D100::clamped(self.rng.i32(1..=100))),
        }
    }

    fn rolls(&mut self, count: usize) -> Vec<Roll> {
        (0..count + usize::from(self.one_in(40))).map(|_| self.roll()).collect()
    }

    fn terms(&mut self) -> Terms {
        let (words, aspect, ends) = (self.words(), self.words(), self.words());
        Terms { words, aspect, ends, fragile: self.one_in(4) }
    }

    fn sheet(&mut self, mut sheet: Sheet) -> Sheet {
        let name = self.pick(&ABILITIES);
        match self.rng.u8(..9) {
            0 => (sheet.name, sheet.gm_notes) = (self.words(), self.words()),
            1 => sheet.slots = Slots::of([(); 3].map(|()| self.rng.i32(0..=2))),
            2 => sheet.aspects = vec![self.words(), self.words()],
            3 => (sheet.role, sheet.pooled) = (Role::Gm, self.rng.bool()),
            4 => drop(sheet.abilities.pop()),
            5 => sheet.abilities.iter_mut().take(1).for_each(|first| first.name = name.into()),
            6 if self.game.dice == Dice::Percentile => {
                let from = vec!["Strength".into(), "Endurance".into()];
                sheet.abilities.push(Ability { from, ..Ability::skill("Climb", 2) });
            }
            _ => sheet.abilities.push(Ability::skill(name, self.rating())),
        }
        sheet
    }

    /// A bearer and one of their aspects, or a made-up one if nobody bears any.
    fn borne(&mut self) -> (Bearer, Aspect) {
        let game = self.game;
        let bearers = game.cast.iter().map(|character| Some(character.id)).chain([None]);
        let all: Vec<_> = bearers
            .flat_map(|bearer| game.borne_by(bearer).iter().map(move |it| (bearer, it.clone())))
            .collect();
        if all.is_empty() { (None, Aspect::default()) } else { self.pick(&all) }
    }

    fn command(&mut self) -> Command {
        let game = self.game;
        if game.contests.is_empty() && self.rng.bool() {
            return self.open();
        }
        if !game.contests.is_empty() && !self.one_in(3) {
            let contest = self.pick(&game.contests);
            if contest.kind() == Kind::Match && self.one_in(8) {
                // Few matches last long enough for effort alone to bring on a collapse.
                let tired = Exhaustion::clamped(self.rng.i32(3..=6));
                return Command::SetTracks(self.side(&contest), Wounds::MIN, tired);
            }
            let step = if self.one_in(5) { self.any_step(&contest) } else { self.step(&contest) };
            return Command::Contest(contest.id, step);
        }
        let (who, (bearer, aspect)) = (self.who(), self.borne());
        let holder = aspect.tags.first().map(|tag| tag.holder);
        let result = self.id(game.common.standing.iter().map(|result| result.id));
        let crowded = game.cast.iter().filter(|character| !character.is_extra()).count() > 5;
        match self.rng.u8(..40) {
            0 | 1 => Command::Undo,
            2 => Command::Redo,
            3 => Command::Rename(self.words()),
            4 => Command::Configure(Settings {
                decisive_from: self.rng.i32(0..=5),
                failures: self.pick(&[Failures::Ranked, Failures::Tie]),
                effort_bonus: self.rng.i32(0..=4),
                tag_consequences: !self.one_in(4),
                refresh: Fate::clamped(self.rng.i32(0..=10)),
                show_odds: !self.one_in(4),
            }),
            5 => Command::Note(self.words()),
            6..=9 if crowded => Command::Delete(who),
            6 => Command::NewCharacter,
            7 => {
                let sheet = Sheet { name: self.words(), ..self.sheet(Sheet::default()) };
                Command::Enlist(vec![Character { sheet, ..Character::default() }])
            }
            8 => Command::Duplicate(who),
            9 => Command::KeepExtra(who),
            10..=13 => {
                let sheet = game.character(who).map(|it| it.sheet.clone()).unwrap_or_default();
                Command::EditSheet(who, Box::new(self.sheet(sheet)))
            }
            14 => Command::Archive(who, self.one_in(3)),
            15 | 16 => Command::SetFate(self.maybe_who(), Fate::clamped(self.rng.i32(0..=5))),
            17 | 18 => {
                let wounds = Wounds::clamped(self.rng.i32(-3..=3));
                Command::SetTracks(who, wounds, Exhaustion::clamped(self.rng.i32(0..=6)))
            }
            19 | 20 => Command::SetDead(who, self.one_in(4)),
            21 | 22 => {
                let new = Aspect::new(self.pick(&Nature::ALL), &self.words());
                Command::AddAspect(self.maybe_who(), new)
            }
            23 => {
                let nature = if self.rng.bool() { aspect.nature } else { self.pick(&Nature::ALL) };
                let (text, permanent) = (self.words(), self.one_in(5));
                Command::EditAspect(bearer, Aspect { nature, text, permanent, ..aspect })
            }
            24 => Command::MoveAspect { from: bearer, aspect: aspect.id, to: self.maybe_who() },
            25 => Command::ClearAspect(bearer, aspect.id),
            26 => {
                Command::HandTag { bearer, aspect: aspect.id, from: holder.unwrap_or(who), to: who }
            }
            27 | 28 => Command::Compel {
                who: bearer.unwrap_or(who),
                bearer,
                key: AspectKey::Borne(aspect.id),
                tag: holder.filter(|_| self.rng.bool()),
                accepted: self.rng.bool(),
            },
            29 => Command::AddStanding(self.words(), self.pick(&Quality::ALL)),
            30 => Command::RenameStanding(result, self.words()),
            31 => Command::DiscardStanding(result),
            32..=35 => {
                let passage = self.pick(&[Passage::Scene, Passage::Day, Passage::Session]);
                let mut review = game.review(passage, self.now);
                for line in &mut review {
                    (line.ticked, line.earned) = (line.ticked != self.one_in(3), self.words());
                }
                Command::Advance(passage, review)
            }
            _ if game.contests.len() < 3 => self.open(),
            _ => Command::Contest(game.contests[0].id, Step::Again),
        }
    }

    fn open(&mut self) -> Command {
        let kind = match self.rng.u8(..20) {
            0 => self.pick(&Kind::ALL),
            1..=8 => Kind::Conflict,
            _ => self.pick(Kind::playable(self.game.dice)),
        };
        let ability = self.pick(&["", "", "Fight"]);
        Command::Open(kind, self.maybe_who().map(|who| (who, ability.into())))
    }

    fn side(&mut self, contest: &Contest) -> Id {
        self.id(contest.sides.iter().map(|side| side.who))
    }

    fn opponent(&mut self, contest: &Contest) -> Id {
        self.id(contest.sides.iter().skip(1).map(|side| side.who))
    }

    /// A step that suits what the contest is waiting for.
    fn step(&mut self, contest: &Contest) -> Step {
        let (opponent, kind) = (self.opponent(contest), contest.kind());
        let fresh = contest.conflict().and_then(|conflict| conflict.fresh.last());
        if let Some(&[who, aspect]) = fresh.filter(|_| self.one_in(4)) {
            return Step::Word { who, aspect, words: self.words() };
        }
        if matches!(contest.stage, Stage::Rolled(_)) && self.one_in(5) {
            return self.invoke(contest);
        }
        if contest.tie_breaker(opponent).is_some() && self.rng.bool() {
            return Step::BreakTie(opponent);
        }
        match self.game.next(contest) {
            Next::ConfirmRematch(_) => Step::ConfirmNewSubject,
            Next::Answer { .. } => match self.rng.u8(..5) {
                0 => Step::Reword(self.terms()),
                1 | 2 => Step::Decline { fair: self.rng.bool() },
                _ => Step::Accept,
            },
            Next::Choose(choice) => match choice.options {
                Options::ConcedeOrPressOn if self.one_in(4) => Step::Concede,
                Options::ConcedeOrPressOn | Options::PressOn(_) => Step::PressOn,
                Options::AcceptOrDefy if self.one_in(3) => Step::AcceptTakenOut(self.terms()),
                Options::AcceptOrDefy => {
                    Step::Defy { how: self.words(), consequence: self.words() }
                }
                Options::Die => Step::Die,
            },
            Next::Over if self.rng.bool() => Step::CarryOn(opponent),
            Next::Over => Step::Close,
            Next::Roll | Next::Result => match (self.rng.u8(..14), kind) {
                (0..=4, _) if contest.is_fresh() => {
                    Step::Reseat { side: opponent, to: Some(self.who()) }
                }
                (5..=7, Kind::Match) if contest.is_fresh() => self.scoring(),
                (0 | 1, Kind::Match) => {
                    let (stretch, count) = (self.stretch(), self.rng.usize(..80));
                    Step::PlayOut(stretch, self.rolls(count))
                }
                (2..=4, Kind::Match) | (8, _) => self.approach(contest),
                (5 | 6, Kind::Conflict) if contest.sides.len() < 4 => Step::Join(self.maybe_who()),
                (7, Kind::Conflict) => self.intend(opponent),
                (0, Kind::Conflict) => Step::Offer(opponent, self.pick(&Seat::BOTH)),
                (1, Kind::Conflict) => Step::Scope(opponent, Scope::Action),
                (0..=2, Kind::Task | Kind::Opposed | Kind::Block) => Step::Close,
                (3, _) if contest.exchange().is_some() => {
                    Step::Keep(self.side(contest), self.words())
                }
                _ => Step::Roll(self.rolls(contest.rollers().len())),
            },
        }
    }

    /// A step chosen with no regard for what the contest is waiting for.
    fn any_step(&mut self, contest: &Contest) -> Step {
        let (side, opponent) = (self.side(contest), self.opponent(contest));
        let seat = self.pick(&Seat::BOTH);
        match self.rng.u8(..31) {
            0 => Step::Become(self.pick(&Kind::ALL)),
            1 => {
                let starts = presets::starting_points(self.game.dice);
                Step::StartFrom(&starts[self.rng.usize(..starts.len())])
            }
            2 => Step::Title(self.words()),
            3 => Step::Difficulty(Rank::clamped(self.rng.i32(-2..=8))),
            4 => self.scoring(),
            5 => Step::Reseat { side, to: self.maybe_who() },
            6 => self.approach(contest),
            7 => Step::Join(self.maybe_who()),
            8 => Step::Dismiss(opponent),
            9 => self.intend(opponent),
            10 => Step::Scope(opponent, self.pick(&[Scope::Whole, Scope::Action])),
            11 => Step::ConfirmNewSubject,
            12 => Step::Roll(self.rolls(2)),
            13 => Step::PlayOut(self.stretch(), self.rolls(30)),
            14 => self.invoke(contest),
            15 => Step::BreakTie(opponent),
            16 => Step::Keep(side, self.words()),
            17 => Step::Again,
            18 => Step::Retire(seat),
            19 => Step::Offer(opponent, seat),
            20 => Step::Concede,
            21 => Step::Reword(self.terms()),
            22 => Step::Accept,
            23 => Step::Decline { fair: self.rng.bool() },
            24 => Step::PressOn,
            25 => Step::AcceptTakenOut(self.terms()),
            26 => Step::Defy { how: self.words(), consequence: self.words() },
            27 => Step::Die,
            28 => Step::CarryOn(opponent),
            29 => Step::CallOff((!self.one_in(4)).then_some(opponent)),
            _ => Step::Close,
        }
    }

    fn stretch(&mut self) -> Stretch {
        self.pick(&[Stretch::Game, Stretch::Set, Stretch::Match])
    }

    fn intend(&mut self, opponent: Id) -> Step {
        Step::Intend { opponent, seat: self.pick(&Seat::BOTH), terms: self.terms() }
    }

    fn scoring(&mut self) -> Step {
        let scoring = if self.rng.bool() {
            Scoring::Tennis(self.pick(&[Sets::OneGame, Sets::One, Sets::Three, Sets::Five]))
        } else {
            let advantage = self.pick(&[Advantage::Nobody, Advantage::Held, Advantage::InTurn]);
            let to = RaceTarget::clamped(self.rng.i32(1..=7));
            Scoring::Race { to, two_clear: self.rng.bool(), advantage }
        };
        Step::Score(scoring, self.pick(&Seat::BOTH))
    }

    fn approach(&mut self, contest: &Contest) -> Step {
        let mut approach = Approach {
            ability: self.pick(&ABILITIES).into(),
            typed: (!self.one_in(4)).then(|| self.rating()),
            effort: !self.one_in(4),
            ..Approach::default()
        };
        if self.one_in(3) {
            let (label, value) = (self.words(), self.rng.i32(-4..=4));
            approach.add(Modifier { label, value, ..Modifier::default() });
        }
        if !self.game.common.standing.is_empty() && self.rng.bool() {
            approach.add(self.pick(&self.game.common.standing).modifier(self.rng.bool()));
        }
        Step::Approach(self.side(contest), approach)
    }

    fn invoke(&mut self, contest: &Contest) -> Step {
        let (who, reroll) = (self.side(contest), self.rng.bool().then(|| self.roll()));
        let usable = self.game.usable(contest, who);
        if usable.is_empty() || self.one_in(10) {
            let (bearer, aspect) = self.borne();
            let (key, free) = (AspectKey::Borne(aspect.id), self.rng.bool());
            return Step::Invoke { who, bearer, key, free, reroll };
        }
        let Usable { bearer, key, free, .. } = self.pick(&usable);
        Step::Invoke { who, bearer, key, free, reroll }
    }
}
