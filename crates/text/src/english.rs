use fluent_bundle::{FluentArgs, FluentBundle, FluentResource};
use hunch_formats::Day;
use include_dir::{Dir, include_dir};

use crate::{Catalogue, Plain};

static FILES: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/../../locales/en");

/// The English catalogue, for programs outside the browser.
pub struct English(FluentBundle<FluentResource>);

impl Default for English {
    fn default() -> Self {
        let mut bundle = FluentBundle::new(vec!["en".parse().expect("a language tag")]);
        // Isolation marks would change the fixed sentences.
        bundle.set_use_isolating(false);
        for file in FILES.files() {
            let source = file
                .contents_utf8()
                .expect("the catalogue is UTF-8")
                .to_owned();
            bundle.add_resource_overriding(
                FluentResource::try_new(source).expect("the catalogue is Fluent"),
            );
        }
        Self(bundle)
    }
}

impl Catalogue for English {
    fn format(&self, id: &str, arguments: Vec<(&'static str, Plain)>) -> String {
        let mut values = FluentArgs::new();
        for (name, argument) in arguments {
            match argument {
                Plain::Number(number) => values.set(name, number),
                Plain::Text(text) => values.set(name, text),
            }
        }
        let pattern = self.0.get_message(id).and_then(|message| message.value());
        let pattern = pattern.unwrap_or_else(|| panic!("no message {id}"));
        self.0
            .format_pattern(pattern, Some(&values), &mut Vec::new())
            .into_owned()
    }

    fn date(&self, day: Day) -> String {
        day.to_string()
    }
}
