//! The commands and their options. The comments here are the text of `--help`.

use std::path::PathBuf;
use std::str::FromStr;

use crate::scene::{SettingError, Settings};
use crate::words::Locale;

const EXAMPLES: &str = "\
Examples:
  clipspace                                   carry on where you left off
  clipspace 'look-at/tilt?fov=60'             open a step, with a setting changed
  clipspace render perspective -o p.png       draw a picture, with no window
  clipspace inspect my-sketch.json            find out why a sketch is blank
  clipspace new my-course                     start a course of your own";

/// An interactive course on how 3D graphics works, from a vertex to a pixel.
#[derive(clap::Parser)]
#[command(version, after_help = EXAMPLES)]
pub struct Arguments {
    #[command(subcommand)]
    pub command: Option<Command>,

    /// Where to open the app: LESSON, LESSON/STEP, a link, a sketch or a progress file [default: where you left off]
    pub target: Option<String>,

    #[command(flatten)]
    pub view: View,

    /// Use the lessons in this folder instead of the built-in ones; the app reloads them on save
    #[arg(long, value_name = "DIR", global = true)]
    pub course: Option<PathBuf>,

    /// The language: en, zh-Hant, zh-Hans or vi [default: the system's]
    #[arg(long, value_name = "TAG", global = true)]
    pub lang: Option<Locale>,
}

#[derive(clap::Subcommand)]
pub enum Command {
    /// Print every LESSON/STEP with its title
    List,
    #[command(flatten)]
    Picture(PictureCommand),
    /// Start a course of your own, with an example lesson
    New {
        /// A new or empty folder
        #[arg(value_name = "DIR")]
        folder: PathBuf,
    },
    /// Find every fault in a course, in all its languages, and prove its exercises
    Check {
        /// The course's folder [default: the built-in course]
        #[arg(value_name = "DIR")]
        folder: Option<PathBuf>,
    },
    /// Check a course, and make a web site of it
    Site {
        /// The course's folder [default: the built-in course]
        #[arg(value_name = "DIR")]
        folder: Option<PathBuf>,
        /// The folder to write: a new one, or a site from before
        #[arg(short, long, value_name = "DIR")]
        output: PathBuf,
        /// A release's site, to take the app from [default: clipspace-site.tar.gz, beside the program or in this folder]
        #[arg(long, value_name = "ARCHIVE")]
        from: Option<PathBuf>,
    },
    /// Print a script that lets a shell complete these commands
    Completions {
        #[arg(ignore_case = true)]
        shell: clap_complete::Shell,
    },
}

#[derive(clap::Subcommand)]
pub enum PictureCommand {
    /// Draw the picture into a PNG file, with no window
    Render {
        /// LESSON, LESSON/STEP, a link or a sketch file
        target: String,
        #[command(flatten)]
        to: Destination,
        #[command(flatten)]
        view: View,
    },
    /// Print the matrices, the errors, and why the picture is what it is, as JSON
    Inspect {
        /// LESSON, LESSON/STEP, a link or a sketch file
        target: String,
        /// Follow this vertex from its bytes to its pixel
        #[arg(long, value_name = "N")]
        vertex: Option<u32>,
        /// The draw that the vertex is in, counting from 0
        #[arg(long, value_name = "D", requires = "vertex", default_value_t = 0)]
        draw: usize,
        /// List every triangle over this pixel, counting from the top left
        #[arg(long, value_name = "X,Y", value_parser = pixel)]
        pixel: Option<[u32; 2]>,
        #[command(flatten)]
        view: View,
    },
    /// Write the calls as a file of your own
    Export {
        /// LESSON, LESSON/STEP, a link or a sketch file
        target: String,
        /// What to write
        #[arg(long = "as", value_name = "FORM", ignore_case = true)]
        form: Form,
        #[command(flatten)]
        to: Destination,
        #[command(flatten)]
        view: View,
    },
}

impl PictureCommand {
    pub fn target(&self) -> (&str, &View) {
        let (Self::Render { target, view, .. }
        | Self::Inspect { target, view, .. }
        | Self::Export { target, view, .. }) = self;
        (target, view)
    }
}

#[derive(Clone, Copy, clap::ValueEnum)]
pub enum Form {
    /// One HTML file that draws with WebGL2
    Webgl2,
    /// A new folder with a Cargo project that draws with glow
    Glow,
    /// A list of calls that clipspace can open again
    Sketch,
}

fn pixel(text: &str) -> Result<[u32; 2], String> {
    let numbers = text
        .split_once(',')
        .and_then(|(x, y)| Some([x.trim().parse().ok()?, y.trim().parse().ok()?]));
    numbers.ok_or_else(|| "write it like 400,300".to_owned())
}

#[derive(clap::Args)]
pub struct Destination {
    /// Where to write
    #[arg(short, long, value_name = "PATH")]
    pub output: PathBuf,

    /// Replace a file that clipspace did not write, or that has been changed since
    #[arg(long)]
    pub force: bool,
}

#[derive(clap::Args)]
pub struct View {
    /// Change a setting, as in --set rotate=0,45,0; may be repeated
    #[arg(long, value_name = "KEY=VALUE")]
    pub set: Vec<String>,

    /// The size of the picture [default: 800x600, or a sketch's own], or of the app's window [default: 1280x720]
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
    const MOST: u32 = crate::gl::limits::PICTURE_SIDE.most as u32;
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
