//! Opens a window with an OpenGL ES 3.0 context, which is what WebGL2 is modelled on.
//! The drawing is in `scene.rs`.

mod math;
mod scene;

use std::error::Error;

use glow::HasContext;
use glutin::config::{Api, ConfigTemplateBuilder};
use glutin::context::{ContextApi, ContextAttributesBuilder, Version};
use glutin::display::GetGlDisplay;
use glutin::prelude::*;
use glutin_winit::{DisplayBuilder, GlWindow};
use winit::event::{Event, WindowEvent};
use winit::event_loop::EventLoop;
use winit::window::Window;

fn main() -> Result<(), Box<dyn Error>> {
    let events = EventLoop::new()?;
    let size = winit::dpi::PhysicalSize::new(scene::WIDTH, scene::HEIGHT);
    let wanted = Window::default_attributes().with_title("scene").with_inner_size(size);
    let (window, config) = DisplayBuilder::new()
        .with_window_attributes(Some(wanted.with_resizable(false)))
        .build(&events, ConfigTemplateBuilder::new().with_depth_size(24).with_api(Api::GLES3), |configs| {
            configs.min_by_key(|config| config.num_samples()).expect("there is at least one")
        })?;
    let (window, display) = (window.ok_or("no window")?, config.display());

    let api = ContextApi::Gles(Some(Version::new(3, 0)));
    let attributes = ContextAttributesBuilder::new().with_context_api(api).build(None);
    let surface = window.build_surface_attributes(Default::default())?;
    let surface = unsafe { display.create_window_surface(&config, &surface) }?;

    // A new context for each redraw starts from the state that the calls expect.
    let redraw = move || -> Result<(), Box<dyn Error>> {
        let context = unsafe { display.create_context(&config, &attributes) }?;
        let context = context.make_current(&surface)?;
        unsafe {
            let gl = glow::Context::from_loader_function_cstr(|name| display.get_proc_address(name));
            gl.enable(glow::PRIMITIVE_RESTART_FIXED_INDEX); // WebGL2 always has this on
            gl.clear(glow::COLOR_BUFFER_BIT | glow::DEPTH_BUFFER_BIT);
            scene::draw(&gl)?;
        }
        Ok(surface.swap_buffers(&context)?)
    };
    #[allow(deprecated)] // its successor needs a struct and a trait for these few lines
    events.run(move |event, events| match event {
        Event::WindowEvent { event: WindowEvent::CloseRequested, .. } => events.exit(),
        Event::WindowEvent { event: WindowEvent::RedrawRequested, .. } => {
            redraw().expect("cannot draw");
        }
        _ => {}
    })?;
    Ok(())
}
