use anyhow::Result;
use grid_core::{DealRequest, GamePreset, GameSpec, OptionSpec, OptionValues, Params, Start};

/// This gives the flag `--far`, a row in the form for a custom game, and a line in the settings file.
const FAR: OptionSpec = OptionSpec::switch("far", ["멀리", "Far"]);

struct WalkParams {
    is_far: bool,
}

impl WalkParams {
    fn row(&self) -> usize {
        if self.is_far { 9 } else { 0 }
    }
}

impl Params for WalkParams {
    const OPTIONS: &[OptionSpec] = &[FAR];

    fn decode(values: &OptionValues) -> Result<Self> {
        Ok(Self { is_far: FAR.is_on(values) })
    }

    fn encode(&self) -> OptionValues {
        OptionValues::default().with_switch(&FAR, self.is_far)
    }

    fn kind(&self) -> String {
        format!("row-{}", self.row())
    }
}

impl GameSpec for Walker {
    type Params = WalkParams;

    fn presets() -> Vec<GamePreset> {
        vec![GamePreset::new('1', ["멀리", "Far"], WalkParams { is_far: true })]
    }

    fn new_board(
        params: &WalkParams,
        _previous: Option<&grid_core::Journal<Walk>>,
        request: &DealRequest,
    ) -> Result<Walk> {
        let row = Walk(Pos::new(0, params.row()));
        match &request.start {
            Start::Seed(seed) | Start::Daily(seed) => Ok(row.redeal(*seed)),
            Start::Board(source) => source.text().trim().parse(),
        }
    }
}
