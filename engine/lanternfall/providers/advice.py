"""What to do about a failure, for this provider and this browser."""

import re
from urllib.parse import urlsplit

from lanternfall.providers.addresses import base_url, reach_of
from lanternfall.providers.failures import ProviderError
from lanternfall.providers.settings import KEY_VARIABLE, Cause, StorytellerSettings, Surroundings

_ANY_SERVER: dict[Cause, str] = {
    "bad_fields": "Correct them in the storyteller settings.",
    "no_model": "Choose one in the storyteller settings.",
    "daily_limit": "Play on tomorrow, or choose another model.",
    "rate_limited": "Wait a minute and try again, or choose another model.",
    "overloaded": "Wait a little and try again.",
    "server_error": "Try again. If it keeps happening, try another model.",
    "rejected": "Check that the provider chosen in the settings is the server at this address.",
    "overflow": "Give the model a context of at least 4,096 tokens, and enter its size in the settings.",
    "refused": "Try again, reword your action or choose another model.",
    "offline": "Reconnect, or play on with the built-in storyteller.",
    "stalled": "Try again. A model on your own computer may be too large for it.",
    "cut_off": "Try again.",
    "too_long": "Try again, or choose another model.",
    "empty": "Try again, or choose another model.",
}

_PLAY_LOCALLY = "open Lanternfall from “lanternfall serve”, which uses plain http"


def blocked_cause(settings: StorytellerSettings, around: Surroundings) -> Cause:
    """Name why a request never got through, where the page's circumstances settle it."""
    url = urlsplit(base_url(settings))
    reach = reach_of(url.hostname or "")
    if reach == "public" and not around.online:
        return "offline"
    if around.origin.startswith("https:") and url.scheme == "http" and not _allows_plain_http(around, reach):
        return "mixed_content"
    if _needs_permission(settings, around) and around.local_network == "denied":
        return "permission"
    return "unreachable"


def advise(error: ProviderError, settings: StorytellerSettings, around: Surroundings) -> tuple[str, ...]:
    """List the steps that may mend a failure, the likeliest first."""
    preset = settings.provider
    console = preset.console
    match error.cause:
        case "rejected" | "server_error" | "stalled" if preset.id == "browser":
            return ("Try again. If it keeps happening, choose a smaller model or context size.",)
        case "rejected" if settings.extra_fields:
            return ("Check the extra request fields, or try without them.", _ANY_SERVER["rejected"])
        case "bad_key":
            return (_about_the_key(console, around),)
        case "no_credit":
            return (f"Add credit or raise the limit at {console or 'your provider'}.",)
        case "not_on_plan":
            return (f"Choose another model, or set up billing at {console or 'your provider'}.",)
        case "rate_limited" if error.retry_after_seconds:
            return (f"Try again in {_span(error.retry_after_seconds)}, or choose another model.",)
        case "forbidden" if preset.if_browsers_forbidden and error.status == 401:
            return (preset.if_browsers_forbidden,)
        case "forbidden":
            return ("Check that the key may use this model, and from where you are.",)
        case "unknown_model":
            return (preset.if_unknown_model.format(model=settings.model),)
        case "bad_address" if error.status and preset.base_url:
            return (f"Check the address. The usual one for {preset.name} is {preset.base_url}.",)
        case "bad_address" if error.status:
            return ("Check the address. It usually ends in /v1.",)
        case _ if error.unreachable and error.cause != "offline":
            return _unblocking(error.cause, settings, around)
        case cause:
            return (_ANY_SERVER[cause],) if cause in _ANY_SERVER else ()


def _about_the_key(console: str, around: Surroundings) -> str:
    if not around.has_key and not around.origin:
        return f"Put it in the environment variable {KEY_VARIABLE}."
    if not around.has_key:
        return f"Enter yours, or make one at {console}." if console else "Enter it to go on."
    if console:
        return f"Make an API key at {console}, and enter all of it."
    return "Enter the key that the server was set up with."


def _span(seconds: int) -> str:
    return f"{max(2, seconds)} seconds" if seconds < 120 else f"{(seconds + 59) // 60} minutes"


def _unblocking(cause: Cause, settings: StorytellerSettings, around: Surroundings) -> tuple[str, ...]:
    preset = settings.provider
    cors = preset.if_cors.format(origin=around.origin)
    if cause == "cors":
        return (cors,)
    if cause == "permission":
        return (_permitting(around),)
    if cause == "mixed_content":
        on_desktop = _browser(around) == "safari" and "Mobile" not in around.user_agent
        other = "Use Chrome or Firefox, give" if on_desktop else "Give"
        return (f"{other} the server an https address, or {_PLAY_LOCALLY}.",)
    if preset.hosted:
        steps = ["Check your connection, and that no firewall or content blocker stops the request."]
    else:
        steps = [preset.if_not_running, f"Check that its address is {base_url(settings)}."]
    if around.origin and preset.cors_likely:
        steps.append(cors)
    if _needs_permission(settings, around) and around.local_network != "granted":
        steps.append(_permitting(around))
    return tuple(steps)


def _permitting(around: Surroundings) -> str:
    if around.framed:
        return "A page inside another site may not be allowed to reach your computer: open it in its own tab."
    if not around.origin.startswith("https:"):
        return (
            f"Browsers do not let a public http page do this. Use this site over https, or {_PLAY_LOCALLY}."
        )
    if _browser(around) == "firefox":
        return "Click the permissions icon in Firefox's address bar, and allow access to this device."
    return "Click the icon left of the address bar, open the site's settings and allow local network access."


def _needs_permission(settings: StorytellerSettings, around: Surroundings) -> bool:
    page = urlsplit(around.origin).hostname
    server = urlsplit(base_url(settings)).hostname or ""
    return page is not None and reach_of(page) == "public" and reach_of(server) != "public"


def _allows_plain_http(around: Surroundings, reach: str) -> bool:
    """Whether a secure page may call plain http so far away. Chrome allows a LAN from version 142."""
    if reach == "public" or _browser(around) == "safari":
        return False
    chrome = re.search(r"Chrome/(\d{1,4})", around.user_agent)
    return reach == "loopback" or (int(chrome[1]) >= 142 if chrome else _browser(around) != "firefox")


def _browser(around: Surroundings) -> str:
    # Every browser on iOS is Safari underneath, and none of them says "Chrome/" or "Firefox/".
    marks = (("Firefox/", "firefox"), ("Chrome/", "chrome"), ("AppleWebKit/", "safari"))
    return next((name for mark, name in marks if mark in around.user_agent), "")
