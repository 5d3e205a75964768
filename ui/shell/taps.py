"""A tap names the screen that it was made on, and is dropped if that screen has gone.

This one check serves taps made before Python has started, double taps, and a slow answer.
"""

import zlib

from ui.loop.messages import Message
from ui.page.mode import Screen
from ui.shell.navigation import Navigation

SceneHash = list[int]  # Of the screen, and of what it previews.


def scene_hash(navigation: Navigation, screen: Screen) -> SceneHash:
    """Equal for scenes on which a tap means the same, even in another process."""
    dialog = navigation.dialog
    modes = [type(mode).__name__ for mode in navigation.modes]
    place = modes, dialog and (dialog.name, dialog.title()), screen.name, screen.position
    return [zlib.crc32(ascii(part).encode()) for part in (place, screen.preview)]


def admit(action: str, value: object, seen: SceneHash | None, now: SceneHash) -> Message | None:
    """The message, unless it is a tap on a scene that has gone."""
    # Before it is parsed, as the feature that drew that scene may not have been imported.
    if seen and seen[0] != now[0]:
        return None
    message = Message.parse(action, value)
    return None if seen and message.acts_on_preview and seen != now else message
