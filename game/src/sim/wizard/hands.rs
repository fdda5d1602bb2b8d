use super::footing;
use crate::nodes::ease;
use crate::prelude::*;
use crate::sim::{
    books::Spellbook,
    world::{laws::passage, motion, Action, PlayerId, World},
};

/// A put-down book lies on a surface at least this level (1 is flat).
const LEVEL_ENOUGH: f32 = 0.8;
/// How wide the crosshair feels, in metres, so that a goblet is easy to pick up.
const AIM_RADIUS: f32 = 0.05;
/// How many times farther than the wizard can reach a note can be read.
const READING_REACH: f32 = 1.5;

/// Carries loose things, and opens, takes up, puts down and calls back books.
#[derive(Clone, Debug, SmartDefault, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "60500ee6-5bb1-46f6-8255-24b9abcda5ab")]
#[visit(optional)]
pub struct Hands {
    /// The node, below the camera, where a book is held.
    pub book_hand: Field<Handle<Node>>,
    /// How far the wizard can reach, in metres.
    #[reflect(min_value = 0.5, max_value = 10.0)]
    #[default(2.6.into())]
    pub reach: Field<f32>,
    /// The gap between the eye and a carried thing, in metres.
    #[reflect(min_value = 0.3, max_value = 5.0)]
    #[default(1.0.into())]
    pub carry_distance: Field<f32>,
    /// How tightly a carried thing follows the crosshair, per second.
    #[reflect(min_value = 1.0, max_value = 40.0)]
    #[default(14.0.into())]
    pub carry_rate: Field<f32>,
    /// The fastest that a carried thing can be swung, in m/s.
    #[reflect(min_value = 1.0, max_value = 60.0)]
    #[default(9.0.into())]
    pub swing_speed: Field<f32>,
    /// Things heavier than this many kilograms lag behind.
    #[reflect(min_value = 1.0, max_value = 1000.0)]
    #[default(25.0.into())]
    pub easy_mass: Field<f32>,
    /// Things heavier than this many kilograms can be dragged but not lifted.
    #[reflect(min_value = 1.0, max_value = 10000.0)]
    #[default(60.0.into())]
    pub heaviest_lift: Field<f32>,
    /// Heard when a book is taken up.
    pub take_sound: SoundField,
}

impl Hands {
    fn act(&self, world: &mut World, body: Handle<Node>) -> GameResult {
        let id = world.owner_of(body);
        let size = world.thing(body).map_or(1.0, |wizard| wizard.size);
        let (eye, sight) =
            (world.pose(world.level.players[id].eye).translation.vector, world.level.players[id].view() * Vec3::z());
        let reach = *self.reach * size.max(0.5);
        let touch = world.physics().ray(eye, sight, reach, |thing| thing != Some(body));
        let is_loose = |thing| !world.is_wizard(thing) && world.thing(thing).is_some_and(|thing| thing.is_loose);
        let grazed = || {
            world
                .physics()
                .sweep(AIM_RADIUS, eye, sight, touch.map_or(reach, |touch| touch.distance), |thing| {
                    thing.is_some_and(is_loose)
                })?
                .thing
        };
        let looked_at = touch.and_then(|touch| touch.thing).filter(|&thing| is_loose(thing)).or_else(grazed);
        let book_ahead = looked_at.filter(|&thing| world.scene.graph[thing].has_script::<Spellbook>());

        let reading = world
            .physics()
            .ray(eye, sight, reach * READING_REACH, |thing| thing != Some(body))
            .map(|touch| touch.body)
            .filter(|body| world.level.puzzles.fixtures.contains_key(body));

        let ties_hands = world.level.trial.as_ref().is_some_and(|trial| trial.ties_hands);
        let player = &mut world.level.players[id];
        player.reading = reading.filter(|_| player.is_free() && looked_at.is_none());
        let usable = player
            .reading
            .and_then(|node| world.level.puzzles.fixtures.get_mut(&node))
            .filter(|fixture| fixture.deed.is_some());
        player.looked_at = looked_at.filter(|_| player.is_free());
        if !player.is_free() || !player.input.held(Action::Carry) {
            player.carried = None;
        }
        match player.input.pressed() {
            Some(Action::Open) if player.close_book() => {}
            _ if !player.is_free() => {}
            Some(Action::Open) if player.stride.helm.is_some() => {}
            Some(Action::Open) => match usable {
                Some(fixture) => fixture.was_used = true,
                None => player.open_book = book_ahead.or(player.held_book),
            },
            Some(Action::Carry) if looked_at.is_some() && ties_hands => world.hint(tr!("wizard-trial-only-magic")),
            Some(Action::Carry) => {
                player.carried = looked_at;
                world.level.puzzles.seals_of_deed *= u32::from(looked_at.is_none());
            }
            Some(Action::Take) => match (book_ahead, player.held_book) {
                (Some(book), _) => {
                    world.sounds().play_here(&self.take_sound);
                    motion::hold(world, id, book)?;
                }
                (None, Some(book)) => {
                    motion::put_down(world, id)?;
                    if let Some(surface) = touch.filter(|touch| touch.normal.y > LEVEL_ENOUGH) {
                        let tilt = Rotation::rotation_between(&Vec3::y(), &surface.normal).unwrap_or_default();
                        let on_top = Pose::from_parts(
                            (surface.point + surface.normal * 0.03).into(),
                            tilt * world.level.players[id].heading(),
                        );
                        motion::teleport(world, book, on_top)?;
                    }
                }
                (None, None) => {
                    if let Some(book) = world.own_book(&world.level.players[id]) {
                        world.sounds().play_here(&self.take_sound);
                        motion::call_back(world, id, book)?;
                    }
                }
            },
            _ => {}
        }
        if world.level.players[id].carried.is_none() {
            world.level.players[id].input.unlatch(Action::Carry);
        }
        if world.dt() <= 0.0 {
            return Ok(());
        }
        self.carry(world, id, eye, sight, size)
    }

    /// Steers the carried thing by its velocity, so that it still collides and keeps its swing when let go.
    fn carry(&self, world: &mut World, id: PlayerId, eye: Vec3, sight: Vec3, size: f32) -> GameResult {
        let carried = world.level.players[id].carried.and_then(|node| Some((node, world.thing(node)?)));
        let Some((node, radius, mass)) =
            carried.map(|(node, thing)| (node, thing.radius(), world.things().assembly_mass(node)))
        else {
            world.level.players[id].carried = None;
            return Ok(());
        };
        if world.things().is_anchored(node) {
            world.level.players[id].carried = None;
            world.hint(tr!("wizard-magic-holds-where"));
            return Ok(());
        }
        if footing::is_underfoot(world, id, node) {
            world.level.players[id].carried = None;
            world.hint(tr!("wizard-cannot-lift-what"));
            return Ok(());
        }
        let goal = footing::clear_of_body(world, id, eye + sight * (*self.carry_distance * size + radius), radius);
        let Some(goal) = passage::lead(world, eye, node, goal, *self.reach * size.max(1.0) + radius)? else {
            world.level.players[id].carried = None;
            return Ok(());
        };
        let offset = goal - world.things().centre(node);
        let ease_of_lifting = (*self.easy_mass * size.powi(3) / mass.max(1e-3)).min(1.0).sqrt();
        let wanted = (offset * *self.carry_rate * ease_of_lifting).cap_magnitude(*self.swing_speed);
        let mut velocity = world.things().velocity(node).lerp(&wanted, ease(*self.carry_rate * 3.0, world.dt()));
        if mass * world.things().influence_on(node).gravity > *self.heaviest_lift * size.powi(3) {
            velocity.y = world.things().velocity(node).y;
        }

        // It rights itself, so that things can be stood back up and stacked.
        let tilt = (world.pose(node).rotation * Vec3::y()).cross(&Vec3::y());
        motion::move_as_one(world, node, footing::unpressing(world, id, node, velocity), tilt * *self.carry_rate / 3.0)
    }
}

impl ScriptTrait for Hands {
    fn on_init(&mut self, ctx: &mut ScriptContext) -> GameResult {
        World::run(ctx, |world, body| {
            let id = world.owner_of(body);
            world.level.players[id].hand = world.require("Book Hand", *self.book_hand)?;
            Ok(())
        })
    }

    fn on_update(&mut self, ctx: &mut ScriptContext) -> GameResult {
        World::run(ctx, |world, body| self.act(world, body))
    }
}
