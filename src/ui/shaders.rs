//! The Shaders panel: the selected draw's two shaders, live.
//!
//! Text that does not link yet is kept as a switched-off `shaderSource` after the working one. So
//! the last good picture stays, and the text is saved and undone like any other edit.

use egui::text::LayoutJob;
use egui::{Event, Key, RichText, ScrollArea, TextEdit, TextFormat, Ui, UiBuilder};

use super::widgets;
use crate::explain::run::PerRun;
use crate::explain::run::Run;
use crate::gl::{self, Call, Edit, Enum, LinkError, Linker, Name, Sketch, limits};
use crate::message;
use crate::scene::Hue;
use crate::session::Action;
use crate::session::Inspector;
use crate::text::{Palette, fonts};
use crate::ui::fields;

const KEYWORDS: &str = "in out uniform attribute varying const flat layout precision highp mediump lowp \
    if else for while do return break continue discard struct true false";
const TYPES: [&str; 9] = ["void", "float", "int", "uint", "bool", "vec", "ivec", "uvec", "mat"];

#[derive(Default)]
pub struct Shaders {
    error: PerRun<usize, Option<LinkError>>,
    /// Whether Tab indents. It does not for someone who is only tabbing through the window.
    is_being_edited: bool,
}

struct Shader {
    stage: Enum,
    name: Name,
    /// Of its working `shaderSource`.
    position: usize,
    is_pending: bool,
    text: String,
}

impl Shader {
    fn of(sketch: &Sketch, link: usize, stage: Enum) -> Option<Shader> {
        let (position, working) = sketch.source_at(link, stage)?;
        let Call::ShaderSource { shader: name, .. } = &sketch.calls[position].call else {
            return None;
        };
        let pending = pending_text(sketch, position);
        Some(Shader {
            stage,
            name: name.clone(),
            position,
            is_pending: pending.is_some(),
            text: pending.unwrap_or(working).to_owned(),
        })
    }

    fn call(&self) -> Call {
        Call::ShaderSource { shader: self.name.clone(), source: self.text.as_str().into() }
    }

    fn edits_to_adopt(&self) -> Vec<Edit> {
        let removal = self.is_pending.then_some(Edit::Remove(self.position + 1));
        [Edit::Replace(self.position, self.call())].into_iter().chain(removal).collect()
    }

    fn edits_to_keep_aside(&self) -> Vec<Edit> {
        let put = if self.is_pending { Edit::Replace } else { Edit::Insert };
        vec![put(self.position + 1, self.call()), Edit::Switch(self.position + 1, false)]
    }
}

/// The text that waits after the `shaderSource` at this position, if any does.
fn pending_text(sketch: &Sketch, position: usize) -> Option<&str> {
    let (working, next) = (&sketch.calls[position], sketch.calls.get(position + 1)?);
    match (&working.call, &next.call) {
        (Call::ShaderSource { shader: name, .. }, Call::ShaderSource { shader, source })
            if shader == name && working.on && !next.on =>
        {
            Some(source)
        }
        _ => None,
    }
}

pub fn has_text_not_in_use(sketch: &Sketch) -> bool {
    (0..sketch.calls.len()).any(|position| pending_text(sketch, position).is_some())
}

fn link_error(
    shaders: &[Shader],
    sketch: &Sketch,
    link: usize,
    linker: &mut dyn Linker,
) -> Option<LinkError> {
    let mut trial = Sketch { size: sketch.size, calls: sketch.calls[..=link].to_vec() };
    shaders.iter().for_each(|shader| trial.apply(&Edit::Replace(shader.position, shader.call())));
    match gl::run(&trial, linker) {
        Ok(mut trace) => trace.links.remove(&link)?.err(),
        Err(limit) => Some(LinkError { stage: None, line: None, log: limit.to_string() }),
    }
}

/// The link that made the draw's program or, if it has none, the last.
fn link_of(run: &Run, draw: usize) -> Option<usize> {
    let program = run.trace.draw(draw).and_then(|draw| draw.program.as_ref());
    let made_it = run
        .trace
        .links
        .iter()
        .rfind(|(_, link)| program.is_some() && link.as_ref().ok() == program);
    made_it.or(run.trace.links.last_key_value()).map(|(position, _)| *position)
}

impl Shaders {
    pub(super) fn show(&mut self, ui: &mut Ui, inspector: &mut Inspector, height: f32) {
        let (run, palette) = (inspector.run(), Palette::of(ui));
        let stages = [Enum::VERTEX_SHADER, Enum::FRAGMENT_SHADER];
        let both = |link| {
            Some((
                link,
                [
                    Shader::of(&run.sketch, link, stages[0])?,
                    Shader::of(&run.sketch, link, stages[1])?,
                ],
            ))
        };
        let Some((link, mut shaders)) =
            link_of(&run, inspector.session.selection.draw).and_then(both)
        else {
            return drop(ui.weak(message!("no-shaders")));
        };
        // Even compiling a shader can take for ever, so one that is waiting is left alone.
        let is_waiting = inspector.session.is_waiting();
        let compile = || {
            if is_waiting {
                None
            } else {
                link_error(&shaders, &run.sketch, link, inspector.device)
            }
        };
        let error = self.error.get(&run, link, compile).clone();
        let has_the_focus = fields::is_editing_calls(ui);
        self.is_being_edited =
            ui.input(|input| is_being_edited(self.is_being_edited && has_the_focus, &input.events));
        let mut changed = None;
        for (n, rect) in widgets::split(ui, height, 0.5, 560.0).into_iter().enumerate() {
            let ui = &mut ui.new_child(UiBuilder::new().id_salt(n).max_rect(rect));
            let (shader, title) =
                (&mut shaders[n], message!(["vertex-editor", "fragment-editor"][n]));
            let error =
                error.as_ref().filter(|error| error.stage.unwrap_or(stages[1]) == shader.stage);
            let id = ui.scope_id().with("editor");
            let keeps_tab = self.is_being_edited && ui.memory(|memory| memory.has_focus(id));
            let status = match error {
                Some(error) => RichText::new(error.log.lines().next().unwrap_or_default())
                    .color(palette.hue(Hue::Red)),
                None if keeps_tab => RichText::new(message!("editor-keys", title)).weak(),
                None => RichText::new(&title).weak(),
            };
            ui.label(status.small());
            let mut layouter = |ui: &Ui, text: &dyn egui::TextBuffer, _| {
                let job = highlighted(text.as_str(), error.and_then(|error| error.line), palette);
                ui.fonts_mut(|fonts| fonts.layout_job(job))
            };
            ScrollArea::both()
                .auto_shrink(false)
                .min_scrolled_height(crate::ui::style::LEAST_SCROLLED)
                .show(ui, |ui| {
                    let editor = TextEdit::multiline(&mut shader.text)
                        .id(id)
                        .lock_focus(self.is_being_edited)
                        .font(fonts::code(11.67))
                        .layouter(&mut layouter);
                    let editor = editor
                        .char_limit(limits::SHADER_BYTES.most)
                        .desired_width(rect.width() - 12.0);
                    let editor = ui.add(editor).accessible_name(title);
                    fields::mark_as_editing_calls(ui, &editor, true);
                    if editor.changed() {
                        changed = Some(n);
                    }
                });
        }
        let Some(changed) = changed else { return };
        let edits = match link_error(&shaders, &run.sketch, link, inspector.device) {
            Some(_) => shaders[changed].edits_to_keep_aside(),
            None => {
                // The later one first, so that a removal does not move the other.
                if shaders[0].position < shaders[1].position {
                    shaders.reverse();
                }
                shaders.iter().flat_map(Shader::edits_to_adopt).collect()
            }
        };
        fields::adjust(ui, inspector.session, Action::Edit(edits));
    }
}

/// Anything but Tab means that the learner is staying, and Escape that they are done.
fn is_being_edited(so_far: bool, events: &[Event]) -> bool {
    events.iter().fold(so_far, |so_far, event| match event {
        Event::Key { key: Key::Tab | Key::ShiftLeft | Key::ShiftRight, .. } => so_far,
        Event::Key { key: Key::Escape, .. } => false,
        Event::Key { pressed: true, .. }
        | Event::Text(_)
        | Event::PointerButton { .. }
        | Event::AccessKitActionRequest(_) => true,
        _ => so_far,
    })
}

/// `faulty` is the line to mark, counting from 1.
fn highlighted(source: &str, faulty: Option<usize>, palette: &Palette) -> LayoutJob {
    let is_in_word = |c: char| c.is_alphanumeric() || c == '_';
    let mut job = LayoutJob::default();
    for (number, line) in (1..).zip(source.split_inclusive('\n')) {
        let background =
            if faulty == Some(number) { palette.wash(Hue::Red) } else { Default::default() };
        let mut add = |text: &str, color| {
            job.append(
                text,
                0.0,
                TextFormat { background, ..TextFormat::simple(fonts::code(11.67), color) },
            )
        };
        let (code, comment) = line.split_at(line.find("//").unwrap_or(line.len()));
        for piece in code.split_inclusive(|c| !is_in_word(c)) {
            let (word, rest) = piece.split_at(piece.trim_end_matches(|c| !is_in_word(c)).len());
            let hue = match word {
                _ if KEYWORDS.split_whitespace().any(|keyword| keyword == word) => Hue::Violet,
                _ if TYPES.contains(&word.trim_end_matches(['2', '3', '4', 'x'])) => Hue::Cyan,
                _ if word.starts_with("gl_") => Hue::Amber,
                _ if word.starts_with(|c: char| c.is_ascii_digit()) => Hue::Green,
                _ => Hue::Ink,
            };
            add(word, palette.hue(hue));
            add(rest, palette.ink());
        }
        add(comment, palette.faint);
    }
    job.append("", 0.0, TextFormat::simple(fonts::code(11.67), palette.ink()));
    job
}
