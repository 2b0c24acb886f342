//! The app. It runs in a browser; `make run` builds and serves it.

/// The page calls this once the parts of the wasm that the first screen needs are linked.
#[cfg(target_arch = "wasm32")]
#[wasm_bindgen::prelude::wasm_bindgen]
pub fn start() {
    press_on::ui::start();
}

fn main() {
    #[cfg(not(target_arch = "wasm32"))]
    eprintln!("Press On runs in a browser. Start it with `make run`.");
}
