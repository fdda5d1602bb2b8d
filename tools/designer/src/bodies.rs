//! Bodies and colliders that fit a model.

use fyrox::core::{
    algebra::Matrix4,
    math::{aabb::AxisAlignedBoundingBox, TriangleDefinition},
};
use fyrox::scene::{
    base::BaseBuilder,
    collider::{Collider, ColliderBuilder, ColliderShape, GeometrySource},
    graph::Graph,
    mesh::{
        buffer::{TriangleBuffer, VertexAttributeUsage, VertexBuffer, VertexReadTrait},
        surface::{SurfaceBuilder, SurfaceData, SurfaceResource},
        vertex::StaticVertex,
        Mesh, MeshBuilder,
    },
    rigidbody::{RigidBodyBuilder, RigidBodyType},
    transform::TransformBuilder,
};
use marginalia::prelude::*;
use marginalia::sim::{
    puzzles::Door,
    world::{Health, Material},
};
use std::f32::consts::FRAC_PI_4;
use strum_macros::{EnumString, IntoStaticStr, VariantArray};

/// The thinnest that a collider may be, in metres.
const THINNEST: f32 = 0.02;
/// A hull keeps the outermost point in each of this many directions, so that it is cheap however fine the model.
const HULL_POINTS: u8 = 48;
/// The share of a model's height that its hull stands on.
const BASE_SHARE: f32 = 0.12;

/// What a model becomes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Role {
    Prop(Material),
    Wall,
    /// It slides up by its own height while its input is on.
    Door,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr, VariantArray)]
#[strum(ascii_case_insensitive)]
pub enum Fit {
    Box,
    Sphere,
    Capsule,
    Hull,
    /// Every triangle. It has no inside, so it is only for what stays put.
    Mesh,
}

impl Role {
    pub fn usual_fit(self) -> Fit {
        if self == Self::Wall {
            Fit::Mesh
        } else {
            Fit::Box
        }
    }
}

impl Fit {
    /// None for a shape that only a designer would have chosen.
    pub fn of(collider: &Collider) -> Option<Self> {
        match collider.shape() {
            ColliderShape::Cuboid(_) => Some(Self::Box),
            ColliderShape::Ball(_) => Some(Self::Sphere),
            ColliderShape::Capsule(_) => Some(Self::Capsule),
            ColliderShape::Trimesh(_) => Some(if collider.children().is_empty() { Self::Mesh } else { Self::Hull }),
            _ => None,
        }
    }
}

/// The meshes that show below a node, with their points as a body at `frame` sees them.
#[derive(Debug)]
pub struct Outline {
    meshes: Vec<Handle<Node>>,
    points: Vec<Vec3>,
    pub bounds: AxisAlignedBoundingBox,
}

impl Outline {
    pub fn of(graph: &Graph, top: Handle<Node>, frame: Matrix4<f32>) -> Result<Self, String> {
        let (mut meshes, mut points, inward) = (Vec::new(), Vec::new(), frame.try_inverse().ok_or("has a scale of 0")?);
        for (handle, mesh) in graph.traverse_iter(top).filter_map(|(handle, node)| Some((handle, node.cast::<Mesh>()?)))
        {
            if mesh.visibility() {
                let (transform, before) = (inward * transform_of(graph, handle), points.len());
                for data in mesh.surfaces().iter().map(|surface| surface.data_ref()).filter(|data| data.is_ok()) {
                    let data = data.data_ref();
                    let own = data
                        .vertex_buffer
                        .iter()
                        .filter_map(|vertex| vertex.read_3_f32(VertexAttributeUsage::Position).ok());
                    points.extend(
                        own.map(|point| transform.transform_point(&point.into()).coords)
                            .filter(|point| point.norm().is_finite()),
                    );
                }
                meshes.extend((points.len() > before).then_some(handle));
            }
        }
        let bounds = AxisAlignedBoundingBox::from_points(&points);
        (!points.is_empty())
            .then_some(Self { meshes, points, bounds })
            .ok_or_else(|| "has no mesh that loaded; use Import a model".into())
    }

    fn half(&self) -> Vec3 {
        self.bounds.half_extents().sup(&Vec3::repeat(THINNEST / 2.0))
    }

    /// A collider, to be linked to its body.
    pub fn collider(&self, fit: Fit, graph: &mut Graph) -> Handle<Node> {
        let (half, middle) = (self.half(), TransformBuilder::new().with_local_position(self.bounds.center()).build());
        let mut base = BaseBuilder::new().with_name("Collider").with_local_transform(middle);
        let shape = match (fit, (fit == Fit::Hull).then(|| self.hull(graph)).flatten()) {
            (Fit::Sphere, _) => ColliderShape::ball(half.max()),
            (Fit::Capsule, _) => {
                let long = half.imax();
                let radius = half[(long + 1) % 3].max(half[(long + 2) % 3]);
                let end = Vec3::ith(long, (half[long] - radius).max(THINNEST / 20.0));
                ColliderShape::capsule(-end, end, radius)
            }
            (Fit::Mesh, _) => ColliderShape::trimesh(self.meshes.iter().copied().map(GeometrySource).collect()),
            // The engine's own convex shape is cut into pieces anew for each instance and each size, which takes far too long.
            (_, Some(hull)) => {
                base = base.with_child(hull);
                ColliderShape::trimesh(vec![GeometrySource(hull)])
            }
            _ => ColliderShape::cuboid(half.x, half.y, half.z),
        };
        ColliderBuilder::new(base).with_shape(shape).with_friction(0.7).build(graph).to_base()
    }

    /// A hidden mesh around the points. None for a flat model, whose hull is its box.
    fn hull(&self, graph: &mut Graph) -> Option<Handle<Node>> {
        const GOLDEN_ANGLE: f32 = 2.399_963;
        let spread = (0..HULL_POINTS).map(|nth| {
            let (height, (sin, cos)) = (
                1.0 - (2.0 * f32::from(nth) + 1.0) / f32::from(HULL_POINTS),
                (f32::from(nth) * GOLDEN_ANGLE).sin_cos(),
            );
            Vec3::new(sin, 0.0, cos) * (1.0 - height * height).sqrt() + Vec3::y() * height
        });
        let outermost = |way: Vec3, below: f32| {
            let (way, low) = (way.component_div(&self.half()), self.points.iter().filter(|point| point.y <= below));
            low.max_by(|one, other| one.dot(&way).total_cmp(&other.dot(&way))).copied()
        };
        // Its lowest part is flattened into a base, or whatever has round feet would fall over.
        let (floor, around) = (self.bounds.min.y, (0..8_u8).map(|nth| (f32::from(nth) * FRAC_PI_4).sin_cos()));
        let feet = around
            .filter_map(|(sin, cos)| outermost(Vec3::new(sin, 0.0, cos), floor + self.half().y * 2.0 * BASE_SHARE));
        let points =
            spread.filter_map(|way| outermost(way, f32::MAX)).chain(feet.map(|foot| Vec3::new(foot.x, floor, foot.z)));
        let points: Vec<_> =
            points.map(|point| parry3d::math::Vector::from_array((point - self.bounds.center()).into())).collect();
        let is_solid = self.bounds.half_extents().min() > THINNEST / 2.0;
        let (corners, triangles) =
            is_solid.then(|| parry3d::transformation::try_convex_hull(&points).ok()).flatten()?;
        let vertices: Vec<_> =
            corners.iter().map(|corner| StaticVertex::from_pos_uv(corner.to_array().into(), Vec2::zeros())).collect();
        let triangles = TriangleBuffer::new(triangles.into_iter().map(TriangleDefinition).collect());
        let data = SurfaceResource::new_embedded(SurfaceData::new(
            VertexBuffer::new(vertices.len(), vertices).ok()?,
            triangles,
        ));
        let mesh = MeshBuilder::new(BaseBuilder::new().with_name("Hull").with_visibility(false));
        Some(mesh.with_surfaces(vec![SurfaceBuilder::new(data).build()]).build(graph).to_base())
    }

    /// A body with its script, and as yet no children.
    pub fn body(&self, role: Role, name: &str) -> Node {
        let base = BaseBuilder::new().with_name(name);
        match role {
            Role::Wall => RigidBodyBuilder::new(base).with_body_type(RigidBodyType::Static),
            Role::Door => {
                let mut script = Door::default();
                *script.slide = Vec3::y() * self.half().y * 2.0;
                RigidBodyBuilder::new(base.with_script(script)).with_body_type(RigidBodyType::KinematicPositionBased)
            }
            Role::Prop(material) => {
                // Kilograms in a cubic metre of its box, which is mostly air, and its health.
                let (density, health) = match material {
                    Material::Wood | Material::Flesh => (80.0, 40.0),
                    Material::Paper | Material::Cloth => (50.0, 30.0),
                    Material::Glass => (120.0, 8.0),
                    Material::Ice => (200.0, 100.0),
                    Material::Stone => (300.0, 60.0),
                    Material::Metal => (450.0, 150.0),
                };
                let mut script = Health::default();
                (*script.title, *script.material, *script.maximum) = (name.into(), material, health);
                RigidBodyBuilder::new(base.with_script(script))
                    .with_mass((self.half().product() * 8.0 * density).max(0.2))
                    .with_ccd_enabled(true)
                    .with_ang_damping(0.6)
            }
        }
        .build_node()
    }
}

/// A node's place in the world, worked out now. The engine's own is as of its last update.
pub fn transform_of(graph: &Graph, node: Handle<Node>) -> Matrix4<f32> {
    let lineage = std::iter::successors(graph.try_get_node(node).ok(), |node| graph.try_get_node(node.parent()).ok());
    lineage.fold(Matrix4::identity(), |below, node| node.local_transform().matrix() * below)
}

/// A name for a body, from that of its model's file.
pub fn name_of(file: &str) -> String {
    let stem = [".glb", ".gltf", ".fbx", ".rgs", ".model"]
        .iter()
        .fold(file, |name, ending| name.strip_suffix(ending).unwrap_or(name));
    stem.replace(['_', '-'], " ")
}
