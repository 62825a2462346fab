"""The one window: fullscreen at the desktop's own resolution, unless asked otherwise."""

import os

import pygame
from pygame import Event, Surface

from mazegame.settings import Settings, SettingsError
from mazegame.settings.values import WINDOW_HEIGHTS, WINDOW_WIDTHS
from mazegame.ui.sprites import sprite
from mazegame.ui.theme import HIGHLIGHT

NO_DISPLAY = "no display was found. Without one, `mazegame compare` prints the figures."
_KIOSK_HINTS = {
    "SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS": "1",  # a panel cannot win the focus back
    "SDL_ALLOW_ALT_TAB_WHILE_GRABBED": "0",
    "SDL_WINDOWS_NO_CLOSE_ON_ALT_F4": "1",
    "SDL_HINT_FORCE_RAISEWINDOW": "1",
}
_DRIVER_HINTS = {
    # SDL would present through OpenGL, which takes a whole core where there is no GPU.
    "x11": {"SDL_FRAMEBUFFER_ACCELERATION": "0"},
    # This driver can only present through OpenGL, and tears unless it waits for the display.
    "KMSDRM": {"SDL_RENDER_VSYNC": "1"},
}


class NoDisplayError(Exception):
    pass


def _start_video(kiosk: bool) -> None:
    os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")
    os.environ.setdefault("SDL_VIDEO_MINIMIZE_ON_FOCUS_LOSS", "0")
    if kiosk:
        os.environ.update(_KIOSK_HINTS)
    try:
        pygame.display.init()  # not pygame.init(): the mixer fails where there is no sound card
    except pygame.error as error:
        raise NoDisplayError(f"{NO_DISPLAY} ({error})") from None
    # With no display SDL picks a driver that draws nowhere, and would run unseen.
    driver = pygame.display.get_driver()
    if driver in ("offscreen", "dummy") and driver not in os.environ.get("SDL_VIDEODRIVER", ""):
        raise NoDisplayError(NO_DISPLAY)
    for hint, value in _DRIVER_HINTS.get(driver, {}).items():
        os.environ.setdefault(hint, value)
    pygame.font.init()


class Window:
    def __init__(self, settings: Settings) -> None:
        _start_video(settings.kiosk)
        displays = pygame.display.get_num_displays()
        if settings.display >= displays:
            if settings.kiosk:  # no mistake, but a projector that is not on yet: try again later
                raise NoDisplayError(f"display {settings.display} is not connected, or not on yet.")
            allowed = f"from 0 to {displays - 1}" if displays > 1 else "0, as only one is connected"
            raise SettingsError(f"display must be {allowed}, not {settings.display}")
        self._kiosk, self.minimised = settings.kiosk, False
        self.exposed = False  # it has lost its pixels
        self.wants_fullscreen = self._fullscreen = settings.windowed is None
        centred = pygame.WINDOWPOS_CENTERED | settings.display
        self._centre, self._has_been_windowed = (centred, centred), not self._fullscreen
        self.native = pygame.Window(
            "Mazegame",
            # On a bare X server there is no window manager to enlarge a fullscreen window.
            settings.windowed or pygame.display.get_desktop_sizes()[settings.display],
            position=self._centre,
            resizable=not settings.kiosk,
            fullscreen_desktop=self._fullscreen,
            allow_high_dpi=True,
            keyboard_grabbed=settings.kiosk,
        )
        self.native.minimum_size = WINDOW_WIDTHS[0], WINDOW_HEIGHTS[0]
        self.native.set_icon(sprite("icon", 64, HIGHLIGHT))
        self.surface.fill((0, 0, 0))
        if settings.kiosk:  # Windows gives no keys to a program restarted from the background
            self.native.focus()
        self.take_keys()

    @property
    def surface(self) -> Surface:
        return self.native.get_surface()

    def take(self, event: Event) -> None:
        match event.type:
            case pygame.WINDOWFOCUSGAINED:
                self.take_keys()
                self.minimised = False
            case pygame.WINDOWMINIMIZED if self._kiosk:
                self.native.restore()
            case pygame.WINDOWMINIMIZED:
                self.minimised = True
            case pygame.WINDOWRESTORED | pygame.WINDOWMAXIMIZED | pygame.WINDOWSHOWN:
                self.minimised, self.exposed = False, True
            case pygame.WINDOWEXPOSED | pygame.WINDOWSIZECHANGED:
                self.exposed = True

    def take_keys(self) -> None:
        """Text input is on by default, and with it a Japanese IME would eat the keys."""
        pygame.key.stop_text_input()
        pygame.mouse.set_visible(False)

    @property
    def switch_wanted(self) -> bool:
        return self.wants_fullscreen != self._fullscreen

    def switch(self) -> None:
        """Go to or from fullscreen."""
        self._fullscreen = not self._fullscreen
        if self._fullscreen:
            self.native.set_fullscreen(desktop=True)
        else:
            self._leave_fullscreen()

    def _leave_fullscreen(self) -> None:
        width, height = self.native.size
        self.native.set_windowed()
        if not self._has_been_windowed:
            self._has_been_windowed = True
            self.native.size = width * 2 // 3, height * 2 // 3
            self.native.position = self._centre
