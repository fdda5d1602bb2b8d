use crate::widgets::{widgets, Banner, Button, Canvas, Captioned, Entry, Label, List, Picture, Widget};

widgets! {
    pub(crate) struct EditorWidgets: Widget {
        pub new: Button,
        pub add_node: Captioned,
        pub remove_node: Button,
        pub undo: Button,
        pub redo: Button,
        pub frame: Button,
        pub copy: Button,
        pub link: Captioned,
        pub paste: Button,
        pub equip: Button,
        pub resume: Captioned,
        pub palette: PaletteWidgets,
        pub popup: PaletteWidgets,
        pub canvas: Canvas,
        pub notice: Banner,
        pub refusal: Banner,
        pub shelf: Shelf,
        pub faulty: Widget,
        pub sentence: Label,
        pub count: Label,
        pub help: Label,
        pub icons: Widget,
        pub glass: GlassPane,
    }
    pub(crate) struct GlassPane: Widget {
        pub fold: Captioned,
        pub slow: Captioned,
        pub pause: Captioned,
        pub layout: Captioned,
        pub view: Widget,
        pub picture: Picture,
        pub caption: Banner,
    }
    pub(crate) struct PaletteWidgets: Widget {
        pub prompt: Widget,
        pub search: Entry,
        pub tabs: List<Tab>,
        pub items: List<ItemRow>,
        pub empty: Label,
    }
    pub(crate) struct Tab: Button { pub picked: Widget, pub swatch: Widget, pub label: Label }
    pub(crate) struct ItemRow: Button { pub picked: Widget, pub swatch: Widget, pub icon: Picture, pub name: Label }
    pub(crate) struct Shelf: Widget {
        pub spell_name: Entry,
        pub save: Button,
        pub rename: Button,
        pub delete: Button,
        pub keys_title: Widget,
        pub keys: List<KeyButton>,
        pub spells: List<SpellRow>,
    }
    pub(crate) struct KeyButton: Button { pub picked: Widget, pub label: Label }
    pub(crate) struct SpellRow: Button { pub picked: Widget, pub name: Label, pub lock: Widget, pub key: Label }
}
