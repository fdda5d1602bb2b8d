//! Gives a book the lab's page, as one step that can be undone.

use crate::open_scene::OpenScene;
use fyroxed_base::command::{CommandContext, CommandTrait};
use fyroxed_base::scene::commands::GameSceneContext;
use fyroxed_base::Editor;
use marginalia::prelude::*;
use marginalia::sim::books::{GivenMark, Spellbook};
use spellcraft::glyph::Page;

#[derive(Debug)]
struct WriteBook {
    book: Handle<Node>,
    /// The marks that the book does not have at present.
    other: Field<Vec<GivenMark>>,
}

/// Returns what to tell the designer.
pub fn into_selection(page: &Page, editor: &Editor) -> &'static str {
    let book = OpenScene::of(editor)
        .and_then(|scene| scene.selected.iter().copied().find(|&node| scene.graph[node].has_script::<Spellbook>()));
    book.map_or("Select a spellbook in the World Viewer first.", |book| {
        editor.message_sender.do_command(WriteBook { book, other: Field::new_modified(GivenMark::all_of(page)) });
        "Written. Give the SpellManager a seed, or the page will cast something else in each tower."
    })
}

impl CommandTrait for WriteBook {
    fn name(&mut self, _: &dyn CommandContext) -> String {
        "Write Book".into()
    }

    fn execute(&mut self, context: &mut dyn CommandContext) {
        if let Ok(book) =
            context.get_mut::<GameSceneContext>().scene.graph.try_get_script_of_mut::<Spellbook>(self.book)
        {
            std::mem::swap(&mut book.marks, &mut self.other);
        }
    }

    fn revert(&mut self, context: &mut dyn CommandContext) {
        self.execute(context);
    }
}
