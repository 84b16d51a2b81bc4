//! Holds every message that the code asks for against the English catalogue, and the other way round.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};
use proc_macro2::{TokenStream, TokenTree};

type Names = BTreeSet<String>;

/// The macros that name a message: `hunch_text`'s own, and the page's two.
const MACROS: [&str; 3] = ["msg", "say", "words"];

fn root() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..")
}

fn files(path: &Path, extension: &str) -> Vec<PathBuf> {
    match fs::read_dir(path) {
        Ok(entries) => entries
            .flat_map(|entry| files(&entry.unwrap().path(), extension))
            .collect(),
        Err(_) => {
            Vec::from_iter((path.extension() == Some(extension.as_ref())).then(|| path.to_owned()))
        }
    }
}

fn pattern_variables(pattern: &Pattern<&str>, names: &mut Names) {
    for element in &pattern.elements {
        match element {
            PatternElement::Placeable {
                expression: Expression::Inline(inline),
            } => inline_variables(inline, names),
            PatternElement::Placeable {
                expression: Expression::Select { selector, variants },
            } => {
                inline_variables(selector, names);
                variants
                    .iter()
                    .for_each(|variant| pattern_variables(&variant.value, names));
            }
            PatternElement::TextElement { .. } => {}
        }
    }
}

fn inline_variables(inline: &InlineExpression<&str>, names: &mut Names) {
    match inline {
        InlineExpression::VariableReference { id } => drop(names.insert(id.name.to_owned())),
        InlineExpression::FunctionReference { arguments, .. } => {
            arguments
                .positional
                .iter()
                .for_each(|argument| inline_variables(argument, names));
        }
        InlineExpression::StringLiteral { .. } | InlineExpression::NumberLiteral { .. } => {}
        other => panic!("a message is whole, and refers to no other: {other:?}"),
    }
}

/// Each message's variables.
fn catalogue() -> BTreeMap<String, Names> {
    let mut messages = BTreeMap::new();
    for path in files(&root().join("locales/en"), "ftl") {
        let source = fs::read_to_string(&path).unwrap();
        let resource = fluent_syntax::parser::parse(source.as_str());
        for entry in resource
            .unwrap_or_else(|(_, errors)| panic!("{path:?}: {errors:?}"))
            .body
        {
            if let Entry::Message(message) = entry {
                let (id, mut names) = (message.id.name, Names::new());
                pattern_variables(message.value.as_ref().expect(id), &mut names);
                assert!(
                    messages.insert(id.to_owned(), names).is_none(),
                    "{id} stands twice"
                );
            }
        }
    }
    messages
}

fn is_mark(token: &TokenTree, mark: char) -> bool {
    matches!(token, TokenTree::Punct(punct) if punct.as_char() == mark)
}

fn rust_calls(tokens: TokenStream, calls: &mut Vec<(String, Names)>) {
    let tokens = Vec::from_iter(tokens);
    for (index, token) in tokens.iter().enumerate() {
        let TokenTree::Group(group) = token else {
            continue;
        };
        let inside = Vec::from_iter(group.stream());
        if let ([.., name, bang], [TokenTree::Literal(id), ..]) = (&tokens[..index], &inside[..])
            && is_mark(bang, '!')
            && MACROS.contains(&name.to_string().as_str())
        {
            let named = inside
                .windows(3)
                .filter(|run| is_mark(&run[0], ',') && is_mark(&run[2], '='));
            calls.push((
                id.to_string().replace('"', ""),
                named.map(|run| run[1].to_string()).collect(),
            ));
        }
        rust_calls(group.stream(), calls);
    }
}

/// `say("id")` or `say("id", { name, other: value })`, with values that hold no comma or brace.
fn script_calls(source: &str) -> impl Iterator<Item = (String, Names)> {
    source.split("say(\"").skip(1).map(|call| {
        let (id, rest) = call.split_once('"').unwrap();
        let object = rest
            .strip_prefix(", {")
            .map_or("", |rest| rest.split_once('}').unwrap().0);
        let names = object
            .split(',')
            .map(|field| field.split(':').next().unwrap().trim().to_owned());
        (
            id.to_owned(),
            names.filter(|name| !name.is_empty()).collect(),
        )
    })
}

/// Every use of a message, with the arguments that it is given.
fn calls() -> Vec<(String, Names)> {
    let mut calls = Vec::new();
    let crates = fs::read_dir(root().join("crates"))
        .unwrap()
        .map(|entry| entry.unwrap().path());
    for path in crates
        .chain([root()])
        .flat_map(|folder| files(&folder.join("src"), "rs"))
    {
        rust_calls(
            fs::read_to_string(path).unwrap().parse().unwrap(),
            &mut calls,
        );
    }
    let build_script = root().join("scripts/lib/catalogues.mjs");
    for path in files(&root().join("web"), "js")
        .into_iter()
        .chain([build_script])
    {
        calls.extend(script_calls(&fs::read_to_string(path).unwrap()));
    }
    let shell = fs::read_to_string(root().join("index.html")).unwrap();
    let ids = shell
        .split("{{")
        .skip(1)
        .map(|rest| rest.split_once("}}").unwrap().0);
    calls.extend(ids.map(|id| (id.to_owned(), Names::new())));
    calls
}

#[test]
fn every_call_names_a_message_and_gives_just_its_arguments() {
    let catalogue = catalogue();
    let wrong = calls()
        .into_iter()
        .filter(|(id, given)| catalogue.get(id) != Some(given));
    let wrong = Vec::from_iter(
        wrong.map(|(id, given)| format!("{id}: given {given:?}, has {:?}", catalogue.get(&id))),
    );
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn every_message_is_used() {
    let used = Names::from_iter(calls().into_iter().map(|call| call.0));
    let unused = Vec::from_iter(
        catalogue()
            .into_keys()
            .filter(|id| !used.contains(id.trim_end_matches("-in-pegs"))),
    );
    assert!(unused.is_empty(), "{unused:?}");
}
