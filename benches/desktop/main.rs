//! The desktop's and the command line's budgets, each beside its baseline from the same run.
//! It needs Linux and a display: `./dev bench` provides one.

#[cfg(target_os = "linux")]
mod frames;
#[cfg(target_os = "linux")]
mod inputs;
#[cfg(target_os = "linux")]
mod large;
#[cfg(target_os = "linux")]
mod processes;
#[cfg(target_os = "linux")]
mod report;

#[cfg(target_os = "linux")]
fn main() {
    match std::env::args().nth(1).as_deref() {
        Some("--child") => processes::child(),
        Some("processes") => processes::measure(),
        Some("frames") => frames::measure(),
        Some("large") => large::measure(),
        _ => {
            processes::measure();
            frames::measure();
            large::measure();
        }
    }
}

#[cfg(not(target_os = "linux"))]
fn main() {
    eprintln!("This benchmark reads /proc, so it runs only on Linux.");
}
