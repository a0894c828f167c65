//! The keys of `course.toml` and `lesson.toml`. The reader accepts these and no others, and the manual prints them.

/// Each key, with what it means.
pub type Keys = &'static [(&'static str, &'static str)];

pub const COURSE: Keys = &[
    ("format", "always `1`"),
    ("id", "what learners' work is kept under; no other course should have the same"),
];

pub const LESSON: Keys = &[
    ("format", "always `1`"),
    ("order", "its place in the course, 0 by default; lessons of equal order go by name"),
    ("set", "[settings](settings.md) for every step"),
    ("objects", "the objects that are drawn, in order; `[\"p\"]` by default"),
    ("vertex_shader", "a file of your own, in place of the built-in shader"),
    ("fragment_shader", "the same"),
    (
        "assumes",
        "a query for the settings that the [derivation's formulas](#formulas-stay-true) take for granted",
    ),
    ("object", "`[object.NAME]` defines an object of your own"),
    ("step", "`[[step]]` starts a step"),
];

pub const STEP: Keys = &[
    ("id", "its name in links, and in its heading `{#id}`"),
    ("set", "settings, over the lesson's"),
    ("objects", "in place of the lesson's"),
    ("vertex_shader", "in place of the lesson's; `\"built-in\"` goes back to that"),
    ("fragment_shader", "the same"),
    ("sketch", "a [sketch](sketches.md) file to draw, in place of any objects"),
    ("controls", "settings such as `\"rotate\"`, or components such as `\"rotate.y\"`; six fit"),
    ("marks", "what is drawn over the picture"),
    ("panel", "the panel that is open"),
    ("open", "the factor that the Matrices panel opens at: `world`, `view` or `camera`"),
    ("line", "how far the derivation is revealed"),
    ("call", "selects the last call whose JavaScript starts with this text"),
    ("slot", "the slot that Bytes and State start at"),
    ("probe", "picks the pixel over this point `[x, y, z]` of the first object"),
    ("exercise", "`[step.exercise]` makes it an exercise"),
];

pub const OBJECT: Keys = &[
    ("file", "a Wavefront OBJ file"),
    ("vertices", "or else `[x, y, z]` for each corner, three corners to a triangle"),
    ("shape", "or else a copy of `\"p\"`, `\"ball\"`, `\"ground\"` or `\"quad\"`"),
    (
        "fit",
        "centres it and scales its longest side to this; 200 for a file by default, and `0` leaves it alone",
    ),
    ("color", "`[red, green, blue]`, each from 0 to 255"),
    ("colors", "one such colour for each of `vertices`"),
    ("translate", "`[x, y, z]`. With this it stays in its place; otherwise it follows the sliders"),
    ("rotate", "`[x, y, z]` in degrees, with `translate`"),
    ("scale", "`[x, y, z]`, with `translate`"),
];

pub const EXERCISE: Keys = &[
    ("task", "the kind of exercise"),
    (
        "solution",
        "a query such as `\"fov=60&near=1\"`; or, in a step with a sketch, another `.json` file of the same size",
    ),
    ("answers", "`answers.NAME` is a choice or a foreseen mistake, written as the solution is"),
    ("views", "more queries, under each of which an attempt must still look right"),
    ("within", "the share of drawn pixels that may differ: 0.02 by default"),
];
