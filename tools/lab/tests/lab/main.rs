//! Gameplay, tested as a designer would: by running `lab` on the real scenes, prefabs and scripts.

mod books;
mod castings;
mod commands;
mod editor;
mod effects;
mod files;
mod harness;
mod levels;
mod modifiers;
mod paths;
mod reactions;
mod screen;
mod seals;
mod shapes;
mod tower;
mod tricks;
mod triggers;
mod wizard;
