//! What the integration tests share.
#![allow(dead_code, reason = "each test file uses its own share")]

/// Compares text with the snapshot of that name under `snapshots/`.
pub fn assert_snapshot(name: &str, text: &str) {
    insta::with_settings!({snapshot_path => "../../snapshots", prepend_module_to_snapshot => false, omit_expression => true}, {
        insta::assert_snapshot!(name, text);
    });
}
