//! One cast in the proving glass, from its start until the scene begins again.

use crate::prelude::*;
use crate::sim::{
    spells::{FixedSpell, SpellManager},
    trials::Trial,
    wizard,
    world::{Action, LayoutResult, PlayMode, PlayerId, PreviewLink, PreviewSubject, SimEvent, World},
};
use fyrox::scene::camera::Camera;
use spellcraft::graph::Compiler;
use spellcraft::library::{Library, Node as SpellNode, SavedSpell};
use spellcraft::spell::{Casting, PartId, Spell, PULSE_SECONDS};
use spellcraft::words::Vocabulary;

/// Makes a scene the proving glass, in which the spell editor casts its draft again and again.
#[derive(Clone, Debug, SmartDefault, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "d7b20e59-43a8-4c61-9f05-8e6a1c3d74b2")]
#[visit(optional)]
pub(crate) struct ProvingGlass {
    /// The camera that the glass sees through.
    pub camera: Field<Handle<Node>>,
    /// The node that the wizard aims at.
    pub aim: Field<Handle<Node>>,
    /// What a spell on the book acts on.
    pub book: Field<Handle<Node>>,
    /// Spells named for the parts that they show. A part with none is shown on an orb. The name here is not used.
    pub examples: FixedSpell,
    /// A spell that is held is let go after this many seconds.
    #[reflect(min_value = 0.0, max_value = 30.0)]
    #[default(1.5.into())]
    pub hold_seconds: Field<f32>,
    /// The command key is pressed after this many seconds.
    #[reflect(min_value = 0.0, max_value = 30.0)]
    #[default(1.5.into())]
    pub command_seconds: Field<f32>,
    /// It begins again this many seconds after the last shape has ended.
    #[reflect(min_value = 0.0, max_value = 30.0)]
    #[default(2.5.into())]
    pub rest_seconds: Field<f32>,
    /// And after this many in any case.
    #[reflect(min_value = 1.0, max_value = 60.0)]
    #[default(10.0.into())]
    pub longest_seconds: Field<f32>,
}

impl ScriptTrait for ProvingGlass {}

impl ProvingGlass {
    /// Finds a scene's, and switches off every camera but its own. An examination is seen as its replays are.
    pub fn take_over(scene: &mut Scene) -> Option<Self> {
        let of_trial = |trial: &Trial| Self { camera: trial.camera.clone(), ..Self::default() };
        let own = scene
            .graph
            .linear_iter()
            .find_map(|node| node.try_get_script().cloned().or_else(|| node.try_get_script().map(of_trial)))?;
        scene.graph.try_get_node_mut(*own.camera).ok()?.set_enabled(true);
        for (handle, node) in scene.graph.pair_iter_mut() {
            node.cast_mut::<Camera>().map(|camera| camera.set_enabled(handle == *own.camera));
        }
        Some(own)
    }

    fn example(&self, id: &PartId, words: &Vocabulary) -> Option<Spell> {
        let written = FixedSpell { name: id.to_string().into(), ..self.examples.clone() }.compile(words);
        written.ok().flatten().or_else(|| {
            let carrier = words.shape(id).is_none().then(|| SpellNode::part("orb"));
            let nodes = carrier.into_iter().chain([SpellNode::suggested(words.get(id)?)]).collect();
            Compiler::draft(words, &Library::default(), &SavedSpell { nodes, ..SavedSpell::default() }).spell
        })
    }
}

#[derive(Default)]
pub(super) struct PreviewRun {
    pub showing: Option<PreviewSubject>,
    pub script: ProvingGlass,
    /// Since the scene began.
    pub ticks: u32,
    pub is_over: bool,
    /// Since the cast, and since there was last a shape or a stage to come.
    seconds: Option<f32>,
    quiet_seconds: f32,
}

impl PreviewRun {
    pub fn new(showing: PreviewSubject, script: ProvingGlass) -> Self {
        Self { showing: Some(showing), script, ..Self::default() }
    }

    /// Call before each tick of the glass's world.
    pub fn advance(&mut self, world: &mut World, link: &mut PreviewLink) -> GameResult {
        self.ticks += 1;
        if !world.is_running() {
            return Ok(());
        }
        let Some(before) = self.seconds else { return self.cast(world, link) };
        let Some(spell) = link.spell.clone() else { return Ok(()) };
        let dt = world.session.clock.real_dt() * link.speed;
        if let Some(sitting) = world.sitting() {
            let result = sitting.results.first().map(LayoutResult::in_words);
            self.quiet_seconds += dt * f32::from(result.is_some());
            self.is_over = self.quiet_seconds > *self.script.rest_seconds;
            self.tell(&spell, world, link);
            link.remark = result.or(link.remark.take());
            return Ok(());
        }
        let now = *self.seconds.insert(before + dt);
        let has_passed = |seconds: f32| before < seconds && now >= seconds;
        let is_pulse =
            (now / PULSE_SECONDS).floor() > (before / PULSE_SECONDS).floor() && now < *self.script.hold_seconds;
        if spell.first.casting == Casting::Continuous && is_pulse {
            wizard::fire(world, spell.clone())?;
        }
        if has_passed(*self.script.hold_seconds) {
            SpellManager::spell_stop(world, world.player().body)?;
        }
        if has_passed(*self.script.command_seconds) {
            world.act_now(PlayerId::LOCAL, Action::Command);
        }
        let runtime = SpellManager::of(world)?.runtime();
        self.quiet_seconds =
            if runtime.live_shapes() + runtime.waiting_stages() > 0 { 0.0 } else { self.quiet_seconds + dt };
        self.is_over = now > *self.script.longest_seconds || self.quiet_seconds > *self.script.rest_seconds;
        self.tell(&spell, world, link);
        Ok(())
    }

    fn cast(&mut self, world: &mut World, link: &mut PreviewLink) -> GameResult {
        self.seconds = Some(0.0);
        link.spell = match &self.showing {
            Some(PreviewSubject::Draft(spell)) => Some(spell.clone()),
            Some(PreviewSubject::Layout(layout, spell)) => {
                link.spell.clone_from(spell);
                spell.iter().for_each(|spell| world.sit((String::new(), spell.clone()), *layout..layout + 1, false));
                return Ok(());
            }
            Some(PreviewSubject::Example(id)) => self.script.example(id, SpellManager::of(world)?.catalogue().words()),
            Some(PreviewSubject::Nothing) | None => None,
        };
        let eye = world.things().centre(world.level.players.local.eye);
        let sight = world.things().centre(world.require("Aim", *self.script.aim)?) - eye;
        world.level.players.local.turn_toward(sight, 1.0);
        world.level.players.local.last_book = Some(*self.script.book);
        link.spell.clone().map_or(Ok(()), |spell| wizard::fire(world, spell))
    }

    fn tell(&self, spell: &Spell, world: &mut World, link: &mut PreviewLink) {
        let (level, PlayMode::Preview(counted)) = (&mut world.level, &world.session.mode) else { return };
        let stages = spell.stages().into_iter().map(std::ptr::from_ref);
        let done = |stage| counted.get(&(stage as usize)).cloned();
        link.stats = stages.map(|stage| done(stage).unwrap_or_default()).collect();
        if self.is_over || self.quiet_seconds > 0.0 {
            link.last_stats = Some(link.stats.clone());
        }
        let hint =
            level
                .events
                .drain(..)
                .rev()
                .find_map(|event| if let SimEvent::Hint(text) = event { Some(text) } else { None });
        let death = level
            .players
            .local
            .death
            .as_ref()
            .map(|cause| tr!("proving-wizard-died", cause = spellcraft::tower::cause_in_words(cause)));
        link.remark = death.or(hint).or(link.remark.take());
    }
}
