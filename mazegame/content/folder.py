"""What a content folder holds. All of it is in memory, so the folder may go away."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from mazegame.content.assets import ASSETS
from mazegame.content.fonts import BUILT_IN, Font, Lettering
from mazegame.content.logo import Logo

CATALOGUES = ASSETS / "text"
LANGUAGES = tuple(sorted(file.stem for file in CATALOGUES.glob("[a-z]*.toml")))


@dataclass(frozen=True, eq=False)
class Content:
    texts: Mapping[str, Mapping[str, str]] = field(default_factory=dict)  # by language and key
    logo: Logo | None = None
    font: Font = BUILT_IN
    remarks: tuple[str, ...] = ()  # on what was not taken as it stood

    @property
    def languages(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys((*LANGUAGES, *self.texts)))

    def cannot_draw(self, text: str) -> str:
        return Lettering(BUILT_IN, self.font).lacks(text)


NO_CONTENT = Content()
