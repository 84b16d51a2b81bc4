//! A few soft cues, each with a short vibration where there is one. They are off until the player chooses them.

use hunch_session::{Shelf, Shelves};
use wasm_bindgen::prelude::*;
use web_sys::AudioContext;

use super::storage::Storage;

const KEY: &str = "hunch.sound";
const VOLUME: f32 = 0.08;
/// In seconds: from one note to the next, and for each to die away.
const BEAT: f64 = 0.09;
const RING: f64 = 0.35;
/// Milliseconds of vibration for each note.
const BUZZ: u32 = 12;

/// The notes of a cue, in hertz.
pub type Cue = &'static [f32];
pub const ANSWER: Cue = &[440.0];
pub const WIN: Cue = &[523.3, 659.3, 784.0];
pub const STEP: Cue = &[784.0, 1046.5, 1318.5, 1568.0];

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(catch, js_namespace = navigator)]
    fn vibrate(millis: u32) -> Result<bool, JsValue>;
}

thread_local! {
    static AUDIO: Option<AudioContext> = AudioContext::new().ok();
}

pub fn is_on() -> bool {
    Storage.get(Shelf::Browser, KEY).as_deref() == Some("on")
}

pub fn switch(on: bool) {
    Storage.set(Shelf::Browser, KEY, if on { "on" } else { "off" });
}

pub fn play(cue: Cue) {
    if is_on() {
        AUDIO.with(|audio| audio.as_ref().map(|audio| sound(audio, cue)));
        // Safari has no `vibrate`, and then the call fails.
        vibrate(BUZZ * cue.len() as u32).ok();
    }
}

fn sound(audio: &AudioContext, cue: Cue) -> Result<(), JsValue> {
    // It sleeps if it was made before the first press.
    let _waking = audio.resume()?;
    for (beat, &hertz) in (0u8..).zip(cue) {
        let start = audio.current_time() + BEAT * f64::from(beat);
        let (tone, envelope) = (audio.create_oscillator()?, audio.create_gain()?);
        tone.frequency().set_value(hertz);
        let loudness = envelope.gain().set_value_at_time(VOLUME, start)?;
        loudness.exponential_ramp_to_value_at_time(VOLUME / 100.0, start + RING)?;
        (tone.connect_with_audio_node(&envelope)?).connect_with_audio_node(&audio.destination())?;
        tone.start_with_when(start)?;
        tone.stop_with_when(start + RING)?;
    }
    Ok(())
}
