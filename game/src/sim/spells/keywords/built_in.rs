use super::KeywordCard;
use crate::prelude::*;
use spellcraft::spell::{Casting, Element, Event};
use spellcraft::words::{Meaning, Modifier, TriggerFacts};
use strum_macros::{AsRefStr, EnumString, VariantNames};

/// What the compiler and the runtime can do by themselves.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Visit, Reflect, TypeUuidProvider, AsRefStr, EnumString, VariantNames,
)]
#[type_uuid(id = "c311f692-9071-431e-903a-a48f1b22417c")]
pub enum Does {
    #[default]
    Fire,
    Ice,
    Lightning,
    Arcane,
    Burst,
    Continuous,
    ChargeUp,
    SelfInstant,
    SelfToggle,
    SelfHold,
    Straight,
    Damage,
    CastSpeed,
    Speed,
    Duration,
    Force,
    Size,
    Delay,
    Split,
    Piercing,
    Ghost,
    Ricochet,
    Trail,
    OnHit,
    OnEnd,
    OnTimer,
    OnKill,
    Every,
}

/// Makes a prefab an element, a casting, a trigger or one of the built-in modifiers.
#[derive(Clone, Debug, Default, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "3c505527-185c-4dd6-8cf6-c31091329e2e")]
#[visit(optional)]
pub(crate) struct BuiltIn {
    /// Its id, name, icon and amounts.
    pub card: KeywordCard,
    /// What it does. Several keywords may do the same, with other amounts.
    pub does: Field<Does>,
}

impl ScriptTrait for BuiltIn {}

impl BuiltIn {
    pub(super) fn meaning(&self) -> Meaning {
        match *self.does {
            Does::Fire => Meaning::Element(Element::Fire),
            Does::Ice => Meaning::Element(Element::Ice),
            Does::Lightning => Meaning::Element(Element::Lightning),
            Does::Arcane => Meaning::Element(Element::Arcane),
            Does::Burst => Meaning::Casting(Casting::Burst),
            Does::Continuous => Meaning::Casting(Casting::Continuous),
            Does::ChargeUp => Meaning::Casting(Casting::ChargeUp),
            Does::SelfInstant => Meaning::Casting(Casting::SelfInstant),
            Does::SelfToggle => Meaning::Casting(Casting::SelfToggle),
            Does::SelfHold => Meaning::Casting(Casting::SelfHold),
            Does::Straight => Meaning::Straight,
            Does::Damage => Meaning::Modifier(Modifier::Damage),
            Does::CastSpeed => Meaning::Modifier(Modifier::CastSpeed),
            Does::Speed => Meaning::Modifier(Modifier::Speed),
            Does::Duration => Meaning::Modifier(Modifier::Duration),
            Does::Force => Meaning::Modifier(Modifier::Force),
            Does::Size => Meaning::Modifier(Modifier::Size),
            Does::Delay => Meaning::Modifier(Modifier::Delay),
            Does::Split => Meaning::Modifier(Modifier::Split),
            Does::Piercing => Meaning::Modifier(Modifier::Piercing),
            Does::Ghost => Meaning::Modifier(Modifier::Ghost),
            Does::Ricochet => Meaning::Modifier(Modifier::Ricochet),
            Does::Trail => Meaning::Modifier(Modifier::Trail),
            Does::Every => Meaning::Modifier(Modifier::Every),
            Does::OnHit => Meaning::Trigger(TriggerFacts::of(Event::Hit)),
            Does::OnEnd => Meaning::Trigger(TriggerFacts::of(Event::End)),
            Does::OnTimer => Meaning::Trigger(TriggerFacts::of(Event::Timer)),
            Does::OnKill => Meaning::Trigger(TriggerFacts::of(Event::Kill)),
        }
    }

    /// The least amount that the runtime can work with, if it needs one.
    pub(super) fn least_amount(&self) -> Option<f32> {
        match *self.does {
            Does::Damage | Does::Delay => Some(0.0),
            Does::CastSpeed | Does::Speed | Does::Duration | Does::Force | Does::Size | Does::OnTimer => Some(0.02),
            Does::Split | Does::Every => Some(1.0),
            _ => None,
        }
    }
}
