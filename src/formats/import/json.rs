//! Tells other apps' JSON apart by its shape, and reads its loosely typed values.

use serde_json::Value;

use super::draft::{Counter, Draft, Step, check_cast};
use super::{Imported, fari, fchar, foresight, foundry, html};
use crate::formats::typed;
use crate::rules::Dice;
use crate::table::Ability;

/// Parsed JSON takes many times its size in memory, which a phone has not.
const MAX_OBJECTS: usize = 400_000;
const MAX_VALUES: usize = 2_000_000;

type Reader = fn(&Value) -> Result<Imported, String>;

/// The JSON in a text, if that is what it is, perhaps after a comment or in a code fence.
/// A chat's "[10:32]" is not JSON.
pub fn find(text: &str) -> Option<String> {
    let mut rest = text.trim_end().trim_end_matches('`').trim_end();
    for lead_in in 0..3 {
        rest = rest.trim_start().trim_start_matches('`');
        let opening: String = rest.chars().filter(|c| !c.is_whitespace()).take(2).collect();
        let opens = ["{\"", "{'", "{}", "[{"].contains(&&*opening) || rest == "[]";
        if opens && (lead_in == 0 || rest.ends_with(['}', ']'])) {
            // Errors should count lines as the file does.
            let skipped = rest.as_ptr().addr() - text.as_ptr().addr();
            return Some("\n".repeat(text[..skipped].matches('\n').count()) + rest);
        }
        rest = rest.split_once('\n').filter(|(line, _)| !line.starts_with("Name:"))?.1;
    }
    None
}

pub fn read(text: &str) -> Result<(&'static str, Vec<Imported>), String> {
    if text.matches('{').count() > MAX_OBJECTS || text.matches(',').count() > MAX_VALUES {
        return Err("This JSON has too many parts to be a table's characters.".to_owned());
    }
    let root: Value = serde_json::from_str(text).map_err(|error| match error.is_eof() {
        true => format!(
            "This JSON is cut off at line {}. Copy or export all of it again.",
            error.line()
        ),
        false => format!("This JSON is broken: {error}."),
    })?;
    let many = root.as_array().or(root["characters"].as_array()).filter(|_| kind(&root).is_none());
    let entries = many.map_or(std::slice::from_ref(&root), Vec::as_slice);
    check_cast(entries.len())?;
    let (mut source, mut characters) = (None, Vec::new());
    for entry in entries {
        if let Some((name, reader)) = kind(entry) {
            source.get_or_insert(name);
            characters.push(reader(entry)?);
        }
    }
    let source = source.ok_or_else(|| foreign(&root))?;
    let skipped = entries.len() - characters.len();
    if let Some(first) = characters.first_mut().filter(|_| skipped > 0) {
        first.warnings.push(format!(
            "Entries in this file that are not characters were left out: {skipped}."
        ));
    }
    Ok((source, characters))
}

fn kind(value: &Value) -> Option<(&'static str, Reader)> {
    if foundry::system(value).is_some() {
        Some(("Foundry's Fate Core Official", foundry::read))
    } else if value["_modules"].is_object()
        || value.get("tokens").is_some() && value["aspects"].is_array()
    {
        Some(("the Fate Core app", fchar::read))
    } else if value["base"].is_object()
        && ["buyBonus", "skills", "bfs"].iter().any(|key| value.get(key).is_some())
    {
        Some(("ForeSight's character builder", foresight::read))
    } else if fari::is_character(value) {
        Some(("Fari", fari::read))
    } else {
        None
    }
}

fn foreign(root: &Value) -> &'static str {
    let is_framework =
        |value: &Value| value.get("tracks").is_some() && value.get("skills").is_some();
    if is_framework(root) || entries(root).any(is_framework) {
        "This is a Foundry sheet framework, not a character. Export an actor instead."
    } else if root.get("fariType").is_some() {
        "This Fari file holds no characters."
    } else if root.get("type").is_some() && root.get("system").or(root.get("data")).is_some() {
        "This is from Foundry, but is not a Fate Core Official character."
    } else {
        "This JSON is not a character from Fari, Foundry, the Fate Core app or ForeSight's builder."
    }
}

/// The members of a list or a map, and none of anything else.
pub fn entries(value: &Value) -> impl Iterator<Item = &Value> {
    value.as_array().into_iter().flatten().chain(pairs(value).map(|(_, entry)| entry))
}

pub fn pairs(value: &Value) -> impl Iterator<Item = (&String, &Value)> {
    value.as_object().into_iter().flatten()
}

fn raw(value: &Value) -> String {
    match value {
        Value::String(text) => text.trim().to_owned(),
        Value::Number(number) => number.to_string(),
        _ => String::new(),
    }
}

/// A field that its app keeps as typed, such as a name, on one line.
pub fn literal(value: &Value) -> String {
    one_line(&raw(value))
}

fn one_line(text: &str) -> String {
    let words =
        text.split(|c: char| c.is_whitespace() || c.is_control()).filter(|word| !word.is_empty());
    words.collect::<Vec<_>>().join(" ")
}

/// A field that may hold HTML.
pub fn prose(value: &Value) -> String {
    html::plain(&raw(value))
}

/// The same, on one line.
pub fn phrase(value: &Value) -> String {
    one_line(&prose(value))
}

pub fn number(value: &Value) -> Option<i32> {
    let text = prose(value);
    typed::number(text.strip_suffix(".0").unwrap_or(&text)).ok()
}

pub fn count(draft: &mut Draft, counter: Counter, label: &str, value: &Value) -> Step {
    match number(value) {
        Some(number) => draft.count(counter, number),
        None => draft.unread(label, &prose(value)),
    }
}

/// Sheets list every skill of their game, and one that a sheet lacks is 0 anyway.
pub fn skill(draft: &mut Draft, name: &str, rank: &Value) -> Step {
    let text = phrase(rank);
    match number(rank).or_else(|| typed::rating(Dice::Fudge, &text).ok()) {
        Some(0) => Ok(()),
        Some(rank) => draft.ability(Dice::Fudge, Ability::skill(name, rank)),
        None => draft.unread(name, &text),
    }
}

/// Keeps the text in every field that is not among the space-separated `known`.
pub fn rest(draft: &mut Draft, object: &Value, known: &str) -> Step {
    let is_known = |key: &str| key.starts_with('_') || known.split(' ').any(|other| other == key);
    pairs(object)
        .filter(|(key, _)| !is_known(key))
        .try_for_each(|(key, value)| draft.unread(key, &flat(value)))
}

/// Any value as a line of text, without its blanks, ids and embedded pictures.
pub fn flat(value: &Value) -> String {
    let parts: Vec<String> = match value {
        Value::Array(items) => items.iter().map(flat).collect(),
        Value::Object(map) => (map.iter().filter(|(key, _)| *key != "id"))
            .map(|(key, value)| (key, flat(value)))
            .filter(|(_, text)| !text.is_empty())
            .map(|(key, text)| format!("{key} {text}"))
            .collect(),
        Value::Bool(true) => vec!["yes".to_owned()],
        Value::String(text) if text.starts_with("data:") => Vec::new(),
        _ => vec![prose(value)],
    };
    parts.into_iter().filter(|part| !part.is_empty() && part != "0").collect::<Vec<_>>().join(", ")
}

/// Stress has no place on a sheet here, so only marked boxes are worth a note.
pub fn marked(draft: &mut Draft, track: &str, boxes: &Value) -> Step {
    match entries(boxes).filter(|entry| **entry == true || entry["checked"] == true).count() {
        0 => Ok(()),
        marked => draft.unread(track, &format!("{marked} marked")),
    }
}
