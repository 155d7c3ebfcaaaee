"""`engine test`."""

from typing import Annotated

import typer

from engine.cli.options import Format, Mods, Output, Packs, Settings, counted, load_packs, say, say_json


def test(
    paths: Packs = None,
    scenario: Annotated[
        str | None, typer.Option(metavar="ID", help="Run this one, and draw how it ends.")
    ] = None,
    format: Output = Format.text,
    mod: Mods = None,
    set: Settings = None,
) -> None:
    """Run the scenarios of packs."""
    from engine.checks.scenarios import draw_room, run_scenario
    from engine.model.values import short_id
    from engine.packs.merging.installed import pack_folder

    loaded = load_packs([*(paths or ()), *(mod or ())], set)
    content, folders = loaded.content, [pack_folder(path) for path in paths or ()]
    tested = [pack.id for pack in loaded.packs if pack.folder in folders or not paths]
    ids = [each for each in content.scenarios if each.partition(":")[0] in tested]
    results = []
    for full_id in [content.find("scenarios", scenario)] if scenario else ids:
        outcome = run_scenario(content, content.scenarios[full_id])
        results.append(
            {"id": short_id(full_id), "passed": not outcome.failures, "failures": outcome.failures}
        )
        if format == Format.text and (outcome.failures or scenario):
            place = loaded.catalog.definitions["scenarios", full_id].place
            say(f"{place}: {short_id(full_id)} {'failed' if outcome.failures else 'passed'}")
            refusals = (f"refused {each}" for each in outcome.refusals)
            say("".join(f"  {line}\n" for line in (*outcome.failures, *refusals, *draw_room(outcome.game))))
    failed = sum(not each["passed"] for each in results)
    if format == Format.json:
        say_json({"passed": len(results) - failed, "failed": failed, "scenarios": results})
    else:
        say(f"{counted(len(results), 'scenario')}: {len(results) - failed} passed, {failed} failed.")
    raise typer.Exit(int(failed > 0))
