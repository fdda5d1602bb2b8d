//! The editor's own buttons, and what it reads back.

use super::{palette::Item, shelf::ShelfCommand, Editor};
use crate::{
    canvas::{Board, Request},
    engine::prelude::*,
    screens::text::{capitalised, link, shortened},
    widgets::{Click, Press},
};
use fyrox::gui::{message::UiMessage, text::TextMessage, widget::WidgetMessage, UserInterface};
use spellcraft::{
    graph::{ink, most_shapes, sentence},
    library::Subject,
};

pub(crate) const COPY_REFUSED: &str =
    "The browser would not let the game copy. It offered the text in a box, to copy by hand.";

enum Command {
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

    /// `click` is what the message amounts to, if it is one.
    pub fn on_message(&mut self, ui: &mut UserInterface, message: &UiMessage, click: Option<Click>) -> GameResult {
        let (sender, name_box) = (message.destination(), self.widgets.shelf.spell_name);
        match (message.data_from::<TextMessage>(name_box.handle()), message.data::<WidgetMessage>(), click) {
            (Some(TextMessage::Text(name)), ..) if name_box.is_focused(ui) => return self.retitle(ui, name),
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

    fn command(&self, click: &Click) -> Option<Command> {
        let (editor, save) = (&self.widgets, Command::Ask(Request::Save));
        if click.press == Press::Enter && click.is_on(&editor.shelf.spell_name) {
            return Some(save);
        }
        let own = click.pick([
            (&editor.undo, Command::Undo),
            (&editor.redo, Command::Redo),
            (&editor.frame, Command::FrameAll),
            (&editor.copy, Command::Ask(Request::Copy)),
            (&editor.link, Command::Ask(Request::Link)),
            (&editor.paste, Command::Ask(Request::Paste)),
            (&editor.shelf.save, save),
        ]);
        own.or_else(|| self.shelf_command(click).map(Command::Shelf))
    }

    fn obey(&mut self, command: Command, ui: &mut UserInterface) -> GameResult {
        self.notice = None;
        let board = self.board_mut(ui)?;
        match command {
            Command::Undo => board.undo(false),
            Command::Redo => board.undo(true),
            Command::FrameAll => board.frame_all(),
            Command::Ask(request) => board.requests.push(request),
            Command::Shelf(command) => self.use_shelf(board, command),
        }
        self.widgets.canvas.take_keys(ui)
    }

    pub fn refresh(&mut self, ui: &mut UserInterface) -> GameResult {
        if let Some(text) = self.clipboard.take_pasted() {
            self.paste(self.widgets.canvas.board_mut(ui)?, text);
        }
        if self.clipboard.take_refusal() {
            self.notice = Some((COPY_REFUSED.into(), true));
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
                (sentence(spell, words), format!("{}. Ink: {}", most_shapes(spell, words), ink(spell, words)))
            }
            (Some(spell), _, Some(word)) if board.barred.contains(&word.id) => {
                (sentence(spell, words), format!("This trial does not allow {}", word.name))
            }
            (Some(spell), _, Some(word)) => {
                (sentence(spell, words), format!("Cannot be cast until you discover {}", word.name))
            }
            (None, error, _) => (
                error.map_or(String::new(), |error| capitalised(&error.cause)),
                "It cannot be cast until this is put right".into(),
            ),
        };
        let (has_errors, help) = (verdict.spell.is_none(), pointed_at.or_else(|| board.help()));
        let help = help.or_else(|| {
            let unseen = Some(board.unseen_nodes()).filter(|&unseen| unseen > 0)?;
            Some(format!(
                "Nodes out of view: {unseen}. Right-drag pans, the wheel zooms, and Frame all shows the whole spell."
            ))
        });
        let editor = &self.widgets;
        editor.sentence.set(ui, &shortened(reading));
        editor.count.set(ui, &count);
        editor.link.show(ui, self.site.is_some());
        editor.faulty.show(ui, has_errors);
        editor.help.set(
            ui,
            help.as_deref()
                .unwrap_or("Right-drag pans, the wheel zooms, Space adds a node, Delete removes, Ctrl+D duplicates."),
        );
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
            Request::Save => self.save(self.widgets.canvas.board_mut(ui)?),
            Request::Link => {
                let link = self.board(ui)?.bench.desk().copy().map(|text| link(self.site.as_deref(), "spell", &text));
                match link.and_then(|link| self.clipboard.copy(ui, link)) {
                    Ok(()) => self.say("Copied a link that opens this spell."),
                    Err(reason) => self.notice = Some((format!("Cannot copy: {reason}"), true)),
                }
            }
            Request::Paste => self.clipboard.ask(ui),
            Request::Copy => match self.board(ui)?.bench.desk().copy().and_then(|text| self.clipboard.copy(ui, text)) {
                Ok(()) => self.say("Copied as text, with the spells that it refers to."),
                Err(reason) => self.notice = Some((format!("Cannot copy: {reason}"), true)),
            },
        }
        Ok(())
    }

    fn paste(&mut self, board: &mut Board, text: Result<String, String>) {
        let counts = self.switch(board, |desk, words| {
            let before = desk.library.spells().len();
            let pasted = text
                .and_then(|text| desk.paste(&text, words))
                .map_err(|reason| format!("nothing was pasted: {reason}"))?;
            Ok((pasted, desk.library.spells().len() - before))
        });
        let Some((pasted, added)) = counts else { return };
        self.say_too(match (added, pasted - added) {
            (0, _) => "Opened. The library had all of it already.".into(),
            (1, 0) => "Pasted, and saved in the library.".into(),
            (_, 0) => format!("Pasted {added} spells into the library."),
            (_, known) => format!("Pasted {added} of {pasted} spells. The library had {known} already."),
        });
    }
}
