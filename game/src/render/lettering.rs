use super::drawing_node::drawing_node;
use crate::gui::{draw_letters, TextRun};
use crate::nodes::Transient;
use crate::prelude::*;
use fyrox::core::{algebra::Matrix4, math::TriangleDefinition, parking_lot::Mutex};
use fyrox::graph::constructor::ConstructorProvider;
use fyrox::material::{Material, MaterialResource};
use fyrox::renderer::{
    bundle::{RenderContext, SurfaceInstanceData},
    is_shadow_pass,
};
use fyrox::resource::{
    gltf::material::GLTF_SHADER,
    texture::{CompressionOptions, Texture, TextureImportOptions, TextureResource, TextureWrapMode},
};
use fyrox::scene::{
    base::{Base, BaseBuilder},
    graph::Graph,
    mesh::{
        buffer::{TriangleBuffer, VertexBuffer},
        surface::{SurfaceData, SurfaceResource},
        vertex::StaticVertex,
        RenderPath,
    },
    node::{constructor::NodeConstructor, NodeTrait, RdcControlFlow},
};
use image::{ImageFormat, Rgb, RgbImage};
use std::{io::Cursor, sync::LazyLock};

/// In pixels: its longer side, and the border round its text.
const SIDE: f32 = 512.0;
const MARGIN: u32 = 16;
const MOST_LETTERS: usize = 400;
/// So that it can be read in the dark.
const GLOW: f32 = 0.3;

static SQUARE: LazyLock<Option<SurfaceResource>> = LazyLock::new(|| {
    let corner = |[u, v]: [f32; 2]| {
        StaticVertex::from_pos_uv_normal(Vec3::new(u - 0.5, 0.5 - v, 0.0), Vec2::new(u, v), Vec3::z())
    };
    let corners = [[0.0, 0.0], [0.0, 1.0], [1.0, 1.0], [1.0, 0.0]].map(corner).to_vec();
    let halves = TriangleBuffer::new([[0, 1, 2], [0, 2, 3]].map(TriangleDefinition).into());
    Some(SurfaceResource::new_embedded(SurfaceData::new(VertexBuffer::new(4, corners).ok()?, halves)))
});

/// All that its picture depends on.
/// The number changes when more letters have come.
type Content = (String, Vec2, [Color; 2], usize);

/// A board that faces its Z axis and shows some words, as large as they fit.
#[derive(Clone, Debug, SmartDefault, Reflect, Visit, ComponentProvider, TypeUuidProvider)]
#[type_uuid(id = "f27a90c5-3d6e-4b18-95e4-b8c01d7f6a32")]
#[reflect(derived_type = "Node")]
#[visit(optional)]
pub struct Lettering {
    /// Up to 400 letters.
    pub text: Field<String>,
    /// Its width and height, in metres.
    #[default(Vec2::new(1.2, 0.7).into())]
    pub size: Field<Vec2>,
    /// Where its middle is, in metres from the node.
    pub middle: Field<Vec3>,
    /// The colour of the letters.
    #[default(Color::opaque(44, 28, 20).into())]
    pub ink: Field<Color>,
    /// The colour of the board.
    #[default(Color::opaque(226, 206, 160).into())]
    pub paper: Field<Color>,
    base: Base,
    #[visit(skip)]
    #[reflect(hidden)]
    painted: Transient<Mutex<Option<Painted>>>,
}

type Painted = (Content, Option<MaterialResource>);

impl Lettering {
    pub fn picture(&self) -> RgbImage {
        let side = |metres: f32| (SIDE * metres / self.size.max()).clamp(4.0 * MARGIN as f32, SIDE) as u32;
        let [width, height] = [self.size.x, self.size.y].map(|metres| side(metres).max(4 * MARGIN));
        let [across, down] = [width, height].map(|side| (side - 2 * MARGIN) as usize);
        let text: String = translated("level", self.text.trim()).chars().take(MOST_LETTERS).collect();
        // So that no word is broken, unless it is very long.
        let longest_word = text.split_whitespace().map(|word| word.chars().count()).max().unwrap_or(1).min(24);
        let largest = (across as f32 * 1.5 / longest_word as f32).min(down as f32 * 0.8);
        let sizes = std::iter::successors(Some(largest), |size| Some(size * 0.88)).take(24);
        let mut tries = sizes.map(|size| draw_letters(&[TextRun { text: &text, size, is_bold: true }], across, true));
        let letters = tries.find(|rows| rows.len() <= across * down).unwrap_or_default();

        let rgb = |colour: Color| Rgb([colour.r, colour.g, colour.b]);
        let mut picture = RgbImage::from_pixel(width, height, rgb(*self.paper));
        let top = MARGIN as usize + (down - letters.len() / across) / 2;
        for (place, cover) in letters.into_iter().enumerate() {
            let colour = self.paper.lerp(*self.ink, f32::from(cover) / 255.0);
            picture.put_pixel(MARGIN + (place % across) as u32, (top + place / across) as u32, rgb(colour));
        }
        picture
    }

    fn paint(&self) -> Option<MaterialResource> {
        // The engine makes mipmaps only of what it reads from a file.
        let mut file = Cursor::new(Vec::new());
        self.picture().write_to(&mut file, ImageFormat::Bmp).ok()?;
        let options = TextureImportOptions::default()
            .with_compression(CompressionOptions::NoCompression)
            .with_s_wrap_mode(TextureWrapMode::ClampToEdge)
            .with_t_wrap_mode(TextureWrapMode::ClampToEdge);
        let mut material = Material::from_shader(GLTF_SHADER.resource.clone());
        material.bind(
            "diffuseTexture",
            TextureResource::new_embedded(Texture::load_from_memory(file.get_ref(), options).ok()?),
        );
        material.set_property("metallicFactor", 0.0_f32);
        material.set_property("emissionStrength", Vec3::repeat(GLOW));
        Some(MaterialResource::new_embedded(material))
    }

    fn collect(&self, ctx: &mut RenderContext) -> RdcControlFlow {
        if !self.should_be_rendered(None, ctx.render_mask) || is_shadow_pass(ctx.render_pass_name) {
            return RdcControlFlow::Continue;
        }
        let (content, mut painted) = (
            (
                translated("level", &self.text).to_owned(),
                *self.size,
                [*self.ink, *self.paper],
                crate::gui::generation_of_files(),
            ),
            self.painted.lock(),
        );
        painted.take_if(|painted| painted.0 != content);
        if let ((_, Some(material)), Some(square)) = (painted.get_or_insert_with(|| (content, self.paint())), &*SQUARE)
        {
            let own = Matrix4::new_translation(&*self.middle).prepend_nonuniform_scaling(&self.size.push(1.0));
            let (world_transform, node_handle) = (self.global_transform() * own, self.handle());
            let instance = SurfaceInstanceData { world_transform, node_handle, ..Default::default() };
            let order = ctx.calculate_sorting_index(self.global_position());
            ctx.storage.push(square, material, RenderPath::Deferred, order, instance);
        }
        RdcControlFlow::Continue
    }
}

impl ConstructorProvider<Node, Graph> for Lettering {
    fn constructor() -> NodeConstructor {
        NodeConstructor::new::<Self>().with_variant("Lettering", |_| {
            Node::new(Self { base: BaseBuilder::new().with_name("Lettering").build_base(), ..Self::default() }).into()
        })
    }
}

drawing_node!(Lettering);
