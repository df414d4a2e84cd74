//! A release refuses a field or a variant that it does not know. So once a version of the save's
//! format is released its names are fixed, and a new name needs a new version.

use sink_or_swarm::save::VERSION;
use std::{fs, path::Path};
use syn::{Attribute, Fields, Item, ItemEnum, Meta};

/// The arguments of the attributes with this name.
fn arguments(attributes: &[Attribute], name: &str) -> String {
    let mut arguments = String::new();
    for attribute in attributes {
        if let Meta::List(list) = &attribute.meta
            && list.path.is_ident(name)
        {
            arguments += &list.tokens.to_string();
        }
    }
    arguments
}

/// Any attribute that makes the stored name differ from the name in the code.
fn renaming(attributes: &[Attribute]) -> String {
    let mut renaming = String::new();
    for argument in arguments(attributes, "serde").split(',') {
        if argument.trim().starts_with("rename") {
            renaming += &format!(" [{}]", argument.replace(' ', ""));
        }
    }
    renaming
}

fn field_names(fields: &Fields) -> String {
    let mut names = Vec::new();
    for field in fields {
        let name = match &field.ident {
            Some(name) => name.to_string(),
            None => "_".to_owned(),
        };
        names.push(name + &renaming(&field.attrs));
    }
    names.sort();
    if names.is_empty() { String::new() } else { format!("({})", names.join(", ")) }
}

fn variant_names(item: &ItemEnum) -> String {
    let mut names = Vec::new();
    for variant in &item.variants {
        let name = variant.ident.to_string();
        names.push(name + &renaming(&variant.attrs) + &field_names(&variant.fields));
    }
    names.sort();
    names.join(" | ")
}

/// A type that is turned `into` another to be stored leaves none of its own names in a save.
fn is_stored(attributes: &[Attribute]) -> bool {
    arguments(attributes, "derive").contains("Deserialize")
        && !arguments(attributes, "serde").contains("into")
}

/// A line for a type that is stored by its names. The type's own name is not stored.
fn line_for(item: &Item) -> Option<String> {
    match item {
        Item::Struct(item) if is_stored(&item.attrs) && matches!(item.fields, Fields::Named(_)) => {
            Some(field_names(&item.fields) + &renaming(&item.attrs))
        }
        Item::Enum(item) if is_stored(&item.attrs) => {
            Some(variant_names(item) + &renaming(&item.attrs))
        }
        _ => None,
    }
}

fn collect_lines(path: &Path, lines: &mut Vec<String>) {
    if path.is_dir() {
        for entry in fs::read_dir(path).unwrap() {
            collect_lines(&entry.unwrap().path(), lines);
        }
    } else {
        let file = syn::parse_file(&fs::read_to_string(path).unwrap()).unwrap();
        lines.extend(file.items.iter().filter_map(line_for));
    }
}

#[test]
fn the_names_in_a_save_are_those_of_its_version() {
    let mut lines = Vec::new();
    collect_lines(Path::new("src/rules"), &mut lines);
    collect_lines(Path::new("src/save"), &mut lines);
    lines.sort();
    let now = lines.join("\n") + "\n";
    let path = format!("tests/fixtures/names-v{VERSION}.txt");
    let listed = fs::read_to_string(&path).unwrap_or_default();
    assert!(
        listed == now,
        "The names differ from {path}. If version {VERSION} has been released, add a migration, and \
         list these names for the new version:\n{now}"
    );
}
