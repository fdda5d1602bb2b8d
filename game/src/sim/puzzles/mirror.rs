use super::watch;
use crate::levels::Level;
use crate::prelude::*;
use crate::sim::world::{Destination, Fixture, Session, Transition};

/// The wizard walks into it, and is in another level. Its front faces its node's Z axis.
#[derive(Clone, Debug, SmartDefault, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "9b34d7e0-1f6c-4a85-8c2d-5e7a0b4f61c9")]
#[visit(optional)]
pub struct Mirror {
    /// The id of the level that it leads to.
    #[default("tower".to_owned().into())]
    pub level: Field<String>,
    /// Whether it leads on past finished levels, to the next in that one's folder or pack. It serves a whole wing of trials.
    pub skips_finished: Field<bool>,
    /// The name of the node there to arrive at. With none, it is the mirror that leads back, or else where the wizard last stood.
    pub arrival: Field<String>,
    /// A sensor, a gate, a lever or a seal. It leads nowhere while that is off. It is optional.
    #[reflect(tag = "optional")]
    pub input: Field<Handle<Node>>,
    /// Half the sides of the box that the wizard's feet must enter, in metres.
    #[default(Vec3::new(0.6, 1.0, 0.55).into())]
    pub half_extents: Field<Vec3>,
    /// How far in front of it the wizard arrives, in metres.
    #[reflect(min_value = 0.6, max_value = 5.0)]
    #[default(1.2.into())]
    pub stride: Field<f32>,
    /// A wizard who is put inside it must step out first.
    #[visit(skip)]
    #[reflect(hidden)]
    was_clear: bool,
}

impl Mirror {
    /// Every level that it can lead to, from the one that it is in.
    pub(crate) fn levels<'a>(&self, from: &Level, session: &'a Session) -> impl Iterator<Item = &'a Level> {
        let (registry, most) = (&session.registry, if *self.skips_finished { usize::MAX } else { 1 });
        registry.named(&self.level, from).into_iter().flat_map(|first| registry.onward(first)).take(most)
    }

    pub(crate) fn leads_to<'a>(&self, from: &Level, session: &'a Session) -> Option<&'a Level> {
        let is_finished = |level: &&Level| session.tower.visits.get(&level.key).is_some_and(|visit| visit.is_finished);
        self.levels(from, session).min_by_key(is_finished)
    }
}

impl ScriptTrait for Mirror {
    fn on_update(&mut self, ctx: &mut ScriptContext) -> GameResult {
        watch(ctx, |world, node| {
            let level = &world.level;
            let is_open = world.is_on_or_empty(*self.input);
            let feet = world
                .pose(node)
                .inverse_transform_point(&world.pose(level.players.local.body).translation.vector.into());
            let is_inside = feet.coords.abs() <= *self.half_extents;
            let has_entered =
                std::mem::replace(&mut self.was_clear, !is_inside) && is_inside && level.players.local.is_free();
            if level.players.local.reading == Some(node) || !level.puzzles.fixtures.contains_key(&node) {
                let text = match self.leads_to(&level.place.level, world.session) {
                    Some(there) if is_open => tr!("puzzle-walk", title = there.shown_title()),
                    Some(_) => tr!("puzzle-glass-cold-hard").into(),
                    None => tr!("puzzle-leads-level-not").into(),
                };
                world
                    .level
                    .puzzles
                    .fixtures
                    .insert(node, Fixture { title: english("level-mirror").into(), text, ..Fixture::default() });
            }
            if has_entered && is_open && !world.is_replay() {
                let there = self.leads_to(&world.level.place.level, world.session).filter(|_| *self.skips_finished);
                let level = there.map_or(self.level.to_string(), |there| there.key.clone());
                let arrival = Some(self.arrival.trim().into());
                world.level.transitions.request(Transition::Travel(Destination { level, arrival }));
            }
            Ok(())
        })
    }
}
