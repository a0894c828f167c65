//! A formula for a web page: drawn as the app draws it, and spoken as MathML.

use crate::lesson::Tex;
use crate::scene::Hue;
use anyhow::{Result, anyhow};
use math_core::{LatexToMathML, MathCoreConfig, MathDisplay};
use ratex_svg::SvgOptions;

const UNITS_AN_EM: f64 = 40.0;

/// Browsers draw this without downloading anything, though plainly.
pub fn mathml(tex: &Tex, block: bool) -> Result<String> {
    let converter =
        LatexToMathML::new(MathCoreConfig::default()).map_err(|(error, ..)| anyhow!("{error}"))?;
    let display = if block { MathDisplay::Block } else { MathDisplay::Inline };
    let converted = converter.convert_with_local_state(&tex.plain(), display);
    // It knows fewer commands than the app does, and does not escape the name of an operator. In
    // either case the source is the best that can be spoken.
    let mathml =
        converted.ok().map(|converted| converted.mathml).filter(|mathml| is_only_mathml(mathml));
    Ok(mathml.unwrap_or_else(|| super::html::text(&tex.plain())))
}

fn is_only_mathml(markup: &str) -> bool {
    const ELEMENTS: &str = "math mrow mi mn mo mtext mspace mfrac msqrt mroot msub msup msubsup munder mover \
                            munderover mtable mtr mtd mstyle mpadded mphantom";
    markup.split('<').skip(1).all(|rest| {
        let Some((tag, _)) = rest.split_once('>') else { return false };
        let (name, attributes) =
            tag.trim_matches('/').split_once(' ').unwrap_or((tag.trim_matches('/'), ""));
        let mut words = attributes.split(|c: char| !c.is_ascii_alphabetic()).map(str::to_lowercase);
        ELEMENTS.split_whitespace().any(|element| element == name)
            && attributes.matches('"').count() % 2 == 0
            && !attributes.contains(['\'', '\\', '&'])
            && !words
                .any(|word| word.starts_with("on") || ["href", "url", "position"].contains(&&*word))
    })
}

pub fn typeset(tex: &Tex, block: bool) -> Result<String> {
    // The blue channel carries the hue through the layout, and becomes a class.
    let latex = tex.latex(|hue, _| format!(r"\textcolor{{#0000{:02x}}}", hue as u8));
    let latex = if block { latex } else { format!(r"\textstyle {latex}") };
    let nodes = ratex_parser::parse(&latex).map_err(|error| anyhow!("{}: {error}", tex.plain()))?;
    let list = ratex_layout::to_display_list(&ratex_layout::layout(&nodes, &Default::default()));
    let options = SvgOptions { font_size: UNITS_AN_EM, padding: 0.0, ..Default::default() };
    let mut svg = ratex_svg::render_to_svg(&list, &options);
    for hue in Hue::ALL {
        svg = svg.replace(
            &format!(r#"fill="rgba(0,0,{},1)""#, hue as u8),
            &format!(r#"class="{}""#, class(hue)),
        );
    }
    let style = format!("width:{:.3}em;vertical-align:-{:.3}em", list.width, list.depth);
    let svg = svg.replacen("<svg", &format!(r#"<svg aria-hidden="true" style="{style}""#), 1);
    let kind = if block { "maths block" } else { "maths" };
    Ok(format!(
        r#"<span class="{kind}">{svg}<span class="spoken">{}</span></span>"#,
        mathml(tex, block)?
    ))
}

pub fn class(hue: Hue) -> String {
    format!("{hue:?}").to_lowercase()
}
