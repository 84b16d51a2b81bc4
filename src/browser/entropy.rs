use wasm_bindgen::UnwrapThrowExt;

/// Every browser that runs wasm has the generator behind this.
pub fn roll() -> u32 {
    getrandom::u32().ok().unwrap_throw()
}

pub fn unique_id() -> String {
    format!("{}-{}-{}", roll(), roll(), roll())
}
