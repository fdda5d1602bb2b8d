//! The editor plugin: the Marginalia menu, and the panels that it opens.

use crate::{
    gizmos, graph_panel::GraphPanel, lab::SpellLab, level_check::LevelCheck, make_prop::MakeProp,
    open_scene::OpenScene, script_list, widgets,
};
use fyrox::{
    core::log::Log,
    engine::ApplicationLoopController,
    gui::{
        inspector::editors::{inherit::InheritablePropertyEditorDefinition, PropertyEditorDefinitionContainer},
        menu::{MenuItem, MenuItemMessage, MenuItemPlacement},
        message::UiMessage,
        widget::WidgetMessage,
    },
    scene::base::BaseBuilder,
};
use fyroxed_base::{
    menu::{create_menu_item, create_root_menu_item},
    message::{Message, MessageSender},
    plugin::EditorPlugin,
    plugins::inspector::editors::resource::ResourceFieldPropertyEditorDefinition,
    scene::{commands::graph::AddNodeCommand, GameScene},
    Editor,
};
use marginalia::{
    engine::{check_scene_tree, prelude::*, GlowBatch},
    spells::SpellFile,
    world::Material,
};
use std::path::{Path, PathBuf};
use strum::VariantNames;

pub const TEMPLATE: &str = "data/scenes/template.rgs";

/// The editors that only the Fyrox editor can make. The game registers the rest.
pub fn register_editors(editors: &PropertyEditorDefinitionContainer, sender: MessageSender) {
    editors.insert(ResourceFieldPropertyEditorDefinition::<SpellFile>::new(sender));
    editors.insert(InheritablePropertyEditorDefinition::<Option<fyrox::asset::Resource<SpellFile>>>::new());
}

#[derive(Clone, Copy)]
enum Choice {
    NewLevel,
    MakeProp(Material),
    /// The Create menu is built before the game adds its node.
    GlowBatch,
    SpellLab,
    SpellGraph,
    LevelCheck,
}

struct Panels {
    lab: SpellLab,
    graph: GraphPanel,
    check: LevelCheck,
}

#[derive(Default)]
pub struct Workbench {
    menu: Vec<(Handle<MenuItem>, Choice)>,
    panels: Option<Panels>,
    /// The damaged scenes that the editor has been kept from opening in this frame.
    refused: Vec<PathBuf>,
}

impl Workbench {
    fn choose(&mut self, choice: Choice, editor: &mut Editor) -> Result<(), String> {
        let panels = self.panels.as_mut().ok_or("the panels are not built")?;
        match choice {
            Choice::NewLevel => {
                let path =
                    new_level(Path::new(TEMPLATE)).map_err(|error| format!("cannot copy {TEMPLATE}: {error}"))?;
                editor.message_sender.send(Message::LoadScene(path));
            }
            Choice::MakeProp(material) => {
                let scene = OpenScene::of(editor).ok_or("Make prop: open a scene first")?;
                let commands = scene.selected.iter().map(|&node| {
                    MakeProp::new(scene.graph, scene.root, node, material).map(fyroxed_base::command::Command::new)
                });
                let commands = commands.collect::<Result<Vec<_>, _>>()?;
                if commands.is_empty() {
                    return Err("Make prop: select a model first".into());
                }
                editor.message_sender.do_command_group(commands);
            }
            Choice::GlowBatch => {
                let scene = OpenScene::of(editor).ok_or("Add a Glow Batch: open a scene first")?;
                let (batch, parent) = (
                    GlowBatch::build(BaseBuilder::new().with_name("Glow")),
                    scene.selected.first().copied().unwrap_or(scene.root),
                );
                editor.message_sender.do_command(AddNodeCommand::new(batch, parent, true));
            }
            Choice::SpellLab => widgets::open(panels.lab.window, editor.engine.user_interfaces.first()),
            Choice::SpellGraph => panels.graph.open(editor)?,
            Choice::LevelCheck => panels.check.open(editor),
        }
        Ok(())
    }
}

/// Copies the template to the first free name beside it.
fn new_level(template: &Path) -> std::io::Result<PathBuf> {
    let path = (1..)
        .map(|number| template.with_file_name(format!("level-{number}.rgs")))
        .find(|path| !path.exists())
        .unwrap_or_default();
    std::fs::copy(template, &path).map(|_| path)
}

impl EditorPlugin for Workbench {
    fn on_start(&mut self, editor: &mut Editor) {
        let ui = editor.engine.user_interfaces.first_mut();
        let ctx = &mut ui.build_ctx();
        let mut item = |text: &str, choice: Option<Choice>, items| {
            let item = create_menu_item(text, Uuid::new_v4(), items, ctx);
            self.menu.extend(choice.map(|choice| (item, choice)));
            item
        };
        let materials = Material::VARIANTS
            .iter()
            .map(|name| item(name, name.parse().ok().map(Choice::MakeProp), Vec::new()))
            .collect();
        let items = vec![
            item("New level", Some(Choice::NewLevel), Vec::new()),
            item("Make prop", None, materials),
            item("Add a Glow Batch", Some(Choice::GlowBatch), Vec::new()),
            item("Spell lab", Some(Choice::SpellLab), Vec::new()),
            item("Spell graph", Some(Choice::SpellGraph), Vec::new()),
            item("Level check", Some(Choice::LevelCheck), Vec::new()),
        ];
        let menu = create_root_menu_item("Marginalia", Uuid::new_v4(), items, ctx);
        *ui[menu].placement = MenuItemPlacement::Bottom;
        ui.send(menu, WidgetMessage::LinkWith(ui[editor.menu.utils_menu.menu].parent()));
        self.panels =
            Some(Panels { lab: SpellLab::new(editor), graph: GraphPanel::new(editor), check: LevelCheck::new(editor) });
    }

    fn on_ui_message(&mut self, message: &mut UiMessage, editor: &mut Editor) {
        script_list::on_message(message, editor.engine.user_interfaces.first());
        let is_click = matches!(message.data(), Some(MenuItemMessage::Click));
        let choice = self.menu.iter().find(|(item, _)| is_click && message.destination() == *item).map(|item| item.1);
        let mut result = choice.map_or(Ok(()), |choice| self.choose(choice, editor));
        if let Some(panels) = &mut self.panels {
            panels.lab.on_message(message, editor);
            panels.check.on_message(message, editor);
            result = result.and(panels.graph.on_message(message, editor));
        }
        result.unwrap_or_else(Log::err);
    }

    // The editor reads a scene past the game's checks, and a plugin cannot cancel a message. But it
    // skips a file that it takes to be loading already.
    fn on_message(&mut self, message: &Message, editor: &mut Editor) {
        let Message::LoadScene(path) = message else { return };
        let Ok(path) = fyrox::core::make_relative_path(path) else { return };
        if let Err(problem) = check_scene_tree(&std::fs::read(&path).unwrap_or_default()) {
            let text = format!("{} cannot be opened: {problem}.", path.display());
            widgets::alert(&text, editor.engine.user_interfaces.first_mut());
            Log::err(text);
            editor.loading_scenes.lock().insert(path.clone());
            self.refused.push(path);
        }
    }

    fn on_sync_to_model(&mut self, _: &mut Editor) {
        if let Some(panels) = &mut self.panels {
            (panels.lab.is_stale, panels.check.is_stale) = (true, true);
        }
    }

    fn on_update(&mut self, editor: &mut Editor, _: ApplicationLoopController) {
        self.refused.drain(..).for_each(|path| _ = editor.loading_scenes.lock().remove(&path));
        // The editor looks only when it gains the focus or saves, and would miss the files that the panels write.
        if editor.focused {
            editor.engine.resource_manager.state().process_filesystem_events();
        }
        if let Some(panels) = &mut self.panels {
            panels.lab.update(editor);
            panels.check.update(editor);
            panels.graph.update(editor).unwrap_or_else(|problem| _ = Log::err_once(line!() as usize, problem));
        }
    }

    fn on_post_update(&mut self, editor: &mut Editor, _: ApplicationLoopController) {
        let lines = OpenScene::of(editor).map(|scene| gizmos::draw(&scene)).unwrap_or_default();
        if let Some(scene) = editor.scenes.current_scene_entry_ref().controller.downcast_ref::<GameScene>() {
            editor.engine.scenes[scene.scene].drawing_context.lines.extend(lines.lines);
        }
    }
}
