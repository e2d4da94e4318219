"""The handlers of the protocol's calls, in modules that are imported when first called.

A handler takes whichever of `engine`, `call` and `data` (the bytes beside the message) it needs. It gives
a `Result`, a `File` or None for `done`, or else a task that does. The call is validated against its
annotation. To add one, describe it in `protocol`, write its handler and name it in `HANDLERS`.
"""

from typing import Final

HANDLERS: Final = {
    "playing": (
        "begin", "open", "act", "answer_roll", "retry", "retry_record", "skip_record", "discard",
        "keep_draft", "save", "earlier",
    ),
    "revising": (
        "undo", "go_to", "switch", "regenerate", "edit_passage", "resend", "delete_version", "rename",
        "branches", "strike",
    ),
    "updating": ("compare_revisions", "offer_update", "update_world"),
    "guests": (
        "arrange", "close_table", "admit", "take_over", "remove_guest", "pass_over", "guest_act",
        "guest_answer", "guest_earlier",
    ),
    "codex": ("codex", "codex_page"),
    "places": ("place_card",),
    "corrections": ("corrections", "merge_targets", "correct"),
    "files": ("export_journey", "export_story", "import_journey", "open_world"),
    "backups": ("back_up", "restore"),
    "editing": (
        "open_draft", "close_draft", "edit_draft", "undo_edit", "redo_edit", "check_draft", "weigh_removal",
        "add_asset", "export_draft", "shelve_draft", "export_unchecked",
    ),
    "parts": (
        "count_coins", "sketch_map", "sketch_body", "item_icon", "find_icons", "preview_page", "check_script",
    ),
    "bench": ("solve", "solve_on", "preview", "stage", "inspect", "list_closed"),
    "importing": ("preview_import", "import_file", "shelve_import"),
    "proposals": ("propose", "weigh_proposal", "accept_proposal"),
    "ideas": (
        "surprise", "read_source", "improvise_world", "plan_world", "write_world", "finish_world", "template",
    ),
    "keeping": ("keep_world",),
    "kiosk": ("end_visit", "try_pin"),
    "publishing": ("publish",),
    "memories": ("memories", "add_memory", "change_memory", "delete_memory"),
    "prompts": ("prompts", "check_prompt", "exchanges"),
    "storytellers": (
        "presets", "configure", "list_models", "test_connection", "test_bookkeeping", "check_extra_fields",
        "usage", "quirks",
    ),
}  # fmt: skip
"""The calls of each module. The handler of `undo` is `on_undo`, and so on."""
