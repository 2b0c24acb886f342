//! Sheets, and coming and going.

use crate::play::*;

/// Ana's Fight is the mean of Strength 12 and Coordination 13, plus 2.
fn derived() -> (Play, Id) {
    let (mut play, [ana, ..]) = Play::versus(Kind::Opposed);
    play.edit(ana, |sheet| {
        let from = vec!["Strength".into(), "Coordination".into()];
        sheet.abilities = vec![
            Ability { from, ..Ability::skill("Fight", 2) },
            Ability::attribute("Strength", 12),
            Ability::attribute("Coordination", 13),
        ];
    });
    (play, ana)
}

fn fight(play: &Play, who: Id) -> i32 {
    let sheet = &play.who(who).sheet;
    sheet.rating(&sheet.abilities[0])
}

#[test]
fn a_derived_score_follows_its_attributes_even_when_renamed() {
    let (mut play, ana) = derived();
    assert_eq!(fight(&play, ana), 15);
    play.edit(ana, |sheet| sheet.abilities[1].name = "Might".into());
    play.edit(ana, |sheet| sheet.abilities[1].value = 17);
    assert_eq!(fight(&play, ana), 17);
    play.edit(ana, |sheet| sheet.abilities[0].halved = true);
    assert_eq!(fight(&play, ana), 10);
}

#[test]
fn a_derived_score_follows_the_attributes_left_and_then_keeps_its_last_value() {
    let (mut play, ana) = derived();
    for _ in 0..2 {
        play.edit(ana, |sheet| drop(sheet.abilities.pop()));
        assert_eq!(fight(&play, ana), 14);
    }
    assert!(play.who(ana).sheet.abilities[0].from.is_empty());
}

#[test]
fn a_contest_follows_a_renamed_ability() {
    let (mut play, ana) = derived();
    play.edit(ana, |sheet| sheet.abilities[0].name = "Melee".into());
    assert_eq!(play.chance(ana), 75);
}

#[test]
fn deleting_an_opponent_mid_choice_leaves_no_trace_and_play_goes_on() {
    let (mut play, [ana, ben, cy]) = Play::fight(2);
    play.roll(&[0, 1, 0]);
    play.step(Step::PressOn);
    play.roll(&[4, -4, 3]);
    play.defy();
    play.act(Command::Delete(ben));
    assert_eq!((play.choice().loser, play.natures(ana)), (cy, vec![Mild]));
    assert!(!serde_json::to_string(play.game()).unwrap().contains(&ben.0.to_string()));
}

#[test]
fn deleting_the_actor_or_the_last_opponent_closes_the_contest() {
    for gone in 0..2 {
        let (mut play, cast) = Play::fight(1);
        play.roll(&[1, 0]);
        play.concede();
        play.act(Command::Delete(cast[gone]));
        assert!(play.game().contests.is_empty());
        assert!(!serde_json::to_string(play.game()).unwrap().contains(&cast[gone].0.to_string()));
    }
}

#[test]
fn a_side_typed_on_the_spot_leaves_with_the_contest_unless_kept_or_copied() {
    for (keep, cast) in [(None, 3), (Some(true), 4), (Some(false), 4)] {
        let (mut play, [ana, ..]) = Play::trio(Dice::Fudge);
        play.open(Kind::Opposed, &[ana]);
        let extra = play.contest().seated(Second);
        play.approach(extra, |it| (it.ability, it.typed) = ("Bite".into(), Some(3)));
        match keep {
            Some(true) => {
                play.act(Command::KeepExtra(extra));
                assert_eq!(play.who(extra).sheet.abilities, [Ability::skill("Bite", 3)]);
            }
            Some(false) => play.act(Command::Duplicate(extra)),
            None => assert_eq!(play.attempt(Command::KeepExtra(ana)), Err(Refusal::NotNow)),
        }
        play.step(Step::Close);
        assert_eq!(play.game().cast.len(), cast);
    }
}

#[test]
fn a_duplicate_is_numbered_and_unhurt() {
    let (mut play, [ana, ..]) = Play::trio(Dice::Fudge);
    play.give(Some(ana), Mild, "Winded");
    play.act(Command::Duplicate(ana));
    let copy = play.game().cast.last().unwrap();
    assert_eq!((copy.name(), copy.free_slots()), ("Ana 2", Slots::USUAL));
}

#[test]
fn both_examples_are_ready_to_roll() {
    for dice in [Dice::Fudge, Dice::Percentile] {
        let game = example(dice, 1, Stamp::default());
        assert_eq!((game.validate(), game.next(&game.contests[0])), (Ok(()), Next::Roll));
    }
}

#[test]
fn every_starting_point_is_ready_to_roll() {
    for dice in [Dice::Fudge, Dice::Percentile] {
        for start in presets::starting_points(dice) {
            let (mut play, cast) = Play::trio(dice);
            play.open(Kind::Opposed, &cast[..2]);
            play.step(Step::StartFrom(start));
            assert_eq!((play.contest().kind(), play.next()), (start.kind, Next::Roll));
        }
    }
}

#[test]
fn rolling_from_a_sheet_replaces_their_last_task_and_a_blank_contest_but_no_other() {
    let (mut play, [ana, ben, _]) = Play::fight(1);
    let conflict = play.at;
    let from_sheet = |who| Command::Open(Kind::Task, Some((who, "Fight".into())));
    play.act(Command::Open(Kind::Conflict, None));
    play.act(from_sheet(ben));
    play.act(from_sheet(ana));
    play.act(from_sheet(ana));
    let open: Vec<_> =
        play.game().contests.iter().map(|it| (it.kind(), it.seated(First))).collect();
    assert_eq!(open, [(Kind::Conflict, ana), (Kind::Task, ben), (Kind::Task, ana)]);
    assert_eq!(play.game().contests[0].id, conflict);
    assert_eq!(play.game().cast.len(), 3);
}
