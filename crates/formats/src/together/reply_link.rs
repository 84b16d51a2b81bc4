//! A reply as a link has it.

use std::fmt;

use super::{Content, Reply, wire};
use crate::seal::{seal, unseal};
use crate::{Fields, LinkError, Pieces, Problem};

/// A link of `mode=reply`, with its code unread.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ReplyLink {
    /// The value of `r`.
    pub code: String,
    /// What its codes are drawn with.
    pub pieces: Pieces,
    /// Whether it opens on the round against the secret that it hides.
    pub plays: bool,
}

impl ReplyLink {
    /// Reads a link's query and its fragment. Up to version 0.3.0, the code stood in the query.
    pub fn read(query: &Fields, fragment: &Fields) -> Result<Self, LinkError> {
        let holder = if fragment.get("r").is_some() {
            fragment
        } else {
            query
        };
        // An `&` put into a code can leave a second `r` behind it.
        let code = holder
            .one("r")
            .map_err(|_| holder.refuse("r", Problem::Damaged))?;
        Ok(Self {
            code: code.unwrap_or_default().to_owned(),
            pieces: Pieces::read(query),
            plays: fragment.get("play").is_some(),
        })
    }

    /// What its code says.
    pub fn reply(&self) -> Result<Reply, LinkError> {
        Reply::decode(&self.code, self.pieces).map_err(|problem| LinkError {
            name: "r",
            value: self.code.clone(),
            problem,
        })
    }
}

/// The address, without its `?`. The code is in the fragment, which no host is sent.
impl fmt::Display for ReplyLink {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (mut query, mut fragment) = (Fields::parse("mode=reply"), Fields::default());
        self.pieces.write(&mut query);
        fragment.put("r", &self.code);
        if self.plays {
            fragment.put("play", &"");
        }
        write!(f, "{}#{}", query.encode(), fragment.encode())
    }
}

impl Reply {
    /// The most characters in a code. A link has room for [`Link::MAX_CHARS`](crate::Link::MAX_CHARS),
    /// which ten rounds of a hundred seven-digit guesses fit; a longer reply can still be pasted.
    pub const MAX_CHARS: usize = 32_768;

    /// The link that opens it.
    pub fn link(&self) -> ReplyLink {
        let pieces = match &self.content {
            Content::Challenge(exchange) => exchange.setup.pieces,
            Content::Class(class, _) => class.pieces(),
        };
        ReplyLink {
            code: self.encode(),
            pieces,
            plays: false,
        }
    }

    /// The value of the parameter `r`. `docs/links.md` gives the layout.
    pub fn encode(&self) -> String {
        seal(wire::write(self))
    }

    /// Reads the value of the parameter `r`, in any letter case. The `pieces` stand beside it.
    pub fn decode(code: &str, pieces: Pieces) -> Result<Self, Problem> {
        if code.len() > Self::MAX_CHARS {
            return Err(Problem::TooLong);
        }
        let mut reply = wire::read(&unseal(code)?).ok_or(Problem::Damaged)?;
        match &mut reply.content {
            Content::Challenge(exchange) => {
                exchange.setup.pieces = pieces.on(exchange.setup.settings.board)
            }
            Content::Class(class, _) => class.draw_with(pieces),
        }
        Ok(reply)
    }
}
