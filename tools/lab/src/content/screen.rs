use super::{
    document::{short_type, Document, Id, Sheet},
    fields, values,
};
use fyrox::asset::manager::ResourceManager;
use fyrox::core::futures::executor::block_on;
use fyrox::engine::Engine;
use fyrox::graph::constructor::VariantResult;
use fyrox::gui::{
    constructor::WidgetConstructorContainer, screen::ScreenBuilder, widget::WidgetBuilder, UiNode, UserInterface,
};
use marginalia::{gui::Include, prelude::*};
use std::{cell::RefCell, collections::HashMap, path::Path, sync::Arc};

type Samples = HashMap<String, Option<Handle<UiNode>>>;

/// A `.ui` file.
pub struct ScreenFile {
    ui: UserInterface,
    kinds: Arc<WidgetConstructorContainer>,
    resources: ResourceManager,
    /// A widget of each kind as the editor would make it, by its type.
    samples: RefCell<(UserInterface, Samples)>,
}

impl ScreenFile {
    pub fn open(path: &Path, engine: &Engine) -> Result<Self, String> {
        let (kinds, resources) = (engine.widget_constructors.clone(), engine.resource_manager.clone());
        let loading =
            UserInterface::load_from_file(path, kinds.clone(), engine.dyn_type_constructors.clone(), resources.clone());
        let (ui, _) = block_on(loading).map_err(|error| format!("cannot load {}: {error}", path.display()))?;
        Ok(Self { ui, kinds, resources, samples: RefCell::new((UserInterface::new(Vec2::zeros()), HashMap::new())) })
    }

    fn widget(&self, node: Id) -> &UiNode {
        &self.ui[Handle::<UiNode>::from(node)]
    }
}

/// Makes a widget as the editor's Create menu does.
fn build(kinds: &WidgetConstructorContainer, what: &str, ui: &mut UserInterface) -> Option<Handle<UiNode>> {
    let kinds = kinds.map();
    let kind = kinds.values().find(|kind| short_type(&(kind.default)()).eq_ignore_ascii_case(what))?;
    Some(match (kind.variants.first()?.constructor)(ui) {
        VariantResult::Owned(widget) => ui.add_node(widget),
        VariantResult::Handle(widget) => widget,
    })
}

impl Document for ScreenFile {
    const PLACE: &'static str = "desired_local_position";

    fn resources(&self) -> &ResourceManager {
        &self.resources
    }

    fn root(&self) -> Id {
        self.ui.root().into()
    }

    fn name(&self, node: Id) -> Option<&str> {
        self.ui.try_get_node(node.into()).ok().map(|widget| widget.name())
    }

    fn parent(&self, node: Id) -> Id {
        self.widget(node).parent().into()
    }

    fn children(&self, node: Id) -> Vec<Id> {
        self.widget(node).children().iter().map(|&child| child.into()).collect()
    }

    fn kind(&self, node: Id) -> String {
        short_type(self.widget(node))
    }

    fn is_inherited(&self, _: Id) -> bool {
        false
    }

    fn parts(&self, node: Id) -> Vec<(String, &dyn Reflect)> {
        vec![(String::new(), self.widget(node))]
    }

    fn part_mut(&mut self, node: Id, _: usize) -> Option<&mut dyn Reflect> {
        self.ui.try_get_node_mut(node.into()).ok().map(|widget| widget as _)
    }

    fn usual_fields(&self, node: Id) -> Sheet {
        let (ui, samples) = &mut *self.samples.borrow_mut();
        let sample = *samples.entry(self.kind(node)).or_insert_with_key(|kind| build(&self.kinds, kind, ui));
        sample.map(|sample| fields::sheet(&[(String::new(), &ui[sample])], self)).unwrap_or_default()
    }

    fn add(&mut self, what: &str, parent: Id) -> Result<Id, String> {
        let widget =
            build(&self.kinds, what, &mut self.ui).ok_or_else(|| format!("there is no widget named {what:?}"))?;
        self.link(widget.into(), parent);
        Ok(widget.into())
    }

    fn copy(&mut self, node: Id, parent: Id) -> Id {
        let copy = self.ui.copy_node(node.into()).into();
        self.link(copy, parent);
        copy
    }

    fn link(&mut self, node: Id, parent: Id) {
        self.ui.link_nodes(Handle::<UiNode>::from(node), Handle::<UiNode>::from(parent), false);
    }

    fn remove(&mut self, node: Id) {
        SceneGraph::remove_node(&mut self.ui, Handle::<UiNode>::from(node));
    }

    fn add_script(&mut self, _: Id, _: &str) -> Result<(), String> {
        Err("a widget takes no script".into())
    }

    fn text_of_branch(&self, node: Id) -> Result<String, String> {
        let (mut ui, screen) = empty();
        let (copy, _) =
            self.ui.copy_node_to(node.into(), &mut ui, &mut |_, original, copy| copy.id = self.ui[original].id);
        ui.link_nodes(copy, screen, false);
        text_of(ui)
    }

    fn take_from(&mut self, node: Id, file: &str) -> Result<(), String> {
        let (asset, parent) = (values::asset::<UserInterface>(file, &self.resources)?, self.parent(node));
        let (old, later) =
            (self.widget(node), self.children(parent).into_iter().skip_while(move |&other| other != node).skip(1));
        let widget = WidgetBuilder::new().with_name(file).on_row(old.row()).on_column(old.column());
        let include = Include::build(widget, Some(asset), &mut self.ui.build_ctx());
        self.remove(node);
        // In the same place among its siblings, since later ones are drawn on top.
        std::iter::once(include.into()).chain(later).for_each(|child| self.link(child, parent));
        Ok(())
    }

    fn into_text(self) -> Result<String, String> {
        text_of(self.ui)
    }
}

/// With its Screen widget, which fills the window.
pub fn empty() -> (UserInterface, Handle<UiNode>) {
    let mut ui = UserInterface::new(Vec2::new(1280.0, 720.0));
    let screen = ScreenBuilder::new(WidgetBuilder::new().with_name("screen")).build(&mut ui.build_ctx());
    (ui, screen.to_base())
}

pub fn text_of(mut ui: UserInterface) -> Result<String, String> {
    let mut visitor = Visitor::new();
    ui.visit("Ui", &mut visitor).map_err(|error| error.to_string())?;
    Ok(visitor.save_ascii_to_string())
}
