//! The two palettes: the one beside the canvas, and the one that opens on it.

use super::{
    palette::{Item, Palette},
    Editor,
};
use crate::canvas::Offer;
use crate::prelude::*;
use crate::widgets::{Click, Press};
use fyrox::gui::UserInterface;

impl Editor {
    pub(super) fn open_popup(&mut self, offer: Offer, ui: &mut UserInterface) -> GameResult {
        let board = self.board(ui)?;
        // After a shape, an effect is the likeliest want.
        let has_shape = board
            .bench
            .verdict()
            .spell
            .as_ref()
            .is_some_and(|spell| spell.stages().last().is_some_and(|stage| stage.shape.is_some()));
        let at = board.to_view(offer.at);
        self.popup_appends = false;
        self.popup = Some((offer, Palette { tab: usize::from(has_shape), ..Palette::default() }));
        let popup = &self.widgets.popup;
        popup.place_within_parent(ui, at);
        popup.search.set(ui, "");
        popup.search.focus(ui);
        Ok(())
    }

    /// Returns the row under the cursor.
    pub(super) fn refresh_palettes(&mut self, ui: &mut UserInterface) -> Result<Option<Item>, GameError> {
        let canvas = self.widgets.canvas;
        let (items, has_bars) = (self.palette.items(canvas.board(ui)?), !canvas.board(ui)?.barred.is_empty());
        let pointed_at = self.palette.refresh(ui, &mut self.widgets.palette, items, [false, has_bars]);
        let Some((_, popup)) = self.widgets.popup.show_for(ui, self.popup.as_mut()) else { return Ok(pointed_at) };
        let items = popup.items(canvas.board(ui)?);
        Ok(popup.refresh(ui, &mut self.widgets.popup, items, [true, has_bars]))
    }

    pub(super) fn click_palette(&mut self, ui: &mut UserInterface, click: &Click) -> GameResult {
        let canvas = self.widgets.canvas;
        let (offer, palette, panel) = match &mut self.popup {
            Some((offer, popup)) if click.is_within(&self.widgets.popup) => (Some(*offer), popup, &self.widgets.popup),
            _ => (None, &mut self.palette, &self.widgets.palette),
        };
        // Keys can come faster than frames, so the search is read now.
        palette.search = panel.search.typed(ui);
        let items = palette.items(canvas.board(ui)?);
        if let Some(tab) = panel.tabs.find(|place, tab| click.pick([(tab, place)])) {
            (palette.tab, palette.chosen) = (tab, 0);
            panel.search.set(ui, "");
            panel.search.focus(ui);
        }
        let pressed = panel.items.find(|place, row| items.get(place).filter(|_| click.is_on(row)));
        let taken = match (click.press, pressed) {
            (Press::Down, Some(item)) if offer.is_none() => {
                return canvas.board_mut(ui).map(|board| board.carry(item.node.clone()))
            }
            (Press::Click, _) => pressed,
            (Press::Enter, _) if click.is_on(&panel.search) => items.get(palette.chosen),
            (Press::Arrow(step), _) if click.is_on(&panel.search) => {
                palette.chosen = palette.chosen.saturating_add_signed(step).min(items.len().saturating_sub(1));
                None
            }
            (Press::Down | Press::Enter | Press::Arrow(_), _) => None,
        };
        let Some(item) = taken else { return Ok(()) };
        match offer.filter(|_| !self.popup_appends) {
            Some(offer) => canvas.board_mut(ui)?.accept(offer, item.node.clone()),
            None => canvas.board_mut(ui)?.append(item.node.clone()),
        }
        panel.search.set(ui, "");
        (self.popup, self.notice) = (None, None);
        canvas.take_keys(ui)
    }
}
