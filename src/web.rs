//! The app in a browser. `web/page.js` loads it, and owns the address bar and the storage.

use std::cell::RefCell;
use std::io;
use std::rc::Rc;

use clipspace::app::App;
use clipspace::gpu::Gpu;
use clipspace::lesson::Course;
use clipspace::message;
use clipspace::session::{Action, Session, Storage};
use clipspace::text::fonts::Font;
use clipspace::ui::{Chrome, Request, is_at_rest};
use egui::Event;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    /// What the page does for the app.
    #[derive(Clone)]
    pub type Page;

    #[wasm_bindgen(method, getter)]
    fn site(this: &Page) -> String;
    #[wasm_bindgen(method, getter)]
    fn embedded(this: &Page) -> bool;
    #[wasm_bindgen(method)]
    fn names(this: &Page) -> Vec<String>;
    #[wasm_bindgen(method)]
    fn choose(this: &Page);
    #[wasm_bindgen(method)]
    fn download(this: &Page, name: &str, bytes: Vec<u8>);
    #[wasm_bindgen(method)]
    fn read(this: &Page, name: &str) -> Option<String>;
    /// Gives the cause if the text could not be kept.
    #[wasm_bindgen(method)]
    fn write(this: &Page, name: &str, text: Option<String>) -> Option<String>;
    #[wasm_bindgen(method)]
    fn arrive(this: &Page, link: &str, title: &str);
    #[wasm_bindgen(method)]
    fn resize(this: &Page, height: f32);
    #[wasm_bindgen(method, js_name = fillScreen)]
    fn fill_screen(this: &Page, on: bool);
    /// Asks for a language, which comes through [`Clipspace::speak`].
    #[wasm_bindgen(method)]
    fn translate(this: &Page, tag: &str);
    #[wasm_bindgen(method)]
    fn copy(this: &Page, text: &str);
    #[wasm_bindgen(method)]
    fn crash(this: &Page, cause: &str);
}

impl Storage for Page {
    fn names(&self) -> Vec<String> {
        Page::names(self)
    }

    fn read(&self, name: &str) -> io::Result<Option<String>> {
        Ok(Page::read(self, name))
    }

    fn write(&self, name: &str, text: Option<&str>) -> io::Result<()> {
        Page::write(self, name, text.map(str::to_owned))
            .map_or(Ok(()), |cause| Err(io::Error::other(cause)))
    }

    fn set_aside(&self, name: &str) -> io::Result<String> {
        let mut names = (1..).map(|n| format!("{name}.unreadable-{n}"));
        let aside = names.find(|aside| Page::read(self, aside).is_none()).unwrap_or_default();
        Storage::write(self, &aside, Page::read(self, name).as_deref())?;
        Page::write(self, name, None);
        Ok(aside)
    }
}

struct Hosted {
    app: App,
    page: Page,
    ctx: egui::Context,
    /// The link and the height that the page was last told.
    told: (String, f32),
}

impl eframe::App for Hosted {
    fn ui(&mut self, ui: &mut egui::Ui, _: &mut eframe::Frame) {
        self.app.show(ui);
        for command in ui.output(|output| output.commands.clone()) {
            if let egui::OutputCommand::CopyText(text) = command {
                self.page.copy(&text);
            }
        }
        match self.app.workspace.request.take() {
            Some(Request::Open) => self.page.choose(),
            Some(Request::FullScreen(on)) => self.page.fill_screen(on),
            Some(Request::Save { name, bytes }) => {
                self.page.download(&name, bytes);
                self.app.session.apply(Action::Saved { offered: name.clone(), written: name });
            }
            None => {}
        }
        self.app
            .session
            .language_to_load
            .take()
            .into_iter()
            .for_each(|locale| self.page.translate(locale.tag()));
        let (session, height) = (&self.app.session, self.app.workspace.height);
        if is_at_rest(ui) && std::mem::replace(&mut self.told.0, session.link()) != self.told.0 {
            let [lesson, step] = session.titles();
            self.page.arrive(&self.told.0, &format!("{step} · {lesson}"));
        }
        if std::mem::replace(&mut self.told.1, height) != height {
            self.page.resize(height);
        }
    }

    fn clear_color(&self, visuals: &egui::Visuals) -> [f32; 4] {
        self.app.clear_color(visuals)
    }

    fn as_any_mut(&mut self) -> Option<&mut dyn std::any::Any> {
        Some(self)
    }
}

thread_local! {
    static PAGE: std::cell::OnceCell<Page> = const { std::cell::OnceCell::new() };
}

/// The course in one language, as the page has downloaded it.
#[wasm_bindgen]
pub struct Edition {
    course: Course,
    messages: String,
    fonts: Vec<Font>,
}

#[wasm_bindgen]
impl Edition {
    /// `course` is the JSON that the site was built with.
    #[wasm_bindgen(constructor)]
    pub fn new(course: &str, messages: String) -> Result<Edition, JsValue> {
        let course = Course::from_json(course).map_err(|error| error.to_string())?;
        Ok(Edition { course, messages, fonts: Vec::new() })
    }

    #[wasm_bindgen(js_name = addFont)]
    pub fn add_font(&mut self, role: String, bytes: Vec<u8>) {
        self.fonts.push(Font { role: role.into(), bytes: bytes.into() });
    }
}

#[wasm_bindgen]
pub struct Clipspace {
    /// Those of the language in use, in case the app has to start again.
    fonts: RefCell<Vec<Font>>,
    runner: eframe::WebRunner,
    page: Page,
}

#[wasm_bindgen]
impl Clipspace {
    #[wasm_bindgen(constructor)]
    pub fn new(page: Page) -> Self {
        PAGE.with(|cell| _ = cell.set(page.clone()));
        std::panic::set_hook(Box::new(|panic| {
            PAGE.with(|page| page.get().iter().for_each(|page| page.crash(&panic.to_string())));
        }));
        Clipspace { fonts: RefCell::default(), runner: eframe::WebRunner::new(), page }
    }

    /// An empty `link` resumes.
    pub async fn start(
        &self,
        canvas: web_sys::HtmlCanvasElement,
        edition: Edition,
        link: &str,
    ) -> Result<(), JsValue> {
        let Edition { mut course, messages, fonts } = edition;
        course.location = self.page.site();
        clipspace::words::speak(&messages);
        self.fonts.replace(fonts);
        // An embedded step is not part of anyone's way through the course.
        let storage =
            (!self.page.embedded()).then(|| Rc::new(self.page.clone()) as Rc<dyn Storage>);
        let mut session = Session::resume(course, storage);
        session.site = Some(self.page.site());
        if !link.is_empty() {
            session.apply(Action::Follow(link.to_owned()));
        }
        self.run(canvas, session).await
    }

    /// Carries on with the same session on a new canvas, after the GL context was lost.
    pub async fn restart(&self, canvas: web_sys::HtmlCanvasElement) -> Result<(), JsValue> {
        let session =
            self.runner.app_mut::<Hosted>().map(|mut hosted| hosted.app.session.hand_over());
        self.run(canvas, session.ok_or("the app is not running")?).await
    }

    pub fn speak(&self, edition: Edition) {
        let Edition { course, messages, fonts } = edition;
        self.with_app(|app, ctx| app.replace_course(ctx, course, &messages, &fonts));
        self.fonts.replace(fonts);
    }

    /// After a language could not be downloaded.
    #[wasm_bindgen(js_name = cannotSpeak)]
    pub fn cannot_speak(&self, cause: &str) {
        self.with_session(|session| session.notify(message!("no-translation", cause)));
    }

    /// The browser has left full screen by itself.
    #[wasm_bindgen(js_name = stopPresenting)]
    pub fn stop_presenting(&self) {
        self.with_app(|app, _| {
            if app.workspace.chrome == Chrome::Lecture {
                app.workspace.chrome = Chrome::Course
            }
        });
    }

    pub fn follow(&self, link: &str) {
        self.with_session(|session| session.apply(Action::Follow(link.to_owned())));
    }

    /// A file that was chosen or dropped.
    pub fn open(&self, name: String, bytes: Vec<u8>) {
        self.with_session(|session| session.apply(Action::OpenFile { name, bytes }));
    }

    /// Before the page goes away.
    pub fn save(&self) {
        self.with_session(Session::save);
    }

    /// One more than the most that a file may hold, which is all that need be read to refuse it.
    #[wasm_bindgen(getter)]
    pub fn longest(&self) -> usize {
        clipspace::gl::limits::FILE_BYTES.most + 1
    }

    fn with_session(&self, work: impl FnOnce(&mut Session)) {
        self.with_app(|app, _| work(&mut app.session));
    }

    fn with_app(&self, work: impl FnOnce(&mut App, &egui::Context)) {
        if let Some(mut hosted) = self.runner.app_mut::<Hosted>() {
            let Hosted { app, ctx, told, .. } = &mut *hosted;
            work(app, ctx);
            told.0.clear();
            ctx.request_repaint();
        }
    }

    async fn run(
        &self,
        canvas: web_sys::HtmlCanvasElement,
        session: Session,
    ) -> Result<(), JsValue> {
        let (page, embedded) = (self.page.clone(), self.page.embedded());
        let fonts = self.fonts.borrow().clone();
        let options = eframe::WebOptions {
            webgl_context_option: eframe::WebGlContextOption::WebGl2,
            dithering: false,
            should_prevent_default: Box::new(move |event| {
                !(zooms_the_page(event) || (embedded && scrolls_the_page(event)))
            }),
            ..Default::default()
        };
        let create: eframe::AppCreator = Box::new(move |context| {
            let gpu = Gpu::new(context.gl.clone().ok_or("no WebGL2 context")?)?;
            let mut app = App::new(&context.egui_ctx, session, Box::new(gpu), &fonts);
            app.workspace.chrome = if embedded { Chrome::Embedded } else { Chrome::Course };
            Ok(Box::new(Hosted {
                app,
                page,
                ctx: context.egui_ctx.clone(),
                told: Default::default(),
            }))
        });
        self.runner.start(canvas, options, create).await
    }
}

fn zooms_the_page(event: &Event) -> bool {
    matches!(event, Event::MouseWheel { modifiers, .. } if modifiers.ctrl)
}

/// A wheel, or any part of a touch.
fn scrolls_the_page(event: &Event) -> bool {
    matches!(
        event,
        Event::MouseWheel { .. }
            | Event::PointerMoved(_)
            | Event::PointerButton { .. }
            | Event::PointerGone
    )
}
