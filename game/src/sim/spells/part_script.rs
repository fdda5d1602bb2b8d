use super::{keywords::KeywordScript, Behaviour};
use crate::prelude::*;
use fyrox::script::{constructor::ScriptConstructorContainer, Script};

/// A copy of the script on a word's prefab.
pub(super) enum Found {
    Part(Behaviour),
    Keyword(KeywordScript),
}

/// A kind of script that makes a prefab a word of the language.
pub(crate) struct PartScript {
    pub name: &'static str,
    pub register: fn(&ScriptConstructorContainer, &str),
    pub(super) read: fn(&Script) -> Option<Found>,
}

/// What the engine asks of a script.
pub(super) trait Placeable: ScriptTrait + TypeUuidProvider + Default + Clone {}

impl<T: ScriptTrait + TypeUuidProvider + Default + Clone> Placeable for T {}

impl PartScript {
    pub(super) const fn new<T: Placeable>(name: &'static str, read: fn(&Script) -> Option<Found>) -> Self {
        Self { name, register: |scripts, name| _ = scripts.add::<T>(name), read }
    }
}

/// Defines `SCRIPTS`, the scripts of one kind of word. Each is given by its name in the editor and its type, which has a field `card`.
/// `$found` wraps a boxed copy of one.
macro_rules! word_scripts {
    ($card:ty, $found:expr, { $($name:literal => $script:ty,)* }) => {
        $(
            impl ScriptTrait for $script {}

            impl HasCard<$card> for $script {
                fn card(&self) -> &$card {
                    &self.card
                }
            }
        )*

        pub(super) const SCRIPTS: &[PartScript] =
            &[$(PartScript::new::<$script>($name, |script| Some($found(Box::new(script.cast::<$script>()?.clone()))))),*];
    };
}

pub(super) use word_scripts;
