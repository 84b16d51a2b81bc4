use hunch_protocol::coach::Reviewed;
use hunch_rules::Round;
use hunch_solver::Coach;

/// What lasts from one request to the next.
#[derive(Default)]
pub struct Desk {
    pub(super) coach: Coach,
    /// So that the result and Review give one figure.
    pub(super) last_review: Option<(Round, Reviewed)>,
}
