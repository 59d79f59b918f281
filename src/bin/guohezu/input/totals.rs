//! The row under a table that sums it up, and is no case.

use super::Complaint;
use super::text::encoding_problem;

const TOTALS: [&str; 9] =
    ["total", "totals", "subtotal", "grandtotal", "合计", "总计", "小计", "汇总", "总和"];
/// These might be an id or a remark, so they count only on a row that holds the sums.
const SUM_WORDS: [&str; 8] = ["total", "sum", "all", "计", "总", "和", "計", "σ"];

#[derive(Default)]
pub struct Totals {
    rows: u64,
    /// Of N, M, X and Y.
    sums: [u64; 4],
    unlabelled_rows: u64,
}

impl Totals {
    /// Refuses a row of totals. `labels` are the row's other fields.
    pub fn admit<'a>(
        &mut self,
        case: [u64; 4],
        labels: impl Iterator<Item = &'a str> + Clone,
    ) -> Result<(), Complaint> {
        let holds_sums = self.rows > 0 && case == self.sums;
        let is_unlabelled = labels.clone().all(str::is_empty);
        let has_sum_word = |label: &str| SUM_WORDS.iter().any(|word| label.to_lowercase().contains(word));
        if self.rows > 0 && labels.clone().any(is_label)
            || holds_sums && self.rows > 1 && labels.clone().any(has_sum_word)
            || holds_sums && self.rows > 1 && is_unlabelled && self.unlabelled_rows == 0
            || holds_sums && labels.clone().any(|label| label.eq_ignore_ascii_case("sum"))
        {
            return Err(tr!(
                "this row holds the totals of the rows above, so it is no case\nDelete it, or start it with # and a space.",
                "这一行是上面各行的合计，不是一组数据\n请删掉它，或在行首加 # 和一个空格。"
            ));
        }
        if let Some(problem) = labels.filter(|_| holds_sums).find_map(encoding_problem) {
            return Err(tr!(
                "this row may hold the totals of the rows above, but its label cannot be read: {problem}",
                "这一行可能是上面各行的合计，但读不出它的名称：{problem}"
            ));
        }
        self.rows += 1;
        self.unlabelled_rows += u64::from(is_unlabelled);
        self.sums = std::array::from_fn(|column| self.sums[column].wrapping_add(case[column]));
        Ok(())
    }
}

/// Whether `field` says "total" and no more, whatever its case and punctuation.
pub fn is_label(field: &str) -> bool {
    let letters =
        || field.chars().filter(|sign| sign.is_alphanumeric()).map(|letter| letter.to_ascii_lowercase());
    TOTALS.iter().any(|total| letters().eq(total.chars()))
}
