//! Who answers, as links and saves write it.

use hunch_rules::Host;

use crate::{Fields, LinkError, Mode, Problem};

const HOSTS: [Host; 2] = [Host::Adversary, Host::Player];
const HOST_WORDS: &[&str] = &["adversary", "player"];

pub(crate) fn read_host(fields: &Fields, mode: Mode) -> Result<Option<Host>, LinkError> {
    let host = fields.word("host", HOST_WORDS)?;
    if host.is_some() && mode == Mode::Duel {
        return Err(fields.refuse("host", Problem::NotInGame(mode)));
    }
    Ok(host.map(|index| HOSTS[index]))
}

pub(crate) fn write_host(fields: &mut Fields, host: Host) {
    match host {
        Host::Secret(secret) => fields.put("secret", &secret),
        _ => fields.put("host", &HOST_WORDS[usize::from(host == HOSTS[1])]),
    }
}
