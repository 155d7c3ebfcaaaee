"""`engine map`."""

from io import BytesIO
from pathlib import Path
from typing import Annotated, Any

import typer

from engine.cli.options import Format, Mods, Output, Seed, Settings, load, say, say_json
from engine.cli.outputs import check_file


def draw_maps(
    floor: Annotated[str, typer.Option(metavar="ID", help="The floor.")],
    seed: Seed = "0",
    count: Annotated[
        int, typer.Option(min=1, metavar="N", help="How many, on the seeds from --seed up.")
    ] = 1,
    format: Output = Format.text,
    png: Annotated[Path | None, typer.Option(metavar="FILE", help="Draw them in a picture.")] = None,
    mod: Mods = None,
    set: Settings = None,
) -> None:
    """Generate floors, and print or draw them."""
    from engine.model.randomness import nth_seed
    from engine.worldgen.floors import floor_json, whole_floor

    if png and count > (most := 36):
        raise typer.BadParameter(f"a picture holds at most {most} floors.", param_hint="--count")
    check_file(png, "--png", ".png")
    content = load(mod, set)
    floor_id, drawn = content.find("floors", floor), []
    for each in (nth_seed(seed, index) for index in range(count)):
        plan = whole_floor(content, floor_id, each)
        if png:
            drawn.append((each, plan))
        if format == Format.json:
            say_json(floor_json(content, plan, each))
        elif not png:
            _print(floor_json(content, plan, each))
    if png:
        from engine.storage.files import write_output
        from engine.window.atlas import draw_floors

        draw_floors(content, drawn).save(picture := BytesIO(), "PNG")
        write_output(png, picture.getvalue())
        typer.echo(f"Wrote {png}", err=True)


def _print(floor: dict[str, Any]) -> None:
    say(f"seed {floor['seed']}")
    say("\n".join(floor["tiles"]))
    for room in floor["rooms"]:
        x, y, *_ = room["rect"]
        zone = "" if room["zone"] is None else f" in {floor['zones'][room['zone']]['name']}"
        path = "*" if room["id"] in floor["main_path"] else " "
        say(f"{path}{room['id']:3} {room['type']} at {x},{y}{zone}  {', '.join(room['enemies'])}".rstrip())
    say("* is on the main path\n")
