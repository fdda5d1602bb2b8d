use crate::prelude::*;
use smart_default::SmartDefault;

/// The numbers and looks of the world's reactions. The rules themselves are in `data/spells/reactions.rgs`.
#[derive(Clone, Debug, SmartDefault, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "17b35611-b4f8-4f0c-8b29-9881e0f90392")]
#[visit(optional)]
pub struct Nature {
    /// How far fire reaches beyond a burning thing, in metres.
    #[reflect(min_value = 0.0, max_value = 5.0)]
    #[default(0.35.into())]
    pub fire_reach: Field<f32>,
    /// How long a thing burns before it lights its neighbours, in seconds.
    #[reflect(min_value = 0.1, max_value = 30.0)]
    #[default(1.2.into())]
    pub spread_seconds: Field<f32>,
    /// The damage that one touch of fire does to ice.
    #[reflect(min_value = 0.0, max_value = 1000.0)]
    #[default(60.0.into())]
    pub melt_damage: Field<f32>,
    /// How long a thing stays wet or frozen when no effect says, in seconds.
    #[reflect(min_value = 0.1, max_value = 600.0)]
    #[default(12.0.into())]
    pub state_seconds: Field<f32>,
    /// How many times more a frozen thing is hurt.
    #[reflect(min_value = 1.0, max_value = 20.0)]
    #[default(3.0.into())]
    pub brittleness: Field<f32>,
    /// The share of its speed that is left to a frozen thing.
    #[reflect(min_value = 0.05, max_value = 1.0)]
    #[default(0.35.into())]
    pub frozen_pace: Field<f32>,
    /// How far lightning jumps from a wet or metal thing, in metres.
    #[reflect(min_value = 0.0, max_value = 20.0)]
    #[default(2.0.into())]
    pub arc_reach: Field<f32>,
    /// The damage that lightning does to a wet thing.
    #[reflect(min_value = 0.0, max_value = 1000.0)]
    #[default(15.0.into())]
    pub shock_damage: Field<f32>,
    /// The damage each second from touching thorns whose share is 1.
    #[reflect(min_value = 0.0, max_value = 1000.0)]
    #[default(15.0.into())]
    pub thorn_damage: Field<f32>,
    /// How long a broken thing can still be mended, in seconds.
    #[reflect(min_value = 0.0, max_value = 3600.0)]
    #[default(180.0.into())]
    pub mendable_seconds: Field<f32>,
    /// The look of a burning thing.
    pub burning: Field<Option<ModelResource>>,
    /// The look of a wet thing.
    pub wet: Field<Option<ModelResource>>,
    /// The look of a frozen thing.
    pub frozen: Field<Option<ModelResource>>,
    /// The look of a thing that lightning is passing through.
    pub charged: Field<Option<ModelResource>>,
    /// The look of lightning jumping. It is stretched along Z from one thing to the next.
    pub arc: Field<Option<ModelResource>>,
    /// The look of a leash. It is stretched in the same way.
    pub leash: Field<Option<ModelResource>>,
    /// The look of fire meeting water.
    pub steam: Field<Option<ModelResource>>,
}
