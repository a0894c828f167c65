//! What the app says outside the lessons: the messages in `locales/`, and "did you mean".

mod locale;
mod suggest;

use std::cell::RefCell;

use fluent_bundle::{FluentArgs, FluentBundle, FluentResource, FluentValue};

pub use locale::Locale;
pub use suggest::Unknown;

const ENGLISH: &str = include_str!("../../locales/en.ftl");

thread_local! {
    static MESSAGES: RefCell<FluentBundle<FluentResource>> = RefCell::new(load(""));
}

/// From now on, this thread's messages are these. Any that they lack stay in English.
pub fn speak(translation: &str) {
    MESSAGES.set(load(translation));
}

fn load(translation: &str) -> FluentBundle<FluentResource> {
    let mut bundle = FluentBundle::default();
    bundle.set_use_isolating(false); // the marks are for right-to-left text, and have no glyphs
    for source in [ENGLISH, translation] {
        let parsed = FluentResource::try_new(source.to_owned());
        bundle.add_resource_overriding(parsed.unwrap_or_else(|(the_rest, _)| the_rest));
    }
    bundle
}

/// The message with this id. Use it through [`message!`](crate::message).
pub fn lookup(id: &str, arguments: &[(&'static str, String)]) -> String {
    MESSAGES.with_borrow(|bundle| {
        // Numbers come as text, already written out. A 1 stays a number, to choose a singular by.
        let value = |text| if text == "1" { FluentValue::from(1) } else { FluentValue::from(text) };
        let arguments: FluentArgs =
            arguments.iter().map(|(k, v)| (*k, value(v.as_str()))).collect();
        let mut errors = Vec::new();
        let pattern = bundle.get_message(id).and_then(|message| message.value());
        let text = pattern.map(|p| bundle.format_pattern(p, Some(&arguments), &mut errors));
        debug_assert!(text.is_some() && errors.is_empty(), "message {id}: {errors:?}");
        text.map_or_else(|| id.to_owned(), |text| text.into_owned())
    })
}

/// `message!("step-count", step = 3, steps)` is that message, with those values filled in.
#[macro_export]
macro_rules! message {
    (@value $name:ident) => { $name };
    (@value $name:ident $value:expr) => { $value };
    ($id:expr $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $crate::words::lookup(
            &$id,
            &[$((stringify!($name), $crate::message!(@value $name $($value)?).to_string())),*],
        )
    };
}
