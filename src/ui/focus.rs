//! After each redraw: opens or shuts the dialog, and puts the focus where the next step is.

use std::cell::RefCell;

use wasm_bindgen::JsCast;
use web_sys::{FocusOptions, HtmlDialogElement};

use super::route::{self, Route};
use super::{contest, dialog};
use crate::browser::page;

thread_local! {
    /// The screen, the contest's step and the dialog's title when focus was last placed.
    static PLACE: RefCell<[String; 3]> = RefCell::default();
}

fn focus(selectors: &[&str]) {
    if let Some(element) = selectors.iter().find_map(|selector| page::find(selector)) {
        // The page's title is at its top, so there is no scroll to work out.
        let options = FocusOptions::new();
        options.set_prevent_scroll(element.tag_name() == "H1");
        let _ = element.focus_with_options(&options);
    }
}

/// Never a button: a second press of Enter must not make somebody's choice.
const STEP: [&str; 3] = ["main .first input", "main .headline h2", "h1"];

/// After a tap the step is painted first. A key or a field cannot wait: the next key may be on its
/// way, and a phone opens its keyboard only during the tap.
fn focus_step() {
    if page::find(":focus-visible, main .first input").is_some() {
        return focus(&STEP);
    }
    let left_at = page::focused();
    page::after_paint(Box::new(move || {
        if page::focused() == left_at {
            focus(&STEP);
        }
    }));
}

pub fn settle() {
    let Some(modal) = page::find("dialog").map(JsCast::unchecked_into::<HtmlDialogElement>) else {
        return;
    };
    match (dialog::is_open(), modal.open()) {
        (true, false) => _ = modal.show_modal(),
        (false, true) => modal.close(),
        _ => {}
    }
    let route = route::current();
    let title =
        page::find("#dialog-title").and_then(|title| title.text_content()).unwrap_or_default();
    let step = if route == Route::Contest { contest::step_shown() } else { String::new() };
    let [was_screen, was_step, was_title] =
        PLACE.replace([route.hash(), step.clone(), title.clone()]);

    if was_screen != route.hash() {
        let heading =
            page::find("h1").and_then(|it| it.text_content()).filter(|_| route != Route::Contest);
        page::set_title(
            &heading.map_or("Press On".to_owned(), |heading| format!("{heading} · Press On")),
        );
    }
    if dialog::is_open() {
        if title != was_title || page::focused().is_none() {
            focus(&["dialog .first input, dialog .first textarea", "#dialog-title"]);
        }
    } else if let (Route::Rules(topic), true) = (route, was_screen != route.hash()) {
        page::scroll_to_top();
        if let Some(heading) = page::find(&format!(".topic-{topic} h2")) {
            heading.scroll_into_view();
        }
        focus(&[&format!(".topic-{topic} h2"), "h1"]);
    } else if was_screen != route.hash() || was_step != step {
        page::scroll_to_top();
        // In a match the Roll button is pressed again and again, and chooses nothing.
        let mid_match = was_screen == route.hash()
            && page::find(".board").is_some()
            && page::focused().is_some();
        if !was_screen.is_empty() && !mid_match {
            focus_step();
        }
    } else if page::focused().is_none() && !was_title.is_empty() {
        focus(&["h1"]);
    }
}
