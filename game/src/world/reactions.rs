//! What the elements do to things.

use super::{Harm, Influence, Material, Source, State, Status, World};
use crate::engine::{facing, prelude::*};
use spellcraft::spell::Element;

/// How long a thing holds a charge, in seconds. Lightning passes through it once in that time.
const CHARGE_SECONDS: f32 = 0.8;
/// How near an open flame must be to light something, in metres.
const FLAME_REACH: f32 = 0.07;

/// Something that touches a thing: an element, or water.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Agent {
    Fire,
    Water,
    Ice,
    Lightning,
    Arcane,
}

#[derive(Clone, Copy)]
enum When {
    Always,
    Is(State),
    MadeOf(Material),
    Flammable,
    /// It has a wick or coals, and they are lit or not.
    Flame {
        is_lit: bool,
    },
}

#[derive(Clone, Copy)]
enum Then {
    Become(State),
    End(State),
    SetFlame {
        is_lit: bool,
    },
    Steam,
    Melt,
    Electrocute,
    /// On to the things nearby.
    Jump,
    StripEffects,
    /// The agent is used up, and no later rule applies.
    Stop,
}

use {Agent::*, State::*, Then::*, When::*};

/// Every rule whose agent and condition match applies, from the top.
#[rustfmt::skip]
const RULES: &[(Agent, When, &[Then])] = &[
    (Fire,      Is(Frozen),               &[End(Frozen), Become(Wet), Steam, Stop]),
    (Fire,      Is(Wet),                  &[End(Wet), Steam, Stop]),
    (Fire,      MadeOf(Material::Ice),    &[Melt, Steam, Stop]),
    (Fire,      Flame { is_lit: false },  &[SetFlame { is_lit: true }]),
    (Fire,      Flammable,                &[Become(Burning)]),
    (Water,     Is(Burning),              &[End(Burning), Steam]),
    (Water,     Flame { is_lit: true },   &[SetFlame { is_lit: false }, Steam]),
    (Ice,       Is(Burning),              &[End(Burning), Steam]),
    (Ice,       Flame { is_lit: true },   &[SetFlame { is_lit: false }, Steam]),
    (Ice,       Is(Wet),                  &[End(Wet), Become(Frozen)]),
    (Lightning, Is(Charged),              &[Stop]),
    (Lightning, Is(Wet),                  &[Become(Charged), Electrocute, Jump, Stop]),
    (Lightning, MadeOf(Material::Metal),  &[Become(Charged), Jump]),
    (Arcane,    Always,                   &[StripEffects]),
];

impl From<Element> for Agent {
    fn from(element: Element) -> Self {
        match element {
            Element::Fire => Fire,
            Element::Ice => Ice,
            Element::Lightning => Lightning,
            Element::Arcane => Arcane,
        }
    }
}

impl World<'_> {
    /// Applies the rules to a thing, and to those that lightning jumps on to. Returns false if the thing used the agent up.
    pub fn expose(&mut self, node: Handle<Node>, agent: Agent, source: Option<&Source>) -> Result<bool, GameError> {
        let mut jumps = Vec::new();
        let goes_on = self.react(node, agent, source, &mut jumps)?;
        while let Some((from, to)) = jumps.pop() {
            let was_charged = self.is_in_state(to, Charged);
            self.react(to, agent, source, &mut jumps)?;
            if !was_charged && self.is_in_state(to, Charged) {
                self.show_arc(self.centre(from), self.centre(to))?;
            }
        }
        Ok(goes_on)
    }

    fn react(
        &mut self,
        node: Handle<Node>,
        agent: Agent,
        source: Option<&Source>,
        jumps: &mut Vec<(Handle<Node>, Handle<Node>)>,
    ) -> Result<bool, GameError> {
        for &(_, when, outcomes) in RULES.iter().filter(|rule| rule.0 == agent) {
            for &outcome in outcomes.iter().filter(|_| self.meets(node, when)).collect::<Vec<_>>() {
                let nature = &self.session.nature;
                match outcome {
                    Become(state) => self.put_in_state(node, state, source),
                    End(state) => {
                        _ = self.thing_mut(node).map(|thing| thing.statuses.end(|status| status.state == Some(state)))
                    }
                    SetFlame { is_lit } => self.set_flame(node, is_lit),
                    Steam => self.flash_on((*nature.steam).clone().as_ref(), node)?,
                    Melt => self.hurt(node, Harm { amount: *nature.melt_damage, cause: "melting", source }),
                    Electrocute => {
                        self.hurt(node, Harm { amount: *nature.shock_damage, cause: "lightning, while soaked", source })
                    }
                    Jump => jumps
                        .extend(self.neighbours(node, *nature.arc_reach).into_iter().rev().map(|other| (node, other))),
                    StripEffects => _ = self.thing_mut(node).map(|thing| thing.statuses.clear()),
                    Stop => return Ok(false),
                }
            }
        }
        Ok(true)
    }

    fn meets(&self, node: Handle<Node>, when: When) -> bool {
        self.thing(node).is_some_and(|thing| match when {
            Always => true,
            Is(state) => self.is_in_state(node, state),
            MadeOf(material) => *thing.spec.material == material,
            Flammable => {
                !self.is_in_state(node, Burning)
                    && self.substance_of(node).is_some_and(|substance| *substance.burn_seconds > 0.0)
            }
            Flame { is_lit } => self.is_lit(node) == Some(is_lit),
        })
    }

    /// A state goes by the id of the effect that causes it outright.
    fn put_in_state(&mut self, node: Handle<Node>, state: State, source: Option<&Source>) {
        let (nature, plain) = (&self.session.nature, Influence::default());
        let burn =
            self.substance_of(node).map_or((0.0, 0.0), |substance| (*substance.burn_seconds, *substance.burn_damage));
        let (id, look, seconds_left, influence) = match state {
            Burning => ("fireball", &nature.burning, burn.0, Influence { damage_per_second: burn.1, ..plain }),
            Wet => ("soak", &nature.wet, *nature.state_seconds, plain),
            Frozen => {
                ("freeze", &nature.frozen, *nature.state_seconds, Influence { pace: *nature.frozen_pace, ..plain })
            }
            Charged => ("shock", &nature.charged, CHARGE_SECONDS, plain),
        };
        let status = Status {
            id: id.into(),
            influence,
            state: Some(state),
            strength: Some(influence.damage_per_second),
            seconds_left,
            bond: None,
            cause: "being on fire".into(),
            source: source.cloned(),
            // With its look cleared it is the same state, under a look that never arrives.
            aura: (**look)
                .clone()
                .unwrap_or_else(|| ModelResource::new_pending(Default::default(), Default::default())),
        };
        self.afflict(Some(node), status);
    }

    /// None for a thing with no wick or coals.
    pub fn is_lit(&self, node: Handle<Node>) -> Option<bool> {
        self.scene.graph.try_get_node(*self.thing(node)?.spec.flame).ok().map(|flame| flame.is_enabled())
    }

    fn set_flame(&mut self, node: Handle<Node>, is_lit: bool) {
        let flame = self.thing(node).map(|thing| *thing.spec.flame).unwrap_or_default();
        if let Ok(flame) = self.scene.graph.try_get_node_mut(flame) {
            flame.set_enabled(is_lit);
        }
    }

    /// Lets a burning thing light its neighbours, and an open flame light what is held in it.
    pub(super) fn spread_fire(&mut self, node: Handle<Node>) -> GameResult {
        let (dt, period) = (self.dt(), *self.session.nature.spread_seconds);
        let Some(thing) = self.thing_mut(node).filter(|thing| !thing.is_held) else {
            return Ok(());
        };
        let fire = thing.statuses.in_state(Burning).map(|fire| fire.source.clone());
        thing.seconds_alight = if fire.is_some() { thing.seconds_alight + dt } else { 0.0 };
        let mut reached = Vec::new();
        if thing.seconds_alight >= period {
            thing.seconds_alight = 0.0;
            reached = self.neighbours(node, *self.session.nature.fire_reach);
        }
        // A few times a second is enough, and each flame takes its own turn.
        if self.session.clock.is_due(10, node.index()) && self.is_lit(node) == Some(true) {
            let flame = self.thing(node).map(|thing| *thing.spec.flame).unwrap_or_default();
            let in_flame = self.things_in_box(Pose::from(self.centre(flame)), Vec3::repeat(FLAME_REACH));
            reached.extend(in_flame.into_iter().filter(|&other| other != node));
        }
        let source = fire.flatten();
        reached.into_iter().try_for_each(|other| self.expose(other, Fire, source.as_ref()).map(|_| ()))
    }

    fn show_arc(&mut self, from: Vec3, to: Vec3) -> GameResult {
        let at = Pose::from_parts(from.into(), facing(to - from));
        (*self.session.nature.arc)
            .clone()
            .map_or(Ok(()), |arc| self.flash_stretched(&arc, at, Vec3::new(0.25, 0.25, (to - from).norm())))
    }
}
