//! The search as a wasm module with one export, which `bench/search.mjs` times.

use hunch_rules::{Board, Settings, Shape};
use hunch_solver::{Coach, Effort};

/// A game's total by search alone, or 0 if there is no such game.
#[unsafe(no_mangle)]
pub extern "C" fn optimum(length: u8, digits: u8, repeats: bool, strict: bool) -> u32 {
    let Ok(shape) = Shape::new(length, digits, repeats) else {
        return 0;
    };
    let settings = Settings {
        board: Board::Codes(shape),
        budget: None,
        strict,
    };
    let advice = Coach::without_book().advise(&settings, &[], Effort::UNLIMITED, &mut |_| {});
    advice.map_or(0, |advice| advice.total as u32)
}
