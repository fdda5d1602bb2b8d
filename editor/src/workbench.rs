//! The editor plugin: the Marginalia menu, and the panels that it opens.

use crate::autosave::Autosave;
use crate::cheap_wins::CheapWins;
use crate::export_panel::ExportPanel;
use crate::graph_panel::GraphPanel;
use crate::import_dialog::ImportDialog;
use crate::incomplete::Incomplete;
use crate::lab::SpellLab;
use crate::level_check::LevelCheck;
use crate::make_body::{MakeBody, Refit};
use crate::open_scene::OpenScene;
use crate::par_filler::ParFiller;
use crate::part_picker::{PartListEditor, PartPicker};
use crate::saving::SaveKeys;
use crate::{blueprints, gizmos, saving, script_list, signal_picker, widgets};
use designer::bodies::{Fit, Role};
use fyrox::core::log::Log;
use fyrox::engine::ApplicationLoopController;
use fyrox::gui::{
    inspector::editors::{inherit::InheritablePropertyEditorDefinition, PropertyEditorDefinitionContainer},
    menu::{MenuItem, MenuItemMessage, MenuItemPlacement},
    message::UiMessage,
    widget::WidgetMessage,
};
use fyrox::scene::base::BaseBuilder;
use fyroxed_base::command::{Command, CommandTrait};
use fyroxed_base::menu::{create_menu_item, create_root_menu_item};
use fyroxed_base::message::{Message, MessageSender};
use fyroxed_base::plugin::EditorPlugin;
use fyroxed_base::plugins::inspector::editors::resource::ResourceFieldPropertyEditorDefinition;
use fyroxed_base::scene::{commands::graph::AddNodeCommand, GameScene};
use fyroxed_base::Editor;
use marginalia::assets::check_scene_tree;
use marginalia::levels::{ProjectRegistry, Shipped, TEMPLATES};
use marginalia::prelude::*;
use marginalia::render::{DrawingRoot, GlowBatch};
use marginalia::sim::{spells::SpellFile, world::Material};
use std::path::{Path, PathBuf};
use strum::{VariantArray, VariantNames};

/// The editors that only the Fyrox editor can make. The game registers the rest.
pub fn register_editors(editors: &PropertyEditorDefinitionContainer, sender: MessageSender) {
    editors.insert(PartListEditor::default());
    editors.insert(ResourceFieldPropertyEditorDefinition::<fyrox::material::Material>::new(sender.clone()));
    editors.insert(InheritablePropertyEditorDefinition::<Option<fyrox::material::MaterialResource>>::new());
    editors.insert(ResourceFieldPropertyEditorDefinition::<SpellFile>::new(sender));
    editors.insert(InheritablePropertyEditorDefinition::<Option<fyrox::asset::Resource<SpellFile>>>::new());
}

#[derive(Clone, Copy)]
enum Choice {
    /// A kind of level, and its template.
    New(&'static str, &'static str),
    Import(Option<Role>),
    MakeBody(Role),
    Refit(Fit),
    /// The Create menu is built before the game adds its node.
    GlowBatch,
    SpellLab,
    SpellGraph,
    LevelCheck,
    CheapWins,
    ExportPack,
    PasteBlueprint,
    CopyBlueprint,
}

struct Panels {
    lab: SpellLab,
    graph: GraphPanel,
    check: LevelCheck,
    export: ExportPanel,
    import: ImportDialog,
    autosave: Autosave,
    incomplete: Incomplete,
    cheap_wins: CheapWins,
    parts: PartPicker,
    pars: ParFiller,
    save_keys: SaveKeys,
}

#[derive(Default)]
pub struct Workbench {
    menu: Vec<(Handle<MenuItem>, Choice)>,
    panels: Option<Panels>,
    /// The damaged scenes that the editor has been kept from opening in this frame.
    refused: Vec<PathBuf>,
    /// Whether the open level is being saved, to be copied as a blueprint.
    wants_blueprint: bool,
}

impl Workbench {
    fn choose(&mut self, choice: Choice, editor: &mut Editor) -> Result<(), String> {
        let panels = self.panels.as_mut().ok_or("the panels are not built")?;
        match choice {
            Choice::New(kind, template) => {
                let path = free_name(kind);
                std::fs::copy(template, &path).map_err(|error| format!("cannot copy {template}: {error}"))?;
                editor.message_sender.send(Message::LoadScene(path));
            }
            Choice::Import(role) => panels.import.open(role, editor),
            Choice::MakeBody(role) => {
                on_selected(editor, |scene, node| MakeBody::new(scene.graph, scene.root, node, role))?
            }
            Choice::Refit(fit) => on_selected(editor, |scene, node| Refit::new(scene.graph, node, fit))?,
            Choice::CheapWins => panels.cheap_wins.open(editor)?,
            Choice::ExportPack => panels.export.open(editor)?,
            Choice::PasteBlueprint => blueprints::paste(free_name("blueprint"), editor)?,
            Choice::CopyBlueprint => {
                saving::save_changed(editor);
                self.wants_blueprint = true;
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

/// Does a command for each selected node, as one step.
fn on_selected<C: CommandTrait>(
    editor: &Editor,
    command: impl Fn(&OpenScene, Handle<Node>) -> Result<C, String>,
) -> Result<(), String> {
    let scene = OpenScene::of(editor).filter(|scene| !scene.selected.is_empty()).ok_or("Select a model first.")?;
    let is_within_another = |node: Handle<Node>| {
        scene
            .selected
            .iter()
            .any(|&other| other != node && scene.graph.traverse_handle_iter(other).any(|below| below == node))
    };
    let tops = scene.selected.iter().copied().filter(|&node| !is_within_another(node));
    let commands = tops.map(|node| command(&scene, node).map(Command::new)).collect::<Result<Vec<_>, _>>()?;
    editor.message_sender.do_command_group(commands);
    Ok(())
}

/// The first for a kind of level that no level has had.
fn free_name(kind: &str) -> PathBuf {
    let (project, shipped) = (ProjectRegistry::read().unwrap_or_default(), Shipped::read().ok());
    let is_games =
        |name: &str| shipped.iter().flat_map(Shipped::files).any(|(.., file)| file.file_stem() == Some(name.as_ref()));
    (1..)
        .map(|number| format!("{}-{number}", kind.rsplit(' ').next().unwrap_or(kind)))
        .filter(|name| !project.has_name(name) && !is_games(name))
        .map(|name| Path::new(marginalia::TOWER).with_file_name(format!("{name}.rgs")))
        .find(|path| !path.exists())
        .unwrap_or_default()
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
        let materials = Material::VARIANTS.iter().filter_map(|name| Some((*name, name.parse().ok()?)));
        let props = materials
            .map(|(name, material)| item(name, Some(Choice::MakeBody(Role::Prop(material))), Vec::new()))
            .collect();
        let roles = [("As a prop", Role::Prop(Material::Wood)), ("As a wall", Role::Wall), ("As a door", Role::Door)];
        let imports = roles.map(|(name, role)| item(name, Some(Choice::Import(Some(role))), Vec::new())).into();
        let fits = Fit::VARIANTS.iter().map(|&fit| item(fit.into(), Some(Choice::Refit(fit)), Vec::new())).collect();
        let new = TEMPLATES.map(|(kind, file)| item(&format!("New {kind}"), Some(Choice::New(kind, file)), Vec::new()));
        let others = [
            item("Import a model", None, imports),
            item("Import a picture or a sound", Some(Choice::Import(None)), Vec::new()),
            item("Make prop", None, props),
            item("Make wall", Some(Choice::MakeBody(Role::Wall)), Vec::new()),
            item("Make door", Some(Choice::MakeBody(Role::Door)), Vec::new()),
            item("Collider", None, fits),
            item("Add a Glow Batch", Some(Choice::GlowBatch), Vec::new()),
            item("Spell lab", Some(Choice::SpellLab), Vec::new()),
            item("Spell graph", Some(Choice::SpellGraph), Vec::new()),
            item("Level check", Some(Choice::LevelCheck), Vec::new()),
            item("Find cheap wins", Some(Choice::CheapWins), Vec::new()),
            item("Export pack", Some(Choice::ExportPack), Vec::new()),
            item("Paste a blueprint", Some(Choice::PasteBlueprint), Vec::new()),
            item("Copy as a blueprint", Some(Choice::CopyBlueprint), Vec::new()),
        ];
        let menu = create_root_menu_item("Marginalia", Uuid::new_v4(), [&new[..], &others].concat(), ctx);
        *ui[menu].placement = MenuItemPlacement::Bottom;
        ui.send(menu, WidgetMessage::LinkWith(ui[editor.menu.utils_menu.menu].parent()));
        self.panels = Some(Panels {
            lab: SpellLab::new(editor),
            graph: GraphPanel::new(editor),
            check: LevelCheck::new(editor),
            export: ExportPanel::new(editor),
            import: ImportDialog::default(),
            autosave: Autosave::start(editor),
            incomplete: Incomplete::default(),
            cheap_wins: CheapWins::new(editor),
            parts: PartPicker::new(editor),
            pars: ParFiller::default(),
            save_keys: SaveKeys::default(),
        });
    }

    fn on_ui_message(&mut self, message: &mut UiMessage, editor: &mut Editor) {
        script_list::sort_and_scroll(message, editor.engine.user_interfaces.first());
        let is_click = matches!(message.data(), Some(MenuItemMessage::Click));
        let choice = self.menu.iter().find(|(item, _)| is_click && message.destination() == *item).map(|item| item.1);
        if let Some(Err(refusal)) = choice.map(|choice| self.choose(choice, editor)) {
            widgets::alert(&refusal, editor.engine.user_interfaces.first_mut());
        }
        signal_picker::on_message(message, editor);
        if let Some(panels) = &mut self.panels {
            panels.lab.on_message(message, editor);
            panels.check.on_message(message, editor);
            panels.export.on_message(message, editor);
            panels.import.on_message(message, editor);
            panels.cheap_wins.on_message(message, editor);
            panels.parts.on_message(message, editor);
            panels.save_keys.on_message(message, editor);
            panels.autosave.on_ui_message(message, editor);
            if panels.incomplete.on_ui_message(message, editor) {
                panels.check.forget_losses();
            }
            panels.graph.on_message(message, editor).unwrap_or_else(Log::err);
        }
    }

    fn on_message(&mut self, message: &Message, editor: &mut Editor) {
        if let Some(panels) = &mut self.panels {
            panels.incomplete.on_message(message, editor);
            panels.autosave.on_message(message, editor);
            if matches!(message, Message::AddScene { .. }) {
                panels.check.forget_losses();
            }
        }
        if matches!(message, Message::AddScene { .. } | Message::SaveScene { .. }) {
            ProjectRegistry::note_files();
        }
        // The editor panics if it starts to preview a camera that it previews already, as when another scene closes.
        let open = editor.scenes.current_scene_entry_mut().controller.downcast_mut::<GameScene>();
        if let Some(scene) = open.filter(|_| matches!(message, Message::SelectionChanged { .. })) {
            editor.camera_control_panel.leave_preview_mode(scene, &mut editor.engine);
        }
        // The editor reads a scene past the game's checks, and a plugin cannot cancel a message. But it
        // skips a file that it takes to be loading already.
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

    // An editor that is left alone sleeps, and would do so with work half done.
    fn is_in_preview_mode(&self, _: &Editor) -> bool {
        self.panels.as_ref().is_some_and(|Panels { autosave, export, cheap_wins, pars, save_keys, .. }| {
            autosave.is_behind() || export.is_busy() || cheap_wins.is_busy() || pars.is_busy() || save_keys.is_waiting()
        })
    }

    fn on_suspended(&mut self, editor: &mut Editor) {
        self.panels.iter_mut().for_each(|panels| panels.autosave.copy_all(editor));
    }

    fn on_sync_to_model(&mut self, editor: &mut Editor) {
        if let Some(panels) = &mut self.panels {
            panels.parts.sync(editor);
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
            panels.incomplete.divert(editor);
            panels.save_keys.update(editor);
            panels.cheap_wins.update(editor);
            let was_filling = panels.pars.is_busy();
            panels.pars.update(editor);
            if !was_filling && !panels.pars.is_busy() {
                panels.export.update(editor);
            }
            panels.lab.update(editor);
            panels.check.update(editor);
            panels.graph.update(editor).unwrap_or_else(|problem| _ = Log::err_once(line!() as usize, problem));
        }
    }

    fn on_post_update(&mut self, editor: &mut Editor, _: ApplicationLoopController) {
        // By now the editor has saved the level.
        if let Some(Err(refusal)) = std::mem::take(&mut self.wants_blueprint).then(|| blueprints::copy(editor)) {
            widgets::alert(&refusal, editor.engine.user_interfaces.first_mut());
        }
        script_list::update(editor.engine.user_interfaces.first_mut());
        self.panels.iter_mut().for_each(|panels| panels.autosave.update(editor));
        let lines = OpenScene::of(editor).map(|scene| gizmos::draw(&scene)).unwrap_or_default();
        if let Some(scene) = editor.scenes.current_scene_entry_ref().controller.downcast_ref::<GameScene>() {
            let scene = &mut editor.engine.scenes[scene.scene];
            scene.drawing_context.lines.extend(lines.lines);
            // Above the editor's own root, so it is never saved.
            DrawingRoot::crown(&mut scene.graph);
            DrawingRoot::find_lod_groups(&mut scene.graph);
        }
    }
}
