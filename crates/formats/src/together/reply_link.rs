//! A reply as a link has it.

use super::{Reply, query, wire};
use crate::seal::{seal, unseal};
use crate::{LinkError, Problem};

impl Reply {
    /// The most characters in a code. A link has room for [`Link::MAX_CHARS`](crate::Link::MAX_CHARS),
    /// which ten rounds of a hundred seven-digit guesses fit; a longer reply can still be pasted.
    pub const MAX_CHARS: usize = 32_768;

    /// Reads a query string.
    pub fn parse(query: &str) -> Result<Self, LinkError> {
        let fields = query::read(query, &["reply"])?;
        // An `&` put into a code can leave a second `r` behind it.
        let code = fields.one("r").map_err(|_| Problem::Damaged);
        code.and_then(|code| Self::decode(code.unwrap_or_default()))
            .map_err(|problem| fields.refuse("r", problem))
    }

    /// The query that opens it, without its `?`.
    pub fn query(&self) -> String {
        format!("mode=reply&r={}", self.encode())
    }

    /// The value of the parameter `r`. `docs/links.md` gives the layout.
    pub fn encode(&self) -> String {
        seal(wire::write(self))
    }

    /// Reads the value of the parameter `r`, in any letter case.
    pub fn decode(code: &str) -> Result<Self, Problem> {
        if code.len() > Self::MAX_CHARS {
            return Err(Problem::TooLong);
        }
        wire::read(&unseal(code)?).ok_or(Problem::Damaged)
    }
}
