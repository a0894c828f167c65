//! The app in a browser. `web/page.js` loads it, and owns the address bar and the storage.

use std::io;

use clipspace::app::App;
use clipspace::gpu::Gpu;
use clipspace::session::{Session, Storage};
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
        match self.app.workspace.request.take() {
            Some(Request::Open) => self.page.choose(),
            Some(Request::Save { name, bytes }) => {
                self.page.download(&name, bytes);
                self.app.session.saved(&name, &name);
            }
            None => {}
        }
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

#[wasm_bindgen]
pub struct Clipspace {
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
        Clipspace { runner: eframe::WebRunner::new(), page }
    }

    /// `course` is the JSON that the site was built with. An empty `link` resumes.
    pub async fn start(
        &self,
        canvas: web_sys::HtmlCanvasElement,
        course: &str,
        link: &str,
    ) -> Result<(), JsValue> {
        let course = serde_json::from_str(course).map_err(|error| error.to_string())?;
        // An embedded step is not part of anyone's way through the course.
        let storage =
            (!self.page.embedded()).then(|| Box::new(self.page.clone()) as Box<dyn Storage>);
        let mut session = Session::resume(course, storage);
        session.site = Some(self.page.site());
        if !link.is_empty() {
            session.follow(link);
        }
        self.run(canvas, session).await
    }

    /// Carries on with the same session on a new canvas, after the GL context was lost.
    pub async fn restart(&self, canvas: web_sys::HtmlCanvasElement) -> Result<(), JsValue> {
        let session =
            self.runner.app_mut::<Hosted>().map(|mut hosted| hosted.app.session.hand_over());
        self.run(canvas, session.ok_or("the app is not running")?).await
    }

    pub fn follow(&self, link: &str) {
        self.with_session(|session| session.follow(link));
    }

    /// A file that was chosen or dropped.
    pub fn open(&self, name: &str, bytes: &[u8]) {
        self.with_session(|session| session.open_file(name, bytes));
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
        if let Some(mut hosted) = self.runner.app_mut::<Hosted>() {
            work(&mut hosted.app.session);
            hosted.told.0.clear();
            hosted.ctx.request_repaint();
        }
    }

    async fn run(
        &self,
        canvas: web_sys::HtmlCanvasElement,
        session: Session,
    ) -> Result<(), JsValue> {
        let (page, embedded) = (self.page.clone(), self.page.embedded());
        let options = eframe::WebOptions {
            webgl_context_option: eframe::WebGlContextOption::WebGl2,
            dithering: false,
            should_prevent_default: Box::new(move |event| !(embedded && scrolls_the_page(event))),
            ..Default::default()
        };
        let create: eframe::AppCreator = Box::new(move |context| {
            let gpu = Gpu::new(context.gl.clone().ok_or("no WebGL2 context")?)?;
            let mut app = App::new(&context.egui_ctx, session, Box::new(gpu));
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
