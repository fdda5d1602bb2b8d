//! Shows a model whose size looks wrong beside the wizard, at each scale that may have been meant.

use crate::{picture, widgets};
use designer::sizes::WIZARD_HEIGHT;
use designer::{bodies::Outline, import::Imported};
use fyrox::core::{algebra::Matrix4, futures::executor::block_on};
use fyrox::engine::Engine;
use fyrox::gui::{
    image::ImageBuilder,
    message::UiMessage,
    widget::WidgetBuilder,
    window::{WindowAlignment, WindowBuilder, WindowMessage, WindowTitle},
    Orientation, UiNode,
};
use fyrox::resource::{
    model::Model,
    texture::{Texture, TextureKind, TexturePixelKind, TextureResource},
};
use fyrox::scene::{
    base::BaseBuilder,
    camera::{CameraBuilder, OrthographicProjection, Projection},
    light::{directional::DirectionalLightBuilder, BaseLightBuilder},
    EnvironmentLightingSource,
};
use fyroxed_base::Editor;
use marginalia::{nodes, prelude::*, sim::gameplay::Loader};
use std::path::Path;

const FIGURE: &str = "data/models/wizard_figure.glb";
/// In pixels.
const SIDE: u32 = 240;

pub struct SizeDialog {
    window: Handle<UiNode>,
    /// Each button, with its scale.
    choices: Vec<(Handle<UiNode>, f32)>,
}

fn beside_wizard(prefab: &Path, size: Vec3, scale: f32, engine: &mut Engine) -> Result<TextureResource, String> {
    let (loader, size) = (Loader::of(engine), size * scale);
    let (mut scene, mut stage) = (block_on(loader.scene(prefab))?, Scene::new());
    let root = scene.graph.get_root();
    scene.graph[root].local_transform_mut().set_scale(Vec3::repeat(scale));
    let model =
        scene.graph.copy_node(root, &mut stage.graph, false, &mut |_, _| true, &mut |_, _| {}, &mut |_, _, _| {}).0;
    stage.graph.physics.enabled.set_value_silent(false);
    stage.graph.update_hierarchical_data();
    let bounds = Outline::of(&stage.graph, model, Matrix4::identity())?.bounds;
    // Its longer side faces the camera.
    let (ahead, across) = if size.z > size.x { (Vec3::x(), Vec3::z()) } else { (-Vec3::z(), Vec3::x()) };
    let (width, foot) = (size.dot(&across), Vec3::new(bounds.center().x, bounds.min.y, bounds.center().z));
    let figure =
        block_on(loader.resources.request::<Model>(FIGURE)).map_err(|error| error.to_string())?.instantiate(&mut stage);

    let (half, graph) = ((width + 1.5).max(size.y).max(WIZARD_HEIGHT) * 0.6, &mut stage.graph);
    let depth = size.max() + 2.0;
    let lens =
        Projection::Orthographic(OrthographicProjection { z_near: 0.0, z_far: 3.0 * depth, vertical_size: half });
    let camera = CameraBuilder::new(BaseBuilder::new()).with_projection(lens).build(graph).to_base();
    let sun = BaseLightBuilder::new(BaseBuilder::new().with_cast_shadows(false));
    let sun = DirectionalLightBuilder::new(sun).build(graph).to_base();
    for (node, position, way) in [
        (figure, foot - across * (width / 2.0 + 0.7), -ahead),
        (camera, foot - across * 0.6 + Vec3::y() * half * 0.85 - ahead * depth, ahead),
        (sun, foot, ahead + Vec3::y()),
    ] {
        nodes::place(graph, node, Pose::from_parts(position.into(), nodes::facing(way)))
            .map_err(|error| error.kind.to_string())?;
    }
    stage.set_skybox(None);
    stage.rendering_options.clear_color = Some(Color::opaque(120, 140, 170));
    stage.rendering_options.environment_lighting_source = EnvironmentLightingSource::AmbientColor;
    stage.rendering_options.ambient_lighting_color = Color::opaque(190, 190, 190);
    let pixels = picture::render(stage, [SIDE; 2], engine)?.into_raw();
    let texture =
        Texture::from_bytes(TextureKind::Rectangle { width: SIDE, height: SIDE }, TexturePixelKind::RGB8, pixels);
    texture.map(TextureResource::new_embedded).ok_or_else(|| "the picture could not be made".into())
}

impl SizeDialog {
    pub fn open(prefab: &Path, imported: &Imported, editor: &mut Editor) -> Result<Self, String> {
        let (mut columns, mut choices) = (Vec::new(), Vec::new());
        for &(name, scale) in [("In metres", 1.0)].iter().chain(imported.doubts) {
            let (picture, size) =
                (beside_wizard(prefab, imported.size, scale, &mut editor.engine)?, imported.size * scale);
            let ctx = &mut editor.engine.user_interfaces.first_mut().build_ctx();
            let square = WidgetBuilder::new().with_width(SIDE as f32).with_height(SIDE as f32).with_uniform_margin(4.0);
            let image = ImageBuilder::new(square).with_texture(picture).build(ctx).to_base();
            let measures = widgets::label(&format!("{:.2} x {:.2} m, and {:.2} m high", size.x, size.z, size.y), ctx);
            let button = widgets::button(name, SIDE as f32, ctx);
            columns.push(widgets::stack(Orientation::Vertical, [image, measures, button], ctx));
            choices.push((button, scale));
        }
        let ui = editor.engine.user_interfaces.first_mut();
        let ctx = &mut ui.build_ctx();
        let question = widgets::label("This model's size looks odd beside the wizard. Which did its maker mean?", ctx);
        let content = widgets::stack(
            Orientation::Vertical,
            [question, widgets::stack(Orientation::Horizontal, columns, ctx)],
            ctx,
        );
        let window = WindowBuilder::new(WidgetBuilder::new().with_width(760.0).with_height(380.0))
            .with_title(WindowTitle::text("Choose a size"))
            .with_content(content)
            .with_remove_on_close(true)
            .can_close(false)
            .can_minimize(false)
            .open(false)
            .build(ctx);
        ui.send(window, WindowMessage::Open { alignment: WindowAlignment::Center, modal: true, focus_content: false });
        Ok(Self { window: window.to_base(), choices })
    }

    /// The scale that a message chooses, if it does. The window then closes.
    pub fn choice(&self, message: &UiMessage, editor: &Editor) -> Option<f32> {
        let &(_, scale) = self.choices.iter().find(|own| Some(own.0) == widgets::clicked(message))?;
        editor.engine.user_interfaces.first().send(self.window, WindowMessage::Close);
        Some(scale)
    }
}
