//! Which of a crate's modules use which, read from their tokens so that paths inside macros count.

use std::collections::{BTreeMap, BTreeSet};

use proc_macro2::{Delimiter, TokenStream, TokenTree};

/// Pairs of modules, the first of which uses the second.
pub type Imports = BTreeSet<(String, String)>;

/// A path as it is written.
struct Mention {
    segments: Vec<String>,
    /// The name that a `use` gives it.
    bound_as: Option<String>,
    /// Handing a name on is no use of it.
    exported: bool,
}

fn is(token: Option<&TokenTree>, text: &str) -> bool {
    token.is_some_and(|token| !matches!(token, TokenTree::Group(_)) && token.to_string() == text)
}

/// Reads the path or the tree of paths at the start of `tokens`, and gives the tokens after it.
fn read_paths<'a>(
    mut tokens: &'a [TokenTree],
    mut segments: Vec<String>,
    found: &mut Vec<(Vec<String>, String)>,
) -> &'a [TokenTree] {
    while let [TokenTree::Ident(segment), rest @ ..] = tokens {
        segments.extend((segments.is_empty() || segment != "self").then(|| segment.to_string()));
        tokens = rest;
        if !is(rest.first(), ":") || !is(rest.get(1), ":") {
            break;
        }
        tokens = &rest[2..];
        if let [TokenTree::Group(group), rest @ ..] = tokens
            && group.delimiter() == Delimiter::Brace
        {
            let inside = Vec::from_iter(group.stream());
            for branch in inside.split(|token| is(Some(token), ",")) {
                if !branch.is_empty() {
                    read_paths(branch, segments.clone(), found);
                }
            }
            return rest;
        }
    }
    let name = match tokens {
        [word, alias, ..] if is(Some(word), "as") => alias.to_string(),
        _ => segments.last().cloned().unwrap_or_default(),
    };
    found.push((segments, name));
    tokens
}

fn read_mentions(stream: TokenStream, mentions: &mut Vec<Mention>) {
    let all = Vec::from_iter(stream);
    let (mut tokens, mut public) = (&all[..], false);
    while let [first, rest @ ..] = tokens {
        let binds = is(Some(first), "use");
        tokens = match (first, rest) {
            // A module inside a file is a part of that file.
            (_, [_, TokenTree::Group(_), rest @ ..]) if is(Some(first), "mod") => rest,
            // As in `pub(crate)`, which names nothing.
            (_, [TokenTree::Group(_), rest @ ..]) if is(Some(first), "pub") => rest,
            (TokenTree::Group(group), _) => {
                read_mentions(group.stream(), mentions);
                rest
            }
            (TokenTree::Ident(_), _) if binds || is(rest.first(), ":") && is(rest.get(1), ":") => {
                let mut found = Vec::new();
                let after = read_paths(if binds { rest } else { tokens }, Vec::new(), &mut found);
                mentions.extend(found.into_iter().map(|(segments, name)| Mention {
                    segments,
                    bound_as: binds.then_some(name),
                    exported: binds && public,
                }));
                after
            }
            _ => rest,
        };
        public = is(Some(first), "pub");
    }
}

/// The module that defines what `segments` name in `module`, if it is one of this crate's.
fn resolve(
    modules: &BTreeMap<&str, Vec<Mention>>,
    module: &str,
    segments: &[String],
) -> Option<String> {
    let Some((first, rest)) = segments.split_first() else {
        return Some(module.to_owned());
    };
    let child = format!("{module}::{first}");
    let mut mentions = modules.get(module).into_iter().flatten();
    let binding = mentions.find(|mention| mention.bound_as.as_ref() == Some(first));
    match (first.as_str(), binding) {
        ("crate", _) => resolve(modules, "crate", rest),
        ("self", _) => resolve(modules, module, rest),
        ("super", _) => resolve(modules, module.rsplit_once("::")?.0, rest),
        _ if modules.contains_key(child.as_str()) => resolve(modules, &child, rest),
        (_, Some(binding)) if binding.segments[0] == *first => None,
        (_, Some(binding)) => resolve(modules, module, &[&binding.segments, rest].concat()),
        (_, None) => Some(module.to_owned()),
    }
}

/// `sources` are modules by their paths, which start with `crate`.
pub fn imports_of(sources: &[(String, String)]) -> Imports {
    let mut modules = BTreeMap::<&str, Vec<Mention>>::new();
    for (module, source) in sources {
        read_mentions(source.parse().unwrap(), modules.entry(module).or_default());
    }
    let mut imports = Imports::new();
    for (&module, mentions) in &modules {
        let uses = mentions.iter().filter(|mention| !mention.exported);
        let used = uses.filter_map(|mention| resolve(&modules, module, &mention.segments));
        imports.extend(
            used.filter(|used| used != module)
                .map(|used| (module.to_owned(), used)),
        );
    }
    imports
}
