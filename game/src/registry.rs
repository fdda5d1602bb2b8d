//! Tells the engine and the editor's Inspector about the game's types.

use crate::assets::{CheckedFiles, PrefabLoader};
use crate::canvas::SpellCanvas;
use crate::gui::{ForTouch, Framed, Include};
use crate::levels::LevelCard;
use crate::render::{Coat, GlowBatch, Lettering, Strip, StripPath};
use crate::sim::{
    books::{GivenMark, GlyphPlacement, Spellbook},
    gameplay::ProvingGlass,
    puzzles::*,
    spells::{
        effects, part_scripts, shapes, Does, Edition, ElementLook, FixedSpell, KeywordCard, PartCard, Passes, Potion,
        Rules, SpellFile, SpellFileLoader, SpellManager, Unit,
    },
    toad::Toad,
    trials::{DailyRiddle, Deed, Examination, ExaminationLayout, Riddle, Trial},
    wizard::{Eyes, Hands, LeftHand, Repertoire, Wand, Wizard},
    world::{
        Agent, Bounds, Daylight, Flicker, Health, Look, Material, Matter, Matters, Mechanics, Nature, OutOfHealth,
        Reaction, Reactions, State, Storey, Substance, Then, When,
    },
};
use crate::widgets::ShrinkToFit;
use fyrox::gui::inspector::editors::{
    collection::VecCollectionPropertyEditorDefinition, inherit::InheritablePropertyEditorDefinition,
    inspectable::InspectablePropertyEditorDefinition, PropertyEditorDefinitionContainer,
};
use fyrox::plugin::PluginRegistrationContext;

pub fn register_types(context: &PluginRegistrationContext) {
    crate::render::mend_model_shader();
    CheckedFiles::install(context.resource_manager);
    PrefabLoader::install(context.resource_manager);
    crate::assets::install_sound_loader(context.resource_manager);
    context.resource_manager.add_loader(SpellFileLoader);
    context.resource_manager.add_loader(crate::assets::FluentLoader);
    context.resource_manager.state().constructors_container.add::<SpellFile>();
    context.widget_constructors.add::<crate::widgets::LineDrawing>();
    context.widget_constructors.add::<ForTouch>();
    context.widget_constructors.add::<Framed>();
    context.widget_constructors.add::<ShrinkToFit>();
    context.widget_constructors.add::<Include>();
    context.widget_constructors.add::<SpellCanvas>();
    context.serialization_context.node_constructors.add::<GlowBatch>();
    context.serialization_context.node_constructors.add::<Strip>();
    context.serialization_context.node_constructors.add::<Coat>();
    context.serialization_context.node_constructors.add::<Lettering>();
    let scripts = &context.serialization_context.script_constructors;
    scripts
        .add::<Bounds>("Bounds")
        .add::<DailyRiddle>("Daily Riddle")
        .add::<Daylight>("Daylight")
        .add::<Edition>("Edition")
        .add::<Eyes>("Eyes")
        .add::<Flicker>("Flicker")
        .add::<GlyphPlacement>("Glyph Placement")
        .add::<Hands>("Hands")
        .add::<Health>("Health")
        .add::<LeftHand>("Left Hand")
        .add::<LevelCard>("Level Card")
        .add::<Look>("Look")
        .add::<Matters>("Matters")
        .add::<Mechanics>("Mechanics")
        .add::<Nature>("Nature")
        .add::<Potion>("Potion")
        .add::<ProvingGlass>("Proving Glass")
        .add::<Reactions>("Reactions")
        .add::<Repertoire>("Repertoire")
        .add::<Examination>("Examination")
        .add::<ExaminationLayout>("Examination Layout")
        .add::<Riddle>("Riddle")
        .add::<crate::sim::building::Site>("Site")
        .add::<SpellManager>("Spell Manager")
        .add::<Spellbook>("Spellbook")
        .add::<Storey>("Storey")
        .add::<Substance>("Substance")
        .add::<Toad>("Toad")
        .add::<Trial>("Trial")
        .add::<Wand>("Wand")
        .add::<Wizard>("Wizard");
    scripts
        .add::<AllGate>("Gate: All")
        .add::<AnyGate>("Gate: Any")
        .add::<BeatGate>("Gate: Beat")
        .add::<CountGate>("Gate: Count")
        .add::<NotGate>("Gate: Not")
        .add::<SequenceGate>("Gate: Sequence")
        .add::<TimerGate>("Gate: Timer")
        .add::<WitnessGate>("Gate: Witness")
        .add::<GongSensor>("Sensor: Gong")
        .add::<BreakageSensor>("Sensor: Breakage")
        .add::<PresenceSensor>("Sensor: Presence")
        .add::<SizeSensor>("Sensor: Size")
        .add::<StatusSensor>("Sensor: Status")
        .add::<WeightSensor>("Sensor: Weight")
        .add::<BellPull>("Bell Pull")
        .add::<Checkpoint>("Checkpoint")
        .add::<Clip>("Clip")
        .add::<Conveyor>("Conveyor")
        .add::<Door>("Door")
        .add::<Epilogue>("Epilogue")
        .add::<Fan>("Fan")
        .add::<Finale>("Finale")
        .add::<Hinged>("Hinged")
        .add::<Lamp>("Lamp")
        .add::<Lever>("Lever")
        .add::<MarginNote>("Margin Note")
        .add::<Mirror>("Mirror")
        .add::<Note>("Note")
        .add::<Pane>("Pane")
        .add::<Platform>("Platform")
        .add::<Seal>("Seal")
        .add::<Spawner>("Spawner")
        .add::<Trap>("Trap")
        .add::<Wheel>("Wheel");
    for script in part_scripts() {
        (script.register)(scripts, script.name);
    }
}

pub fn register_editors(editors: &PropertyEditorDefinitionContainer) {
    editors.insert(InspectablePropertyEditorDefinition::<GlowBatch>::new());
    editors.insert(InspectablePropertyEditorDefinition::<Strip>::new());
    editors.insert(InspectablePropertyEditorDefinition::<Coat>::new());
    editors.insert(InspectablePropertyEditorDefinition::<Lettering>::new());
    editors.insert(InspectablePropertyEditorDefinition::<ForTouch>::new());
    editors.insert(InspectablePropertyEditorDefinition::<Framed>::new());
    editors.insert(InspectablePropertyEditorDefinition::<ShrinkToFit>::new());
    editors.insert(InspectablePropertyEditorDefinition::<Include>::new());
    editors.insert(InspectablePropertyEditorDefinition::<SpellCanvas>::new());
    editors.insert(InspectablePropertyEditorDefinition::<PartCard>::new());
    editors.insert(InspectablePropertyEditorDefinition::<KeywordCard>::new());
    editors.insert(InspectablePropertyEditorDefinition::<Rules>::new());
    editors.insert(InspectablePropertyEditorDefinition::<ElementLook>::new());
    editors.insert(InheritablePropertyEditorDefinition::<[f32; 5]>::new());
    editors.insert(InheritablePropertyEditorDefinition::<Vec<String>>::new());
    editors.insert(InheritablePropertyEditorDefinition::<Vec<f32>>::new());
    editors.insert(VecCollectionPropertyEditorDefinition::<f32>::new());
    editors.insert(InspectablePropertyEditorDefinition::<FixedSpell>::new());
    editors.register_inheritable_inspectable::<GivenMark>();
    editors.register_inheritable_vec_collection::<GivenMark>();
    editors.register_inheritable_inspectable::<effects::Ingredient>();
    editors.register_inheritable_vec_collection::<effects::Ingredient>();
    editors.register_inheritable_enum::<OutOfHealth, _>();
    editors.register_inheritable_inspectable::<Reaction>();
    editors.register_inheritable_vec_collection::<Reaction>();
    editors.register_inheritable_vec_collection::<Then>();
    editors.register_inheritable_inspectable::<Matter>();
    editors.register_inheritable_vec_collection::<Matter>();
    editors.register_inheritable_inspectable::<Deed>();
    editors.register_inheritable_vec_collection::<Deed>();
    editors.register_inheritable_vec_collection::<Watched>();
    editors.register_inheritable_enum::<Passes, _>();
    editors.register_inheritable_enum::<Playing, _>();
    editors.register_inheritable_enum::<Route, _>();
    editors.register_inheritable_enum::<StripPath, _>();
    editors.register_inheritable_enum::<Agent, _>();
    editors.register_inheritable_enum::<Does, _>();
    editors.register_inheritable_enum::<Unit, _>();
    editors.register_inheritable_enum::<Then, _>();
    editors.register_inheritable_enum::<When, _>();
    editors.register_inheritable_enum::<Material, _>();
    editors.register_inheritable_enum::<State, _>();
    editors.register_inheritable_enum::<Watched, _>();
    editors.register_inheritable_enum::<effects::Condition, _>();
    editors.register_inheritable_enum::<effects::Journey, _>();
    editors.register_inheritable_enum::<effects::Throw, _>();
    editors.register_inheritable_enum::<shapes::Recipient, _>();
}
