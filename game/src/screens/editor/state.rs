use super::{layout::EditorWidgets, palette::Palette, wielded::Wielded};
use crate::canvas::{Board, Offer};
use crate::platform::Clipboard;
use crate::prelude::*;
use fyrox::gui::UserInterface;
use spellcraft::library::{Library, SavedSpell};
use spellcraft::spell::PartId;
use std::sync::Arc;

/// How the player is leaving.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Exit {
    /// Equips only a draft that has been worked on.
    #[default]
    Back,
    /// Also one that has only been chosen.
    Confirm,
    Equip,
}

/// One that costs the library a spell.
#[derive(Clone, Copy)]
pub enum LibraryChange {
    Replace,
    Delete,
}

impl LibraryChange {
    /// Of the button that goes ahead.
    pub fn label(self) -> &'static str {
        match self {
            Self::Replace => tr!("editor-replace"),
            Self::Delete => tr!("editor-delete"),
        }
    }
}

/// The buttons of the proving glass.
#[derive(Clone, Copy, Default)]
pub(super) struct GlassSwitches {
    pub is_folded: bool,
    pub is_slow: bool,
    pub is_paused: bool,
    /// In an examination, the layout that it shows.
    pub layout: Option<usize>,
}

/// The editor's own state. The graph and the library are the canvas's.
#[derive(Default)]
pub struct Editor {
    pub widgets: EditorWidgets,
    pub clipboard: Clipboard,
    /// The address of the web page, for links.
    pub site: Option<String>,
    pub(super) palette: Palette,
    /// The little palette that opens where a node is wanted.
    pub(super) popup: Option<(Offer, Palette)>,
    /// Whether what is chosen there joins the chain, as from the palette beside the canvas.
    pub(super) popup_appends: bool,
    /// The answer to the last thing done, and whether it is a refusal.
    pub(super) notice: Option<(String, bool)>,
    /// What waits for the player's leave, and the words that ask for it. Whoever shows the editor takes it, and asks.
    pub question: Option<(LibraryChange, String)>,
    /// Whether the press that has given the name box the keys is still down.
    pub(super) is_entering_name: bool,
    /// Whether each spell of a library has a locked part. Compiling them all is too much for each tick.
    pub(super) locks: Option<(Arc<Library>, Vec<bool>)>,
    /// Whether the canvas holds this tower's library and draft.
    pub has_opened: bool,
    /// The draft as it came onto the canvas, and whether the player put it there in this visit.
    pub(super) as_opened: SavedSpell,
    pub(super) is_chosen: bool,
    /// A page's graph, which need not be put aside while it is as the journal gave it.
    pub(super) from_page: Option<SavedSpell>,
    pub(super) wielded: Wielded,
    pub(super) glass: GlassSwitches,
    /// The names of the game's example spells, and the place in the library of each row beside the canvas.
    pub(super) examples: Vec<String>,
    pub(super) listed: Vec<usize>,
    /// The part under the cursor in a palette.
    pub(super) pointed_at: Option<PartId>,
    pub exit: Exit,
}

impl Editor {
    pub fn board<'a>(&self, ui: &'a UserInterface) -> Result<&'a Board, GameError> {
        self.widgets.canvas.board(ui)
    }

    pub(super) fn board_mut<'a>(&self, ui: &'a mut UserInterface) -> Result<&'a mut Board, GameError> {
        self.widgets.canvas.board_mut(ui)
    }

    pub(super) fn say(&mut self, text: impl Into<String>) {
        self.notice = Some((text.into(), false));
    }

    /// Says something ahead of what has just been said.
    pub fn say_too(&mut self, text: impl Into<String>) {
        let said = self.notice.take().filter(|notice| !notice.1).map(|notice| format!(" {}", notice.0));
        self.say(text.into() + &said.unwrap_or_default());
    }
}
