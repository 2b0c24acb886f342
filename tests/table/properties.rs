//! What must hold after any run of legal and illegal actions.

use std::rc::Rc;

use fastrand::Rng;
use press_on::formats::wording::sentence;

use crate::play::*;
use crate::random_play::random_action;

fn start(seed: u64) -> (Rng, Table) {
    let dice = [Dice::Fudge, Dice::Percentile][seed as usize % 2];
    let game = example(dice, seed, Stamp::default());
    (Rng::with_seed(seed), Table::new(game, Chronicle::default(), Id(1)).unwrap())
}

/// Shows `check` the table before and after each action, and how the action went.
fn play(games: u64, mut check: impl FnMut(&Table, &Table, &Command, Result<(), Refusal>)) {
    for seed in 0..games {
        let (mut rng, mut table) = start(seed);
        for _ in 0..400 {
            let (before, action) = (table.clone(), random_action(&mut rng, &table));
            let result = table.apply(action.clone());
            check(&before, &table, &action.command, result);
        }
    }
}

fn apply(table: &mut Table, command: Command) -> Result<(), Refusal> {
    table.apply(Action { command, now: Time(1), seed: 1, continues: false })
}

fn unstamped(game: &Game) -> Game {
    let mut game = game.clone();
    game.cast.iter_mut().for_each(|it| Rc::make_mut(it).versions.clear());
    game.contests.iter_mut().for_each(|it| Rc::make_mut(it).version = Version::default());
    Rc::make_mut(&mut game.common).version = Version::default();
    game
}

#[test]
fn a_refusal_changes_nothing_and_never_blames_the_data() {
    play(40, |before, after, command, result| {
        let Err(refusal) = result else { return };
        assert!(!matches!(refusal, Refusal::Inconsistent(_)), "{refusal} {command:?}");
        let state = |it: &Table| (it.stamp(), it.can_undo(), it.can_redo());
        assert_eq!((before.game(), state(before)), (after.game(), state(after)));
        assert_eq!(before.chronicle(), after.chronicle());
    });
}

#[test]
fn the_game_is_always_valid_and_survives_being_stored() {
    play(16, |_, after, command, _| {
        assert_eq!(after.game().validate(), Ok(()), "{command:?}");
        let stored = serde_json::to_string(after.game()).unwrap();
        assert_eq!(serde_json::from_str::<Game>(&stored).unwrap(), *after.game());
    });
}

#[test]
fn play_never_overfills_a_slot_or_overdraws_fate() {
    play(60, |before, after, command, _| {
        assert!(after.game().cast.iter().all(|it| after.game().fate_of(it).get() >= 0));
        if matches!(command, Command::Undo | Command::Redo) {
            return;
        }
        for now in &after.game().cast {
            for severity in Severity::ALL {
                // A sheet that loses slots keeps its consequences, but can gain no more.
                let old = before.game().character(now.id);
                let had = old.map_or(0, |old| old.consequences(severity).count());
                let room = now.sheet.slots.count(severity) as usize;
                assert!(now.consequences(severity).count() <= room.max(had), "{command:?}");
            }
        }
    });
}

#[test]
fn nothing_refers_to_someone_who_has_gone_and_the_dead_have_no_part() {
    play(60, |_, after, command, _| {
        let game = after.game();
        let borne = game.cast.iter().flat_map(|it| &it.condition.borne).chain(&game.common.scene);
        let mut named: Vec<Id> = borne.flat_map(|it| &it.tags).map(|tag| tag.holder).collect();
        named.extend(game.common.settled.iter().flatten());
        for contest in &game.contests {
            if let Some(conflict) = contest.conflict() {
                named.extend(conflict.defiant.iter().chain(&conflict.out));
                named.extend(conflict.fresh.iter().map(|[bearer, _]| bearer));
            }
            let dead = |who| game.character(who).unwrap().condition.dead;
            let haunted = contest.rollers().iter().any(|roller| dead(roller.who));
            assert!(!haunted || matches!(contest.stage, Stage::Deciding(_)), "{command:?}");
        }
        assert!(named.iter().all(|&who| game.character(who).is_some()), "{command:?}");
        assert!(game.cast.iter().all(|it| !it.is_extra() || game.in_contest(it.id)));
    });
}

/// Every step that the screen would offer for a contest.
fn offered(game: &Game, contest: &Contest) -> Vec<Step> {
    let roll = game.dice.roll_from(40).unwrap();
    let rolling = Step::Roll(vec![roll; contest.rollers().len()]);
    let mut steps = match game.next(contest) {
        Next::ConfirmRematch(_) => vec![Step::ConfirmNewSubject],
        Next::Roll => vec![rolling],
        Next::Result => vec![Step::Again, rolling],
        Next::Over => Vec::new(),
        Next::Answer { may_decline_fair: fair, .. } => vec![Step::Accept, Step::Decline { fair }],
        Next::Choose(choice) => match choice.options {
            Options::ConcedeOrPressOn => vec![Step::Concede, Step::PressOn],
            Options::PressOn(_) => vec![Step::PressOn],
            Options::Die => vec![Step::Die],
            Options::AcceptOrDefy => vec![
                Step::AcceptTakenOut(Terms::default()),
                Step::Defy { how: String::new(), consequence: String::new() },
            ],
        },
    };
    steps.push(Step::Close);
    steps.extend(contest.may_join().then_some(Step::Join(None)));
    for pairing in contest.conflict().iter().flat_map(|conflict| &conflict.pairings) {
        let offering = Seat::BOTH.into_iter().filter(|&seat| contest.may_offer(pairing, seat));
        steps.extend(offering.map(|seat| Step::Offer(pairing.opponent, seat)));
        steps.extend(contest.may_carry_on(pairing).then_some(Step::CarryOn(pairing.opponent)));
    }
    for side @ &Side { who, .. } in &contest.sides {
        steps.extend(contest.may_reseat(side).then_some(Step::Reseat { side: who, to: None }));
        steps.extend(contest.tie_breaker(who).map(|_| Step::BreakTie(who)));
        steps.extend(contest.may_dismiss(who).then_some(Step::Dismiss(who)));
        steps.extend(contest.keepable(who).map(|_| Step::Keep(who, String::new())));
        let can_pay = game.fate_of(game.character(who).unwrap()).get() > 0;
        let usable = game.usable(contest, who).into_iter().find(|it| it.free || can_pay);
        if let Some(Usable { bearer, key, free, .. }) = usable {
            steps.push(Step::Invoke { who, bearer, key, free, reroll: None });
        }
    }
    steps
}

#[test]
fn whatever_a_contest_offers_is_accepted() {
    play(40, |_, after, _, _| {
        let game = after.game();
        for contest in &game.contests {
            for step in offered(game, contest) {
                let mut copy = Table::new(game.clone(), Chronicle::default(), Id(1)).unwrap();
                let result = apply(&mut copy, Command::Contest(contest.id, step.clone()));
                assert_eq!(result, Ok(()), "{step:?} in {contest:?}");
            }
        }
    });
}

#[test]
fn undo_and_redo_restore_everything_but_the_chronicle_a_hundred_deep() {
    for seed in 0..20 {
        let (mut rng, mut table) = start(seed);
        let mut states = Vec::new();
        while states.len() < 3 * UNDO_DEPTH {
            let action = Action { continues: false, ..random_action(&mut rng, &table) };
            let is_history = matches!(action.command, Command::Undo | Command::Redo);
            if !is_history && table.apply(action).is_ok() {
                states.push(unstamped(table.game()));
            }
        }
        let (chronicle, reach) = (table.chronicle().clone(), &states[2 * UNDO_DEPTH - 1..]);
        for state in reach.iter().rev().skip(1) {
            apply(&mut table, Command::Undo).unwrap();
            assert_eq!(unstamped(table.game()), *state);
        }
        assert_eq!(table.chronicle().end(), chronicle.end());
        for state in &reach[1..] {
            apply(&mut table, Command::Redo).unwrap();
            assert_eq!(unstamped(table.game()), *state);
        }
        assert_eq!(*table.chronicle(), chronicle);
    }
}

#[test]
fn no_version_ever_goes_back() {
    play(60, |before, after, command, _| {
        let (old, new) = (before.game(), after.game());
        let mut pairs = vec![(&old.common.version, &new.common.version)];
        for now in &new.cast {
            pairs.extend(
                old.character(now.id).iter().flat_map(|it| &it.versions).zip(&now.versions),
            );
        }
        for now in &new.contests {
            pairs.extend(old.contest(now.id).map(|it| (&it.version, &now.version)));
        }
        for (old, new) in pairs {
            assert!(matches!(old.relation(new), Relation::Same | Relation::Newer), "{command:?}");
        }
    });
}

#[test]
fn random_play_reaches_every_event_and_each_has_a_sentence() {
    let mut seen = [false; Event::Rested as usize + 1];
    seen[Event::Received as usize] = true;
    for seed in 0..60 {
        let (mut rng, mut table) = start(seed);
        for _ in 0..1500 {
            _ = table.apply(random_action(&mut rng, &table));
        }
        for entry in &table.chronicle().entries {
            seen[entry.event as usize] = true;
            let text = sentence(entry);
            assert!(!["$", "  ", "“”", ".."].iter().any(|flaw| text.contains(flaw)), "{text}");
            assert!(entry.event == Event::Note || text.ends_with(['.', '”']), "{text}");
        }
    }
    assert_eq!(seen.iter().position(|seen| !seen), None);
}
