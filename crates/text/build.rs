fn main() {
    // `include_dir!` does not tell cargo what it read.
    if std::env::var_os("CARGO_FEATURE_ENGLISH").is_some() {
        println!("cargo::rerun-if-changed=../../locales/en");
    } else {
        println!("cargo::rerun-if-changed=build.rs");
    }
}
