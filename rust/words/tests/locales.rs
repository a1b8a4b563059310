//! What every folder of `locales/` must hold.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};
use naipes_core::options::OptionSet;
use naipes_core::{GameRules, chinchon, escoba};
use naipes_words::{Language, Words};

/// Each message by its id, and each attribute by `id.name`.
type Messages = BTreeMap<String, Pattern<String>>;

/// The variables that a message shows, and those that it only chooses a variant by.
#[derive(Default)]
struct Variables {
    shown: BTreeSet<String>,
    selectors: BTreeSet<String>,
}

fn messages(language: Language) -> Messages {
    let mut messages = Messages::new();
    for file in fs::read_dir(Path::new("../../locales").join(language.code())).unwrap() {
        let path = file.unwrap().path();
        let parsed = fluent_syntax::parser::parse(fs::read_to_string(&path).unwrap());
        let resource = parsed.unwrap_or_else(|(_, errors)| panic!("{path:?}: {errors:?}"));
        for entry in resource.body {
            let Entry::Message(message) = entry else { continue };
            let id = message.id.name;
            let attributes = message.attributes.into_iter();
            let attributes = attributes.map(|each| (format!("{id}.{}", each.id.name), each.value));
            for (id, pattern) in attributes.chain(message.value.map(|value| (id.clone(), value))) {
                assert!(messages.insert(id.clone(), pattern).is_none(), "{path:?} repeats {id}");
            }
        }
    }
    messages
}

impl Variables {
    fn of(id: &str, messages: &Messages) -> Variables {
        let mut variables = Variables::default();
        variables.add_pattern(&messages[id], messages);
        variables
    }

    fn add_pattern(&mut self, pattern: &Pattern<String>, messages: &Messages) {
        for element in &pattern.elements {
            match element {
                PatternElement::TextElement { .. } => {}
                PatternElement::Placeable { expression: Expression::Inline(inline) } => {
                    self.add_inline(inline, messages);
                }
                PatternElement::Placeable {
                    expression: Expression::Select { selector, variants },
                } => {
                    if let InlineExpression::VariableReference { id } = selector {
                        self.selectors.insert(id.name.trim_end_matches("-is").into());
                    }
                    variants.iter().for_each(|variant| self.add_pattern(&variant.value, messages));
                }
            }
        }
    }

    fn add_inline(&mut self, inline: &InlineExpression<String>, messages: &Messages) {
        match inline {
            InlineExpression::VariableReference { id } => drop(self.shown.insert(id.name.clone())),
            InlineExpression::FunctionReference { arguments, .. } => {
                arguments.positional.iter().for_each(|each| self.add_inline(each, messages));
            }
            InlineExpression::MessageReference { id, attribute } => {
                let suffix = attribute.as_ref().map(|attribute| format!(".{}", attribute.name));
                let id = id.name.clone() + &suffix.unwrap_or_default();
                let pattern = messages.get(&id).unwrap_or_else(|| panic!("no message {id}"));
                self.add_pattern(pattern, messages);
            }
            _ => {}
        }
    }
}

/// A language may have messages of its own for its grammar. Their ids start with "form-".
fn shared_ids(messages: &Messages) -> BTreeSet<&String> {
    messages.keys().filter(|id| !id.starts_with("form-")).collect()
}

#[test]
fn every_language_has_every_message_with_the_same_variables() {
    // English has little to agree with, so Spanish shows what else a message is given.
    let models = ["en", "es"].map(|code| messages(Language::named(code).unwrap()));
    let ids = shared_ids(&models[0]);
    for language in Language::all() {
        let (code, translated) = (language.code(), messages(language));
        let own = shared_ids(&translated);
        let differing: Vec<_> = own.symmetric_difference(&ids).collect();
        assert!(differing.is_empty(), "only one of en and {code} has {differing:?}");
        for id in &ids {
            let ours = Variables::of(id, &translated);
            let models = models.each_ref().map(|model| Variables::of(id, model));
            assert_eq!(ours.shown, models[0].shown, "{id} in {code} and in en");
            for selector in &ours.selectors {
                let has = |model: &Variables| model.selectors.contains(selector);
                let is_given = ours.shown.contains(selector) || models.iter().any(has);
                assert!(is_given, "{id} in {code} chooses by an unknown ${selector}");
            }
        }
    }
}

#[test]
fn every_option_has_its_titles_and_is_on_the_rules_page() {
    fn check<R: GameRules>(language: Language) {
        let (words, messages) = (Words::new(language), messages(language));
        let paragraphs = messages.keys().filter(|id| id.starts_with(&format!("{}-rules", R::GAME)));
        let variables = paragraphs.map(|id| Variables::of(id, &messages));
        let told: Vec<String> = variables.flat_map(|each| &each.shown | &each.selectors).collect();
        for spec in R::Options::SPECS {
            let mut texts = vec![words.option_description(R::GAME, spec.name)];
            texts.push(words.option_title(R::GAME, spec.name));
            texts.extend(spec.choices.iter().map(|&to| words.choice_title(R::GAME, spec.name, to)));
            assert!(!texts.iter().any(|text| text.contains("-option-")), "{texts:?}");
            // The page gives the number of packs that is in force, which `packs` may leave open.
            let name = if spec.name == "packs" { "pack_count" } else { spec.name };
            let is_told = told.iter().any(|told| told == name || *told == format!("{name}_0"));
            assert!(is_told, "the rules in {} say nothing of {name}", language.code());
        }
    }
    for language in Language::all() {
        check::<escoba::Rules>(language);
        check::<chinchon::Rules>(language);
    }
}
