//! Installing, sharing, files and the camera, by way of `public/js`.

use wasm_bindgen::prelude::*;

use crate::formats::import::Import;

#[wasm_bindgen(js_namespace = pressOn)]
extern "C" {
    pub fn version() -> String;
    #[wasm_bindgen(js_name = has)]
    fn has_named(name: &str) -> bool;
    #[wasm_bindgen(js_name = watch)]
    fn watch_with(callback: JsValue);
    #[wasm_bindgen(js_name = applyUpdate)]
    pub fn apply_update();
    pub fn install();
    pub fn persist();
    #[wasm_bindgen(js_name = keepAwake)]
    pub fn keep_awake(on: bool);
    #[wasm_bindgen(js_name = copy)]
    fn copy_with(text: &str, done: JsValue);
    pub fn share(title: &str, url: &str);
    pub fn download(file_name: &str, mime_type: &str, text: &str);
    #[wasm_bindgen(js_name = setTheme)]
    pub fn set_theme(theme: &str);
    pub fn theme() -> String;
    #[wasm_bindgen(js_name = readFile)]
    fn read_file_with(file: &web_sys::File, done: JsValue);
    #[wasm_bindgen(js_name = readCharacters)]
    fn read_characters_with(bytes: js_sys::Uint8Array, done: JsValue);
    #[wasm_bindgen(js_name = drawQr)]
    fn draw_qr_with(text: &str, done: JsValue);
    #[wasm_bindgen(js_name = scan)]
    fn scan_with(video_id: &str, found: JsValue, failed: JsValue);
    #[wasm_bindgen(js_name = stopScan)]
    pub fn stop_scan();
    #[wasm_bindgen(js_name = holdUnsaved)]
    pub fn hold_unsaved(backup: &str);
    pub fn crash(message: &str);
}

#[derive(Clone, Copy)]
pub enum Feature {
    /// HTTPS or localhost, which offline use, the camera and the share sheet all need.
    Secure,
    OfflineReady,
    UpdateWaiting,
    InstallPrompt,
    Ios,
    Installed,
    Persisted,
    ShareSheet,
    Camera,
    /// Both halves of the wasm have arrived.
    Whole,
}

pub fn has(feature: Feature) -> bool {
    const NAMES: [&str; 10] = [
        "secure",
        "offline-ready",
        "update-waiting",
        "install-prompt",
        "ios",
        "installed",
        "persisted",
        "share-sheet",
        "camera",
        "whole",
    ];
    has_named(NAMES[feature as usize])
}

/// Calls back whenever a feature comes or goes.
pub fn watch(changed: fn()) {
    watch_with(Closure::<dyn Fn(JsValue)>::new(move |_| changed()).into_js_value());
}

pub(super) fn once(callback: Box<dyn FnOnce(JsValue)>) -> JsValue {
    Closure::once_into_js(callback)
}

pub fn copy(text: &str, done: fn(bool)) {
    copy_with(text, once(Box::new(move |ok| done(ok.is_truthy()))));
}

pub fn read_file(file: &web_sys::File, done: fn(Option<Vec<u8>>)) {
    let bytes =
        |value: JsValue| value.dyn_into::<js_sys::Uint8Array>().ok().map(|array| array.to_vec());
    read_file_with(file, once(Box::new(move |value| done(bytes(value)))));
}

pub fn read_characters(bytes: &[u8], done: fn(Result<Import, String>)) {
    let answer = move |json: JsValue| {
        let read = json.as_string().and_then(|json| serde_json::from_str(&json).ok());
        done(read.unwrap_or_else(|| {
            Err("The importer could not be loaded. Go online once, then try again.".to_owned())
        }));
    };
    read_characters_with(bytes.into(), once(Box::new(answer)));
}

/// A QR code as a square of `size` modules.
#[derive(Clone)]
pub struct Code {
    pub size: u32,
    pub path: String,
}

pub fn draw_qr(text: &str, done: Box<dyn FnOnce(Option<Code>)>) {
    let code = |drawn: String| {
        let (size, path) = drawn.split_once(' ')?;
        Some(Code { size: size.parse().ok()?, path: path.to_owned() })
    };
    draw_qr_with(text, once(Box::new(move |drawn| done(drawn.as_string().and_then(code)))));
}

pub fn scan(video_id: &str, done: fn(Result<String, String>)) {
    let failed = move |reason: JsValue| {
        let why = match reason.as_string().as_deref() {
            Some("denied") => {
                "The camera is not allowed here. Allow it in the browser's settings, or paste the link."
            }
            Some("no-camera") => "No camera was found. Paste the link instead.",
            _ => "The camera could not be started. Paste the link instead.",
        };
        done(Err(why.to_owned()));
    };
    let found = move |text: JsValue| done(Ok(text.as_string().unwrap_or_default()));
    scan_with(video_id, once(Box::new(found)), once(Box::new(failed)));
}
