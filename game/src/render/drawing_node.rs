/// Makes a type with a field `base` a node that does nothing but draw, by its method `collect`.
macro_rules! drawing_node {
    ($node:ty) => {
        impl std::ops::Deref for $node {
            type Target = Base;

            fn deref(&self) -> &Base {
                &self.base
            }
        }

        impl std::ops::DerefMut for $node {
            fn deref_mut(&mut self) -> &mut Base {
                &mut self.base
            }
        }

        impl fyrox::scene::node::NodeTrait for $node {
            fn local_bounding_box(&self) -> fyrox::core::math::aabb::AxisAlignedBoundingBox {
                self.base.local_bounding_box()
            }

            fn world_bounding_box(&self) -> fyrox::core::math::aabb::AxisAlignedBoundingBox {
                self.base.world_bounding_box()
            }

            fn id(&self) -> Uuid {
                Self::type_uuid()
            }

            fn collect_render_data(&self, ctx: &mut RenderContext) -> RdcControlFlow {
                self.collect(ctx)
            }
        }
    };
}

pub(super) use drawing_node;
