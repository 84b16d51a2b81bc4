mod daily;
mod duel;
mod hosting;
mod notes;
mod random;
mod rounds;
mod saving;
mod support;
