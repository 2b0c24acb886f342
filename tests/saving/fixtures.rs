//! Files written by version 1, which every later version must open whole.

use std::collections::BTreeSet;
use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};

use fastrand::Rng;
use press_on::formats::backup::{self, Record};
use press_on::formats::save::{Listing, Memory, Prefs};
use press_on::rules::Dice;
use press_on::table::*;
use serde_json::{Value, json};

use crate::random_play::random_action;
use crate::rig::*;

const EVENTS: &str = "note joined left received rolled succeeded failed won tied tie_broken \
    landed blocked missed lost intended conceded declined pressed_on worded planted taken_out \
    defied died revived prevailed called_off carried_on invoked paid_back compelled tag_handed \
    aspect_set aspect_cleared fate_set tracks_set kept discarded scored played_out strained \
    won_match collapsed retired abandoned scene_ended day_began session_ended recovered eased rested";

/// A field and a variant or field that is found in it.
const KINDS: &str = "dice.fudge dice.percentile stage.ready stage.parley stage.rolled \
    stage.deciding stakes.task stakes.opposed stakes.conflict stakes.block stakes.match \
    progress.choosing progress.offered progress.declined progress.pressed how.conceded \
    how.taken_out how.died how.called_off nature.mild nature.moderate nature.severe \
    nature.lasting nature.sticky nature.fragile role.player role.gm role.extra roll.fudge \
    roll.fudge_total roll.percentile scoring.tennis scoring.race used.sheet used.borne \
    modifiers.chain abilities.from abilities.bef abilities.halved borne.tags entries.undone";

fn path(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/v1").join(name)
}

fn text(name: &str) -> String {
    fs::read_to_string(path(name)).unwrap()
}

fn value(text: &str) -> Value {
    serde_json::from_str(text).unwrap()
}

/// Every "field.variant" and "field.field" under a value. The table's own words are not kinds.
fn kinds(field: &str, value: &Value, found: &mut BTreeSet<String>) {
    match value {
        Value::Array(items) => items.iter().for_each(|item| kinds(field, item, found)),
        Value::Object(fields) => fields.iter().for_each(|(name, value)| {
            found.insert(format!("{field}.{name}"));
            kinds(name, value, found);
        }),
        Value::String(word) if word.is_empty() => {}
        Value::String(word) if word.bytes().all(|it| it.is_ascii_lowercase() || it == b'_') => {
            found.insert(format!("{field}.{word}"));
        }
        _ => {}
    }
}

fn kinds_of(field: &str, value: Value) -> BTreeSet<String> {
    let mut found = BTreeSet::new();
    kinds(field, &value, &mut found);
    found
}

/// Later versions may add fields, but must keep every one that was there.
fn survives(old: &Value, new: &Value) -> bool {
    match (old, new) {
        (Value::Object(old), _) => old.iter().all(|(name, old)| survives(old, &new[name])),
        (Value::Array(old), Value::Array(new)) => {
            old.len() == new.len() && old.iter().zip(new).all(|(old, new)| survives(old, new))
        }
        _ => old == new,
    }
}

fn stored(name: &str) -> Disk {
    Disk::holding(serde_json::from_value(value(&text(name))["items"].take()).unwrap())
}

#[test]
fn the_backup_holds_every_kind_of_thing() {
    let found = kinds_of("", value(&text("backups/everything.json")));
    let events = EVENTS.split(' ').map(|event| format!("event.{event}"));
    let wanted = events.chain(KINDS.split(' ').map(String::from));
    assert_eq!(wanted.filter(|kind| !found.contains(kind)).collect::<Vec<_>>(), [""; 0]);
}

#[test]
fn the_backup_opens_whole() {
    let old = text("backups/everything.json");
    let new = backup::write(&restored(&old));
    assert!(survives(&value(&old)["tables"], &value(&new)["tables"]));
}

#[test]
fn the_saves_open_as_the_same_tables_and_play_on() {
    let (disk, expected) =
        (stored("saves/everything.json"), restored(&text("backups/everything.json")));
    let mut library = disk.open();
    assert_eq!(
        library.prefs(),
        Prefs { last_backup: Some(NOW), ios_note_seen: true, shortcuts_off: true }
    );
    let listings = library.listings();
    assert_eq!(listings.len(), expected.len());
    assert_eq!(listings[1].deleted, Some(NOW));
    for (Listing { slot, .. }, expected) in listings.into_iter().zip(expected) {
        library.undelete(slot);
        library.switch(slot);
        assert!(whole(&library) == expected);
        library.restore_spare(slot).unwrap();
        assert!(whole(&library) == expected);
        library.switch(slot);
        note(&mut library, "Years later");
        assert!(whole(&disk.open()) == whole(&library));
    }
}

#[test]
fn the_format_0_save_opens_whole() {
    let expected = &restored(&text("backups/everything.json"))[0];
    assert!(whole(&stored("saves/format-0.json").open()) == *expected);
}

/// Plays at random, and keeps the few games and entries that between them show every kind.
fn specimens() -> Vec<Record> {
    let (mut seen, mut games, mut entries) = (BTreeSet::new(), Vec::new(), Vec::new());
    let mut is_new = |kinds: &BTreeSet<String>| {
        kinds.iter().filter(|&kind| seen.insert(kind.clone())).count() > 0
    };
    for seed in 0..200 {
        let (mut rng, dice) =
            (Rng::with_seed(seed), [Dice::Fudge, Dice::Percentile][seed as usize % 2]);
        let mut table = Table::new(game(dice), Chronicle::default(), Id(rng.u32(..))).unwrap();
        for _ in 0..400 {
            _ = table.apply(random_action(&mut rng, &table));
            let kinds = kinds_of("game", json!(table.game()));
            if is_new(&kinds) {
                games.push((table.game().clone(), kinds));
            }
        }
        let played = table.chronicle().entries.iter().map(|entry| (**entry).clone());
        entries.extend(played.filter(|entry| is_new(&kinds_of("entries", json!(entry)))));
    }
    for (event, whom) in [(Event::Received, ""), (Event::Abandoned, "Old Tom")] {
        let (who, whom) = ("Mira".into(), whom.into());
        entries.push(Entry { event, who, whom, session: 1, scene: 1, ..Entry::default() });
    }

    let mut records =
        vec![Record { game: rarities(), entries: [entries, old_notes(400)].concat() }];
    while let Some((game, shown)) = games.iter().max_by_key(|game| game.1.len()).cloned() {
        games.retain_mut(|(_, kinds)| {
            kinds.retain(|kind| !shown.contains(kind));
            !kinds.is_empty()
        });
        records.push(Record { game, entries: Vec::new() });
    }
    for (index, record) in records.iter_mut().enumerate() {
        std::rc::Rc::make_mut(&mut record.game.common).name = format!("Table {index:02}");
    }
    records
}

/// What random play never types in.
fn rarities() -> Game {
    let mut game = json!(game(Dice::Percentile));
    let sheet = &mut game["cast"][0]["sheet"];
    (sheet["gear"], sheet["notes"]) = (json!(["Pen"]), json!("Two\nlines"));
    let derived =
        json!({"name": "Climb", "value": 2, "bef": 4, "from": ["Strength"], "halved": true});
    sheet["abilities"].as_array_mut().unwrap().push(derived);
    game["contests"][0]["sides"][0]["approach"] = json!({
        "ability": "Swim", "lacking": true, "stamina": "Willpower",
        "modifiers": [{"label": "Hard", "value": -2, "difficulty": true}],
    });
    serde_json::from_value(game).unwrap()
}

fn create(name: &str, text: &str) {
    fs::create_dir_all(path(name).parent().unwrap()).unwrap();
    let mut file = fs::File::create_new(path(name)).expect("a fixture is never overwritten");
    file.write_all(text.as_bytes()).unwrap();
}

fn dump(disk: &Disk) -> String {
    backup::dump(&Memory(disk.items().into_iter().map(|it| (it.0, it.1.to_string())).collect()))
}

#[test]
#[ignore = "writes the fixtures, and fails if they exist"]
fn write_the_fixtures() {
    let (records, disk) = (specimens(), Disk::default());
    let mut library = disk.open();
    let mut add = |it: &Record| library.add(it.game.clone(), it.entries.clone()).unwrap();
    let slots: Vec<_> = records.iter().map(&mut add).collect();
    library.delete(slots[1], NOW).unwrap();
    library.set_prefs(Prefs { last_backup: Some(NOW), ios_note_seen: true, shortcuts_off: true });
    create("backups/everything.json", &backup::write(&records));
    create("saves/everything.json", &dump(&disk));

    let (Record { game, entries }, old) = (&records[0], Disk::default());
    let head = json!({"version": 0, "stamp": [5, 9], "game": game, "entries": entries});
    old.put(&key(Id(5), "head"), &head.to_string());
    create("saves/format-0.json", &dump(&old));
}
