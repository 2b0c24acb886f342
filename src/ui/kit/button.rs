//! Buttons and links.

use std::rc::Rc;

use leptos::prelude::*;

use super::{Icon, ToView, View, block, direction, group, icon, text};
use crate::ui::route::{self, Route};

pub struct Button {
    class: &'static str,
    /// The icon comes first, then the label, then the children.
    icon: Option<Icon>,
    label: Option<String>,
    children: Vec<View>,
    name: Option<String>,
    key: Option<&'static str>,
    pressed: Option<bool>,
    enabled: bool,
    on_tap: Box<dyn Fn()>,
}

fn labelled(class: &'static str, label: &str, on_tap: Box<dyn Fn()>) -> Button {
    Button { label: Some(label.to_owned()), ..tappable(class, Vec::new(), on_tap) }
}

/// A button with any contents.
pub fn tappable(class: &'static str, children: Vec<View>, on_tap: Box<dyn Fn()>) -> Button {
    Button {
        class,
        icon: None,
        label: None,
        children,
        name: None,
        key: None,
        pressed: None,
        enabled: true,
        on_tap,
    }
}

/// A large button, for the next step.
pub fn action(label: &str, on_tap: impl Fn() + 'static) -> Button {
    labelled("action", label, Box::new(on_tap))
}

/// A small button, for everything else.
pub fn chip(label: &str, on_tap: impl Fn() + 'static) -> Button {
    labelled("chip", label, Box::new(on_tap))
}

pub fn icon_button(picture: Icon, name: &str, on_tap: impl Fn() + 'static) -> Button {
    tappable("chip round", views![icon(picture)], Box::new(on_tap)).named(name)
}

impl Button {
    pub fn style(self, class: &'static str) -> Self {
        Self { class, ..self }
    }

    /// The accessible name, where the label alone would not say whose button it is.
    pub fn named(self, name: &str) -> Self {
        Self { name: Some(name.to_owned()), ..self }
    }

    pub fn key(self, key: &'static str) -> Self {
        Self { key: Some(key), ..self }
    }

    pub fn on(self, pressed: bool) -> Self {
        Self { pressed: Some(pressed), ..self }
    }

    pub fn enabled(self, enabled: bool) -> Self {
        Self { enabled, ..self }
    }

    pub fn icon(self, picture: Icon) -> Self {
        Self { icon: Some(picture), ..self }
    }

    pub fn then_icon(mut self, picture: Icon) -> Self {
        self.children.push(icon(picture));
        self
    }
}

impl ToView for Button {
    fn view(self) -> View {
        let Self { class, icon: picture, label, mut children, name, key, pressed, enabled, on_tap } =
            self;
        if let Some(words) = label {
            // Only words that may be cut short or turned round need an element of their own.
            let boxed = class.contains("brief") || direction(&words).is_some();
            children.insert(0, if boxed { text("", &words) } else { words.into_any() });
        }
        if let Some(picture) = picture {
            children.insert(0, icon(picture));
        }
        let pressed = pressed.map(|pressed| if pressed { "true" } else { "false" });
        view! {
            <button class=class aria-label=name aria-pressed=pressed aria-keyshortcuts=key disabled=!enabled
                on:click=move |_| on_tap()>{children}</button>
        }
        .into_any()
    }
}

pub fn anchor(
    class: &'static str,
    to: Route,
    children: Vec<View>,
    current: bool,
    key: Option<&'static str>,
) -> View {
    let follow = move |event: web_sys::MouseEvent| {
        if !event.ctrl_key() && !event.meta_key() {
            event.prevent_default();
            route::go(to);
        }
    };
    let current = current.then_some("page");
    view! { <a class=class href=to.hash() aria-current=current aria-keyshortcuts=key on:click=follow>{children}</a> }.into_any()
}

pub fn link(class: &'static str, label: &str, to: Route) -> View {
    anchor(class, to, views![text("", label)], false, None)
}

/// A link from a term to its part of the rules.
pub fn term(label: &str, topic: &'static str) -> View {
    link("term", label, Route::Rules(topic))
}

/// One chip for each label, with the chosen one pressed.
pub fn choose(
    name: &str,
    labels: &[&str],
    chosen: Option<usize>,
    on_choose: Rc<dyn Fn(usize)>,
) -> View {
    let mut options = Vec::new();
    for (index, label) in labels.iter().enumerate() {
        let on_choose = on_choose.clone();
        options.push(chip(label, move || on_choose(index)).on(chosen == Some(index)).view());
    }
    group("chips choose", name, options)
}

/// `choose`, with its name showing.
pub fn setting(name: &str, labels: &[&str], chosen: usize, on_choose: Rc<dyn Fn(usize)>) -> View {
    block("field", views![text("label", name), choose(name, labels, Some(chosen), on_choose)])
}

/// A number between − and +. `name` says what is counted, and `shown` is how it reads.
pub fn stepper(
    name: &str,
    shown: &str,
    value: i32,
    [min, max]: [i32; 2],
    on_change: Rc<dyn Fn(i32)>,
) -> View {
    let step = |picture, verb: &str, to: i32| {
        let on_change = on_change.clone();
        icon_button(picture, &format!("{verb} {name}"), move || on_change(to))
            .enabled((min..=max).contains(&to))
    };
    group(
        "stepper",
        name,
        views![
            step(Icon::Minus, "Lower", value - 1),
            text("value", shown),
            step(Icon::Plus, "Raise", value + 1)
        ],
    )
}

/// A stepper on a line of its own, with its label.
pub fn counter(label: &str, value: i32, range: [i32; 2], on_change: Rc<dyn Fn(i32)>) -> View {
    block(
        "row",
        views![text("grow", label), stepper(label, &value.to_string(), value, range, on_change)],
    )
}
