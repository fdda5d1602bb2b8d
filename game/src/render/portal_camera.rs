//! A camera that looks out of one portal, for the picture in the other.
//!
//! The engine has no clipping plane, so the camera looks square at the portal, and its near plane cuts the wall away.
//! The portal is then a rectangle of the camera's picture, wherever the eye is.

use super::LooseSprite;
use crate::prelude::*;
use fyrox::core::math::Rect;
use fyrox::material::{MaterialResource, MaterialResourceExtension};
use fyrox::resource::texture::{TextureResource, TextureResourceExtension};
use fyrox::scene::{
    base::BaseBuilder,
    camera::{Camera, CameraBuilder, PerspectiveProjection, Projection},
    graph::Graph,
};

/// In pixels. The portal has all of the height, and less of the width as it is seen from further aside.
const PICTURE: [u32; 2] = [1024, 768];
/// In metres. The picture starts this far before the exit, past that portal's own looks.
const CLEARANCE: f32 = 0.04;

/// A portal as one eye sees it.
#[derive(Clone, Copy)]
pub(crate) struct PortalMouth {
    pub eye: Vec3,
    pub point: Vec3,
    pub normal: Vec3,
    pub radius: f32,
    /// Takes what is behind it to before the exit.
    pub passage: Pose,
    pub colour: Color,
}

pub(crate) struct PortalCamera {
    node: Handle<Node>,
    pub material: MaterialResource,
    /// Where the picture that is being drawn belongs.
    coming: Option<LooseSprite>,
}

impl PortalCamera {
    /// It must come later in the graph than the eye, since cameras draw in that order.
    pub fn new(graph: &mut Graph, material: &MaterialResource) -> Self {
        let picture = TextureResource::new_render_target(PICTURE[0], PICTURE[1]);
        let material = material.deep_copy_as_embedded();
        material.data_ref().bind("diffuseTexture", picture.clone());
        let camera = CameraBuilder::new(BaseBuilder::new().with_name("Portal Camera")).enabled(false);
        let node = camera.with_render_target(Some(picture)).build(graph).to_base();
        Self { node, material, coming: None }
    }

    /// Call before each frame. It returns the sprite for the last frame's picture, since the eye draws first.
    pub fn aim(&mut self, graph: &mut Graph, opening: Option<PortalMouth>, farthest: f32) -> Option<LooseSprite> {
        let coming = opening.and_then(|opening| self.look_through(graph, opening, farthest));
        graph[self.node].cast_mut::<Camera>()?.set_enabled(coming.is_some());
        std::mem::replace(&mut self.coming, coming).filter(|_| coming.is_some())
    }

    fn look_through(&self, graph: &mut Graph, opening: PortalMouth, farthest: f32) -> Option<LooseSprite> {
        let PortalMouth { eye, point, normal, radius, passage, colour } = opening;
        let height = Some((eye - point).dot(&normal)).filter(|&height| height > CLEARANCE)?;
        let aside = point - eye + normal * height;
        let up = normal.cross(&aside).try_normalize(1e-4).unwrap_or_else(|| crate::nodes::facing(normal) * Vec3::y());
        let at = passage * Pose::from_parts(eye.into(), Rotation::face_towards(&-normal, &up));
        graph[self.node].local_transform_mut().set_position(at.translation.vector).set_rotation(at.rotation);
        graph.update_hierarchical_data_for_descendants(self.node);

        let (camera, half_width) = (graph[self.node].cast_mut::<Camera>()?, aside.norm() + radius);
        let (fov, z_near) = (2.0 * libm::atanf(radius / height), height + CLEARANCE);
        camera.set_projection(Projection::Perspective(PerspectiveProjection { fov, z_near, z_far: z_near + farthest }));
        camera.calculate_matrices(Vec2::new(half_width, radius));
        let share = radius / half_width;
        Some(LooseSprite {
            position: point,
            size: 2.0 * radius,
            rotation: 0.0,
            colour,
            uv: Rect::new(1.0 - share, 1.0, share, -1.0),
            facing: Some(Rotation::face_towards(&normal, &up)),
        })
    }
}
