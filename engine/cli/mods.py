"""`engine mods`."""

from typing import TYPE_CHECKING, Annotated

import typer

from engine.cli.options import Format, Output, say, say_json

if TYPE_CHECKING:
    from engine.storage.settings import Settings

app = typer.Typer(help="List, install, remove, enable and disable mods.", rich_markup_mode=None)
ModId = Annotated[str, typer.Argument(metavar="ID", help="The mod's id, as `engine mods list` gives it.")]


@app.callback(invoke_without_command=True)
def _list_by_default(context: typer.Context) -> None:
    if context.invoked_subcommand is None:
        list_mods()


def _settings() -> "Settings":
    from engine.packs.terminal import for_terminal
    from engine.storage.settings import load_settings

    settings, problem = load_settings()
    if problem:
        typer.echo(for_terminal(problem), err=True)
    return settings


@app.command("list")
def list_mods(format: Output = Format.text) -> None:
    """Show all that is in the mods folder, and why anything cannot load."""
    from engine.packs.locations import BASE_FOLDER, EXAMPLE_MODS, mod_folders
    from engine.packs.merging.installed import Installed
    from engine.storage.installing import is_the_users
    from engine.storage.mods import problem_of

    chosen, installed = _settings().mods, Installed()
    rows = [
        {
            "id": entry.pack and entry.pack.id,
            "name": entry.pack and (entry.pack.manifest.name or entry.pack.id),
            "version": entry.pack and entry.pack.manifest.version,
            "path": str(entry.path),
            "shipped": not is_the_users(entry),
            "enabled": bool(entry.pack and not entry.problem and entry.pack.id in chosen),
            "problem": problem_of(entry) or None,
        }
        for entry in installed.entries
    ]
    missing = [each for each in chosen if each not in installed.packs]
    if format == Format.json:
        shipped = {"examples_folder": str(EXAMPLE_MODS), "base_folder": str(BASE_FOLDER)}
        say_json({"folder": str(mod_folders()[0]), "mods": rows, "missing": missing} | shipped)
        return
    names = [str(row["id"] or entry.path.name) for row, entry in zip(rows, installed.entries, strict=True)]
    for name, row in zip(names, rows, strict=True):
        state = "broken" if row["problem"] else "on" if row["enabled"] else "off"
        about = f"{row['name'] or ''}{' (comes with the game)' if row['shipped'] else ''}"
        say(f"{state:7}{name:{min(30, max(map(len, names)))}}  {row['version'] or '':8} {about}".rstrip())
        if row["problem"]:
            say(f"{'':7}{row['problem']}")
    for name in missing:
        say(f"{'on':7}{name} is missing, or cannot be read. `engine mods disable {name}` forgets it.")
    say(f"\nYour mods are in {mod_folders()[0]}")
    say(f"The example mods are in {EXAMPLE_MODS}")
    say(f"The base game's YAML is in {BASE_FOLDER}")


@app.command()
def install(
    path: Annotated[str, typer.Argument(help="A zip or a folder.")],
    replace: Annotated[
        bool, typer.Option("--replace", "--force", help="Take the place of a mod with the same id.")
    ] = False,
) -> None:
    """Check a mod, and copy it into the mods folder."""
    from engine.packs.reading.diagnostics import ContentError
    from engine.storage import installing

    try:
        pack, replaced = installing.install(path, replace)
    except installing.TakenError as error:
        hint = f"With --replace this one takes its place, and yours goes to {installing.removed_folder()}"
        raise installing.TakenError(f"{error} Nothing was changed. {hint}") from None
    except ContentError as error:
        typer.echo(f"{error}\n\nNothing was installed.", err=True)
        raise typer.Exit(1) from None
    say(f"Installed {pack.id} {pack.manifest.version}.")
    for kept in replaced:
        say(f"The one that it replaces is kept as {kept}")
    if pack.id not in _settings().mods:
        say(f"`engine mods enable {pack.id}` turns it on, and `engine play --mod {pack.id}` tries it once.")


@app.command()
def remove(name: ModId) -> None:
    """Take a mod out of the mods folder."""
    from engine.packs.merging.installed import Installed
    from engine.storage import installing
    from engine.storage.settings import change_settings

    entry, settings = installing.entry_named(name, Installed()), _settings()
    say(f"Removed {name}. It is kept as {installing.remove(entry)}")
    left = Installed().packs
    if entry.pack and entry.pack.id in left:
        say(f"There is another `{entry.pack.id}`, at {left[entry.pack.id].folder}")
    if entry.pack and (gone := entry.pack.id) not in left:
        if gone in settings.mods:
            change_settings(settings, mods=[each for each in settings.mods if each != gone])
        if needy := [each.id for each in left.values() if gone in each.requires]:
            say(f"These require it, and no longer load: {', '.join(needy)}.")


@app.command()
def enable(name: ModId) -> None:
    """Load a mod whenever the game is opened."""
    from engine.packs.merging.installed import Installed
    from engine.storage import installing, mods
    from engine.storage.files import StorageError
    from engine.storage.settings import change_settings

    entry, settings = installing.entry_named(name, Installed()), _settings()
    if entry.pack is None or entry.problem:
        raise StorageError(f"`{name}` cannot load: {entry.problem}")
    if isinstance(found := mods.try_adding(entry.pack.id, settings.mods), str):
        raise StorageError(f"`{name}` was not enabled: {found}")
    change_settings(settings, mods=sorted({*settings.mods, entry.pack.id}))
    say(f"{entry.pack.id} is on.")


@app.command()
def disable(name: ModId) -> None:
    """Stop loading a mod. It stays installed."""
    from engine.packs.merging.installed import Installed
    from engine.storage import installing
    from engine.storage.settings import change_settings

    settings, installed = _settings(), Installed()
    if name not in settings.mods and (pack := installing.entry_named(name, installed).pack):
        name = pack.id
    change_settings(settings, mods=[each for each in settings.mods if each != name])
    needy = [
        each.id for each in installed.packs.values() if each.id in settings.mods and name in each.requires
    ]
    say(f"{name} is off." + f" It still loads for {', '.join(needy)}, which requires it." * bool(needy))
