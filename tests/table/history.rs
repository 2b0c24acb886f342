//! Undo, redo and the chronicle.

use crate::play::*;

fn keystroke(play: &mut Play, command: Command) {
    play.table.apply(Action { command, now: play.now, seed: 0, continues: true }).unwrap();
}

fn since(play: &Play, start: usize) -> Vec<(Event, bool)> {
    play.table.chronicle().entries[start..].iter().map(|it| (it.event, it.undone)).collect()
}

#[test]
fn an_undone_roll_stays_in_the_chronicle_struck_through() {
    let (mut play, _) = Play::fight(1);
    let start = play.table.chronicle().end();
    play.roll(&[0, 0]);
    play.act(Command::Undo);
    assert_eq!(since(&play, start), [(Event::Rolled, true), (Event::Tied, true)]);
    play.act(Command::Redo);
    assert_eq!(since(&play, start), [(Event::Rolled, false), (Event::Tied, false)]);
    play.act(Command::Undo);
    play.roll(&[1, 0]);
    assert_eq!(play.attempt(Command::Redo), Err(Refusal::NothingToRedo));
    assert_eq!(since(&play, start).len(), 4);
}

#[test]
fn keystrokes_are_chronicled_and_undone_as_one() {
    let mut play = Play::new(Dice::Fudge);
    play.act(Command::Note("R".into()));
    keystroke(&mut play, Command::Note("Rain".into()));
    assert_eq!(play.table.chronicle().entries[0].words, "Rain");
    play.act(Command::Undo);
    assert_eq!((since(&play, 0), play.table.can_undo()), (vec![(Event::Note, true)], false));
}

#[test]
fn a_keystroke_never_erases_another_kind_of_entry() {
    let (mut play, _) = Play::fight(1);
    let start = play.table.chronicle().end();
    play.roll(&[0, 0]);
    keystroke(&mut play, Command::Note("Rain".into()));
    play.act(Command::Undo);
    assert_eq!(since(&play, start), [Event::Rolled, Event::Tied, Event::Note].map(|it| (it, true)));
}

#[test]
fn to_another_device_undoing_twice_is_never_a_return_to_an_older_version() {
    let (mut play, [ana, ..]) = Play::trio(Dice::Percentile);
    let version = |play: &Play| play.who(ana).versions[Field::Fate as usize].clone();
    play.tire(ana, 1);
    play.set_fate(ana, 9);
    let seen = version(&play);
    play.act(Command::Undo);
    play.act(Command::Undo);
    assert_eq!(seen.relation(&version(&play)), Relation::Newer);
}

#[test]
fn only_entries_beyond_the_reach_of_undo_are_shelved() {
    let mut play = Play::new(Dice::Fudge);
    (0..UNDO_DEPTH + 5).for_each(|_| play.act(Command::Note("Tick".into())));
    play.table.shelve(usize::MAX);
    assert_eq!(play.table.chronicle().shelved, 5);
    (0..UNDO_DEPTH).for_each(|_| play.act(Command::Undo));
    assert_eq!(play.attempt(Command::Undo), Err(Refusal::NothingToUndo));
    assert_eq!(since(&play, 0), [(Event::Note, true); UNDO_DEPTH]);
}
