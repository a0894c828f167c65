//! Which cells of which matrices a slider changes.

use crate::scene::{Control, Factor, Scene, Shape};

/// One matrix as it would be with the slider somewhere else.
///
/// Trying the slider, and not listing its cells, is right for every product and every order of
/// factors. It is tried twice, in case one of the places happens to give the same number.
pub struct Influence([Factor; 2]);

impl Influence {
    pub fn of(control: Control, scene: &Scene, shape: Shape) -> Option<Self> {
        let now = control.number(&scene.settings)?;
        Some(Influence([0.37, 0.83].map(|nudge| {
            let mut settings = scene.settings.clone();
            control.set_number(&mut settings, now + nudge * (1.0 + now.abs()));
            scene.setup.u_matrix(shape, &settings, scene.size)
        })))
    }

    /// `path` leads from `u_matrix` to `factor`, by the positions of the parts.
    pub fn changes(&self, path: &[usize], factor: &Factor, row: usize, column: usize) -> bool {
        let now = factor.matrix[(row, column)];
        self.0.iter().any(|root| {
            let Some(tried) = path.iter().try_fold(root, |factor, n| factor.parts().get(*n)) else {
                return false;
            };
            let tried = tried.matrix[(row, column)];
            let differs = (tried - now).abs() > 1e-12 * (1.0 + now.abs());
            differs || tried.is_finite() != now.is_finite()
        })
    }
}
