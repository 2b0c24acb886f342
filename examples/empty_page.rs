//! The least a Leptos page can be. `make bench` measures the app's cold start against it.

#[cfg(target_arch = "wasm32")]
fn main() {
    use leptos::prelude::*;

    mount_to_body(|| view! { <main>"Ready"</main> });
}

#[cfg(not(target_arch = "wasm32"))]
fn main() {}
