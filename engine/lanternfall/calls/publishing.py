"""Publishing a draft as a whole site."""

from lanternfall.authoring.site import SiteOptions, assemble_site
from lanternfall.authoring.site_endpoint import public_endpoint, public_relay
from lanternfall.authoring.site_zip import zip_site
from lanternfall.calls.bench import playable_draft
from lanternfall.calls.engine import Engine, File
from lanternfall.calls.files import file_name
from lanternfall.play.kiosk.config import kiosk_config
from lanternfall.play.saves.transfer import pause
from lanternfall.protocol.bench import PublishCall
from lanternfall.tasks import Task, relayed


def on_publish(engine: Engine, call: PublishCall, data: bytes) -> Task[File]:
    loaded = yield from playable_draft(engine, call["draft"])
    player, start = {}, 0
    for path, size in call["files"]:
        player[path] = data[start : start + size]
        start += size
    packing = zip_site(assemble_site(player, [loaded], _options(call)))
    packed = yield from relayed(packing, lambda percent: pause(f"Packing the site: {percent}%"))
    return File(file_name(loaded.revision.world.title, "zip"), "application/zip", packed)


def _options(call: PublishCall) -> SiteOptions:
    kiosk = call.get("kiosk")
    relay = public_relay(address) if (address := call.get("relay", "").strip()) else ""
    if not kiosk:
        return SiteOptions(editor=call["editor"], relay=relay)
    endpoint = public_endpoint(kiosk["endpoint"]) if kiosk["endpoint"].strip() else None
    config = kiosk_config(
        pin=kiosk["pin"].strip() or None,
        salt=kiosk["salt"],
        idle_seconds=kiosk["idle_seconds"],
        typing=kiosk["typing"],
    )
    model = (endpoint and kiosk["model"].strip()) or None
    return SiteOptions(editor=call["editor"], endpoint=endpoint, model=model, kiosk=config, relay=relay)
