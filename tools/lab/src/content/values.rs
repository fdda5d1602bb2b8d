//! The values of fields as text. What the outline writes, an edit reads.

use super::document::{Document, Id};
use fyrox::asset::{manager::ResourceManager, untyped::UntypedResource, Resource, TypedResourceData};
use fyrox::core::{
    color_gradient::{ColorGradient, GradientPoint},
    futures::executor::block_on,
    sstorage::ImmutableString,
};
use fyrox::gui::{
    brush::Brush, font::Font, formatted_text::WrapMode, HorizontalAlignment, Orientation, Thickness, VerticalAlignment,
};
use fyrox::resource::{model::Model, texture::Texture};
use fyrox::scene::{
    collider::ColliderShape,
    joint::JointParams,
    mesh::RenderPath,
    rigidbody::{RigidBody, RigidBodyType},
    sound::{SoundBuffer, Status},
};
use marginalia::sim::{books, puzzles, spells, trials, world};
use marginalia::{assets::SOUNDS, prelude::*};
use serde::de::DeserializeOwned;
use serde_json::{json, Value};
use std::{any::TypeId, ops::Range, str::FromStr};

/// What handles and assets are called.
pub trait Names {
    fn node(&self, node: Id) -> Option<String>;
    fn assets(&self) -> &ResourceManager;
}

impl<D: Document> Names for D {
    fn node(&self, node: Id) -> Option<String> {
        self.label(node)
    }

    fn assets(&self) -> &ResourceManager {
        self.resources()
    }
}

fn numbers<'a>(values: impl IntoIterator<Item = &'a f32>) -> String {
    // Turning a rotation into degrees leaves noise in the last digits.
    let each = values.into_iter().map(|value| ((f64::from(*value) * 1e4).round() / 1e4 + 0.0).to_string());
    format!("[{}]", each.collect::<Vec<_>>().join(","))
}

fn hex(Color { r, g, b, a }: Color) -> String {
    format!("#{:08x}", u32::from_be_bytes([r, g, b, a]))
}

fn path_of(asset: &UntypedResource, names: &dyn Names) -> String {
    names.assets().resource_path(asset).map_or("built in".into(), |path| path.to_string_lossy().replace('\\', "/"))
}

/// None for what is not one value, but has fields of its own.
pub fn write(value: &dyn Reflect, names: &dyn Names) -> Option<String> {
    let mut text = None;
    value
        .as_handle(&mut |handle| text = handle.map(|handle| json!(names.node(handle.reflect_as_erased())).to_string()));
    value.as_any(&mut |value| {
        macro_rules! written {
            ($($name:ident: $kind:ty => $text:expr,)*) => {
                $(if let Some($name) = value.downcast_ref::<$kind>() { text = Some($text.to_string()) })*
            };
        }
        written! {
            number: f32 => number,
            words: String => json!(words),
            words: ImmutableString => json!(words.as_str()),
            letters: Vec<char> => json!(letters.iter().collect::<String>()),
            list: Vec<String> => json!(list),
            list: Vec<world::Then> => json!(list.iter().map(AsRef::as_ref).collect::<Vec<&str>>()),
            list: Vec<puzzles::Watched> => json!(list.iter().map(AsRef::as_ref).collect::<Vec<&str>>()),
            list: Vec<Option<ModelResource>> => json!(list.iter().map(|prefab| Some(path_of(prefab.as_ref()?.as_ref(), names))).collect::<Vec<_>>()),
            list: Vec<f32> => numbers(list),
            table: [f32; 5] => numbers(table),
            point: Vec2 => numbers(point),
            point: Vec3 => numbers(point),
            span: Range<f32> => numbers([&span.start, &span.end]),
            edges: Thickness => numbers([&edges.left, &edges.top, &edges.right, &edges.bottom]),
            turn: Rotation => numbers(&degrees(turn)),
            colour: Color => json!(hex(*colour)),
            ramp: ColorGradient => json!(ramp.points().iter().map(|stop| (format!("{}", stop.location()).parse::<f64>().ok(), hex(stop.color()))).collect::<Vec<_>>()),
            nodes: Vec<Handle<Node>> => json!(nodes.iter().map(|&node| names.node(node.into())).collect::<Vec<_>>()),
            asset: UntypedResource => json!(path_of(asset, names)),
        }
        if let Some(&Brush::Solid(colour)) = value.downcast_ref() {
            text = Some(json!(hex(colour)).to_string());
        }
    });
    text
}

/// About x, then y, then z. A turn about the vertical alone, the commonest, is always `[0, y, 0]`.
fn degrees(turn: &Rotation) -> [f32; 3] {
    let (x, y, z) = turn.euler_angles();
    let is_level = turn.i.abs().max(turn.k.abs()) < 1e-6;
    if is_level { [0.0, turn.scaled_axis().y, 0.0] } else { [x, y, z] }
        .map(|angle| (angle.to_degrees() * 100.0).round() / 100.0)
}

fn plain<T: DeserializeOwned>(written: &Value) -> Result<T, String> {
    T::deserialize(written).map_err(|error| error.to_string())
}

fn colour(text: &str) -> Result<Color, String> {
    let digits = text.strip_prefix('#').filter(|digits| matches!(digits.len(), 6 | 8));
    let number = digits.and_then(|digits| u32::from_str_radix(&format!("{digits:f<8}"), 16).ok());
    let [r, g, b, a] =
        number.ok_or_else(|| format!("a colour is \"#rrggbb\" or \"#rrggbbaa\", not {text:?}"))?.to_be_bytes();
    Ok(Color { r, g, b, a })
}

fn variant<T: FromStr + strum::VariantNames>(written: &Value) -> Result<T, String> {
    let name = plain::<String>(written)?;
    let known = T::VARIANTS.iter().find(|known| known.eq_ignore_ascii_case(&name));
    known
        .and_then(|known| known.parse().ok())
        .ok_or_else(|| format!("{name:?} is not one of {}", T::VARIANTS.join(", ")))
}

fn unusable(file: &std::path::Path) -> String {
    let kind = file.extension().unwrap_or_default().to_string_lossy().to_lowercase();
    let advice = match kind.as_str() {
        "webp" | "ktx2" => "; import it first".into(),
        "aac" | "aif" | "aiff" | "m4a" | "opus" | "wma" => format!("; a sound is .{}", SOUNDS.join(", .")),
        _ => String::new(),
    };
    format!("{} is a .{kind} file, which cannot be used here{advice}", file.display())
}

pub fn asset<T: TypedResourceData>(path: &str, resources: &ResourceManager) -> Result<Resource<T>, String> {
    let path = path.replace('\\', "/");
    let is_known = path.starts_with("data/") && std::path::Path::new(&path).is_file();
    let file = is_known.then_some(&path).ok_or_else(|| format!("there is no such asset as {path:?} under data/"))?;
    block_on(resources.try_request::<T>(file).ok_or_else(|| unusable(file.as_ref()))?)
        .map_err(|error| format!("{path} did not load: {error}"))
}

/// Cuts a list of groups short, or adds new ones at its end. Returns whether it is such a list.
pub fn resize(list: &mut dyn Reflect, length: u8) -> bool {
    let mut is_resized = false;
    macro_rules! lists {
    ($($item:ty),*) => {
        $(list.downcast_mut::<Vec<$item>>(&mut |list| is_resized |= list.map(|list| list.resize(length.into(), Default::default())).is_some());)*
    };
}
    lists!(world::Matter, world::Reaction, spells::effects::Ingredient, trials::Deed, books::GivenMark);
    is_resized
}

/// None if a field of that type cannot be written as one value.
pub fn read(kind: TypeId, written: &Value, document: &impl Document) -> Option<Result<Box<dyn Reflect>, String>> {
    let node =
        |path: Option<String>| path.map_or(Ok(Handle::<Node>::NONE), |path| document.find(&path).map(Handle::from));
    macro_rules! readers {
        ($($($kind:ty),+ => $read:expr;)*) => {
            $($(if kind == TypeId::of::<$kind>() {
                let value: Result<$kind, String> = $read;
                return Some(value.map(|value| Box::new(value) as _));
            })+)*
        };
    }
    readers! {
            bool, u8, i8, u32, i32, usize, f32, f64, String, Option<f32>, Option<u32>, Vec<String>, Vec<f32>, [f32; 5] => plain(written);
            ImmutableString => plain::<String>(written).map(Into::into);
            Vec<char> => plain::<String>(written).map(|text| text.chars().collect());
            Vec2 => plain::<[f32; 2]>(written).map(Into::into);
            Vec3 => plain::<[f32; 3]>(written).map(Into::into);
            Range<f32> => plain(written).map(|[start, end]: [f32; 2]| start..end);
            Thickness => plain(written).map(|[left, top, right, bottom]: [f32; 4]| Thickness { left, top, right, bottom });
            Rotation => plain::<[f32; 3]>(written).map(|turn| turn.map(f32::to_radians)).map(|[x, y, z]| Rotation::from_euler_angles(x, y, z));
            Color => plain::<String>(written).and_then(|text| colour(&text));
            Brush => plain::<String>(written).and_then(|text| colour(&text)).map(Brush::Solid);
            ColorGradient => plain::<Vec<(f32, String)>>(written).and_then(|stops| stops.iter().try_fold(ColorGradient::new(), |mut ramp, (at, text)| {
                ramp.add_point(GradientPoint::new(*at, colour(text)?));
                Ok(ramp)
            }));
            Vec<world::Then>, Vec<puzzles::Watched> => plain::<Vec<Value>>(written).and_then(|names| names.iter().map(variant).collect());
            Vec<Option<ModelResource>> => plain::<Vec<String>>(written).and_then(|paths| paths.iter().map(|path| asset(path, document.resources()).map(Some)).collect());
            Handle<Node> => plain(written).and_then(node);
            Handle<RigidBody> => plain(written).and_then(node).map(|node| node.transmute());
            Handle<fyrox::gui::UiNode> => plain::<String>(written).and_then(|path| document.find(&path).map(Handle::from));
            Vec<Handle<Node>> => plain::<Vec<_>>(written).and_then(|paths| paths.into_iter().map(node).collect());
            Resource<fyrox::material::Material> => plain::<String>(written).and_then(|path| asset(&path, document.resources()));
            Option<Resource<Model>>, Option<Resource<fyrox::material::Material>>, Option<Resource<Texture>>, Option<Resource<SoundBuffer>>, Option<Resource<Font>>, Option<Resource<fyrox::gui::UserInterface>>, Option<Resource<spells::SpellFile>> =>
                plain::<Option<String>>(written).and_then(|path| path.map(|path| asset(&path, document.resources())).transpose());
            Status => plain::<String>(written).and_then(|name| {
                let all = [Status::Playing, Status::Paused, Status::Stopped];
                let named = all.into_iter().find(|status| format!("{status:?}") == name);
                named.ok_or_else(|| "it must be Playing, Paused or Stopped".into())
            });
    HorizontalAlignment, VerticalAlignment, Orientation, WrapMode, ColliderShape, JointParams, RigidBodyType, RenderPath,
            world::OutOfHealth, world::Agent, world::When, spells::Does, spells::Passes, marginalia::render::StripPath, spells::Unit, world::Material, world::State, puzzles::Watched, puzzles::Playing, puzzles::Route, spells::effects::Condition,
            spells::effects::Journey, spells::effects::Throw, spells::shapes::Recipient => variant(written);
        }
    None
}
