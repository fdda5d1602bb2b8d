/// The sink for every script error. A fault that recurs each tick is kept once.
#[derive(Debug, Default)]
pub struct Faults {
    messages: Vec<String>,
    told: usize,
}

impl Faults {
    pub fn report(&mut self, message: String) {
        if !self.messages.contains(&message) {
            self.messages.push(message);
        }
    }

    /// The faults that no earlier call returned.
    pub fn take_new(&mut self) -> &[String] {
        let from = std::mem::replace(&mut self.told, self.messages.len());
        &self.messages[from..]
    }
}
