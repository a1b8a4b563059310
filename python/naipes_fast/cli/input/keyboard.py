"""Keys as they are pressed, through prompt_toolkit.

It takes longer to import than all the rest, so this module is loaded once a screen is drawn.
"""

import asyncio
import contextlib
from collections.abc import Callable
from functools import lru_cache

from prompt_toolkit import ANSI, Application
from prompt_toolkit.buffer import Buffer
from prompt_toolkit.filters import Condition
from prompt_toolkit.input import create_input
from prompt_toolkit.input.typeahead import clear_typeahead, get_typeahead, store_typeahead
from prompt_toolkit.key_binding import KeyBindings, KeyPress, KeyPressEvent
from prompt_toolkit.keys import Keys
from prompt_toolkit.layout import BufferControl, FormattedTextControl, HSplit, Layout, Window
from prompt_toolkit.layout.containers import ConditionalContainer
from prompt_toolkit.layout.processors import BeforeInput
from prompt_toolkit.output import create_output
from prompt_toolkit.output.vt100 import Vt100_Output

from naipes_fast.cli.input.picks import Cursor, Picks

_ARROWS = {"left": (-1, True), "right": (1, True), "up": (-1, False), "down": (1, False)}
_ONLY_END_A_PAUSE = (Keys.ControlM, Keys.ControlJ, Keys.Escape, " ")
_ESCAPE_SECONDS = 0.1

Frame = Callable[[str, bool], tuple[str, str]]
"""From the entry so far, and `Cursor.has_more`: the ANSI text above the prompt and below it."""


class Keyboard:
    def __init__(self) -> None:
        self._input, self._output = create_input(), create_output()
        if isinstance(self._output, Vt100_Output):
            # Do not ask where the cursor is: a terminal that never answers would cost seconds.
            self._output.enable_cpr = False

    def ask(self, prompt: str, picks: Picks, frame: Frame, on_escape: str | None) -> str:
        """The entry that is typed or picked. Nothing that it draws stays on the screen."""
        cursor, buffer = Cursor(picks), Buffer(multiline=False)

        def hide_pick(_: Buffer) -> None:
            cursor.is_shown = False

        buffer.on_text_changed += hide_pick

        @lru_cache(maxsize=1)
        def drawn(entry: str, has_more: bool, size: object) -> list[ANSI]:
            return [ANSI(part) for part in frame(entry, has_more)]

        def window(part: int) -> ConditionalContainer:
            def text() -> ANSI:
                size = self._output.get_size()
                return drawn(cursor.entry(buffer.text), cursor.has_more, size)[part]

            shown = Window(FormattedTextControl(text), dont_extend_height=True)
            return ConditionalContainer(shown, Condition(lambda: bool(text().value)))

        control = BufferControl(buffer, input_processors=[BeforeInput(prompt)])
        line = Window(control, wrap_lines=True, dont_extend_height=True)
        application: Application[str] = Application(
            Layout(HSplit([window(0), line, window(1)]), focused_element=line),
            key_bindings=_bindings(picks, cursor, buffer, on_escape),
            erase_when_done=True,
            input=self._input,
            output=self._output,
        )
        application.ttimeoutlen = _ESCAPE_SECONDS
        return application.run(set_exception_handler=False)

    def wait(self, seconds: float) -> None:
        """Waits, until any key. A key that could begin an answer is kept for the next prompt."""
        keys = get_typeahead(self._input)
        if not keys:
            with self._input.raw_mode():
                keys = asyncio.run(self._keys_within(seconds))
        if any(press.key == Keys.ControlC for press in keys):
            raise KeyboardInterrupt
        only_ends_it = bool(keys) and keys[0].key in _ONLY_END_A_PAUSE
        store_typeahead(self._input, keys[only_ends_it:])

    def forget_keys(self) -> None:
        """Drops the keys that were read after the last answer, and kept for the next."""
        clear_typeahead(self._input)

    async def _keys_within(self, seconds: float) -> list[KeyPress]:
        keys: list[KeyPress] = []
        ready = asyncio.Event()
        with self._input.attach(ready.set), contextlib.suppress(TimeoutError):
            async with asyncio.timeout(seconds):
                while not (keys or self._input.closed):
                    await ready.wait()
                    ready.clear()
                    keys = self._input.read_keys() or self._input.flush_keys()
        return keys


def _bindings(picks: Picks, cursor: Cursor, buffer: Buffer, on_escape: str | None) -> KeyBindings:
    keys = KeyBindings()
    is_empty = Condition(lambda: not buffer.text)

    def arrow(name: str, step: int, by_column: bool) -> None:
        # Once two letters are typed, left and right move within the text instead.
        picking = Condition(lambda: picks.gather or not by_column or len(buffer.text) < 2)

        @keys.add(name, filter=picking)
        def _(event: KeyPressEvent) -> None:
            typed = buffer.text
            if not picks.gather:
                buffer.text = ""
            cursor.move(step, typed, by_column=by_column)

    def shortcut(name: str, entry: str) -> None:
        keys.add(name, filter=is_empty)(lambda event: event.app.exit(result=entry))

    for name, (step, by_column) in _ARROWS.items() if picks.columns else ():
        arrow(name, step, by_column)
    for name, entry in picks.shortcuts.items():
        shortcut(name, entry)

    @keys.add("enter")
    @keys.add("c-j")
    def _(event: KeyPressEvent) -> None:
        event.app.exit(result=cursor.entry(buffer.text))

    @keys.add(" ", filter=Condition(lambda: cursor.is_shown))
    def _(event: KeyPressEvent) -> None:
        if picks.gather:
            buffer.text = f"{' '.join(cursor.entry(buffer.text).split())} "
            buffer.cursor_position = len(buffer.text)

    @keys.add("escape", eager=True)
    def _(event: KeyPressEvent) -> None:
        if on_escape and not buffer.text:
            event.app.exit(result=on_escape)
        else:
            buffer.text, cursor.is_shown = "", False

    keys.add("c-d", filter=is_empty)(lambda event: event.app.exit(exception=EOFError))
    for interrupt in ("c-c", "<sigint>"):
        keys.add(interrupt)(lambda event: event.app.exit(exception=KeyboardInterrupt))
    keys.add("c-z")(lambda event: event.app.suspend_to_background())
    return keys
