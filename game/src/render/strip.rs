use super::{drawing_node::drawing_node, drawing_root::GLOW_ORDER};
use crate::nodes::Transient;
use crate::prelude::*;
use fyrox::core::math::TriangleDefinition;
use fyrox::graph::constructor::ConstructorProvider;
use fyrox::material::MaterialResource;
use fyrox::renderer::{bundle::RenderContext, is_shadow_pass};
use fyrox::scene::{
    base::{Base, BaseBuilder},
    graph::Graph,
    mesh::{
        buffer::{TriangleBufferRefMut, VertexBufferRefMut, VertexTrait},
        RenderPath,
    },
    node::{constructor::NodeConstructor, NodeTrait, RdcControlFlow},
    sprite::SpriteVertex,
};
use rand::{Rng, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;
use std::collections::VecDeque;
use strum_macros::{AsRefStr, EnumString, VariantNames};

/// A strip narrows so as to cover no more than this share of its distance from the eye.
const WIDEST_IN_VIEW: f32 = 0.1;
/// A trail starts afresh after a step of this many metres, as through a portal.
const LEAP: f32 = 3.0;
const BENDS: usize = 12;
const MOST_BOLTS: u32 = 16;

/// Where a strip runs.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Visit, Reflect, AsRefStr, EnumString, VariantNames, TypeUuidProvider,
)]
#[type_uuid(id = "5b7e20c4-91ad-4f63-8c35-d0a6f47e19b2")]
pub enum StripPath {
    /// From 0 to 1 along its Z axis.
    #[default]
    Straight,
    /// The same, but it faces along its Y axis and not the eye, as a patch of light on a floor does.
    Flat,
    /// Forked lightning, from 0 to 1 along its Z axis.
    Bolt,
    /// Forked lightning, between chance points of a ball of radius 1.
    Crackle,
    /// Along the way that its look has come.
    Trail,
}

/// A band of light that turns to face the eye. It takes a sprite's material, whose image runs from its start at the top to its end.
#[derive(Clone, Debug, SmartDefault, Reflect, Visit, ComponentProvider, TypeUuidProvider)]
#[type_uuid(id = "e3a19d57-6c02-4b8e-9f74-2b5c80d1a6e3")]
#[reflect(derived_type = "Node")]
#[visit(optional)]
pub struct Strip {
    base: Base,
    /// Where it runs.
    pub path: Field<StripPath>,
    /// One of those in `materials/sprites`.
    pub material: Field<MaterialResource>,
    /// It tints the material.
    #[default(Color::WHITE.into())]
    pub colour: Field<Color>,
    /// At its start and at its end. The smaller of its X and Y scales multiplies both.
    #[default(Vec2::new(1.0, 1.0).into())]
    pub widths: Field<Vec2>,
    /// It is never wider than this many metres. At 0 there is no limit.
    #[reflect(min_value = 0.0, max_value = 100.0)]
    pub most_width: Field<f32>,
    /// With this, it fades as you come near, and does not narrow.
    pub keeps_width: Field<bool>,
    /// How long a trail is, or how long a bolt keeps its shape, in seconds.
    #[reflect(min_value = 0.02, max_value = 5.0)]
    #[default(0.1.into())]
    pub seconds: Field<f32>,
    /// How many bolts there are.
    #[reflect(min_value = 1.0, max_value = 16.0)]
    #[default(1.into())]
    pub count: Field<u32>,
    /// How far a bolt strays from its line, as a share of its length. For a trail, it is in metres.
    #[reflect(min_value = 0.0, max_value = 1.0)]
    #[default(0.1.into())]
    pub jag: Field<f32>,
    /// How far a crackle reaches out of its ball, in metres.
    #[reflect(min_value = 0.0, max_value = 10.0)]
    pub reach: Field<f32>,
    #[visit(skip)]
    #[reflect(hidden)]
    past: Transient<Past>,
}

#[derive(Default)]
struct Past {
    age: f32,
    /// Chooses the bolts' shapes.
    flicker: u64,
    /// Each with the age at which it was there, the newest first.
    places: VecDeque<(Vec3, f32)>,
}

/// A point of a strip's middle line, and how far along the strip that is, from 0 to 1.
type Bend = (Vec3, f32);

impl Strip {
    /// Tells it its look's age and place. A look that is used again starts at 0.
    pub fn follow(&mut self, age: f32, place: Vec3, flickers: bool) {
        let (seconds, past) = (self.seconds.max(0.02), &mut *self.past);
        if age < past.age || past.places.front().is_some_and(|last| (last.0 - place).norm() > LEAP) {
            past.places.clear();
        }
        if *self.path == StripPath::Trail && past.places.front().is_none_or(|last| last.0 != place) {
            past.places.push_front((place, age));
        }
        past.places.retain(|(_, then)| age - then < seconds);
        past.flicker += u64::from(age < past.age || (flickers && (age / seconds) as u32 > (past.age / seconds) as u32));
        past.age = age;
    }

    /// Its middle lines, each with a share of the strip's width.
    fn lines(&self, eye: Vec3) -> Vec<(Vec<Bend>, f32)> {
        let placed = |local: Vec3| self.global_transform().transform_point(&local.into()).coords;
        let (start, end) = (placed(Vec3::zeros()), placed(Vec3::z()));
        let mut dice = Xoshiro256PlusPlus::seed_from_u64(self.past.flicker ^ (u64::from(self.handle().index()) << 32));
        let mut lines = Vec::new();
        match *self.path {
            StripPath::Flat => lines.push((vec![(start, 0.0), (end, 1.0)], 1.0)),
            StripPath::Straight => {
                // Closer together at the start, which is by the eye.
                let shares = (0..=BENDS).map(|bend| (bend as f32 / BENDS as f32).powi(2));
                lines.push((shares.map(|share| (start.lerp(&end, share), share)).collect(), 1.0));
            }
            StripPath::Trail => {
                let share = |then: f32| (self.past.age - then) / self.seconds.max(0.02);
                let behind = self.past.places.iter().map(|&(place, then)| (place, share(then)));
                let stray = |place: Vec3| self.jag.min((place - eye).norm() * WIDEST_IN_VIEW / 2.0);
                let behind = behind.map(|(place, share)| (place + any_way(&mut dice) * stray(place), share));
                let head = self.past.places.front().map(|&(_, then)| (start, share(then)));
                let mut bends: Vec<_> = head.into_iter().chain(behind).collect();
                bends.dedup_by(|one, other| (one.0 - other.0).norm() < 1e-3);
                lines.push((bends, 1.0));
            }
            StripPath::Bolt | StripPath::Crackle => {
                for _ in 0..(*self.count).min(MOST_BOLTS) {
                    let [from, to] = [0.0, *self.reach].map(|reach| {
                        let way = any_way(&mut dice);
                        placed(way * if reach > 0.0 { 1.0 } else { 0.6 }) + way * reach
                    });
                    let (from, to) = if *self.path == StripPath::Bolt { (start, end) } else { (from, to) };
                    lines.extend(forked(from, to, *self.jag, &mut dice));
                }
            }
        }
        lines
    }

    fn push(&self, eye: Vec3, vertices: &mut VertexBufferRefMut, triangles: &mut TriangleBufferRefMut) {
        let scale = self.side_vector().norm().min(self.up_vector().norm());
        for (bends, thickness) in self.lines(eye).into_iter().filter(|(bends, _)| bends.len() > 1) {
            for (place, &(point, share)) in bends.iter().enumerate() {
                let along = bends[(place + 1).min(bends.len() - 1)].0 - bends[place.saturating_sub(1)].0;
                let (distance, full) = ((eye - point).norm(), self.widths.x + (self.widths.y - self.widths.x) * share);
                let full =
                    (full * scale).min(if *self.most_width > 0.0 { *self.most_width } else { f32::MAX }) * thickness;
                let (facing, width, opacity) = match *self.path {
                    StripPath::Flat => (self.up_vector(), full, 1.0),
                    _ if *self.keeps_width => (eye - point, full, (distance / full.max(1e-3) - 1.0) / 2.0),
                    StripPath::Trail => (eye - point, full.min(distance * WIDEST_IN_VIEW), 1.0 - share * share),
                    _ => (eye - point, full.min(distance * WIDEST_IN_VIEW), 1.0),
                };
                let across = along.cross(&facing).try_normalize(1e-9).unwrap_or_default() * width;
                let color = self.colour.with_new_alpha((f32::from(self.colour.a) * opacity.clamp(0.0, 1.0)) as u8);
                if place > 0 {
                    let halves = [[0, 1, 3], [0, 3, 2]].map(TriangleDefinition);
                    triangles.push_triangles_iter_with_offset(vertices.vertex_count() - 2, halves.into_iter());
                }
                for side in [0.0, 1.0] {
                    let (position, tex_coord) = (point + across * (side - 0.5), Vec2::new(side, share));
                    // It fails only if the layout is another vertex's.
                    _ = vertices.push_vertex(&SpriteVertex { position, tex_coord, params: Default::default(), color });
                }
            }
        }
    }

    fn collect(&self, ctx: &mut RenderContext) -> RdcControlFlow {
        let is_shown = self.should_be_rendered(None, ctx.render_mask) && !is_shadow_pass(ctx.render_pass_name);
        if is_shown && self.colour.a > 0 && self.material.is_ok() {
            let eye = ctx.observer_position.translation;
            ctx.storage.push_triangles(
                ctx.dynamic_surface_cache,
                SpriteVertex::layout(),
                &self.material,
                RenderPath::Forward,
                GLOW_ORDER,
                self.handle(),
                &mut |mut vertices, mut triangles| self.push(eye, &mut vertices, &mut triangles),
            );
        }
        RdcControlFlow::Continue
    }
}

fn any_way(dice: &mut impl Rng) -> Vec3 {
    Vec3::from_fn(|_, _| dice.gen_range(-1.0..1.0)).try_normalize(1e-3).unwrap_or(Vec3::y())
}

fn jagged(from: Vec3, to: Vec3, stray: f32, dice: &mut impl Rng) -> Vec<Bend> {
    let mut drift = Vec3::zeros();
    let bend = |bend: usize| {
        let share = bend as f32 / BENDS as f32;
        drift = drift * 0.6 + any_way(dice) * stray;
        (from.lerp(&to, share) + drift * (share.min(1.0 - share) * 4.0).min(1.0), share)
    };
    (0..=BENDS).map(bend).collect()
}

/// A bolt and two thinner branches.
fn forked(from: Vec3, to: Vec3, jag: f32, dice: &mut impl Rng) -> [(Vec<Bend>, f32); 3] {
    let length = (to - from).norm();
    let trunk = jagged(from, to, length * jag * 0.5, dice);
    let [early, late] = [2..BENDS / 2, BENDS / 2..BENDS - 2].map(|bends| {
        let fork = trunk[dice.gen_range(bends)].0;
        let tip = fork + (to - from) * 0.25 + any_way(dice) * length * jag * 1.5;
        (jagged(fork, tip, length * jag * 0.25, dice), 0.55)
    });
    [(trunk, 1.0), early, late]
}

impl ConstructorProvider<Node, Graph> for Strip {
    fn constructor() -> NodeConstructor {
        NodeConstructor::new::<Self>().with_variant("Strip", |_| {
            Node::new(Self { base: BaseBuilder::new().with_name("Strip").build_base(), ..Self::default() }).into()
        })
    }
}

drawing_node!(Strip);

#[cfg(test)]
mod tests {
    use super::*;

    fn strip(path: StripPath) -> Strip {
        Strip { path: path.into(), ..Strip::default() }
    }

    #[test]
    fn a_trail_is_as_long_as_its_seconds_and_starts_afresh_after_a_leap_or_a_new_use() {
        let mut trail = strip(StripPath::Trail);
        (1..=30).for_each(|tick| trail.follow(tick as f32 * 0.03, Vec3::z() * tick as f32, true));
        assert_eq!(trail.past.places.len(), 4);
        trail.follow(0.91, Vec3::z() * 40.0, true);
        assert_eq!(trail.past.places.len(), 1);
        trail.follow(0.0, Vec3::z() * 41.0, true);
        assert_eq!(trail.past.places, [(Vec3::z() * 41.0, 0.0)]);
    }

    #[test]
    fn a_bolt_keeps_its_ends_and_changes_its_shape_only_if_it_may_flicker() {
        let mut bolt = strip(StripPath::Bolt);
        let first = bolt.lines(Vec3::x());
        assert_eq!([first[0].0[0].0, first[0].0[BENDS].0], [Vec3::zeros(), Vec3::z()]);
        bolt.follow(0.25, Vec3::zeros(), false);
        assert_eq!(bolt.lines(Vec3::x()), first);
        bolt.follow(0.5, Vec3::zeros(), true);
        assert_ne!(bolt.lines(Vec3::x()), first);
    }
}
