//! A plugin sees an event first but cannot stop it, so an empty interface stands in for that one event.

use crate::prelude::*;
use fyrox::gui::UserInterface;

#[derive(Default)]
pub(crate) struct StandIn {
    spare: Option<UserInterface>,
    is_standing_in: bool,
}

impl StandIn {
    /// Call first at each event of the window.
    pub fn put_back(&mut self, ui: &mut UserInterface) {
        if let (true, Some(spare)) = (std::mem::take(&mut self.is_standing_in), &mut self.spare) {
            std::mem::swap(ui, spare);
        }
    }

    /// Call last, to keep the event from the interface.
    pub fn take_place_of(&mut self, ui: &mut UserInterface) {
        std::mem::swap(ui, self.spare.get_or_insert_with(|| UserInterface::new(Vec2::zeros())));
        self.is_standing_in = true;
        // Or the messages of earlier events would pile up in it.
        while ui.poll_message().is_some() {}
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_interface_is_away_for_one_event() {
        let (mut stand_in, mut ui) = (StandIn::default(), UserInterface::new(Vec2::repeat(100.0)));
        stand_in.take_place_of(&mut ui);
        assert_eq!(ui.screen_size(), Vec2::zeros());
        (0..2).for_each(|_| stand_in.put_back(&mut ui));
        assert_eq!(ui.screen_size(), Vec2::repeat(100.0));
    }
}
