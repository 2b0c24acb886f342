//! Whole tables as files: the readable backup, and the dump of storage made after a fault.

use serde::Deserialize;

use super::save::{Memory, json, salvage};
use crate::table::{Entry, Game, Refusal};

const BACKUP: &str = "press-on-backup";
const DUMP: &str = "press-on-storage";
const VERSION: u32 = 1;

/// One table, with its whole chronicle.
#[derive(Clone, Debug, PartialEq, Deserialize)]
pub struct Record {
    pub game: Game,
    pub entries: Vec<Entry>,
}

/// What every version of every format has, and so can be read before the rest.
#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct Label {
    format: String,
    pub version: Option<u32>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct File {
    tables: Vec<Record>,
    items: Memory,
    /// In a dump, a backup of what storage would not take.
    unsaved: String,
}

/// The tables in a backup or a storage dump, or `None` if the text is neither.
pub fn read(text: &str) -> Option<Result<Vec<Record>, String>> {
    let text = text.trim_start_matches('\u{feff}').trim();
    match serde_json::from_str::<Label>(text) {
        Ok(label) if label.format == BACKUP || label.format == DUMP => Some(open(text, &label)),
        Ok(_) => None,
        Err(error) => {
            // The format is named first, so a file cut short still shows whose it is.
            let named = text.strip_prefix('{')?.split('"').nth(3)?;
            (named == BACKUP || named == DUMP).then(|| Err(unreadable(&error)))
        }
    }
}

fn open(text: &str, label: &Label) -> Result<Vec<Record>, String> {
    match label.version {
        Some(VERSION) => {}
        Some(0) | None => return Err("This backup is damaged: it names no known version.".into()),
        Some(version) => return Err(newer(version)),
    }
    let file: File = serde_json::from_str(text).map_err(|error| unreadable(&error))?;
    let mut records = file.tables;
    for record in &records {
        let name = || record.game.name().chars().take(60).collect::<String>();
        record.validate().map_err(|why| format!("“{}” cannot be restored. {why}", name()))?;
    }
    if label.format == DUMP {
        records.extend(read(&file.unsaved).and_then(Result::ok).unwrap_or_default());
        for record in salvage(&file.items).map_err(newer)? {
            if !records.contains(&record) {
                records.push(record);
            }
        }
    }
    if records.is_empty() {
        return Err("This file holds no table that can be read.".into());
    }
    Ok(records)
}

fn newer(version: u32) -> String {
    format!(
        "This was saved by a newer version of Press On (format {version}). Update, then open it again."
    )
}

fn unreadable(error: &serde_json::Error) -> String {
    if error.is_eof() {
        "This backup is cut short. Copy or download it again.".into()
    } else {
        format!("This backup is damaged at line {}.", error.line())
    }
}

impl Record {
    fn validate(&self) -> Result<(), Refusal> {
        self.game.validate()?;
        self.entries.iter().try_for_each(Entry::validate)
    }
}

/// Each game is indented, and each entry has one line.
pub fn write(records: &[Record]) -> String {
    let mut text = opening(BACKUP) + "\"tables\": [";
    for record in records {
        next_item(&mut text, 2);
        text += "{\n      \"game\": ";
        indent(&mut text, &json(&record.game), 3);
        text += ",\n      \"entries\": [";
        for entry in &record.entries {
            next_item(&mut text, 4);
            text += &json(entry);
        }
        text += "\n      ]\n    }";
    }
    text + "\n  ]\n}\n"
}

/// Stored keys and values as they are, in the shape that the crash screen also downloads.
pub fn dump(items: &Memory) -> String {
    let mut text = opening(DUMP) + "\"items\": {";
    for (key, value) in &items.0 {
        next_item(&mut text, 2);
        text = text + &json(key) + ": " + &json(value);
    }
    text + "\n  },\n  \"unsaved\": \"\"\n}\n"
}

fn opening(format: &str) -> String {
    format!("{{\n  \"format\": \"{format}\",\n  \"version\": {VERSION},\n  ")
}

fn next_item(text: &mut String, depth: usize) {
    if !text.ends_with(['[', '{']) {
        text.push(',');
    }
    new_line(text, depth);
}

fn new_line(text: &mut String, depth: usize) {
    text.push('\n');
    (0..depth).for_each(|_| text.push_str("  "));
}

/// Lays out compact JSON, leaving lists of numbers on one line. Asking serde to would put a second
/// writer for every type in the download.
fn indent(text: &mut String, compact: &str, mut depth: usize) {
    let (mut quoted, mut escaped, mut inline) = (false, false, 0);
    for (at, letter) in compact.char_indices() {
        if quoted || letter == '"' {
            quoted = !quoted || escaped || letter != '"';
            escaped = !escaped && letter == '\\';
            text.push(letter);
            continue;
        }
        match letter {
            '[' | '{' if inline > 0 || holds_only_numbers(&compact[at + 1..]) => inline += 1,
            '[' | '{' => depth += 1,
            ']' | '}' if inline > 0 => inline -= 1,
            ']' | '}' => {
                depth -= 1;
                new_line(text, depth);
            }
            _ => {}
        }
        text.push(letter);
        match letter {
            '[' | '{' | ',' if inline == 0 => new_line(text, depth),
            ':' | ',' => text.push(' '),
            _ => {}
        }
    }
}

/// `rest` follows an opening bracket.
fn holds_only_numbers(rest: &str) -> bool {
    rest.trim_start_matches('[').starts_with(|c: char| c.is_ascii_digit() || "-]}".contains(c))
}
