//! The editor's own buttons, and what it reads back.

use super::{palette::Item, shelf::ShelfCommand, Editor};
use crate::canvas::{Board, Offer, Request};
use crate::prelude::*;
use crate::screens::{
    links::{link_or_code, shared_json},
    text::{capitalised, shortened},
};
use crate::widgets::{Click, Press};
use fyrox::gui::{message::UiMessage, text::TextMessage, widget::WidgetMessage, UserInterface};
use spellcraft::graph::{ink, most_shapes, sentence};
use spellcraft::library::{Cause, Subject};

/// How to see the whole spell, and how to work on it.
fn help_for(is_touched: bool) -> [&'static str; 2] {
    if is_touched {
        [tr!("editor-drag-pans-pinch"), tr!("editor-drag-pin-wire")]
    } else {
        [tr!("editor-right-drag-pans-wheel"), tr!("editor-right-drag-pans")]
    }
}

enum EditorCommand {
    AddNode,
    RemoveNodes,
    Undo,
    Redo,
    FrameAll,
    Ask(Request),
    Shelf(ShelfCommand),
}

impl Editor {
    /// Abandons the popup or a gesture. Returns whether there was one.
    pub fn escape(&mut self, ui: &mut UserInterface) -> bool {
        let was_busy = self.popup.take().is_some() | self.board_mut(ui).is_ok_and(Board::escape);
        self.widgets.canvas.take_keys(ui).is_ok() && was_busy
    }

    pub fn note_touch(&mut self, is_touched: bool, ui: &mut UserInterface) -> GameResult {
        if self.board(ui)?.is_touched != is_touched {
            self.board_mut(ui)?.is_touched = is_touched;
        }
        Ok(())
    }

    /// The last of the fingers on the canvas has just landed.
    pub fn finger_down(&mut self, fingers: &[Vec2], ui: &mut UserInterface) -> GameResult {
        let canvas = self.widgets.canvas;
        let at = canvas.local(ui, fingers.last().copied().unwrap_or_default());
        self.notice = None;
        canvas.board_mut(ui)?.put_finger_down(at, fingers.len() == 1);
        canvas.take_keys(ui)
    }

    /// `click` is what the message amounts to, if it is one.
    pub fn on_message(&mut self, ui: &mut UserInterface, message: &UiMessage, click: Option<Click>) -> GameResult {
        let (sender, name_box) = (message.destination(), self.widgets.shelf.spell_name);
        match (message.data_from::<TextMessage>(name_box.handle()), message.data::<WidgetMessage>(), click) {
            (Some(TextMessage::Text(name)), ..) if name_box.is_focused(ui) => return self.retitle(ui, name),
            // The engine selects a box's text with the focus, and the same press then undoes that.
            (_, Some(WidgetMessage::Focus), _) if sender == name_box.handle() => self.is_entering_name = true,
            (_, Some(WidgetMessage::MouseUp { .. }), _) if sender == name_box.handle() && self.is_entering_name => {
                self.is_entering_name = false;
                name_box.select_all(ui);
            }
            // The last notice has been read.
            (_, Some(WidgetMessage::MouseDown { .. }), _) if sender == self.widgets.canvas.handle() => {
                self.notice = None
            }
            (.., Some(click)) if click.is_within(&self.widgets.palette) || click.is_within(&self.widgets.popup) => {
                return self.click_palette(ui, &click)
            }
            (.., Some(click)) if self.click_glass(&click) => return self.widgets.canvas.take_keys(ui),
            (.., Some(click)) => return self.command(&click).map_or(Ok(()), |command| self.obey(command, ui)),
            _ => {}
        }
        Ok(())
    }

    fn command(&self, click: &Click) -> Option<EditorCommand> {
        let (editor, save) = (&self.widgets, EditorCommand::Ask(Request::Save));
        if click.press == Press::Enter && click.is_on(&editor.shelf.spell_name) {
            return Some(save);
        }
        let own = click.pick([
            (&editor.add_node, EditorCommand::AddNode),
            (&editor.remove_node, EditorCommand::RemoveNodes),
            (&editor.undo, EditorCommand::Undo),
            (&editor.redo, EditorCommand::Redo),
            (&editor.frame, EditorCommand::FrameAll),
            (&editor.copy, EditorCommand::Ask(Request::Copy)),
            (&editor.link, EditorCommand::Ask(Request::Link)),
            (&editor.paste, EditorCommand::Ask(Request::Paste)),
            (&editor.shelf.save, save),
        ]);
        own.or_else(|| self.shelf_command(click).map(EditorCommand::Shelf))
    }

    fn obey(&mut self, command: EditorCommand, ui: &mut UserInterface) -> GameResult {
        self.notice = None;
        let (had_popup, board) = (self.popup.is_some(), self.board_mut(ui)?);
        match command {
            EditorCommand::AddNode if had_popup => {}
            EditorCommand::AddNode => {
                board.has_keys = false;
                self.open_popup(Offer { at: Vec2::zeros(), wire: None }, ui)?;
                self.popup_appends = true;
                return Ok(());
            }
            EditorCommand::RemoveNodes if board.selected.is_empty() => {
                board.complain(tr!("editor-tap-node-remove").into())
            }
            EditorCommand::RemoveNodes => board.delete_selected(),
            EditorCommand::Undo => board.undo(false),
            EditorCommand::Redo => board.undo(true),
            EditorCommand::FrameAll => board.frame_all(),
            EditorCommand::Ask(request) => board.requests.push(request),
            EditorCommand::Shelf(command) => self.use_shelf(board, command),
        }
        self.widgets.canvas.take_keys(ui)
    }

    pub fn refresh(&mut self, ui: &mut UserInterface) -> GameResult {
        if let Some(text) = self.clipboard.take_pasted() {
            self.paste(self.widgets.canvas.board_mut(ui)?, text);
        }
        match self.clipboard.take_answer() {
            Some(Ok(said)) => self.say(said),
            Some(Err(reason)) => self.notice = Some((reason, true)),
            None => {}
        }
        let has_caret = self.widgets.has_caret(ui);
        if self.board(ui)?.is_typing_beside != has_caret {
            self.board_mut(ui)?.is_typing_beside = has_caret;
        }
        while !self.board(ui)?.requests.is_empty() {
            for request in std::mem::take(&mut self.board_mut(ui)?.requests) {
                self.answer(request, ui)?;
            }
        }
        // A press on the canvas puts the popup away.
        self.popup.take_if(|_| self.widgets.canvas.board(ui).is_ok_and(|board| board.has_keys));
        let item = self.refresh_palettes(ui)?;
        let pointed_at = item.as_ref().map(Item::help);
        self.pointed_at = item.and_then(|item| if let Subject::Part(id) = item.node.subject { Some(id) } else { None });
        self.refresh_shelf(ui)?;

        let board = self.board(ui)?;
        let (verdict, words) = (board.bench.verdict(), board.bench.words());

        let (reading, count) = match (&verdict.spell, verdict.errors.first(), board.first_locked()) {
            (Some(spell), _, None) => {
                (sentence(spell, words), tr!("editor-ink", shapes = most_shapes(spell, words), ink = ink(spell, words)))
            }
            (Some(spell), _, Some((word, dial))) if board.barred.contains(&word.id) => {
                (sentence(spell, words), tr!("editor-trial-does-not", name = word.name_as(dial)))
            }
            (Some(spell), _, Some((word, _))) => {
                (sentence(spell, words), tr!("editor-cannot-cast-until-discover", name = word.shown_name()))
            }
            (None, error, _) => (
                error.map_or(String::new(), |error| capitalised(&error.cause.to_string())),
                tr!("editor-cannot-cast-until").into(),
            ),
        };
        let (has_errors, help) = (verdict.spell.is_none(), pointed_at.or_else(|| board.help()));
        let (unseen, [to_see, to_edit]) = (board.unseen_nodes(), help_for(board.is_touched));
        let help = help.or((unseen > 0).then(|| tr!("editor-nodes-out-view", unseen, to_see)));
        let editor = &self.widgets;
        editor.sentence.set(ui, &shortened(reading));
        editor.count.set(ui, &count);
        editor.link.label.set(ui, if self.site.is_some() { tr!("editor-copy-link") } else { tr!("editor-copy-code") });
        editor
            .add_node
            .label
            .set(ui, if self.popup.is_some() { tr!("editor-add-none") } else { tr!("editor-add-node") });
        editor.faulty.show(ui, has_errors);
        editor.help.set(ui, help.as_deref().unwrap_or(to_edit));
        for (banner, is_refusal) in [(&editor.notice, false), (&editor.refusal, true)] {
            banner
                .say(ui, self.notice.as_ref().filter(|notice| notice.1 == is_refusal).map(|notice| notice.0.as_str()));
        }
        Ok(())
    }

    fn answer(&mut self, request: Request, ui: &mut UserInterface) -> GameResult {
        match request {
            Request::Offer(offer) => self.open_popup(offer, ui)?,
            Request::Complain(reason) => self.notice = Some((capitalised(&reason), true)),
            Request::Save => self.ask_to_save(self.widgets.canvas.board_mut(ui)?),
            Request::Link => {
                let json = self.board(ui)?.bench.desk().copy().map_err(|problem| problem.to_string());
                self.clipboard
                    .copy_and_say(ui, json.and_then(|json| link_or_code(self.site.as_deref(), "spell", &json)));
            }
            Request::Paste => self.clipboard.ask(ui),
            Request::Copy => {
                let said = tr!("editor-copied-text-spells").into();
                self.clipboard.copy_and_say(
                    ui,
                    self.board(ui)?.bench.desk().copy().map_err(|problem| problem.to_string()).map(|json| (json, said)),
                );
            }
        }
        Ok(())
    }

    fn paste(&mut self, board: &mut Board, text: Result<String, String>) {
        let text = match text.and_then(shared_json) {
            Ok(text) => text,
            Err(reason) => return board.complain(tr!("editor-nothing-pasted", reason)),
        };
        let counts = self.switch(board, |desk, words| {
            let before = desk.library.spells().len();
            Ok((desk.paste(&text, words).map_err(Cause::CannotPaste)?, desk.library.spells().len() - before))
        });
        let Some((pasted, added)) = counts else { return };
        self.say_too(match (added, pasted - added) {
            (0, _) => tr!("editor-opened-library-had").into(),
            (1, 0) => tr!("editor-pasted-saved-library").into(),
            (_, 0) => tr!("editor-pasted-spells-into", added),
            (_, known) => tr!("editor-pasted-spells-library", added, pasted, known),
        });
    }
}
