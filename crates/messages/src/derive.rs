//! The code behind `#[derive(Message)]`.

use crate::catalogue;
use proc_macro2::TokenStream;
use quote::{format_ident, quote};
use syn::{Attribute, Data, DeriveInput, Error, Fields, Ident, LitStr};

pub fn message(input: &DeriveInput) -> syn::Result<TokenStream> {
    let name = &input.ident;
    let cases = match &input.data {
        Data::Enum(error) => Vec::from_iter(error.variants.iter().map(|variant| {
            let ident = &variant.ident;
            case(name, &quote!(#name::#ident), ident, &variant.attrs, &variant.fields)
        })),
        Data::Struct(error) => vec![case(name, &quote!(#name), name, &input.attrs, &error.fields)],
        Data::Union(_) => return Err(Error::new(name.span(), "a union has no message")),
    };
    let (arms, conversions): (Vec<_>, Vec<_>) = cases.into_iter().collect::<syn::Result<_>>()?;
    Ok(quote! {
        impl From<#name> for ::arcade_core::text::Text {
            fn from(error: #name) -> Self {
                match error { #(#arms)* }
            }
        }

        #[cfg(not(target_arch = "wasm32"))]
        impl ::std::fmt::Display for #name {
            fn fmt(&self, out: &mut ::std::fmt::Formatter<'_>) -> ::std::fmt::Result {
                ::arcade_core::text::Text::from(self.clone()).fmt(out)
            }
        }

        #[cfg(not(target_arch = "wasm32"))]
        impl ::std::error::Error for #name {}

        #(#conversions)*
    })
}

/// Gives one variant's arm of the match, and the conversion into it if it is transparent.
fn case(
    error: &Ident,
    path: &TokenStream,
    variant: &Ident,
    attributes: &[Attribute],
    fields: &Fields,
) -> syn::Result<(TokenStream, TokenStream)> {
    let attribute = attributes.iter().find(|attribute| attribute.path().is_ident("message"));
    let attribute = attribute.ok_or_else(|| Error::new(variant.span(), "this needs a `#[message(\"key\")]`"))?;
    let values = Vec::from_iter((0..fields.len()).map(|index| format_ident!("field_{index}")));
    let members = fields.members();
    let pattern = quote!(#path { #(#members: #values),* });
    if attribute.parse_args::<Ident>().is_ok_and(|word| word == "transparent") {
        let (Some(field), 1) = (fields.iter().next(), fields.len()) else {
            return Err(Error::new(variant.span(), "a transparent variant holds one error"));
        };
        let inner = &field.ty;
        let conversion = quote!(impl From<#inner> for #error { fn from(field_0: #inner) -> Self { #pattern } });
        return Ok((quote!(#pattern => field_0.into(),), conversion));
    }
    let key: LitStr = attribute.parse_args()?;
    let wording = catalogue::wording(&key)?;
    let slots = (0..10).filter(|slot| wording.contains(&format!("{{{slot}}}"))).count();
    if slots != fields.len() {
        return Err(Error::new(key.span(), format!("“{wording}” takes {slots} arguments, so it needs as many fields")));
    }
    Ok((quote!(#pattern => Self::unchecked(#key) #(.with(#values))*,), TokenStream::new()))
}
