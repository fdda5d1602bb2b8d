//! The Find cheap wins panel, which runs `lab cheese` on the open level.

use crate::open_scene::{open_level, OpenScene};
use crate::{package, saving, widgets};
use fyrox::gui::{
    message::UiMessage,
    progress_bar::{ProgressBar, ProgressBarBuilder, ProgressBarMessage},
    widget::{WidgetBuilder, WidgetMessage},
    window::{Window, WindowMessage},
    Orientation, UiNode,
};
use fyroxed_base::Editor;
use marginalia::{prelude::*, sim::trials::Trial};
use serde_json::Value;
use std::io::{self, BufRead, BufReader};
use std::path::{Path, PathBuf};
use std::process::{Child, Command};
use std::sync::mpsc::{self, Receiver, TryRecvError};

/// More would slow the editor, and the first ones are the place to start.
const MOST_LISTED: usize = 60;

/// What `lab` has printed so far.
#[derive(Default)]
pub struct Findings {
    tried: u64,
    all: u64,
    wins: Vec<String>,
    /// Its last line that was no result: a problem, or Cargo's progress.
    remark: String,
}

impl Findings {
    pub fn take_in(&mut self, line: &str) {
        let Ok(found @ Value::Object(_)) = serde_json::from_str(line) else {
            return line.trim().clone_into(&mut self.remark);
        };
        let each = |list: &str| found[list].as_array().into_iter().flatten();
        match found["tried"].as_u64().zip(found["of"].as_u64()) {
            Some(counts) => ((self.tried, self.all), self.remark) = (counts, String::new()),
            None => {
                let parts: Vec<_> = each("nodes").filter_map(|node| node["part"].as_str()).collect();
                let aims: Vec<_> = each("at").filter_map(Value::as_str).collect();
                let at = if aims.is_empty() { String::new() } else { format!(", cast at {}", aims.join(" and then ")) };
                self.wins.push(parts.join(" ") + &at);
            }
        }
    }

    pub fn summary(&self) -> String {
        let wins = self.wins.iter().take(MOST_LISTED).map(|win| format!("\n{win}")).collect::<String>();
        match self.all {
            0 => self.remark.clone(),
            all => format!("Spells tried: {} of {all}. Wins: {}. {}\n{wins}", self.tried, self.wins.len(), self.remark),
        }
    }
}

struct Search {
    lab: Child,
    lines: Receiver<String>,
}

impl Search {
    fn start(level: &Path) -> io::Result<Self> {
        let mut command = package::program("lab").map_or_else(|| Command::new("cargo"), Command::new);
        let through_cargo = (command.get_program() == "cargo").then_some("lab");
        let ((printed, pipe), (sender, lines)) = (io::pipe()?, mpsc::channel());
        command.args(through_cargo).args(["cheese", "--progress"]).arg(level).stdout(pipe.try_clone()?).stderr(pipe);
        let lab = command.spawn()?;
        std::thread::spawn(move || {
            BufReader::new(printed).lines().map_while(Result::ok).try_for_each(|line| sender.send(line))
        });
        Ok(Self { lab, lines })
    }
}

impl Drop for Search {
    fn drop(&mut self) {
        _ = self.lab.kill().and_then(|()| self.lab.wait());
    }
}

pub struct CheapWins {
    window: Handle<Window>,
    bar: Handle<ProgressBar>,
    cancel: Handle<UiNode>,
    outcome: Handle<UiNode>,
    /// The level that is being saved for it.
    waiting: Option<PathBuf>,
    search: Option<Search>,
    findings: Findings,
}

impl CheapWins {
    pub fn new(editor: &mut Editor) -> Self {
        let ctx = &mut editor.engine.user_interfaces.first_mut().build_ctx();
        let about = "This casts every allowed spell of one shape and at most one effect, from the start point, at what the goal watches.";
        let bar = ProgressBarBuilder::new(WidgetBuilder::new().with_height(16.0).with_uniform_margin(4.0)).build(ctx);
        let (cancel, outcome) = (widgets::button("Cancel", 120.0, ctx), widgets::label("", ctx));
        let content =
            widgets::stack(Orientation::Vertical, [widgets::label(about, ctx), bar.to_base(), cancel, outcome], ctx);
        let content = widgets::scrolling(content, WidgetBuilder::new(), ctx);
        let window = widgets::window("Find cheap wins", [480.0, 360.0], content, editor);
        Self { window, bar, cancel, outcome, waiting: None, search: None, findings: Findings::default() }
    }

    pub fn open(&mut self, editor: &Editor) -> Result<(), String> {
        let level = open_level(editor)?;
        OpenScene::of(editor).and_then(|scene| scene.find::<Trial>()).ok_or("This level has no Trial.")?;
        saving::save_changed(editor);
        (self.waiting, self.search, self.findings) = (Some(level), None, Findings::default());
        self.show("Starting.", editor);
        widgets::open(self.window, editor.engine.user_interfaces.first());
        Ok(())
    }

    pub fn is_busy(&self) -> bool {
        self.waiting.is_some() || self.search.is_some()
    }

    fn show(&self, state: &str, editor: &Editor) {
        let (ui, findings) = (editor.engine.user_interfaces.first(), &self.findings);
        ui.send(self.bar, ProgressBarMessage::Progress(findings.tried as f32 / findings.all.max(1) as f32));
        ui.send(self.cancel, WidgetMessage::Enabled(self.is_busy()));
        widgets::set_text(self.outcome, format!("{state} {}", findings.summary()), ui);
    }

    pub fn on_message(&mut self, message: &UiMessage, editor: &Editor) {
        let is_closed = message.destination() == self.window && matches!(message.data(), Some(WindowMessage::Close));
        if self.is_busy() && (is_closed || widgets::clicked(message) == Some(self.cancel)) {
            (self.waiting, self.search) = (None, None);
            self.show("Cancelled.", editor);
        }
    }

    /// Call before the editor handles a frame's messages.
    pub fn update(&mut self, editor: &Editor) {
        match self.waiting.take().map(|level| Search::start(&level)).transpose() {
            Ok(started) => self.search = started.or(self.search.take()),
            Err(error) => self.show(&format!("lab did not start: {error}"), editor),
        }
        while let Some(search) = &mut self.search {
            match search.lines.try_recv() {
                Ok(line) => {
                    self.findings.take_in(&line);
                    self.show("Searching.", editor);
                }
                Err(TryRecvError::Empty) => return,
                Err(TryRecvError::Disconnected) => {
                    let has_finished = search.lab.wait().is_ok_and(|status| status.success());
                    self.search = None;
                    self.show(if has_finished { "Finished." } else { "It stopped early." }, editor);
                }
            }
        }
    }
}
