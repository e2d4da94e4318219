"""A provider is one entry in `presets.py`."""

import re
from pathlib import Path

import pytest

from lanternfall.providers.presets import PROVIDERS

ROOT = Path(__file__).parents[3]
DIALECTS = {provider.dialect for provider in PROVIDERS.values()}
NAMED = [provider for provider in PROVIDERS.values() if provider.base_url]


@pytest.fixture(scope="module")
def sources():
    paths = [*(ROOT / "engine").rglob("*.py"), *(ROOT / "web").rglob("*.ts"), *(ROOT / "web").rglob("*.tsx")]
    return {
        path.relative_to(ROOT).as_posix(): path.read_text("utf-8")
        for path in paths
        if "generated" not in path.relative_to(ROOT).parts
    }


@pytest.mark.parametrize("provider", NAMED, ids=lambda provider: provider.id)
def test_a_provider_is_named_only_in_its_preset(provider, sources):
    # "OpenAI-compatible" and "OpenAI route" name a protocol that other servers speak.
    name = re.compile(rf"(?i)({provider.id}|{re.escape(provider.name)})(?!-compatible| route)")
    naming = {path for path, text in sources.items() if name.search(text)}
    if provider.id == "llamacpp":  # It is also the library that runs a model in the browser.
        naming = {path for path in naming if not path.startswith("web/platform/local-model/")}
    modules = ["presets", "dialects", provider.id] if provider.id in DIALECTS else ["presets"]
    assert naming == {f"engine/lanternfall/providers/{module}.py" for module in modules}
