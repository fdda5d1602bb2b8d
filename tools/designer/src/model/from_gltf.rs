use super::{
    colours,
    shape::{Corner, Material, Model, Surface, Texture},
};
use base64::Engine;
use fyrox::core::algebra::Matrix4;
use gltf::{material::AlphaMode, mesh::Mode, Gltf};
use marginalia::{assets::model_files, prelude::*};
use serde_json::json;
use std::{collections::HashMap, fs, path::Path};

struct Reader<'a> {
    folder: &'a Path,
    buffers: Vec<Vec<u8>>,
    /// The place in the model of each image, as it is and made opaque.
    images: HashMap<(usize, bool), usize>,
    model: Model,
}

pub fn read(file: &Path) -> Result<Model, String> {
    let bytes = fs::read(file).map_err(|error| format!("it cannot be read: {error}"))?;
    let Gltf { document, mut blob } = model_files::read(bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&bytes))?;
    let folder = file.parent().unwrap_or(file);
    let load = |buffer: gltf::Buffer| {
        let (name, bytes) = match buffer.source() {
            gltf::buffer::Source::Bin => ("data", blob.take().unwrap_or_default()),
            gltf::buffer::Source::Uri(uri) => (shown(uri), fetch(folder, uri)?),
        };
        (bytes.len() >= buffer.length()).then_some(bytes).ok_or_else(|| format!("its {name} is cut short"))
    };
    let buffers = document.buffers().map(load).collect::<Result<_, String>>()?;
    let mut reader = Reader { folder, buffers, images: HashMap::new(), model: Model::default() };
    let is_top =
        |node: &gltf::Node| document.nodes().all(|other| other.children().all(|child| child.index() != node.index()));
    let tops: Vec<_> = match document.default_scene().or(document.scenes().next()) {
        Some(scene) => scene.nodes().collect(),
        None => document.nodes().filter(is_top).collect(),
    };
    tops.into_iter().try_for_each(|node| reader.add(node, Matrix4::identity()))?;
    if document.animations().len() + document.skins().len() > 0 {
        reader.model.notes.insert("Its animations and bones are left out.".into());
    }
    let ignored = document.extensions_used().filter(|name| *name != "KHR_materials_emissive_strength");
    reader.model.notes.extend(ignored.map(|name| format!("What it says with {name:.60} is left out.")));
    Ok(reader.model)
}

fn shown(uri: &str) -> &str {
    if uri.starts_with("data:") {
        "embedded data"
    } else {
        uri
    }
}

fn fetch(folder: &Path, uri: &str) -> Result<Vec<u8>, String> {
    if let Some((_, data)) = uri.strip_prefix("data:").and_then(|rest| rest.split_once(',')) {
        return base64::engine::general_purpose::STANDARD
            .decode(data)
            .map_err(|_| "its embedded data is damaged".into());
    }
    let name = percent_encoding::percent_decode_str(uri).decode_utf8_lossy().replace('\\', "/");
    fs::read(folder.join(&name)).map_err(|error| format!("its file {name} cannot be read: {error}"))
}

impl Reader<'_> {
    fn add(&mut self, node: gltf::Node, above: Matrix4<f32>) -> Result<(), String> {
        let transform = above * Matrix4::from(node.transform().matrix());
        if let Some(mesh) = node.mesh() {
            let name = node.name().or(mesh.name()).unwrap_or_default();
            // A mesh with bones is placed by those. In the pose that it was bound in, that is as it is written.
            let placing = if node.skin().is_some() { Matrix4::identity() } else { transform };
            let surfaces = mesh.primitives().map(|piece| self.surface(&piece, placing));
            let surfaces =
                surfaces.collect::<Result<_, _>>().map_err(|problem| format!("{problem}, in its mesh {name:?}"))?;
            self.model.add_part(name, surfaces);
        }
        node.children().try_for_each(|child| self.add(child, transform))
    }

    fn surface(&mut self, piece: &gltf::Primitive, transform: Matrix4<f32>) -> Result<Surface, String> {
        let (written, count) = (piece.material(), piece.attributes().next().map_or(0, |(_, data)| data.count()));
        let data = piece.reader(|buffer| self.buffers.get(buffer.index()).map(Vec::as_slice));
        let positions = data.read_positions().into_iter().flatten().take(count);
        let corner = |position: [f32; 3]| Corner {
            position: position.into(),
            normal: Vec3::zeros(),
            uv: [0.0; 2],
            colour: [1.0; 3],
        };
        let mut corners: Vec<_> = positions.map(corner).collect();
        let uv_set = written.pbr_metallic_roughness().base_color_texture().map_or(0, |texture| texture.tex_coord());
        corners
            .iter_mut()
            .zip(data.read_normals().into_iter().flatten())
            .for_each(|(corner, normal)| corner.normal = normal.into());
        corners
            .iter_mut()
            .zip(data.read_tex_coords(uv_set).into_iter().flat_map(|uvs| uvs.into_f32()))
            .for_each(|(corner, uv)| corner.uv = uv);
        let colours = data.read_colors(0).map(|colours| colours.into_rgb_f32());
        let is_coloured = colours.is_some();
        corners.iter_mut().zip(colours.into_iter().flatten()).for_each(|(corner, colour)| corner.colour = colour);
        let order: Vec<_> = match data.read_indices().zip(piece.indices()) {
            Some((indices, all)) => indices
                .into_u32()
                .take(all.count())
                .map(|index| corners.get(index as usize).copied())
                .collect::<Option<_>>(),
            None => Some(corners),
        }
        .ok_or("a triangle names a vertex that is not there")?;
        let triangles: Vec<_> = match piece.mode() {
            Mode::Triangles => order.chunks_exact(3).map(|three| [three[0], three[1], three[2]]).collect(),
            Mode::TriangleStrip => order
                .windows(3)
                .zip(0..)
                .map(|(three, nth)| [three[0], three[1 + nth % 2], three[2 - nth % 2]])
                .collect(),
            Mode::TriangleFan => order.windows(2).skip(1).map(|two| [order[0], two[0], two[1]]).collect(),
            _ => {
                self.model.notes.insert("Its points and lines are left out.".into());
                Vec::new()
            }
        };
        let material = match written.index() {
            Some(_) => self.material(&written)?,
            None if is_coloured => Material { colour: [1.0; 3], ..Material::default() },
            None => Material::default(),
        };
        let mut surface = Surface::new(triangles.into_iter(), transform, material);
        colours::paint(&mut surface, &mut self.model)?;
        if written.double_sided() {
            surface.add_backs();
        }
        Ok(surface)
    }

    fn material(&mut self, written: &gltf::Material) -> Result<Material, String> {
        let (pbr, is_opaque) = (written.pbr_metallic_roughness(), written.alpha_mode() == AlphaMode::Opaque);
        if written.alpha_mode() == AlphaMode::Blend {
            self.model.notes.insert("What is partly clear is drawn solid or not at all.".into());
        }
        let [red, green, blue, _] = pbr.base_color_factor();
        let maps = [
            ("normalTexture", written.normal_texture().map(|map| map.texture())),
            ("occlusionTexture", written.occlusion_texture().map(|map| map.texture())),
            ("emissiveTexture", written.emissive_texture().map(|map| map.texture())),
            ("metallicRoughnessTexture", pbr.metallic_roughness_texture().map(|map| map.texture())),
        ];
        let maps =
            maps.into_iter().filter_map(|(name, map)| Some(self.texture(map?, true).map(|texture| (name, texture))));
        Ok(Material {
            maps: maps.collect::<Result<_, _>>()?,
            base: pbr.base_color_texture().map(|base| self.texture(base.texture(), is_opaque)).transpose()?,
            colour: [red, green, blue],
            metallic: pbr.metallic_factor(),
            roughness: pbr.roughness_factor(),
            glow: written.emissive_factor().map(|share| share * written.emissive_strength().unwrap_or(1.0)),
        })
    }

    fn texture(&mut self, texture: gltf::Texture, is_opaque: bool) -> Result<Texture, String> {
        let (source, sampling) = (texture.source(), texture.sampler());
        let image = match self.images.get(&(source.index(), is_opaque)) {
            Some(&known) => known,
            None => {
                let (name, bytes) = match source.source() {
                    gltf::image::Source::Uri { uri, .. } => (shown(uri), fetch(self.folder, uri)?),
                    gltf::image::Source::View { view, .. } => (
                        source.name().unwrap_or("with no name"),
                        self.buffers[view.buffer().index()][view.offset()..][..view.length()].to_vec(),
                    ),
                };
                self.model.add_image(name, bytes, is_opaque)?
            }
        };
        self.images.insert((source.index(), is_opaque), image);
        let mut sampler = json!({"wrapS": sampling.wrap_s().as_gl_enum(), "wrapT": sampling.wrap_t().as_gl_enum()});
        sampling.mag_filter().into_iter().for_each(|filter| sampler["magFilter"] = filter.as_gl_enum().into());
        Ok(Texture { image, sampler })
    }
}
