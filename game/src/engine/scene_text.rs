//! What a scene's or a material's text says, without loading it. Loading would fetch all that it uses, and trust it.

use super::prelude::*;
use fyrox::material::shader::Shader;
use memchr::memmem;

/// The engine reads regions by recursion.
const DEEPEST: usize = 100;
const REFERENCE: &str = "[Uuid<uuid:";

#[derive(Debug, Default)]
#[non_exhaustive]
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

/// A line without the insides of its strings, which are a designer's words and may look like anything.
fn bare(line: &str) -> std::borrow::Cow<'_, str> {
    if !line.contains('"') {
        return line.trim().into();
    }
    let line = line.trim().replace("\\\"", "");
    line.split('"').step_by(2).collect::<String>().into()
}

fn id_after(line: &str, mark: &str) -> Option<Uuid> {
    line.split_once(mark)?.1.get(..36)?.parse().ok()
}

impl Survey {
    /// Only the files that it uses and whether it has a shader, many times faster. It trusts the text's layout.
    pub(crate) fn skim(text: &[u8]) -> Self {
        let id_at = |at: usize| {
            let (id, end) = text.get(at + REFERENCE.len()..)?.split_at_checked(36)?;
            Uuid::try_parse_ascii(id).ok().filter(|_| end.starts_with(b">]{}"))
        };
        let shader = format!("TypeUuid<uuid:{}", <Shader as TypeUuidProvider>::type_uuid());
        let assets = memmem::find_iter(text, REFERENCE).filter_map(id_at).collect();
        Self { assets, has_shader: memmem::find(text, shader.as_bytes()).is_some(), ..Self::default() }
    }

    /// The text must be laid out as the engine writes it, a region on each line, or something could hide in it.
    pub fn of(text: &str) -> Result<Self, String> {
        let mut lines = text.lines().map(bare).filter(|line| !line.is_empty()).zip(1..);
        lines.next().filter(|(first, _)| first.starts_with("FTAX:")).ok_or("it is not in the engine's text form")?;
        let (mut survey, mut depth, mut is_instance) = (Self::default(), 0_usize, false);
        let (shader, mut named) = (<Shader as TypeUuidProvider>::type_uuid(), None);
        for (line, number) in lines {
            let damaged = || format!("its line {number} is damaged");
            if line == "{" {
                depth += 1;
                continue;
            }
            match named.take() {
                Some(id) if line.starts_with("Embedded[") => survey.embedded.push(id),
                other => survey.assets.extend(other),
            }
            if line == "}" {
                depth = depth.checked_sub(1).ok_or_else(damaged)?;
                continue;
            }
            let region = line.strip_suffix("{}").unwrap_or(&line);
            if depth > DEEPEST || !region.ends_with(']') || region.contains(['{', '}']) {
                return Err(damaged());
            }
            survey.has_shader |= id_after(region, "TypeUuid<uuid:") == Some(shader);
            if region.contains("InstanceId<") {
                (survey.nodes, is_instance) = (survey.nodes + 1, region.contains("IsResourceInstance<bool:true>"));
            }
            if let Some(id) = id_after(region, REFERENCE).filter(|_| !region.contains("Default<bool:true>")) {
                survey.instances.extend(std::mem::take(&mut is_instance).then_some(id));
                match line.ends_with("{}") {
                    true => survey.assets.push(id),
                    false => named = Some(id),
                }
            }
        }
        (depth == 0).then_some(survey).ok_or_else(|| "it is cut short".into())
    }
}

/// The text with other ids for some of the resources that it uses or holds.
pub(crate) fn with_ids(text: &str, change: impl Fn(Uuid) -> Option<Uuid>) -> String {
    let mut pieces = text.split(REFERENCE);
    let mut changed = String::with_capacity(text.len()) + pieces.next().unwrap_or_default();
    for piece in pieces {
        changed += REFERENCE;
        match piece.get(..36).and_then(|id| change(id.parse().ok()?)) {
            Some(id) => changed.extend([&id.to_string(), &piece[36..]]),
            None => changed += piece,
        }
    }
    changed
}

/// The fields of the first script of a type, as they are written.
pub(crate) struct ScriptText<'a>(Vec<&'a str>);

impl<'a> ScriptText<'a> {
    pub fn find(script: Uuid, text: &'a str) -> Option<Self> {
        let mut depth = 0;
        let is_inside = |line: &&str| {
            depth += i32::from(*line == "{") - i32::from(*line == "}");
            depth > 0
        };
        let rest = text.split_once(&format!("[TypeUuid<uuid:{script}>]"))?.1;
        Some(Self(rest.lines().skip(1).map(str::trim).take_while(is_inside).collect()))
    }

    pub fn words(&self, field: &str) -> String {
        let value =
            |line: &&'a str| Some(line.strip_prefix(field)?.strip_prefix("[Value<str:\"")?.rsplit_once("\">")?.0);
        self.0.iter().find_map(value).unwrap_or_default().replace("\\\"", "\"").replace("\\n", "\n")
    }

    /// None for a field that follows its prefab.
    pub fn number(&self, field: &str) -> Option<f32> {
        let value = |line: &&'a str| line.strip_prefix(field)?.strip_prefix("[Value<")?.split([':', '>']).nth(1);
        self.0.iter().find_map(value)?.parse().ok()
    }

    pub fn first_asset(&self) -> Option<Uuid> {
        self.0.iter().find_map(|line| id_after(&bare(line), REFERENCE))
    }
}
