//! No modules import each other in a circle, and the page keeps its layers.

#![cfg(test)]

mod imports;

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use imports::{Imports, imports_of};

/// Each may use only those after it. Two in one layer do not use each other.
const LAYERS: [&[&str]; 7] = [
    &["app"],
    &["modes", "sheets"],
    &["play"],
    &["state"],
    &["widgets"],
    &["nav"],
    &["browser"],
];

fn root() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..")
}

/// Each module with its source, by its path from the crate's root. Programs are roots of their own.
fn sources(folder: &Path, module: &str) -> Vec<(String, String)> {
    let mut found = Vec::new();
    for path in fs::read_dir(folder)
        .unwrap()
        .map(|entry| entry.unwrap().path())
    {
        let name = path.file_stem().unwrap().to_str().unwrap();
        let read = || fs::read_to_string(&path).unwrap();
        match name {
            "bin" | "main" => {}
            _ if path.is_dir() => found.extend(sources(&path, &format!("{module}::{name}"))),
            _ if path.extension() != Some("rs".as_ref()) => {}
            "lib" | "mod" => found.push((module.to_owned(), read())),
            _ => found.push((format!("{module}::{name}"), read())),
        }
    }
    found
}

/// The imports that lie on a circle.
fn circular(imports: &Imports) -> Vec<String> {
    let leads_back = |(from, to): &&(String, String)| {
        let (mut reached, mut fresh) = (BTreeSet::new(), vec![to]);
        while let Some(module) = fresh.pop() {
            let next = imports.iter().filter(|import| import.0 == *module);
            fresh.extend(
                next.map(|import| &import.1)
                    .filter(|&next| reached.insert(next)),
            );
        }
        reached.contains(from)
    };
    let on_circles = imports.iter().filter(leads_back);
    on_circles
        .map(|(from, to)| format!("{from} uses {to}"))
        .collect()
}

#[test]
fn a_circle_is_found_through_groups_paths_and_exports() {
    let sources = [
        (
            "crate",
            "mod a; mod b; pub use a::A; pub use b::{inner::I as J};",
        ),
        (
            "crate::a",
            "use crate::{J, b}; pub struct A; mod tests { use super::*; }",
        ),
        ("crate::b", "pub mod inner; pub mod leaf;"),
        ("crate::b::inner", "fn f() { html! { <super::leaf::L /> } }"),
        ("crate::b::leaf", "pub(crate) fn g(_: crate::A) {}"),
    ];
    let imports = imports_of(&sources.map(|(module, source)| (module.into(), source.into())));
    assert_eq!(
        circular(&imports),
        [
            "crate::a uses crate::b::inner",
            "crate::b::inner uses crate::b::leaf",
            "crate::b::leaf uses crate::a",
        ]
    );
}

#[test]
fn no_modules_import_each_other_in_a_circle() {
    let crates = fs::read_dir(root().join("crates")).unwrap();
    let mut circles = Vec::new();
    for folder in crates.map(|entry| entry.unwrap().path()).chain([root()]) {
        let name = folder
            .file_name()
            .map_or("page".into(), |name| name.to_string_lossy());
        let found = circular(&imports_of(&sources(&folder.join("src"), "crate")));
        circles.extend(found.iter().map(|import| import.replace("crate", &name)));
    }
    assert!(circles.is_empty(), "{circles:#?}");
}

#[test]
fn the_page_keeps_its_layers() {
    let layer = |name: &str| {
        let found = LAYERS.iter().position(|layer| layer.contains(&name));
        found.unwrap_or_else(|| panic!("{name} is in no layer"))
    };
    let imports = imports_of(&sources(&root().join("src"), "crate"));
    assert!(imports.contains(&("crate::app".into(), "crate::nav".into())));
    let upward = Vec::from_iter(imports.iter().filter(|(from, to)| {
        let tops = from.split("::").nth(1).zip(to.split("::").nth(1));
        tops.is_some_and(|(from, to)| from != to && layer(from) >= layer(to))
    }));
    assert!(upward.is_empty(), "{upward:#?}");
}
