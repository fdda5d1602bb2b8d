mod casting;

use super::{
    finding::matters,
    flying::SpellContext,
    saving::{self, SourceReader},
    usual_reactions, Catalogue, Progress, Rules, Runtime,
};
use crate::nodes::Transient;
use crate::prelude::*;
use crate::sim::world::{Mode, SeedChoice, SimEvent, Tower, World};
use fyrox::asset::manager::ResourceManager;
use spellcraft::glyph::{Glyph, Page, STARTING_GLYPHS};
use spellcraft::net::{Candidate, Net, NetSettings, MOST_PARTS};
use spellcraft::spell::{PartId, Spell};
use spellcraft::tower::{snapshot::SavedMagic, Seed, NEWEST_EDITION};
use std::sync::Arc;

const MOST_HIDDEN_LAYERS: u32 = 8;

/// Finds the shapes and effects, reads pages with the tower's net, and runs every spell.
/// A level has exactly one.
#[derive(Clone, Debug, SmartDefault, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "588c600d-d4e1-4d57-b19d-1a53d9906155")]
#[visit(optional)]
pub struct SpellManager {
    /// The seed of the net. With none, each new tower gets its own.
    pub seed: Field<Option<u32>>,
    /// The edition of that seed. Edition 2 has more parts and flourishes, and 3 has maps. A tower with no seed here has the newest.
    #[reflect(min_value = 1.0, max_value = 3.0)]
    #[default(1.into())]
    pub edition: Field<u32>,
    /// Layers between the net's inputs and outputs, each as wide as the input.
    #[reflect(min_value = 0.0, max_value = 8.0)]
    pub hidden_layers: Field<u32>,
    /// Weights are raised to this power. The higher it is, the fewer inputs matter to each part.
    #[reflect(min_value = 1.0, max_value = 9.0)]
    #[default(NetSettings::default().weight_power.into())]
    pub weight_power: Field<f32>,
    /// How much the number of a glyph's marks matters.
    #[reflect(min_value = 0.0, max_value = 10.0)]
    #[default(NetSettings::default().input_weights[0].into())]
    pub count_weight: Field<f32>,
    /// How much it matters how far left or right a glyph's marks are.
    #[reflect(min_value = 0.0, max_value = 10.0)]
    #[default(NetSettings::default().input_weights[1].into())]
    pub x_weight: Field<f32>,
    /// How much it matters how high a glyph's marks are.
    #[reflect(min_value = 0.0, max_value = 10.0)]
    #[default(NetSettings::default().input_weights[2].into())]
    pub y_weight: Field<f32>,
    /// How much it matters how far apart a glyph's marks are.
    #[reflect(min_value = 0.0, max_value = 10.0)]
    #[default(NetSettings::default().input_weights[3].into())]
    pub spread_weight: Field<f32>,
    /// The id of the shape that a page casts when the net chooses none.
    #[default(NetSettings::default().default_shape.to_string().into())]
    pub default_shape: Field<String>,
    /// Raise it, and more pages have a shape.
    #[reflect(min_value = -3.0, max_value = 3.0)]
    #[default(NetSettings::default().shape_bias.into())]
    pub shape_bias: Field<f32>,
    /// From edition 2: raise it, and more pages start with a shape that leaves the wand.
    #[reflect(min_value = -3.0, max_value = 3.0)]
    #[default(NetSettings::default().opener_bias.into())]
    pub opener_bias: Field<f32>,
    /// From edition 2: raise it, and a glyph's own parts are on more of its pages.
    #[reflect(min_value = -3.0, max_value = 3.0)]
    #[default(NetSettings::default().glyph_bias.into())]
    pub glyph_bias: Field<f32>,
    /// From edition 2: raise it, and fewer pages have a flourish.
    #[reflect(min_value = -3.0, max_value = 6.0)]
    #[default(NetSettings::default().flourish_bar.into())]
    pub flourish_bar: Field<f32>,
    /// From edition 3: how many patches each glyph's map has. The starting glyphs get more if they need them to reach every part.
    #[reflect(min_value = 1.0, max_value = 40.0)]
    #[default((NetSettings::default().patches as u32).into())]
    pub patches: Field<u32>,
    /// From edition 3: the id of the effect of a page whose marks give none.
    #[default(NetSettings::default().default_effect.to_string().into())]
    pub default_effect: Field<String>,
    /// From edition 3: the id of a part that is always on Ember's map, then of one on Tide's, and so on.
    #[default(names(NetSettings::default().namesakes))]
    pub namesakes: Field<Vec<String>>,
    /// From edition 3: a page of one or two marks with the shape Caster acts on the wizard, unless it has one of these effects.
    #[default(names(NetSettings::default().harsh_effects))]
    pub harsh_effects: Field<Vec<String>>,
    /// Gives each level a node of its own, so that a small change can jump from level 1 to 5.
    pub independent_level_nodes: Field<bool>,
    /// For testing a level: every page that has a mark casts these parts, in this order. Leave it empty to ship.
    pub forced_parts: Field<Vec<String>>,
    /// How many glyphs a new wizard knows.
    #[reflect(min_value = 1.0, max_value = 10.0)]
    #[default((STARTING_GLYPHS as u32).into())]
    pub starting_glyphs: Field<u32>,
    /// The share of all parts that must be discovered to learn each further glyph.
    #[reflect(min_value = 0.0, max_value = 1.0)]
    #[default(vec![0.1, 0.2, 0.33, 0.47, 0.6, 0.72, 0.84].into())]
    pub glyph_thresholds: Field<Vec<f32>>,
    /// In a level with seals, the last glyphs come from those: the share of them to be broken for each.
    #[reflect(min_value = 0.0, max_value = 1.0)]
    #[default(vec![0.25, 0.5, 0.75].into())]
    pub seal_thresholds: Field<Vec<f32>>,
    /// The numbers and looks that hold for every spell.
    pub rules: Rules,
    /// Heard when a part is discovered.
    pub discovery_sound: SoundField,
    /// Heard when a glyph is learnt.
    pub glyph_sound: SoundField,
    /// Heard when a button on a screen is pressed.
    pub click_sound: SoundField,
    #[visit(skip)]
    #[reflect(hidden)]
    catalogue: Transient<Catalogue>,
    #[visit(skip)]
    #[reflect(hidden)]
    net: Transient<Option<Arc<Net>>>,
    #[visit(skip)]
    #[reflect(hidden)]
    runtime: Transient<Runtime>,
}

impl SpellManager {
    /// The level's manager.
    pub fn of<'a>(world: &'a World) -> Result<&'a Self, GameError> {
        world.scene.graph.try_get_script_of::<Self>(world.level.magic.manager).map_err(|_| missing())
    }

    /// It borrows only the scene, so that the rest of the world can be used beside it.
    fn at(scene: &mut Scene, node: Handle<Node>) -> Result<&mut Self, GameError> {
        scene.graph.try_get_script_of_mut::<Self>(node).map_err(|_| missing())
    }

    pub fn net(&self) -> Result<&Arc<Net>, GameError> {
        self.net.as_ref().ok_or_else(missing)
    }

    /// Moves the tower to the newest edition, with every part of this release. Its pages then cast something else.
    pub fn upgrade_tower(world: &mut World) -> GameResult {
        let manager = Self::at(world.scene, world.level.magic.manager)?;
        let (tower, released) = (&mut world.session.tower, manager.catalogue.candidates_in(NEWEST_EDITION));
        tower.parts.extend(tower.parts_to_accept(&released).cloned().collect::<Vec<_>>());
        tower.edition = NEWEST_EDITION;
        *manager.net = Some(manager.net_for(tower, world.level.place.is_away));
        Ok(())
    }

    /// Has this level's pages read by a seed, whatever the tower's is.
    pub(in crate::sim) fn read_by(world: &mut World, seed: Seed) -> GameResult {
        let manager = Self::at(world.scene, world.level.magic.manager)?;
        *manager.net = Some(manager.net_with_guests(seed, manager.catalogue.candidates_in(seed.edition)));
        Ok(())
    }

    /// In a level that is visited and has a seed, pages cast what they did for its designer.
    fn net_for(&self, tower: &Tower, is_away: bool) -> Arc<Net> {
        match self.seed.filter(|_| is_away) {
            Some(seed) => self.net_with_guests(self.own_seed(seed), self.catalogue.candidates_in(*self.edition)),
            None => self.net_with_guests(tower.full_seed(), tower.parts.clone()),
        }
    }

    fn net_with_guests(&self, seed: Seed, mut parts: Vec<Candidate>) -> Arc<Net> {
        let guests = self.catalogue.guests().filter(|guest| parts.iter().all(|own| own.id != guest.id));
        parts.extend(guests.collect::<Vec<_>>());
        self.net_of(seed, &parts, &self.catalogue).into()
    }

    /// The net that it would make for a seed and some parts.
    pub fn net_of(&self, seed: Seed, parts: &[Candidate], catalogue: &Catalogue) -> Net {
        catalogue.net(seed, &self.net_settings(), parts)
    }

    /// A file may have any number for the edition.
    fn own_seed(&self, number: u32) -> Seed {
        Seed::new(number.into(), (*self.edition).clamp(1, NEWEST_EDITION))
    }

    /// A page's spell. An empty page has none.
    pub fn spell_of(&self, page: &Page) -> Result<Option<Spell>, GameError> {
        match self.forced_parts.is_empty() {
            true => Ok(self.net()?.spell_among(page, |part| self.catalogue.has(part))),
            false => Ok(self.net()?.spell_with(page, self.forced(&self.catalogue)?)),
        }
    }

    fn forced(&self, catalogue: &Catalogue) -> Result<Vec<Candidate>, GameError> {
        let candidate = |id: &String| {
            catalogue
                .get(&PartId::from(id.as_str()))
                .map(|entry| Candidate { id: entry.id.clone(), kind: entry.kind() })
        };
        if self.forced_parts.len() > MOST_PARTS {
            return Err(GameError::str(format!("a page has at most {MOST_PARTS} parts")));
        }
        self.forced_parts.iter().map(candidate).collect()
    }

    /// Whether the parts that its fields name exist.
    pub fn check_ids(&self, catalogue: &Catalogue) -> Result<(), String> {
        catalogue
            .shape(&self.net_settings().default_shape)
            .map_err(|error| format!("Default Shape: {}", error.kind))?;
        let settings = self.net_settings();
        let lists = [
            ("Default Effect", vec![settings.default_effect]),
            ("Namesakes", settings.namesakes),
            ("Harsh Effects", settings.harsh_effects),
        ];
        for (field, ids) in lists {
            ids.iter()
                .try_for_each(|id| catalogue.get(id).map(drop))
                .map_err(|error| format!("{field}: {}", error.kind))?;
        }
        self.forced(catalogue).map(|_| ()).map_err(|error| format!("Forced Parts: {}", error.kind))
    }

    pub fn catalogue(&self) -> &Catalogue {
        &self.catalogue
    }

    pub fn runtime(&self) -> &Runtime {
        &self.runtime
    }

    /// Has the spells of a snapshot go on, in a level that has just started.
    pub(crate) fn put_back(world: &mut World, saved: &SavedMagic, sources: &SourceReader) -> GameResult {
        let node = world.level.magic.manager;
        let manager = Self::at(world.scene, node)?;
        // Looks are added to the scene, so nothing in it can stay borrowed.
        let (catalogue, rules) = (std::mem::take(&mut *manager.catalogue), manager.rules.clone());
        let runtime = saving::read(saved, sources, SpellContext { catalogue: &catalogue, rules: &rules }, world);
        let manager = Self::at(world.scene, node)?;
        *manager.catalogue = catalogue;
        *manager.runtime = runtime?;
        Ok(())
    }

    pub fn net_settings(&self) -> NetSettings {
        let ids = |names: &[String]| names.iter().map(|name| name.as_str().into()).collect();
        NetSettings {
            hidden_layers: (*self.hidden_layers).min(MOST_HIDDEN_LAYERS) as usize,
            weight_power: *self.weight_power,
            input_weights: [*self.count_weight, *self.x_weight, *self.y_weight, *self.spread_weight],
            shape_bias: *self.shape_bias,
            opener_bias: *self.opener_bias,
            glyph_bias: *self.glyph_bias,
            flourish_bar: *self.flourish_bar,
            default_shape: self.default_shape.as_str().into(),
            patches: *self.patches as usize,
            default_effect: self.default_effect.as_str().into(),
            namesakes: ids(&self.namesakes),
            harsh_effects: ids(&self.harsh_effects),
            independent_level_nodes: *self.independent_level_nodes,
        }
    }

    pub fn progress(&self, world: &World) -> Progress {
        // Only the first level's seals teach, or a room with one seal would give all that the tower's twelve do.
        self.progress_of(world.tower(), (!world.place().is_away).then(|| [world.broken_seals(), world.seals().len()]))
    }

    /// `seals` is how many of a level's are broken, and how many it has, if they teach glyphs.
    pub fn progress_of(&self, tower: &Tower, seals: Option<[usize; 2]>) -> Progress {
        let starting_glyphs = (*self.starting_glyphs as usize).clamp(1, Glyph::ALL.len());
        Progress::of(tower, seals, starting_glyphs, &self.glyph_thresholds, &self.seal_thresholds)
    }

    fn teach_glyphs(&self, world: &mut World) {
        let (known, earned) = (world.session.tower.glyphs, self.progress(world).glyphs);
        if earned > known && world.session.tower.mode == Mode::Apprentice {
            world.level.events.extend(Glyph::ALL.iter().take(earned).skip(known).copied().map(SimEvent::GlyphLearnt));
            world.sounds().play_here(&self.glyph_sound);
        }
        world.session.tower.glyphs = known.max(earned);
    }

    fn begin(&mut self, world: &mut World, node: Handle<Node>, resources: &ResourceManager) -> GameResult {
        if world.level.magic.manager.is_some() {
            return Err(GameError::str("the level already has a SpellManager, so this one does nothing"));
        }
        let (session, level) = (&mut *world.session, &mut *world.level);
        level.magic.manager = node;
        let pack = level.place.pack_root.as_deref();
        let catalogue = Catalogue::find_with_pack(resources, pack, |problem| session.faults.report(problem));

        let usual = usual_reactions(resources).map_err(|problem| session.faults.report(problem)).unwrap_or_default();
        level.tuning.reactions.extend(usual);
        level.magic.sparing = catalogue.filters_of(super::Passes::AllButCaster);
        level.magic.inverting = catalogue.filters_of(super::Passes::Except);
        level.tuning.matters = matters(resources).map_err(|problem| session.faults.report(problem)).unwrap_or_default();
        if session.tower.parts.is_empty() {
            session.tower.edition = session.seed.seed().edition;
            if let (SeedChoice::Fallback(_), Some(own), false) = (session.seed, *self.seed, level.place.is_away) {
                Seed { number: session.tower.seed, edition: session.tower.edition } = self.own_seed(own);
            }
            session.tower.parts = catalogue.candidates_in(session.tower.edition);
            world.session.tower.glyphs = self.progress(world).glyphs;
        }
        *self.catalogue = catalogue;
        // The proving glass reads no pages, and must start quickly.
        if !world.session.mode.is_preview() {
            *self.net = Some(self.net_for(world.tower(), world.place().is_away));
        }
        self.check_ids(&self.catalogue).map_err(GameError::str)
    }
}

fn names(ids: Vec<PartId>) -> Field<Vec<String>> {
    ids.iter().map(ToString::to_string).collect::<Vec<_>>().into()
}

fn missing() -> GameError {
    GameError::str("the level has no SpellManager")
}

impl ScriptTrait for SpellManager {
    fn on_init(&mut self, ctx: &mut ScriptContext) -> GameResult {
        let resources = ctx.resource_manager;
        World::run(ctx, |world, node| self.begin(world, node, resources))
    }

    fn on_update(&mut self, ctx: &mut ScriptContext) -> GameResult {
        World::run(ctx, |world, _| {
            if world.dt() > 0.0 {
                self.runtime.update(SpellContext { catalogue: &self.catalogue, rules: &self.rules }, world);
                self.teach_glyphs(world);
            }
            Ok(())
        })
    }
}
