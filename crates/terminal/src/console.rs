//! Messages out, and lines in.

use std::io::{self, BufRead, IsTerminal, Write};

use hunch_text::{Catalogue, English, Message, msg};

#[derive(Default)]
pub struct Console(English);

impl Console {
    pub fn line(&mut self, message: &Message) -> io::Result<()> {
        writeln!(io::stdout(), "{}", self.0.say(message))
    }

    /// Starts a line that a question will end.
    pub fn start_line(&mut self, message: &Message) -> io::Result<()> {
        write!(io::stdout(), "{} ", self.0.say(message))?;
        io::stdout().flush()
    }

    /// The line that answers `question`. The end of input is an error.
    pub fn ask(&mut self, question: Message) -> io::Result<String> {
        self.start_line(&msg!("terminal-question", question = question))?;
        let mut line = Vec::new();
        match io::stdin().lock().read_until(b'\n', &mut line)? {
            0 => Err(io::ErrorKind::UnexpectedEof.into()),
            _ => Ok(String::from_utf8_lossy(line.trim_ascii_end()).into_owned()),
        }
    }

    /// The same, but a terminal does not show what is typed.
    pub fn ask_in_secret(&mut self, question: Message) -> io::Result<String> {
        if !io::stdin().is_terminal() {
            return self.ask(question);
        }
        self.start_line(&msg!("terminal-question", question = question))?;
        rpassword::read_password()
    }
}
