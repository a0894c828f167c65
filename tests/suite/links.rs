//! Links and settings as text.

use clipspace::lesson::{Link, LinkError};
use proptest::prelude::*;

use crate::support::*;

#[test]
fn a_link_gives_back_exactly_the_settings_that_made_it() {
    let course = course();
    let places: Vec<_> = course.places().collect();
    for_all(200, (prop::sample::select(places), sound_settings()), |(place, query)| {
        let link = Link { place, settings: changed(&course.step(place).settings, &query) };
        prop_assert_eq!(Link::parse(&course, &link.text(&course)), (link, vec![]));
        Ok(())
    });
}

#[test]
fn a_link_is_read_however_it_was_typed_or_pasted() {
    let course = course();
    for text in [
        "look-at/tilt?fov=60&camera_up=1,1,0",
        "https://example.org/course/?embed#look-at/tilt?camera_up=1%2C1%2C0&fov=60",
        " #Look_At/Tilt/?FOV = 60° & camera-up= 1, 1, −0 &near=0.1\r\n",
    ] {
        let (link, ignored) = Link::parse(&course, text);
        assert_eq!(
            (&*link.text(&course), ignored),
            ("look-at/tilt?fov=60&camera_up=1,1,0", vec![])
        );
    }
}

#[test]
fn a_broken_link_leads_to_the_nearest_place_and_keeps_what_it_can() {
    let course = course();
    let (link, ignored) = Link::parse(&course, "lookat/tlit?fov=60&zoom=2&near=x");
    assert_eq!((&*link.text(&course), ignored.len()), ("look-at/tilt?fov=60", 4));
    assert_eq!(Link::parse(&course, &"a".repeat(1 << 20)).1, [LinkError::TooLong]);
}

#[test]
fn any_text_leads_somewhere_valid() {
    let course = course();
    let pieces = [
        "#", "?", "&", "=", "/", ",", "%", "%ff", "fov", "rotate", "quads", "culling", "1e999",
        "-", "9", "é", " ",
    ];
    for_all(1000, prop::collection::vec(prop::sample::select(pieces.to_vec()), 0..12), |pieces| {
        let (link, _) = Link::parse(&course, &pieces.concat());
        prop_assert_eq!(Link::parse(&course, &link.text(&course)), (link, vec![]));
        Ok(())
    });
}
