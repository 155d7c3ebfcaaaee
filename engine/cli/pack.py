"""`engine pack`."""

from pathlib import Path
from typing import Annotated

import typer

from engine.cli.options import Mods, Settings, counted, load_packs, say
from engine.cli.outputs import check_folder


def pack(
    path: Annotated[str, typer.Argument(help="The mod's folder.")],
    out: Annotated[
        Path | None, typer.Option(metavar="FILE.zip", help="Where to write it. Default: ID.zip, here.")
    ] = None,
    mod: Mods = None,
    set: Settings = None,
) -> None:
    """Lint and test a mod, and write it as a zip to share."""
    from engine.checks.suite import Suite
    from engine.packs.merging.installed import pack_folder
    from engine.storage.files import write_output
    from engine.storage.installing import zip_of

    if out and (out.suffix.lower() != ".zip" or out.is_dir()):
        raise typer.BadParameter("it must be a file whose name ends in .zip.", param_hint="--out")
    check_folder(out and out.parent, "--out")
    loaded, folder = load_packs([path, *(mod or ())], set), pack_folder(path)
    packed = next(each for each in loaded.packs if each.folder == folder)
    for warning in (each for each in loaded.report.diagnostics if each.code != "clash"):
        typer.echo(loaded.report.render(warning) + "\n", err=True)
    suite = Suite(loaded, [packed.id])
    for text in suite.as_text():
        say(text)
    if suite.failed:
        say("Nothing was written.")
        raise typer.Exit(1)
    out, data = out or Path(f"{packed.id}.zip"), zip_of(loaded, packed)
    write_output(out, data)
    say(f"Wrote {out}: {packed.id} {packed.manifest.version}, {counted(len(data), 'byte')}.")
