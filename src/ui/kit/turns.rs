//! Two views that take turns in one place.

use leptos::attr::any_attribute::AnyAttribute;
use leptos::prelude::IntoAny;
use leptos::tachys::hydration::Cursor;
use leptos::tachys::view::any_view::AnyViewState;
use leptos::tachys::view::{Position, PositionState, Render, RenderHtml};

use super::{ToView, View, block};

/// Shows `body` in one of two stacks. The other rests in the page, unseen and out of date, so that
/// the browser keeps its style and layout for its next turn. `page::find` passes over it.
/// Only one of the two may hold fields, since their ids must be unique.
pub fn alternating(is_second: bool, body: Vec<View>) -> View {
    let shown = block("stack", vec![Kept(Some(body.view())).into_any()]);
    let resting = block("stack resting", vec![Kept(None).into_any()]);
    block("", if is_second { vec![resting, shown] } else { vec![shown, resting] })
}

/// A view, or `None` for whatever was drawn there last.
struct Kept(Option<View>);

impl Render for Kept {
    type State = AnyViewState;

    fn build(self) -> Self::State {
        self.0.view().build()
    }

    fn rebuild(self, state: &mut Self::State) {
        if let Some(view) = self.0 {
            view.rebuild(state);
        }
    }
}

leptos::tachys::no_attrs!(Kept);

/// Leptos asks this of every view, though only a server would use it.
impl RenderHtml for Kept {
    type AsyncOutput = Self;
    type Owned = Self;
    const MIN_LENGTH: usize = 0;

    fn dry_resolve(&mut self) {}

    async fn resolve(self) -> Self {
        self
    }

    fn to_html_with_buf(
        self,
        html: &mut String,
        position: &mut Position,
        escape: bool,
        mark_branches: bool,
        attributes: Vec<AnyAttribute>,
    ) {
        self.0.view().to_html_with_buf(html, position, escape, mark_branches, attributes);
    }

    fn hydrate<const FROM_SERVER: bool>(self, cursor: &Cursor, at: &PositionState) -> Self::State {
        self.0.view().hydrate::<FROM_SERVER>(cursor, at)
    }

    fn into_owned(self) -> Self {
        self
    }
}
