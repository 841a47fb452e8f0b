//! Macros that name the messages of the language files, and fail to compile when English lacks one.
//! `arcade_core::text` exports them, and has the examples.

mod catalogue;
mod derive;

use proc_macro::TokenStream;
use quote::quote;
use syn::parse::{Parse, ParseStream};
use syn::punctuated::Punctuated;
use syn::{DeriveInput, Expr, LitStr, Token, parse_macro_input};

/// Gives the `Key` of a message, for a table or an argument.
#[proc_macro]
pub fn key(input: TokenStream) -> TokenStream {
    let key = parse_macro_input!(input as LitStr);
    let checked = catalogue::wording(&key).map(|_| quote!(::arcade_core::text::Key::unchecked(#key)));
    checked.unwrap_or_else(syn::Error::into_compile_error).into()
}

/// Gives the `Text` of a message. Each `{}` in the key is filled by the next expression, and some message has to fit.
#[proc_macro]
pub fn text(input: TokenStream) -> TokenStream {
    let Pattern { key, words } = parse_macro_input!(input as Pattern);
    let pattern = key.value();
    let stems: Vec<&str> = pattern.split("{}").collect();
    let checked = match words.len() {
        count if count + 1 != stems.len() => Err(syn::Error::new(key.span(), "each `{}` needs one expression")),
        0 => catalogue::wording(&key).map(|_| quote!(::arcade_core::text::Text::unchecked(#key))),
        _ => catalogue::has_family(&key).map(|()| {
            let (words, last) = (words.iter(), stems[stems.len() - 1]);
            quote!(::arcade_core::text::Text::joined(&[#(#stems, #words,)* #last]))
        }),
    };
    checked.unwrap_or_else(syn::Error::into_compile_error).into()
}

/// Turns an error into words. Each variant names its message, and its fields are that message's arguments in order.
/// A `#[message(transparent)]` variant has the words of the one error that it holds, and converts from that.
#[proc_macro_derive(Message, attributes(message))]
pub fn message(input: TokenStream) -> TokenStream {
    derive::message(&parse_macro_input!(input as DeriveInput)).unwrap_or_else(syn::Error::into_compile_error).into()
}

struct Pattern {
    key: LitStr,
    words: Punctuated<Expr, Token![,]>,
}

impl Parse for Pattern {
    fn parse(input: ParseStream) -> syn::Result<Self> {
        let key = input.parse()?;
        input.parse::<Option<Token![,]>>()?;
        Ok(Self { key, words: Punctuated::parse_terminated(input)? })
    }
}
