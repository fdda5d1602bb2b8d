//! Telling a player who has no console what went wrong.

use fyrox::core::log::Log;
use marginalia::prelude::tr;
use marginalia::saves::user_folder;
use std::{backtrace::Backtrace, env::consts, fs, panic};

/// What gilrs calls the threads on which it listens.
const GAMEPAD_THREAD: &str = "gilrs";

pub fn tell(message: &str) {
    eprintln!("{message}");
    if !std::io::IsTerminal::is_terminal(&std::io::stderr()) {
        rfd::MessageDialog::new()
            .set_level(rfd::MessageLevel::Error)
            .set_title("Marginalia")
            .set_description(message)
            .show();
    }
}

/// A windowed program on Windows has no console, not even the one that started it, so `--version` would print nothing there.
pub fn join_console() {
    #[cfg(windows)]
    {
        #[link(name = "kernel32")]
        unsafe extern "system" {
            safe fn AttachConsole(process: u32) -> i32;
        }
        const PARENT: u32 = u32::MAX;
        AttachConsole(PARENT);
    }
}

pub fn catch_crashes() {
    catch_crashes_with(tell);
}

fn catch_crashes_with(tell: fn(&str)) {
    let log = user_folder().map(|folder| folder.join("crash.log"));
    panic::set_hook(Box::new(move |panic| {
        let report = format!(
            "Marginalia {} on {} {}\n{panic}\n\n{}",
            env!("CARGO_PKG_VERSION"),
            consts::OS,
            consts::ARCH,
            Backtrace::force_capture()
        );
        // The game goes on without gamepads, and keeps the last real crash's log.
        if std::thread::current().name() == Some(GAMEPAD_THREAD) {
            return Log::warn(format!("Gamepads have stopped working: {panic}"));
        }
        let written = log.as_ref().ok().filter(|log| {
            log.parent().map_or(Ok(()), fs::create_dir_all).and_then(|()| fs::write(log, &report)).is_ok()
        });
        let details = written.map_or(panic.to_string(), |log| tr!("crash-details", file = log.display()));
        // The engine's only answer to a context that it cannot make is to panic.
        let place = panic.location().map_or("", |place| place.file());
        let is_graphics = panic.to_string().contains("initialize graphics context")
            || ["glutin", "glow-", "fyrox-graphics-gl"].iter().any(|name| place.contains(name));
        let cause = match is_graphics {
            true => tr!("crash-graphics"),
            false => tr!("crash-crashed"),
        };
        tell(&format!("{cause}\n\n{details}"));
        // A panic on a loader's thread would otherwise leave the game waiting for ever.
        std::process::exit(1);
    }));
}

#[cfg(test)]
mod tests {
    use std::{env, process::Command, thread};

    const THREAD: &str = "MARGINALIA_TEST_THREAD";

    /// Starts itself as another process, since a crash ends that.
    #[test]
    fn a_panic_ends_the_game_unless_it_is_the_gamepads() {
        if let Ok(name) = env::var(THREAD) {
            super::catch_crashes_with(|message| eprintln!("{message}"));
            thread::Builder::new().name(name).spawn(|| panic!("on purpose")).unwrap().join().unwrap_err();
            return;
        }
        let home = tempfile::tempdir().unwrap();
        for (name, code) in [("gilrs", 0), ("loader", 1)] {
            let mut game = Command::new(env::current_exe().unwrap());
            let ran = game
                .arg("a_panic_ends_the_game")
                .env(THREAD, name)
                .env("MARGINALIA_HOME", home.path())
                .output()
                .unwrap();
            assert_eq!((ran.status.code(), home.path().join("crash.log").exists()), (Some(code), code == 1));
        }
    }
}
