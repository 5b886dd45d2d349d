// Printed by `tune fit --games 40000 --seed 1`.
[
    0.0090,  // no useful safe tile
    -0.0133, // one useful safe tile
    -0.0109, // two useful safe tiles
    -1.1222, // the lowest risk, with no useful safe tile
    -0.5194, // the lowest risk, with one
    -0.2161, // the lowest risk, with two
    -0.0557, // the gap to the second lowest risk, with no useful safe tile
    -0.1787, // the gap to the second lowest risk, with one
    -0.2253, // the gap to the second lowest risk, with two
    0.0203,  // the drop in total variance
]
