//! Opening, restarting and closing the proving glass: a second world, drawn into a picture.

use super::{
    proving::{PreviewRun, ProvingGlass},
    running::Gameplay,
};
use crate::levels::Level;
use crate::prelude::*;
use crate::sim::world::{
    LevelState, Limits, Mode, PlayMode, PlaySettings, PreviewLink, PreviewSubject, SeedChoice, Session,
};
use fyrox::resource::texture::{TextureResource, TextureResourceExtension};
use fyrox::scene::SceneContainer;
use spellcraft::tower::Seed;

const GLASS: &str = "data/scenes/glass.rgs";
const PICTURE_SIZE: [u32; 2] = [512, 288];
/// It shares a tick with the player's typing, so it gets a small share of every limit.
const LIMITS: Limits = Limits { magic: 0.25, shapes: 250, props: 0.07 };
/// While a number is dragged, the scene begins again no more often than this.
const FEWEST_TICKS: u32 = 5;

impl Gameplay {
    /// Call each tick, before the glass's own.
    pub(super) fn tend_glass(&mut self, scenes: &mut SceneContainer) {
        let Some(wanted) = self.session.glass.wanted.clone() else { return self.shut_glass(scenes) };
        let is_loaded = self.load_glass(&wanted);
        let (Some(glass), link) = (&mut self.glass, &mut self.session.glass) else { return };
        let is_new = self.round.showing.as_ref() != Some(&wanted);
        if is_new {
            *link = PreviewLink {
                wanted: link.wanted.take(),
                speed: link.speed,
                picture: link.picture.take(),
                ..PreviewLink::default()
            };
        }
        let is_due = self.round.showing.is_none() || self.round.is_over || (is_new && self.round.ticks >= FEWEST_TICKS);
        if is_due && is_loaded {
            glass.start_afresh(if let PreviewSubject::Layout(layout, _) = wanted { layout } else { 0 }, scenes);
            glass.level.place.pack_root.clone_from(&self.level.place.pack_root);
            self.round = glass.frame(wanted.clone(), link, scenes);
        }
        glass.session.clock.paused = link.speed <= 0.0;
        // It would repeat its noises for as long as the editor was open.
        glass.session.settings = PlaySettings { master_volume: 0.0, game_speed: link.speed, ..self.session.settings };
        match glass.world(scenes).filter(|_| self.round.showing == Some(wanted)) {
            Some(mut world) => {
                let result = self.round.advance(&mut world, link);
                world.report(world.level.magic.manager, result);
            }
            None => self.round.ticks += 1,
        }
        glass
            .session
            .faults
            .take_new()
            .iter()
            .for_each(|fault| self.session.faults.report(format!("the proving glass: {fault}")));
    }

    /// The glass's scene and the picture that it draws into, while it shows.
    pub(crate) fn glass_picture(&self) -> Option<(Handle<Scene>, &TextureResource)> {
        Some((self.glass.as_ref()?.scene(), self.session.glass.picture.as_ref()?))
    }

    /// The glass's own, or the examination that the wizard is in.
    fn glass_level(&self, subject: &PreviewSubject) -> Level {
        match subject {
            PreviewSubject::Layout(..) => self.level.place.level.clone(),
            _ => own_level(),
        }
    }

    fn glass_has(&self, level: &Level) -> bool {
        let loaded = self.glass.as_ref().map(|glass| glass.loaded.as_ref());
        // One that failed to load is not asked for again.
        loaded.is_some_and(|loaded| loaded.is_none_or(|loaded| loaded.level.is_same(level)))
    }

    /// Returns whether the level for a subject is there. Its own stays loaded once it has been asked for.
    fn load_glass(&mut self, subject: &PreviewSubject) -> bool {
        let level = self.glass_level(subject);
        let Some(loader) = self.loaded.as_ref().map(|level| &level.loader).filter(|_| !self.glass_has(&level)) else {
            return self.glass_has(&level);
        };
        let Some(loaded) = self.glass_cache.take(&level, loader) else { return false };
        let loaded = loaded.map_err(|problem| self.session.faults.report(problem)).ok();
        if let Some(left) = std::mem::replace(&mut self.glass.get_or_insert_default().loaded, loaded) {
            self.glass_cache.put(left);
        }
        self.glass_cache.keep_only(&[&own_level(), &self.level.place.level]);
        true
    }

    fn start_afresh(&mut self, layout: usize, scenes: &mut SceneContainer) {
        self.session = Session::new(SeedChoice::Fallback(Seed::new(0, 1)), Mode::Archmage);
        self.session.mode = PlayMode::Preview(Default::default());
        self.session.examination.layout = layout;
        self.level = LevelState::default();
        self.restore(None, scenes);
        self.level.magic.limits = LIMITS;
    }

    /// Has its new scene drawn into the link's picture.
    fn frame(&mut self, showing: PreviewSubject, link: &mut PreviewLink, scenes: &mut SceneContainer) -> PreviewRun {
        let Some(world) = self.world(scenes) else { return PreviewRun::new(showing, ProvingGlass::default()) };
        let picture =
            link.picture.get_or_insert_with(|| TextureResource::new_render_target(PICTURE_SIZE[0], PICTURE_SIZE[1]));
        world.scene.rendering_options.render_target = Some(picture.clone());
        link.stats.clear();
        let script = ProvingGlass::take_over(world.scene);
        if script.is_none() {
            world.session.faults.report(format!("{GLASS} has no Proving Glass script"));
        }
        PreviewRun::new(showing, script.unwrap_or_default())
    }

    fn shut_glass(&mut self, scenes: &mut SceneContainer) {
        if let Some(glass) = self.glass.as_mut().filter(|glass| scenes.is_valid_handle(glass.scene())) {
            scenes.remove(glass.scene());
            glass.level = LevelState::default();
            self.round = PreviewRun::default();
            self.session.glass = PreviewLink::default();
        }
    }
}

fn own_level() -> Level {
    let mut level = Level::default();
    level.card.scene = GLASS.into();
    level
}
