//! The Level check panel.

use crate::open_scene::{OpenScene, INCOMPLETE};
use crate::widgets;
use fyrox::gui::{
    button::ButtonBuilder,
    grid::{Column, GridBuilder, Row},
    message::UiMessage,
    widget::{WidgetBuilder, WidgetMessage},
    window::Window,
    Orientation, UiNode,
};
use fyroxed_base::{message::Message, Editor};
use marginalia::check::{self, Finding};
use marginalia::prelude::*;
use marginalia::sim::gameplay::Loader;
use std::path::PathBuf;

/// More rows than this would slow the editor, and the first ones are the place to start.
const MOST_LISTED: usize = 100;

pub struct LevelCheck {
    /// Set when the scene has changed.
    pub is_stale: bool,
    window: Handle<Window>,
    summary: Handle<UiNode>,
    again: Handle<UiNode>,
    list: Handle<UiNode>,
    rows: Vec<(Handle<UiNode>, Finding)>,
    /// The file that was last looked into, and what opening it lost.
    losses: (Option<PathBuf>, Vec<Finding>),
}

impl LevelCheck {
    pub fn new(editor: &mut Editor) -> Self {
        let ctx = &mut editor.engine.user_interfaces.first_mut().build_ctx();
        let (summary, again, list) = (
            widgets::label("", ctx),
            widgets::button("Check the files again", 160.0, ctx),
            widgets::stack(Orientation::Vertical, [], ctx),
        );
        let children = [
            widgets::stack(Orientation::Vertical, [again, summary], ctx),
            widgets::scrolling(list, WidgetBuilder::new().on_row(1), ctx),
        ];
        let content = GridBuilder::new(WidgetBuilder::new().with_children(children))
            .add_rows(vec![Row::auto(), Row::stretch()])
            .add_column(Column::stretch())
            .build(ctx);
        let window = widgets::window("Level check", [480.0, 340.0], content.to_base(), editor);
        Self { is_stale: true, window, summary, again, list, rows: Vec::new(), losses: Default::default() }
    }

    pub fn open(&mut self, editor: &Editor) {
        self.is_stale = true;
        widgets::open(self.window, editor.engine.user_interfaces.first());
    }

    /// Has the open scene's files looked into again.
    pub fn forget_losses(&mut self) {
        self.losses.0 = None;
    }

    pub fn on_message(&mut self, message: &UiMessage, editor: &Editor) {
        let clicked = widgets::clicked(message);
        if clicked == Some(self.again) {
            self.forget_losses();
        }
        if let Some(node) = self.rows.iter().find(|row| Some(row.0) == clicked).and_then(|row| row.1.node) {
            editor.message_sender.send(Message::SelectObject { handle: node.into() });
            editor.message_sender.send(Message::FocusObject(node));
        }
    }

    pub fn update(&mut self, editor: &mut Editor) {
        let (Some(scene), loader) = (OpenScene::of(editor), Loader::of(&editor.engine)) else {
            return;
        };
        // Done as each file opens, and not only on request.
        if self.losses.0.as_deref() != scene.path {
            (self.losses, self.is_stale) =
                ((scene.path.map(PathBuf::from), check::files(scene.graph, scene.path, &loader)), true);
            if !self.losses.1.is_empty() {
                self.open(editor);
            }
        }
        if self.is_stale && widgets::is_open(self.window, editor.engine.user_interfaces.first()) {
            let findings = [self.losses.1.clone(), check::scene(scene.graph, scene.root, scene.path, &loader)].concat();
            self.is_stale = false;
            self.show(findings, editor);
        }
    }

    fn show(&mut self, findings: Vec<Finding>, editor: &mut Editor) {
        let copy = editor.scenes.current_scene_entry_ref().path.as_ref().filter(|path| path.starts_with(INCOMPLETE));
        let diverted =
            copy.map(|copy| format!("\nThe file is left as it is: Save and Play write to {}.", copy.display()));
        let ui = editor.engine.user_interfaces.first_mut();
        let summary = match findings.len() {
            0 => "No problems.".into(),
            count if self.losses.1.is_empty() => format!("Problems: {count}. Click one to select its node."),
            count => {
                format!("Problems: {count}. Part of a file did not load. Put that right, then open the scene again.")
            }
        };
        widgets::set_text(self.summary, summary + &diverted.unwrap_or_default(), ui);
        self.rows.drain(..).for_each(|(row, _)| ui.send(row, WidgetMessage::Remove));
        for finding in findings.into_iter().take(MOST_LISTED) {
            let ctx = &mut ui.build_ctx();
            let text = widgets::label(&finding.to_string(), ctx);
            let row = ButtonBuilder::new(WidgetBuilder::new().with_uniform_margin(2.0))
                .with_content(text)
                .build(ctx)
                .to_base();
            ui.send(row, WidgetMessage::LinkWith(self.list));
            self.rows.push((row, finding));
        }
    }
}
