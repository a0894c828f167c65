//! `clipspace check`: proves a course's exercises by drawing them.

use anyhow::{Result, ensure};

use crate::explain::judge::Judge;
use crate::gpu::{Gpu, headless};
use crate::lesson::Course;

/// What an exercise's picture has beside its target, in a laptop's window and on a phone.
const SIZES: [[f64; 2]; 2] = [[364.0, 292.0], [195.0, 260.0]];

/// Gives the number of exercises, or fails with every fault.
pub fn exercises(course: &Course) -> Result<usize> {
    headless::with_context(|context| {
        let (device, mut count, mut faults) = (&mut Gpu::new(context)?, 0, Vec::new());
        for (path, step) in course.places().map(|place| (course.path(place), course.step(place))) {
            let Some(exercise) = &step.exercise else { continue };
            count += 1;
            for [width, height] in SIZES {
                let found =
                    Judge { step, exercise, size: [width, height].into(), device }.faults()?;
                faults.extend(
                    found.iter().map(|fault| format!("{path}, at {width}x{height}: {fault}")),
                );
            }
        }
        ensure!(faults.is_empty(), "some exercises are faulty\n{}", faults.join("\n"));
        Ok(count)
    })?
}
