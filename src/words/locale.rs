//! The languages that the app speaks.

use serde::{Deserialize, Serialize};

use super::Unknown;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Locale {
    #[default]
    #[serde(rename = "en")]
    English,
    #[serde(rename = "zh-Hant")]
    TraditionalChinese,
    #[serde(rename = "zh-Hans")]
    SimplifiedChinese,
    #[serde(rename = "vi")]
    Vietnamese,
}

impl Locale {
    pub const ALL: [Locale; 4] = {
        use Locale::*;
        [English, TraditionalChinese, SimplifiedChinese, Vietnamese]
    };

    pub fn tag(self) -> &'static str {
        ["en", "zh-Hant", "zh-Hans", "vi"][self as usize]
    }

    /// In its own words, so that its readers can find it in any other.
    pub fn name(self) -> &'static str {
        ["English", "繁體中文", "简体中文", "Tiếng Việt"][self as usize]
    }

    /// The folder of the book that has the lessons in this language.
    pub fn folder(self) -> String {
        if self == Locale::English { "course".to_owned() } else { format!("course-{}", self.tag()) }
    }

    /// Its messages. A browser downloads them only when they are wanted.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn messages(self) -> &'static str {
        match self {
            Locale::English => "",
            Locale::TraditionalChinese => include_str!("../../locales/zh-Hant.ftl"),
            Locale::SimplifiedChinese => include_str!("../../locales/zh-Hans.ftl"),
            Locale::Vietnamese => include_str!("../../locales/vi.ftl"),
        }
    }
}

impl std::str::FromStr for Locale {
    type Err = Unknown;

    /// Takes any tag for one of the languages, such as `zh-TW` or `vi_VN.UTF-8`.
    fn from_str(tag: &str) -> Result<Self, Unknown> {
        let lower = tag.trim().to_lowercase();
        let mut parts = lower.split(['-', '_', '.']);
        // A script comes before a region, and outranks it.
        match (parts.next(), parts.next()) {
            (Some("en"), _) => Ok(Locale::English),
            (Some("vi"), _) => Ok(Locale::Vietnamese),
            (Some("zh"), Some("hant" | "tw" | "hk" | "mo")) => Ok(Locale::TraditionalChinese),
            (Some("zh"), _) => Ok(Locale::SimplifiedChinese),
            _ => Err(Unknown { nearest: None, ..Unknown::among("language", tag, [].into_iter()) }),
        }
    }
}
