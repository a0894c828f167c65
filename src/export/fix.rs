//! A fix, in words.

use super::code::Language;
use crate::explain::findings::Fix;
use crate::gl::Edit;
use crate::message;
use crate::scene::Settings;

/// `now` is the settings that the fix would replace.
pub fn describe(fix: &Fix, now: &Settings) -> String {
    let code =
        |call: &crate::gl::Call| Language::JavaScript.brief(call).trim_end_matches(';').to_owned();
    let edit = |edit: &Edit| match edit {
        Edit::Replace(call, new) => message!("fix-replace", call, code = code(new)),
        Edit::Insert(call, new) => message!("fix-insert", call, code = code(new)),
        Edit::Switch(call, _) | Edit::Remove(call) | Edit::Swap(call) => {
            message!("fix-remove", call)
        }
        Edit::Resize(_) => String::new(),
    };
    match fix {
        Fix::Settings(settings) => message!("fix-set", setting = settings.changes_in_words(now)),
        // Calls inserted at one place are listed last first, so that each lands before the other.
        Fix::Edits(edits) if edits.iter().all(|edit| matches!(edit, Edit::Insert(..))) => {
            edits.iter().rev().map(edit).collect::<Vec<_>>().join(" ")
        }
        Fix::Edits(edits) => edits.iter().map(edit).collect::<Vec<_>>().join(" "),
    }
}
