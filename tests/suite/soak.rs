//! How long the seeded tests go on.

/// `usual` times `CLIPSPACE_SOAK`, which `./dev soak` sets.
pub fn soaked(usual: usize) -> usize {
    usual * std::env::var("CLIPSPACE_SOAK").map_or(1, |times| times.parse().unwrap())
}
