//! The app. It runs in a browser; `make run` builds and serves it.

fn main() {
    #[cfg(target_arch = "wasm32")]
    press_on::ui::start();
    #[cfg(not(target_arch = "wasm32"))]
    eprintln!("Press On runs in a browser. Start it with `make run`.");
}
