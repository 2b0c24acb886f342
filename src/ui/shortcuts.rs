//! The keyboard. A shortcut presses the button that carries its key, so it can do nothing more.

use wasm_bindgen::JsCast;
use web_sys::{Element, Event, HtmlElement, KeyboardEvent};

use super::{app, dialog};
use crate::browser::page;
use crate::table::Command;

pub const LIST: [[&str; 2]; 8] = [
    ["R", "Roll"],
    ["E", "Enter real dice"],
    ["C", "Concede"],
    ["P", "Press on"],
    ["D", "Done"],
    ["N", "New contest"],
    ["1 2 3 4", "Cast, Contest, Tracker, Chronicle"],
    ["Ctrl+Z, Ctrl+Shift+Z", "Undo, Redo"],
];

pub fn on_key(event: Event) {
    // Autofill sends key events that have no key.
    let Ok(event) = event.dyn_into::<KeyboardEvent>() else { return };
    let Some(target) = event.target().and_then(|target| target.dyn_into::<Element>().ok()) else {
        return;
    };
    let (key, command) = (event.key().to_ascii_lowercase(), event.ctrl_key() || event.meta_key());
    let button = match target.tag_name().as_str() {
        "INPUT"
            if key == "enter"
                && !event.is_composing()
                && target.get_attribute("type").as_deref() == Some("text") =>
        {
            let group = target.closest(".entry, dialog").ok().flatten();
            let button = group
                .and_then(|group| group.query_selector(".entry > button, .main").ok().flatten());
            button.map(JsCast::unchecked_into::<HtmlElement>)
        }
        "INPUT" | "TEXTAREA" | "SELECT" => None,
        _ if dialog::is_open() || event.alt_key() || event.repeat() => None,
        _ if command && key == "z" => {
            app::act(if event.shift_key() { Command::Redo } else { Command::Undo });
            return event.prevent_default();
        }
        _ if !command
            && key.len() == 1
            && key.bytes().all(|it| it.is_ascii_alphanumeric())
            && !app::library(|library| library.prefs().shortcuts_off) =>
        {
            page::find(&format!("[aria-keyshortcuts='{key}']"))
        }
        _ => None,
    };
    if let Some(button) = button {
        event.prevent_default();
        button.click();
    }
}
