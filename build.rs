fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    // The splitter follows the relocations to learn what each part needs.
    if cfg!(feature = "split")
        && std::env::var("CARGO_CFG_TARGET_ARCH").is_ok_and(|arch| arch == "wasm32")
    {
        println!("cargo::rustc-link-arg-bins=--emit-relocs");
    }
}
