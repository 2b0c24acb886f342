//! The least a Leptos page can be: one button that switches its own label.
//! `make bench` measures the app's cold start and taps against it.

#[cfg(target_arch = "wasm32")]
fn main() {
    use leptos::prelude::*;

    // No signal, which would make the yardstick larger and so easier to meet.
    let switch = |event: web_sys::MouseEvent| {
        let button: web_sys::Node = event_target(&event);
        let on = button.text_content().as_deref() == Some("On");
        button.set_text_content(Some(if on { "Off" } else { "On" }));
    };
    mount_to_body(move || view! { <main><button on:click=switch>"Off"</button></main> });
}

#[cfg(not(target_arch = "wasm32"))]
fn main() {}
