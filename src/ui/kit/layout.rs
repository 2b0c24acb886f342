//! Boxes and text. Users' words only ever become text nodes.

use leptos::prelude::*;

use super::{ToView, View};

fn div(
    class: &'static str,
    role: Option<&'static str>,
    name: Option<String>,
    children: Vec<View>,
) -> View {
    view! { <div class=class role=role aria-label=name>{children}</div> }.into_any()
}

pub fn block(class: &'static str, children: Vec<View>) -> View {
    div(class, None, None, children)
}

/// A box that a screen reader names on the way in.
pub fn group(class: &'static str, name: &str, children: Vec<View>) -> View {
    div(class, Some("group"), Some(name.to_owned()), children)
}

/// A drawing made of boxes, read out as `description`.
pub fn picture(class: &'static str, description: &str, children: Vec<View>) -> View {
    div(class, Some("img"), Some(description.to_owned()), children)
}

/// An element of its own, never a reused box: an alert is only read out when it is inserted.
pub fn alert(class: &'static str, children: Vec<View>) -> View {
    view! { <div class=class role="alert">{children}</div> }.into_any()
}

pub fn status(children: Vec<View>) -> View {
    div("status", Some("status"), None, children)
}

pub fn card(children: Vec<View>) -> View {
    block("card", children)
}

/// A card with a quiet heading.
pub fn section(title: &str, mut children: Vec<View>) -> View {
    children.insert(0, h2("label", title));
    group("card", title, children)
}

pub fn row(children: Vec<View>) -> View {
    block("row", children)
}

pub fn chips(children: Vec<View>) -> View {
    block("chips", children)
}

/// A block with a coloured edge, and the word that goes with the colour.
pub fn slot(class: &'static str, label: &str, mut children: Vec<View>) -> View {
    children.insert(0, text("slot-label", label));
    block(class, children)
}

/// Text that may run right to left takes its own direction. Other text is spared the work.
pub(super) fn direction(words: &str) -> Option<&'static str> {
    let turns = |letter: char| {
        matches!(u32::from(letter), 0x590..=0x8ff | 0x200f | 0x202a..=0x202e | 0x2066..=0x2069
            | 0xfb1d..=0xfeff | 0x10800..=0x10fff | 0x1e800..=0x1efff)
    };
    words.chars().any(turns).then_some("auto")
}

pub fn text(class: &'static str, words: &str) -> View {
    view! { <span class=class dir=direction(words)>{words.to_owned()}</span> }.into_any()
}

pub fn paragraph(words: &str) -> View {
    text("paragraph", words)
}

pub fn small(words: &str) -> View {
    (!words.is_empty()).then(|| text("small", words)).view()
}

/// The players' own words, or `otherwise` where they have given none.
pub fn quote(words: &str, otherwise: &str) -> View {
    match words.trim().chars().next() {
        None => small(otherwise),
        Some('"' | '“' | '„' | '«') => text("quote unmarked", words),
        Some(_) => text("quote", words),
    }
}

pub fn h1(words: &str) -> View {
    view! { <h1 tabindex="-1" dir=direction(words)>{words.to_owned()}</h1> }.into_any()
}

pub fn h2(class: &'static str, words: &str) -> View {
    view! { <h2 class=class tabindex="-1" dir=direction(words)>{words.to_owned()}</h2> }.into_any()
}

pub fn heading(words: &str) -> View {
    h2("", words)
}

/// What a screen is for, while it has nothing on it.
pub fn empty_state(picture: super::Icon, title: &str, lesson: &str) -> View {
    block("empty", views![super::icon(picture), heading(title), paragraph(lesson)])
}

/// A table whose first row holds the column headings. `lit` marks cells by row and column.
pub fn table(
    class: &'static str,
    name: &str,
    rows: &[Vec<String>],
    lit: &dyn Fn(usize, usize) -> bool,
) -> View {
    let mut drawn: Vec<View> = Vec::new();
    for (y, cells) in rows.iter().enumerate() {
        let mut row: Vec<View> = Vec::new();
        for (x, cell) in cells.iter().enumerate() {
            let role = if y == 0 { "columnheader" } else { "cell" };
            let class = if lit(y, x) { "cell lit" } else { "cell" };
            row.push(div(class, Some(role), None, views![text("", cell)]));
        }
        drawn.push(div("cells", Some("row"), None, row));
    }
    div(class, Some("table"), Some(name.to_owned()), drawn)
}
