"""A computer's keyboard, for a `Window`."""


async def press(window, *keys, after=1.0, **held):
    modifiers = {"shift": False, "ctrl": False, "alt": False, "meta": False} | held
    for key in keys:
        window.now += after
        await window.send(window.page, "keyboard_event", {"key": key, **modifiers})
