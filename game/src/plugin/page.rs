//! What a browser's page tells the engine.

use super::Game;
use crate::platform::host;
use fyrox::plugin::PluginContext;

impl Game {
    pub(super) fn follow_page(&mut self, context: &mut PluginContext) {
        // One a tick, since each takes a while to decode.
        if let Some(path) = host::take_arrived_sound() {
            let sound = context.resource_manager.request_untyped(path);
            context.resource_manager.state().reload_resource(sound);
        }
        // The engine would panic at its next new buffer.
        if host::has_lost_graphics() && !self.app.wants_quit() {
            self.app.quit();
            let both = context.user_interfaces.try_get_mut(self.ui).ok().zip(self.gameplay.world(context.scenes));
            host::offer_to_go_on(both.map_or(Some(""), |(ui, world)| self.app.keep_for_reload(ui, world.into())));
            context.loop_controller.exit();
        }
    }
}
