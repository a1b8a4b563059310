//! Sentences, on behalf of Python's `Words`.

use naipes_core::{CaptureKind, Detail, Error, ErrorKind, Event, GameRules, chinchon, escoba};
use naipes_protocol::{AnyView, with_game};
use naipes_words::{Aftermath, Language, RoundSummary, Seats, WordedMove};
use pyo3::prelude::*;
use pyo3::types::PyTuple;

use crate::error::Fallible;
use crate::moves::Moves;
use crate::rules::Rules;
use crate::view::View;
use crate::{card, data};

type Any<'py> = Bound<'py, PyAny>;
type Names = Vec<Option<String>>;

#[pyclass(frozen, module = "naipes_fast._native")]
pub struct Words(pub(crate) naipes_words::Words);

#[pymethods]
impl Words {
    #[new]
    fn new(language: &str, card_format: String) -> Fallible<Words> {
        Ok(Words(naipes_words::Words::with_format(Language::named(language)?, card_format)?))
    }

    #[getter]
    fn language(&self) -> &'static str {
        self.0.language.code()
    }

    #[staticmethod]
    fn languages() -> Vec<(&'static str, String)> {
        Language::all().map(|language| (language.code(), language.name())).collect()
    }

    fn say(&self, id: &Any<'_>, values: &Any<'_>) -> Fallible<String> {
        let id: String = data::read(id, "id")?;
        Ok(naipes_protocol::say(&self.0, &id, &data::data(values)?)?)
    }

    fn card(&self, card: &Any<'_>) -> Fallible<String> {
        Ok(self.0.card(card::card(card)?))
    }

    /// No text is a move of both games.
    fn any_move(&self, given: &Any<'_>) -> Fallible<String> {
        let worded = chinchon::Round::read_move(given).map(|read| read.worded(&self.0));
        let worded =
            worded.or_else(|_| escoba::Round::read_move(given).map(|read| read.worded(&self.0)));
        let message = "expected a move of either game, or text such as '7o:3c+5e' or 'discard 7o'";
        worded.map_err(|_| Error::illegal("unreadable_move", message).into())
    }

    fn event(
        &self,
        event: &Any<'_>,
        names: &Any<'_>,
        view: Option<&View>,
        after: Option<&Any<'_>>,
    ) -> Fallible<String> {
        let names: Names = data::read(names, "names")?;
        let public = view.and_then(|view| match &view.0 {
            AnyView::Escoba(view) => Some(view.borrowed().public),
            AnyView::Chinchon(_) => None,
        });
        let teams = public.map(|public| (public.rules.seats(), public.rules.side_count()));
        let (seats, read) = (Seats { names: &names, teams }, read_event(event)?);
        let round = (read == Event::RoundEnded).then(|| summary(&event.getattr("result")?));
        let aftermath = Aftermath {
            is_last_deal: public.is_some_and(|public| public.stock_size == 0),
            round: round.transpose()?.unwrap_or_default(),
        };
        let turn = after.map(read_event).transpose()?.and_then(|at| self.0.turn(at, read, seats));
        Ok(turn.unwrap_or_else(|| self.0.event(read, seats, &aftermath)))
    }

    fn notes(&self, result: &Any<'_>, names: &Any<'_>) -> Fallible<Vec<String>> {
        let names: Names = data::read(names, "names")?;
        Ok(self.0.notes(&summary(result)?, Seats { names: &names, teams: None }))
    }

    fn error(
        &self,
        code: &str,
        field: Option<&str>,
        message: &str,
        detail: Option<(String, Any<'_>, [i32; 2])>,
    ) -> Fallible<String> {
        let detail = match detail {
            Some((case, cards, numbers)) => {
                Some(Detail { case: case.into(), cards: card::list(&cards)?.to_vec(), numbers })
            }
            None => None,
        };
        Ok(self.0.error(code, field, message, detail.as_ref()))
    }

    fn closing(&self, points: i32, wins_match: bool) -> String {
        self.0.closing(points, wins_match)
    }

    fn rules(&self, rules: &Rules) -> Vec<(String, String)> {
        with_game!(&rules.0, G(rules) => self.0.rules(rules))
    }

    /// Each group of terms, with its names and texts.
    fn terms(&self) -> Vec<(&'static str, Vec<(&'static str, String)>)> {
        naipes_words::TERM_GROUPS.map(|group| (group, self.0.terms(group))).to_vec()
    }
}

/// From one of the dataclasses of `naipes_fast.events`.
fn read_event(event: &Any<'_>) -> Fallible<Event> {
    let number = |name: &str| event.getattr(name)?.extract::<u8>();
    let (seat, card) = (|| number("seat"), || card::card(&event.getattr("card")?));
    Ok(match &*event.get_type().name()?.to_cow()? {
        "RoundStarted" => Event::RoundStarted {
            number: event.getattr("number")?.extract()?,
            dealer: number("dealer")?,
        },
        "Dealt" => Event::Dealt { cards_each: number("cards_each")? },
        "Laid" => Event::Laid {
            seat: seat()?,
            card: card()?,
            missed: event.getattr("missed")?.is_truthy()?,
        },
        "Captured" => Event::Captured {
            seat: seat()?,
            card: (!event.getattr("card")?.is_none()).then(card).transpose()?,
            cards: card::list(&event.getattr("cards")?)?.into_iter().collect(),
            escobas: number("escobas")?,
            how: match &*event.getattr("how")?.extract::<String>()? {
                "claim" => CaptureKind::Claim,
                "give" => CaptureKind::Give,
                "opening" => CaptureKind::Opening,
                "leftovers" => CaptureKind::Leftovers,
                _ => CaptureKind::Play,
            },
        },
        "Passed" => Event::Passed { seat: seat()? },
        "Drew" => Event::Drew { seat: seat()? },
        "Took" => Event::Took { seat: seat()?, card: card()? },
        "Discarded" => Event::Discarded { seat: seat()?, card: card()? },
        "Closed" => Event::Closed { seat: seat()?, card: card()? },
        "Reshuffled" => Event::Reshuffled { stock_size: number("stock_size")? },
        "RoundEnded" => Event::RoundEnded,
        "MatchEnded" => Event::MatchEnded { winner: number("winner")? },
        _ => return Err(Error::new(ErrorKind::Other, "wrong_type", "expected an event").into()),
    })
}

/// A field that is a tuple. Extracting a `Vec` would trust the length of any sequence.
fn items<'py, T: FromPyObjectOwned<'py>>(holder: &Any<'py>, name: &str) -> PyResult<Vec<T>> {
    let tuple = holder.getattr(name)?.cast_into::<PyTuple>()?;
    tuple.iter().map(|item| item.extract().map_err(Into::into)).collect()
}

/// From either game's `RoundResult`.
fn summary(result: &Any<'_>) -> Fallible<RoundSummary> {
    let (points, totals) = (items(result, "points")?, items(result, "totals")?);
    let Some(ending) = result.getattr_opt("ending")? else {
        return Ok(RoundSummary { points, totals, ..RoundSummary::default() });
    };
    let table: Vec<Any<'_>> = items(result, "table")?;
    Ok(RoundSummary {
        points,
        totals,
        ending: ending.extract()?,
        closer: result.getattr("closer")?.extract()?,
        wins_match: result.getattr("wins_match")?.is_truthy()?,
        first_meld: table.first().map(card::list).transpose()?.unwrap_or_default().to_vec(),
        order: items(result, "order")?,
        reentered: items(result, "reentered")?,
        went_out: items(result, "went_out")?,
    })
}
