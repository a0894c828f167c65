//! Why a picture is blank or wrong, judged only by what the calls did.
//!
//! Each file looks at one stage of the pipeline. They are asked in pipeline order, since a fault at
//! an early stage is the likeliest cause of whatever goes wrong after it.

mod attributes;
mod calls;
mod colors;
mod depth;
mod depth_range;
mod fix;
mod geometry;
mod inside_out;
mod layout;
mod settings;

pub use fix::Fix;

use super::run::Run;
use super::survey::Survey;
use crate::gl::{Device, DeviceError, Draw, Edit};
use crate::math::{digits, sorted_by};
use crate::message;
use crate::scene::{Settings, Shape};

/// A sketch that repeats one mistake a thousand times needs telling only a few times.
const MOST_OF_A_CAUSE: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Cause {
    ShaderError,
    StalePointer,
    AttributeDisabled,
    AttributeLayout,
    GlError,
    NotFinite,
    TransposedMatrix,
    BehindCamera,
    OutsideFrustum,
    Degenerate,
    AllCulled,
    NothingDrawn,
    DrawOrder,
    InsideOut,
    ZFighting,
    DepthRejected,
    UniformUnset,
    Discarded,
    Alpha,
    SameColour,
    Unexplained,
}

impl Cause {
    /// Its name in `inspect`'s report, and the step of the built-in course that teaches it.
    fn names(self) -> (&'static str, Option<&'static str>) {
        match self {
            Cause::ShaderError => ("shader-error", None),
            Cause::StalePointer => ("stale-pointer", Some("multiple-objects/vanishing-p")),
            Cause::AttributeDisabled => ("attribute-disabled", Some("attribute-arrays/constant")),
            Cause::AttributeLayout => ("attribute-layout", Some("attribute-pointer/stride")),
            Cause::GlError => ("gl-error", None),
            Cause::NotFinite => ("not-finite", Some("look-at/no-answer")),
            Cause::TransposedMatrix => ("transposed-matrix", Some("orthographic/fourth-number")),
            Cause::BehindCamera => ("behind-camera", Some("perspective/where-did-it-go")),
            Cause::OutsideFrustum => ("outside-frustum", Some("perspective/frustum")),
            Cause::Degenerate => ("degenerate", Some("culling/winding")),
            Cause::AllCulled => ("all-culled", Some("culling/winding")),
            Cause::NothingDrawn => ("nothing-drawn", None),
            Cause::DrawOrder => ("draw-order", Some("depth-test/nearest-wins")),
            Cause::InsideOut => ("inside-out", Some("culling/mirror")),
            Cause::ZFighting => ("z-fighting", Some("perspective/precision")),
            Cause::DepthRejected => ("depth-rejected", Some("depth-test/comparison")),
            Cause::UniformUnset => ("uniform-unset", Some("multiple-objects/three-draws")),
            Cause::Discarded => ("discarded", None),
            Cause::Alpha => ("alpha", None),
            Cause::SameColour => ("same-colour", None),
            Cause::Unexplained => ("unexplained", None),
        }
    }

    pub fn name(self) -> &'static str {
        self.names().0
    }
}

#[derive(Clone, Debug)]
pub struct Finding {
    pub cause: Cause,
    pub title: String,
    pub message: String,
    /// False where the evidence only suggests the cause.
    pub certain: bool,
    /// The position of the call to blame.
    pub call: Option<usize>,
    /// The step of the built-in course that teaches it.
    pub lesson: Option<&'static str>,
    /// Edits that might cure it, the likeliest first. None has been tried.
    remedies: Vec<Vec<Edit>>,
}

impl Finding {
    fn new(cause: Cause, message: String, call: impl Into<Option<usize>>) -> Self {
        let title = message!(format!("cause-{}", cause.name()));
        let (call, (_, lesson)) = (call.into(), cause.names());
        Finding { cause, title, message, certain: true, call, lesson, remedies: Vec::new() }
    }

    fn suspected(self) -> Self {
        Finding { certain: false, message: message!("suspected", message = self.message), ..self }
    }

    fn trying(self, remedies: impl IntoIterator<Item = Vec<Edit>>) -> Self {
        Finding {
            remedies: remedies.into_iter().filter(|edits| !edits.is_empty()).collect(),
            ..self
        }
    }
}

/// A picture's survey, and what is wrong with it.
pub struct Diagnosis {
    pub survey: Survey,
    /// The likeliest root cause comes first. Empty if no fault was found, and so never for a blank
    /// picture.
    pub findings: Vec<Finding>,
}

/// What the evidence is gathered from.
struct Case<'a> {
    run: &'a Run,
    survey: &'a Survey,
    /// A lesson's, if the calls are exactly what they make.
    settings: Option<&'a Settings>,
}

impl Diagnosis {
    pub fn of(
        run: &Run,
        settings: Option<&Settings>,
        device: &mut dyn Device,
    ) -> Result<Diagnosis, DeviceError> {
        let survey = Survey::of(&run.trace.commands, run.sketch.size, device)?;
        let case = Case { run, survey: &survey, settings };
        let mut findings = calls::find(&case);
        findings.extend(attributes::find(&case));
        findings.extend(layout::find(&case, device));
        findings.extend(geometry::find(&case, device));
        // What is drawn from the wrong bytes or the wrong matrix overlaps in ways that mean nothing.
        let is_garbled = |f: &Finding| {
            f.certain && matches!(f.cause, Cause::AttributeLayout | Cause::TransposedMatrix)
        };
        if !findings.iter().any(is_garbled) {
            findings.extend(depth::find(&case, device)?);
        }
        findings.extend(colors::find(&case, device)?);
        let is_blank = survey.is_blank();
        if let Some((cause, sentence)) =
            settings.filter(|_| survey.reaches_no_pixel()).and_then(settings::degenerate)
        {
            match findings.iter_mut().find(|finding| finding.cause == cause) {
                Some(finding) => finding.message = sentence,
                None => findings.push(Finding::new(cause, sentence, None)),
            }
        }
        if is_blank && findings.is_empty() {
            findings.push(Finding::new(Cause::Unexplained, message!("finding-unexplained"), None));
        }
        let findings = sorted_by(findings, |finding| finding.cause as usize);
        let mut findings =
            sorted_by(findings, |finding| usize::from(!finding.certain && !is_blank));
        findings.dedup_by(|a, b| a.message == b.message);
        let kinds = findings.chunk_by(|a, b| a.cause == b.cause);
        let findings = kinds.flat_map(|same| same.iter().take(MOST_OF_A_CAUSE)).cloned().collect();
        Ok(Diagnosis { survey, findings })
    }
}

/// "1 triangle", "36 triangles" or "2 lines".
fn counted(count: usize, draw: &Draw) -> String {
    message!(["count-points", "count-lines", "count-triangles"][draw.corners() - 1], count)
}

/// How a sentence refers to a draw.
fn name_of(draw: &Draw) -> String {
    match &draw.origin.object {
        Some(object) if Shape::is_built_in(object) => message!(format!("draw-of-{object}")),
        Some(name) => message!("draw-of", name),
        None => message!("draw-at", call = draw.call),
    }
}

fn shown(x: f64) -> String {
    digits::typographic(&digits::as_typed(x))
}
