// Printed by `tune fit --games 40000 --seed 1`.
[
    0.0090,  // no useful safe tile
    -0.0133, // one useful safe tile
    -0.0109, // two useful safe tiles
    -1.1222, // the least risk, with none
    -0.5194, // the least risk, with one
    -0.2161, // the least risk, with two
    -0.0557, // the step up to the second least risk, with none
    -0.1787, // the step up to the second least risk, with one
    -0.2253, // the step up to the second least risk, with two
    0.0203,  // doubt cleared up
]
