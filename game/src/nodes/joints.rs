//! The engine takes a joint's rest pose from its bodies as they lie, strained or not, and has no way to set it.
//! A scene's file does hold it, so a joint with a given rest pose is read from one that is written for the purpose.

use crate::prelude::*;
use fyrox::scene::{
    base::BaseBuilder,
    joint::{Joint, JointMotorParams, JointParams},
    rigidbody::RigidBody,
};

/// These three have the fields of the engine's types, under the same names.
#[derive(Default, Visit)]
struct JointFrame {
    position: Vec3,
    rotation: Rotation,
}

#[derive(Default, Visit)]
struct JointFrames {
    body1: JointFrame,
    body2: JointFrame,
}

#[derive(Visit)]
struct Written {
    base: fyrox::scene::base::Base,
    params: Field<JointParams>,
    motor_params: Field<JointMotorParams>,
    body1: Field<Handle<RigidBody>>,
    body2: Field<Handle<RigidBody>>,
    contacts_enabled: Field<bool>,
    auto_rebind: Field<bool>,
    local_frames: std::cell::RefCell<Option<JointFrames>>,
}

/// A joint that holds each body's frame on the other's, but for what `params` leave free. An axle is the frames' X axis.
pub(crate) fn joint(
    params: JointParams,
    bodies: [Handle<Node>; 2],
    frames: [Pose; 2],
    collide: bool,
) -> Result<Node, GameError> {
    let [body1, body2] =
        frames.map(|frame| JointFrame { position: frame.translation.vector, rotation: frame.rotation });
    let mut written = Written {
        base: BaseBuilder::new().with_name("Joint").build_base(),
        params: params.into(),
        motor_params: JointMotorParams::default().into(),
        body1: bodies[0].to_variant().into(),
        body2: bodies[1].to_variant().into(),
        contacts_enabled: collide.into(),
        auto_rebind: false.into(),
        local_frames: Some(JointFrames { body1, body2 }).into(),
    };
    let (mut writer, mut joint) = (Visitor::new(), Joint::default());
    written.visit("Joint", &mut writer)?;
    joint.visit("Joint", &mut Visitor::load_from_memory(&writer.save_binary_to_vec()?)?)?;
    Ok(Node::new(joint))
}
