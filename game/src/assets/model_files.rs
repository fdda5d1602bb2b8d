//! The engine's glTF loader panics on a damaged file, and gets several kinds of sound one wrong in silence.

use gltf::accessor::{DataType, Dimensions};
use gltf::animation::Property;
use gltf::json::{validation::Checked, Root};
use gltf::mesh::Mode;
use gltf::{buffer, image, Accessor, Document, Gltf, Semantic};
use std::borrow::Cow;

/// These change only how a surface is shaded, so a model can do without them.
const HARMLESS: [&str; 3] = ["KHR_materials_", "KHR_texture_transform", "KHR_lights_"];
pub const MOST_ELEMENTS: usize = 16 << 20;

type Chunk<'a> = Cow<'a, [u8]>;

/// The JSON of a `.gltf` or a `.glb`, and the data that follows it.
pub fn chunks(bytes: &[u8]) -> Result<(Chunk<'_>, Option<Chunk<'_>>), String> {
    if !bytes.starts_with(b"glTF") {
        return Ok((bytes.into(), None));
    }
    let declared = bytes.get(8..12).and_then(|length| length.try_into().ok()).map(u32::from_le_bytes);
    if declared.is_none_or(|length| length < 12 || length as usize > bytes.len()) {
        return Err("it is cut short".into());
    }
    gltf::Glb::from_slice(bytes).map(|file| (file.json, file.bin)).map_err(unreadable)
}

pub fn unreadable(error: impl std::fmt::Display) -> String {
    format!("it is not a glTF 2 model: {error}").chars().take(300).collect()
}

/// A model whose numbers all point at something of the usual type, so that the `gltf` crate's readers cannot panic.
pub fn read(bytes: &[u8]) -> Result<Gltf, String> {
    let (json, blob) = chunks(bytes)?;
    let root = Root::from_slice(&json).map_err(unreadable)?;
    let mut needs = root.extensions_required.iter();
    if let Some(need) = needs.find(|need| !HARMLESS.iter().any(|start| need.starts_with(start))) {
        return Err(format!("it needs {need:.60}; use Import a model"));
    }
    let document = document(root)?;
    check_types(&document).map(|()| Gltf { document, blob: blob.map(Cow::into_owned) })
}

/// The same, whatever its types and extensions.
pub fn document(mut root: Root) -> Result<Document, String> {
    root.extensions_required.clear();
    let channels = || root.animations.iter().flat_map(|clip| &clip.channels);
    if channels()
        .any(|channel| channel.target.node.value() >= root.nodes.len() || channel.target.path == Checked::Invalid)
    {
        return Err("a clip moves something that the file does not have".into());
    }
    let mut used = root.meshes.iter().flat_map(|mesh| &mesh.primitives).flat_map(|piece| piece.attributes.values());
    if used.any(|accessor| accessor.value() >= root.accessors.len()) {
        return Err("a mesh names data that the file does not have".into());
    }
    if root
        .images
        .iter()
        .any(|image| image.buffer_view.as_ref().map_or(image.uri.is_none(), |_| image.mime_type.is_none()))
    {
        return Err("an image has no data, or no type".into());
    }
    // The standard asks for bounds, which nothing here uses.
    for accessor in &mut root.accessors {
        for bound in [&mut accessor.min, &mut accessor.max] {
            bound.get_or_insert(serde_json::json!([0, 0, 0]));
        }
    }
    let document = Document::from_json(root).map_err(unreadable)?;
    check_data(&document).and_then(|()| check_tree(&document)).map(|()| document)
}

fn check_data(document: &Document) -> Result<(), String> {
    let holds = |view: &buffer::View, offset: usize, count: usize, size: usize| {
        let stride = view.stride().unwrap_or(size);
        stride >= size && (count.saturating_sub(1) * stride + size).saturating_add(offset) <= view.length()
    };
    let fits = |accessor: Accessor| {
        (1..=MOST_ELEMENTS).contains(&accessor.count())
            && accessor.view().is_none_or(|view| holds(&view, accessor.offset(), accessor.count(), accessor.size()))
            && accessor.sparse().is_none_or(|sparse| {
                let (places, values) = (sparse.indices(), sparse.values());
                (1..=accessor.count()).contains(&sparse.count())
                    && holds(&places.view(), places.offset(), sparse.count(), places.index_type().size())
                    && holds(&values.view(), values.offset(), sparse.count(), accessor.size())
            })
    };
    let is_inside = |view: buffer::View| view.offset().saturating_add(view.length()) <= view.buffer().length();
    if !document.views().all(is_inside) || !document.accessors().all(fits) {
        return Err("some of its data lies past the end of its buffer".into());
    }
    Ok(())
}

fn check_types(document: &Document) -> Result<(), String> {
    let is = |data: Accessor, dimensions| data.dimensions() == dimensions && data.data_type() == DataType::F32;
    let is_usual = |channel: gltf::animation::Channel| {
        let (output, is_whole) = (channel.sampler().output(), |data: &Accessor| data.data_type() == DataType::U32);
        is(channel.sampler().input(), Dimensions::Scalar)
            && match channel.target().property() {
                Property::Translation | Property::Scale => is(output, Dimensions::Vec3),
                Property::Rotation => output.dimensions() == Dimensions::Vec4 && !is_whole(&output),
                Property::MorphTargetWeights => output.dimensions() == Dimensions::Scalar && !is_whole(&output),
            }
    };
    let pieces = document.meshes().flat_map(|mesh| mesh.primitives());
    let targets = pieces.flat_map(|piece| piece.morph_targets().collect::<Vec<_>>());
    let mut offsets = targets.flat_map(|target| [target.positions(), target.normals(), target.tangents()]).flatten();
    if !document.animations().all(|clip| clip.channels().all(is_usual))
        || !document.skins().filter_map(|skin| skin.inverse_bind_matrices()).all(|data| is(data, Dimensions::Mat4))
        || !offsets.all(|data| is(data, Dimensions::Vec3))
    {
        return Err("the data of its clips or bones is of the wrong kind".into());
    }
    for mesh in document.meshes() {
        let is_usual = |piece: gltf::Primitive| {
            let is_whole =
                |indices: Accessor| matches!(indices.data_type(), DataType::U8 | DataType::U16 | DataType::U32);
            let count = piece.get(&Semantic::Positions).map(|positions| positions.count());
            piece.attributes().all(|(meaning, data)| has_usual_type(&meaning, &data) && Some(data.count()) == count)
                && piece.indices().is_none_or(|indices| indices.dimensions() == Dimensions::Scalar && is_whole(indices))
        };
        if !mesh.primitives().all(is_usual) {
            return Err(format!(
                "the data of its mesh {:.60?} is of the wrong kind or length",
                mesh.name().unwrap_or_default()
            ));
        }
    }
    Ok(())
}

fn has_usual_type(meaning: &Semantic, data: &Accessor) -> bool {
    use DataType::*;
    use Dimensions::*;
    match (meaning, data.dimensions(), data.data_type()) {
        (Semantic::Positions | Semantic::Normals, Vec3, F32) | (Semantic::Tangents, Vec4, F32) => true,
        (Semantic::TexCoords(_), Vec2, kind) | (Semantic::Colors(_), Vec3 | Vec4, kind) => {
            matches!(kind, U8 | U16 | F32)
        }
        (Semantic::Joints(_), Vec4, U8 | U16) | (Semantic::Weights(_), Vec4, U8 | U16 | F32) => true,
        (meaning, ..) => meaning.to_string().starts_with('_'),
    }
}

fn check_tree(document: &Document) -> Result<(), String> {
    const DEEPEST: usize = 256;
    let mut parents = vec![None; document.nodes().len()];
    let is_shared =
        |node: gltf::Node| node.children().any(|child| parents[child.index()].replace(node.index()).is_some());
    let has_shared = document.nodes().any(is_shared);
    let loops = |node| std::iter::successors(Some(node), |&node: &usize| parents[node]).nth(DEEPEST).is_some();
    (!has_shared && !(0..parents.len()).any(loops)).then_some(()).ok_or_else(|| "its nodes do not form a tree".into())
}

/// Whether all of its data is in the file itself.
pub fn is_self_contained(model: &Gltf) -> bool {
    let is_held = |buffer: gltf::Buffer| match buffer.source() {
        buffer::Source::Bin => model.blob.as_ref().is_some_and(|blob| blob.len() >= buffer.length()),
        buffer::Source::Uri(_) => false,
    };
    model.buffers().all(is_held) && model.images().all(|image| matches!(image.source(), image::Source::View { .. }))
}

/// The bytes of each image that is in the file itself.
pub(crate) fn images(model: &Gltf) -> impl Iterator<Item = &[u8]> {
    model.images().filter_map(|image| match image.source() {
        image::Source::View { view, .. } => model.blob.as_ref()?.get(view.offset()..)?.get(..view.length()),
        image::Source::Uri { .. } => None,
    })
}

/// Whether a triangle names a vertex that its mesh does not have.
pub(crate) fn has_stray_index(model: &Gltf) -> bool {
    model.meshes().flat_map(|mesh| mesh.primitives()).any(|piece| {
        let count = piece.get(&Semantic::Positions).map_or(0, |positions| positions.count());
        let indices = piece.reader(|_| model.blob.as_deref()).read_indices();
        indices.is_some_and(|indices| indices.into_u32().take(MOST_ELEMENTS).any(|index| index as usize >= count))
    })
}

/// What the engine would show wrongly, as it follows the model's name.
pub fn misreadings(model: &Gltf) -> Vec<&'static str> {
    let pieces = || {
        let all = model.meshes().flat_map(|mesh| mesh.primitives());
        all.filter(|piece| matches!(piece.mode(), Mode::Triangles | Mode::TriangleStrip | Mode::TriangleFan))
    };
    let is_outside =
        |image: gltf::Image| matches!(image.source(), image::Source::Uri { uri, .. } if !uri.starts_with("data:"));
    let meshes: Vec<_> = model.nodes().filter_map(|node| Some(node.mesh()?.index())).collect();
    let faults = [
        (model.images().any(is_outside), "has a texture in a file of its own, which does not load"),
        (pieces().any(|piece| piece.material().index().is_none()), "has a mesh with no material, which is invisible"),
        (
            meshes.iter().any(|&mesh| meshes.get(mesh) != Some(&mesh)),
            "has shared or reordered meshes, so one shows in another's place",
        ),
        (
            pieces().any(|piece| piece.get(&Semantic::Normals).is_none()),
            "has a mesh with no normals, which is lit wrongly",
        ),
        (pieces().any(|piece| piece.get(&Semantic::Colors(0)).is_some()), "has vertex colours, which do not show"),
    ];
    faults.into_iter().filter(|fault| fault.0).map(|fault| fault.1).collect()
}
