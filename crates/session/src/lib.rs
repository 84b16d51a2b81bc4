//! The flow of play as pure values. Time, entropy and storage are handed in.
