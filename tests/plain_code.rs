//! The rules of style that clippy has no lint for.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use syn::spanned::Spanned;
use syn::visit::{self, Visit};
use syn::{Expr, Item, Member, Pat};

fn rust_files(path: &Path) -> Vec<PathBuf> {
    let mut files = Vec::new();
    if path.is_dir() {
        for entry in fs::read_dir(path).unwrap() {
            files.extend(rust_files(&entry.unwrap().path()));
        }
    } else if path.extension().is_some_and(|extension| extension == "rs") {
        files.push(path.to_owned());
    }
    files
}

fn parse(path: &Path) -> syn::File {
    syn::parse_file(&fs::read_to_string(path).unwrap()).unwrap()
}

struct Reader<'a> {
    path: &'a Path,
    faults: &'a mut Vec<String>,
}

impl Reader<'_> {
    fn object_to(&mut self, code: &impl Spanned, advice: &str) {
        let line = code.span().start().line;
        self.faults.push(format!("{}:{line}: {advice}", self.path.display()));
    }
}

fn is_call_of_default(expression: &Expr) -> bool {
    let Expr::Call(call) = expression else { return false };
    let Expr::Path(function) = call.func.as_ref() else { return false };
    function.path.segments.last().is_some_and(|name| name.ident == "default")
}

fn ignores_its_argument(expression: &Expr) -> bool {
    let Expr::Closure(closure) = expression else { return false };
    matches!(closure.inputs.first(), Some(Pat::Wild(_)))
}

impl Visit<'_> for Reader<'_> {
    fn visit_local(&mut self, local: &syn::Local) {
        if let Some(value) = &local.init
            && matches!(local.pat, Pat::Tuple(_))
            && (matches!(*value.expr, Expr::Tuple(_)) || is_call_of_default(&value.expr))
        {
            self.object_to(local, "give each value its own `let`");
        }
        visit::visit_local(self, local);
    }

    fn visit_expr(&mut self, expression: &Expr) {
        match expression {
            Expr::Assign(assignment) if matches!(*assignment.left, Expr::Tuple(_)) => {
                self.object_to(expression, "assign one value at a time");
            }
            Expr::Try(outer) if matches!(*outer.expr, Expr::Try(_)) => {
                self.object_to(expression, "say what each `?` is for, with `let else`");
            }
            Expr::Field(field) => {
                // `.0` is also how a newtype is opened.
                if let Member::Unnamed(place) = &field.member
                    && place.index > 0
                {
                    self.object_to(place, "give the tuple's parts names");
                }
            }
            Expr::MethodCall(call) if call.method == "for_each" => {
                self.object_to(&call.method, "use `for` or `if let`");
            }
            Expr::MethodCall(call)
                if (call.method == "filter" || call.method == "take_if")
                    && call.args.first().is_some_and(ignores_its_argument) =>
            {
                self.object_to(&call.method, "use `if`");
            }
            _ => {}
        }
        visit::visit_expr(self, expression);
    }

    fn visit_field(&mut self, field: &syn::Field) {
        if matches!(field.ty, syn::Type::Tuple(_)) {
            self.object_to(field, "keep state in a struct with named fields");
        }
        visit::visit_field(self, field);
    }
}

#[test]
fn no_tuple_hides_a_value_and_no_iterator_stands_in_for_an_if() {
    let mut faults = Vec::new();
    for folder in ["src", "tests", "benches", "assets/build"] {
        for path in rust_files(Path::new(folder)) {
            Reader { path: &path, faults: &mut faults }.visit_file(&parse(&path));
        }
    }
    assert!(faults.is_empty(), "\n{}", faults.join("\n"));
}

#[test]
fn a_types_name_has_one_meaning() {
    let mut homes: BTreeMap<String, Vec<PathBuf>> = BTreeMap::new();
    for path in rust_files(Path::new("src")) {
        for item in parse(&path).items {
            let name = match item {
                Item::Struct(item) => item.ident,
                Item::Enum(item) => item.ident,
                Item::Trait(item) => item.ident,
                Item::Type(item) => item.ident,
                _ => continue,
            };
            homes.entry(name.to_string()).or_default().push(path.clone());
        }
    }
    // Each platform has its own of these, and a build has only one platform.
    homes.remove("Host");
    homes.remove("Speaker");
    homes.retain(|_, paths| paths.len() > 1);
    assert!(homes.is_empty(), "{homes:#?}");
}
