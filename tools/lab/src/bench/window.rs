//! Draw calls, memory and the time to start, from the real game in a real window, on the low preset.

use super::{
    figures::Row,
    findings::{finish, megabytes, Findings},
    tour::Tour,
};
use crate::Outcome;
use fyrox::dpi::LogicalSize;
use fyrox::engine::{executor::Executor, GraphicsContext, GraphicsContextParams};
use fyrox::event_loop::EventLoop;
use fyrox::plugin::{Plugin, PluginContext};
use fyrox::scene::{base::BaseBuilder, camera::CameraBuilder};
use fyrox::window::WindowAttributes;
use marginalia::prelude::*;
use marginalia::screens::Screen;
use marginalia::sim::world::{Mode, SeedChoice, Session};
use marginalia::{Game, Quality};
use spellcraft::tower::Seed;
use std::process::{self, Command};
use std::time::Instant;

#[derive(Clone, Copy, clap::ValueEnum)]
pub enum Child {
    /// With the engine's own settings.
    Empty,
    EmptyOnLow,
    Tour,
}

pub fn rows(minutes: Option<u64>) -> Outcome<Vec<Row>> {
    let child = |which: &str| -> Outcome<Findings> {
        let mut command = Command::new(std::env::current_exe()?);
        command
            .args(["bench", "--window", "--child", which])
            .args(minutes.map(|minutes| format!("--minutes={minutes}")));
        let output = command.output()?;
        let last_line = String::from_utf8_lossy(&output.stdout).lines().last().unwrap_or_default().to_owned();
        serde_json::from_str(&last_line).map_err(|_| String::from_utf8_lossy(&output.stderr).into_owned().into())
    };
    let (empty, empty_on_low, tower) = (child("empty")?, child("empty-on-low")?, child("tour")?);
    let ([quiet, swarming], [early, late]) =
        (tower.swarm_draw_calls.map(|calls| calls as f64), tower.megabytes_of_play);
    let [in_the_tower, elsewhere] = tower.most_draw_calls.map(|calls| calls as f64);
    let [start, empty_start] = [&tower, &empty].map(|findings| findings.seconds_to_start.unwrap_or(f64::NAN));
    let mut rows = vec![
        Row::capped("Draw calls in the tower's worst view", "calls", in_the_tower, 250.0),
        Row::capped("Draw calls in the worst view of the trials and the workshop", "calls", elsewhere, 250.0),
        Row::beside("Draw calls in a swarm", "calls", swarming, quiet, |quiet| quiet + 100.0),
        Row::beside("Memory after seeing every floor", "MB", tower.megabytes, empty.megabytes, |empty| empty + 120.0),
        Row::beside(
            "The same, beside an empty scene on the low preset",
            "MB",
            tower.megabytes,
            empty_on_low.megabytes,
            |empty| empty + 120.0,
        ),
        Row::beside("Start to the first playable frame", "s", start, empty_start, |empty| empty * 1.5 + 2.0),
    ];
    rows.extend(
        minutes.map(|_| Row::beside("Memory after play, beside minute 2", "MB", late, early, |early| early * 1.1)),
    );
    Ok(rows)
}

impl Child {
    /// Prints its findings and exits.
    pub fn run(self, minutes: u64) -> Outcome {
        let (began, window) = (Instant::now(), WindowAttributes::default().with_inner_size(LogicalSize::new(640, 360)));
        marginalia::find_data()?;
        match self {
            Self::Empty | Self::EmptyOnLow => {
                let event_loop = EventLoop::new().map_err(|error| format!("cannot open a window: {error}"))?;
                let graphics = GraphicsContextParams { window_attributes: window, ..Default::default() };
                let mut executor = Executor::from_params(Some(event_loop), graphics);
                executor.add_plugin(EmptyScene {
                    began: Some(began),
                    frames: 0,
                    is_low: matches!(self, Self::EmptyOnLow),
                });
                executor.run();
            }
            Self::Tour => {
                let mut game = Game::default();
                (game.level, game.quality) = (Some(marginalia::TOWER.into()), Some(Quality::Low));
                game.gameplay.replace_session(Session::new(SeedChoice::Chosen(Seed::new(7, 1)), Mode::Archmage));
                let mut tour = Tour::new(began, minutes);
                game.observer = Some(Box::new(move |world, screens, _| {
                    // A tidy leaves a tick in which the new scene's scripts have not started.
                    if screens.current() == Screen::Playing && world.is_running() {
                        tour.frame(world, screens.figures).unwrap_or_else(|problem| {
                            eprintln!("{problem}");
                            process::exit(1);
                        });
                    }
                }));
                marginalia::executor(game, window)?.run();
            }
        }
        Ok(())
    }
}

#[derive(Debug, Default, Visit, Reflect)]
#[reflect(non_cloneable, hide_all)]
struct EmptyScene {
    #[visit(skip)]
    began: Option<Instant>,
    frames: u32,
    is_low: bool,
}

impl Plugin for EmptyScene {
    fn init(&mut self, _: Option<&str>, context: PluginContext) -> GameResult {
        let mut scene = Scene::new();
        CameraBuilder::new(BaseBuilder::new()).build(&mut scene.graph);
        context.scenes.add(scene);
        Ok(())
    }

    fn on_graphics_context_initialized(&mut self, context: PluginContext) -> GameResult {
        if let (GraphicsContext::Initialized(graphics), true) = (context.graphics_context, self.is_low) {
            graphics.renderer.set_quality_settings(&Quality::Low.settings())?;
        }
        Ok(())
    }

    fn before_rendering(&mut self, _: PluginContext) -> GameResult {
        self.frames += 1;
        if let Some(began) = self.began.filter(|_| self.frames > 1) {
            finish(&Findings {
                seconds_to_start: Some(began.elapsed().as_secs_f64()),
                megabytes: megabytes(),
                ..Findings::default()
            });
        }
        Ok(())
    }
}
