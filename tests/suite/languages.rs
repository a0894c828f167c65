//! The course in each of its languages. The harness panics on a missing glyph.

use std::collections::{BTreeMap, BTreeSet};

use clipspace::lesson::read::Files;
use clipspace::lesson::{Block, Panel};
use clipspace::message;
use clipspace::session::{Folder, Session};
use clipspace::text::fonts::{Face, Font};
use clipspace::text::packs;
use clipspace::words::{self, Locale};
use egui::{Key, Pos2, Rect, Role, Shape};
use egui_kittest::kittest::Queryable;

use crate::support::*;
use crate::ui::*;

/// Those that a browser is sent.
fn fonts(locale: Locale) -> Vec<Font> {
    let notes = Files::BuiltIn.read(locale).notes;
    let glyphs = clipspace::check::glyphs(&notes).flat_map(|(_, glyphs)| glyphs.unwrap());
    packs::needed(
        locale,
        glyphs.chain(locale.messages().chars().map(|c| (Face::Text, c))).collect(),
    )
}

#[test]
fn each_translation_has_every_message_with_the_same_variables() {
    let variables = |source: &str| {
        fluent_bundle::FluentResource::try_new(source.to_owned())
            .map_err(|(_, errors)| errors)
            .unwrap();
        let joined = source.replace("\n ", " ");
        let messages = joined
            .lines()
            .filter(|line| !line.starts_with('#'))
            .filter_map(|line| line.split_once(" ="));
        let names = |text: &str| {
            let name = |rest: &str| {
                rest.split(|c: char| !c.is_ascii_alphanumeric() && c != '_')
                    .next()
                    .unwrap()
                    .to_owned()
            };
            BTreeSet::from_iter(text.split('$').skip(1).map(name))
        };
        BTreeMap::from_iter(messages.map(|(id, text)| (id.to_owned(), names(text))))
    };
    let english = variables(include_str!("../../locales/en.ftl"));
    for locale in &Locale::ALL[1..] {
        let theirs = variables(locale.messages());
        let differing = Vec::from_iter(
            english.keys().chain(theirs.keys()).filter(|id| english.get(*id) != theirs.get(*id)),
        );
        assert!(differing.is_empty(), "{locale:?}: {differing:?}");
        assert!(!locale.messages().chars().any(|c| packs::is_missing((Face::Text, c))));
    }
}

#[test]
fn check_passes_in_every_language_and_each_has_its_own_words_round_the_same_maths() {
    assert!(
        stdout(clipspace().arg("check").output().unwrap())
            .ends_with("Languages: en, zh-Hant, zh-Hans, vi.\n")
    );
    let english = course();
    for locale in &Locale::ALL[1..] {
        let theirs = Files::BuiltIn.course(*locale).unwrap();
        for place in english.places() {
            let (ours, theirs) =
                (&english.step(place).text.blocks, &theirs.step(place).text.blocks);
            assert!(
                ours != theirs && ours.len() == theirs.len(),
                "{locale:?} {}",
                english.path(place)
            );
            assert!(
                ours.iter().zip(theirs).all(|(a, b)| a == b || !matches!(a, Block::Formula(_)))
            );
        }
    }
}

#[test]
fn every_step_fits_and_wraps_properly_in_every_language() {
    for (locale, size) in Locale::ALL[1..]
        .iter()
        .flat_map(|locale| [(*locale, [1280.0, 720.0]), (*locale, [390.0, 844.0])])
    {
        let course = Files::BuiltIn.course(locale).unwrap();
        words::speak(locale.messages());
        with_session(Session::resume(course.clone(), None), &fonts(locale), size, |ui| {
            for (n, place) in course.places().enumerate() {
                assert_well_laid_out(ui, Rect::from_min_size(Pos2::ZERO, size.into()));
                for shape in &ui.output().shapes {
                    let Shape::Text(text) = &shape.shape else { continue };
                    for pair in text.galley.rows.windows(2) {
                        let (line, next) = (pair[0].text(), pair[1].text());
                        let is_bad = line.trim_end_matches('.').ends_with(['（', '「'])
                            || next.starts_with(['，', '。', '、', '）', '」', '：']);
                        assert!(!is_bad, "{}: {line} / {next}", course.path(place));
                    }
                }
                ui.state_mut().session.selection.panel = Panel::ALL[n % Panel::ALL.len()];
                ui.run_steps(2);
                press(ui, Key::PageDown);
            }
        });
    }
}

#[test]
fn english_needs_no_other_font_and_chinese_only_the_courses_characters() {
    let sizes =
        Locale::ALL.map(|locale| fonts(locale).iter().map(|font| font.bytes.len()).sum::<usize>());
    assert!(
        sizes[0] == 0 && sizes[1..].iter().all(|size| (1..400_000).contains(size)),
        "{sizes:?}"
    );
}

#[test]
fn the_language_is_switched_in_place_and_remembered() {
    let home = tempfile::tempdir().unwrap();
    let mut session =
        Session::resume(course(), Some(std::rc::Rc::new(Folder(home.path().to_owned()))));
    session.apply(follow("perspective/scaling?fov=0"));
    with_session(session, &[], [1280.0, 720.0], |ui| {
        click(ui, Role::Button, "Why?");
        click(ui, Role::Button, "Language and zoom");
        click(ui, Role::Button, "Tiếng Việt");
        let (locale, ctx) =
            (ui.state_mut().session.language_to_load.take().unwrap(), ui.ctx.clone());
        ui.state_mut().replace_course(
            &ctx,
            Files::BuiltIn.course(locale).unwrap(),
            locale.messages(),
            &fonts(locale),
        );
        ui.run_steps(6);
        assert_eq!(link(ui), "perspective/scaling?fov=0");
        assert_eq!(ui.query_all_by_label(&message!("blank-fov-zero", fov = 0)).count(), 2);
        assert!(ui.query_by_label_contains("field of view").is_none());
    });
    assert_eq!(Session::chosen_language(&Folder(home.path().to_owned())), Some(Locale::Vietnamese));
}

#[test]
fn the_command_line_follows_the_option_then_the_link_then_the_system() {
    let title =
        |locale| Files::BuiltIn.course(locale).unwrap().step(Default::default()).text.title.clone();
    for (system, option, locale) in [
        ("zh_TW.UTF-8", None, Locale::TraditionalChinese),
        ("zh_CN", None, Locale::SimplifiedChinese),
        ("fr:vi", None, Locale::Vietnamese),
        ("de_DE", None, Locale::English),
        ("vi", Some("--lang=ZH-hans-HK"), Locale::SimplifiedChinese),
    ] {
        let listing =
            stdout(clipspace().env("LANGUAGE", system).arg("list").args(option).output().unwrap());
        assert!(listing.lines().next().unwrap().ends_with(&title(locale)), "{system}");
    }
    assert!(
        stdout(clipspace().args(["inspect", "perspective?fov=0&lang=zh-Hant"]).output().unwrap())
            .contains("視野")
    );
    assert_eq!(clipspace().args(["list", "--lang", "xx"]).output().unwrap().status.code(), Some(2));
}

#[test]
fn a_file_named_in_any_of_the_languages_is_legible_in_english() {
    on_desktop("orthographic", |ui| {
        ui.ctx.add_font_provider(std::sync::Arc::new(packs::fallback));
        ui.state_mut().session.apply(Action::OpenFile {
            name: "茶壺 茶壶 ấm trà.json".to_owned(),
            bytes: include_bytes!("../../assets/triangle.json").to_vec(),
        });
        ui.run();
        assert!(ui.query_all_by_label_contains("茶壺 茶壶 ấm trà").count() >= 2);
    });
}
