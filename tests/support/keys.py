"""A computer's keyboard, for a `Window`."""


async def press(window, *keys, **held):
    modifiers = {"shift": False, "ctrl": False, "alt": False, "meta": False} | held
    for key in keys:
        await window.send(window.page, "keyboard_event", {"key": key, **modifiers})
