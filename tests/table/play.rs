//! A table to test at, with short ways to say what the players do.

pub use press_on::rules::Seat::{First, Second};
pub use press_on::rules::*;
pub use press_on::table::Nature::{Fragile, Lasting, Mild, Moderate, Severe, Sticky};
pub use press_on::table::*;

pub struct Play {
    pub table: Table,
    pub now: Time,
    /// The contest that steps go to: the last one opened.
    pub at: Id,
}

pub fn terms(words: &str, aspect: &str) -> Terms {
    Terms { words: words.into(), aspect: aspect.into(), ..Terms::default() }
}

impl Play {
    pub fn new(dice: Dice) -> Self {
        let table = Table::new(Game::new(Id(1), "Test", dice), Chronicle::default(), Id(2));
        Self { table: table.unwrap(), now: Time(29_000_000), at: Id(0) }
    }

    /// Ana, Ben and Cy, each with 3 fate points, the aspect "Stubborn" and Fight at rank 0 or
    /// Score 10. That Score is SC 50: 5 is QR1, 12 QR2, 25 QR3, 50 QR4, 51 QR7 and 60 QR10.
    pub fn trio(dice: Dice) -> (Self, [Id; 3]) {
        let mut play = Self::new(dice);
        let rating = if dice == Dice::Fudge { 0 } else { 10 };
        let cast = ["Ana", "Ben", "Cy"].map(|name| play.add(name, rating));
        (play, cast)
    }

    /// On Fudge dice, Ana as the actor against the next `opponents` of the trio.
    pub fn fight(opponents: usize) -> (Self, [Id; 3]) {
        let (mut play, cast) = Self::trio(Dice::Fudge);
        play.open(Kind::Conflict, &cast[..=opponents]);
        (play, cast)
    }

    /// On percentile dice, Ana against Ben.
    pub fn versus(kind: Kind) -> (Self, [Id; 3]) {
        let (mut play, cast) = Self::trio(Dice::Percentile);
        play.open(kind, &cast[..2]);
        (play, cast)
    }

    /// Every action has the same seed, which must do no harm.
    pub fn attempt(&mut self, command: Command) -> Result<(), Refusal> {
        self.table.apply(Action { command, now: self.now, seed: 7, continues: false })
    }

    #[track_caller]
    pub fn act(&mut self, command: Command) {
        self.attempt(command).unwrap();
    }

    #[track_caller]
    pub fn step(&mut self, step: Step) {
        self.act(Command::Contest(self.at, step));
    }

    #[track_caller]
    pub fn refuses(&mut self, step: Step) -> Refusal {
        self.attempt(Command::Contest(self.at, step)).unwrap_err()
    }

    pub fn game(&self) -> &Game {
        self.table.game()
    }

    pub fn who(&self, id: Id) -> &Character {
        self.game().character(id).unwrap()
    }

    pub fn contest(&self) -> &Contest {
        self.game().contest(self.at).unwrap()
    }

    pub fn next(&self) -> Next {
        self.game().next(self.contest())
    }

    #[track_caller]
    pub fn choice(&self) -> Choice {
        let Next::Choose(choice) = self.next() else { panic!("no choice: {:?}", self.next()) };
        choice
    }

    pub fn add(&mut self, name: &str, rating: i32) -> Id {
        let fate = Fate::clamped(3);
        let sheet = Sheet {
            name: name.into(),
            refresh: fate,
            aspects: vec!["Stubborn".into()],
            abilities: vec![Ability::skill("Fight", rating)],
            ..Sheet::default()
        };
        let condition = Condition { fate, ..Condition::default() };
        self.act(Command::Enlist(vec![Character { sheet, condition, ..Character::default() }]));
        self.game().cast.last().unwrap().id
    }

    #[track_caller]
    pub fn edit(&mut self, who: Id, change: impl FnOnce(&mut Sheet)) {
        let mut sheet = self.who(who).sheet.clone();
        change(&mut sheet);
        self.act(Command::EditSheet(who, Box::new(sheet)));
    }

    pub fn rate(&mut self, who: Id, rating: i32) {
        self.edit(who, |sheet| sheet.abilities[0].value = rating);
    }

    pub fn slots(&mut self, who: Id, counts: [i32; 3]) {
        self.edit(who, |sheet| sheet.slots = Slots::of(counts));
    }

    pub fn configure(&mut self, change: impl FnOnce(&mut Settings)) {
        let mut settings = self.game().common.settings;
        change(&mut settings);
        self.act(Command::Configure(settings));
    }

    pub fn approach(&mut self, who: Id, change: impl FnOnce(&mut Approach)) {
        let mut approach = self.contest().side(who).unwrap().approach.clone();
        change(&mut approach);
        self.step(Step::Approach(who, approach));
    }

    pub fn open(&mut self, kind: Kind, sides: &[Id]) -> Id {
        self.act(Command::Open(kind, Some((sides[0], "Fight".into()))));
        self.at = self.game().contests.last().unwrap().id;
        if let [_, second, others @ ..] = sides {
            self.step(Step::Reseat { side: self.contest().seated(Second), to: Some(*second) });
            others.iter().for_each(|&other| self.step(Step::Join(Some(other))));
        }
        self.at
    }

    pub fn die(&self, value: i32) -> Roll {
        match self.game().dice {
            Dice::Fudge => Roll::FudgeTotal(FudgeTotal::new(value).unwrap()),
            Dice::Percentile => Roll::Percentile(D100::new(value).unwrap()),
        }
    }

    pub fn dice(&self, values: &[i32]) -> Vec<Roll> {
        values.iter().map(|&value| self.die(value)).collect()
    }

    #[track_caller]
    pub fn roll(&mut self, values: &[i32]) {
        self.step(Step::Roll(self.dice(values)));
    }

    pub fn intend(&mut self, opponent: Id, seat: Seat, words: &str, aspect: &str) {
        self.step(Step::Intend { opponent, seat, terms: terms(words, aspect) });
    }

    pub fn concede(&mut self) {
        self.step(Step::Concede);
        self.step(Step::Accept);
    }

    #[track_caller]
    pub fn defy(&mut self) {
        self.step(Step::Defy { how: "Grit".into(), consequence: "One eye".into() });
    }

    pub fn outcome(&self) -> Outcome {
        self.contest().exchange().unwrap().outcomes()[0].1
    }

    pub fn ending(&self, opponent: Id) -> Option<(How, Option<Seat>)> {
        let pairing = self.contest().conflict().unwrap().pairing(opponent).unwrap();
        pairing.ending.as_ref().map(|ending| (ending.how, ending.winner))
    }

    /// Puts an aspect on someone or the scene by hand.
    pub fn give(&mut self, bearer: Bearer, nature: Nature, text: &str) -> Id {
        self.act(Command::AddAspect(bearer, Aspect::new(nature, text)));
        self.game().borne_by(bearer).iter().find(|aspect| aspect.text == text).unwrap().id
    }

    pub fn borne(&self, who: Id) -> &[Aspect] {
        self.game().borne_by(Some(who))
    }

    pub fn natures(&self, who: Id) -> Vec<Nature> {
        self.borne(who).iter().map(|aspect| aspect.nature).collect()
    }

    pub fn fate(&self, who: Id) -> i32 {
        self.game().fate_of(self.who(who)).get()
    }

    pub fn set_fate(&mut self, who: Id, points: i32) {
        self.act(Command::SetFate(Some(who), Fate::clamped(points)));
    }

    pub fn tire(&mut self, who: Id, levels: i32) {
        self.act(Command::SetTracks(who, Wounds::MIN, Exhaustion::clamped(levels)));
    }

    /// The success chance of someone's next roll.
    pub fn chance(&self, who: Id) -> i32 {
        let sum = self.game().sum(self.contest(), self.contest().side(who).unwrap());
        sum.attempt.chance().unwrap().1.get()
    }

    /// Moves the clock, taking the review as it is offered.
    pub fn advance(&mut self, passage: Passage) {
        self.act(Command::Advance(passage, self.game().review(passage, self.now)));
    }
}

pub fn won(seat: Seat, by: i32) -> Outcome {
    Outcome::Won(seat, Margin::new(by).unwrap())
}

pub fn race(to: i32, two_clear: bool, advantage: Advantage) -> Scoring {
    Scoring::Race { to: RaceTarget::clamped(to), two_clear, advantage }
}
