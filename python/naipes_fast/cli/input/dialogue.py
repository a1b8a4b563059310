"""Asking until an answer will do, with help, rules, hint, undo, score and quit at every prompt."""

import contextlib
from collections.abc import Callable, Iterator, Sequence
from typing import NoReturn, TypeVar

from rich.text import Text

from naipes_fast import CardError, IllegalMoveError
from naipes_fast.cli.i18n.keywords import keyword, tidied
from naipes_fast.cli.input.picks import Picks, Preview
from naipes_fast.cli.input.prompts import LinePrompt, LivePrompt, Picture, blank
from naipes_fast.cli.input.typed import MAX_ENTRY_LENGTH, Refusal
from naipes_fast.cli.render.layout import Block, Marks, key
from naipes_fast.cli.render.screen import Screen
from naipes_fast.cli.system.streams import no_echo

T = TypeVar("T")

_LONGEST_ECHO = 30
_NO_PICKS = Picks()


class Quit(Exception):
    """The player has asked to stop, or the input has ended."""


class _Back(Exception):
    """The player wants the question before this one."""


def _go_back() -> NoReturn:
    raise _Back


@contextlib.contextmanager
def dialogue_on(screen: Screen) -> Iterator["Dialogue"]:
    """A dialogue that ends quietly when the player leaves, with the terminal as it was."""
    with no_echo() if screen.live else contextlib.nullcontext(), contextlib.suppress(Quit):
        try:
            yield Dialogue(screen)
        finally:
            screen.erase_sketch()
            if screen.live:
                screen.console.show_cursor()


class Dialogue:
    def __init__(self, screen: Screen) -> None:
        self.screen = screen
        self._prompt = LivePrompt(screen) if screen.live else LinePrompt(screen)
        self._commands: dict[str, Callable[[], None]] = {}
        self._picture: Picture = blank
        self._sketched: Picture = blank

    @contextlib.contextmanager
    def offering(self, **commands: Callable[[], None]) -> Iterator[None]:
        """Within the block, these commands (help, hint, undo...) call these functions."""
        before = self._commands
        self._commands = before | commands
        try:
            yield
        finally:
            self._commands = before

    @contextlib.contextmanager
    def showing(self, picture: Picture) -> Iterator[None]:
        """Within the block, `picture` is drawn above each question, below any other picture."""
        before = self._picture

        def both(marks: Marks, spare_lines: int) -> Block:
            lower = picture(marks, spare_lines)
            return before(marks, spare_lines + len(lower)) + lower

        if not self.screen.live:
            self.screen.show(picture((), 0))
        self._picture = both
        try:
            yield
        finally:
            self._picture = before
            if before is blank:
                self.keep_in_sight(None)

    @contextlib.contextmanager
    def follow_up(self) -> Iterator[None]:
        """Within the block, undo or Esc leaves the block, to go back to the question before."""
        with contextlib.suppress(_Back), self.offering(undo=_go_back):
            yield

    def keep_in_sight(self, first_line: int | None) -> None:
        """Shrinks the picture, if need be, so that all from that written line on stays in sight.

        It holds until the picture of the next question is taken away.
        """
        if isinstance(self._prompt, LivePrompt):
            self._prompt.keep_from = first_line

    def ask(
        self,
        prompt: Text,
        read: Callable[[str], T],
        picks: Picks = _NO_PICKS,
        *,
        redraws: bool = False,
        verbatim: bool = False,
    ) -> T:
        """Asks until `read` makes something of the entry; it raises a `Refusal`, or the
        library's own error, to say why not. With `redraws`, Enter alone shows the picture again.
        """
        screen = self.screen
        while True:
            line = self._read(prompt, picks)
            try:
                if len(line) > MAX_ENTRY_LENGTH:
                    raise Refusal("wrong-too-long", n=MAX_ENTRY_LENGTH)
                entry = tidied(line)
                if command := keyword(entry, "command"):
                    self._obey(command)
                    if redraws and command in ("help", "rules") and not screen.live:
                        screen.say("help-redraw")
                elif entry or not redraws:
                    return read(line if verbatim else entry)
                elif not screen.live:
                    screen.show(self._picture((), 0))
            except Refusal as refusal:
                self.notify(self._explained(refusal))
            except (IllegalMoveError, CardError) as error:
                self.notify(screen.error(error))

    def choose(
        self,
        prompt: str,
        options: Sequence[Text],
        *,
        default: int = 0,
        first: int = 1,
        otherwise: Callable[[str], int | None] = lambda entry: None,
        describe: Callable[[int], Preview] = lambda index: Preview(),
    ) -> int:
        """Lists `options`, and gives the index of one, picked by its number or by `otherwise`."""
        screen, numbers = self.screen, range(first, first + len(options))

        def read(entry: str) -> int:
            if not entry:
                return default
            if entry.isdecimal() and int(entry) in numbers:
                return int(entry) - first
            if (index := otherwise(entry)) is None:
                raise Refusal("wrong-option", first=first, n=numbers[-1])
            return index

        def preview(entry: str) -> Preview:
            caption, marks = describe(index := read(entry))
            return Preview(caption, [*marks, index])

        def listed(marks: Marks, spare_lines: int) -> Block:
            picked = next((mark for mark in marks if isinstance(mark, int)), None)
            lines = []
            for index, option in enumerate(options):
                head, *rest = screen.wrapped([Text.assemble(key(numbers[index]), " ", option)], 2)
                lines += [screen.pointed(head, index == picked), *(Text("  ") + r for r in rest)]
            return lines

        question = screen.text(prompt)
        if not screen.live:
            question = screen.text("ask-default", question=question, n=numbers[default])
        tip = "keys-list-or-back" if self._can_go_back else "keys-list"
        columns = [[str(number)] for number in numbers]
        with self.showing(listed):
            return self.ask(question, read, Picks(columns, preview, tip, start=default))

    def wait(self, prompt: Text) -> None:
        self.keep_in_sight(None)
        self.ask(prompt, lambda entry: True)
        self.keep_in_sight(None)

    def wait_for_other_player(self, prompt: Text) -> None:
        """Like `wait`, but no key that was pressed before the prompt appears can answer it."""
        self._prompt.discard_typed_keys()
        self.wait(prompt)

    def notify(self, notice: Text) -> None:
        """Says what was wrong with an answer, next to the question that is asked again."""
        self._prompt.notify(notice)

    def sketch(self, picture: Picture) -> None:
        """On a live screen, shows `picture` under all that is written until the next question."""
        if isinstance(self._prompt, LivePrompt):
            self._sketched = picture
            self._prompt.sketch(picture)

    def tell(self, sentence: Text) -> None:
        """Writes a sentence. A sketch under it first makes room, so that nothing scrolls away."""
        lines = self.screen.wrapped([sentence])
        if isinstance(self._prompt, LivePrompt) and self.screen.has_sketch:
            self._prompt.sketch(self._sketched, len(lines))
        self.screen.show(lines)

    def pause(self, beats: float = 1, *, spent: float = 0) -> None:
        """Waits at the screen's pace, less the seconds already `spent`."""
        if self.screen.pace and (seconds := beats * self.screen.pace - spent) > 0:
            self._prompt.wait(seconds)

    @property
    def _can_go_back(self) -> bool:
        return self._commands.get("undo") is _go_back

    def _read(self, prompt: Text, picks: Picks) -> str:
        try:
            if isinstance(self._prompt, LinePrompt):
                return self._prompt.read(prompt)
            on_escape = "back" if self._can_go_back else None
            return self._prompt.read(prompt, picks, self._picture, on_escape)
        except EOFError:
            self.screen.skip_line()
            raise Quit from None

    def _obey(self, command: str) -> None:
        if command == "quit":
            raise Quit
        if command not in self._commands:
            self.notify(self.screen.naming_command(f"idle-{command}"))
            return
        self.keep_in_sight(self.screen.lines_written)
        self._commands[command]()

    def _explained(self, refusal: Refusal) -> Text:
        screen, values = self.screen, refusal.values
        if "word" in values:
            values = values | {"word": screen.name(str(values["word"])[:_LONGEST_ECHO])}
        return screen.text(refusal.key, **values)
