use crate::widgets::{widgets, Button, Captioned, Entry, Label, List, Picture, Widget};

widgets! {
    pub(crate) struct JournalWidgets: Widget {
        pub shapes: List<PartBadge>,
        pub effects: List<PartBadge>,
        pub flourishes_title: Widget,
        pub flourishes: List<PartBadge>,
        pub about: Label,
        pub seals: List<SealRow>,
        pub deaths: Label,
        pub cast: Widget,
        pub margins: Margins,
        pub to_margins: Captioned,
        pub chart: ChartLeaf,
        pub to_chart: Captioned,
        pub draw_part: Captioned,
        pub finder: Finder,
        pub no_pages: Widget,
        pub no_match: Widget,
        pub pages: List<PageRow>,
        pub turner: Turner,
        pub pictures: Widget,
        pub paste: Button,
        pub resume: Captioned,
    }
    pub(crate) struct PartBadge: Widget { pub icon: Picture, pub pick: Button, pub picked: Widget }
    pub(crate) struct SealRow: Widget { pub broken: Widget, pub name: Label }
    pub(crate) struct Finder: Widget { pub search: Entry, pub prompt: Widget, pub only_part: Captioned, pub only_stars: Captioned }
    pub(crate) struct PageRow: Widget {
        pub marks: List<Picture>,
        pub did: Label,
        pub star: Star,
        pub open_graph: Button,
        pub copy_page: Button,
        pub share_page: Button,
    }
    pub(crate) struct Margins: Widget {
        pub story: Label,
        pub figure: Widget,
        pub marks: List<Picture>,
        pub blot: Widget,
        pub riddle: Label,
        pub copy_sketch: Button,
        pub earlier: Button,
        pub leaf: Label,
        pub later: Button,
    }
    pub(crate) struct ChartLeaf: Widget {
        pub heading: Label,
        pub glyphs: List<PartBadge>,
        pub spots: List<PartBadge>,
        pub legend: Label,
        pub ligatures: List<LigatureRow>,
    }
    pub(crate) struct LigatureRow: Widget { pub one: Picture, pub other: Picture, pub pick: Captioned }
    pub(crate) struct Star: Button { pub icon: Picture }
    pub(crate) struct Turner: Widget { pub newer: Button, pub leaf: Label, pub older: Button }
}
