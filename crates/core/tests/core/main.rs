mod clock;
mod links;
mod random;
mod settings;
mod study;
