//! A link must never expire. These were made by version 1 and are never rewritten.

#[path = "support/phone.rs"]
mod phone;

use std::fs::{self, File};
use std::io::Write;

use phone::*;
use press_on::rules::*;
use press_on::table::*;

fn path(name: &str) -> String {
    format!("{}/tests/fixtures/v1/links/{name}.txt", env!("CARGO_MANIFEST_DIR"))
}

fn opened(name: &str) -> Phone {
    Phone::opening(9, &fs::read_to_string(path(name)).unwrap())
}

fn samples() -> Vec<(&'static str, String)> {
    let player = Phone::aviatrix(1);
    let mut links = vec![("character", player.share(Subject::Character(player.id(0))))];

    let mut gm = Phone::example(2, Dice::Fudge);
    links.push(("conflict-set-up", gm.share_contest()));
    gm.step(totals(0, 2));
    gm.step(Step::PressOn);
    let [who, aspect] = gm.contest().conflict().unwrap().fresh[0];
    gm.step(Step::Word { who, aspect, words: "Rattled".into() });
    gm.step(totals(0, 0));
    gm.step(Step::Concede);
    links.push(("conflict-in-progress", gm.share_contest()));
    gm.step(Step::Accept);
    links.push(("conflict-finished", gm.share_contest()));
    links.push(("changes", gm.share(Subject::Changes(who))));

    let mut gm = Phone::example(3, Dice::Percentile);
    gm.act(Command::AddStanding("Forged papers".into(), Quality::Good));
    links.push(("standing", gm.share(Subject::Standing(gm.game().common.standing[0].id))));
    for (name, kind) in OTHER_KINDS {
        gm.act(Command::Open(kind, Some((gm.id(0), "Forgery".into()))));
        let dice = [12, 77].map(|die| Roll::Percentile(D100::clamped(die)));
        gm.step(Step::Roll(dice[..gm.contest().sides.len()].into()));
        links.push((name, gm.share_contest()));
    }
    links.push(("table", gm.share(Subject::Table)));
    links
}

const OTHER_KINDS: [(&str, Kind); 4] = [
    ("task", Kind::Task),
    ("opposed", Kind::Opposed),
    ("block", Kind::Block),
    ("match", Kind::Match),
];

#[test]
#[ignore = "writes the samples that have no file yet"]
fn write_missing_fixtures() {
    for (name, link) in samples() {
        match File::create_new(path(name)) {
            Ok(mut file) => writeln!(file, "{link}").unwrap(),
            Err(error) => println!("{name} is left as it is: {error}"),
        }
    }
}

#[test]
fn every_sample_has_a_fixture_that_opens() {
    for (name, link) in samples() {
        assert_eq!(opened(name).game().cast.len(), open(&link).cast().len(), "{name}");
    }
}

#[test]
fn a_version_1_character_keeps_opening() {
    let phone = opened("character");
    let sheet = &phone.game().cast[0].sheet;
    assert_eq!((sheet.name.as_str(), sheet.refresh.get()), ("The Aviatrix", 10));
    assert_eq!(sheet.aspects[9], "Always one more barrel roll");
    assert_eq!((sheet.abilities.len(), sheet.ability("Pilot").unwrap().value), (15, 5));
    assert_eq!(sheet.stunts[4].name, "Steady nerves");
}

#[test]
fn a_version_1_conflict_keeps_moving_forward_link_by_link() {
    let mut phone = opened("conflict-set-up");
    let next = |phone: &Phone| phone.game().next(phone.contest());
    assert_eq!(next(&phone), Next::Roll);
    let link = |name| fs::read_to_string(path(name)).unwrap();
    assert_eq!(phone.accept(&link("conflict-in-progress")), Arrival::Newer);
    assert!(matches!(next(&phone), Next::Answer { offer, .. } if offer.loser == Seat::Second));
    assert_eq!(phone.accept(&link("conflict-finished")), Arrival::Newer);
    assert_eq!(next(&phone), Next::Over);
    assert_eq!(phone.game().cast[1].condition.borne[0].text, "Signed the release");
    assert_eq!(phone.entries().iter().filter(|it| it.event == Event::Rolled).count(), 2);
}

#[test]
fn version_1_changes_keep_opening() {
    let mut phone = opened("conflict-set-up");
    phone.accept(&fs::read_to_string(path("changes")).unwrap());
    let borne = &phone.game().cast[0].condition.borne[0];
    assert_eq!((borne.nature, borne.text.as_str()), (Nature::Mild, "Rattled"));
    assert_eq!(borne.tags[0].name, "Warden Quill");
}

#[test]
fn version_1_contests_of_every_other_kind_keep_opening() {
    for (name, kind) in OTHER_KINDS {
        let phone = opened(name);
        let throw = &phone.contest().exchange().unwrap().throws[0];
        assert_eq!(phone.contest().kind(), kind);
        assert_eq!((throw.ability.as_str(), throw.roll.value()), ("Forgery", 12));
    }
}

#[test]
fn a_version_1_standing_result_keeps_opening() {
    let phone = opened("standing");
    let result = &phone.game().common.standing[0];
    assert_eq!((result.name(), result.quality), ("Forged papers", Quality::Good));
}

#[test]
fn a_version_1_table_keeps_opening() {
    let phone = opened("table");
    let game = phone.game();
    assert_eq!((game.name(), game.cast.len(), game.contests.len()), ("Night Train", 5, 5));
    assert_eq!(game.cast[1].sheet.ability("Search").unwrap().value, 15);
    assert_eq!(phone.entries()[0].words, "Forged papers");
}
