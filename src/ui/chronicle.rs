//! The story so far, newest first, and taking it out as Markdown.

use std::cell::RefCell;
use std::rc::Rc;

use leptos::prelude::*;

use super::dialog::{self, dialog};
use super::kit::{View, *};
use super::shell::{screen, whereabouts};
use super::{app, share};
use crate::formats::{markdown, wording};
use crate::table::{Command, Entry, Event, Game, Id};

/// A line of the chronicle, already in words so that searching it again is quick.
#[derive(Clone)]
struct Line {
    entry: Rc<Entry>,
    sentence: Rc<str>,
}

/// Old history that has been read from storage, newest first.
#[derive(Default)]
struct Shelf {
    /// The table, and how long its shelved history was.
    of: (Option<Id>, usize, usize),
    volumes_read: usize,
    lines: Vec<Line>,
}

thread_local! {
    static SEARCH: Form<String> = Form::default();
    static PAGER: Pager = Pager::default();
    static SHELF: RefCell<Shelf> = RefCell::default();
}

fn line(entry: Rc<Entry>) -> Line {
    Line { sentence: wording::sentence(&entry).into(), entry }
}

/// The newest `limit` lines that match. Old volumes are opened only as far as that needs.
fn newest(limit: usize, search: &str) -> Vec<Line> {
    let wanted = |line: &Line| matches_search(&line.sentence, search);
    app::library(|library| {
        let Some(chronicle) = library.table().map(|table| table.chronicle()) else {
            return Vec::new();
        };
        let mut found: Vec<Line> =
            chronicle.entries.iter().rev().cloned().map(line).filter(wanted).take(limit).collect();
        let of = (library.current(), chronicle.shelved, library.volumes());
        let mut shelf = Some(SHELF.take())
            .filter(|shelf| shelf.of == of)
            .unwrap_or(Shelf { of, ..Shelf::default() });
        let mut next = 0;
        while found.len() < limit {
            if let Some(line) = shelf.lines.get(next) {
                found.extend(wanted(line).then(|| line.clone()));
                next += 1;
            } else if let Some(index) = library.volumes().checked_sub(shelf.volumes_read + 1) {
                let entries = library
                    .volume(index)
                    .unwrap_or_else(|words| vec![Entry { words, ..Entry::default() }]);
                shelf.lines.extend(entries.into_iter().rev().map(Rc::new).map(line));
                shelf.volumes_read += 1;
            } else {
                break;
            }
        }
        SHELF.set(shelf);
        found
    })
}

pub fn export(title: &str, keep: &dyn Fn(&Entry) -> bool) {
    let mut entries = app::whole_chronicle();
    entries.retain(keep);
    let (title, story) = (title.to_owned(), Rc::<str>::from(markdown::write(title, &entries)));
    dialog::open_plain(move || {
        let (name, saved, copied) = (title.clone(), story.clone(), story.clone());
        let actions = views![
            action("Download", move || share::download(&name, "md", &saved)),
            action("Copy", move || app::copy(&copied)).style("action main"),
        ];
        dialog(&title, views![field("markdown", "Markdown", &story).lines()], actions)
    });
}

pub fn export_contest(contest: Id, title: &str) {
    export(title, &|entry| entry.contest == Some(contest));
}

fn add_note() {
    let note = Form::new(String::new());
    dialog::open(move |_| {
        let words = note.get();
        let body = views![field("note", "Note", &words).style("field first").lines().bind(&note)];
        let ready = !words.trim().is_empty();
        let add = action("Add note", move || _ = dialog::submit(Command::Note(words.clone())));
        dialog("A note", body, views![add.style("action main").enabled(ready)])
    });
}

fn sentence(line: &Line) -> View {
    let class = match line.entry.event {
        Event::Note => "paragraph prose note",
        Event::Rolled | Event::Intended | Event::Strained | Event::PlayedOut => "small",
        _ => "paragraph",
    };
    let words = text(class, &line.sentence);
    if line.entry.undone {
        block("undone", views![view! { <s>{words}</s> }.into_any(), text("badge", "undone")])
    } else {
        words
    }
}

/// One scene's lines, a card to each run that belongs to one contest or to none.
fn scene(lines: &[Line]) -> Vec<View> {
    let mut cards = Vec::new();
    for run in lines.chunk_by(|a, b| a.entry.contest == b.entry.contest) {
        let mut contents: Vec<View> = run.iter().rev().map(sentence).collect();
        if let Some(contest) = run[0].entry.contest {
            contents.push(block(
                "chips quiet",
                views![chip("Export this contest", move || export_contest(contest, "A contest"))],
            ));
        }
        cards.push(card(contents));
    }
    cards
}

#[component]
pub fn ChronicleScreen(game: Rc<Game>) -> impl IntoView {
    let (search, pager) = (SEARCH.with(Clone::clone), PAGER.with(Clone::clone));
    let (wanted, limit) = (search.get(), 3 * pager.shown());
    let mut lines = newest(limit + 1, &wanted);
    let more = lines.len() > limit;
    lines.truncate(limit);
    let mut story = Vec::new();
    for session in lines.chunk_by(|a, b| a.entry.session == b.entry.session) {
        let (number, title) = (
            session[0].entry.session,
            format!("{}, session {}", game.name(), session[0].entry.session),
        );
        let take_out = chip("Export", move || export(&title, &|entry| entry.session == number))
            .named(&format!("Export session {number}"));
        story.push(row(views![h2("grow", &format!("Session {number}")), take_out]));
        for lines in session.chunk_by(|a, b| a.entry.scene == b.entry.scene) {
            story.push(h2("label", &format!("Scene {}", lines[0].entry.scene)));
            story.extend(scene(lines));
        }
    }
    let blank = lines.is_empty() && wanted.is_empty();
    let lesson = "Every roll, choice and consequence is written down here, ready to copy into your group's chat.";
    let body = views![
        blank.then(|| empty_state(Icon::Book, "Nothing has happened yet", lesson)),
        (!blank).then(|| field("chronicle-search", "Search the chronicle", &wanted)
            .hint("Search the chronicle")
            .bare()
            .bind(&search)),
        (lines.is_empty() && !blank).then(|| text("small centre", "Nothing matches that.")),
        story,
        more.then(|| pager.extender("Show earlier")),
    ];
    screen("Chronicle", &whereabouts(&game), body, views![action("Write a note", add_note)])
}
