//! The program: a command line on the desktop, and in a browser the exports of `web`.

#[cfg(target_arch = "wasm32")]
mod web;

#[cfg(not(target_arch = "wasm32"))]
fn main() -> std::process::ExitCode {
    clipspace::cli::main()
}

#[cfg(target_arch = "wasm32")]
fn main() {}
