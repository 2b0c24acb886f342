//! What a screen or dialog remembers that is no part of the game.

use std::cell::RefCell;
use std::rc::Rc;

use super::{Button, chip};
use crate::ui::app;

#[derive(Default)]
pub struct Form<T>(Rc<RefCell<T>>);

impl<T> Clone for Form<T> {
    fn clone(&self) -> Self {
        Self(self.0.clone())
    }
}

impl<T: Clone> Form<T> {
    pub fn new(value: T) -> Self {
        Self(Rc::new(RefCell::new(value)))
    }

    pub fn get(&self) -> T {
        self.0.borrow().clone()
    }

    pub fn set(&self, value: T) {
        self.update(|held| *held = value);
    }

    pub fn update(&self, change: impl FnOnce(&mut T)) {
        change(&mut self.0.borrow_mut());
        app::redraw();
    }
}

/// How much of a long list is drawn, so that a tap costs the same however long it is.
#[derive(Clone, Default)]
pub struct Pager(Form<usize>);

impl Pager {
    const PAGE: usize = 20;

    pub fn shown(&self) -> usize {
        Self::PAGE + self.0.get()
    }

    pub fn show_at_least(&self, count: usize) {
        self.0.set(count);
    }

    pub fn more(&self, total: usize) -> Option<Button> {
        let left = total.checked_sub(self.shown()).filter(|&left| left > 0)?;
        Some(self.extender(&format!("Show more ({left})")))
    }

    pub fn extender(&self, label: &str) -> Button {
        let pager = self.0.clone();
        chip(label, move || pager.update(|extra| *extra = *extra * 2 + 2 * Self::PAGE))
    }
}

/// Whether `words` holds what was searched for, whatever the letter case.
pub fn matches_search(words: &str, search: &str) -> bool {
    // The browser's own case tables save shipping Rust's.
    let lower = |words: &str| js_sys::JsString::from(words).to_lower_case();
    search.trim().is_empty()
        || String::from(lower(words)).contains(&String::from(lower(search.trim())))
}
