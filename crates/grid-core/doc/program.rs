use grid_core::{Field, Order, Preset, Program, Start};

impl Program for Walker {
    const FIELDS: &[Field] = &[Field::switch("far", ["멀리", "Far"])];
    const PRESETS: &[Preset] = &[Preset::new('1', ["멀리", "Far"], &[("far", "true")], "row-9")];

    fn deal(order: &Order<Walk>) -> anyhow::Result<Walk> {
        let row = Walk(Pos::new(0, if order.kind.is_on("far") { 9 } else { 0 }));
        match &order.start {
            Start::Seed(seed) | Start::Daily(seed) => Ok(row.redeal(*seed)),
            Start::Board(source) => source.text().trim().parse(),
        }
    }
}
