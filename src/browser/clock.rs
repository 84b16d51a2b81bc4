use hunch_formats::Day;
use hunch_session::{Moment, World};
use js_sys::Date;
use wasm_bindgen::UnwrapThrowExt;

/// This device's clock and entropy.
pub struct Device;

impl World for Device {
    fn now(&self) -> Moment {
        let now = Date::new_0();
        Moment {
            millis: now.get_time() as u64,
            today: today(),
            hour: now.get_hours() as u8,
        }
    }

    /// Every browser that runs wasm has the generator behind this.
    fn roll(&mut self) -> u32 {
        getrandom::u32().ok().unwrap_throw()
    }
}

/// The date on the player's calendar.
pub fn today() -> Day {
    let now = Date::new_0();
    let day = Day::new(
        now.get_full_year() as i32,
        now.get_month() as i32 + 1,
        now.get_date() as i32,
    );
    day.unwrap_or(Day::FIRST_DAILY)
}

/// By the calendar, since a day can have 23 or 25 hours.
pub fn seconds_to_midnight() -> u32 {
    let now = Date::new_0();
    let tomorrow = now.get_date() as i32 + 1;
    let midnight =
        Date::new_with_year_month_day(now.get_full_year(), now.get_month() as i32, tomorrow);
    ((midnight.get_time() - now.get_time()) / 1000.0) as u32
}
