//! Contests played by link.

#[path = "support/phone.rs"]
mod phone;

use phone::*;
use press_on::rules::*;
use press_on::table::*;

/// A GM, a player who has opened their conflict, and its two sides. The hero is one rank ahead.
fn under_way() -> (Phone, Phone, [Id; 2]) {
    let mut gm = Phone::example(1, Dice::Fudge);
    let sides = [gm.id(0), gm.id(1)];
    gm.edit(sides[1], |sheet| sheet.pooled = true);
    let player = Phone::opening(2, &gm.share_contest());
    (gm, player, sides)
}

#[track_caller]
fn send(from: &Phone, to: &mut Phone) {
    assert_eq!(to.accept(&from.share_contest()), Arrival::Newer);
    assert_eq!(to.contest(), from.contest());
    assert_eq!(to.game().next(to.contest()), from.game().next(from.contest()));
}

fn pool(phone: &Phone) -> i32 {
    phone.game().common.pool.get()
}

fn burdens(phone: &Phone, sides: [Id; 2]) -> [usize; 2] {
    sides.map(|who| phone.character(who).condition.borne.len())
}

fn story(phone: &Phone) -> Vec<Entry> {
    phone.entries().into_iter().filter(|entry| entry.contest.is_some()).collect()
}

fn scene(phone: &Phone) -> Vec<&str> {
    phone.game().common.scene.iter().map(|aspect| aspect.text.as_str()).collect()
}

#[test]
fn a_conflict_is_played_to_its_end_through_offers_and_the_pool() {
    let (mut gm, mut player, [hero, rival]) = under_way();
    gm.step(totals(0, 2));
    send(&gm, &mut player);
    player.step(Step::Concede);
    send(&player, &mut gm);
    gm.step(Step::Decline { fair: true });
    send(&gm, &mut player);
    assert_eq!((pool(&player), player.character(hero).condition.fate.get()), (9, 11));

    // The GM spends from the pool elsewhere, while the player presses on and the rival gains.
    gm.act(Command::SetFate(None, Fate::clamped(5)));
    player.step(Step::PressOn);
    player.step(totals(1, 0));
    player.step(Step::Concede);
    player.step(Step::Decline { fair: true });
    player.step(Step::PressOn);
    send(&player, &mut gm);
    assert_eq!(pool(&gm), 6);

    gm.step(Step::Offer(rival, Seat::Second));
    send(&gm, &mut player);
    assert_eq!(pool(&player), 6);
    player.step(Step::Accept);
    send(&player, &mut gm);
    assert_eq!(gm.game().next(gm.contest()), Next::Over);
    assert_eq!(gm.game().common.settled, [[rival, hero]]);
    assert_eq!(burdens(&gm, [hero, rival]), [1, 2]);
    assert_eq!(story(&gm), story(&player));
    assert_eq!((gm.accept(&player.share_contest()), pool(&gm)), (Arrival::Same, 6));
}

#[test]
fn when_both_moved_the_consequences_follow_the_line_of_play_that_is_chosen() {
    for (pick, expected) in [(Pick::Mine, [1, 0]), (Pick::Theirs, [0, 1])] {
        let (mut gm, mut player, sides) = under_way();
        for (phone, roll) in [(&mut gm, totals(0, 2)), (&mut player, totals(0, 0))] {
            phone.step(roll);
            phone.step(Step::PressOn);
        }
        let link = player.share_contest();
        let Comparison { arrival, news, differences } = gm.preview(&link);
        assert_eq!((arrival, news.len(), differences.len()), (Arrival::Diverged, 0, 1));
        assert!(differences[0].theirs.contains(&"Captain Marrow's consequences: none".to_owned()));

        let played_here = story(&gm).len();
        gm.choose(&link, pick);
        assert!(story(&gm)[played_here..].iter().all(|it| it.undone == (pick == Pick::Mine)));
        assert_ne!(player.accept(&gm.share_contest()), Arrival::Diverged);
        assert_eq!([burdens(&gm, sides), burdens(&player, sides)], [expected; 2]);
    }
}

#[test]
fn a_stale_link_neither_rewinds_nor_reopens_a_contest() {
    let (mut gm, player, sides) = under_way();
    gm.step(totals(0, 2));
    gm.step(Step::PressOn);
    for _ in ["open", "closed"] {
        let before = (gm.game().clone(), gm.entries());
        assert_eq!(gm.accept(&player.share_contest()), Arrival::Older);
        assert_eq!((gm.game().clone(), gm.entries()), before);
        _ = gm.attempt(Command::Contest(player.contest().id, Step::Close));
    }
    gm.choose(&player.share_contest(), Pick::Theirs);
    assert_eq!((gm.contest().rolls, burdens(&gm, sides)), (0, [0, 0]));
    assert!(gm.game().closed.is_empty());
}

#[test]
fn an_undone_roll_is_taken_back_on_the_other_phone() {
    let (mut gm, mut player, _) = under_way();
    gm.step(totals(0, 2));
    send(&gm, &mut player);
    gm.act(Command::Undo);
    send(&gm, &mut player);
    assert_eq!(player.contest().rolls, 0);
}

#[test]
fn a_gm_character_shows_only_what_the_contest_needs() {
    let mut gm = Phone::example(1, Dice::Percentile);
    let (conflict, rival) = (gm.contest().id, gm.id(1));
    gm.edit(rival, |sheet| {
        (sheet.notes, sheet.gm_notes) = ("secret note".into(), "secret plan".into());
        sheet.gear.push("secret key".into());
        let from = vec!["Perception".into(), "Endurance".into()];
        sheet.abilities[7] = Ability { from, ..Ability::skill("Interrogate", 2) };
    });
    gm.act(Command::Note("secret thought".into()));
    gm.act(Command::AddStanding("secret trap".into(), Quality::Good));
    gm.act(Command::Open(Kind::Task, Some((rival, "Search".into()))));
    gm.step(Step::Roll(vec![Roll::Percentile(D100::clamped(5))]));

    let everything = Packing { gm_notes: true, ..Packing::default() };
    let parcel = gm.pack(Subject::Contest(conflict), everything);
    let json = serde_json::to_string(&parcel).unwrap();
    for hidden in ["secret", "Search", "Border police", "pension", "One more question"] {
        assert!(!json.contains(hidden), "{hidden}");
    }
    assert_eq!(parcel.cast()[1].sheet.abilities, [Ability::skill("Interrogate", 15)]);
    let sums = [gm.game(), parcel.game()].map(|game| {
        let contest = game.contest(conflict).unwrap();
        game.sum(contest, &contest.sides[1])
    });
    assert_eq!(sums[0], sums[1]);
}

#[test]
fn a_stub_never_overwrites_the_sheet_and_learns_each_ability_used() {
    let (mut gm, mut player, [_, rival]) = under_way();
    let sheet = gm.character(rival).sheet.clone();
    gm.step(Step::Approach(rival, Approach { ability: "Law".into(), ..Approach::default() }));
    send(&gm, &mut player);
    player.step(totals(0, 0));
    assert_eq!(player.contest().exchange().unwrap().throws[1].reading(), Reading::Total(4));
    assert!(gm.preview(&player.share_contest()).differences.is_empty());
    send(&player, &mut gm);
    assert_eq!(gm.accept(&player.share(Subject::Character(rival))), Arrival::Same);
    assert_eq!(gm.character(rival).sheet, sheet);

    player.accept(&gm.share(Subject::Character(rival)));
    assert_eq!(player.character(rival).sheet, sheet);
}

#[test]
fn a_fragile_scene_aspect_used_elsewhere_is_gone_here_too() {
    let (mut gm, mut player, [hero, _]) = under_way();
    gm.act(Command::AddAspect(None, Aspect::new(Nature::Fragile, "Loose rope")));
    assert_eq!(player.accept(&gm.share_contest()), Arrival::Newer);
    gm.act(Command::AddAspect(None, Aspect::new(Nature::Sticky, "Fog")));
    let key = AspectKey::Borne(player.game().common.scene[0].id);
    player.step(totals(0, 2));
    player.step(Step::Invoke { who: hero, bearer: None, key, free: false, reroll: None });
    send(&player, &mut gm);
    assert_eq!(scene(&gm), ["Fog"]);
}

#[test]
fn the_gm_is_asked_about_a_scene_aspect_that_only_the_link_has() {
    for (pick, expected) in [(Pick::Both, &["Smoke"][..]), (Pick::Mine, &[])] {
        let (mut gm, mut player, _) = under_way();
        player.act(Command::AddAspect(None, Aspect::new(Nature::Sticky, "Smoke")));
        player.step(totals(0, 2));
        gm.choose(&player.share_contest(), pick);
        assert_eq!(scene(&gm), expected);
        gm.step(Step::PressOn);
        send(&gm, &mut player);
        assert_eq!(scene(&player), expected);
    }
}

#[test]
fn arriving_entries_take_the_local_session_and_scene() {
    let (mut gm, mut player, _) = under_way();
    gm.act(Command::Advance(Passage::Session, Vec::new()));
    gm.act(Command::Advance(Passage::Scene, Vec::new()));
    player.step(totals(0, 2));
    send(&player, &mut gm);
    assert_eq!(story(&gm).len(), story(&player).len());
    assert!(story(&gm).iter().all(|entry| (entry.session, entry.scene) == (2, 2)));
}
