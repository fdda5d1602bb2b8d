//! A list of parts, such as a trial's Lent, shows in the Inspector as a button with their icons. It opens a window of them all.

use crate::{edit_script::edit_script, open_scene::OpenScene, widgets};
use fyrox::core::{futures::executor::block_on, parking_lot::Mutex};
use fyrox::gui::{
    button::{ButtonBuilder, ButtonContent, ButtonMessage},
    check_box::{CheckBoxBuilder, CheckBoxMessage},
    image::ImageBuilder,
    inspector::{
        editors::{
            collection::VecCollectionPropertyEditorDefinition, PropertyEditorBuildContext, PropertyEditorDefinition,
            PropertyEditorInstance, PropertyEditorMessageContext, PropertyEditorTranslationContext,
        },
        InspectorError, PropertyChanged,
    },
    message::{MessageDirection, UiMessage},
    text::TextBuilder,
    utils::make_simple_tooltip,
    widget::{WidgetBuilder, WidgetMessage},
    window::{Window, WindowMessage, WindowTitle},
    wrap_panel::WrapPanelBuilder,
    BuildContext, Orientation, UiNode, VerticalAlignment,
};
use fyrox::resource::texture::TextureResource;
use fyroxed_base::{message::Message, Editor};
use marginalia::prelude::*;
use marginalia::sim::{
    gameplay::Loader,
    spells::Catalogue,
    trials::{Riddle, Trial},
};
use spellcraft::words::{Category, Word};
use std::{any::TypeId, sync::Arc};
use strum::VariantArray;

/// A field's tag says which parts it may list.
const ANY: &str = "parts";
const SHAPES_AND_EFFECTS: &str = "shapes and effects";
const ICON: f32 = 20.0;

/// Each word of the language with its icon, as they were when they were last read.
static WORDS: Mutex<Vec<(Word, Option<TextureResource>)>> = Mutex::new(Vec::new());

/// On the button of a field.
#[derive(Clone)]
struct PartField {
    name: String,
    takes_any: bool,
}

fn read_words(editor: &Editor) {
    let loader = Loader::of(&editor.engine);
    let _loaded = block_on(loader.parts());
    // The level check reports a part that cannot be read.
    let catalogue = Catalogue::find(&loader.resources, |_| {});
    *WORDS.lock() = catalogue.words().words().iter().map(|word| (word.clone(), catalogue.icon(&word.id))).collect();
}

fn badge(name: &str, icon: Option<TextureResource>, ctx: &mut BuildContext) -> Handle<UiNode> {
    let square = WidgetBuilder::new().with_width(ICON).with_height(ICON).with_uniform_margin(2.0);
    let image = ImageBuilder::new(square.with_visibility(icon.is_some())).with_opt_texture(icon);
    let image = image.with_sync_with_texture_size(false).build(ctx).to_base();
    let text = WidgetBuilder::new().with_uniform_margin(2.0).with_vertical_alignment(VerticalAlignment::Center);
    let text = TextBuilder::new(text).with_text(name).build(ctx).to_base();
    widgets::stack(Orientation::Horizontal, [image, text], ctx)
}

fn wrapping(children: Vec<Handle<UiNode>>, ctx: &mut BuildContext) -> Handle<UiNode> {
    let widget = WidgetBuilder::new().with_children(children);
    WrapPanelBuilder::new(widget).with_orientation(Orientation::Horizontal).build(ctx).to_base()
}

fn badges(ids: &[String], ctx: &mut BuildContext) -> Handle<UiNode> {
    let words = WORDS.lock();
    let of_id = |id: &String| match words.iter().find(|(word, _)| *word.id == **id) {
        Some((word, icon)) => badge(&word.name, icon.clone(), ctx),
        None => badge(id, None, ctx),
    };
    let mut all: Vec<_> = ids.iter().map(of_id).collect();
    all.extend(all.is_empty().then(|| badge("Choose...", None, ctx)));
    wrapping(all, ctx)
}

/// Takes the place of the editor of every list of texts, and leaves it those that are not of parts.
#[derive(Debug)]
pub struct PartListEditor(VecCollectionPropertyEditorDefinition<String>);

impl Default for PartListEditor {
    fn default() -> Self {
        Self(VecCollectionPropertyEditorDefinition::new())
    }
}

impl PropertyEditorDefinition for PartListEditor {
    fn value_type_id(&self) -> TypeId {
        self.0.value_type_id()
    }

    fn create_instance(&self, ctx: PropertyEditorBuildContext) -> Result<PropertyEditorInstance, InspectorError> {
        let field = ctx.property_info;
        if ![ANY, SHAPES_AND_EFFECTS].contains(&field.tag) {
            return self.0.create_instance(ctx);
        }
        let own = PartField { name: field.name.into(), takes_any: field.tag == ANY };
        let widget = WidgetBuilder::new().with_uniform_margin(1.0).with_user_data(Arc::new(Mutex::new(own)));
        let content = badges(field.cast_value::<Vec<String>>()?, ctx.build_context);
        Ok(PropertyEditorInstance::simple(ButtonBuilder::new(widget).with_content(content).build(ctx.build_context)))
    }

    fn create_message(&self, ctx: PropertyEditorMessageContext) -> Result<Option<UiMessage>, InspectorError> {
        if ![ANY, SHAPES_AND_EFFECTS].contains(&ctx.property_info.tag) {
            return self.0.create_message(ctx);
        }
        let content = badges(ctx.property_info.cast_value::<Vec<String>>()?, &mut ctx.ui.build_ctx());
        Ok(Some(UiMessage::for_widget(ctx.instance, ButtonMessage::Content(ButtonContent::node(content)))))
    }

    fn translate_message(&self, ctx: PropertyEditorTranslationContext) -> Option<PropertyChanged> {
        self.0.translate_message(ctx)
    }
}

pub struct PartPicker {
    window: Handle<Window>,
    list: Handle<UiNode>,
    /// The scene, the node and the field that it is open for.
    subject: Option<(Uuid, Handle<Node>, PartField)>,
    /// Each with its part's id.
    boxes: Vec<(Handle<UiNode>, String)>,
}

impl PartPicker {
    pub fn new(editor: &mut Editor) -> Self {
        read_words(editor);
        let ctx = &mut editor.engine.user_interfaces.first_mut().build_ctx();
        let list = widgets::stack(Orientation::Vertical, [], ctx);
        let content = widgets::scrolling(list, WidgetBuilder::new(), ctx);
        Self {
            window: widgets::window("Parts", [680.0, 520.0], content, editor),
            list,
            subject: None,
            boxes: Vec::new(),
        }
    }

    /// What its field lists now.
    fn listed(&self, editor: &Editor) -> Option<Vec<String>> {
        let (scene, node, field) = self.subject.as_ref()?;
        let open = OpenScene::of(editor).filter(|_| editor.scenes.current_scene_entry_ref().id == *scene)?;
        let node = open.graph.try_get_node(*node).ok()?;
        match field.name.as_str() {
            "lent" => Some(node.try_get_script::<Trial>()?.lent.clone_inner()),
            "barred" => Some(node.try_get_script::<Trial>()?.barred.clone_inner()),
            _ => Some(node.try_get_script::<Riddle>()?.parts.clone_inner()),
        }
    }

    fn open(&mut self, field: PartField, editor: &mut Editor) -> Option<()> {
        read_words(editor);
        let node = *OpenScene::of(editor)?.selected.first()?;
        self.subject = Some((editor.scenes.current_scene_entry_ref().id, node, field.clone()));
        let (listed, words, ui) =
            (self.listed(editor)?, WORDS.lock().clone(), editor.engine.user_interfaces.first_mut());
        ui[self.list].children().iter().for_each(|&old| ui.send(old, WidgetMessage::Remove));
        self.boxes.clear();
        let (mut rows, ctx) = (Vec::new(), &mut ui.build_ctx());
        let mut tick_box = |id: &str, name: &str, help: &str, icon, ctx: &mut BuildContext| {
            let widget =
                WidgetBuilder::new().with_width(158.0).with_height(26.0).with_tooltip(make_simple_tooltip(ctx, help));
            let own = CheckBoxBuilder::new(widget).checked(Some(listed.iter().any(|own| own == id)));
            let own = own.with_content(badge(name, icon, ctx)).build(ctx).to_base();
            self.boxes.push((own, id.into()));
            own
        };
        let offered = || words.iter().filter(|(word, _)| field.takes_any || word.is_shape_or_effect());
        for &category in Category::VARIANTS {
            let own = offered().filter(|(word, _)| word.category() == category);
            let boxes: Vec<_> =
                own.map(|(word, icon)| tick_box(&word.id, &word.name, &word.help, icon.clone(), ctx)).collect();
            rows.extend(
                (!boxes.is_empty()).then(|| [widgets::label(&format!("{category:?}s"), ctx), wrapping(boxes, ctx)]),
            );
        }
        let strays = listed.iter().filter(|id| offered().all(|(word, _)| *word.id != ***id));
        let boxes: Vec<_> =
            strays.map(|id| tick_box(id, id, "It is listed, but has no place here.", None, ctx)).collect();
        rows.extend((!boxes.is_empty()).then(|| [widgets::label("Others", ctx), wrapping(boxes, ctx)]));
        rows.into_iter().flatten().for_each(|row| ui.send(row, WidgetMessage::LinkWith(self.list)));
        ui.send(self.window, WindowMessage::Title(WindowTitle::text(format!("Tick the parts for \"{}\"", field.name))));
        widgets::open(self.window, ui);
        Some(())
    }

    fn tick(&self, id: &str, is_ticked: bool, editor: &Editor) -> Option<()> {
        let mut list = self.listed(editor).filter(|list| list.iter().any(|own| own == id) != is_ticked)?;
        list.retain(|own| own != id);
        list.extend(is_ticked.then(|| id.into()));
        let ((_, node, field), graph) = (self.subject.as_ref()?, OpenScene::of(editor)?.graph);
        let command = match field.name.as_str() {
            "lent" => edit_script("Lend", graph, *node, |trial: &mut Trial| *trial.lent = list),
            "barred" => edit_script("Bar", graph, *node, |trial: &mut Trial| *trial.barred = list),
            _ => edit_script("Name Parts", graph, *node, |riddle: &mut Riddle| *riddle.parts = list),
        };
        command.map(|command| editor.message_sender.send(Message::DoCommand(command)))
    }

    /// Call after each change to a scene, such as an undo.
    pub fn sync(&self, editor: &Editor) {
        let ui = editor.engine.user_interfaces.first();
        match self.listed(editor) {
            Some(listed) => self
                .boxes
                .iter()
                .for_each(|(own, id)| ui.send_sync(*own, CheckBoxMessage::Check(Some(listed.contains(id))))),
            None if widgets::is_open(self.window, ui) => ui.send(self.window, WindowMessage::Close),
            None => {}
        }
    }

    pub fn on_message(&mut self, message: &UiMessage, editor: &mut Editor) {
        let ui = editor.engine.user_interfaces.first();
        if let Some(field) = widgets::clicked(message).and_then(|own| ui.try_get_node(own).ok()?.user_data_cloned()) {
            self.open(field, editor);
        } else if let Some(&CheckBoxMessage::Check(Some(is_ticked))) = message.data() {
            let own = self.boxes.iter().find(|own| own.0 == message.destination());
            own.filter(|_| message.direction() == MessageDirection::FromWidget)
                .and_then(|(_, id)| self.tick(id, is_ticked, editor));
        }
    }
}
