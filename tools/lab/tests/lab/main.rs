//! Gameplay, tested as a designer would: by running `lab` on the real scenes, prefabs and scripts.

mod books;
mod castings;
mod commands;
mod drawing;
mod editor;
mod effects;
mod files;
mod gamepad;
mod harness;
mod hazards;
mod levels;
mod modifiers;
mod paths;
mod reactions;
mod saves;
mod screen;
mod seals;
mod settings;
mod shapes;
mod sharing;
mod tower;
mod tricks;
mod triggers;
mod wizard;
mod workshop;
