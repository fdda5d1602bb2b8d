use super::Boost;
use crate::prelude::*;
use spellcraft::spell::Element;

/// How an element dresses a shape.
#[derive(Clone, Debug, Default, Visit, Reflect)]
#[visit(optional)]
pub struct ElementLook {
    /// The colour that the shape takes.
    pub tint: Field<Color>,
    /// The look, with its sound, that goes along with the shape.
    pub look: Field<Option<ModelResource>>,
    /// The sprites that it leaves on a wall or a floor, for their Look's Fade Seconds.
    pub mark: Field<Option<ModelResource>>,
}

/// The numbers that hold for every spell.
#[derive(Clone, Debug, SmartDefault, Visit, Reflect)]
#[visit(optional)]
pub struct Rules {
    /// The damage of a hit by a shape from a graph. A shape from a page does none.
    #[reflect(min_value = 0.0, max_value = 1000.0)]
    #[default(10.0.into())]
    pub hit_damage: Field<f32>,
    /// How fast a hit pushes a light thing, in m/s.
    #[reflect(min_value = 0.0, max_value = 20.0)]
    #[default(1.0.into())]
    pub hit_push: Field<f32>,
    /// Things heavier than this many kilograms are pushed less.
    #[reflect(min_value = 0.1, max_value = 1000.0)]
    #[default(8.0.into())]
    pub light_mass: Field<f32>,
    /// How long an effect lasts when its node gives no levels, in seconds.
    #[reflect(min_value = 0.1, max_value = 600.0)]
    #[default(5.0.into())]
    pub effect_seconds: Field<f32>,
    /// The angle between two shapes of a fan, in degrees.
    #[reflect(min_value = 0.0, max_value = 90.0)]
    #[default(14.0.into())]
    pub fan_gap: Field<f32>,
    /// The most that a whole fan spans, in degrees.
    #[reflect(min_value = 0.0, max_value = 360.0)]
    #[default(100.0.into())]
    pub widest_fan: Field<f32>,
    /// Seconds to a full charge.
    #[reflect(min_value = 0.1, max_value = 10.0)]
    #[default(1.5.into())]
    pub charge_seconds: Field<f32>,
    /// What a full charge multiplies damage and force by.
    #[reflect(min_value = 1.0, max_value = 10.0)]
    #[default(3.0.into())]
    pub charged_strength: Field<f32>,
    /// What a full charge multiplies speed by.
    #[reflect(min_value = 1.0, max_value = 10.0)]
    #[default(2.0.into())]
    pub charged_speed: Field<f32>,
    /// How fast a curving shape turns, in degrees a second.
    #[reflect(min_value = 0.0, max_value = 360.0)]
    #[default(50.0.into())]
    pub bend_rate: Field<f32>,
    /// How far off its course a zig-zag points, in degrees.
    #[reflect(min_value = 0.0, max_value = 89.0)]
    #[default(42.0.into())]
    pub zig_angle: Field<f32>,
    /// Seconds in one leg of a zig-zag.
    #[reflect(min_value = 0.05, max_value = 3.0)]
    #[default(0.3.into())]
    pub zig_seconds: Field<f32>,
    /// Seconds in which a boomerang goes out and comes back.
    #[reflect(min_value = 0.2, max_value = 20.0)]
    #[default(2.4.into())]
    pub boomerang_seconds: Field<f32>,
    /// How fast a homing shape can turn, in degrees a second.
    #[reflect(min_value = 0.0, max_value = 2000.0)]
    #[default(240.0.into())]
    pub homing_rate: Field<f32>,
    /// How far a homing shape can sense, in metres.
    #[reflect(min_value = 0.0, max_value = 200.0)]
    #[default(30.0.into())]
    pub homing_reach: Field<f32>,
    /// Seconds between the orbs of a trail.
    #[reflect(min_value = 0.02, max_value = 2.0)]
    #[default(0.09.into())]
    pub trail_gap_seconds: Field<f32>,
    /// The radius of a trail's orbs, in metres.
    #[reflect(min_value = 0.01, max_value = 2.0)]
    #[default(0.25.into())]
    pub trail_radius: Field<f32>,
    /// The look of a trail's orbs.
    pub trail: Field<Option<ModelResource>>,
    /// The look of a cast that comes to nothing.
    pub fizzle: Field<Option<ModelResource>>,
    /// The look of a shape striking something.
    pub impact: Field<Option<ModelResource>>,
    /// How fire dresses a shape.
    pub fire: ElementLook,
    /// How ice dresses a shape.
    pub ice: ElementLook,
    /// How lightning dresses a shape.
    pub lightning: ElementLook,
    /// How arcane dresses a shape.
    pub arcane: ElementLook,
}

impl Rules {
    pub fn look_of(&self, element: Element) -> &ElementLook {
        match element {
            Element::Fire => &self.fire,
            Element::Ice => &self.ice,
            Element::Lightning => &self.lightning,
            Element::Arcane => &self.arcane,
        }
    }

    pub fn tint(&self, element: Option<Element>) -> Option<Color> {
        element.map(|element| *self.look_of(element).tint)
    }

    /// `charge` runs from 0 to 1.
    pub fn boost(&self, charge: f32) -> Boost {
        let scaled = |full: f32| 1.0 + (full - 1.0) * charge;
        Boost {
            strength: scaled(*self.charged_strength),
            speed: scaled(*self.charged_speed),
            levels: (charge * 2.0) as usize,
        }
    }
}
