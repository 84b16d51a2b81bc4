use hunch_rules::Fact;

#[test]
fn every_fact_is_read_as_it_is_written_and_nothing_else_is_read() {
    for (digit, place) in (0..10).flat_map(|digit| (0..6).map(move |place| (digit, place))) {
        for fact in [Fact::At { digit, place }, Fact::least(digit, place + 1)] {
            for fact in [fact, fact.opposite()] {
                assert_eq!(Fact::parse(&fact.to_string()), Some(fact));
            }
        }
    }
    for text in [
        "", "in", "7", "in12", "at1", "at10", "at17", "not1é", "most10", "IN1", "at123",
    ] {
        assert_eq!(Fact::parse(text), None, "{text}");
    }
}
