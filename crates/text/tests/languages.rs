//! Holds each folder of `locales/` against English: the same messages in the same files, the same
//! arguments, and every plural form of its language.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use fluent_syntax::ast::{
    Entry, Expression, InlineExpression, Pattern, PatternElement, VariantKey,
};
use intl_pluralrules::{PluralRuleType, PluralRules};

type Names = BTreeSet<String>;

/// The terminal speaks English only.
const UNTRANSLATED: &str = "terminal.ftl";
const CATEGORIES: [&str; 6] = ["zero", "one", "two", "few", "many", "other"];
/// Every language's rules have repeated themselves by here, but for the forms of whole millions.
const COUNTS: std::ops::RangeInclusive<usize> = 0..=200;

#[derive(Default)]
struct Shape {
    variables: Names,
    /// Those that do more than choose a plural form, which a language may not have.
    needed: Names,
    /// The keys of each choice between plural forms.
    plurals: Vec<Names>,
}

fn variables(inline: &InlineExpression<&str>) -> Names {
    match inline {
        InlineExpression::VariableReference { id } => Names::from([id.name.to_owned()]),
        InlineExpression::FunctionReference { arguments, .. } => {
            arguments.positional.iter().flat_map(variables).collect()
        }
        InlineExpression::StringLiteral { .. } | InlineExpression::NumberLiteral { .. } => {
            Names::new()
        }
        other => panic!("a message is whole, and refers to no other: {other:?}"),
    }
}

impl Shape {
    fn read(&mut self, pattern: &Pattern<&str>) {
        for element in &pattern.elements {
            let PatternElement::Placeable { expression } = element else {
                continue;
            };
            let (inline, variants) = match expression {
                Expression::Inline(inline) => (inline, &[][..]),
                Expression::Select { selector, variants } => (selector, &variants[..]),
            };
            let keys = Names::from_iter(variants.iter().map(|variant| match variant.key {
                VariantKey::Identifier { name } => name.to_owned(),
                VariantKey::NumberLiteral { value } => value.to_owned(),
            }));
            let is_category = |key: &String| CATEGORIES.contains(&key.as_str());
            self.variables.extend(variables(inline));
            if keys.is_empty() || !keys.iter().all(is_category) {
                self.needed.extend(variables(inline));
            }
            if keys.iter().any(|key| is_category(key) && key != "other") {
                self.plurals.push(keys);
            }
            variants
                .iter()
                .for_each(|variant| self.read(&variant.value));
        }
    }
}

/// Each message's shape, by its file and its id.
fn catalogue<Text: AsRef<str>>(files: &[(Text, Text)]) -> BTreeMap<String, Shape> {
    let mut messages = BTreeMap::new();
    for (file, source) in files
        .iter()
        .map(|(file, source)| (file.as_ref(), source.as_ref()))
    {
        let resource = fluent_syntax::parser::parse(source);
        for entry in resource
            .unwrap_or_else(|(_, errors)| panic!("{file}: {errors:?}"))
            .body
        {
            if let Entry::Message(message) = entry {
                let (name, mut shape) = (format!("{file} {}", message.id.name), Shape::default());
                shape.read(message.value.as_ref().expect(&name));
                assert!(
                    messages.insert(name.clone(), shape).is_none(),
                    "{name} stands twice"
                );
            }
        }
    }
    messages
}

fn faults<Text: AsRef<str>>(
    language: &str,
    files: &[(Text, Text)],
    english: &[(Text, Text)],
) -> Vec<String> {
    let tag: unic_langid::LanguageIdentifier = language.parse().expect("a language tag");
    let rules = PluralRules::create(tag, PluralRuleType::CARDINAL).expect("a known language");
    let category = |count: usize| format!("{:?}", rules.select(count).unwrap()).to_lowercase();
    let (own, english) = (catalogue(files), catalogue(english));
    let mut faults = Vec::new();
    let mut fault = |name: &str, what: String| faults.push(format!("{language}/{name} {what}"));
    // Only a language that speaks of digits in a message needs another for pegs.
    let stands_in_for = |name: &str| {
        Some(format!(
            " {}",
            name.strip_suffix("-in-pegs")?.split_once(' ')?.1
        ))
    };
    for name in english
        .keys()
        .filter(|name| !own.contains_key(*name) && stands_in_for(name).is_none())
    {
        fault(name, "is missing".into());
    }
    for (name, shape) in &own {
        let original = match stands_in_for(name) {
            Some(id) => english
                .iter()
                .find(|message| message.0.ends_with(&id))
                .map(|message| message.1),
            None => english.get(name),
        };
        let Some(original) = original else {
            fault(name, "is not in English".into());
            continue;
        };
        for variable in shape.variables.difference(&original.variables) {
            fault(name, format!("is not given ${variable}"));
        }
        for variable in original.needed.difference(&shape.needed) {
            fault(name, format!("leaves out ${variable}"));
        }
        for keys in &shape.plurals {
            let unlisted = COUNTS.filter(|count| !keys.contains(&count.to_string()));
            for form in Names::from_iter(unlisted.map(category)).difference(keys) {
                fault(name, format!("lacks the form [{form}]"));
            }
        }
    }
    faults
}

fn read_folder(folder: &Path) -> Vec<(String, String)> {
    let entries = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap());
    let files = entries.map(|entry| (entry.file_name().into_string().unwrap(), entry.path()));
    files
        .filter(|(name, _)| name.ends_with(".ftl") && name != UNTRANSLATED)
        .map(|(name, path)| (name, fs::read_to_string(path).unwrap()))
        .collect()
}

#[test]
fn every_language_has_every_message_with_its_arguments_and_plural_forms() {
    let locales = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../locales");
    let english = read_folder(&locales.join("en"));
    let mut found = Vec::new();
    for entry in fs::read_dir(&locales).unwrap().map(|entry| entry.unwrap()) {
        if entry.path().is_dir() {
            let language = entry.file_name().into_string().unwrap();
            found.extend(faults(&language, &read_folder(&entry.path()), &english));
        }
    }
    assert!(found.is_empty(), "{found:#?}");
}

#[test]
fn each_kind_of_fault_is_found() {
    let english = "
left = { $count ->
    [one] One guess left
   *[other] { $count } guesses left
}
rounds = { $count ->
    [one] Round
   *[other] Rounds
}
secret = It was { $secret }
stop = Stop";
    let russian = "
left = { $count ->
    [one] { $count } попытка
   *[many] { $count } попыток
}
rounds = Раунды
secret = Это { $number }
start = Начать";
    assert_eq!(
        faults("ru", &[("a.ftl", russian)], &[("a.ftl", english)]),
        [
            "ru/a.ftl stop is missing",
            "ru/a.ftl left lacks the form [few]",
            "ru/a.ftl secret is not given $number",
            "ru/a.ftl secret leaves out $secret",
            "ru/a.ftl start is not in English",
        ]
    );
}
