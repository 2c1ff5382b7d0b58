//! Summaries that a browser stored under an earlier release.

use super::intake::online_text;
use crate::teach::judge::Summary;

/// The report as plain text. A summary from before it had `text` has only its HTML to give that.
pub fn report_text(summary: &Summary) -> String {
    if summary.text.is_empty() {
        return online_text::text_without(&summary.html, &["figure", "details"]);
    }
    summary.text.clone()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_summary_stored_without_text_gives_that_of_its_html() {
        let stored = r#"{"rank": "Wrong", "verdict": "wrong answer", "html":
            "<p class=\"verdict\">wrong answer</p><pre class=\"input\">1\n0\n</pre><div class=\"figures\"><figure><svg><title>a</title></svg><figcaption>b</figcaption></figure></div><p><code>a &lt; b</code></p><details><summary>See it run</summary><p>c</p></details>"}"#;
        let summary: Summary = serde_json::from_str(stored).unwrap();
        assert_eq!(report_text(&summary), "wrong answer\n1\n0\na < b\n");
    }
}
