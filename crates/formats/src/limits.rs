//! How much a link may hold. [`Link`](crate::Link) makes these public.

pub(crate) const MAX_CHARS: usize = 8192;
pub(crate) const MAX_SECRETS: usize = 1000;
