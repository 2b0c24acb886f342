//! The one modal dialog: a sheet that rises under the thumb.

use std::cell::RefCell;
use std::rc::Rc;

use leptos::prelude::*;
use wasm_bindgen::JsCast;

use super::kit::{View, *};
use super::{alerts, app, route};
use crate::table::{Command, Game};

pub struct Dialog {
    pub title: String,
    pub body: Vec<View>,
    pub actions: Vec<View>,
}

/// Draws a dialog afresh after each change, or gives `None` once its subject has gone.
type Draw = Rc<dyn Fn() -> Option<Dialog>>;

thread_local! {
    static OPEN: RefCell<Option<Draw>> = const { RefCell::new(None) };
}

pub fn dialog(title: &str, body: Vec<View>, actions: Vec<View>) -> Option<Dialog> {
    Some(Dialog { title: title.to_owned(), body, actions })
}

fn show(draw: Draw) {
    OPEN.set(Some(draw));
    route::push_spare_entry();
    forget_draft();
    app::clear_feedback();
}

pub fn open_plain(draw: impl Fn() -> Option<Dialog> + 'static) {
    show(Rc::new(draw));
}

/// A dialog about the present table.
pub fn open(draw: impl Fn(&Game) -> Option<Dialog> + 'static) {
    open_boxed(Box::new(draw));
}

type DrawGame = Box<dyn Fn(&Game) -> Option<Dialog>>;

fn open_boxed(draw: DrawGame) {
    open_plain(move || draw(&app::game()?));
}

pub fn is_open() -> bool {
    OPEN.with_borrow(Option::is_some)
}

pub fn close() {
    if OPEN.take().is_some() {
        forget_draft();
        app::redraw();
    }
}

/// Applies a command and closes, or stays open to show why not.
pub fn submit(command: Command) -> bool {
    let done = app::act(command);
    if done {
        close();
    }
    done
}

/// Asks before something that is hard to take back.
pub fn confirm(title: String, warning: &'static str, verb: &'static str, act: impl Fn() + 'static) {
    let act = Rc::new(act);
    open_plain(move || {
        let act = act.clone();
        let go_ahead = action(verb, move || {
            close();
            act();
        });
        dialog(
            &title,
            views![paragraph(warning)],
            views![action("Cancel", close), go_ahead.style("action danger")],
        )
    });
}

fn contents() -> View {
    let draw = OPEN.with_borrow(Clone::clone);
    let Some(Dialog { title, body, actions }) = draw.and_then(|draw| draw()) else {
        OPEN.take();
        return nothing();
    };
    let title = view! { <h2 id="dialog-title" tabindex="-1" dir="auto">{title}</h2> }.into_any();
    let head = block("dialog-head", views![title, icon_button(Icon::Close, "Close", close)]);
    let foot = block("dialog-foot", views![alerts::feedback(), block("actions", actions)]);
    block("dialog-frame", views![head, block("stack", body), foot])
}

#[component]
pub fn DialogHost() -> impl IntoView {
    let on_backdrop = |event: web_sys::MouseEvent| {
        if event
            .target()
            .is_some_and(|it| it.unchecked_ref::<web_sys::Element>().tag_name() == "DIALOG")
        {
            close();
        }
    };
    view! {
        <dialog aria-labelledby="dialog-title" on:cancel=|_: web_sys::Event| close() on:click=on_backdrop>
            {live(contents)}
        </dialog>
    }
}
