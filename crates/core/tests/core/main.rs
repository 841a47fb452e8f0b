mod clock;
mod random;
mod settings;
mod study;
