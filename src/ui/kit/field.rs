//! Text boxes and drop-downs. What is typed takes effect at once, or is refused beside the field.

use std::cell::RefCell;
use std::rc::Rc;

use leptos::prelude::*;
use wasm_bindgen::JsCast;

use super::{Form, ToView, View, alert, block, text};
use crate::ui::app;

/// The text in the field being typed in, which may differ from the value it stands for.
#[derive(Clone, Default)]
struct Draft {
    id: String,
    text: String,
    /// The value before this spell of typing.
    original: String,
    problem: String,
}

thread_local! {
    static DRAFT: RefCell<Draft> = RefCell::default();
}

pub fn forget_draft() {
    DRAFT.take();
    app::stop_typing();
}

/// Whether some field holds text that was refused.
pub fn has_refused_text() -> bool {
    DRAFT.with_borrow(|draft| !draft.problem.is_empty())
}

type OnInput = Rc<dyn Fn(&str) -> Result<(), String>>;

#[derive(Default)]
pub struct Field {
    id: String,
    label: String,
    value: String,
    hint: String,
    class: &'static str,
    bare: bool,
    mode: Option<&'static str>,
    list: Option<&'static str>,
    lines: bool,
    number: bool,
    on_input: Option<OnInput>,
}

/// `id` must be unique on the page. Without `typed` or `bind` the field is read-only.
pub fn field(id: &str, label: &str, value: &str) -> Field {
    let [id, label, value] = [id, label, value].map(str::to_owned);
    Field { id, label, value, class: "field", ..Field::default() }
}

impl Field {
    pub fn hint(self, hint: &str) -> Self {
        Self { hint: hint.to_owned(), ..self }
    }

    pub fn style(self, class: &'static str) -> Self {
        Self { class, ..self }
    }

    /// Keeps the label for screen readers, where the hint or the place says enough.
    pub fn bare(self) -> Self {
        Self { bare: true, ..self }
    }

    pub fn lines(self) -> Self {
        Self { lines: true, ..self }
    }

    /// A refused number puts back the one before, rather than keeping its first digits.
    /// `digits` asks for a keypad, which has no minus on an iPhone.
    pub fn number(self, digits: bool) -> Self {
        Self { number: true, mode: digits.then_some("numeric"), ..self }
    }

    pub fn keypad(self) -> Self {
        Self { mode: Some("numeric"), ..self }
    }

    pub fn suggest(self, list: &'static str) -> Self {
        Self { list: Some(list), ..self }
    }

    pub fn typed(self, on_input: impl Fn(&str) -> Result<(), String> + 'static) -> Self {
        self.typed_shared(Rc::new(on_input))
    }

    fn typed_shared(self, on_input: OnInput) -> Self {
        Self { on_input: Some(on_input), ..self }
    }

    pub fn bind(self, form: &Form<String>) -> Self {
        let form = form.clone();
        self.typed(move |typed| {
            form.set(typed.to_owned());
            Ok(())
        })
    }

    fn take_input(&self, typed: String) {
        let Some(on_input) = &self.on_input else { return };
        let mut draft = DRAFT.take();
        if draft.id != self.id {
            draft = Draft { id: self.id.clone(), original: self.value.clone(), ..Draft::default() };
        }
        let result = app::while_typing(&self.id, &|| on_input(&typed));
        if result.is_err() && self.number && self.value != draft.original {
            let _ = app::while_typing(&self.id, &|| on_input(&draft.original));
        }
        // An empty box or a lone sign is a number on its way.
        let unfinished = self.number && typed.trim().trim_matches(['+', '-', '−']).is_empty();
        draft.problem = result.err().filter(|_| !unfinished).unwrap_or_default();
        draft.text = typed;
        DRAFT.set(draft);
        app::redraw();
    }
}

fn leave(_: web_sys::FocusEvent) {
    app::stop_typing();
    // The text stays as it is until the next redraw: one now could move what is being tapped.
    if !has_refused_text() {
        DRAFT.take();
    }
}

/// A number is replaced rather than edited, and a link is copied whole.
pub fn select_if_brief(event: web_sys::Event) {
    let input = event.target().and_then(|it| it.dyn_into::<web_sys::HtmlInputElement>().ok());
    if let Some(input) =
        input.filter(|it| it.matches(".short input, [readonly], [inputmode]") == Ok(true))
    {
        input.select();
    }
}

fn label(id: &str, words: &str) -> View {
    view! { <label for=id.to_owned() class="label">{words.to_owned()}</label> }.into_any()
}

impl ToView for Field {
    fn view(self) -> View {
        let draft = DRAFT.with_borrow(|draft| (draft.id == self.id).then(|| draft.clone()));
        let (value, problem) =
            draft.map_or((self.value.clone(), String::new()), |it| (it.text, it.problem));
        let (id, hint, class, lines) = (self.id.clone(), self.hint.clone(), self.class, self.lines);
        let (mode, list, readonly) = (self.mode, self.list, self.on_input.is_none());
        let invalid = (!problem.is_empty()).then_some("true");
        let label = (!self.bare).then(|| label(&id, &self.label));
        let name = self.bare.then(|| self.label.clone());
        let input = move |event: web_sys::Event| self.take_input(event_target_value(&event));
        let control = if lines {
            view! {
                <textarea id=id aria-label=name placeholder=hint readonly=readonly aria-invalid=invalid
                    dir="auto" prop:value=value on:input=input on:blur=leave></textarea>
            }
            .into_any()
        } else {
            view! {
                <input type="text" id=id aria-label=name placeholder=hint readonly=readonly aria-invalid=invalid
                    dir="auto" inputmode=mode list=list autocomplete="off" prop:value=value on:input=input on:blur=leave />
            }
            .into_any()
        };
        block(
            class,
            views![label, control, invalid.map(|_| alert("refused", views![text("", &problem)]))],
        )
    }
}

fn options(labels: &[&str], chosen: usize) -> Vec<View> {
    let option = |(index, label): (usize, &&str)| {
        view! { <option prop:selected=index == chosen>{(*label).to_owned()}</option> }.into_any()
    };
    labels.iter().enumerate().map(option).collect()
}

/// A drop-down, for lists too long for chips.
pub fn select(
    id: &str,
    name: &str,
    labels: &[&str],
    chosen: usize,
    on_choose: Box<dyn Fn(usize)>,
) -> View {
    let change = move |event: web_sys::Event| {
        on_choose(
            event_target::<web_sys::HtmlSelectElement>(&event).selected_index().max(0) as usize
        );
    };
    let control =
        view! { <select id=id.to_owned() on:change=change>{options(labels, chosen)}</select> };
    block("field", views![label(id, name), control.into_any()])
}

/// The suggestions for fields that `suggest(id)`.
pub fn suggestions(id: &'static str, labels: &[&str]) -> View {
    view! { <datalist id=id>{options(labels, usize::MAX)}</datalist> }.into_any()
}
