use crate::Game;
use fyrox::core::log::Log;
use fyrox::engine::{executor::Executor, GraphicsContextParams};
use fyrox::event_loop::EventLoop;
use fyrox::window::WindowAttributes;

/// The engine, set up to run the game in a window.
pub fn executor(game: Game, window: WindowAttributes) -> Result<Executor, String> {
    // Otherwise every body and collider logs a line.
    Log::set_log_info(false);
    let event_loop = EventLoop::new().map_err(|error| format!("cannot open a window: {error}"))?;
    let graphics =
        GraphicsContextParams { window_attributes: window.with_title("Marginalia"), vsync: true, ..Default::default() };
    let mut executor = Executor::from_params(Some(event_loop), graphics);
    // Otherwise a slow frame comes back as one huge physics step.
    executor.set_throttle_frame_interval(usize::MAX);
    // It would watch the whole working directory and never use what it saw.
    executor.set_resource_hot_reloading_enabled(false);
    executor.add_plugin(game);
    Ok(executor)
}
