use crate::prelude::*;
use crate::render::{LooseSprite, Ripple};
use smart_default::SmartDefault;

/// How the sprites, particles and lights below this node come and go when a spell shows them.
/// Draw them for a radius of 1 m: the game scales them to fit. A sound below it plays as it appears.
#[derive(Clone, Debug, SmartDefault, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "471e63e5-5d4e-41bf-9a4c-9b4af750f882")]
#[visit(optional)]
pub struct Look {
    /// Seconds in which sprites swell to their full size.
    #[reflect(min_value = 0.0, max_value = 5.0)]
    #[default(0.15.into())]
    pub swell_seconds: Field<f32>,
    /// Seconds in which sprites and lights fade at the end.
    #[reflect(min_value = 0.0, max_value = 5.0)]
    #[default(0.25.into())]
    pub fade_seconds: Field<f32>,
    /// How fast sprites turn, in radians a second. Only those drawn at an angle do.
    #[reflect(min_value = -20.0, max_value = 20.0)]
    pub spin: Field<f32>,
    /// Sprites and particles grow no further past this radius, in metres, and more particles fill the space. At 0 there is no limit.
    #[reflect(min_value = 0.0, max_value = 100.0)]
    pub largest: Field<f32>,
    /// How much it bends the view. Above 0 that is a wave that runs outward, and below 0 a pull inward.
    #[reflect(min_value = -0.5, max_value = 0.5, step = 0.01)]
    pub ripple: Field<f32>,
    /// How far that reaches, as a multiple of its radius.
    #[reflect(min_value = 0.1, max_value = 10.0)]
    #[default(1.5.into())]
    pub ripple_reach: Field<f32>,
    /// In a crowd, each is drawn up to this many metres off its path, so that a fan of them is a cloud and not a line.
    #[reflect(min_value = 0.0, max_value = 2.0)]
    pub wander: Field<f32>,
    /// As a flash on a thing, it goes where that thing goes.
    pub follows: Field<bool>,
    /// These sprites show only while the crosshair is on the look.
    pub icons: Field<Vec<Handle<Node>>>,
}

impl ScriptTrait for Look {}

impl Look {
    /// A moment at no more than its largest size, with how far the look has swollen and how much of it has yet to fade.
    pub(in crate::sim::world) fn ease(&self, moment: Moment) -> (Moment, f32, f32) {
        let share = |seconds: f32, of: f32| (seconds / of.max(1e-3)).clamp(0.0, 1.0);
        let size = if *self.largest > 0.0 { moment.size.min(*self.largest) } else { moment.size };
        let swell = 1.0 - (1.0 - share(moment.age, *self.swell_seconds)).powi(2);
        (Moment { size, ..moment }, swell, 1.0 - share(moment.since_release, *self.fade_seconds))
    }

    /// How far off its path the `nth` of a crowd is drawn.
    pub(in crate::sim::world) fn drift(&self, nth: u32, age: f32) -> Vec3 {
        if *self.wander <= 0.0 {
            return Vec3::zeros();
        }
        // Steps that never repeat, so that neighbours differ.
        let [turn, reach] = [0.618_034, 0.754_878].map(|step: f32| (nth as f32 * step).fract());
        let (sin, cos) = libm::sincosf(turn * std::f32::consts::TAU + age * (1.0 + 2.0 * reach));
        Vec3::new(cos * 0.5, sin, 0.0) * reach.sqrt() * *self.wander * (age * 2.5).min(1.0)
    }

    pub(in crate::sim::world) fn ripple_at(&self, centre: Vec3, moment: Moment) -> Ripple {
        let (radius, (_, swell, fade)) = (moment.size * *self.ripple_reach, self.ease(moment));
        Ripple { centre, radius, strength: *self.ripple * swell * fade, age: moment.age }
    }

    /// What a sprite, as its designer drew it, has become at a moment.
    pub(in crate::sim::world) fn animate(&self, drawn: LooseSprite, moment: Moment) -> LooseSprite {
        let (moment, swell, fade) = self.ease(moment);
        LooseSprite {
            size: drawn.size * moment.size * swell,
            rotation: drawn.rotation + f32::from(drawn.rotation != 0.0) * *self.spin * moment.age,
            colour: drawn.colour.with_new_alpha((f32::from(drawn.colour.a) * fade) as u8),
            ..drawn
        }
    }
}

/// What an instance should look like in this tick.
#[derive(Clone, Copy, Default)]
pub(in crate::sim::world) struct Moment {
    pub age: f32,
    /// Negative until it is released.
    pub since_release: f32,
    pub size: f32,
    /// Its longest half side.
    pub reach: f32,
    pub is_near: bool,
    pub is_lit: bool,
    pub particles_run: bool,
    pub position: Vec3,
    /// How far its icons have appeared, from 0 to 1.
    pub aimed_at: f32,
    pub flickers: bool,
    /// The thing that its coats are on.
    pub wearer: Handle<Node>,
}
