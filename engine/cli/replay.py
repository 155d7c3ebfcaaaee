"""`engine replay`."""

from pathlib import Path
from typing import Annotated

import typer

from engine.cli.options import Console, Format, Output, Tileset, counted, say, say_json
from engine.cli.play import open_app, run_window


def replay(
    file: Annotated[
        Path | None,
        typer.Argument(exists=True, dir_okay=False, help="A recording. Default: your last finished run."),
    ] = None,
    verify: Annotated[bool, typer.Option("--verify", help="Check every state, with no window.")] = False,
    format: Output = Format.text,
    console: Console = None,
    tileset: Tileset = None,
) -> None:
    """Watch a recording, or check that it still plays the same."""
    from engine.model.lookup import UsageError
    from engine.storage.journal import kept_recordings
    from engine.storage.recordings import Playback
    from engine.text.messages import outcome_text

    if not (files := [file] if file else kept_recordings()):
        raise UsageError("You have not finished a run yet. Name a recording.")
    playback = Playback(files[-1])
    if not verify:
        from engine.window.screens.launch import watch_recording

        app = open_app(None, console, tileset)
        app.follow(watch_recording(app.shell, playback))
        run_window(app)
        return
    while not playback.finished and playback.first_difference is None:
        playback.step()
    playback.check_has_hashes()
    if format == Format.json:
        say_json(
            {
                "steps": len(playback.commands),
                "first_difference": playback.first_difference,
                "hashes_compared": playback.compares_hashes,
            }
        )
    elif not playback.compares_hashes:
        say(f"{counted(playback.played, 'step')} played through without comparing hashes.")
        say(playback.why_not_compared())
        say(outcome_text(playback.game))
    else:
        unhashed = len(playback.commands) - len(playback.recording.hashes)
        verdict = f"played, {unhashed:,} with no hash to compare" if unhashed else "played as recorded"
        say(playback.difference() or f"{counted(playback.played, 'step')} {verdict}.")
    raise typer.Exit(int(playback.first_difference is not None))
