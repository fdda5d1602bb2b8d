//! The Fyrox plugin: it joins gameplay to the window and the application, and has no rules of its own.

mod options;
#[cfg(target_arch = "wasm32")]
mod page;

use crate::app::{Application, Opening};
use crate::assets::{install_image_loader, ShrinkingLoader, FLOORS};
use crate::gui::{batch_widgets, mend_wheel, StandIn};
use crate::prelude::*;
use crate::registry;
use crate::render::{FreeDroppedMeshes, KeepWarm, TargetOwner};
use crate::saves::{Archive, Store};
use crate::screens::{Figures, Screen, Stopwatch, SCREENS};
use crate::sim::{
    commands::Command,
    gameplay::{Gameplay, Loader},
    spells::SpellManager,
    trials,
    world::{Clock, World, FIND_SESSION},
};
use crate::window::{Controls, Display, Gamepads, InputMethod, Quality, WindowRequest};
use fyrox::core::log::Log;
use fyrox::engine::GraphicsContext;
use fyrox::event::{Event, Ime, WindowEvent};
use fyrox::gui::{
    brush::Brush,
    inspector::editors::PropertyEditorDefinitionContainer,
    message::UiMessage,
    style::{resource::StyleResourceExt, Style},
    UserInterface,
};
use fyrox::plugin::{Plugin, PluginContext, PluginRegistrationContext};
use std::{cell::RefCell, fmt, path::PathBuf, rc::Rc, sync::Arc};

/// The level that the game starts in.
pub const TOWER: &str = "data/scenes/tower.rgs";
/// The most ticks that one slow frame may be owed. Beyond that the game slows down, and does not lurch.
const MOST_TICKS_OWED: f32 = 12.0;

/// Called before each frame with the world, the application and its widgets.
pub type Observer = Box<dyn FnMut(&mut World, &Application, &UserInterface)>;

#[derive(Default, Visit, Reflect)]
#[reflect(non_cloneable, hide_all)]
pub struct Game {
    #[visit(skip)]
    pub gameplay: Gameplay,
    /// Where towers and settings are kept. With none, they are not.
    #[visit(skip)]
    pub store: Option<Rc<dyn Store>>,
    /// Serves for this run, in place of the player's setting.
    #[visit(skip)]
    pub quality: Option<Quality>,
    /// The same for the language.
    #[visit(skip)]
    pub language: Option<String>,
    /// A level to play in place of the tower, with no title screen and no save.
    #[visit(skip)]
    pub level: Option<PathBuf>,
    #[visit(skip)]
    pub observer: Option<Observer>,
    #[visit(skip)]
    app: Application,
    #[visit(skip)]
    ui: Handle<UserInterface>,
    #[visit(skip)]
    controls: Controls,
    #[visit(skip)]
    input_method: InputMethod,
    #[visit(skip)]
    gamepads: Option<Gamepads>,
    #[visit(skip)]
    display: Display,
    #[visit(skip)]
    stand_in: StandIn,
    #[visit(skip)]
    glass: TargetOwner,
    #[visit(skip)]
    ticks: Stopwatch,
    #[visit(skip)]
    frames: Stopwatch,
}

impl fmt::Debug for Game {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("Game")
    }
}

impl Game {
    fn answer(&mut self, request: Option<WindowRequest>, context: &mut PluginContext) -> GameResult {
        match (request, context.user_interfaces.try_get_mut(self.ui), self.gameplay.world(context.scenes)) {
            (Some(request), Ok(ui), Some(world)) => self.app.answer(request, ui, world.into()),
            _ => Ok(()),
        }
    }

    /// The window's, the gamepads' and the screens' share of a tick.
    fn follow_player(&mut self, context: &mut PluginContext) -> GameResult {
        for fault in self.gameplay.faults().take_new() {
            Log::err(fault);
            self.app.warn(fault);
        }

        let wants_mouse = self.app.current() == Screen::Playing
            && !self.app.is_touched()
            && self.gameplay.world(context.scenes).is_some_and(|world| world.player().is_free() || world.is_replay());
        if let GraphicsContext::Initialized(graphics) = context.graphics_context {
            let settings = self.app.settings();
            let quality = self.display.pace(settings.quality, settings.adapts_quality, &graphics.window);
            self.display.apply(quality, settings.vsync, &mut settings.fullscreen, graphics)?;
            if let Some(mut world) = self.gameplay.world(context.scenes) {
                world.sim().send(Command::Extras(quality.extras()));
            }
            self.app.set_density(self.display.density(&graphics.window));
            // A gamepad is heard whichever window has the focus.
            let mut requests = self.gamepads.as_mut().map(Gamepads::poll).unwrap_or_default();
            if !graphics.window.has_focus() {
                requests = vec![WindowRequest::Sticks(Default::default())];
            }
            requests.extend(self.controls.steer_pointer(&graphics.window, wants_mouse));
            if let Ok(ui) = context.user_interfaces.try_get_mut(self.ui) {
                let area = crate::widgets::Entry::focused(ui).map(|entry| ui[entry.handle()].screen_bounds());
                let composed = self.input_method.follow(&graphics.window, area.filter(|_| !self.app.is_touched()));
                composed.into_iter().for_each(|text| self.app.type_text(&text, ui));
            }
            requests.into_iter().try_for_each(|request| self.answer(Some(request), context))?;
        }
        let (world, needs_click) = (self.gameplay.world(context.scenes), wants_mouse && !self.controls.has_pointer());
        context
            .user_interfaces
            .try_get_mut(self.ui)
            .map_or(Ok(()), |ui| self.app.refresh(ui, world.map(Into::into), needs_click))
    }
}

impl Plugin for Game {
    fn register(&self, context: PluginRegistrationContext) -> GameResult {
        FIND_SESSION.get_or_init(|| |plugins, scene| Some(plugins.of_type_mut::<Self>()?.gameplay.state_in(scene)));
        registry::register_types(&context);
        Ok(())
    }

    fn register_property_editors(&self, editors: Arc<PropertyEditorDefinitionContainer>) {
        registry::register_editors(&editors);
    }

    fn init(&mut self, scene_path: Option<&str>, mut context: PluginContext) -> GameResult {
        context.load_ui(SCREENS, |loaded, game: &mut Self, context| {
            let ui = loaded.map_err(|error| GameError::str(format!("cannot load {SCREENS}: {error}")))?;
            // The engine would ring the focused box in a blue of its own. The caret already shows the focus.
            ui.payload.style().set(Style::BRUSH_HIGHLIGHT, Brush::Solid(Color::TRANSPARENT));
            game.ui = context.user_interfaces.add(ui.payload);
            Ok(())
        });
        // Play, in the editor, on one of the tower's floors.
        let whole = |level: PathBuf| if level.starts_with(FLOORS) { TOWER.into() } else { level };
        let chosen = scene_path.map(PathBuf::from).or(self.level.take()).map(whole);
        if chosen.is_some() {
            self.app.opening = Opening::Level;
        }
        if let Some(store) = self.store.clone() {
            self.app.load_settings(store.clone());
            if chosen.is_none() {
                self.app.autosave().archive = Archive::new(store);
                self.app.autosave().work_in_background();
            }
        }
        if let Some(quality) = self.quality {
            self.app.override_settings(|settings| (settings.quality, settings.adapts_quality) = (quality, false));
        }
        if let Some(tag) = self.language.take() {
            self.app.override_settings(|settings| settings.language.clone_from(&tag));
        }
        self.app.languages.resources = Some(context.resource_manager.clone());
        self.app.languages.preferred = sys_locale::get_locales().collect();
        self.gamepads = Gamepads::find();
        self.gameplay.looks_ahead = true;
        ShrinkingLoader::install(context.resource_manager);
        install_image_loader(context.resource_manager);
        let loader = Loader {
            resources: context.resource_manager.clone(),
            constructors: context.serialization_context.clone(),
            dyn_types: context.dyn_type_constructors.clone(),
        };
        context.task_pool.spawn_plugin_task(
            loader.level(chosen.unwrap_or(TOWER.into())),
            |level, game: &mut Self, context| {
                match level {
                    Ok(level) => game.gameplay.begin(level, context.scenes),
                    Err(problem) => {
                        Log::err(&problem);
                        game.app.failure = Some(problem);
                    }
                }
                Ok(())
            },
        );
        Ok(())
    }

    fn update(&mut self, context: &mut PluginContext) -> GameResult {
        self.ticks.start();
        *context.lag = context.lag.min(MOST_TICKS_OWED * Clock::TICK_SECONDS);
        if self.app.wants_quit() {
            context.loop_controller.exit();
        }
        #[cfg(target_arch = "wasm32")]
        self.follow_page(context);
        let heard = self.follow_player(context);
        // Last, so that the tick's scripts get the same keys as a replay's tape does.
        self.gameplay.tick(context.scenes);
        // Most of what the tick has used up is owed again, so several run for each one's time.
        let pace = self.gameplay.world(context.scenes).map_or(1.0, |world| trials::hurry(&world));
        *context.lag += Clock::TICK_SECONDS * (1.0 - 1.0 / pace);
        heard
    }

    fn on_os_event(&mut self, event: &Event<()>, mut context: PluginContext) -> GameResult {
        let GraphicsContext::Initialized(graphics) = &*context.graphics_context else {
            return Ok(());
        };
        #[cfg(not(target_arch = "wasm32"))]
        if let Event::WindowEvent { event: WindowEvent::DroppedFile(file), .. } = event {
            self.app.offer_pack(file);
        }
        if let (Event::WindowEvent { event: WindowEvent::Ime(event), .. }, Ok(ui)) =
            (event, context.user_interfaces.try_get_mut(self.ui))
        {
            self.app.compose(if let Ime::Preedit(text, _) = event { text } else { "" }, ui);
            if let Ime::Commit(text) = event {
                self.app.type_text(text, ui);
            }
        }
        let (request, scale) = (self.controls.translate(event, &graphics.window), graphics.window.scale_factor());
        _ = context.user_interfaces.try_get_mut(self.ui).map(|ui| self.stand_in.put_back(ui));
        let result = self.answer(request, &mut context);
        if let Ok(ui) = context.user_interfaces.try_get_mut(self.ui) {
            if self.app.take_kept_event() || mend_wheel(event, scale, ui) {
                self.stand_in.take_place_of(ui);
            }
        }
        result
    }

    fn post_update(&mut self, context: &mut PluginContext) -> GameResult {
        self.gameplay.end_tick(context.scenes);
        // Another tick is owed at once, so that no frame shows a level that is half put back.
        let is_restoring = self.gameplay.world(context.scenes).is_some_and(|world| world.level().is_restoring());
        *context.lag += Clock::TICK_SECONDS * f32::from(is_restoring);
        self.ticks.stop();
        Ok(())
    }

    fn on_graphics_context_initialized(&mut self, context: PluginContext) -> GameResult {
        if let GraphicsContext::Initialized(graphics) = context.graphics_context {
            self.display = Display::of_new(&graphics.window);
            #[cfg(not(target_arch = "wasm32"))]
            crate::platform::Dialogs::belong_to(&graphics.window);
            graphics.renderer.add_render_pass(Rc::new(RefCell::new(KeepWarm::default())));
            graphics.renderer.add_render_pass(Rc::new(RefCell::new(FreeDroppedMeshes::default())));
            crate::render::mend_ambient_light(&mut graphics.renderer)?;
            crate::render::add_ripples(&mut graphics.renderer)?;
            self.app.clips().record_from(&mut graphics.renderer)?;
        }
        Ok(())
    }

    fn before_rendering(&mut self, context: PluginContext) -> GameResult {
        context.user_interfaces.iter_mut().for_each(batch_widgets);
        let (GraphicsContext::Initialized(graphics), Some(mut world)) =
            (context.graphics_context, self.gameplay.world(context.scenes))
        else {
            return Ok(());
        };
        self.frames.stop();
        self.frames.start();
        self.display.note_frame(!matches!(self.app.current(), Screen::Loading | Screen::Editor));
        let frame = graphics.renderer.get_statistics();
        self.app.figures = Figures {
            frame_milliseconds: self.frames.milliseconds,
            tick_milliseconds: self.ticks.milliseconds,
            draw_calls: frame.geometry.draw_calls,
            live_shapes: SpellManager::of(&world).map_or(0, |manager| manager.runtime().live_shapes()),
        };
        if let (Some(observer), Ok(ui)) = (&mut self.observer, context.user_interfaces.try_get(self.ui)) {
            observer(&mut world, &self.app, ui);
        }
        if let Some((scene, picture)) = self.gameplay.glass_picture() {
            self.glass.follow(scene, picture, &mut graphics.renderer);
        }
        self.gameplay.present(context.scenes, *context.lag / Clock::TICK_SECONDS, graphics.renderer.get_frame_bounds());
        Ok(())
    }

    fn on_ui_message(
        &mut self,
        context: &mut PluginContext,
        message: &UiMessage,
        ui: Handle<UserInterface>,
    ) -> GameResult {
        let ui = context.user_interfaces.try_get_mut(ui)?;
        self.gameplay.world(context.scenes).map_or(Ok(()), |world| self.app.on_message(message, ui, world.into()))
    }

    fn on_game_error(&mut self, _: &mut PluginContext, error: &GameError) -> bool {
        self.gameplay.faults().report(error.kind.to_string());
        true
    }
}
