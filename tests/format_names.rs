//! A release refuses a field or a variant that it does not know. So once a version of the save's
//! format is released its names are fixed, and a new name needs a new version.

use sink_or_swarm::save::VERSION;
use std::{fs, path::Path};
use syn::{Attribute, Fields, Item};

/// The arguments of the attributes with this name.
fn arguments(attributes: &[Attribute], name: &str) -> String {
    let lists = attributes.iter().filter_map(|attribute| attribute.meta.require_list().ok());
    let named = lists.filter(|list| list.path.is_ident(name));
    named.map(|list| list.tokens.to_string()).collect()
}

/// Any attribute that makes the stored name differ from the name in the code.
fn renaming(attributes: &[Attribute]) -> String {
    let serde = arguments(attributes, "serde");
    let renames = serde.split(',').map(str::trim).filter(|part| part.starts_with("rename"));
    renames.map(|rename| format!(" [{}]", rename.replace(' ', ""))).collect()
}

fn field_names(fields: &Fields) -> String {
    let mut names = Vec::new();
    for field in fields {
        let name = field.ident.as_ref().map_or("_".into(), ToString::to_string);
        names.push(name + &renaming(&field.attrs));
    }
    names.sort();
    if names.is_empty() { String::new() } else { format!("({})", names.join(", ")) }
}

/// A line for a type that is stored by its names. The type's own name is not stored.
fn line_for(item: &Item) -> Option<String> {
    let (attributes, mut names) = match item {
        Item::Struct(item) if matches!(item.fields, Fields::Named(_)) => {
            (&item.attrs, vec![field_names(&item.fields)])
        }
        Item::Enum(item) => {
            let variants = item.variants.iter().map(|variant| {
                format!(
                    "{}{}{}",
                    variant.ident,
                    renaming(&variant.attrs),
                    field_names(&variant.fields)
                )
            });
            (&item.attrs, variants.collect())
        }
        _ => return None,
    };
    names.sort();
    let is_stored = arguments(attributes, "derive").contains("Deserialize")
        && !arguments(attributes, "serde").contains("into");
    is_stored.then(|| names.join(" | ") + &renaming(attributes))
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
    assert!(
        fs::read_to_string(&path).is_ok_and(|listed| listed == now),
        "The names differ from {path}. If version {VERSION} has been released, add a migration, and \
         list these names for the new version:\n{now}"
    );
}
