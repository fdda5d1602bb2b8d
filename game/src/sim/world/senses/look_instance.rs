//! One copy of a look's prefab, and how it is drawn from tick to tick.

use super::look::{Look, Moment};
use crate::nodes::{pose, set_visible};
use crate::prelude::*;
use crate::render::{Coat, LooseSprite, Strip, StripPath};
use fyrox::core::{
    color_gradient::{ColorGradient, GradientPoint},
    reflect::GetField,
};
use fyrox::material::{MaterialProperty, MaterialResource, MaterialResourceExtension};
use fyrox::scene::{
    graph::Graph,
    light::point::PointLight,
    mesh::Mesh,
    particle_system::{ParticleSystem, ParticleSystemRng},
    sound::{Sound, SoundBufferResource},
    sprite::Sprite,
};
use std::ops::Range;

/// A large look gives off at most this many times more particles.
const THICKEST: f32 = 6.0;

const COLOUR: &str = "diffuseColor";
const AGE: &str = "age";

/// What is left of a look in a crowd.
pub(in crate::sim::world) struct SpriteLook {
    pub look: Look,
    pub sprites: Vec<(MaterialResource, LooseSprite)>,
    pub sound: Option<SoundBufferResource>,
}

enum Piece {
    Sprite(LooseSprite),
    Icon(LooseSprite),
    Strip(Color),
    /// It has its own copy of its material, so that it can creep.
    Coat(Color),
    /// The size and the growth of each emitter's particles, and its rate.
    Particles(Vec<([Range<f32>; 2], u32)>),
    Light {
        intensity: f32,
    },
    /// A mesh of light has its own copy of its material, so that it can fade.
    Mesh(Option<(fyrox::material::MaterialResource, Color)>),
}

/// One instance of a look's prefab, with the values that its designer gave it.
pub(in crate::sim::world) struct Instance {
    pub root: Handle<Node>,
    look: Look,
    pieces: Vec<(Handle<Node>, Piece)>,
    /// Seconds after its release until the last particle is gone.
    pub afterglow: f32,
    /// Whether it has a light, a mesh or a coat, which only the nearest looks get.
    pub is_costly: bool,
    pub has_light: bool,
    sound: Option<SoundBufferResource>,
}

impl Instance {
    /// With a `tint`, every piece takes that colour.
    pub fn new(graph: &mut Graph, root: Handle<Node>, tint: Option<Color>) -> Self {
        let tinted = |own: Color| tint.map_or(own, |tint| tint.with_new_alpha(own.a));
        let look = graph[root].try_get_script::<Look>().cloned().unwrap_or_default();
        let (mut afterglow, mut sound, mut pieces) = (*look.fade_seconds, None, Vec::new());
        for handle in graph.traverse_handle_iter(root).collect::<Vec<_>>() {
            let position = (pose(graph, root).inverse() * pose(graph, handle)).translation.vector;
            let Some(node) = graph.try_get_node_mut(handle).ok().filter(|node| node.visibility()) else { continue };
            let piece = if let Some(sprite) = node.cast::<Sprite>() {
                let drawn = LooseSprite { position, colour: tinted(sprite.color()), ..LooseSprite::of(sprite) };
                if look.icons.contains(&handle) {
                    Piece::Icon(drawn)
                } else {
                    Piece::Sprite(drawn)
                }
            } else if let Some(strip) = node.cast::<Strip>() {
                afterglow = afterglow.max(*strip.seconds);
                Piece::Strip(tinted(*strip.colour))
            } else if let Some(coat) = node.cast_mut::<Coat>().filter(|coat| coat.material.is_ok()) {
                afterglow = afterglow.max(*coat.fade_seconds);
                *coat.material = coat.material.deep_copy_as_embedded();
                Piece::Coat(tinted(*coat.colour))
            } else if let Some(system) = node.cast_mut::<ParticleSystem>() {
                // Or every copy would scatter alike, and a swarm's would line up in bands. Only reflection can set it.
                system.get_field_mut("rng", &mut |rng: Option<&mut ParticleSystemRng>| {
                    if let Some(rng) = rng {
                        *rng = ParticleSystemRng::new(handle.index().into());
                    }
                });
                // It has a setter that returns the old gradient, and no getter.
                let mut gradient = ColorGradient::new();
                for point in system.set_color_over_lifetime_gradient(ColorGradient::new()).points() {
                    gradient.add_point(GradientPoint::new(point.location(), tinted(point.color())));
                }
                system.set_color_over_lifetime_gradient(gradient);
                afterglow =
                    system.emitters.iter().map(|emitter| emitter.life_time_range().end).fold(afterglow, f32::max);
                Piece::Particles(
                    system
                        .emitters
                        .iter()
                        .map(|emitter| ([emitter.size_range(), emitter.size_modifier_range()], emitter.spawn_rate()))
                        .collect(),
                )
            } else if let Some(light) = node.cast_mut::<PointLight>().map(PointLight::base_light_mut) {
                light.set_color(tinted(light.color()));
                Piece::Light { intensity: light.intensity() }
            } else if let Some(mesh) = node.cast_mut::<Mesh>() {
                Piece::Mesh(own_material(mesh).map(|(material, colour)| (material, tinted(colour))))
            } else {
                // The pool of voices plays it, so that 2,000 shapes are not 2,000 sources.
                if let Some(buffer) = node.cast::<Sound>().filter(|_| handle != root).map(Sound::buffer) {
                    sound = buffer;
                    graph.remove_node(handle);
                }
                continue;
            };
            pieces.push((handle, piece));
        }
        let has_light = pieces.iter().any(|(_, piece)| matches!(piece, Piece::Light { .. }));
        let is_costly = has_light || pieces.iter().any(|(_, piece)| matches!(piece, Piece::Mesh(_) | Piece::Coat(_)));
        Self { root, look, pieces, afterglow, is_costly, has_light, sound }
    }

    pub fn sketch(&self, graph: &Graph) -> SpriteLook {
        let sprite = |(node, piece): &(Handle<Node>, Piece)| match piece {
            &Piece::Sprite(drawn) => Some(((**graph[*node].cast::<Sprite>()?.material()).clone(), drawn)),
            _ => None,
        };
        SpriteLook {
            look: self.look.clone(),
            sprites: self.pieces.iter().filter_map(sprite).collect(),
            sound: self.sound.clone(),
        }
    }

    pub fn set_shown(&self, graph: &mut Graph, is_shown: bool) {
        graph[self.root].set_enabled(is_shown);
        for &(node, _) in &self.pieces {
            if let Some(system) = graph[node].cast_mut::<ParticleSystem>() {
                system.clear_particles();
            }
        }
    }

    pub fn draw(&self, graph: &mut Graph, moment: Moment) {
        let (moment, swell, fade) = self.look.ease(moment);
        let is_released = moment.since_release >= 0.0;
        let thickness =
            if *self.look.largest > 0.0 { (moment.reach / *self.look.largest).clamp(1.0, THICKEST) } else { 1.0 };
        for (handle, piece) in &self.pieces {
            let node = &mut graph[*handle];
            match piece {
                &Piece::Sprite(drawn) => show_sprite(node, self.look.animate(drawn, moment)),
                &Piece::Icon(drawn) => {
                    let colour = faded(drawn.colour, moment.aimed_at);
                    show_sprite(node, self.look.animate(LooseSprite { colour, ..drawn }, moment));
                    set_visible(node, moment.aimed_at > 0.0);
                }
                &Piece::Strip(colour) => {
                    let Some(strip) = node.cast_mut::<Strip>() else { continue };
                    // A trail ends by running out.
                    *strip.colour = faded(colour, if *strip.path == StripPath::Trail { 1.0 } else { fade * swell });
                    strip.follow(moment.age, moment.position, moment.flickers);
                }
                &Piece::Coat(colour) => {
                    set_visible(node, moment.is_near);
                    let Some(coat) = node.cast_mut::<Coat>() else { continue };
                    let (worn_for, ended_for) = (moment.age - moment.since_release.max(0.0), moment.since_release);
                    let crept = (worn_for / coat.creep_seconds.max(1e-3)).min(1.0).sqrt();
                    let left = 1.0 - (ended_for / coat.fade_seconds.max(1e-3)).clamp(0.0, 1.0);
                    *coat.wearer = moment.wearer;
                    paint(&coat.material, faded(colour, crept * left), moment);
                }
                Piece::Particles(emitters) => {
                    let Some(system) = node.cast_mut::<ParticleSystem>() else { continue };
                    system.play(moment.particles_run);
                    for (emitter, ([sizes, growth], rate)) in system.emitters.iter_mut().zip(emitters) {
                        // A rate of 0 would make the emitter's timer NaN for good, so it is capped instead.
                        emitter.enable_particle_resurrection(!is_released);
                        emitter.set_max_particles(is_released.then_some(0));
                        emitter.set_spawn_rate((*rate as f32 * thickness) as u32);
                        emitter.set_size_range(sizes.start * moment.size..sizes.end * moment.size);
                        emitter.set_size_modifier_range(growth.start * moment.size..growth.end * moment.size);
                    }
                }
                Piece::Light { intensity } => {
                    let Some(light) = node.cast_mut::<PointLight>() else { continue };
                    light.base_light_mut().set_intensity(intensity * fade);
                    set_visible(node, moment.is_lit && fade > 0.0);
                }
                Piece::Mesh(None) => set_visible(node, moment.is_near && !is_released),
                Piece::Mesh(Some((material, colour))) => {
                    set_visible(node, moment.is_near && fade > 0.0);
                    if moment.is_near {
                        paint(material, faded(*colour, fade * swell), moment);
                    }
                }
            }
        }
    }
}

fn faded(colour: Color, share: f32) -> Color {
    colour.with_new_alpha((f32::from(colour.a) * share) as u8)
}

fn show_sprite(node: &mut Node, now: LooseSprite) {
    if let Some(sprite) = node.cast_mut::<Sprite>() {
        sprite.set_size(now.size);
        sprite.set_rotation(now.rotation);
        sprite.set_color(now.colour);
    }
}

fn paint(material: &MaterialResource, colour: Color, moment: Moment) {
    let mut material = material.data_ref();
    material.set_property(COLOUR, colour);
    material.set_property(AGE, moment.age);
}

fn own_material(mesh: &mut Mesh) -> Option<(fyrox::material::MaterialResource, Color)> {
    let surface = mesh.surfaces_mut().first_mut().filter(|surface| surface.material().is_ok())?;
    let MaterialProperty::Color(colour) =
        *surface.material().data_ref().property_group_ref("properties")?.property_ref(COLOUR)?
    else {
        return None;
    };
    let material = surface.material().deep_copy_as_embedded();
    surface.set_material(material.clone());
    Some((material, colour))
}
