//! Errors, for a player rather than a programmer.

use naipes_core::Detail;

use crate::Words;
use crate::words::sum_of;

impl Words {
    /// The error with this `code`. `message` is shown if no sentence has that code.
    pub fn error(
        &self,
        code: &str,
        field: Option<&str>,
        message: &str,
        detail: Option<&Detail>,
    ) -> String {
        detail.and_then(|detail| self.refusal(code, detail)).unwrap_or_else(|| {
            let field = field.map(|field| format!(": {field}")).unwrap_or_default();
            let values = [("field", field.into()), ("message", message.into())];
            let known = self.try_say(&format!("error-{code}"), &values);
            known.unwrap_or_else(|_| self.say("error-other", &values))
        })
    }

    /// The sentence that names the error's cards and numbers, if it has one.
    fn refusal(&self, code: &str, detail: &Detail) -> Option<String> {
        let id = format!("refusal-{code}-{}", detail.case);
        let values = [
            ("card", self.all_of(detail.cards.first().copied())),
            ("sum", sum_of(&detail.cards)),
            ("n", detail.numbers[0].into()),
            ("m", detail.numbers[1].into()),
        ];
        self.try_say(id.trim_end_matches('-'), &values).ok()
    }
}
