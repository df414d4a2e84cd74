//! What the files around the code promise.

#[test]
fn a_checkout_on_windows_keeps_the_line_ends_that_bash_needs() {
    let attributes = std::fs::read_to_string(".gitattributes").unwrap();
    assert!(attributes.lines().any(|line| line == "* text=auto eol=lf"));
    assert!(!std::fs::read_to_string("build.sh").unwrap().contains('\r'));
}

#[test]
fn the_site_is_published_only_once_the_tests_have_passed() {
    let workflow = std::fs::read_to_string(".github/workflows/pages.yml").unwrap();
    let (test_job, publish_job) = workflow.split_once("\n  publish:").unwrap();
    assert!(test_job.contains("run: ./build.sh test"));
    assert!(publish_job.contains("needs: test"));
}
