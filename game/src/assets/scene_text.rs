//! What a scene's or a material's text says, without loading it. Loading would fetch all that it uses, and trust it.

use super::regions::{regions, Region, TextError};
use crate::prelude::*;
use fyrox::material::shader::Shader;

/// The engine reads regions by recursion.
const DEEPEST: usize = 100;

#[derive(Debug, Default)]
pub struct Survey {
    /// The files that it uses, by id, once for each use.
    pub assets: Vec<Uuid>,
    /// The prefab or model of each instance.
    pub instances: Vec<Uuid>,
    /// The ids of the resources that it holds itself.
    pub embedded: Vec<Uuid>,
    pub nodes: usize,
    pub has_shader: bool,
}

impl Survey {
    /// Only the files that it uses and whether it has a shader, several times faster. It trusts the text's layout.
    pub(crate) fn skim(text: &str) -> Self {
        let mut survey = Self::default();
        for region in regions(text).flatten() {
            survey.assets.extend(region.resource().filter(|_| region.is_leaf && region.fields().count() == 1));
            survey.has_shader |= is_shader(&region);
        }
        survey
    }

    /// Refuses a text that is not laid out as the engine writes it, since something could hide in that.
    pub fn of(text: &str) -> Result<Self, TextError> {
        let (mut survey, mut is_instance) = (Self::default(), false);
        let mut regions = regions(text).peekable();
        while let Some(region) = regions.next().transpose()? {
            let has_bad_id = |name| region.field(name).is_some() && region.parsed::<Uuid>(name).is_none();
            if region.depth > DEEPEST || !region.is_sound() || has_bad_id("Uuid") || has_bad_id("TypeUuid") {
                return Err(TextError::Damaged(region.line));
            }
            survey.has_shader |= is_shader(&region);
            if region.field("InstanceId").is_some() {
                survey.nodes += 1;
                is_instance = region.field("IsResourceInstance") == Some("true");
            }
            if let Some(id) = region.resource().filter(|_| region.field("Default") != Some("true")) {
                survey.instances.extend(std::mem::take(&mut is_instance).then_some(id));
                match regions.peek() {
                    Some(Ok(inside)) if !region.is_leaf && inside.name == "Embedded" => survey.embedded.push(id),
                    _ => survey.assets.push(id),
                }
            }
        }
        Ok(survey)
    }
}

fn is_shader(region: &Region) -> bool {
    region.parsed("TypeUuid") == Some(<Shader as TypeUuidProvider>::type_uuid())
}

/// The text with other ids for some of the resources that it uses or holds.
pub(crate) fn with_ids(text: &str, change: impl Fn(Uuid) -> Option<Uuid>) -> String {
    let (mut changed, mut copied) = (String::with_capacity(text.len()), 0);
    for old in regions(text).flatten().filter_map(|region| region.field("Uuid")) {
        if let Some(new) = old.parse().ok().and_then(&change) {
            // `old` is a slice of the text.
            let start = old.as_ptr().addr() - text.as_ptr().addr();
            changed.extend([&text[copied..start], &new.to_string()]);
            copied = start + old.len();
        }
    }
    changed + &text[copied..]
}

#[cfg(not(target_arch = "wasm32"))]
pub(crate) fn has_node(text: &str, name: &str) -> bool {
    regions(text).flatten().any(|region| region.string("Name").is_some_and(|own| own == name))
}

/// The fields of the first script of a type, as they are written.
pub(crate) struct ScriptText<'a>(Vec<Region<'a>>);

impl<'a> ScriptText<'a> {
    pub fn find(script: Uuid, text: &'a str) -> Option<Self> {
        let mut regions = regions(text).flatten();
        let top = regions.find(|region| region.parsed("TypeUuid") == Some(script))?;
        Some(Self(regions.take_while(|region| region.depth > top.depth).collect()))
    }

    fn named<'s>(&'s self, field: &'s str) -> impl Iterator<Item = &'s Region<'a>> {
        self.0.iter().filter(move |region| region.name == field)
    }

    pub fn words(&self, field: &str) -> String {
        self.named(field).find_map(|region| region.string("Value")).unwrap_or_default()
    }

    /// None for a field that follows its prefab.
    pub fn number(&self, field: &str) -> Option<f32> {
        self.named(field).find_map(|region| region.parsed("Value"))
    }

    pub fn first_asset(&self) -> Option<Uuid> {
        self.0.iter().find_map(Region::resource)
    }
}
