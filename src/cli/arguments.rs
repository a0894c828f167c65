//! The commands and their options. The comments here are the text of `--help`.

use std::path::PathBuf;
use std::str::FromStr;

use crate::scene::{SettingError, Settings};

/// An interactive course on how 3D graphics works, from a vertex to a pixel.
#[derive(clap::Parser)]
#[command(version)]
pub struct Arguments {
    #[command(subcommand)]
    pub command: Option<Command>,

    /// Where to open the app: LESSON, LESSON/STEP or a link [default: where you left off]
    pub target: Option<String>,

    #[command(flatten)]
    pub view: View,

    /// Use the lessons in this folder instead of the built-in ones
    #[arg(long, value_name = "DIR", global = true)]
    pub course: Option<PathBuf>,
}

#[derive(clap::Subcommand)]
pub enum Command {
    /// Print every LESSON/STEP with its title
    List,
    /// Draw a step's picture into a PNG file, with no window
    Render {
        /// LESSON, LESSON/STEP or a link
        target: String,
        /// The file to write
        #[arg(short, long, value_name = "FILE.png")]
        output: PathBuf,
        #[command(flatten)]
        view: View,
    },
    /// Print a step's settings and matrices as JSON
    Inspect {
        /// LESSON, LESSON/STEP or a link
        target: String,
        #[command(flatten)]
        view: View,
    },
}

#[derive(clap::Args)]
pub struct View {
    /// Change a setting, as in --set rotate=0,45,0; may be repeated
    #[arg(long, value_name = "KEY=VALUE")]
    set: Vec<String>,

    /// The size of the picture [default: 800x600], or of the app's window [default: 1280x720]
    #[arg(long, value_name = "WxH")]
    pub size: Option<Size>,
}

impl View {
    pub fn apply(&self, settings: &mut Settings) -> Result<(), SettingError> {
        self.set.iter().try_for_each(|assignment| settings.assign(assignment))
    }
}

#[derive(Clone, Copy)]
pub struct Size {
    pub width: u32,
    pub height: u32,
}

impl Size {
    const MOST: u32 = 8192;
}

impl FromStr for Size {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let side = |text: &str| text.trim().parse().ok().filter(|n| (1..=Size::MOST).contains(n));
        let sides = text.split_once(['x', 'X', '×']).and_then(|(w, h)| side(w).zip(side(h)));
        let expected = || format!("write it like 800x600, with each side from 1 to {}", Size::MOST);
        sides.map(|(width, height)| Size { width, height }).ok_or_else(expected)
    }
}
