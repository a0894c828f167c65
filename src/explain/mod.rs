//! Why the picture and the numbers are what they are.

pub mod blank;
pub mod cell;
pub mod influence;
pub mod triangles;
