//! A table on a phone of its own, which reaches the others only by link.
#![allow(dead_code)] // Each test file uses a part of it.

use press_on::formats::{import, link};
use press_on::rules::*;
use press_on::table::*;

/// Forty characters, as the size targets assume.
pub const ADDRESS: &str = "https://some-gamers.github.io/press-on2/";

pub struct Phone {
    pub table: Table,
    ids: Ids,
}

pub fn open(link: &str) -> Parcel {
    link::read(link).expect("a link").expect("a good link")
}

pub fn totals(first: i32, second: i32) -> Step {
    Step::Roll([first, second].map(|it| Roll::FudgeTotal(FudgeTotal::clamped(it))).into())
}

impl Phone {
    fn holding(seed: u64, game: impl FnOnce(Id) -> Game) -> Self {
        let mut ids = Ids(seed);
        let table = Table::new(game(ids.draw()), Chronicle::default(), ids.draw()).unwrap();
        Self { table, ids }
    }

    pub fn empty(seed: u64, dice: Dice) -> Self {
        Self::holding(seed, |id| Game::new(id, "Thursday night", dice))
    }

    /// A player character, a GM character and a conflict between them.
    pub fn example(seed: u64, dice: Dice) -> Self {
        Self::holding(seed, |hand| example(dice, !seed, Stamp { hand, revision: 1 }))
    }

    /// A player with a full sheet.
    pub fn aviatrix(seed: u64) -> Self {
        let read = import::read(include_bytes!("../fixtures/imports/fudge-character.txt")).unwrap();
        let mut character = read.characters[0].character.clone();
        character.condition.fate = character.sheet.refresh;
        let mut phone = Self::empty(seed, Dice::Fudge);
        phone.act(Command::Enlist(vec![character]));
        phone
    }

    /// A first visit, by way of a link.
    pub fn opening(seed: u64, link: &str) -> Self {
        let mut phone = Self::holding(seed, |id| open(link).new_game(id));
        phone.accept(link);
        phone
    }

    pub fn game(&self) -> &Game {
        self.table.game()
    }

    pub fn id(&self, index: usize) -> Id {
        self.game().cast[index].id
    }

    pub fn character(&self, id: Id) -> &Character {
        self.game().character(id).unwrap()
    }

    pub fn contest(&self) -> &Contest {
        self.game().contests.last().unwrap()
    }

    pub fn entries(&self) -> Vec<Entry> {
        self.table.chronicle().entries.iter().map(|entry| Entry::clone(entry)).collect()
    }

    pub fn attempt(&mut self, command: Command) -> Result<(), Refusal> {
        let seed = self.ids.draw().0.into();
        self.table.apply(Action { command, now: Time(29_000_000), seed, continues: false })
    }

    #[track_caller]
    pub fn act(&mut self, command: Command) {
        self.attempt(command).unwrap();
    }

    #[track_caller]
    pub fn step(&mut self, step: Step) {
        self.act(Command::Contest(self.contest().id, step));
    }

    #[track_caller]
    pub fn edit(&mut self, who: Id, change: impl FnOnce(&mut Sheet)) {
        let mut sheet = self.character(who).sheet.clone();
        change(&mut sheet);
        self.act(Command::EditSheet(who, Box::new(sheet)));
    }

    pub fn pack(&self, subject: Subject, packing: Packing) -> Parcel {
        Parcel::pack(self.game(), &self.entries(), subject, packing).unwrap()
    }

    pub fn share(&self, subject: Subject) -> String {
        link::write(ADDRESS, &self.pack(subject, Packing::default()))
    }

    pub fn share_contest(&self) -> String {
        self.share(Subject::Contest(self.contest().id))
    }

    pub fn preview(&self, link: &str) -> Comparison {
        open(link).compare(self.game())
    }

    pub fn receive(&mut self, parcel: Parcel, picks: Vec<(Topic, Pick)>) -> Result<(), Refusal> {
        let known = self.table.chronicle().entries.iter().map(|entry| entry.stamp).collect();
        self.attempt(Command::Receive(Box::new(Delivery { parcel, picks, known })))
    }

    /// Accepts every suggestion, and returns what the preview called the link.
    #[track_caller]
    pub fn accept(&mut self, link: &str) -> Arrival {
        let arrival = self.preview(link).arrival;
        self.receive(open(link), Vec::new()).unwrap();
        arrival
    }

    /// Gives the same answer to every question.
    #[track_caller]
    pub fn choose(&mut self, link: &str, pick: Pick) {
        let picks = self.preview(link).differences.iter().map(|it| (it.topic, pick)).collect();
        self.receive(open(link), picks).unwrap();
    }
}
