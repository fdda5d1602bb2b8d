//! Checks each language's files against the English ones, and those against the words in the game's data.

use crate::Outcome;
use fyrox::core::futures::executor::block_on;
use fyrox::gui::{text::Text, UserInterface};
use fyrox::{engine::executor::Executor, resource::model::Model};
use marginalia::assets::{fluent_files, prefabs_under, MOST_FLUENT_BYTES};
use marginalia::sim::{gameplay::Loader, spells::Catalogue, trials::DailyRiddle, world::Health};
use marginalia::{prelude::*, render::Lettering};
use spellcraft::language::{compare, id_for, messages_in, ENGLISH};
use spellcraft::{blueprint::BuildPalette, library::Library, words::Meaning};
use std::collections::{BTreeMap, BTreeSet};
use std::{io::Write, path::PathBuf};

/// The scripts' fields that a player reads, by the family of their messages.
const FIELDS: [(&str, &str, &[&str]); 8] = [
    ("thing", "Health", &["title"]),
    ("level", "LevelCard", &["title", "text"]),
    ("level", "Trial", &["task", "first_hint", "second_hint", "spoilt_text"]),
    ("level", "Note", &["title", "text"]),
    ("level", "MarginNote", &["text"]),
    ("level", "Epilogue", &["title", "text"]),
    ("level", "Seal", &["title"]),
    ("level", "WitnessGate", &["complaint"]),
];
/// The files of the messages that the code names, whose use the tests check.
const OF_CODE: [&str; 3] = ["game.ftl", "grammar.ftl", "web.ftl"];
const WORDS_IN_AN_ID: usize = 5;

/// An id for each family's words.
#[derive(Default)]
struct Found(BTreeMap<(&'static str, String), String>);

impl Found {
    fn add_as(&mut self, family: &'static str, key: &str, words: &str) {
        if words.contains(char::is_alphabetic) {
            self.0.entry((family, words.trim().into())).or_insert_with(|| id_for(family, key));
        }
    }

    fn add(&mut self, family: &'static str, words: &str) {
        self.add_as(family, &words.split_whitespace().take(WORDS_IN_AN_ID).collect::<Vec<_>>().join(" "), words);
    }

    fn add_scene(&mut self, scene: &Scene) {
        for node in scene.graph.linear_iter() {
            node.cast::<Lettering>().into_iter().for_each(|sign| self.add("level", &sign.text));
            for script in node.scripts() {
                let name = Reflect::type_name(script).rsplit("::").next().unwrap_or_default();
                for (family, _, fields) in FIELDS.iter().filter(|own| own.1 == name) {
                    script.fields_ref(&mut |all| {
                        for field in all.iter().filter(|field| fields.contains(&field.name)) {
                            let value = field.value.field_value_as_reflect();
                            value.downcast_ref::<String>(&mut |words| {
                                words.into_iter().for_each(|words| self.add(family, words))
                            });
                        }
                    });
                }
            }
            for deed in node.try_get_script::<DailyRiddle>().into_iter().flat_map(|daily| daily.deeds.iter()) {
                for prop in deed.props.iter().flatten().filter(|prop| prop.is_ok()) {
                    let prop = prop.data_ref();
                    let health = prop.get_scene().graph.linear_iter().find_map(|node| node.try_get_script::<Health>());
                    health.into_iter().for_each(|health| self.add("level", &deed.task_for(health)));
                }
            }
        }
    }

    fn add_parts(&mut self, engine: &Executor) {
        let _parts = block_on(Loader::of(engine).parts());
        for word in Catalogue::find(&engine.resource_manager, drop).words().words() {
            self.add_as("part", &word.id, &word.name);
            self.add_as("part", &format!("{} help", word.id), &word.help);
            self.add_as("phrase", &word.id, &word.phrase);
            self.add_as("phrase", &format!("{} opposite", word.id), &word.opposite);
            match &word.meaning {
                Meaning::Shape(shape) => self.add_as("noun", &word.id, &shape.noun),
                Meaning::Effect => self.add_as("effect", &word.id, &word.name.to_lowercase()),
                _ => {}
            }
        }
    }

    fn add_palette(&mut self) {
        let palette = BuildPalette::get();
        let rooms = palette.rooms.iter().map(|room| &room.name);
        let settings =
            palette.settings.values().flat_map(|own| own.choices.iter().map(|own| &own.1).chain([&own.name]));
        let entries = palette.entries.iter().flat_map(|own| [&own.name, &own.help, &own.group, &own.sign]);
        rooms.chain(entries).chain(settings).for_each(|words| self.add("palette", words));
    }

    fn in_data(engine: &Executor) -> Outcome<Self> {
        let (mut found, resources) = (Self::default(), &engine.resource_manager);
        found.add_parts(engine);
        found.add_palette();
        for path in prefabs_under(resources, "data") {
            let model =
                block_on(resources.request::<Model>(&path)).map_err(|error| format!("{}: {error}", path.display()))?;
            found.add_scene(model.data_ref().get_scene());
        }
        for file in std::fs::read_dir("data/ui/screens")? {
            let path = file?.path();
            if path.extension() == Some("ui".as_ref()) {
                let screen = block_on(resources.request::<UserInterface>(&path)).map_err(|error| error.to_string())?;
                screen
                    .data_ref()
                    .nodes()
                    .iter()
                    .filter_map(|own| own.cast::<Text>())
                    .for_each(|own| found.add("ui", &own.text()));
            }
        }
        let examples =
            Library::read(&std::fs::read_to_string("data/spells/examples.json")?).map_err(|error| error.to_string())?;
        examples.spells().for_each(|spell| found.add("spell", &spell.name));
        Ok(found)
    }
}

/// As Fluent writes it.
fn entry(id: &str, words: &str) -> String {
    let literal = |letter: char| if "{}[*".contains(letter) { format!("{{\"{letter}\"}}") } else { letter.into() };
    format!("{id} = {}", words.chars().map(literal).collect::<String>().replace('\n', "{\"\\u000A\"}"))
}

/// The words in the data that no message has, each as a line to add, and the messages whose words are nowhere.
fn check_english(files: &[(PathBuf, String)], Found(mut found): Found) -> Vec<String> {
    let (mut ids, mut lines) = (BTreeSet::new(), Vec::new());
    for (path, text) in files {
        for (id, words) in messages_in(text).0 {
            let key =
                found.keys().find(|(family, own)| id.split('-').next() == Some(family) && Some(own) == words.as_ref());
            let is_used = key.cloned().and_then(|key| found.remove(&key)).is_some();
            lines.extend(
                (!is_used && !OF_CODE.iter().any(|name| path.ends_with(name))).then(|| format!("unused: {id}")),
            );
            lines.extend((!ids.insert(id.clone())).then(|| format!("twice: {id}")));
        }
    }
    for ((_, words), stem) in found {
        let id = [stem.clone()]
            .into_iter()
            .chain((2..).map(|nth| format!("{stem}-{nth}")))
            .find(|id| ids.insert(id.clone()));
        lines.push(format!("missing: {}", entry(&id.unwrap_or(stem), &words)));
    }
    lines
}

pub fn check(out: &mut impl Write) -> Outcome {
    let (engine, mut languages, mut is_whole) = (crate::levels::project_engine()?, BTreeMap::new(), true);
    for (tag, paths) in fluent_files(&engine.resource_manager) {
        let read = |path: PathBuf| match crate::text::read(&path, MOST_FLUENT_BYTES) {
            Ok(text) => Ok((path, text)),
            Err(error) => Err(format!("{}: {error}", path.display())),
        };
        languages.insert(tag, paths.into_iter().map(read).collect::<Result<Vec<_>, _>>()?);
    }
    let texts = |files: &[(PathBuf, String)]| files.iter().map(|own| own.1.clone()).collect::<Vec<_>>();
    let english = texts(languages.get(ENGLISH).ok_or("there is no folder data/languages/en")?);
    for (tag, files) in &languages {
        let (mut lines, mut count) = (Vec::new(), 0);
        for (path, (messages, faults)) in files.iter().map(|(path, text)| (path, messages_in(text))) {
            lines.extend(faults.iter().map(|fault| format!("{}, {fault}", path.display())));
            count += messages.len();
        }
        lines.extend(if tag == ENGLISH {
            check_english(files, Found::in_data(&engine)?)
        } else {
            compare(&texts(files), &english)
        });
        writeln!(out, "{tag}: {count} messages, {}", if lines.is_empty() { "complete" } else { "not complete" })?;
        lines.iter().try_for_each(|line| writeln!(out, "  {line}"))?;
        is_whole &= lines.is_empty();
    }
    Ok(is_whole.then_some(()).ok_or("some messages are missing, unused or wrong")?)
}
