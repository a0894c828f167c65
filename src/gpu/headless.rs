//! A GL context with no window to show.

use std::sync::Arc;

use anyhow::Result;

/// Runs `work` with a context that is current on this thread.
#[cfg(target_os = "linux")]
pub fn with_context<T>(work: impl FnOnce(Arc<glow::Context>) -> T) -> Result<T> {
    use anyhow::{Context, anyhow};
    use glutin::api::egl::device::Device;
    use glutin::display::{GetGlDisplay, GlDisplay};

    const ADVICE: &str = "cannot start OpenGL. Install your GPU's driver, or Mesa's software one: \
        on Debian and Ubuntu, `apt install libegl1 libegl-mesa0 libgl1-mesa-dri`";
    let mut found = Err(anyhow!("EGL lists no devices"));
    for device in Device::query_devices().context(ADVICE)? {
        found = found.or_else(|_| surfaceless_context(&device));
    }
    let context = found.context(ADVICE)?;
    let display = context.display();
    let gl =
        unsafe { glow::Context::from_loader_function_cstr(|name| display.get_proc_address(name)) };
    Ok(work(Arc::new(gl)))
}

#[cfg(target_os = "linux")]
fn surfaceless_context(
    device: &glutin::api::egl::device::Device,
) -> Result<glutin::api::egl::context::PossiblyCurrentContext> {
    use anyhow::Context;
    use glutin::api::egl::display::Display;
    use glutin::config::{ConfigSurfaceTypes, ConfigTemplateBuilder};
    use glutin::context::{ContextApi, ContextAttributesBuilder, Version};
    use glutin::display::GlDisplay;

    let display = unsafe { Display::with_device(device, None) }?;
    let template = ConfigTemplateBuilder::new().with_surface_type(ConfigSurfaceTypes::empty());
    let config = unsafe { display.find_configs(template.build()) }?.next().context("no config")?;
    let create = |api| {
        let attributes = ContextAttributesBuilder::new().with_context_api(api).build(None);
        unsafe { display.create_context(&config, &attributes) }
    };
    let context = create(ContextApi::OpenGl(Some(Version::new(3, 3))))
        .or_else(|_| create(ContextApi::Gles(Some(Version::new(3, 0)))))?;
    Ok(context.make_current_surfaceless()?)
}

/// Runs `work` with a context that is current on this thread. macOS and Windows have no EGL, so
/// the context belongs to a window that is never shown.
#[cfg(not(target_os = "linux"))]
pub fn with_context<T>(work: impl FnOnce(Arc<glow::Context>) -> T) -> Result<T> {
    let viewport = egui::ViewportBuilder::default().with_visible(false);
    let options = eframe::NativeOptions { viewport, ..Default::default() };
    let mut result = None;
    let outcome = eframe::run_native(
        "clipspace",
        options,
        Box::new(|context| {
            result = context.gl.clone().map(work);
            Err("the hidden window has done its work".into())
        }),
    );
    result.ok_or_else(|| {
        let cause = outcome.err().map(|error| error.to_string()).unwrap_or_default();
        anyhow::anyhow!("cannot start OpenGL. Update your GPU's driver: {cause}")
    })
}
