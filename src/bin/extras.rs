//! The rarely used parts, in a second wasm file that is loaded on demand.

fn main() {}

#[cfg(target_arch = "wasm32")]
mod exports {
    use std::fmt::Write;

    use fast_qr::{ECL, QRBuilder};
    use wasm_bindgen::prelude::wasm_bindgen;

    /// The JSON of a `Result<Import, String>`.
    #[wasm_bindgen]
    pub fn read_characters(bytes: &[u8]) -> String {
        serde_json::to_string(&press_on::formats::import::read(bytes)).unwrap_or_default()
    }

    /// The code's width in modules, a space, then an SVG path of its dark ones.
    #[wasm_bindgen]
    pub fn draw_qr(text: &str) -> Option<String> {
        let code = QRBuilder::new(text).ecl(ECL::L).build().ok()?;
        let mut path = format!("{} ", code.size);
        for y in 0..code.size {
            for x in (0..code.size).filter(|&x| code[y][x].value()) {
                write!(path, "M{x} {y}h1v1h-1z").ok()?;
            }
        }
        Some(path)
    }

    /// The text of the first code found in a greyscale picture.
    #[wasm_bindgen]
    pub fn read_qr(luma: &[u8], width: usize, height: usize) -> Option<String> {
        let luma = luma.get(..width.checked_mul(height)?)?;
        let mut picture =
            rqrr::PreparedImage::prepare_from_greyscale(width, height, |x, y| luma[y * width + x]);
        picture.detect_grids().iter().find_map(|grid| grid.decode().ok()).map(|(_, text)| text)
    }
}
