//! The spell editor: the canvas, with a palette, a library and the spell read back.

mod palette;
mod shelf;
mod wand;

pub(super) use wand::Exit;

use super::{
    click::{Click, Press},
    panel::Panel,
};
use crate::{
    canvas::{Board, Offer, Request},
    engine::{prelude::*, Clipboard},
    spells::{Catalogue, SpellManager},
    world::World,
};
use fyrox::gui::{message::UiMessage, text::TextMessage, widget::WidgetMessage};
use palette::Palette;
use spellcraft::{
    graph::{most_shapes, sentence, Workbench},
    library::{Library, SavedSpell},
};

pub(super) const COPY_REFUSED: &str =
    "The browser would not let the game copy. It offered the text in a box, to copy by hand.";

/// The editor's own state. The graph and the library are the canvas's.
#[derive(Default)]
pub struct Editor {
    pub clipboard: Clipboard,
    /// The address of the web page, for links.
    pub(super) site: Option<String>,
    palette: Palette,
    /// The little palette that opens where a node is wanted.
    popup: Option<(Offer, Palette)>,
    /// The answer to the last thing done, and whether it is a refusal.
    notice: Option<(String, bool)>,
    /// The spell whose deletion has been warned of.
    warned_of: Option<String>,
    /// Whether the canvas holds this tower's library and draft.
    pub(super) has_opened: bool,
    /// The draft as it came onto the canvas, and whether the player put it there in this visit.
    as_opened: SavedSpell,
    is_chosen: bool,
    /// A page's graph, which need not be put aside while it is as the journal gave it.
    from_page: Option<SavedSpell>,
    wielded: wand::Wielded,
    pub(super) exit: Exit,
}

impl Editor {
    /// Opens on a spell from the journal, on the equipped one, or on the draft as it was left.
    pub fn open(&mut self, mut screen: Panel, world: &World, spell: Option<SavedSpell>) -> GameResult {
        let (tower, catalogue) = (&world.session.tower, SpellManager::of(world)?.catalogue());
        let is_new = !std::mem::replace(&mut self.has_opened, true);
        self.exit = Exit::Back;
        let board = self.furnish(&mut screen, catalogue)?;
        if is_new {
            board.bench = Workbench::of_tower(catalogue.words().clone(), tower).map_err(GameError::str)?;
            board.frame_readably();
        }
        board.locked = catalogue.entries().map(|entry| entry.id.clone()).filter(|id| !tower.knows(id)).collect();

        let desk = board.bench.desk();
        let equipped = world.session.player.equipped.as_ref().map(|equipped| &equipped.0);
        let equipped = equipped.filter(|&name| {
            *name != desk.name && desk.library.get(name).is_some() && !desk.has_unsaved_nodes(board.bench.words())
        });
        if let Some(name) = equipped.filter(|_| spell.is_none()) {
            board.replace(|desk, words| desk.load(name, words));
        }
        (self.wielded, self.as_opened, self.is_chosen) =
            (wand::Wielded::of(world, board), board.bench.desk().draft(), false);
        if spell.as_ref().and_then(|spell| self.switch(board, |desk, words| desk.begin(spell, words))).is_some() {
            // It was asked for by name, so any way out equips it.
            (self.from_page, self.as_opened) = (Some(board.bench.desk().draft()), SavedSpell::default());
        }
        screen.focus_canvas()
    }

    /// Opens on the first of a file's spells, with nothing locked.
    pub fn open_file(&mut self, mut screen: Panel, catalogue: &Catalogue, library: Library) -> GameResult {
        let (first, board) = (library.at(0).map(|spell| spell.name.clone()), self.furnish(&mut screen, catalogue)?);
        board.bench = Workbench::new(catalogue.words().clone(), library, Default::default());
        board.replace(|desk, words| first.map_or(Ok(()), |name| desk.load(&name, words)));
        Ok(())
    }

    fn furnish<'a>(&mut self, screen: &'a mut Panel, catalogue: &Catalogue) -> Result<&'a mut Board, GameError> {
        let mut icons = screen.child("icons")?.pictures();
        icons.extend(catalogue.entries().filter_map(|entry| Some((entry.id.clone(), (*entry.card().icon).clone()?))));
        (self.popup, self.notice) = (None, None);
        let board = screen.board_mut()?;
        board.icons = icons;
        Ok(board)
    }

    /// Abandons the popup or a gesture. Returns whether there was one.
    pub fn escape(&mut self, mut screen: Panel) -> Result<bool, GameError> {
        let was_busy = self.popup.take().is_some() | screen.board_mut()?.escape();
        screen.focus_canvas().map(|()| was_busy)
    }

    /// `click` is what the message amounts to, if it is one.
    pub fn on_message(&mut self, screen: Panel, message: &UiMessage, click: Option<Click>) -> GameResult {
        let sender = screen.ui().try_get_node(message.destination()).map_or("", |widget| widget.name());
        match (sender, message.data_from::<TextMessage>(message.destination()), message.data::<WidgetMessage>(), click)
        {
            ("spell-name", Some(TextMessage::Text(name)), ..) if screen.is_focused("spell-name")? => {
                return self.retitle(screen, name)
            }
            // The last notice has been read.
            ("canvas", _, Some(WidgetMessage::MouseDown { .. }), _) => self.notice = None,
            ("spell-name", .., Some(mut click)) if click.press == Press::Enter => {
                (click.name, click.press) = ("save".into(), Press::Click);
                return self.click(screen, &click);
            }
            (.., Some(click)) => return self.click(screen, &click),
            _ => {}
        }
        Ok(())
    }

    fn click(&mut self, mut screen: Panel, click: &Click) -> GameResult {
        if self.click_palettes(&mut screen, click)? {
            return Ok(());
        }
        self.notice = None;
        let board = screen.board_mut()?;
        match click.name.as_str() {
            "undo" => board.undo(false),
            "redo" => board.undo(true),
            "frame" => board.frame_all(),
            "copy" => board.requests.push(Request::Copy),
            "link" => board.requests.push(Request::Link),
            "paste" => board.requests.push(Request::Paste),
            "save" => board.requests.push(Request::Save),
            _ => self.click_shelf(board, click),
        }
        screen.focus_canvas()
    }

    pub fn refresh(&mut self, mut screen: Panel) -> GameResult {
        if let Some(text) = self.clipboard.take_pasted() {
            self.paste(screen.board_mut()?, text);
        }
        if self.clipboard.take_refusal() {
            self.notice = Some((COPY_REFUSED.into(), true));
        }
        let has_caret = screen.has_caret();
        if screen.board()?.is_typing_beside != has_caret {
            screen.board_mut()?.is_typing_beside = has_caret;
        }
        while !screen.board()?.requests.is_empty() {
            for request in std::mem::take(&mut screen.board_mut()?.requests) {
                self.answer(request, &mut screen)?;
            }
        }
        // A press on the canvas puts the popup away.
        self.popup.take_if(|_| screen.board().is_ok_and(|board| board.has_keys));
        let pointed_at = self.refresh_palettes(&mut screen)?;
        self.refresh_shelf(&mut screen)?;

        let board = screen.board()?;
        let (verdict, words) = (board.bench.verdict(), board.bench.words());
        let locked = verdict.spell.iter().flat_map(|spell| spell.parts()).find(|part| board.locked.contains(&part.id));
        let (reading, count) =
            match (&verdict.spell, verdict.errors.first(), locked.and_then(|part| words.get(&part.id))) {
                (Some(spell), _, None) => (sentence(spell, words), most_shapes(spell, words).to_string()),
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
        screen.set_text("sentence", &shortened(reading))?;
        screen.set_text("count", &count)?;
        screen.shown_if("link", self.site.is_some())?;
        screen.shown_if("faulty", has_errors)?;
        screen.set_text(
            "help",
            help.as_deref()
                .unwrap_or("Right-drag pans, the wheel zooms, Space adds a node, Delete removes, Ctrl+D duplicates."),
        )?;
        for (name, is_refusal) in [("notice", false), ("refusal", true)] {
            let text = self.notice.as_ref().filter(|notice| notice.1 == is_refusal).map(|notice| notice.0.as_str());
            screen
                .shown_if(name, text.is_some())?
                .map_or(Ok(()), |mut line| line.set_text("text", text.unwrap_or_default()))?;
        }
        Ok(())
    }

    fn answer(&mut self, request: Request, screen: &mut Panel) -> GameResult {
        match request {
            Request::Offer(offer) => self.open_popup(offer, screen)?,
            Request::Complain(reason) => self.notice = Some((capitalised(&reason), true)),
            Request::Save => self.save(screen.board_mut()?),
            Request::Link => {
                let link = screen
                    .board()?
                    .bench
                    .desk()
                    .copy()
                    .map(|text| super::sharing::link(self.site.as_deref(), "spell", &text));
                match link.and_then(|link| self.clipboard.copy(screen.ui(), link)) {
                    Ok(()) => self.say("Copied a link that opens this spell."),
                    Err(reason) => self.notice = Some((format!("Cannot copy: {reason}"), true)),
                }
            }
            Request::Paste => self.clipboard.ask(screen.ui()),
            Request::Copy => {
                match screen.board()?.bench.desk().copy().and_then(|text| self.clipboard.copy(screen.ui(), text)) {
                    Ok(()) => self.say("Copied as text, with the spells that it refers to."),
                    Err(reason) => self.notice = Some((format!("Cannot copy: {reason}"), true)),
                }
            }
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

    pub(super) fn say(&mut self, text: impl Into<String>) {
        self.notice = Some((text.into(), false));
    }

    /// Says something ahead of what has just been said.
    pub(super) fn say_too(&mut self, text: impl Into<String>) {
        let said = self.notice.take().filter(|notice| !notice.1).map(|notice| format!(" {}", notice.0));
        self.say(text.into() + &said.unwrap_or_default());
    }
}

pub(super) fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

/// A spell of 512 nodes would read back as pages.
pub(super) fn shortened(mut text: String) -> String {
    const LONGEST: usize = 260;
    if let Some((end, _)) = text.char_indices().nth(LONGEST) {
        text.replace_range(end.., "...");
    }
    text
}
