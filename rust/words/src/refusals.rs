//! Errors, for a player rather than a programmer.

use naipes_core::Detail;

use crate::Words;
use crate::template::Value;
use crate::words::sum_of;

impl Words {
    /// The error with this `code`. `message` stands in for a code that the catalogue lacks.
    pub fn error(
        &self,
        code: &str,
        field: Option<&str>,
        message: &str,
        detail: Option<&Detail>,
    ) -> String {
        detail.and_then(|detail| self.refusal(code, detail)).unwrap_or_else(|| {
            let key = if self.language.message("error", code).is_some() { code } else { "other" };
            let field = field.map(|field| format!(": {field}")).unwrap_or_default();
            self.say("error", key, &[("field", field.into()), ("message", message.into())])
        })
    }

    fn refusal(&self, code: &str, detail: &Detail) -> Option<String> {
        let key = format!("{code} {}", detail.case);
        self.language.message("refusal", key.trim_end())?;
        let values = [
            ("card", self.all_of(detail.cards.first().copied())),
            ("sum", sum_of(&detail.cards)),
            ("n", Value::number(detail.numbers[0])),
            ("m", Value::number(detail.numbers[1])),
        ];
        Some(self.say("refusal", key.trim_end(), &values))
    }
}
