use crate::prelude::*;
use smart_default::SmartDefault;

/// The numbers of ropes, blasts, coming to rest, spills, hops, machines, portals, crowds and the abyss. The `SpellManager` prefab has a child with one.
#[derive(Clone, Debug, SmartDefault, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "5b0c8f0e-2f6d-4a53-b7c1-9e3a41d6c27f")]
#[visit(optional)]
pub struct Mechanics {
    /// How fast a rope that is tied to a wall winds in to its length, in m/s.
    #[reflect(min_value = 0.0, max_value = 20.0)]
    #[default(1.2.into())]
    pub winch_speed: Field<f32>,
    /// How far past its length a leash can stay stretched, in metres.
    #[reflect(min_value = 0.1, max_value = 50.0)]
    #[default(2.0.into())]
    pub leash_give: Field<f32>,
    /// It snaps after this many seconds of being stretched further and gaining nothing.
    #[reflect(min_value = 0.0, max_value = 10.0)]
    #[default(0.5.into())]
    pub leash_patience: Field<f32>,
    /// Heard when a leash or a spring snaps.
    pub snap_sound: SoundField,
    /// A blast throws the wizard as it would a thing of this many kilograms, so that they can ride it.
    #[reflect(min_value = 0.1, max_value = 1000.0)]
    #[default(17.0.into())]
    pub wizard_blast_mass: Field<f32>,
    /// No stack of effects multiplies gravity by more than this.
    #[reflect(min_value = 1.0, max_value = 100.0)]
    #[default(40.0.into())]
    pub most_gravity: Field<f32>,
    /// A thing that stays slower than this many m/s is braked, as a real one is by its bumps and dents.
    #[reflect(min_value = 0.0, max_value = 5.0)]
    #[default(0.6.into())]
    pub dawdle_speed: Field<f32>,
    /// The braking starts after this many seconds.
    #[reflect(min_value = 0.0, max_value = 60.0)]
    #[default(2.0.into())]
    pub dawdle_seconds: Field<f32>,
    /// The angular damping that the first second of braking adds. Each further one adds twice as much.
    #[reflect(min_value = 0.0, max_value = 100.0)]
    #[default(3.0.into())]
    pub dawdle_damping: Field<f32>,
    /// A thing shows the looks of only this many effects, the newest, so that it can still be seen.
    #[reflect(min_value = 1.0, max_value = 32.0)]
    #[default(3.into())]
    pub most_auras: Field<u32>,
    /// After this many seconds of braking, a thing is kept from turning at all. Damping alone leaves it creeping.
    #[reflect(min_value = 0.0, max_value = 16.0)]
    #[default(4.0.into())]
    pub braking_seconds: Field<f32>,
    /// A thing that gains this many m/s in a tick has been disturbed, and is no longer braked.
    #[reflect(min_value = 0.0, max_value = 1.0)]
    #[default(0.03.into())]
    pub disturbance: Field<f32>,
    /// Below this height, in metres, a thing has fallen out of the world.
    #[reflect(min_value = -10000.0, max_value = 10000.0)]
    #[default((-40.0).into())]
    pub abyss: Field<f32>,
    /// The id of the shape that spreads what a broken thing releases.
    #[default("nearby".to_owned().into())]
    pub spill_shape: Field<String>,
    /// The size level of that shape, which picks its reach from its prefab's table.
    #[reflect(min_value = 1.0, max_value = 5.0)]
    #[default(2.into())]
    pub spill_size: Field<u32>,
    /// How long a thing holds a charge, in seconds. Lightning hops through it once in that time.
    #[reflect(min_value = 0.05, max_value = 10.0)]
    #[default(0.8.into())]
    pub charge_seconds: Field<f32>,
    /// How near an open flame must be to light something, in metres.
    #[reflect(min_value = 0.0, max_value = 2.0)]
    #[default(0.07.into())]
    pub flame_reach: Field<f32>,
    /// The upward speed of an animated thing's hop, in m/s.
    #[reflect(min_value = 0.0, max_value = 20.0)]
    #[default(2.6.into())]
    pub hop_speed: Field<f32>,
    /// How near to the wizard it comes, in metres.
    #[reflect(min_value = 0.0, max_value = 20.0)]
    #[default(1.3.into())]
    pub hop_heel: Field<f32>,
    /// The speed that a spell's plain hit stores in a pinned thing, whatever its mass, in m/s.
    #[reflect(min_value = 0.0, max_value = 60.0)]
    #[default(4.0.into())]
    pub pinned_hit_speed: Field<f32>,
    /// Heard when a pin lets go.
    pub unpin_sound: SoundField,
    /// How near two things must be for glue to join them, in metres.
    #[reflect(min_value = 0.0, max_value = 1.0)]
    #[default(0.08.into())]
    pub glue_reach: Field<f32>,
    /// How quickly a thing with a thrust loses speed to the air, per second.
    #[reflect(min_value = 0.0, max_value = 10.0)]
    #[default(0.4.into())]
    pub thrust_drag: Field<f32>,
    /// How quickly it stops tumbling, per second.
    #[reflect(min_value = 0.0, max_value = 60.0)]
    #[default(6.0.into())]
    pub thrust_steadying: Field<f32>,
    /// A driven hinge can speed up what it moves by this many m/s each second, at its rim.
    #[reflect(min_value = 0.0, max_value = 200.0)]
    #[default(20.0.into())]
    pub hinge_strength: Field<f32>,
    /// A free hinge slows it by this many, so that a cart comes to rest.
    #[reflect(min_value = 0.0, max_value = 20.0)]
    #[default(0.06.into())]
    pub hinge_friction: Field<f32>,
    /// How quickly a machine with a helm and a thrust loses speed, per second. Its top speed is the thrust divided by this.
    #[reflect(min_value = 0.1, max_value = 10.0)]
    #[default(1.5.into())]
    pub helm_drag: Field<f32>,
    /// The fastest that a helm turns its machine, in radians a second.
    #[reflect(min_value = 0.1, max_value = 10.0)]
    #[default(1.5.into())]
    pub helm_turning: Field<f32>,
    /// With nobody at its helm, a flying machine comes down with this share of its thrust.
    #[reflect(min_value = 0.0, max_value = 1.0)]
    #[default(0.2.into())]
    pub helm_sinking: Field<f32>,
    /// How quickly a spring calms its ends, per second.
    #[reflect(min_value = 0.0, max_value = 10.0)]
    #[default(1.5.into())]
    pub spring_damping: Field<f32>,
    /// No spring speeds a thing up by more than this many m/s each second.
    #[reflect(min_value = 1.0, max_value = 500.0)]
    #[default(60.0.into())]
    pub strongest_spring: Field<f32>,
    /// A spring snaps at this length, in metres.
    #[reflect(min_value = 1.0, max_value = 100.0)]
    #[default(20.0.into())]
    pub longest_spring: Field<f32>,
    /// The sprites that lie on the floor under each loose thing.
    pub contact_shadow: Field<Option<ModelResource>>,
    /// The sprites of one bead of the glue that runs round a joint.
    pub glue_look: Field<Option<ModelResource>>,
    /// The look of a spring. Draw it from 0 to 1 along Z.
    pub spring_look: Field<Option<ModelResource>>,
    /// The look of a lure that is on no thing.
    pub lure_look: Field<Option<ModelResource>>,
    /// How near a creature comes to a lure, in metres.
    #[reflect(min_value = 0.05, max_value = 5.0)]
    #[default(0.3.into())]
    pub lure_heel: Field<f32>,
    /// How fast a creature shoves a light thing that lures it, in m/s.
    #[reflect(min_value = 0.0, max_value = 10.0)]
    #[default(1.5.into())]
    pub nudge_speed: Field<f32>,
    /// A thrust or an upending ends this many metres from where its thing started.
    #[reflect(min_value = 10.0, max_value = 4000.0)]
    #[default(500.0.into())]
    pub farthest_flight: Field<f32>,
    /// The least and the most speed at which a thing leaves a portal, in m/s.
    #[default(Vec2::new(3.5, 25.0).into())]
    pub portal_speeds: Field<Vec2>,
    /// The look of a portal's rim, which takes its own colour. Draw it in X and Y.
    pub portal_rim: Field<Option<ModelResource>>,
    /// The look of its middle, which takes the colour of its other end.
    pub portal_heart: Field<Option<ModelResource>>,
    /// On the high quality, the material that shows a portal's other side in place of its middle.
    pub portal_view: Field<Option<fyrox::material::MaterialResource>>,
    /// The model that the wizard sees of themself there.
    pub portal_figure: Field<Option<ModelResource>>,
    /// The colour of every other portal.
    #[default(Color::opaque(255, 190, 60).into())]
    pub first_portal_colour: Field<Color>,
    /// The colour of the rest.
    #[default(Color::opaque(170, 90, 255).into())]
    pub second_portal_colour: Field<Color>,
    /// Heard when something goes through a portal.
    pub passage_sound: SoundField,
    /// Heard when a ward stops a shape.
    pub ward_sound: SoundField,
    /// Past this many live shapes, the rest fizzle. The web and trials never have more than 2,000.
    #[reflect(min_value = 1.0, max_value = 10000.0)]
    #[default(10_000.into())]
    pub most_shapes: Field<u32>,
    /// While more things than this are awake, physics is solved less exactly, so that the game keeps its pace.
    #[reflect(min_value = 0.0, max_value = 10000.0)]
    #[default(96.into())]
    pub busy_things: Field<u32>,
    /// While more than Busy Things are awake, and they have more contacts than this, physics is rougher still, and nothing grows.
    #[reflect(min_value = 0.0, max_value = 100000.0)]
    #[default(700.into())]
    pub crush_contacts: Field<u32>,
    /// Each awake thing and each contact counts 1, or 3 if it is fast or crushed. Past this many, things far from a wizard take turns to move.
    #[reflect(min_value = 100.0, max_value = 100000.0)]
    #[default(360.into())]
    pub physics_budget: Field<u32>,
}
