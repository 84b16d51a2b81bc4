use hunch_formats::Day;
use js_sys::Date;

/// The date on the player's calendar at a time in milliseconds since 1970.
pub fn day_of(millis: u64) -> Day {
    let then = Date::new(&(millis as f64).into());
    let (year, month, day) = (then.get_full_year(), then.get_month() + 1, then.get_date());
    Day::new(year as i32, month as i32, day as i32).unwrap_or(Day::FIRST_DAILY)
}
